#include "engine/incoming/texts.h"

#include "engine/incoming/steps.h"
#include "engine/links/anchors.h"
#include "engine/links/phrase.h"
#include "engine/links/placewarnings.h"
#include "engine/links/risks.h"
#include "engine/links/touchedwords.h"
#include "engine/verify/layout.h"

namespace stet {

namespace {

using Class = Difference::Class;
using Cause = Difference::Cause;

constexpr WarningKind leavesEndKind{
    "leaves-end",
    QT_TRANSLATE_NOOP("Warning", "This text has to agree with %1, which the branch does not change in the same way.")};

bool isOpenText(const Change &change)
{
    return change.state == Change::State::Open && (change.kind == Class::Spelling || change.kind == Class::Wording);
}

/// Returns Stet's own finding, with the branch's text as its only suggestion. The scan's warning is for its first
/// suggestion, so another one is checked anew.
Finding findingOfSpellingFix(const Change &change, Finding finding, const ParsedText &source, const Risks &risks,
                             const Lexicon &lexicon)
{
    const bool isFirst = finding.suggestions[0] == change.newText;
    finding.suggestions = {change.newText};
    const Range word{change.offset, change.offset + change.oldText.size()};
    if (!isFirst && finding.warning.isEmpty() && finding.kind != Mistake::StaleName)
        finding.warning
            = risks.warningFor(finding, word, examine(source.text, word, source.regions.at(word.begin), lexicon));
    return finding;
}

/// Returns a stand-in finding for one word of a rewording, so that the scanner looks for what depends on that word.
Finding findingOfTouchedWord(const Change &change, const TouchedWord &word, const ParsedText &source,
                             const Risks &risks, const Lexicon &lexicon)
{
    const std::string_view text = source.text;
    const Range token = tokenInText(text, word.range);
    const Region region = source.regions.at(word.range.begin);
    Finding finding{.typo = std::string(word.range.in(text)),
                    .token = std::string(token.in(text)),
                    .startInToken = std::uint32_t(word.range.begin - token.begin),
                    .context = contextOf(region),
                    .confidence = Confidence::Likely,
                    .kind = Mistake::Sentence};
    const bool bringsApostrophe = change.newText.contains('\'') && !change.oldText.contains('\'');
    const bool keepsLength = change.newText.size() == change.oldText.size();
    // The suggestion is a dummy. It keeps only what the warnings look at: whether the text changes its length, and
    // whether it gains an apostrophe.
    finding.suggestions = {finding.typo.substr(keepsLength ? 1 : 0) + (bringsApostrophe ? "'" : "x")};
    const bool isWholeChange = word.range.begin == change.offset && finding.typo == change.oldText
        && !change.newText.empty() && !change.spansLines();
    if (isWholeChange)
        finding.suggestions = {change.newText};
    const Warning warning = risks.warningFor(finding, word.range, {.isWord = true});
    finding.warning = doubtsOnlyTheTypo(warning.id()) || warning.id() == "doc-link" ? Warning() : warning;
    // Nothing looks a comment or a paragraph up by one of its common words.
    const bool mayBeLookedUp
        = region == Region::String || isHeading(text, lineAround(text, word.range.begin, WordInLine::reach));
    // A program may search a message for any distinctive word, so it matters if one is removed.
    const bool isRemovedFromMessage = region == Region::String && change.oldText.contains(finding.typo)
        && !change.newText.contains(finding.typo) && finding.typo.size() > 2
        && !isAmong(lowered(finding.typo), "the and for are was has have been this that with from");
    // As a misspelling, the word is searched for by itself, and not only beside its neighbours.
    if ((word.isSoughtAlone || isRemovedFromMessage) && (mayBeLookedUp || !lexicon.find(finding.typo).isKnown()))
        finding.kind = Mistake::Misspelling;
    return finding;
}

/// Whether `end` does to its place what `source` does to its own.
bool changesAlike(const Change &source, const Change &end, Use use)
{
    const bool mayFollowItsSource = end.kind != Class::Rename
        && (end.cause <= Cause::ToolComment || (end.cause == Cause::Address && use.separator != 0));
    use.text = end.oldText;
    const Link link{.oldName = source.oldText, .kind = Link::Kind::Message};
    return mayFollowItsSource && !end.spansLines() && !end.oldText.empty()
        && lettersOf(end.oldText) == lettersOf(source.oldText) && link.newTextAt(use, source.newText) == end.newText;
}

} // namespace

IncomingTexts::IncomingTexts(Incoming &incoming, const Lexicon &lexicon) : m_incoming(incoming)
{
    const auto isSameFile = [](const Change &one, const Change &other) { return one.file == other.file; };
    for (const auto inFile : incoming.changes | std::views::chunk_by(isSameFile)) {
        if (std::ranges::any_of(inFile, isOpenText))
            addFindingsOf(inFile, lexicon);
    }
}

void IncomingTexts::addFindingsOf(std::span<Change> changesOfFile, const Lexicon &lexicon)
{
    const IncomingFile &file = m_incoming.files[changesOfFile.front().file];
    const ParsedText source(file.basePath, file.baseText);
    const LineIndex lines(file.baseText);
    const Risks risks(source, lexicon);
    for (Change &change : changesOfFile | std::views::filter(isOpenText)) {
        if (change.finding) {
            const Position position = change.finding->place.position();
            m_findings.insert_or_assign(position,
                                        findingOfSpellingFix(change, *change.finding, source, risks, lexicon));
            m_positions[&change].push_back(position);
            continue;
        }
        const Range changed{change.offset, change.offset + change.oldText.size()};
        for (int line = lines.lineAt(changed.begin); line <= lines.lineAt(changed.end); ++line) {
            const Range whole = lines.range(line);
            const std::array within{Range{std::clamp(changed.begin, whole.begin, whole.end),
                                          std::clamp(changed.end, whole.begin, whole.end)}};
            for (const TouchedWord &word : touchedWords(source, whole, within)) {
                // Nothing reads a name that a document quotes.
                if (source.regions.at(word.range.begin) == Region::Verbatim)
                    continue;
                Finding finding = findingOfTouchedWord(change, word, source, risks, lexicon);
                finding.place = PlaceMaker(file.basePath, file.baseText, lines, line).placeAt(word.range.begin);
                m_findings.try_emplace(m_positions[&change].emplace_back(finding.place.position()), std::move(finding));
            }
        }
    }
}

std::vector<Finding> IncomingTexts::findings() const
{
    const auto all = std::views::values(m_findings);
    return {all.begin(), all.end()};
}

void IncomingTexts::applyLinks(const ScanResult &linked, const OpenChanges &open)
{
    std::map<Position, const Finding *> byPosition;
    for (const Finding &finding : linked.findings)
        byPosition[finding.place.position()] = &finding;
    for (const auto &[change, positions] : m_positions) {
        if (change->kind == Class::Rename)
            continue;
        std::vector<End> ends;
        Link::Kind kind = Link::Kind::Message;
        for (const Position &position : positions) {
            const auto found = byPosition.find(position);
            if (found == byPosition.end())
                continue;
            const Finding &finding = *found->second;
            std::ranges::move(checkFinding(*change, finding, linked, open), std::back_inserter(ends));
            if (finding.link >= 0 && !linked.links[std::size_t(finding.link)].isName())
                kind = linked.links[std::size_t(finding.link)].kind;
        }
        addLink(*change, ends, kind);
    }
}

std::vector<IncomingTexts::End> IncomingTexts::checkFinding(Change &change, const Finding &finding,
                                                            const ScanResult &linked, const OpenChanges &open) const
{
    const Link *link = finding.link < 0 ? nullptr : &linked.links[std::size_t(finding.link)];
    Warning warning = finding.warning;
    if (link && link->isName()) {
        const auto inCode = std::ranges::find_if(link->uses, isInCode, &Use::role);
        warning = {mentionsNameKind, inCode == link->uses.end() ? finding.place : inCode->place};
    }
    std::vector<End> ends;
    const std::span<const Use> linkedTexts = link && !link->isName() ? std::span(link->uses) : std::span<const Use>();
    for (const Use &use : linkedTexts) {
        const std::vector<Change *> near = open.touching(use.place, use.text.size());
        const auto end = std::ranges::find_if(
            near, [&](const Change *each) { return each == &change || changesAlike(change, *each, use); });
        // An anchor has neither the capitals nor the punctuation of its heading.
        const bool isUnaffected
            = use.separator != 0 && link->newTextAt(use, change.oldText) == link->newTextAt(use, change.newText);
        if (end != near.end())
            ends.push_back({*end, use});
        else if (!isUnaffected)
            change.warning = {leavesEndKind, use.place};
    }
    // The scan has measured the line with this word alone changed, and the branch may have wrapped it.
    if (warning.is(longLineKind)) {
        const std::string_view newText = m_incoming.files[change.file].newText;
        if (widthOf(lineAround(newText, change.after.begin).in(newText)) <= std::stoi(warning.names.at(0)))
            warning = {};
    }
    // A rewording does not claim that any word is a typo, so a warning that only doubts that does not apply.
    const bool isIrrelevant = change.kind == Class::Wording && doubtsOnlyTheTypo(warning.id());
    if (change.warning.isEmpty() && !isIrrelevant)
        change.warning = std::move(warning);
    return ends;
}

void IncomingTexts::addLink(Change &source, const std::vector<End> &ends, Link::Kind kind)
{
    std::map<Change *, Use> uses;
    for (const auto &[change, use] : ends)
        uses.try_emplace(change, use);
    const auto isElsewhere = [&](const auto &end) { return end.first->link != source.link; };
    if (const auto other = std::ranges::find_if(uses, isElsewhere); other != uses.end()) {
        source.warning = {leavesEndKind, other->second.place};
        return;
    }
    if (source.link >= 0 || uses.size() < 2)
        return;
    IncomingLink link{{.oldName = source.oldText, .newName = source.newText, .kind = kind}, findingOf(source)};
    for (auto &[change, use] : uses) {
        use.place = change->place;
        use.text = change->oldText;
        link.uses.push_back(use);
        // A warning that says why the change is code no longer holds, since the change only follows its source.
        if (change->kind == Class::Code)
            change->warning = {};
        change->kind = source.kind;
        change->cause = Cause::None;
        change->link = int(m_incoming.links.size());
    }
    std::ranges::sort(link.uses, {}, [](const Use &use) { return use.place.position(); });
    m_incoming.links.push_back(std::move(link));
}

} // namespace stet
