#pragma once

#include "engine/spelling/lexicon.h"

namespace stet {

/// Counts the words of some text by their kind, to tell whether the text is English.
struct WordMix {
    /// Adds the words in one stretch of a line that stand free, as in a sentence. The token that ends at `skippedEnd`
    /// is left out.
    void add(std::string_view line, Range stretch, const Lexicon &lexicon, std::size_t skippedEnd = npos);
    /// Adds one word, wherever it stands.
    void addWord(std::string_view word, const Lexicon &lexicon);
    WordMix &operator+=(const WordMix &other);

    /// The natural logarithm of how much likelier these words are in English than in another language.
    float oddsOfEnglish() const;
    /// Whether these words alone show that the text is in another language.
    bool isForeign() const;
    /// Whether the words are capitalised "Like The Title Of A Book".
    bool isTitle() const { return capitalised > 0 && lowerCase == 0; }
    int words() const { return known + unknownLowerCase + unknownCapitalised + names + foreign + perhapsForeign; }

    /// English words and widespread jargon. The next two counts are part of this one.
    int known = 0;
    /// Words such as "the" and "of", which sentences have and tables lack.
    int functionWords = 0;
    int longEnglish = 0;

    int unknownLowerCase = 0;
    int unknownCapitalised = 0;
    /// Names of people and places.
    int names = 0;
    /// The function words of other languages, and lower-case words with an accent.
    int foreign = 0;
    /// Such words with a capital, and the foreign function words that programmers use too.
    int perhapsForeign = 0;

    /// These two count the same words again by their case. Short lower-case words are left out, since titles have them.
    int capitalised = 0;
    int lowerCase = 0;
};

} // namespace stet
