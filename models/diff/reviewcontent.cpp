#include "models/diff/reviewdiff.h"

// The part of ReviewDiff that chooses which lines are shown.
namespace stet {

namespace {

/// A line this long is a paragraph, which needs no others around it to be understood.
bool isParagraph(const Place &place) { return place.line->text.size() > 160; }

void addLine(DiffSection &section, const Place &place)
{
    if (section.lines.empty() || section.lines.back() != place.line->number)
        section.lines.push_back(place.line->number);
}

int inOneGroup(int) { return 0; }

/// Drops all but the first `kept` places. Returns how many it has dropped, counting their twins.
int truncatePlaces(std::vector<FoldedPlace> &places, std::size_t kept)
{
    int count = 0;
    while (places.size() > kept) {
        count += 1 + int(places.back().twins.size());
        places.pop_back();
    }
    return count;
}

} // namespace

DiffContent ReviewDiff::contentOfItems(ItemList items)
{
    std::vector<FoldedPlace> places = foldPlaces(m_review, items, inOneGroup);
    DiffContent content{.placesLeftOut = truncatePlaces(places, DiffContent::mostPlaces)};
    for (const FoldedPlace &each : places) {
        const Item &item = m_review.item(each.item);
        if (item.lacksPlace()) {
            content.sections.push_back(sectionWithoutPlace(item));
        } else if (!each.place) {
            for (const std::string &path : item.link->movedPaths)
                content.sections.push_back({path});
        }
    }
    std::erase_if(places, [](const FoldedPlace &each) { return !each.place; });

    const auto isDecided = [this](const FoldedPlace &each) { return m_review.state(each.item) != Decision::Undecided; };
    const auto orderOf = [&](const FoldedPlace &each) { return std::pair(isDecided(each), each.place->position()); };
    if (!std::ranges::is_sorted(places, {}, orderOf))
        std::ranges::sort(places, {}, orderOf);
    const auto isSameSection = [&](const FoldedPlace &a, const FoldedPlace &b) {
        return isDecided(a) == isDecided(b) && a.place->path() == b.place->path();
    };
    for (const auto run : places | std::views::chunk_by(isSameSection)) {
        DiffSection &section = content.sections.emplace_back(run.front().place->path());
        section.context = places.size() < 4 ? 4 : 2;
        for (const FoldedPlace &each : run) {
            addLine(section, *each.place);
            if (isParagraph(*each.place))
                section.context = 0;
        }
    }
    rememberTwins(places, false);
    return content;
}

DiffSection ReviewDiff::sectionWithoutPlace(const Item &item) const
{
    constexpr int mostLines = 500;
    const IncomingFile &file = m_review.items().proposals->incoming.files[item.proposal->gravest().file];
    DiffSection section{file.path};
    const bool isAdded = file.before.mode == 0;
    const bool isDeleted = file.after.mode == 0;
    int count = 0;
    if (isAdded || isDeleted)
        count = LineIndex(isAdded ? file.newText : file.oldText).count();
    for (int line = 1; line <= std::min(count, mostLines); ++line)
        section.lines.push_back(line);
    section.isWhole = count > 0;
    return section;
}

DiffContent ReviewDiff::contentOfFile(ItemList items, bool foldsTwins)
{
    std::vector<FoldedPlace> places = foldPlaces(m_review, items, [&](int item) { return foldsTwins ? 0 : item; });
    const int leftOut = truncatePlaces(places, DiffContent::mostPlaces);
    DiffSection section{.path = m_review.item(items.front()).finding->place.path(),
                        .context = items.size() < 4 ? 10 : 4,
                        .isWhole = true};
    for (const FoldedPlace &each : places)
        addLine(section, *each.place);
    rememberTwins(places, false);
    return {{std::move(section)}, leftOut};
}

DiffContent ReviewDiff::contentOfList(ItemList items, const std::function<int(int)> &groupOf)
{

    std::vector<bool> isSelected(m_review.items().all.size());
    for (const int index : m_selected)
        isSelected[std::size_t(index)] = true;
    const auto isOfSelection = [&](const FoldedPlace &each) { return isSelected[std::size_t(each.item)]; };
    std::vector<FoldedPlace> places
        = foldPlaces(m_review, items, [&](int index) { return isSelected[std::size_t(index)] ? -1 : groupOf(index); });

    // Several uses of one name on a line get a single row.
    const auto isSameRow = [](const FoldedPlace &a, const FoldedPlace &b) {
        return a.item == b.item && a.place && b.place && a.place->line->number == b.place->line->number
            && a.place->path() == b.place->path();
    };
    places.erase(std::ranges::unique(places, isSameRow).begin(), places.end());
    // Keep only the selection and `listRowsAround` rows on each side of it.
    const std::ptrdiff_t above = std::ranges::find_if(places, isOfSelection) - places.begin();
    places.erase(places.begin(), places.begin() + std::max<std::ptrdiff_t>(0, above - std::ptrdiff_t(listRowsAround)));
    const auto selectionEnd
        = std::size_t(std::find_if(places.rbegin(), places.rend(), isOfSelection).base() - places.begin());
    DiffContent content{.placesLeftOut
                        = truncatePlaces(places, std::min(selectionEnd, DiffContent::mostPlaces) + listRowsAround),
                        .isList = true};
    for (const FoldedPlace &each : places) {
        const Item &item = m_review.item(each.item);
        if (each.place)
            content.sections.push_back({.path = each.place->path(),
                                        .lines = {each.place->line->number},
                                        .context = 0,
                                        .start = each.place->start});
        else
            content.sections.push_back({item.link ? item.link->firstPath() : sectionWithoutPlace(item).path});
    }
    rememberTwins(places, true);
    return content;
}

void ReviewDiff::rememberTwins(std::vector<FoldedPlace> &places, bool isList)
{
    m_isList = isList;
    m_folds.clear();
    for (FoldedPlace &each : places) {
        if (!each.twins.empty())
            m_folds.emplace(each.place->position(), std::move(each));
    }
}

const FoldedPlace *ReviewDiff::foldAt(const Place &place) const
{
    auto fold = m_folds.find(place.position());
    if (fold == m_folds.end())
        fold = m_folds.lower_bound({place.path(), place.line->number, 0});
    const bool isOnLine = fold != m_folds.end() && fold->second.place->line->number == place.line->number
        && fold->second.place->path() == place.path();
    return isOnLine ? &fold->second : nullptr;
}

bool ReviewDiff::hasTwinsDecidedApart() const
{
    return std::ranges::any_of(std::views::values(m_folds), [this](const FoldedPlace &fold) {
        return !std::ranges::all_of(fold.twins, [&](const FoldedPlace::Twin &twin) {
            return areDecidedAlike(m_review, {fold.item, fold.place}, twin);
        });
    });
}

std::vector<FoldedPlace::Twin> ReviewDiff::placesOf(const DiffMark &mark) const
{
    const FoldedPlace::Twin own{itemPlaceOf(mark).item, itemPlaceOf(mark).place};
    std::vector<FoldedPlace::Twin> places{own};
    const FoldedPlace *fold = foldAt(*own.place);
    if (fold && fold->place == own.place) {
        std::ranges::copy(fold->twins, std::back_inserter(places));
    } else if (fold && !m_isList) {
        // The row was folded for another place on this line. The identical lines have this finding too, so look for it
        // there.
        for (const FoldedPlace::Twin &twin : fold->twins) {
            for (const ItemPlace &itemPlace : m_review.items().itemPlaces.on(*twin.place->line)) {
                const bool isSameChange = m_review.item(itemPlace.item).twinKey == m_review.item(own.item).twinKey
                    && itemPlace.place->start - twin.place->start == own.place->start - fold->place->start;
                if (isSameChange && areDecidedAlike(m_review, own, {itemPlace.item, itemPlace.place}))
                    places.push_back({itemPlace.item, itemPlace.place});
            }
        }
    }
    return places;
}

} // namespace stet
