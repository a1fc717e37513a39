#include "items.h"

#include "editedlines.h"

#include "engine/links/safety.h"

namespace stet {

namespace {

std::vector<Item> itemsOf(const ScanResult &scan)
{
    std::vector<const Finding *> surest(scan.links.size());
    for (const Finding &finding : scan.findings) {
        const Finding **best = finding.link >= 0 && finding.isName() ? &surest[std::size_t(finding.link)] : nullptr;
        if (best && (!*best || finding.confidence < (*best)->confidence))
            *best = &finding;
    }
    std::vector<Item> items;
    for (const Finding &finding : scan.findings) {
        Item item{
            .finding = &finding, .context = finding.context, .confidence = finding.confidence, .mistake = finding.kind};
        if (finding.link >= 0) {
            const Finding *&best = surest[std::size_t(finding.link)];
            if (best && best != &finding)
                continue;
            best = &finding;
            item.link = &scan.links[std::size_t(finding.link)];
            if (item.isName())
                item.context = item.link->movedPaths.empty() ? Context::Identifier : Context::FileName;
        }
        const Safety safety = safetyOf(finding, item.link);
        item.isWarned = safety == Safety::Warned;
        item.isSafe = safety == Safety::Safe;
        item.recordId = item.link ? DecisionRecord::of(*item.link, {}).id : DecisionRecord::of(finding, {}).id;
        items.push_back(item);
    }
    return items;
}

/// Real words are wrong in several ways, so "a" for "an" is another group than "a" for "as".
std::string groupOf(const Finding &finding)
{
    const bool isByCorrection = finding.needsReading() && !finding.suggestions.empty();
    return lowered(isByCorrection ? finding.typo + '\n' + finding.suggestions[0] : finding.typo);
}

} // namespace

Link Item::renamedTo(std::string newName) const
{
    Link copy = *link;
    copy.newName = std::move(newName);
    return copy;
}

std::string Item::replacementUnder(const Decision &decision) const
{
    if (!decision.replacement.empty() || decision.editsLine)
        return decision.replacement;
    return link ? link->newName : finding->suggestions.empty() ? std::string() : finding->suggestions[0];
}

DecisionRecord Item::recordOf(const Decision &decision) const
{
    DecisionRecord record = link ? DecisionRecord::of(*link, decision) : DecisionRecord::of(*finding, decision);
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
    rankWords();
    index();
    applyRecords(records);
}

void Items::rankWords()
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
        Tally &tally = tallies[groupOf(*item.finding)];
        tally = {std::min(tally.best, item.confidence), tally.unwarned + int(!item.isWarned), tally.places + 1};
        tallyOfItem.push_back(&tally);
    }
    std::vector<std::tuple<Confidence, std::ptrdiff_t, std::ptrdiff_t, std::string_view, Tally *>> ranked;
    ranked.reserve(tallies.size());
    for (auto &[word, tally] : tallies)
        ranked.emplace_back(tally.best, -tally.unwarned, -tally.places, word, &tally);
    std::ranges::sort(ranked);
    for (const auto &[best, unwarned, places, word, tally] : ranked) {
        tally->index = int(words.size()) - 1;
        words.emplace(words.end() - 1, word.substr(0, word.find('\n')));
    }
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i].word = tallyOfItem[i]->index;
}

void Items::index()
{
    paths.clear();
    links.clear();
    moves.clear();
    for (int number = 0; Item & item : all) {
        if (paths.empty() || paths.back() != item.finding->place.path())
            paths.emplace_back(item.finding->place.path());
        item.path = int(paths.size()) - 1;
        if (item.link)
            links.push_back(number);
        if (item.link && !item.link->movedPaths.empty())
            moves.push_back(number);
        ++number;
    }
    spots = PlaceIndex(all);
}

int Items::find(std::int64_t recordId) const
{
    const auto found = std::ranges::find(all, recordId, &Item::recordId);
    return found == all.end() ? -1 : int(found - all.begin());
}

void Items::addLineEdits(const std::vector<DecisionRecord> &records)
{
    const std::size_t before = all.size();
    for (const DecisionRecord &record : records) {
        if (!isLineEdit(record) || find(record.id) >= 0)
            continue;
        const auto finding = std::make_shared<Finding>(Finding{
            .place = record.place, .context = Context::Prose, .confidence = Confidence::Sure, .kind = Mistake::Custom});
        const auto next = std::ranges::upper_bound(all, record.place.position(), {},
                                                   [](const Item &item) { return item.finding->place.position(); });
        decisions.emplace(decisions.begin() + (next - all.begin()));
        all.insert(next,
                   {.finding = finding.get(),
                    .word = int(words.size()) - 1,
                    .context = finding->context,
                    .confidence = finding->confidence,
                    .mistake = finding->kind,
                    .recordId = record.id,
                    .ownFinding = finding});
    }
    if (all.size() != before)
        index();
}

void Items::applyRecords(const std::vector<DecisionRecord> &records)
{
    if (records.empty())
        return;
    addLineEdits(records);
    for (const DecisionRecord &record : records | std::views::filter(isLineEdit))
        decisions[std::size_t(find(record.id))] = record.decision;
    const MatchedDecisions matched = match(records, *scan);
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].isLineEdit())
            continue;
        const Finding &finding = *all[i].finding;
        const DecisionRecord *record = all[i].link ? matched.ofLinks[std::size_t(finding.link)]
                                                   : matched.ofFindings[std::size_t(&finding - scan->findings.data())];
        if (record) {
            decisions[i] = record->decision;
            all[i].recordId = record->id;
        }
    }
}

} // namespace stet
