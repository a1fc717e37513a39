#include "items.h"

namespace stet {

namespace {

std::vector<Item> itemsOf(const ScanResult &scan)
{
    std::vector<const Finding *> surest(scan.renames.size());
    for (const Finding &finding : scan.findings) {
        const Finding **best = finding.rename >= 0 && finding.isName() ? &surest[std::size_t(finding.rename)] : nullptr;
        if (best && (!*best || finding.confidence < (*best)->confidence))
            *best = &finding;
    }
    std::vector<Item> items;
    for (const Finding &finding : scan.findings) {
        Item item{.finding = &finding, .context = finding.context, .confidence = finding.confidence};
        if (finding.rename < 0) {
            item.isWarned = !finding.isUnwarned();
            item.isSafe = finding.isSafe();
        } else if (const Finding *&best = surest[std::size_t(finding.rename)]; best == &finding || !best) {
            best = &finding;
            item.rename = &scan.renames[std::size_t(finding.rename)];
            item.context = item.rename->movedPaths.empty() ? Context::Identifier : Context::FileName;
            item.isWarned = !item.rename->isSelfContained();
        } else {
            continue;
        }
        item.recordId = item.rename ? DecisionRecord::of(*item.rename, {}).id : DecisionRecord::of(finding, {}).id;
        items.push_back(item);
    }
    return items;
}

} // namespace

std::string Item::replacementUnder(const Decision &decision) const
{
    if (!decision.replacement.empty() || decision.editsLine)
        return decision.replacement;
    return rename ? rename->newName : finding->suggestions.empty() ? std::string() : finding->suggestions[0];
}

DecisionRecord Item::recordOf(const Decision &decision) const
{
    DecisionRecord record = rename ? DecisionRecord::of(*rename, decision) : DecisionRecord::of(*finding, decision);
    record.id = recordId;
    // What was accepted must not change with a later scan's first suggestion.
    if (decision.state == Decision::Accepted)
        record.decision.replacement = replacementUnder(decision);
    return record;
}

Items::Items(ScanResult result, const std::vector<DecisionRecord> &records)
    : scan(std::make_shared<ScanResult>(std::move(result)))
    , all(itemsOf(*scan))
    , decisions(all.size())
{
    struct Tally {
        Confidence best = Confidence::Possible;
        /// Places that one key can accept count for more.
        std::ptrdiff_t unwarned = 0;
        std::ptrdiff_t places = 0;
        int index = 0;
    };
    std::unordered_map<std::string, Tally> tallies;
    std::vector<Tally *> tallyOfItem;
    for (Item &item : all) {
        Tally &tally = tallies[lowered(item.finding->typo)];
        tally = {std::min(tally.best, item.confidence), tally.unwarned + int(!item.isWarned), tally.places + 1};
        tallyOfItem.push_back(&tally);
        if (paths.empty() || paths.back() != item.finding->place.path())
            paths.emplace_back(item.finding->place.path());
        item.path = int(paths.size()) - 1;
    }
    std::vector<std::tuple<Confidence, std::ptrdiff_t, std::ptrdiff_t, std::string_view, Tally *>> ranked;
    ranked.reserve(tallies.size());
    for (auto &[word, tally] : tallies)
        ranked.emplace_back(tally.best, -tally.unwarned, -tally.places, word, &tally);
    std::ranges::sort(ranked);
    for (const auto &[best, unwarned, places, word, tally] : ranked) {
        tally->index = int(words.size());
        words.emplace_back(word);
    }
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i].word = tallyOfItem[i]->index;
    applyRecords(records);
}

void Items::applyRecords(const std::vector<DecisionRecord> &records)
{
    if (records.empty())
        return;
    const MatchedDecisions matched = match(records, *scan);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Finding &finding = *all[i].finding;
        const DecisionRecord *record = all[i].rename
            ? matched.ofRenames[std::size_t(finding.rename)]
            : matched.ofFindings[std::size_t(&finding - scan->findings.data())];
        if (record) {
            decisions[i] = record->decision;
            all[i].recordId = record->id;
        }
    }
}

} // namespace stet
