#pragma once

#include "engine/base/inputs.h"
#include "engine/spelling/ownwords.h"
#include "engine/spelling/wordcounts.h"

namespace stet {

/// Answers questions about the repository's own words, and can record which ones were asked. The cache keeps that
/// record with a result, and reuses the result while those answers stay the same. It is cheap to make one for each
/// result.
class Vocabulary {
public:
    /// Adds each word, pair and file that is asked about to `dependencies`, unless that is null.
    Vocabulary(const WordCounts &counts, const OwnWords &ownWords, Dependencies *dependencies = nullptr)
        : m_counts(counts)
        , m_ownWords(ownWords)
        , m_dependencies(dependencies)
    {
    }

    /// The digests of every answer, except for the repository's size. `texts` has the digest of each file, indexed by
    /// id.
    static InputDigests digestsOf(const WordCounts &counts, const OwnWords &ownWords, std::span<const Digest> texts);

    /// The result's key is zero if the repository lacks the word.
    WordStatistics find(WordKey word) const
    {
        dependOn(word);
        return m_counts.words.stored(word).rounded();
    }

    bool hasPair(WordKey first, WordKey second) const
    {
        dependOn(keyOfPair(first, second));
        return m_counts.pairs.contains(keyOfPair(first, second));
    }

    bool isInFile(WordKey word, FileId file) const
    {
        dependOn(keyOfFile(file));
        return file < m_counts.wordsOfFile.size() && m_counts.wordsOfFile[file].contains(word);
    }

    /// Visits the repository's frequent words that may be one edit from the text. Some are visited twice.
    void forEachOwnWordNear(std::string_view text, auto visit) const
    {
        forEachDeletion(text, text.size() >= 5 ? 1 : 0, [&](WordKey deletion) {
            dependOn(deletion);
            m_ownWords.forEachWith(deletion, visit);
        });
    }

    // These two are not recorded, since the cache counts them among the inputs of every result.
    bool isSmall() const { return m_counts.isSmall(); }
    int sizeClass() const { return m_counts.sizeClass(); }

private:
    static constexpr WordKey keyOfFile(FileId file) { return mixBits(file, 2); }

    void dependOn(WordKey key) const
    {
        if (m_dependencies)
            m_dependencies->add(key);
    }

    const WordCounts &m_counts;
    const OwnWords &m_ownWords;
    Dependencies *m_dependencies;
};

} // namespace stet
