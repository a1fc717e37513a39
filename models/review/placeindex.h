#pragma once

#include "engine/incoming/proposals.h"

namespace stet {

struct Item;

/// One place at which an item changes text. A link has one for each of its uses.
struct ItemPlace {
    int item = 0;
    const Place *place = nullptr;
    /// Set if the place is an end of a link.
    const Use *use = nullptr;
    /// Set for each line of a proposal that is made of whole lines.
    const Proposal::Line *line = nullptr;
};

/// The places of all items, sorted by path, line and offset, so that those of a line or a file are found quickly.
class PlaceIndex {
public:
    PlaceIndex() = default;
    explicit PlaceIndex(const std::vector<Item> &items);

    /// The places on one line, sorted by offset.
    std::span<const ItemPlace> on(std::string_view path, int line) const;
    std::span<const ItemPlace> on(const SourceLine &line) const { return on(line.path, line.number); }
    std::span<const ItemPlace> in(std::string_view path) const;
    int numberOf(const ItemPlace &itemPlace) const { return int(&itemPlace - m_itemPlaces.data()); }
    const ItemPlace &operator[](int number) const { return m_itemPlaces[std::size_t(number)]; }

private:
    std::vector<ItemPlace> m_itemPlaces;
};

} // namespace stet
