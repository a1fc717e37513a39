#pragma once

#include "engine/incoming/proposals.h"

namespace stet {

struct Item;

/// One place of an item. A rename has one for each use.
struct Spot {
    int item = 0;
    const Place *place = nullptr;
    /// Set for a rename's.
    const Use *use = nullptr;
    /// Set for each line of a proposal that is made of whole lines.
    const Proposal::Line *line = nullptr;
};

/// Finds the places of all items by their line.
class PlaceIndex {
public:
    PlaceIndex() = default;
    explicit PlaceIndex(const std::vector<Item> &items);

    /// In the order of their offsets.
    std::span<const Spot> on(std::string_view path, int line) const;
    std::span<const Spot> on(const SourceLine &line) const { return on(line.path, line.number); }
    std::span<const Spot> in(std::string_view path) const;
    int numberOf(const Spot &spot) const { return int(&spot - m_spots.data()); }
    const Spot &operator[](int number) const { return m_spots[std::size_t(number)]; }

private:
    std::vector<Spot> m_spots;
};

} // namespace stet
