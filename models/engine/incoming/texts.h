#pragma once

#include "engine/incoming/openchanges.h"

namespace stet {

/// Checks the texts that a branch changes in comments, documents and strings. A change is safe if nothing depends on
/// its text, or if the branch changes everything that does in the same way. linkChanges gives its findings to the
/// scanner, and then hands the scanner's links back to it.
class IncomingTexts {
public:
    IncomingTexts(Incoming &incoming, const Lexicon &lexicon);

    /// Returns the findings for the scanner to link: Stet's own for a spelling fix, and a stand-in for each word that a
    /// rewording touches.
    std::vector<Finding> findings() const;

    /// Gives each change its warning, and makes a link of those that repeat one text.
    void applyLinks(const ScanResult &linked, const OpenChanges &open);

private:
    using Position = std::tuple<std::string, int, std::uint32_t>;

    /// A change at a place that has to agree with another.
    struct End {
        Change *change = nullptr;
        Use use;
    };

    void addFindingsOf(std::span<Change> changesOfFile, const Lexicon &lexicon);
    /// Warns the change by what the scanner has found for one of its findings. Returns the changes at the places of
    /// that finding's link.
    std::vector<End> checkFinding(Change &change, const Finding &finding, const ScanResult &linked,
                                  const OpenChanges &open) const;
    void addLink(Change &source, const std::vector<End> &ends, Link::Kind kind);

    Incoming &m_incoming;
    std::map<Position, Finding> m_findings;
    /// The findings that stand for each change, in the order of the changes.
    std::map<Change *, std::vector<Position>> m_positions;
};

} // namespace stet
