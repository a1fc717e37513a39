#include "engine/scan/factsfile.h"

#include "engine/base/system.h"
#include "engine/scan/fields.h"

#include <QDir>

namespace stet {

namespace {

// The file holds this head, the packed bytes, and then the Packer's attachments, which have checksums of their own.
struct FactsHead {
    std::uint64_t packedSize;
    Digest checksumOfPacked;
};

} // namespace

Digest identityOfCache()
{
    QStringList data;
    for (const QFileInfo &file : QDir(dataFolder()).entryInfoList({"*.bin"}, QDir::Files, QDir::Name))
        data << file.filePath();
    return digestOfValues(identityOfProgram(), versionOfFiles(data));
}

bool FactsFile::readTotals(Totals &totals)
{
    const std::string_view content = m_file.content();
    if (content.size() < sizeof(FactsHead))
        return false;
    const auto head = elementAt<FactsHead>(content, 0);
    const std::string_view packed = content.substr(sizeof head, head.packedSize);
    if (digestOf(packed) != head.checksumOfPacked)
        return false;
    WordCounts &counts = totals.counts;
    m_rest.emplace(packed, std::string_view(), content.substr(sizeof head + packed.size()));
    (*m_rest)(counts.uses, counts.words.blocks, counts.pairs.blocks, counts.wordsOfFile, totals.index.merged,
              totals.names);
    return true;
}

void FactsFile::forEachFile(const std::function<void(std::string_view, FileFacts)> &visit)
{
    while (m_rest && !m_rest->rest().empty()) {
        const auto path = m_rest->next<std::string_view>();
        visit(path, m_rest->next<FileFacts>());
    }
}

Packer FactsFile::pack(const Totals &totals, const std::vector<ScannedFile> &files)
{
    const WordCounts &counts = totals.counts;
    Packer packer;
    // Of `wordsOfFile`, only the entry for the names is packed. The others are copies from each file's facts.
    packer(counts.uses, counts.words.blocks, counts.pairs.blocks, std::span(counts.wordsOfFile).first(idOfNames + 1),
           totals.index.merged, totals.names);
    for (const ScannedFile &file : files)
        packer(file.path, file.facts);
    return packer;
}

void FactsFile::write(const Packer &packed, const std::stop_token &stop) const
{
    std::string head;
    appendElement(head, FactsHead{packed.bytes.size(), digestOf(packed.bytes)});
    CacheFile::Writer writer(m_file);
    writer.append(head);
    writer.append(packed.bytes);
    for (const Bytes &attachment : packed.attachments) {
        if (stop.stop_requested())
            return;
        writer.append(attachment.view());
    }
    writer.replaceTarget();
}

} // namespace stet
