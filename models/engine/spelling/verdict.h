#pragma once

#include "engine/spelling/confidence.h"
#include "engine/spelling/terms.h"
#include "engine/text/regions.h"

#include <optional>

namespace stet {

/// One term of a sum of log odds.
constexpr float when(bool holds, float odds) { return holds ? odds : 0; }

/// How well a word's first correction suits one place.
struct Fit {
    /// The best that any place can have.
    static constexpr Fit perfect() { return {1, 1, true, true, true, mostGain, true}; }
    static constexpr float mostGain = 8;

    bool suitsBoth() const { return suitsBefore && suitsAfter; }

    /// The chance that it is the right correction, if the word is a mistake at all.
    float certainty = 0;
    /// The same for it and its other forms together.
    float certaintyOfStem = 0;
    /// The repository has it after the word that stands before, and before the word that stands after.
    bool suitsBefore = false;
    bool suitsAfter = false;
    bool standsNearby = false;
    /// The sentence model's log odds for it against the word as typed; zero outside a sentence.
    float gain = 0;
    /// It is the typed letters, in another order or with an apostrophe.
    bool hasSameLetters = false;
};

/// What Stet holds against a word, wherever it stands.
struct Verdict {
    /// The model's probability below which a word that no list has is not looked at again.
    static constexpr float worthWeighing = 0.003F;
    /// From this length on, a listed word is hardly ever an abbreviation or another language's.
    static constexpr std::size_t longWord = 6;

    /// A word that may have been meant.
    struct Correction {
        std::string text;
        /// The model's log odds for it.
        float odds = 0;
        bool isListed = false;

        /// The list's corrections go first unless the word's places plainly call for another.
        float rank() const
        {
            constexpr float listsHeadStart = 4;
            return odds + (isListed ? listsHeadStart : 0);
        }
    };

    /// Best first, by all of the word's places together.
    std::vector<Correction> corrections;
    std::size_t length = 0;
    /// On codespell's main list.
    bool isListed = false;
    /// On one of the lists whose words are right in some fields.
    bool isRightElsewhere = false;
    bool isKnownName = false;
    bool isUsedInCode = false;
    TermSigns signs;
    /// The log odds that it is a mistake, before any one place is looked at.
    float odds = 0;
    /// The most that any place can get.
    Confidence ceiling = Confidence::Sure;

    bool isShort() const { return length < longWord; }
    /// The list is believed where the word is long, and else the model.
    bool trustsList() const { return isListed && !isShort(); }
    /// Nothing if the word is not worth showing in this place.
    std::optional<Confidence> confidenceAt(const Usage &usage, Region region, const Fit &fit) const;
};

} // namespace stet
