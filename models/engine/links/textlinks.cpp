#include "engine/links/textlinks.h"

#include "engine/base/parallel.h"
#include "engine/links/occurrencegroups.h"
#include "engine/links/placewarnings.h"

namespace stet {

namespace {

constexpr WarningKind fixedTextKind{
    "unchangeable-text", QT_TRANSLATE_NOOP("Warning", "The same text stands at %1, which Stet does not change.")};
constexpr WarningKind readElsewhereKind{
    "read-elsewhere", QT_TRANSLATE_NOOP("Warning", "The same text stands at %1, where a program reads it.")};
constexpr WarningKind repeatedMentionKind{
    "repeated-mention", QT_TRANSLATE_NOOP("Warning", "A message with this name in it is repeated at %1.")};
constexpr WarningKind columnKind{
    "aligned-output",
    QT_TRANSLATE_NOOP("Warning", "The expected output at %1 is lined up in columns, which would shift.")};

using Position = std::tuple<std::string_view, int, std::uint32_t>;

class TextLinker {
public:
    TextLinker(std::vector<Finding> &findings, std::vector<Link> &renames) : m_renames(renames)
    {
        for (Finding &finding : findings) {
            if (!finding.isName())
                m_findings.emplace(finding.place.position(), &finding);
        }
        for (const auto &[index, rename] : std::views::enumerate(renames)) {
            for (const Use &use : rename.uses) {
                if (!isInCode(use.role))
                    m_mentions.emplace(use.place.position(), int(index));
            }
        }
    }

    void link(const OccurrenceGroup &tied)
    {
        std::vector<End> ends;
        for (const auto &[occurrence, hasSource] : tied.members) {
            const auto found = m_findings.find(occurrence->use.place.position());
            const bool isReported = found != m_findings.end() && found->second->typo == occurrence->use.text
                && occurrence->access != Occurrence::Access::Fixed;
            ends.push_back(
                {occurrence, isReported ? found->second : nullptr, hasSource, renameAround(occurrence->use.place)});
        }
        if (const auto named = std::ranges::find_if(ends, [](const End &end) { return end.link >= 0; });
            named != ends.end()) {
            warnAroundRename(ends, *named);
            return;
        }
        // What makes the text has the sentence that tells the right word.
        const auto rank = [](const End &end) {
            return std::tuple(!end.finding, !isShownByDefault(end.finding), end.hasSource,
                              end.finding ? end.finding->confidence : Confidence());
        };
        const Finding *first = std::ranges::min(ends, {}, rank).finding;
        if (!first || first->suggestions.empty())
            return;
        // What is shown only on request must not bear on the rest.
        if (isShownByDefault(first)) {
            for (End &end : ends)
                end.weighsIn = isShownByDefault(end.finding);
        }
        Link link{.oldName = first->typo, .newName = first->suggestions[0], .kind = tied.kind};
        const auto hasEnd = [&](Occurrence::Kind kind) {
            return std::ranges::contains(ends, kind, [](const End &end) { return end.occurrence->kind; });
        };
        // A catalogue shows that a text is for people, and so does an example or a record of a function's output.
        const bool hasCatalogue = hasEnd(Occurrence::Kind::Catalogue);
        const bool isShownAsOutput = hasEnd(Occurrence::Kind::Quoted) || hasEnd(Occurrence::Kind::Expected);
        for (const End &end : ends) {
            const Warning warning = warningAt(end, link);
            const bool isForPeople = hasCatalogue || (isShownAsOutput && end.occurrence->isResult);
            const bool isAnswered
                = (hasCatalogue && warning.is(translatableKind)) || (isForPeople && warning.is(unknownReaderKind));
            if (link.warning.isEmpty() && !isAnswered)
                link.warning = warning;
            if (end.occurrence->access != Occurrence::Access::Fixed)
                link.uses.push_back(end.occurrence->use);
        }
        add(std::move(link), ends, *first);
    }

private:
    struct End {
        const Occurrence *occurrence = nullptr;
        /// Null where the typo is not reported.
        Finding *finding = nullptr;
        bool hasSource = false;
        /// The index of the rename that has it as a mention, if one does.
        int link = -1;
        /// If not, it counts as an end that is not reported.
        bool weighsIn = finding != nullptr;
    };

    static bool isShownByDefault(const Finding *finding)
    {
        return finding && finding->confidence != Confidence::Possible;
    }

    int renameAround(const Place &place) const
    {
        const auto next = m_mentions.upper_bound(place.position());
        if (next == m_mentions.begin())
            return -1;
        const auto &[position, index] = *std::prev(next);
        const auto &[path, line, start] = position;
        const bool covers = path == place.path() && line == place.line->number
            && place.start < start + m_renames[std::size_t(index)].oldName.size();
        return covers ? index : -1;
    }

    static Warning warningAt(const End &end, const Link &link)
    {
        const Occurrence &occurrence = *end.occurrence;
        const Place &place = occurrence.use.place;
        if (occurrence.access == Occurrence::Access::Fixed)
            return {fixedTextKind, place};
        const std::string newText = link.newTextAt(occurrence.use, link.newName);
        if (occurrence.apostropheWouldEndText && newText.contains('\'') && !occurrence.use.text.contains('\''))
            return {endsStringKind, place};
        if (occurrence.isInColumn && newText.size() != occurrence.use.text.size())
            return {columnKind, place};
        if (!end.weighsIn && occurrence.kind == Occurrence::Kind::Translated)
            return {translatableKind, place};
        if (!end.weighsIn)
            return isAccountedFor(end) ? Warning() : Warning(readElsewhereKind, place);
        Warning own = end.finding->warning;
        const bool onlyLacksSource = isAnsweredBySource(own) || occurrence.kind == Occurrence::Kind::Expected
            || occurrence.kind == Occurrence::Kind::Reference;
        if (own.isEmpty() || (end.hasSource && onlyLacksSource))
            return {};
        own.evidence = own.evidence.line ? own.evidence : place;
        return own;
    }

    /// Of an end that is not reported, and so has no warning to go by.
    static bool isAccountedFor(const End &end)
    {
        using enum Occurrence::Kind;
        const Occurrence::Kind kind = end.occurrence->kind;
        if (kind == Program || (kind == Setting && end.occurrence->access == Occurrence::Access::Editable))
            return false;
        return (end.hasSource && (kind != Text || end.occurrence->isInTest)) || kind == Shown || kind == Remark;
    }

    /// A rename finds its mentions by their token, so it cannot take in an end that it lacks.
    void warnAroundRename(const std::vector<End> &ends, const End &named)
    {
        const auto outside = std::ranges::find_if(ends, [&](const End &end) { return end.link != named.link; });
        for (const End &end : ends | std::views::take(outside == ends.end() ? 0 : ends.size())) {
            const Warning warning(repeatedMentionKind,
                                  (end.link == named.link ? *outside : named).occurrence->use.place);
            Warning *own = end.link >= 0 ? &m_renames[std::size_t(end.link)].warning
                : end.finding            ? &end.finding->warning
                                         : nullptr;
            if (own && own->isEmpty())
                *own = warning;
        }
    }

    void add(Link link, const std::vector<End> &ends, const Finding &firstFinding)
    {
        // Copied, since that finding is among those that change.
        const Confidence confidence = firstFinding.confidence;
        const std::vector<std::string> suggestions = firstFinding.suggestions;
        const bool isLink = link.uses.size() > 1;
        for (const End &end : ends) {
            if (!end.finding)
                continue;
            Finding &finding = *end.finding;
            // Its own warning says more than one that points back at it.
            if (link.warning.isEmpty() || link.warning.evidence.line != end.occurrence->use.place.line
                || finding.warning.isEmpty())
                finding.warning = link.warning;
            if (!isLink)
                continue;
            finding.link = int(m_renames.size());
            if (end.weighsIn)
                finding.confidence = confidence;
            finding.suggestions.clear();
            for (const std::string &suggestion : suggestions)
                finding.suggestions.push_back(link.newTextAt(end.occurrence->use, suggestion));
        }
        if (isLink)
            m_renames.push_back(std::move(link));
    }

    std::vector<Link> &m_renames;
    std::map<Position, Finding *> m_findings;
    std::map<Position, int> m_mentions;
};

} // namespace

void linkTexts(std::vector<Finding> &findings, std::vector<Link> &renames, const RepositorySearch &search,
               const std::stop_token &stop)
{
    TextLinker linker(findings, renames);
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
    for (const OccurrenceGroup &tied : groups | std::views::join)
        linker.link(tied);
}

} // namespace stet
