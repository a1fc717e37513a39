#pragma once

#include "engine/commit/batch.h"
#include "engine/git/diff.h"

namespace stet {

/// Finds the places of fixes again in another version of their file.
class Relocator {
public:
    /// `then` is the text that the fixes were placed in, and is empty if that is lost. Both must outlive it.
    Relocator(std::string_view then, std::string_view now);

    struct Result {
        enum Fate : std::uint8_t { SameLine, Reworded, AlreadyMade, Gone };

        Fate fate = Gone;
        int line = 0;
        std::size_t start = 0;
    };

    Result find(const Fix &fix) const;
    const LineIndex &linesNow() const { return m_now; }

private:
    struct Lines {
        int first = 1;
        int end = 1;
    };

    Result findMoved(const Fix &fix) const;
    Result findReworded(const Fix &fix, Lines before, Lines after, double leastFit) const;

    LineIndex m_then;
    LineIndex m_now;
    LineMapping m_mapping;
    LineMapping m_back;
};

} // namespace stet
