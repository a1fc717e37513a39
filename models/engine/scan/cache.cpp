#include "engine/scan/cache.h"

#include "engine/base/error.h"
#include "engine/base/system.h"
#include "engine/spelling/lexicon.h"

#include <QDir>
#include <QTemporaryFile>
#include <QTimeZone>

#include <filesystem>

namespace stet {

namespace {

// A file holds the identity, the size of what is packed, that, its attachments, and a checksum of all before.
constexpr std::size_t numberSize = sizeof(std::uint64_t);
constexpr std::size_t chunkSize = 256 << 10;

/// Read in chunks: through the mapping, all of the file would count as this process's memory.
std::uint64_t checksumOf(QFile &file, std::size_t size)
{
    std::uint64_t checksum = 0;
    std::string chunk;
    for (std::size_t done = 0; done < size; done += chunkSize) {
        chunk.resize(std::min(chunkSize, size - done));
        if (file.read(chunk.data(), std::ssize(chunk)) != std::ssize(chunk))
            return 0;
        checksum = digestOf(chunk, checksum);
    }
    return checksum;
}

class ChunkWriter {
public:
    ChunkWriter(QFile &file, const std::stop_token &stop) : m_file(file), m_stop(stop) {}

    void write(std::string_view bytes)
    {
        while (!bytes.empty()) {
            const std::string_view part = bytes.substr(0, chunkSize - m_chunk.size());
            m_chunk.append(part);
            bytes.remove_prefix(part.size());
            if (m_chunk.size() == chunkSize) {
                m_checksum = digestOf(m_chunk, m_checksum);
                flush();
            }
        }
    }

    /// Returns whether all was written.
    bool finish()
    {
        appendElement(m_chunk, m_chunk.empty() ? m_checksum : digestOf(m_chunk, m_checksum));
        flush();
        return m_isWhole && m_file.flush();
    }

private:
    void flush()
    {
        if (m_stop.stop_requested())
            throw Cancelled();
        m_isWhole = m_isWhole && m_file.write(m_chunk.data(), std::ssize(m_chunk)) == std::ssize(m_chunk);
        m_chunk.clear();
    }

    QFile &m_file;
    const std::stop_token &m_stop;
    std::string m_chunk;
    std::uint64_t m_checksum = 0;
    bool m_isWhole = true;
};

} // namespace

ScanCache::ScanCache(const Repository &repository, bool isUsed)
    : m_repository(repository)
    , m_folder(repository.stetFolder() + "/cache")
    , m_isUsed(isUsed)
{
    if (!isUsed)
        return;
    QStringList data;
    for (const QFileInfo &file : QDir(dataFolder()).entryInfoList({"*.bin"}, QDir::Files, QDir::Name))
        data << file.filePath();
    m_identity = digestOfValues(identityOfProgram(), digestOfStamps(data));
}

std::optional<ScanCache::Content> ScanCache::read(const Name &name) const
{
    const auto file = std::make_shared<QFile>(toQString(pathOf(name)));
    if (!m_isUsed || !QFileInfo(*file).isFile() || !file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return std::nullopt;
    const auto size = std::size_t(file->size());
    const auto *mapped = reinterpret_cast<const char *>(size < 3 * numberSize ? nullptr : file->map(0, file->size()));
    const std::string_view whole(mapped, mapped ? size : 0);
    if (whole.empty() || elementAt<std::uint64_t>(whole, 0) != digestOfValues(m_identity, name.kind, name.variant))
        return std::nullopt;
    const std::size_t packedSize = elementAt<std::uint64_t>(whole, 1);
    const Bytes body({mapped + 2 * numberSize, size - 3 * numberSize}, file);
    const std::uint64_t checksum = checksumOf(*file, size - numberSize);
    if (checksum == 0 || checksum != elementAt<std::uint64_t>(whole.substr(size - numberSize), 0)
        || packedSize > body.view().size())
        return std::nullopt;
    return Content{body.part(0, packedSize), body.part(packedSize, size)};
}

void ScanCache::write(const Name &name, const Packer &content, const std::stop_token &stop) const
{
    QTemporaryFile file(toQString(m_folder) + "/partial-XXXXXX");
    if (!m_isUsed || !makeFolder() || !file.open())
        return;
    std::string head;
    appendElement(head, digestOfValues(m_identity, name.kind, name.variant));
    appendElement(head, std::uint64_t(content.bytes.size()));
    ChunkWriter writer(file, stop);
    writer.write(head);
    writer.write(content.bytes);
    for (const std::string_view attachment : content.attachments)
        writer.write(attachment);
    if (!writer.finish())
        return;
    // Not flushed to the disk: what a crash leaves of it fails its checksum.
    std::error_code ignored;
    std::filesystem::rename(file.fileName().toStdString(), pathOf(name), ignored);
    m_repository.share(pathOf(name));
    prune(name.kind);
}

std::string ScanCache::pathOf(const Name &name) const
{
    return m_folder + '/' + name.kind + '-' + QByteArray::number(qulonglong(name.variant), 16).toStdString();
}

bool ScanCache::makeFolder() const
{
    try {
        m_repository.makeStetFolder();
    } catch (const Error &) {
        return false;
    }
    std::error_code error;
    if (std::filesystem::create_directory(m_folder, error))
        m_repository.share(m_folder);
    return !error;
}

void ScanCache::prune(const std::string &kind) const
{
    constexpr qsizetype mostVariants = 3;
    const QDir folder(toQString(m_folder));
    const auto latestFirst
        = [&](const QString &pattern) { return folder.entryInfoList({pattern}, QDir::Files, QDir::Time); };
    for (const QFileInfo &file : latestFirst(toQString(kind) + "-*").mid(mostVariants))
        QFile::remove(file.filePath());
    constexpr int secondsToWrite = 600;
    for (const QFileInfo &file : latestFirst("partial-*")) {
        if (file.lastModified().secsTo(QDateTime::currentDateTimeUtc()) > secondsToWrite)
            QFile::remove(file.filePath());
    }
}

Memo::Memo(std::vector<Entry> entries) : m_entries(std::move(entries))
{
    std::erase_if(m_entries, [](const Entry &entry) { return entry.first == 0; });
    std::ranges::sort(m_entries, {}, &Entry::first);
}

const Bytes *Memo::find(std::uint64_t key) const
{
    const auto found = std::ranges::lower_bound(m_entries, key, {}, &Entry::first);
    return found != m_entries.end() && found->first == key ? &found->second : nullptr;
}

std::uint64_t digestOfStamps(const QStringList &paths)
{
    Packer stamps;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        stamps(file.fileName(), file.size(), file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch());
    }
    return digestOf(stamps.bytes);
}

} // namespace stet
