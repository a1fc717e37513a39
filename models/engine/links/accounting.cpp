#include "engine/links/accounting.h"

#include "engine/base/parallel.h"
#include "engine/links/fields.h"
#include "engine/links/placewarnings.h"
#include "engine/links/testfiles.h"

namespace stet {

namespace {

constexpr WarningKind repeatedKind{
    "repeated", QT_TRANSLATE_NOOP("Warning", "The same words stand at %1, where a program may read them.")};
constexpr WarningKind namesFileKind{"names-file",
                                    QT_TRANSLATE_NOOP("Warning", "The name of the file %1 has the same words.")};
constexpr WarningKind notDownloadedKind{
    "sparse-checkout", QT_TRANSLATE_NOOP("Warning", "It may also stand in files that this clone has not downloaded.")};

using Position = std::tuple<std::string_view, int, std::uint32_t>;

Warning warningOf(const Occurrence &other)
{
    if (other.kind == Occurrence::Kind::FileName)
        return {namesFileKind, {}, {other.use.place.path()}};
    return {repeatedKind, other.use.place};
}

/// Two texts for people may repeat each other, since neither reads the other.
bool mayBeReadByProgram(const Occurrence &occurrence)
{
    using enum Occurrence::Kind;
    return occurrence.kind != Remark && occurrence.kind != Shown && occurrence.kind != Reference
        && occurrence.kind != Translated;
}

/// Whether the neighbours fail to show that `other` is another text than `text`.
bool mayRepeat(const Occurrence &other, const Occurrence &text, bool isOfRealWords)
{
    using enum Occurrence::Kind;
    const bool isRemark = text.use.context != Context::String;
    const std::optional<int> agreement = text.phrase.agreementWith(other.phrase);
    if (other.kind == FileName)
        return !isRemark && agreement && (*agreement > 0 || (text.phrase.isBare() && other.phrase.isBare()));
    // Without a sentence around it, a word may be a label that something looks up.
    const bool isNameOrKey = other.kind == Code || other.kind == Key || (other.isLabel && other.kind != Quoted);
    if (text.isLabel && text.key == other.key
        && (text.hasSigil ? other.isLabel || other.kind == Key : isNameOrKey && text.use.context == Context::Prose))
        return true;
    if (other.kind == Code || (other.kind == Quoted && isRemark))
        return false;
    const bool isSameLine = text.line == other.line && text.line != text.key;
    if (isSameLine || !agreement)
        return isSameLine;
    // A program may print anything beside a message, so only a neighbour that differs shows another text. A word by
    // itself is a key or a value, unless the message is that word too.
    const bool mayBeOutput
        = other.kind == Expected || other.kind == Setting || other.kind == Foreign || other.kind == Patch;
    if (!isRemark && !isOfRealWords)
        return *agreement > 0 || text.phrase.isBare() || other.kind == Expected
            || (mayBeOutput && !other.phrase.isBare());
    // Sentences share a few words by chance, and a file of settings or of an unknown format may hold many.
    const bool isCrowded = other.kind == Setting || other.kind == Foreign;
    const int asRule = !isRemark ? 2 : isCrowded ? 5 : 3;
    const int enough = other.kind == Expected ? asRule - 1 : asRule;
    return *agreement >= enough || (*agreement > int(isRemark) && text.phrase == other.phrase);
}

/// The places of one typo that a program may read. It may have thousands, so they are kept by what a text that they
/// repeat has in common with them.
class OccurrenceIndex {
public:
    OccurrenceIndex() = default;
    OccurrenceIndex(std::span<const Occurrence *const> occurrences, const std::map<Position, int> &linksByEnd)
    {
        std::unordered_set<Digest> seen;
        for (const Occurrence *occurrence : occurrences) {
            // What does not change has only the number of its line, which a finding may share.
            if (occurrence->access != Occurrence::Access::Fixed)
                m_changeable.push_back(occurrence);
            if (!mayBeReadByProgram(*occurrence))
                continue;
            const auto end = linksByEnd.find(occurrence->use.place.position());
            const int link = end == linksByEnd.end() ? -1 : end->second;
            if (!seen.insert(
                         digestOfValues(occurrence->phrase, occurrence->kind, occurrence->key, occurrence->line, link))
                     .second)
                continue;
            for (const WordKey trait :
                 occurrence->kind == Occurrence::Kind::FileName ? std::vector{inAnyFileName} : traitsOf(*occurrence))
                m_byTrait[trait].emplace_back(occurrence, link);
            if (occurrence->kind != Occurrence::Kind::Code)
                m_byTrait[inAnyText].emplace_back(occurrence, link);
        }
    }

    const Occurrence *at(const Place &place) const
    {
        const auto positionOf = [](const Occurrence *occurrence) { return occurrence->use.place.position(); };
        const auto found = std::ranges::lower_bound(m_changeable, place.position(), {}, positionOf);
        return found != m_changeable.end() && positionOf(*found) == place.position() ? *found : nullptr;
    }

    /// One outside the link that passes the test, among those with something in common with the text.
    const Occurrence *find(std::span<const WordKey> traits, int link, const auto &test) const
    {
        constexpr std::size_t mostCompared = 500;
        for (const WordKey trait : traits) {
            const auto alike = m_byTrait.find(trait);
            if (alike == m_byTrait.end())
                continue;
            for (const auto &[other, linkOfOther] : alike->second | std::views::take(mostCompared)) {
                if ((link < 0 || linkOfOther != link) && test(*other, linkOfOther >= 0))
                    return other;
            }
        }
        return nullptr;
    }

    static std::vector<WordKey> traitsOf(const Occurrence &occurrence)
    {
        const auto &[before, after] = occurrence.phrase;
        return {keyOfPair(before[0], after[0]), keyOfPair(before[0], keyOfPair(before[1], 1)),
                keyOfPair(after[0], keyOfPair(after[1], 2)), occurrence.line, occurrence.key};
    }

    static constexpr WordKey inAnyFileName = 2;
    static constexpr WordKey inAnyText = 4;

private:
    /// In the order of their positions.
    std::vector<const Occurrence *> m_changeable;
    std::unordered_map<WordKey, std::vector<std::pair<const Occurrence *, int>>> m_byTrait;
};

class Accountant {
public:
    Accountant(const std::vector<Link> &links, const RepositorySearch &search) : m_search(search)
    {
        for (const auto &[index, link] : std::views::enumerate(links)) {
            for (const Use &end : link.uses | std::views::take(link.isName() ? 0 : link.uses.size()))
                m_linksByEnd.emplace(end.place.position(), int(index));
        }
    }

    /// Has to be called first, with the typos of all findings that will be asked about.
    void sortOccurrencesOf(const std::unordered_set<std::string> &typos, const std::stop_token &stop)
    {
        std::vector<decltype(m_occurrences)::value_type *> all;
        all.reserve(typos.size());
        for (const std::string &typo : typos)
            all.push_back(&*m_occurrences.try_emplace(typo).first);
        parallelFor(all.size(), stop, [&](std::size_t i, unsigned) {
            if (const auto occurrences = m_search.occurrences.find(all[i]->first);
                occurrences != m_search.occurrences.end())
                all[i]->second = OccurrenceIndex(occurrences->second, m_linksByEnd);
        });
    }

    Warning whyTextIsNotAlone(const Finding &finding, const std::string &typo)
    {
        const OccurrenceIndex &occurrences = m_occurrences.at(typo);
        const Occurrence *text = occurrences.at(finding.place);
        if (!text)
            return {};
        std::vector<WordKey> traits = OccurrenceIndex::traitsOf(*text);
        if (text->use.context == Context::String)
            traits.insert(traits.end(), {OccurrenceIndex::inAnyFileName, OccurrenceIndex::inAnyText});
        const Occurrence *other = occurrences.find(traits, finding.link, [&](const Occurrence &each, bool isLinked) {
            // What repeats a message reads that message, and not a comment that repeats it too.
            return &each != text && !(isLinked && text->kind == Occurrence::Kind::Remark)
                && mayRepeat(each, *text, finding.needsReading());
        });
        if (other)
            return warningOf(*other);
        const bool mayBeReferredTo = text->isHeading || text->use.context == Context::String;
        return mayBeReferredTo && m_search.lacksFiles ? Warning(notDownloadedKind) : Warning();
    }

    /// Its uses are found by their token. What is left are copies of its lines, and places that cannot be read as text.
    Warning whyNameIsNotAlone(const Link &rename, const std::string &typo)
    {
        const OccurrenceIndex &occurrences = m_occurrences.at(typo);
        const WordKey letters = keyOfLetters(rename.oldName);
        const bool isLocal
            = std::ranges::none_of(rename.uses, [](const Use &use) { return use.role > Role::Parameter; });
        std::vector<WordKey> traits{letters, OccurrenceIndex::inAnyFileName};
        std::set<std::string_view> ownFiles;
        std::set<WordKey> lines;
        for (const Use &use : rename.uses) {
            if (isInCode(use.role) && isFixture(use.place.path()))
                return {fixtureKind, use.place};
            if (isInCode(use.role))
                ownFiles.insert(use.place.path());
            // Many programs have a line such as `return name`.
            constexpr std::size_t fewestOtherLetters = 8;
            const std::string line = lettersOf(use.place.line->text);
            if (isInCode(use.role) && line.size() >= rename.oldName.size() + fewestOtherLetters
                && lines.insert(keyOf(line)).second)
                traits.push_back(keyOf(line));
        }
        const Occurrence *other = occurrences.find(traits, -1, [&](const Occurrence &each, bool) {
            if (each.kind == Occurrence::Kind::FileName)
                return !isLocal && lettersOf(each.use.place.path()).contains(lettersOf(rename.oldName));
            if (each.kind == Occurrence::Kind::Code || each.kind == Occurrence::Kind::Quoted
                || ownFiles.contains(each.use.place.path()))
                return false;
            const bool mayUseIt
                = each.kind == Occurrence::Kind::Patch || (each.kind == Occurrence::Kind::Binary && !isLocal);
            const bool isCopy = each.kind != Occurrence::Kind::Key && each.kind != Occurrence::Kind::Matched
                && lines.contains(each.line);
            return isCopy || (mayUseIt && each.key == letters);
        });
        if (other)
            return warningOf(*other);
        return rename.isShared && m_search.lacksFiles ? Warning(notDownloadedKind) : Warning();
    }

private:
    const RepositorySearch &m_search;
    std::map<Position, int> m_linksByEnd;
    std::unordered_map<std::string, OccurrenceIndex> m_occurrences;
};

/// To the finding, and to the link that it is an end of.
void warn(Finding &finding, std::vector<Link> &links, const Warning &warning)
{
    finding.warning = warning;
    if (finding.link >= 0)
        links[std::size_t(finding.link)].warning = warning;
}

} // namespace

void accountForOccurrences(std::vector<Finding> &findings, std::vector<Link> &links, const RepositorySearch &search,
                           const std::stop_token &stop)
{
    Accountant accountant(links, search);
    std::unordered_set<std::string> typos;
    for (Finding &finding : findings) {
        // No catalogue has it, or it would be in a link with them.
        if (finding.warning.is(translatableKind) && finding.link < 0 && search.hasCatalogues)
            finding.warning = {};
        if (finding.warning.isEmpty())
            typos.insert(lowered(finding.typo));
    }
    accountant.sortOccurrencesOf(typos, stop);
    std::set<std::pair<int, std::string>> accountedNames;
    for (Finding &finding : findings) {
        const Link *link = finding.link < 0 ? nullptr : &links[std::size_t(finding.link)];
        if (!finding.warning.isEmpty() || (link && !link->warning.isEmpty()))
            continue;
        const std::string typo = lowered(finding.typo);
        if (!link || !link->isName())
            warn(finding, links, accountant.whyTextIsNotAlone(finding, typo));
        else if (accountedNames.emplace(finding.link, typo).second)
            warn(finding, links, accountant.whyNameIsNotAlone(*link, typo));
    }
}

} // namespace stet
