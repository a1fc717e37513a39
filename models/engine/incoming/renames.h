#pragma once

#include "engine/incoming/openchanges.h"

namespace stet {

/// Proves that the names which a branch changes are renames: declared in the repository, and changed in all their uses.
class IncomingRenames {
public:
    /// Chooses the names that are worth a search. `found` are Stet's own findings in the base.
    IncomingRenames(Incoming &incoming, const std::vector<Finding> &found, const Lexicon &lexicon);

    /// New names by old ones, and a finding for each changed use, for the scanner to link.
    std::map<std::string, std::string> names() const;
    const std::vector<Finding> &findings() const { return m_findings; }

    /// Makes a link of each of the scanner's renames that the branch has made or begun, and code of the other names.
    void settle(const std::vector<Link> &scanned, const OpenChanges &open, const TextOfFile &textAtFork);

private:
    struct Rename {
        std::string newName;
        /// Stet's own, if it corrects the name just so. Otherwise one without a place, for the first word that changes.
        Finding finding;
        bool isCorrection = false;
    };

    void settle(const Link &scanned, const OpenChanges &open, const TextOfFile &textAtFork);

    Incoming &m_incoming;
    /// By the old name.
    std::map<std::string, Rename> m_renames;
    std::vector<Finding> m_findings;
};

} // namespace stet
