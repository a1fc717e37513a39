#pragma once

#include "engine/incoming/openchanges.h"

namespace stet {

/// Proves that nothing depends on the texts that a branch changes, or that it changes all that does in the same way.
class IncomingTexts {
public:
    IncomingTexts(Incoming &incoming, const Lexicon &lexicon);

    /// For the scanner to link: Stet's own for a spelling fix, and one for each word that a rewording touches.
    std::vector<Finding> findings() const;

    /// Gives each change its warning, and makes a link of those that repeat one text.
    void settle(const ScanResult &linked, const OpenChanges &open);

private:
    using Position = std::tuple<std::string, int, std::uint32_t>;

    /// A change at a place that has to agree with another.
    struct End {
        Change *change = nullptr;
        Use use;
    };

    void addFindingsOf(std::span<Change> changesOfFile, const Lexicon &lexicon);
    /// Returns the other changes that are tied to it.
    std::vector<End> settle(Change &change, const Finding &finding, const ScanResult &linked,
                            const OpenChanges &open) const;
    void addLink(Change &source, const std::vector<End> &ends, Link::Kind kind);

    Incoming &m_incoming;
    std::map<Position, Finding> m_findings;
    /// The findings that stand for each change, in the order of the changes.
    std::map<Change *, std::vector<Position>> m_positions;
};

} // namespace stet
