#pragma once

#include "engine/spelling/evidence.h"

namespace stet {

/// What the repository and the corpus show of a word that speaks for its being meant. docs/detection.md gives how
/// often each sign goes with a false alarm.
struct TermSigns {
    /// `correction` is the likeliest. `isListed` says whether a list of misspellings has the word.
    static TermSigns of(const WordCount &word, const Candidate &correction, bool isListed, const Lexicon &lexicon,
                        const Vocabulary &vocabulary);

    /// How far they lower the log odds of a mistake. A list's word for it takes more to outweigh than the model's.
    float weight(bool trustsList) const;
    /// Whether they leave so much doubt that a person has to read each place.
    bool leaveDoubt(bool trustsList) const;

    /// Many projects make this slip, so it takes no intent to make it again and again.
    bool isCommonSlip = false;

    /// A large dictionary has it.
    bool isRareWord = false;
    /// Many projects use it in code, or file after file.
    bool isJargon = false;
    /// Both of those hold, as for a constant of the system's. This counts only against its places outside sentences.
    bool isWidespreadName = false;
    /// `clonable`: an optional list has it, and the corpus shows that it is a term of programming.
    bool isTermOfArt = false;
    /// A known word with a regular beginning or ending, which the correction would take off.
    bool isDerived = false;
    /// `nbytes` or `calc` in code: the correction with a letter before it, or cut short.
    bool isShortForm = false;
    /// Its letters are those of two words that the code has side by side.
    bool isNameRunTogether = false;

    bool isDependency = false;
    /// It is a whole name in code, or the plural of one.
    bool isWholeName = false;
    bool isShortName = false;
    /// This counts only against its places in code.
    bool isShortAndFrequent = false;
    /// A line says what it means, and others use it.
    bool isDefined = false;
    /// It is the whole of a string or a key.
    bool isWholeKey = false;
    /// It is made of an English word as the names of roles and properties are, and used again and again.
    bool isCoined = false;
    /// The repository has it in other forms too.
    bool isInflected = false;
    /// It stands in lines of another language too.
    bool isForeignElsewhere = false;
    /// It has many different neighbours, where a typo that was pasted has the same everywhere.
    bool hasVariedContexts = false;
    bool outnumbersCorrection = false;
    bool isInManyNames = false;
    /// It is used throughout the repository, and in more than one way.
    bool isEstablished = false;
};

} // namespace stet
