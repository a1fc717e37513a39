#include "engine/incoming/proposals.h"

#include "engine/git/diff.h"

namespace stet {

namespace {

using Class = Difference::Class;
using ProposedFindings = std::vector<std::pair<Finding, Proposal>>;

bool needsWholeLines(const Change &change) { return change.spansLines() || change.oldText.empty(); }

/// The whole lines that a change needs. They begin with one that has text, by which they can be found again.
Range linesFor(const Change &change, std::string_view text)
{
    Range lines{lineAround(text, change.offset).begin, findOrEnd(text, '\n', change.offset + change.oldText.size())};
    if (trimmed(lineAround(text, lines.begin).in(text)).empty())
        lines.begin = lineAround(text, skipBack(text, lines.begin, isSpace)).begin;
    if (trimmed(lines.in(text)).empty())
        lines.end = findOrEnd(text, '\n', skipForward(text, lines.end, isSpace));
    return lines;
}

/// Returns the ranges of whole lines that the changes need, in order and with overlapping ones joined.
std::vector<Range> hunksOf(std::span<const Change *const> changes, std::string_view text)
{
    std::vector<Range> hunks;
    for (const Change *change : changes) {
        if (!needsWholeLines(*change))
            continue;
        const Range lines = linesFor(*change, text);
        if (hunks.empty() || hunks.back().end < lines.begin)
            hunks.push_back(lines);
        hunks.back().end = std::max(hunks.back().end, lines.end);
    }
    return hunks;
}

/// Returns what each old line becomes, or nothing for a line that is removed. Unchanged lines are paired with
/// themselves. Between those, old and new lines are paired in order, and added lines are appended to the line before
/// them.
std::vector<std::optional<std::string>> counterpartsOfLines(const std::string &oldText, const std::string &newText)
{
    const std::vector<std::string_view> newLines = linesOf(newText);
    const LineMapping mapping(oldText + '\n', newText + '\n');
    const LineMapping back(newText + '\n', oldText + '\n');
    std::vector<std::optional<std::string>> counterparts(linesOf(oldText).size());
    // The index of the old line that was paired last. Adding one to npos gives the first line. Mappings count from 1.
    std::size_t last = npos;
    for (std::size_t line = 0; line < newLines.size(); ++line) {
        const std::size_t next = last + 1;
        const bool replacesNext = next < counterparts.size() && mapping.map(int(next + 1)) == 0;
        const int unchangedOldLine = back.map(int(line + 1));
        if (unchangedOldLine != 0)
            last = std::size_t(unchangedOldLine - 1);
        else if (replacesNext)
            last = next;
        std::optional<std::string> &text = counterparts[last == npos ? 0 : last];
        text = (text ? *text + '\n' : "").append(newLines[line]);
    }
    return counterparts;
}

std::pair<Finding, Proposal> proposalOfHunk(const IncomingFile &file, const LineIndex &lines, Range hunk,
                                            std::span<const Change *const> changes)
{
    const std::string_view text = file.baseText;
    Proposal proposal{{changes.begin(), changes.end()}};
    Change whole = proposal.gravest();
    whole.finding.reset();
    whole.oldText = hunk.in(text);
    whole.newText.clear();
    std::size_t done = hunk.begin;
    for (const Change *change : changes) {
        whole.newText.append(slice(text, done, change->offset)).append(change->newText);
        done = change->offset + change->oldText.size();
    }
    whole.newText += slice(text, done, hunk.end);
    PlaceMaker places(file.basePath, text, lines, lines.lineAt(hunk.begin));
    std::size_t start = hunk.begin;
    for (std::optional<std::string> &newText : counterpartsOfLines(whole.oldText, whole.newText)) {
        proposal.lines.push_back({places.placeAt(start), std::move(newText)});
        start = findOrEnd(text, '\n', start) + 1;
    }
    whole.place = proposal.lines.front().start;
    return {findingOf(whole), std::move(proposal)};
}

/// Adds the proposals for those changes of one file that are open and belong to no link.
void addProposalsOf(const Incoming &incoming, std::vector<const Change *> inFile, ProposedFindings &proposed)
{
    const IncomingFile &file = incoming.files[inFile.front()->file];
    const LineIndex lines(file.baseText);
    std::ranges::stable_sort(inFile, {}, &Change::offset);
    std::span<const Change *const> rest = inFile;
    const auto addAloneUpTo = [&](std::size_t end) {
        while (!rest.empty() && rest.front()->offset < end) {
            const Change &change = *rest.front();
            proposed.emplace_back(findingOf(change), Proposal{{&change}});
            rest = rest.subspan(1);
        }
    };
    for (const Range hunk : hunksOf(inFile, file.baseText)) {
        addAloneUpTo(hunk.begin);
        const auto count = std::size_t(std::ranges::upper_bound(rest, hunk.end, {}, &Change::offset) - rest.begin());
        proposed.push_back(proposalOfHunk(file, lines, hunk, rest.first(count)));
        rest = rest.subspan(count);
    }
    addAloneUpTo(npos);
}

Finding findingWithoutPlace(const Incoming &incoming, const Change &change)
{
    Finding finding = findingOf(change);
    finding.place = Place::ofLine(incoming.pathOf(change), change.line);
    // A decision is stored by its place, so several changes without a place in one file each need a different start.
    finding.place.start = std::uint32_t(change.isOfFile() ? std::size_t(change.cause) : change.before.begin);
    finding.context = Context::FileName;
    if (finding.typo.empty())
        finding.typo = finding.token = incoming.pathOf(change);
    return finding;
}

} // namespace

const Change &Proposal::gravest() const
{
    constexpr std::array byGravity{Class::Layout, Class::Spelling, Class::Wording, Class::Rename, Class::Code};
    return **std::ranges::max_element(changes, {}, [&](const Change *change) {
        return std::tuple(change->cause == Difference::Cause::DeceptiveCharacter, change->needsReading(),
                          std::ranges::find(byGravity, change->kind) - byGravity.begin());
    });
}

Proposals::Proposals(Incoming verified) : incoming(std::move(verified)), scan{.config = incoming.config}
{
    ProposedFindings proposed;
    for (const IncomingLink &link : incoming.links) {
        Finding &finding = proposed.emplace_back(link.finding, Proposal()).first;
        finding.link = int(scan.links.size());
        finding.warning = link.warning;
        finding.confidence = std::min(finding.confidence, Confidence::Likely);
        scan.links.push_back(link);
    }
    std::map<std::size_t, std::vector<const Change *>> byFile;
    for (const Change &change : incoming.changes) {
        if (change.link >= 0) {
            proposed[std::size_t(change.link)].second.changes.push_back(&change);
        } else if (change.state == Change::State::Open) {
            byFile[change.file].push_back(&change);
        } else if (change.state == Change::State::Unplaced) {
            proposed.emplace_back(findingWithoutPlace(incoming, change), Proposal{{&change}});
        }
    }
    for (std::vector<const Change *> &inFile : std::views::values(byFile))
        addProposalsOf(incoming, std::move(inFile), proposed);
    std::ranges::stable_sort(proposed, {}, [](const auto &each) { return each.first.place.position(); });
    for (auto &[finding, proposal] : proposed) {
        scan.findings.push_back(std::move(finding));
        all.push_back(std::move(proposal));
    }
    scan.filesChecked = incoming.files.size();
}

Batch Proposals::unreadPart(const std::function<bool(std::size_t)> &isRejected) const
{
    Batch batch;
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (const Change *change : all[index].changes) {
            if (!incoming.isTakenUnread(*change) || isRejected(index))
                continue;
            if (change->link < 0) {
                batch.fixes.push_back(Fix::of(findingOf(*change), change->newText));
                continue;
            }
            const IncomingLink &link = incoming.links[std::size_t(change->link)];
            AcceptedLink &accepted = batch.links.emplace_back(link, link.keptMentions);
            // The only warning that it can have is about the base's new uses, which Stet renames too. Without the
            // warning, the verifier checks it like any other safe link.
            accepted.warning.clear();
            break;
        }
    }
    return batch;
}

} // namespace stet
