#pragma once

#include "engine/git/repository.h"
#include "engine/scan/scannedfile.h"

namespace stet {

/// Is thrown when a text that was counted earlier cannot be found again. The counts then cannot be updated, and Indexer
/// counts all files afresh.
class TextUnavailable : public std::exception {};

/// The readers that Indexer needs, one set for each worker.
class IndexerReaders {
public:
    explicit IndexerReaders(const Repository &repository);

    FileReader &fileReader(unsigned worker) { return m_fileReaders[worker]; }
    FileWordsReader &wordsReader(unsigned worker) { return m_wordsReaders[worker]; }

    /// The text that the file had when these facts were made, from the cache, the work tree or git. Throws
    /// TextUnavailable.
    std::string countedText(const WorkFile &file, const FileFacts &facts, unsigned worker);

private:
    std::string readBlob(const ObjectId &id, unsigned worker);

    const Repository &m_repository;
    std::vector<FileReader> m_fileReaders;
    std::vector<FileWordsReader> m_wordsReaders;
    /// A Repository belongs to one thread, so each worker opens its own when it first needs one.
    std::vector<std::optional<Repository>> m_repositories;
};

} // namespace stet
