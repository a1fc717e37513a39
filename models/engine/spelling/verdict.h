#pragma once

#include "engine/spelling/confidence.h"
#include "engine/spelling/terms.h"
#include "engine/text/regions.h"

#include <optional>

namespace stet {

/// One term of a sum of log odds, which counts only if its condition holds.
constexpr float oddsIf(bool holds, float odds) { return holds ? odds : 0; }

/// How well a word's first correction suits one place.
struct CorrectionFit {
    /// The best fit that any place can have.
    static constexpr CorrectionFit perfect() { return {1, 1, true, true, true, mostGain, true}; }
    static constexpr float mostGain = 8;

    bool suitsBoth() const { return suitsBefore && suitsAfter; }

    /// The probability that it is the right correction, if the word is a mistake at all.
    float certainty = 0;
    /// The probability that it or one of its inflections is.
    float certaintyOfStem = 0;
    /// Whether the repository has the correction after the same word elsewhere, and before the same word.
    bool suitsBefore = false;
    bool suitsAfter = false;
    /// Whether the correction is used within a few lines.
    bool standsNearby = false;
    /// The language model's log odds for the correction against the typed word. It is zero outside a sentence.
    float gain = 0;
    /// Whether the correction only reorders the typed letters, or adds an apostrophe.
    bool hasSameLetters = false;
};

/// The judgment on one distinct word, for the whole repository. `confidenceAt` combines it with one place's evidence.
struct Verdict {
    /// An unlisted word is dropped if the word model gives none of its corrections more than these odds.
    static constexpr float worthWeighing = 0.003F;
    /// From this length on, a listed word is hardly ever an abbreviation or another language's.
    static constexpr std::size_t longWord = 6;

    /// A word that may have been meant.
    struct Correction {
        std::string text;
        /// The model's log odds for it.
        float odds = 0;
        bool isListed = false;

        /// A listed correction comes first, unless the word's places plainly call for another.
        float rank() const
        {
            constexpr float listsHeadStart = 4;
            return odds + (isListed ? listsHeadStart : 0);
        }
    };

    /// The best comes first, going by all of the word's places together.
    std::vector<Correction> corrections;
    std::size_t length = 0;
    /// Whether codespell's main list has it, or it is treated as if that did.
    bool isListed = false;
    /// Whether it is on one of codespell's optional lists, whose words are right in some fields.
    bool isRightElsewhere = false;
    bool isKnownName = false;
    bool isUsedInCode = false;
    TermSigns signs;
    /// The log odds that it is a mistake, before any one place is looked at.
    float odds = 0;
    /// The highest tier that any of its places can get.
    Confidence ceiling = Confidence::Sure;

    bool isShort() const { return length < longWord; }
    /// A list is believed about a long word. For a short one, the word model decides.
    bool trustsList() const { return isListed && !isShort(); }
    /// The tier of the word in one place, or nothing if it is not worth showing there.
    std::optional<Confidence> confidenceAt(const Usage &usage, Region region, const CorrectionFit &fit) const;
};

} // namespace stet
