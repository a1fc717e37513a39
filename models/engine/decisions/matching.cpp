// Matches the stored decisions to the findings and links of a new scan.

#include "engine/decisions/decision.h"
#include "engine/relocation/pairing.h"

namespace stet {

namespace {

using RevisedRecord = std::unique_ptr<DecisionRecord>;

/// The key includes the neighbours, since a twin of the line may have moved onto its number.
std::uint64_t keyOfUnmovedPlace(const Place &place, std::string_view word)
{
    return mixBits(keyOfSurroundings({place, word}), std::uint64_t(place.line->number));
}

/// The records that no finding or link has claimed yet.
class UnmatchedRecords {
public:
    explicit UnmatchedRecords(const std::vector<DecisionRecord> &records)
    {
        for (const DecisionRecord &record : records) {
            const std::uint64_t key
                = record.isRename ? keyOfLink(record.place, record.word) : keyOfUnmovedPlace(record.place, record.word);
            m_byKey[key] = &record;
        }
    }

    const DecisionRecord *take(const Link &link) { return take(std::uint64_t(DecisionRecord::of(link, {}).id)); }
    const DecisionRecord *take(const Finding &finding) { return take(keyOfUnmovedPlace(finding.place, finding.typo)); }

    /// Returns those that have a line, in the order in which they were given. The record of a rename has none.
    std::vector<const DecisionRecord *> withLines() const
    {
        std::vector<const DecisionRecord *> records;
        for (const DecisionRecord *record : std::views::values(m_byKey)) {
            if (!record->isRename || !record->place.line->text.empty())
                records.push_back(record);
        }
        std::ranges::sort(records);
        return records;
    }

private:
    const DecisionRecord *take(std::uint64_t key)
    {
        const auto node = m_byKey.extract(key);
        return node.empty() ? nullptr : node.mapped();
    }

    std::unordered_map<std::uint64_t, const DecisionRecord *> m_byKey;
};

/// Gives records to the findings with these indexes, whose lines have moved or changed.
void matchMovedFindings(const std::vector<const DecisionRecord *> &records, const std::vector<std::size_t> &indexes,
                        const ScanResult &scan, MatchedDecisions &matched)
{
    std::vector<SavedPlace> saved;
    saved.reserve(records.size());
    for (const DecisionRecord *record : records) {
        // A rejection changes no file, so it may safely outlast a rewording of its line.
        const bool isRejection = record->decision.state == Decision::Rejected;
        saved.push_back({{record->place, record->word}, isRejection, record->decision.editsLine});
    }
    std::vector<WordAtPlace> present;
    present.reserve(indexes.size());
    for (const std::size_t index : indexes)
        present.push_back({scan.findings[index].place, scan.findings[index].typo});

    for (const auto &[index, partner] : std::views::zip(indexes, pairMovedPlaces(saved, present))) {
        if (partner)
            matched.ofFindings[index] = records[*partner];
    }
}

/// Makes a record for a link from the record of one of its ends. That place may have been decided before it was
/// linked, or the link may have begun there when it was decided.
RevisedRecord recordForWholeLink(const DecisionRecord &end, const Link &link)
{
    auto record = std::make_unique<DecisionRecord>(DecisionRecord::of(link, end.decision));
    record->shown = end.shown;
    if (end.shown && !end.isRename)
        record->shown->usesByPath[end.place.path()] = 1;
    if (end.decision.editsLine || end.word != link.oldName)
        record->decision.replacement.clear();
    record->decision.editsLine = false;
    return record;
}

/// Returns null if the record is no acceptance, or is known to cover the item as it is now.
RevisedRecord withLapse(const DecisionRecord &record, const Shown &now)
{
    const bool isOfFormat1 = !record.shown;
    if (record.decision.state != Decision::Accepted || (isOfFormat1 && now.warning.empty()))
        return nullptr;
    if (isOfFormat1) {
        auto marked = std::make_unique<DecisionRecord>(record);
        marked->decision.mayHaveMissedWarning = true;
        return marked;
    }

    const auto fileWithNewUse = std::ranges::find_if(now.usesByPath, [&](const auto &pathAndCount) {
        const auto before = record.shown->usesByPath.find(pathAndCount.first);
        return before == record.shown->usesByPath.end() || before->second < pathAndCount.second;
    });
    const bool hasNewWarning = !now.warning.empty() && now.warning != record.shown->warning;
    if (!hasNewWarning && fileWithNewUse == now.usesByPath.end())
        return nullptr;
    auto lapsed = std::make_unique<DecisionRecord>(record);
    lapsed->decision.state = Decision::Undecided;
    lapsed->decision.lapse = hasNewWarning ? Decision::GainedWarning : Decision::GainedUse;
    lapsed->decision.lapsePath = hasNewWarning ? std::string() : fileWithNewUse->first;
    return lapsed;
}

/// A mention's key holds its file's path, so it has to be renewed after a move. Returns null if no file has moved.
RevisedRecord withMentionsMoved(const DecisionRecord &record, const Link &rename)
{
    if (record.formerPaths.empty())
        return nullptr;
    auto revised = std::make_unique<DecisionRecord>(record);
    for (const Use &use : rename.uses) {
        const auto former = record.formerPaths.find(use.place.path());
        if (former == record.formerPaths.end())
            continue;
        const std::uint64_t formerKey = mentionKey(inFile(use.place, former->second));
        std::ranges::replace(revised->decision.keptMentions, formerKey, mentionKey(use.place));
    }
    return revised;
}

/// Points `record` at its revision, if there is one.
void applyRevision(MatchedDecisions &matched, const DecisionRecord *&record, RevisedRecord revision)
{
    if (revision)
        record = matched.revised.emplace_back(std::move(revision)).get();
}

/// A link is decided as a whole, so the decisions on its ends pass to it. A rejection among them wins.
void moveDecisionsOfEndsToLinks(MatchedDecisions &matched, const ScanResult &scan)
{
    std::map<std::size_t, const DecisionRecord *> byLink;
    for (auto &&[record, finding] : std::views::zip(matched.ofFindings, scan.findings)) {
        if (finding.link < 0 || !record)
            continue;
        const auto link = std::size_t(finding.link);
        if (!byLink.contains(link) || record->decision.state == Decision::Rejected)
            byLink[link] = record;
        record = nullptr;
    }
    for (const auto &[link, end] : byLink)
        applyRevision(matched, matched.ofLinks[link], recordForWholeLink(*end, scan.links[link]));
}

void reviseForScan(MatchedDecisions &matched, const ScanResult &scan)
{
    for (auto &&[record, finding] : std::views::zip(matched.ofFindings, scan.findings)) {
        if (record)
            applyRevision(matched, record, withLapse(*record, {std::string(finding.warning.id())}));
    }
    for (auto &&[record, link] : std::views::zip(matched.ofLinks, scan.links)) {
        if (record) {
            applyRevision(matched, record, withMentionsMoved(*record, link));
            applyRevision(matched, record, withLapse(*record, Shown::of(link)));
        }
    }
}

} // namespace

MatchedDecisions match(const std::vector<DecisionRecord> &records, const ScanResult &scan)
{
    MatchedDecisions matched;
    matched.ofFindings.resize(scan.findings.size());
    matched.ofLinks.resize(scan.links.size());
    if (records.empty())
        return matched;

    UnmatchedRecords unmatched(records);
    for (std::size_t i = 0; i < scan.links.size(); ++i)
        matched.ofLinks[i] = unmatched.take(scan.links[i]);

    std::vector<std::size_t> findingsLeft;
    for (std::size_t i = 0; i < scan.findings.size(); ++i) {
        const Finding &finding = scan.findings[i];
        const auto link = std::size_t(finding.link);
        const bool isDecidedByLink = finding.link >= 0 && (scan.links[link].isName() || matched.ofLinks[link]);
        if (isDecidedByLink)
            continue;
        matched.ofFindings[i] = unmatched.take(finding);
        if (!matched.ofFindings[i])
            findingsLeft.push_back(i);
    }
    matchMovedFindings(unmatched.withLines(), findingsLeft, scan, matched);

    moveDecisionsOfEndsToLinks(matched, scan);
    reviseForScan(matched, scan);
    return matched;
}

} // namespace stet
