#include "engine/relocation/blobrelocators.h"

namespace stet {

const Relocator &BlobRelocators::between(const ObjectId &oldBlob, const ObjectId &newBlob)
{
    const std::string_view oldText = documentOf(oldBlob).text();
    const std::string_view newText = documentOf(newBlob).text();
    return m_relocators.try_emplace({oldBlob, newBlob}, oldText, newText).first->second;
}

const Document &BlobRelocators::documentOf(const ObjectId &blob)
{
    const auto [entry, isNew] = m_documents.try_emplace(blob);
    if (isNew && m_repository.hasObject(blob))
        entry->second = Document(m_repository.blob(blob));
    return entry->second;
}

const Document &BlobRelocators::fetchDocument(const ObjectId &blob)
{
    if (!m_documents.contains(blob))
        m_documents.emplace(blob, Document(m_repository.blob(blob, true)));
    return m_documents.at(blob);
}

} // namespace stet
