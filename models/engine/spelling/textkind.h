#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/spelling/vocabulary.h"
#include "engine/spelling/wordmix.h"

#include <unordered_map>

namespace stet {

/// What the text around a word is. Only English is corrected.
enum class TextKind : std::uint8_t {
    English,
    /// Too few words to tell, with another language nearby, or a comment that may be code.
    ProbablyEnglish,
    ProbablyOther,
    /// Another language, a table, or a list of names or codes.
    Other,
};

/// Tells English from other languages and from data in one file, by the words of a place's line, then by the lines
/// around it, and then by the repository.
class TextClassifier {
public:
    TextClassifier(const SourceText &source, const Lexicon &lexicon, const Vocabulary &vocabulary)
        : m_source(source)
        , m_lexicon(lexicon)
        , m_vocabulary(vocabulary)
    {
    }

    TextKind kindAt(Range word, Region region);

private:
    /// What a line holds besides code.
    struct Line {
        /// Comments and documents, apart from strings and values.
        WordMix prose, values;
        bool hasCode = false;
        bool isBlank = false;
        /// It has fields, as a table's row does, and is no sentence.
        bool isRow = false;
        /// In a plain file, it has neither punctuation nor a function word.
        bool isBareWords = false;

        WordMix all() const { return WordMix(prose) += values; }
    };
    /// The lines before a place and those after it, each nearest first and without the blank ones.
    using Neighbours = std::array<std::vector<const Line *>, 2>;

    TextKind kindByWords(Range line, Range word, Region region);
    /// The highlighter may have taken the file for another language, and so an operator for the start of a comment.
    bool mayBeCode(Range line) const;
    /// The highlighter also has definitions for formats of data, whose text it calls code.
    bool mayBeValue(Region region) const { return region == Region::Code && m_source.language.needsHighlighter; }
    Line read(Range range, std::size_t skippedEnd) const;
    Neighbours neighboursOf(Range line);
    bool isInTable(const Line &own, const Neighbours &neighbours, Region region) const;
    bool isAmongNonWords(const Line &own, const Neighbours &neighbours, Region region) const;
    float priorOfEnglish(const Neighbours &neighbours, Region region) const;

    const SourceText &m_source;
    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    /// By the offset at which each begins.
    std::unordered_map<std::size_t, Line> m_lines;
};

/// For a word in the name of a file, which has no lines around it.
TextKind kindOfName(std::string_view name, Range word, const Lexicon &lexicon, const Vocabulary &vocabulary);

} // namespace stet
