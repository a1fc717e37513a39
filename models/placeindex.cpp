#include "placeindex.h"

#include "items.h"

namespace stet {

PlaceIndex::PlaceIndex(const std::vector<Item> &items)
{
    std::vector<Spot> places;
    std::vector<Spot> uses;
    for (int index = 0; const Item &item : items) {
        if (!item.link)
            places.push_back({index, &item.finding->place});
        for (const Use &use : item.link ? std::span(item.link->uses) : std::span<const Use>())
            uses.push_back({index, &use.place, &use});
        ++index;
    }
    const auto positionOf = [](const Spot &spot) { return spot.place->position(); };
    std::ranges::sort(uses, {}, positionOf);
    m_spots.reserve(places.size() + uses.size());
    std::ranges::merge(places, uses, std::back_inserter(m_spots), {}, positionOf, positionOf);
}

std::span<const Spot> PlaceIndex::on(std::string_view path, int line) const
{
    const auto lineOf
        = [](const Spot &spot) { return std::pair(std::string_view(spot.place->path()), spot.place->line->number); };
    return std::ranges::equal_range(m_spots, std::pair(path, line), {}, lineOf);
}

} // namespace stet
