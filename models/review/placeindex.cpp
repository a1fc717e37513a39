#include "models/review/placeindex.h"

#include "models/review/items.h"

namespace stet {

PlaceIndex::PlaceIndex(const std::vector<Item> &items)
{
    // The first are in order as they come.
    std::vector<Spot> places;
    std::vector<Spot> others;
    for (int index = 0; const Item &item : items) {
        if (item.isOfWholeLines()) {
            for (const Proposal::Line &line : item.proposal->lines)
                others.push_back({index, &line.start, nullptr, &line});
        } else if (!item.link && !item.lacksPlace()) {
            places.push_back({index, &item.finding->place});
        }
        for (const Use &use : item.link ? std::span(item.link->uses) : std::span<const Use>())
            others.push_back({index, &use.place, &use});
        ++index;
    }
    const auto positionOf = [](const Spot &spot) { return spot.place->position(); };
    std::ranges::sort(others, {}, positionOf);
    m_spots.reserve(places.size() + others.size());
    std::ranges::merge(places, others, std::back_inserter(m_spots), {}, positionOf, positionOf);
}

std::span<const Spot> PlaceIndex::on(std::string_view path, int line) const
{
    const auto lineOf
        = [](const Spot &spot) { return std::pair(std::string_view(spot.place->path()), spot.place->line->number); };
    return std::ranges::equal_range(m_spots, std::pair(path, line), {}, lineOf);
}

std::span<const Spot> PlaceIndex::in(std::string_view path) const
{
    return std::ranges::equal_range(m_spots, path, {},
                                    [](const Spot &spot) { return std::string_view(spot.place->path()); });
}

} // namespace stet
