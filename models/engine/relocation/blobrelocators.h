#pragma once

#include "engine/git/repository.h"
#include "engine/relocation/relocator.h"
#include "engine/text/document.h"

namespace stet {

/// Reads each blob once and diffs each pair of blobs once, however many fixes lie in them.
class BlobRelocators {
public:
    explicit BlobRelocators(const Repository &repository) : m_repository(repository) {}

    const Relocator &between(const ObjectId &oldBlob, const ObjectId &newBlob);
    /// The document is empty if the repository lacks the blob.
    const Document &documentOf(const ObjectId &blob);
    /// The same, but a partial clone fetches the blob. Throws Error if it cannot be had.
    const Document &fetchDocument(const ObjectId &blob);

private:
    const Repository &m_repository;
    std::map<ObjectId, Document> m_documents;
    std::map<std::pair<ObjectId, ObjectId>, Relocator> m_relocators;
};

} // namespace stet
