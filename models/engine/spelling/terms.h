#pragma once

#include "engine/spelling/evidence.h"

namespace stet {

/// The signs that an unknown word is a term which the project uses on purpose, and not a typo. docs/figures.md gives
/// how often each sign goes with a real mistake.
struct TermSigns {
    /// `correction` is the likeliest candidate. `isListed` says whether a list of misspellings has the word.
    static TermSigns of(const WordStatistics &word, const Candidate &correction, bool isListed, const Lexicon &lexicon,
                        const Vocabulary &vocabulary);

    /// How far the signs lower the log odds of a mistake. Most count for less where a list has the word as a
    /// misspelling.
    float weight(bool trustsList) const;
    /// Whether the signs are so strong that a person has to read each place, so that none can be `sure`.
    bool leaveDoubt(bool trustsList) const;

    /// Many projects have this listed typo, so its repetition shows no intent. This weakens the other signs.
    bool isCommonSlip = false;

    /// A large dictionary has it.
    bool isRareWord = false;
    /// Many projects use it mostly in code, or use it in many files each.
    bool isJargon = false;
    /// Both of those hold, as for a system's constant. This counts only for its places outside sentences.
    bool isWidespreadName = false;
    /// An optional list has it, but the corpus shows that it is a term of programming, as `clonable` is.
    bool isTermOfArt = false;
    /// It is a known word with a regular prefix or suffix, which the correction would take off.
    bool isDerived = false;
    /// The code uses it as an abbreviation: it is the correction with a letter before it (`nbytes`), or cut short
    /// (`calc`).
    bool isShortForm = false;
    /// Its letters are those of two words that the code has side by side.
    bool isNameRunTogether = false;

    /// It names a package that the repository depends on.
    bool isDependency = false;
    /// It is a whole name in code, or the plural of one.
    bool isWholeName = false;
    /// It is a whole name in code, and short enough to be an abbreviation.
    bool isShortName = false;
    /// This counts only for its places in code.
    bool isShortAndFrequent = false;
    /// A line says what it means, and others use it.
    bool isDefined = false;
    /// It is the whole of a string or a key.
    bool isWholeKey = false;
    /// It is an English word with a suffix such as -ee or -able, and is used several times.
    bool isCoined = false;
    /// The repository has it in other forms too.
    bool isInflected = false;
    /// It stands in lines of another language too.
    bool isForeignElsewhere = false;
    /// It has many different neighbours, whereas a pasted typo has the same ones everywhere.
    bool hasVariedContexts = false;
    bool outnumbersCorrection = false;
    bool isInManyNames = false;
    /// It is used throughout the repository, and in more than one way.
    bool isEstablished = false;
};

} // namespace stet
