#include "engine/prose/sentencemodel.h"

#include "engine/prose/shapes.h"
#include "engine/spelling/lexicon.h"

namespace stet {

SentenceModel::SentenceModel() : m_file(dataFolder() + "/sentences.bin")
{
    if (m_file.open(QIODevice::ReadOnly) && m_file.size() == sizeof(SentenceTables))
        m_tables = reinterpret_cast<const SentenceTables *>(m_file.map(0, m_file.size()));
    if (!m_tables)
        throw damagedData(m_file.fileName());
}

const SentenceModel &SentenceModel::installed()
{
    static const SentenceModel model;
    return model;
}

WordId SentenceModel::idOrShapeOf(WordKey key, std::string_view word) const
{
    const WordId id = idOf(key);
    return id != 0 ? id : WordId(shapeOfWord(word));
}

void SentenceModel::encode(const Passage &passage, std::vector<WordId> &ids) const
{
    ids.resize(passage.tokens.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const Token &token = passage.tokens[i];
        if (token.key == 0) {
            ids[i] = WordId(token.shape);
            continue;
        }
        const std::string_view word = passage.textOf(i);
        ids[i] = idOrShapeOf(token.key, word) | (isUpper(word[0]) ? capitalMark : WordId());
    }
}

} // namespace stet
