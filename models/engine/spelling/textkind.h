#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/spelling/lineprofile.h"
#include "engine/spelling/vocabulary.h"
#include "engine/spelling/wordmix.h"

#include <unordered_map>

namespace stet {

/// What the text around a word is. Only English is corrected. The values go from the most English to the least.
enum class TextKind : std::uint8_t {
    English,
    /// There are too few words to tell and another language is nearby, or it is a comment that may be code.
    ProbablyEnglish,
    ProbablyOther,
    /// Another language, a table, or a list of names or codes.
    Other,
};

/// Tells English from other languages and from data in one file. It goes by the words of a place's line, then by the
/// lines around it, and then by the repository.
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
    /// The lines before a place and those after it, each nearest first and without the blank ones.
    using Neighbours = std::array<std::vector<const LineProfile *>, 2>;

    TextKind kindByWords(Range line, Range word, Region region);
    /// Whether a comment may really be code. The highlighter may have taken the file for another language, and so taken
    /// an operator for the start of a comment.
    bool mayBeCode(Range line) const;
    Neighbours neighboursOf(Range line);
    bool isInTable(const LineProfile &own, const Neighbours &neighbours, Region region) const;
    /// Whether the lines nearby are a list of names or codes.
    bool isAmongNonWords(const LineProfile &own, const Neighbours &neighbours, Region region) const;
    /// The log odds of English, going only by the surrounding lines, the path and the repository.
    float priorOfEnglish(const Neighbours &neighbours, Region region) const;

    const SourceText &m_source;
    const Lexicon &m_lexicon;
    const Vocabulary &m_vocabulary;
    /// The lines that have been read, by the offset at which each begins.
    std::unordered_map<std::size_t, LineProfile> m_lines;
};

/// Classifies a word in the name of a file, which has no lines around it.
TextKind kindOfName(std::string_view name, Range word, const Lexicon &lexicon, const Vocabulary &vocabulary);

} // namespace stet
