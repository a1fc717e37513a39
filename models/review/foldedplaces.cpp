#include "models/review/foldedplaces.h"

#include "engine/base/hash.h"

namespace stet {

namespace {

/// A hash that is the same for two places whose decisions look the same in the diff.
std::uint64_t decisionKeyOf(const Review &review, const FoldedPlace::Twin &twin)
{
    const Decision &decision = review.decision(twin.item);
    const std::uint64_t state
        = std::uint64_t(decision.state) << 1 | std::uint64_t(isMentionKept(decision, *twin.place));
    return decision.replacement.empty() ? state
                                        : mixBits(state, std::hash<std::string_view>()(trimmed(decision.replacement)));
}

/// A hash of the use's role, its line and its position in the line, ignoring indentation.
std::uint64_t keyOfUse(const Use &use)
{
    const std::string &text = use.place.line->text;
    const std::size_t start = use.place.start - skipForward(text, 0, isBlank);
    return mixBits(std::hash<std::string_view>()(trimmed(text)), start << 8 | std::size_t(use.role));
}

} // namespace

std::vector<FoldedPlace> foldPlaces(const Review &review, ItemList items, const std::function<int(int)> &groupOf)
{
    std::vector<FoldedPlace> folded;
    std::unordered_map<std::uint64_t, std::size_t> firstWithKey;
    firstWithKey.reserve(items.size());
    const auto add = [&](FoldedPlace::Twin twin, std::uint64_t keyOfLine) {
        const std::uint64_t key
            = mixBits(mixBits(keyOfLine, decisionKeyOf(review, twin)), std::uint64_t(groupOf(twin.item)));
        if (const auto [first, isNew] = firstWithKey.try_emplace(key, folded.size()); isNew)
            folded.push_back({twin.item, twin.place});
        else
            folded[first->second].twins.push_back(twin);
    };
    for (const int index : items) {
        const Item &item = review.item(index);
        if (item.lacksPlace() || (item.link && !item.link->movedPaths.empty()))
            folded.push_back({index});
        if (item.isOfWholeLines()) {
            for (const Proposal::Line &line : item.proposal->lines)
                folded.push_back({index, &line.start});
        } else if (item.link) {
            for (const Use &use : item.link->uses)
                add({index, &use.place}, mixBits(item.twinKey, keyOfUse(use)));
        } else if (!item.lacksPlace()) {
            add({index, &item.finding->place}, item.twinKey);
        }
    }
    return folded;
}

bool areDecidedAlike(const Review &review, const FoldedPlace::Twin &one, const FoldedPlace::Twin &other)
{
    return decisionKeyOf(review, one) == decisionKeyOf(review, other);
}

} // namespace stet
