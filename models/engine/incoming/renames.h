#pragma once

#include "engine/incoming/openchanges.h"

namespace stet {

/// Checks whether the names that a branch changes are true renames: declared in the repository, and changed in all
/// their uses. linkChanges gives its names and findings to the scanner, and then hands the scanner's links back to it.
class IncomingRenames {
public:
    /// Chooses the names that are worth a search. `found` are Stet's own findings in the base.
    IncomingRenames(Incoming &incoming, const std::vector<Finding> &found, const Lexicon &lexicon);

    /// What the scanner needs in order to link: the new names by the old ones, and a finding for each changed use.
    std::map<std::string, std::string> names() const;
    const std::vector<Finding> &findings() const { return m_findings; }

    /// Makes an IncomingLink of each of the scanner's renames that the branch has made or begun. Every other changed
    /// name is reclassified as code.
    void applyLinks(const std::vector<Link> &scanned, const OpenChanges &open, const TextOfFile &textAtFork);

private:
    struct Rename {
        std::string newName;
        /// Stet's own finding, if it corrects the name in the same way. Otherwise one without a place, for the first
        /// word that changes.
        Finding finding;
        /// Whether the new name corrects a misspelling in the old one.
        bool isCorrection = false;
    };

    void applyLink(const Link &scanned, const OpenChanges &open, const TextOfFile &textAtFork);

    Incoming &m_incoming;
    /// By the old name.
    std::map<std::string, Rename> m_renames;
    std::vector<Finding> m_findings;
};

} // namespace stet
