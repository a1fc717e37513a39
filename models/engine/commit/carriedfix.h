#pragma once

#include "engine/text/place.h"

namespace stet {

/// What becomes of one fix when it is made again on another base.
struct CarriedFix {
    enum Fate : std::uint8_t { Stays, Moves, TakesNewUse, FixedUpstream, Gone, HeldBack };

    Fate fate = Stays;
    /// On the new base, as far as it is found there.
    Place place;
    std::string wrong;
    std::string right;
    /// Why it is held back.
    QString reason;
    /// Set in a rebase.
    QString branch;

    bool isMade() const { return fate <= TakesNewUse; }
    /// Says what has happened, without naming the fix. Empty for one that stays.
    QString explanation() const;
};

/// A sentence for each fix that does not simply stay.
QStringList sentencesOf(const std::vector<CarriedFix> &fixes);

} // namespace stet
