#pragma once

#include "engine/text/place.h"

namespace stet {

/// The outcome of carrying a fix over to another base, which means making it again on that base's text. FixReplayer
/// reports one for each fix, and the dialogs and the command line show them.
struct CarriedFix {
    enum Fate : std::uint8_t {
        /// It is made in the same line as before.
        Stays,
        /// It is made, but its line has changed or is in another file.
        Moves,
        /// It is a rename, and also covers a use that the new base has added.
        TakesNewUse,
        /// The new base has the correction already.
        FixedUpstream,
        /// The new base no longer has the text.
        Gone,
        /// It is not made, and `reason` says why.
        HeldBack,
    };

    Fate fate = Stays;
    /// Its place on the new base, as far as that could be found.
    Place place;
    std::string wrong;
    std::string right;
    /// Why it is held back.
    QString reason;
    /// The branch that is being rebased; empty outside a rebase.
    QString branch;

    /// Says what has happened, without naming the fix. Empty for one that stays.
    QString explanation() const;
};

/// A sentence for each fix that does not simply stay.
QStringList sentencesOf(const std::vector<CarriedFix> &fixes);

} // namespace stet
