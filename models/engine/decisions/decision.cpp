#include "engine/decisions/decision.h"

#include "engine/text/document.h"

#include <ranges>
#include <unordered_set>

namespace stet {

namespace {

/// keyOf ignores letter case, which an id must not.
std::uint64_t digestOf(std::string_view text)
{
    std::uint64_t digest = text.size();
    for (const char c : text)
        digest = digest * 0x100000001b3 ^ static_cast<unsigned char>(c);
    return digest;
}

std::uint64_t groupKey(bool isRename, std::string_view path, std::string_view word)
{
    return mixBits(digestOf(path), digestOf(word) + std::uint64_t(isRename));
}

std::uint64_t placeKey(const Place &place, std::string_view word)
{
    return mixBits(groupKey(false, place.path(), word), std::uint64_t(place.line->number) << 32 | place.start);
}

/// The same wherever the line and its neighbours move together.
std::uint64_t surroundingsKey(const Place &place, std::string_view word)
{
    const SourceLine &line = *place.line;
    return mixBits(mixBits(groupKey(false, line.path, word), digestOf(line.text) + place.start),
                   std::uint64_t(line.above) << 32 | line.below);
}

/// Whether a branch has the file but no longer the line, as when the fix's commit was amended or rebased.
bool isFixedOn(const Repository &repository, const DecisionRecord &record,
               std::map<ObjectId, std::unordered_set<std::uint64_t>> &linesOfBlob)
{
    const std::string branch = "refs/heads/" + record.decision.branch;
    const ObjectId tip = repository.resolve(branch);
    if (tip.empty() || record.isRename || branch == repository.head().reference)
        return false;
    const Entry entry = repository.entryIn(repository.treeOf(tip), record.place.path());
    if (!entry.isRegular() || !repository.hasObject(entry.id))
        return false;
    const auto [lines, isNew] = linesOfBlob.try_emplace(entry.id);
    if (isNew) {
        const Document document(repository.blob(entry.id));
        forEachLine(document.text(), [&](Range line) { lines->second.insert(digestOf(line.in(document.text()))); });
    }
    return !lines->second.contains(digestOf(record.place.line->text));
}

/// The share of two lines' words that both have.
double similarity(std::string_view one, std::string_view other)
{
    std::unordered_multiset<WordKey> words;
    forEachWord(one, [&](Range word) { words.insert(keyOf(word.in(one))); });
    std::size_t total = words.size();
    std::size_t shared = 0;
    forEachWord(other, [&](Range word) {
        ++total;
        shared += words.extract(keyOf(word.in(other))).empty() ? 0 : 2;
    });
    return double(shared) / double(std::max<std::size_t>(total, 1));
}

/// Zero if the record cannot be about this place.
double fitOf(const DecisionRecord &record, const Place &place)
{
    const SourceLine &then = *record.place.line;
    const SourceLine &now = *place.line;
    const int neighbours = int(then.above == now.above) + int(then.below == now.below);
    const bool isSameText = record.decision.editsLine ? then.text == now.text : trimmed(then.text) == trimmed(now.text);
    // A rejection survives a rewording, or the fix of another word in its line. What would change the
    // file does so only between the same neighbours.
    const bool mayDiffer
        = record.decision.state == Decision::Rejected || (neighbours == 2 && !record.decision.editsLine);
    const double likeness = isSameText ? 2 : mayDiffer ? similarity(then.text, now.text) : 0;
    if (likeness < 0.5
        || (then.hasTwin && !now.hasTwin && neighbours < 2 && record.decision.state != Decision::Rejected))
        return 0;
    const double drift
        = std::abs(then.number - now.number) + std::abs(int(record.place.start) - int(place.start)) / 100.0;
    return likeness * 4 + neighbours + 1 / (2 + drift);
}

} // namespace

DecisionRecord DecisionRecord::of(const Finding &finding, Decision decision)
{
    const std::uint64_t id = mixBits(placeKey(finding.place, finding.typo), keyOf(finding.place.line->text));
    return {std::int64_t(id), false, finding.typo, finding.place, std::move(decision)};
}

DecisionRecord DecisionRecord::of(const Rename &rename, Decision decision)
{
    const auto inCode = std::ranges::find_if(rename.uses, isInCode, &Use::role);
    const std::string path = rename.isShared || inCode == rename.uses.end() ? "" : inCode->place.path();
    return {std::int64_t(groupKey(true, path, rename.oldName)), true, rename.oldName, Place::ofFile(path),
            std::move(decision)};
}

std::uint64_t mentionKey(const Place &place)
{
    return mixBits(groupKey(false, place.path(), place.line->text),
                   place.start + (place.line->hasTwin ? std::uint64_t(place.line->above) << 32 : 0));
}

MatchedDecisions match(const std::vector<DecisionRecord> &records, const ScanResult &scan)
{
    MatchedDecisions matched{std::vector<const DecisionRecord *>(scan.findings.size()),
                             std::vector<const DecisionRecord *>(scan.renames.size())};
    if (records.empty())
        return matched;
    std::unordered_map<std::uint64_t, const DecisionRecord *> unmatched;
    // With the neighbours, since a twin may have moved onto the line's number.
    const auto unmovedKey = [](const Place &place, std::string_view word) {
        return mixBits(surroundingsKey(place, word), std::uint64_t(place.line->number));
    };
    for (const DecisionRecord &record : records)
        unmatched[record.isRename ? std::uint64_t(record.id) : unmovedKey(record.place, record.word)] = &record;
    const auto take = [&](std::uint64_t key) {
        const auto node = unmatched.extract(key);
        return node.empty() ? nullptr : node.mapped();
    };
    for (std::size_t i = 0; i < scan.renames.size(); ++i)
        matched.ofRenames[i] = take(std::uint64_t(DecisionRecord::of(scan.renames[i], {}).id));

    std::unordered_multimap<std::uint64_t, std::size_t> open;
    for (std::size_t i = 0; i < scan.findings.size(); ++i) {
        const Finding &finding = scan.findings[i];
        if (finding.rename >= 0)
            continue;
        matched.ofFindings[i] = take(unmovedKey(finding.place, finding.typo));
        if (!matched.ofFindings[i]) {
            open.emplace(surroundingsKey(finding.place, finding.typo), i);
            open.emplace(groupKey(false, finding.place.path(), finding.typo), i);
        }
    }

    // Lines have moved or changed: the best fits are settled first.
    constexpr int mostTried = 300;
    std::vector<std::tuple<double, std::size_t, const DecisionRecord *>> fits;
    for (const DecisionRecord *record : std::views::values(unmatched)) {
        const std::uint64_t moved = surroundingsKey(record->place, record->word);
        auto [candidate, end] = open.equal_range(
            open.contains(moved) ? moved : groupKey(record->isRename, record->place.path(), record->word));
        for (int tried = 0; candidate != end && tried < mostTried; ++candidate) {
            if (const double fit = fitOf(*record, scan.findings[candidate->second].place); fit > 0) {
                fits.emplace_back(fit, candidate->second, record);
                ++tried;
            }
        }
    }
    std::ranges::sort(fits, std::greater());
    std::unordered_set<const DecisionRecord *> used;
    for (const auto &[fit, index, record] : fits) {
        if (!matched.ofFindings[index] && used.insert(record).second)
            matched.ofFindings[index] = record;
    }
    return matched;
}

std::vector<DecisionRecord> recordsOfCommits(const CommitRequest &request, const CommitOutcome &outcome)
{
    std::vector<DecisionRecord> records;
    for (const CommitOutcome::Commit &made : outcome.commits) {
        Decision decision{.state = Decision::Committed, .branch = made.branch.toStdString(), .commit = made.id};
        for (const Fix &fix : request.parts[made.part].fixes) {
            const Finding *edited = fix.editedFrom.get();
            decision.editsLine = edited != nullptr;
            decision.replacement = edited
                ? std::string(fix.place.line->text).replace(fix.place.start, fix.expected.size(), fix.replacement)
                : fix.replacement;
            records.push_back(DecisionRecord::of(edited ? *edited : Finding{fix.place, fix.expected}, decision));
        }
        for (const auto &[rename, keptMentions] : request.parts[made.part].renames) {
            Decision &own = records.emplace_back(DecisionRecord::of(rename, decision)).decision;
            own.editsLine = false;
            own.replacement = rename.newName;
            std::ranges::transform(keptMentions, std::back_inserter(own.keptMentions), mentionKey);
        }
    }
    return records;
}

void settleCommitted(std::vector<DecisionRecord> &records, const Repository &repository)
{
    std::map<ObjectId, Decision::State> stateOfCommit;
    std::map<ObjectId, std::unordered_set<std::uint64_t>> linesOfBlob;
    for (DecisionRecord &record : records) {
        Decision &decision = record.decision;
        if (decision.state != Decision::Committed)
            continue;
        const auto [known, isNew] = stateOfCommit.try_emplace(decision.commit, Decision::Undecided);
        if (isNew && !repository.isPartOf(decision.commit, "HEAD"))
            known->second = repository.isPartOf(decision.commit, "refs/heads/" + decision.branch) ? Decision::Committed
                                                                                                  : Decision::Accepted;
        if (known->second != Decision::Accepted || !isFixedOn(repository, record, linesOfBlob))
            decision.state = known->second;
    }
    std::erase_if(records, [](const DecisionRecord &record) { return record.decision.state == Decision::Undecided; });
}

} // namespace stet
