#include "models/review/placeindex.h"

#include "models/review/items.h"

namespace stet {

PlaceIndex::PlaceIndex(const std::vector<Item> &items)
{
    // The places of single findings are already sorted, as the items are. Only the others need sorting before the
    // merge.
    std::vector<ItemPlace> places;
    std::vector<ItemPlace> others;
    for (int index = 0; const Item &item : items) {
        if (item.isOfWholeLines()) {
            for (const Proposal::Line &line : item.proposal->lines)
                others.push_back({index, &line.start, nullptr, &line});
        } else if (!item.link && !item.lacksPlace()) {
            places.push_back({index, &item.finding->place});
        }
        if (item.link) {
            for (const Use &use : item.link->uses)
                others.push_back({index, &use.place, &use});
        }
        ++index;
    }
    const auto positionOf = [](const ItemPlace &itemPlace) { return itemPlace.place->position(); };
    std::ranges::sort(others, {}, positionOf);
    m_itemPlaces.reserve(places.size() + others.size());
    std::ranges::merge(places, others, std::back_inserter(m_itemPlaces), {}, positionOf, positionOf);
}

std::span<const ItemPlace> PlaceIndex::on(std::string_view path, int line) const
{
    const auto lineOf = [](const ItemPlace &itemPlace) {
        return std::pair(std::string_view(itemPlace.place->path()), itemPlace.place->line->number);
    };
    return std::ranges::equal_range(m_itemPlaces, std::pair(path, line), {}, lineOf);
}

std::span<const ItemPlace> PlaceIndex::in(std::string_view path) const
{
    return std::ranges::equal_range(
        m_itemPlaces, path, {}, [](const ItemPlace &itemPlace) { return std::string_view(itemPlace.place->path()); });
}

} // namespace stet
