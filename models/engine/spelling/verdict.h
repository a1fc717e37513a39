#pragma once

#include "engine/spelling/confidence.h"
#include "engine/spelling/evidence.h"

#include <optional>

namespace stet {

/// What Stet holds against a word, wherever it stands.
struct Verdict {
    // Where the tiers begin. docs/detection.md gives the precision measured for each.
    static constexpr float sureFrom = 0.8F;
    static constexpr float likelyFrom = 0.07F;
    static constexpr float possibleFrom = 0.003F;
    /// From this length on, a listed word is hardly ever an abbreviation or another language's.
    static constexpr std::size_t longWord = 6;

    /// Best first.
    std::vector<std::string> corrections;
    /// The model's, that the word is a typo of the first correction.
    float probability = 0;
    std::size_t length = 0;
    /// On codespell's main list.
    bool isListed = false;
    /// No other correction comes close to the first.
    bool isClear = false;
    /// Used in code across many projects, so a name made of it is probably meant.
    bool isJargon = false;
    /// On one of the lists whose words are right in some fields.
    bool isRightElsewhere = false;
    /// Its letters are also those of a name in the code.
    bool mayBeOwnName = false;
    bool isUsedInCode = false;
    bool isKnownName = false;
    /// The way the repository uses it suggests a term or a short form of its own.
    bool seemsDeliberate = false;
    QString reason;
    /// Kept if more than one is plausible, so that each place can choose.
    std::vector<Candidate> rivals;

    bool isShort() const { return length < longWord; }
    /// Nothing if the word is not worth showing in this place.
    std::optional<Confidence> confidenceAt(const Usage &usage, const Lexicon &lexicon) const;
    /// The most that any place can get.
    Confidence ceiling() const;
};

} // namespace stet
