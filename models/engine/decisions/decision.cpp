#include "engine/decisions/decision.h"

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

/// Of the word in its file: on a line of this text, between these neighbours, and anywhere.
std::array<std::uint64_t, 3> looserKeysOf(const Place &place, std::string_view word)
{
    const SourceLine &line = *place.line;
    const std::uint64_t inFile = groupKey(false, line.path, word);
    return {mixBits(inFile, digestOf(trimmed(line.text))),
            mixBits(inFile, std::uint64_t(line.above) << 32 | line.below), inFile};
}

/// A name is known by its file, unless it is shared. Many links between texts have one word, so by their first line
/// too.
std::uint64_t renameKey(const Place &place, std::string_view oldName)
{
    const std::uint64_t key = groupKey(true, place.path(), oldName);
    const std::string &line = place.line->text;
    return line.empty() ? key : mixBits(key, digestOf(trimmed(line)) + place.start - skipForward(line, 0, isBlank));
}

/// What was decided of a place before it became the end of a link, or of the link when it began there, holds for it.
std::unique_ptr<DecisionRecord> forWholeLink(const DecisionRecord &end, const Link &link)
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

/// Null if the acceptance is known to cover the item as it is now.
std::unique_ptr<DecisionRecord> lapsed(const DecisionRecord &record, const Shown &now)
{
    if (record.decision.state != Decision::Accepted || (!record.shown && now.warning.empty()))
        return nullptr;
    if (!record.shown) {
        auto marked = std::make_unique<DecisionRecord>(record);
        marked->decision.mayHaveMissedWarning = true;
        return marked;
    }
    const auto gained = std::ranges::find_if(now.usesByPath, [&](const auto &file) {
        const auto then = record.shown->usesByPath.find(file.first);
        return then == record.shown->usesByPath.end() || then->second < file.second;
    });
    const bool hasNewWarning = !now.warning.empty() && now.warning != record.shown->warning;
    if (!hasNewWarning && gained == now.usesByPath.end())
        return nullptr;
    auto revised = std::make_unique<DecisionRecord>(record);
    revised->decision.state = Decision::Undecided;
    revised->decision.lapse = hasNewWarning ? Decision::GainedWarning : Decision::GainedUse;
    revised->decision.lapsePath = hasNewWarning ? std::string() : gained->first;
    return revised;
}

/// A mention's key holds its file's path, so a move changes it.
std::unique_ptr<DecisionRecord> withMentionsMoved(const DecisionRecord &record, const Link &rename)
{
    if (record.formerPaths.empty())
        return nullptr;
    auto revised = std::make_unique<DecisionRecord>(record);
    for (const Use &use : rename.uses) {
        if (const auto former = record.formerPaths.find(use.place.path()); former != record.formerPaths.end())
            std::ranges::replace(revised->decision.keptMentions, mentionKey(inFile(use.place, former->second)),
                                 mentionKey(use.place));
    }
    return revised;
}

void revise(MatchedDecisions &matched, const ScanResult &scan)
{
    const auto replace = [&](const DecisionRecord *&record, std::unique_ptr<DecisionRecord> revised) {
        if (revised)
            record = matched.revised.emplace_back(std::move(revised)).get();
    };
    std::map<int, const DecisionRecord *> ofEnds;
    for (auto &&[record, finding] : std::views::zip(matched.ofFindings, scan.findings)) {
        const DecisionRecord *end = finding.link >= 0 ? std::exchange(record, nullptr) : nullptr;
        if (end && (!ofEnds.contains(finding.link) || end->decision.state == Decision::Rejected))
            ofEnds[finding.link] = end;
    }
    for (const auto &[link, end] : ofEnds)
        replace(matched.ofLinks[std::size_t(link)], forWholeLink(*end, scan.links[std::size_t(link)]));
    for (auto &&[record, finding] : std::views::zip(matched.ofFindings, scan.findings)) {
        if (record)
            replace(record, lapsed(*record, {std::string(finding.warning.id())}));
    }
    for (auto &&[record, rename] : std::views::zip(matched.ofLinks, scan.links)) {
        if (record) {
            replace(record, withMentionsMoved(*record, rename));
            replace(record, lapsed(*record, Shown::of(rename)));
        }
    }
}

} // namespace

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

QString Decision::whyReopened() const
{
    if (state != Undecided || lapse == Holds)
        return {};
    return lapse == GainedWarning
        ? QCoreApplication::translate("Decision", "Undecided again: it has gained a warning since you accepted it.")
        : QCoreApplication::translate("Decision", "Undecided again: it has gained a use in %1 since you accepted it.")
              .arg(printable(lapsePath));
}

Shown Shown::of(const Link &rename)
{
    Shown shown{std::string(rename.warning.id())};
    for (const Use &use : rename.uses)
        ++shown.usesByPath[use.place.path()];
    for (const std::string &path : rename.movedPaths)
        ++shown.usesByPath[path];
    return shown;
}

Place inFile(Place place, std::string path)
{
    auto line = std::make_shared<SourceLine>(*place.line);
    line->path = std::move(path);
    place.line = std::move(line);
    return place;
}

DecisionRecord DecisionRecord::of(const Finding &finding, Decision decision)
{
    const std::uint64_t id = mixBits(placeKey(finding.place, finding.typo), keyOf(finding.place.line->text));
    return {std::int64_t(id),    false,
            finding.typo,        finding.place,
            std::move(decision), Shown{std::string(finding.warning.id())}};
}

DecisionRecord DecisionRecord::of(const Link &rename, Decision decision)
{
    const auto inCode = std::ranges::find_if(rename.uses, isInCode, &Use::role);
    const std::string path = rename.isShared || inCode == rename.uses.end() ? "" : inCode->place.path();
    const Place place = rename.isName() ? Place::ofFile(path) : rename.uses.front().place;
    return {std::int64_t(renameKey(place, rename.oldName)),
            true,
            rename.oldName,
            place,
            std::move(decision),
            Shown::of(rename)};
}

std::uint64_t mentionKey(const Place &place)
{
    return mixBits(groupKey(false, place.path(), place.line->text),
                   place.start + (place.line->hasTwin ? std::uint64_t(place.line->above) << 32 : 0));
}

MatchedDecisions match(const std::vector<DecisionRecord> &records, const ScanResult &scan)
{
    MatchedDecisions matched{std::vector<const DecisionRecord *>(scan.findings.size()),
                             std::vector<const DecisionRecord *>(scan.links.size())};
    if (records.empty())
        return matched;
    std::unordered_map<std::uint64_t, const DecisionRecord *> unmatched;
    // With the neighbours, since a twin may have moved onto the line's number.
    const auto unmovedKey = [](const Place &place, std::string_view word) {
        return mixBits(surroundingsKey(place, word), std::uint64_t(place.line->number));
    };
    for (const DecisionRecord &record : records)
        unmatched[record.isRename ? renameKey(record.place, record.word) : unmovedKey(record.place, record.word)]
            = &record;
    const auto take = [&](std::uint64_t key) {
        const auto node = unmatched.extract(key);
        return node.empty() ? nullptr : node.mapped();
    };
    for (std::size_t i = 0; i < scan.links.size(); ++i)
        matched.ofLinks[i] = take(std::uint64_t(DecisionRecord::of(scan.links[i], {}).id));

    // Each in the order of lines.
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> open;
    for (std::size_t i = 0; i < scan.findings.size(); ++i) {
        const Finding &finding = scan.findings[i];
        const auto link = std::size_t(finding.link);
        if (finding.link >= 0 && (scan.links[link].isName() || matched.ofLinks[link]))
            continue;
        matched.ofFindings[i] = take(unmovedKey(finding.place, finding.typo));
        if (!matched.ofFindings[i]) {
            open[surroundingsKey(finding.place, finding.typo)].push_back(i);
            for (const std::uint64_t key : looserKeysOf(finding.place, finding.typo))
                open[key].push_back(i);
        }
    }

    // Lines have moved or changed: the best fits are settled first.
    std::vector<std::tuple<double, std::size_t, const DecisionRecord *>> fits;
    const auto tryNearest = [&](const DecisionRecord *record, std::uint64_t key, std::ptrdiff_t reach) {
        const auto group = open.find(key);
        if (group == open.end())
            return;
        const std::vector<std::size_t> &indexes = group->second;
        const auto lineOf = [&](std::size_t index) { return scan.findings[index].place.line->number; };
        const auto middle = std::ranges::lower_bound(indexes, record->place.line->number, {}, lineOf);
        for (const std::size_t index : std::span(middle - std::min(reach, middle - indexes.begin()),
                                                 middle + std::min(reach, indexes.end() - middle))) {
            if (const double fit = fitOf(*record, scan.findings[index].place); fit > 0)
                fits.emplace_back(fit, index, record);
        }
    };
    constexpr std::ptrdiff_t reachAmongTwins = 300;
    constexpr std::ptrdiff_t reachAmongOthers = 50;
    for (const DecisionRecord *record : std::views::values(unmatched)) {
        if (record->isRename && record->place.line->text.empty())
            continue;
        if (const std::uint64_t moved = surroundingsKey(record->place, record->word); open.contains(moved)) {
            tryNearest(record, moved, reachAmongTwins);
            continue;
        }
        for (const std::uint64_t key : looserKeysOf(record->place, record->word))
            tryNearest(record, key, reachAmongOthers);
    }
    std::ranges::sort(fits, std::greater());
    std::unordered_set<const DecisionRecord *> used;
    for (const auto &[fit, index, record] : fits) {
        if (!matched.ofFindings[index] && used.insert(record).second)
            matched.ofFindings[index] = record;
    }
    revise(matched, scan);
    return matched;
}

} // namespace stet
