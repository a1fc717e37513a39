#include "engine/scan/indexerreaders.h"

#include "engine/base/error.h"
#include "engine/base/parallel.h"

namespace stet {

namespace {

std::string withCarriageReturns(std::string_view text)
{
    std::string result;
    for (const char c : text) {
        if (c == '\n')
            result += '\r';
        result += c;
    }
    return result;
}

} // namespace

IndexerReaders::IndexerReaders(const Repository &repository)
    : m_repository(repository)
    , m_fileReaders(workerCount(), FileReader(repository.root()))
    , m_wordsReaders(workerCount())
    , m_repositories(workerCount())
{
}

std::string IndexerReaders::countedText(const WorkFile &file, const FileFacts &facts, unsigned worker)
{
    if (facts.keptText)
        return std::string(facts.keptText->view());
    const auto isCountedText = [&](std::string_view text) { return digestOf(text) == facts.digest; };

    // The worker's own reader cannot be used, since it holds the file's new text.
    FileReader reader(m_repository.root());
    const std::optional<std::string_view> workText = reader.read({.path = file.path, .encoding = file.encoding});
    if (workText && isCountedText(*workText))
        return std::string(*workText);

    const Document blob(readBlob(facts.blob, worker));
    if (isCountedText(blob.text()))
        return std::string(blob.text());
    // Git may have converted the line ends when it checked the file out.
    std::string checkedOut = withCarriageReturns(blob.text());
    if (isCountedText(checkedOut))
        return checkedOut;
    throw TextUnavailable();
}

std::string IndexerReaders::readBlob(const ObjectId &id, unsigned worker)
try {
    if (!m_repositories[worker])
        m_repositories[worker].emplace(m_repository);
    return id.empty() ? "" : m_repositories[worker]->blob(id);
} catch (const Error &) {
    throw TextUnavailable();
}

} // namespace stet
