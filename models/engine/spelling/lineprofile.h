#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/spelling/wordmix.h"

namespace stet {

/// The words and the layout of one line, from which `TextClassifier` tells English from other languages and from data.
struct LineProfile {
    /// The token that ends at `skippedEnd` is not counted, so that a word has no say in its own classification.
    static LineProfile of(const SourceText &source, Range line, const Lexicon &lexicon, std::size_t skippedEnd = npos);

    WordMix all() const { return WordMix(prose) += values; }

    /// The words of comments and documents.
    WordMix prose;
    /// The words of strings, settings and data.
    WordMix values;
    bool hasCode = false;
    bool isBlank = false;
    /// Whether it has fields as a table's row does, and is not a sentence.
    bool isRow = false;
    /// Whether it is a line of a plain file with neither punctuation nor a function word.
    bool isBareWords = false;
};

/// Whether text in this region may be data. The syntax highlighter knows data formats too, and calls their text code.
inline bool mayBeDataInCode(const SourceText &source, Region region)
{
    return region == Region::Code && source.language.needsHighlighter;
}

} // namespace stet
