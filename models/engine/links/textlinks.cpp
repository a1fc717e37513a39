#include "engine/links/textlinks.h"

#include "engine/base/parallel.h"
#include "engine/links/occurrencegroups.h"
#include "engine/links/placewarnings.h"

namespace stet {

namespace {

constexpr WarningKind readOnlyTextKind{
    "unchangeable-text", QT_TRANSLATE_NOOP("Warning", "The same text stands at %1, which Stet does not change.")};
constexpr WarningKind readElsewhereKind{
    "read-elsewhere", QT_TRANSLATE_NOOP("Warning", "The same text stands at %1, where a program reads it.")};
constexpr WarningKind repeatedMentionKind{
    "repeated-mention", QT_TRANSLATE_NOOP("Warning", "A message with this name in it is repeated at %1.")};
constexpr WarningKind columnKind{
    "aligned-output",
    QT_TRANSLATE_NOOP("Warning", "The expected output at %1 is lined up in columns, which would shift.")};

/// Turns each OccurrenceGroup into a link, and works out its warning from those of its ends.
class TextLinker {
public:
    TextLinker(std::vector<Finding> &findings, std::vector<Link> &links) : m_links(links)
    {
        for (Finding &finding : findings) {
            if (!finding.isName())
                m_findings.emplace(finding.place.position(), &finding);
        }
        for (const auto &[index, rename] : std::views::enumerate(links)) {
            for (const Use &use : rename.uses) {
                if (!isInCode(use.role))
                    m_mentions.emplace(use.place.position(), int(index));
            }
        }
    }

    void link(const OccurrenceGroup &group)
    {
        std::vector<End> ends;
        for (const auto &[occurrence, hasSource] : group.members) {
            const auto found = m_findings.find(occurrence->use.place.position());
            const bool isReported = found != m_findings.end() && found->second->typo == occurrence->use.text
                && occurrence->access != Occurrence::Access::ReadOnly;
            ends.push_back(
                {occurrence, isReported ? found->second : nullptr, hasSource, renameAround(occurrence->use.place)});
        }
        const auto named = std::ranges::find_if(ends, [](const End &end) { return end.rename >= 0; });
        if (named != ends.end()) {
            warnAroundRename(ends, *named);
            return;
        }
        // The main finding gives the link its correction. The source of the text is preferred to its copies, since it
        // has the whole sentence that tells the right word.
        const auto rank = [](const End &end) {
            return std::tuple(!end.finding, !isShownByDefault(end.finding), end.hasSource,
                              end.finding ? end.finding->confidence : Confidence());
        };
        const Finding *mainFinding = std::ranges::min(ends, {}, rank).finding;
        if (!mainFinding || mainFinding->suggestions.empty())
            return;
        // A `possible` finding is shown only on request, so it must not change how the others are judged.
        if (isShownByDefault(mainFinding)) {
            for (End &end : ends)
                end.countsAsReported = isShownByDefault(end.finding);
        }
        Link link{.oldName = mainFinding->typo, .newName = mainFinding->suggestions[0], .kind = group.kind};
        const auto hasEnd = [&](Occurrence::Kind kind) {
            return std::ranges::contains(ends, kind, [](const End &end) { return end.occurrence->kind; });
        };
        // A catalogue shows that a text is for people, and so does an example or a record of a function's output.
        const bool hasCatalogue = hasEnd(Occurrence::Kind::Catalogue);
        const bool isShownAsOutput = hasEnd(Occurrence::Kind::Quoted) || hasEnd(Occurrence::Kind::Expected);
        for (const End &end : ends) {
            const Warning warning = warningAt(end, link);
            const bool isForPeople = hasCatalogue || (isShownAsOutput && end.occurrence->isReturned);
            const bool isCleared
                = (hasCatalogue && warning.is(translatableKind)) || (isForPeople && warning.is(unknownReaderKind));
            if (link.warning.isEmpty() && !isCleared)
                link.warning = warning;
            if (end.occurrence->access != Occurrence::Access::ReadOnly)
                link.uses.push_back(end.occurrence->use);
        }
        add(std::move(link), ends, *mainFinding);
    }

private:
    struct End {
        const Occurrence *occurrence = nullptr;
        /// Null where the typo is not reported.
        Finding *finding = nullptr;
        bool hasSource = false;
        /// The index of the rename that has it as a mention, or -1.
        int rename = -1;
        /// If this is false, the finding's warning and confidence are ignored.
        bool countsAsReported = finding != nullptr;
    };

    static bool isShownByDefault(const Finding *finding)
    {
        return finding && finding->confidence != Confidence::Possible;
    }

    /// The index of the rename that has a mention around this place, or -1.
    int renameAround(const Place &place) const
    {
        const auto next = m_mentions.upper_bound(place.position());
        if (next == m_mentions.begin())
            return -1;
        const auto &[position, index] = *std::prev(next);
        const auto &[path, line, start] = position;
        const bool covers = path == place.path() && line == place.line->number
            && place.start < start + m_links[std::size_t(index)].oldName.size();
        return covers ? index : -1;
    }

    static Warning warningAt(const End &end, const Link &link)
    {
        const Occurrence &occurrence = *end.occurrence;
        const Place &place = occurrence.use.place;
        if (occurrence.access == Occurrence::Access::ReadOnly)
            return {readOnlyTextKind, place};
        const std::string newText = link.newTextAt(occurrence.use, link.newName);
        if (occurrence.apostropheWouldEndText && newText.contains('\'') && !occurrence.use.text.contains('\''))
            return {endsStringKind, place};
        if (occurrence.isInColumn && newText.size() != occurrence.use.text.size())
            return {columnKind, place};
        if (!end.countsAsReported && occurrence.kind == Occurrence::Kind::Translated)
            return {translatableKind, place};
        if (!end.countsAsReported)
            return isAccountedFor(end) ? Warning() : Warning(readElsewhereKind, place);
        Warning own = end.finding->warning;
        const bool onlyLacksSource = isClearedBySource(own) || occurrence.kind == Occurrence::Kind::Expected
            || occurrence.kind == Occurrence::Kind::Reference;
        if (own.isEmpty() || (end.hasSource && onlyLacksSource))
            return {};
        if (!own.evidence.line)
            own.evidence = place;
        return own;
    }

    /// Whether an end can change safely, judging by its kind. This is for ends that have no finding, and so no warning.
    static bool isAccountedFor(const End &end)
    {
        using enum Occurrence::Kind;
        const Occurrence::Kind kind = end.occurrence->kind;
        if (kind == Program || (kind == Setting && end.occurrence->access == Occurrence::Access::Editable))
            return false;
        return (end.hasSource && (kind != Text || end.occurrence->isInTest)) || kind == Shown || kind == Remark;
    }

    /// Handles a group in which the end `named` is a mention in a rename. A rename finds its mentions by their token
    /// and cannot take in further ends, so if the group has any, each side is warned of the other.
    void warnAroundRename(const std::vector<End> &ends, const End &named)
    {
        const auto outside = std::ranges::find_if(ends, [&](const End &end) { return end.rename != named.rename; });
        if (outside == ends.end())
            return;
        for (const End &end : ends) {
            if (end.rename < 0 && !end.finding)
                continue;
            const End &otherSide = end.rename == named.rename ? *outside : named;
            Warning &own = end.rename >= 0 ? m_links[std::size_t(end.rename)].warning : end.finding->warning;
            if (own.isEmpty())
                own = Warning(repeatedMentionKind, otherSide.occurrence->use.place);
        }
    }

    /// Passes the link's warning to its findings. Only a link with at least two ends that can change is kept.
    void add(Link link, const std::vector<End> &ends, const Finding &mainFinding)
    {
        // These are copies, since the loop changes that finding too.
        const Confidence confidence = mainFinding.confidence;
        const std::vector<std::string> suggestions = mainFinding.suggestions;
        const bool isLink = link.uses.size() > 1;
        for (const End &end : ends) {
            if (!end.finding)
                continue;
            Finding &finding = *end.finding;
            // A finding's own warning says more than one that only points back at its line.
            const bool pointsBack
                = !link.warning.isEmpty() && link.warning.evidence.line == end.occurrence->use.place.line;
            if (!pointsBack || finding.warning.isEmpty())
                finding.warning = link.warning;
            if (!isLink)
                continue;
            finding.link = int(m_links.size());
            if (end.countsAsReported)
                finding.confidence = confidence;
            finding.suggestions.clear();
            for (const std::string &suggestion : suggestions)
                finding.suggestions.push_back(link.newTextAt(end.occurrence->use, suggestion));
        }
        if (isLink)
            m_links.push_back(std::move(link));
    }

    /// The renames, followed by the links that are made here.
    std::vector<Link> &m_links;
    std::map<PlacePosition, Finding *> m_findings;
    /// The uses of renames that stand outside code, each with the index of its rename.
    std::map<PlacePosition, int> m_mentions;
};

} // namespace

void linkTexts(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search,
               const std::stop_token &stop)
{
    TextLinker linker(findings, links);
    std::set<std::string, std::less<>> slips;
    for (const Finding &finding : findings) {
        if (finding.kind == Mistake::Sentence)
            slips.insert(lowered(finding.typo));
    }
    std::vector<const decltype(search.occurrences)::value_type *> typos;
    typos.reserve(search.occurrences.size());
    for (const auto &typo : search.occurrences)
        typos.push_back(&typo);
    std::vector<std::vector<OccurrenceGroup>> groups(typos.size());
    parallelFor(typos.size(), stop, [&](std::size_t i, unsigned) {
        groups[i] = groupOccurrences(typos[i]->second, slips.contains(typos[i]->first));
    });
    for (const OccurrenceGroup &group : groups | std::views::join)
        linker.link(group);
}

} // namespace stet
