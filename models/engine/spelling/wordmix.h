#pragma once

#include "engine/spelling/lexicon.h"

namespace stet {

/// How many words of each sort some text has. Only those count that stand free, as they do in a sentence.
struct WordMix {
    /// Adds the words of one stretch of a line, but for the token that ends at `skippedEnd`.
    void add(std::string_view line, Range stretch, const Lexicon &lexicon, std::size_t skippedEnd = npos);
    /// Adds one word, wherever it stands.
    void addWord(std::string_view word, const Lexicon &lexicon);
    WordMix &operator+=(const WordMix &other);

    /// The natural logarithm of how much likelier these words are in English than in another language.
    float oddsOfEnglish() const;
    /// Whether these words alone show that the text is in another language.
    bool isForeign() const;
    /// "Like The Title Of A Book"
    bool isTitle() const { return capitalised > 0 && lowerCase == 0; }
    int words() const { return known + unknownLowerCase + unknownCapitalised + names + foreign + perhapsForeign; }

    /// English words and widespread jargon. The next two are among them.
    int known = 0;
    /// "the", "of": what sentences have and tables lack.
    int functionWords = 0;
    int longEnglish = 0;

    int unknownLowerCase = 0;
    int unknownCapitalised = 0;
    /// Of people and places.
    int names = 0;
    /// The function words of other languages, and small words with an accent.
    int foreign = 0;
    int perhapsForeign = 0;

    int capitalised = 0;
    int lowerCase = 0;
};

} // namespace stet
