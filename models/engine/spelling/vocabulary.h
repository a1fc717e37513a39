#pragma once

#include "engine/base/inputs.h"
#include "engine/spelling/ownwords.h"
#include "engine/spelling/wordcounts.h"

namespace stet {

/// What one judgment may ask about the repository's own words. Cheap to make.
class Vocabulary {
public:
    /// Adds each word, pair and file that is asked about to `dependencies`, unless that is null.
    Vocabulary(const WordCounts &counts, const OwnWords &ownWords, Dependencies *dependencies = nullptr)
        : m_counts(counts)
        , m_ownWords(ownWords)
        , m_dependencies(dependencies)
    {
    }

    /// The digests of all that can be asked, but for the size. `texts` has the digest of each file, by its id.
    static InputDigests digestsOf(const WordCounts &counts, const OwnWords &ownWords, std::span<const Digest> texts);

    /// The key is zero if the word is absent.
    WordCount find(WordKey word) const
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

    /// Visits the own words that may be one slip from the text, some of them twice.
    void forEachOwnWordNear(std::string_view text, auto visit) const
    {
        forEachDeletion(text, text.size() >= 5 ? 1 : 0, [&](WordKey deletion) {
            dependOn(deletion);
            m_ownWords.forEachWith(deletion, visit);
        });
    }

    // Every result has these two among its inputs.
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
