#pragma once

#include "engine/spelling/lexicon.h"
#include "engine/spelling/wordinline.h"

namespace stet {

/// The other free-standing words of a line.
struct Company {
    Company(const WordInLine &place, const Lexicon &lexicon);

    /// Whether the line is in another language than English.
    bool isForeign() const;
    /// "Like The Title Of A Book"
    bool isTitle() const { return capitalised > 0 && lowerCase == 0; }

    int known = 0;
    int strange = 0;
    int englishSignals = 0;
    int foreignSignals = 0;
    int plainlyForeign = 0;
    int accented = 0;
    int capitalised = 0;
    int lowerCase = 0;

private:
    void count(std::string_view word, const Lexicon &lexicon);
};

} // namespace stet
