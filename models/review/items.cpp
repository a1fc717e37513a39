#include "models/review/items.h"

#include "models/review/editedlines.h"

#include "engine/base/hash.h"
#include "engine/links/safety.h"

namespace stet {

namespace {

std::uint64_t twinKeyOf(const Item &item)
{
    const bool isOneOfAKind = item.lacksPlace() || item.isOfWholeLines()
        || (item.link && (!item.link->movedPaths.empty() || !item.link->block.isEmpty()));
    if (isOneOfAKind)
        return std::uint64_t(item.recordId);
    std::uint64_t key = mixBits(std::uint64_t(item.context), std::uint64_t(item.isWarned));
    const auto add = [&](std::string_view text) { key = mixBits(key, std::hash<std::string_view>()(text)); };
    const auto addPlace = [&](const Place &place) {
        add(trimmed(place.line->text));
        key = mixBits(key, place.start - skipForward(place.line->text, 0, isBlank));
    };
    add(item.original());
    add(item.replacementUnder({}));
    add(item.warning().id());
    if (item.link) {
        for (const Use &use : item.link->uses)
            addPlace(use.place);
    } else {
        addPlace(item.finding->place);
    }
    return key;
}

/// Makes one item for each unlinked finding and one for each link.
std::vector<Item> itemsOf(const ScanResult &scan)
{
    // A rename is represented by its surest finding, and any other link by its first.
    std::vector<const Finding *> surest(scan.links.size());
    for (const Finding &finding : scan.findings) {
        if (finding.link < 0 || !finding.isName())
            continue;
        const Finding *&best = surest[std::size_t(finding.link)];
        if (!best || finding.confidence < best->confidence)
            best = &finding;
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
        item.twinKey = twinKeyOf(item);
        items.push_back(item);
    }
    return items;
}

/// In the review of a branch, the queue lists the changes in this order.
enum class Urgency : std::uint8_t { Code, Warned, Wording, Other, Layout };

Urgency urgencyOf(const Item &item)
{
    using enum Difference::Class;
    const Difference::Class kind = item.proposal ? item.proposal->gravest().kind : Spelling;
    if (item.proposal && item.isWarned)
        return kind == Code ? Urgency::Code : Urgency::Warned;
    if (kind == Wording)
        return Urgency::Wording;
    return kind == Layout ? Urgency::Layout : Urgency::Other;
}

/// The key that groups items into one word's row of the queue. It is the word, followed by a line feed and further text
/// where the same word needs several rows.
std::string groupKeyOf(const Item &item)
{
    const Finding &finding = *item.finding;
    const Urgency urgency = urgencyOf(item);
    if (urgency == Urgency::Layout)
        return " ";
    const std::string rank = item.proposal ? '\n' + std::to_string(int(urgency)) : "";
    if (item.proposal && !item.canBeRetyped())
        return lowered(finding.typo) + '\n' + finding.suggestions[0] + rank + std::string(finding.warning.id());
    // A real word can be wrong in several ways, so "a" → "an" and "a" → "as" are separate groups.
    const bool isByCorrection = finding.needsReading() && !finding.suggestions.empty();
    return lowered(isByCorrection ? finding.typo + '\n' + finding.suggestions[0] : finding.typo) + rank;
}

} // namespace

const Warning &Item::gravestWarning() const
{
    if (link && !link->block.isEmpty())
        return link->block;
    return warning().isEmpty() ? finding->warning : warning();
}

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
    if (link)
        return link->newName;
    return finding->suggestions.empty() ? std::string() : finding->suggestions[0];
}

DecisionRecord Item::recordOf(const Decision &decision) const
{
    DecisionRecord record = link ? DecisionRecord::of(*link, decision) : DecisionRecord::of(*finding, decision);
    record.id = recordId;
    // The accepted text is stored, because a later scan may have a different first suggestion.
    if (decision.state == Decision::Accepted)
        record.decision.replacement = replacementUnder(decision);
    return record;
}

Items::Items(ScanResult result, const std::vector<DecisionRecord> &records, const std::string &firstWord)
    : scan(std::make_shared<ScanResult>(std::move(result)))
    , all(itemsOf(*scan))
    , decisions(all.size())
{
    rankWords(firstWord);
    rankWarnings();
    buildIndexes();
    applyRecords(records);
}

Items::Items(std::shared_ptr<const Proposals> proposed, const std::vector<DecisionRecord> &records)
    : scan(proposed, &proposed->scan)
    , proposals(std::move(proposed))
    , all(itemsOf(*scan))
    , decisions(all.size())
{
    for (auto [item, decision] : std::views::zip(all, decisions))
        attachProposal(item, decision, records);
    rankWords();
    rankWarnings();
    buildIndexes();
    applyRecords(records);
}

void Items::attachProposal(Item &item, Decision &decision, const std::vector<DecisionRecord> &records) const
{
    const Incoming &incoming = proposals->incoming;
    item.proposal = &proposals->all[std::size_t(item.finding - scan->findings.data())];
    const Change &change = item.proposal->gravest();
    item.isWarned = change.needsReading();
    item.isSafe = !item.isWarned && !item.isOfWholeLines() && incoming.isTakenUnread(change);
    item.twinKey = twinKeyOf(item);
    if (item.link)
        std::ranges::transform(incoming.links[std::size_t(change.link)].keptMentions,
                               std::back_inserter(decision.keptMentions), mentionKey);
    if (!item.lacksPlace() || change.isOfFile())
        return;
    // A change has also lost its place if the reviewer has committed it with another replacement. Show that as
    // committed.
    const IncomingFile &file = incoming.files[change.file];
    const std::string_view line = lineAround(file.oldText, change.before.begin).in(file.oldText);
    const auto retyped = std::ranges::find_if(records, [&](const DecisionRecord &record) {
        const bool isThere
            = record.isRename || (record.place.path() == file.basePath && record.place.line->text == line);
        return record.decision.state == Decision::Accepted && record.word == change.oldText
            && record.decision.replacement != change.newText && isThere;
    });
    if (retyped != records.end())
        decision = {.state = Decision::Committed, .replacement = retyped->decision.replacement, .branch = "HEAD"};
}

std::vector<Decision> Items::decisionsOfFindings() const
{
    std::vector<Decision> byFinding(scan->findings.size());
    for (const auto &[item, decision] : std::views::zip(all, decisions)) {
        if (!item.isLineEdit())
            byFinding[std::size_t(item.finding - scan->findings.data())] = decision;
    }
    return byFinding;
}

void Items::rankWarnings()
{
    const auto warned = [this] { return all | std::views::filter(&Item::isWarned); };
    std::map<std::string_view, int> counts;
    for (const Item &item : warned())
        ++counts[item.gravestWarning().id()];
    std::vector<std::string_view> ranked(std::views::keys(counts).begin(), std::views::keys(counts).end());
    std::ranges::stable_sort(ranked, std::greater(), [&](std::string_view id) { return counts[id]; });
    for (Item &item : warned())
        item.warningRank = std::uint8_t(std::ranges::find(ranked, item.gravestWarning().id()) - ranked.begin());
}

void Items::rankWords(const std::string &firstWord)
{
    struct Tally {
        Confidence best = Confidence::Possible;
        /// Words with more unwarned items rank higher, since one key press accepts those.
        std::ptrdiff_t unwarned = 0;
        std::ptrdiff_t places = 0;
        /// Changes of code keep the order of their files, so for them the second value is the item's index.
        std::pair<Urgency, std::size_t> order;
        int index = 0;
    };
    std::unordered_map<std::string, Tally> tallies;
    std::vector<Tally *> tallyOfItem;
    for (Item &item : all) {
        const Urgency urgency = urgencyOf(item);
        Tally &tally = tallies[groupKeyOf(item)];
        tally.best = std::min(tally.best, item.confidence);
        if (!item.isWarned)
            ++tally.unwarned;
        ++tally.places;
        tally.order = {urgency, urgency == Urgency::Code ? tallyOfItem.size() : 0};
        tallyOfItem.push_back(&tally);
    }
    std::vector<
        std::tuple<decltype(Tally::order), Confidence, std::ptrdiff_t, std::ptrdiff_t, std::string_view, Tally *>>
        ranked;
    ranked.reserve(tallies.size());
    for (auto &[word, tally] : tallies)
        ranked.emplace_back(tally.order, tally.best, -tally.unwarned, -tally.places, word, &tally);
    std::ranges::sort(ranked);
    std::ranges::stable_partition(ranked,
                                  [&](const auto &entry) { return std::get<std::string_view>(entry) == firstWord; });
    for (const auto &[order, best, unwarned, places, word, tally] : ranked) {
        // Each word goes before the last entry, which stands for the edited lines.
        tally->index = int(words.size()) - 1;
        words.emplace(words.end() - 1, word.substr(0, word.find('\n')));
    }
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i].word = tallyOfItem[i]->index;
}

void Items::buildIndexes()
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
    itemPlaces = PlaceIndex(all);
}

int Items::find(std::int64_t recordId) const
{
    const auto found = std::ranges::find(all, recordId, &Item::recordId);
    return found == all.end() ? -1 : int(found - all.begin());
}

std::vector<int> Items::findAll(std::span<const std::int64_t> recordIds) const
{
    const std::set<std::int64_t> wanted(recordIds.begin(), recordIds.end());
    std::vector<int> found;
    for (const auto &[index, item] : std::views::enumerate(all)) {
        if (wanted.contains(item.recordId))
            found.push_back(int(index));
    }
    return found;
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
                    .twinKey = std::hash<std::string_view>()(trimmed(record.place.line->text)),
                    .context = finding->context,
                    .confidence = finding->confidence,
                    .mistake = finding->kind,
                    .recordId = record.id,
                    .ownFinding = finding});
    }
    if (all.size() != before)
        buildIndexes();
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
        // A proposal that has lost its place cannot be made any more, so only a rejection still applies to it.
        if (record && (!all[i].lacksPlace() || record->decision.state == Decision::Rejected)) {
            decisions[i] = record->decision;
            all[i].recordId = record->id;
        }
    }
}

} // namespace stet
