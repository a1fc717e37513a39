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

/// Whether the text is a word without a sentence around it, and `other` may look it up as a label.
bool mayLookUpLabel(const Occurrence &other, const Occurrence &text)
{
    using enum Occurrence::Kind;
    if (!text.isLabel || text.key != other.key)
        return false;
    if (text.hasSigil)
        return other.isLabel || other.kind == Key;
    const bool isNameOrKey = other.kind == Code || other.kind == Key || (other.isLabel && other.kind != Quoted);
    return isNameOrKey && text.use.context == Context::Prose;
}

/// How many neighbours `other` has to share with a text to count as a copy of it. Sentences share a few words by
/// chance, and a file of settings or of an unknown format may hold many sentences.
int agreementNeeded(const Occurrence &other, bool isOfRemark)
{
    using enum Occurrence::Kind;
    constexpr int forString = 2;
    constexpr int forRemark = 3;
    constexpr int forRemarkInData = 5;
    if (isOfRemark && (other.kind == Setting || other.kind == Foreign))
        return forRemarkInData;
    const int usual = isOfRemark ? forRemark : forString;
    return other.kind == Expected ? usual - 1 : usual;
}

/// Whether `other` may be a copy of `text`, because its neighbours do not show it to be a different text.
bool mayRepeat(const Occurrence &other, const Occurrence &text, bool isOfRealWords)
{
    using enum Occurrence::Kind;
    const bool isRemark = text.use.context != Context::String;
    const std::optional<int> agreement = text.phrase.agreementWith(other.phrase);
    if (other.kind == FileName)
        return !isRemark && agreement && (*agreement > 0 || (text.phrase.isBare() && other.phrase.isBare()));
    if (mayLookUpLabel(other, text))
        return true;
    if (other.kind == Code || (other.kind == Quoted && isRemark))
        return false;
    const bool isSameLine = text.line == other.line && text.line != text.key;
    if (isSameLine)
        return true;
    if (!agreement)
        return false;
    // A program may print anything beside a message, so only a neighbour that differs shows another text. A word by
    // itself is a key or a value, unless the message is that word too.
    const bool mayBeOutput
        = other.kind == Expected || other.kind == Setting || other.kind == Foreign || other.kind == Patch;
    if (!isRemark && !isOfRealWords)
        return *agreement > 0 || text.phrase.isBare() || other.kind == Expected
            || (mayBeOutput && !other.phrase.isBare());
    const int neededIfIdentical = isRemark ? 2 : 1;
    return *agreement >= agreementNeeded(other, isRemark)
        || (*agreement >= neededIfIdentical && text.phrase == other.phrase);
}

/// The occurrences of one typo that a program may read. There may be thousands, so they are indexed by their traits. A
/// trait is a key for something that a copy would share with its original, such as its neighbours or its line.
class OccurrenceIndex {
public:
    OccurrenceIndex() = default;
    OccurrenceIndex(std::span<const Occurrence *const> occurrences, const std::map<PlacePosition, int> &linksByEnd)
    {
        std::unordered_set<Digest> seen;
        for (const Occurrence *occurrence : occurrences) {
            // A read-only place has no column, so it could be taken for a finding at the start of its line.
            if (occurrence->access != Occurrence::Access::ReadOnly)
                m_writable.push_back(occurrence);
            if (!mayBeReadByProgram(*occurrence))
                continue;
            const auto end = linksByEnd.find(occurrence->use.place.position());
            const int link = end == linksByEnd.end() ? -1 : end->second;
            const Digest digest
                = digestOfValues(occurrence->phrase, occurrence->kind, occurrence->key, occurrence->line, link);
            if (!seen.insert(digest).second)
                continue;
            const bool isFileName = occurrence->kind == Occurrence::Kind::FileName;
            const std::vector<WordKey> traits = isFileName ? std::vector{inAnyFileName} : traitsOf(*occurrence);
            for (const WordKey trait : traits)
                m_byTrait[trait].emplace_back(occurrence, link);
            if (occurrence->kind != Occurrence::Kind::Code)
                m_byTrait[inAnyText].emplace_back(occurrence, link);
        }
    }

    const Occurrence *at(const Place &place) const
    {
        const auto positionOf = [](const Occurrence *occurrence) { return occurrence->use.place.position(); };
        const auto found = std::ranges::lower_bound(m_writable, place.position(), {}, positionOf);
        return found != m_writable.end() && positionOf(*found) == place.position() ? *found : nullptr;
    }

    /// Finds an occurrence that has one of the traits, is not an end of `link`, and passes `test(occurrence,
    /// isLinked)`.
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

    /// The neighbours on both sides, the two before, the two after, the line, and the key that the typo is part of.
    static std::vector<WordKey> traitsOf(const Occurrence &occurrence)
    {
        const auto &[before, after] = occurrence.phrase;
        return {keyOfPair(before[0], after[0]), keyOfPair(before[0], keyOfPair(before[1], 1)),
                keyOfPair(after[0], keyOfPair(after[1], 2)), occurrence.line, occurrence.key};
    }

    /// The traits that all occurrences in file names have, and all outside code.
    static constexpr WordKey inAnyFileName = 2;
    static constexpr WordKey inAnyText = 4;

private:
    /// In the order of their positions.
    std::vector<const Occurrence *> m_writable;
    /// Each occurrence comes with the index of the link that it is an end of, or -1.
    std::unordered_map<WordKey, std::vector<std::pair<const Occurrence *, int>>> m_byTrait;
};

/// Searches for an occurrence that a fix would leave behind, and that a program may read.
class OccurrenceChecker {
public:
    OccurrenceChecker(const std::vector<Link> &links, const RepositorySearch &search) : m_search(search)
    {
        for (const auto &[index, link] : std::views::enumerate(links)) {
            if (link.isName())
                continue;
            for (const Use &end : link.uses)
                m_linksByEnd.emplace(end.place.position(), int(index));
        }
    }

    /// Has to be called first, with the typos of all findings that will be asked about.
    void indexOccurrencesOf(const std::unordered_set<std::string> &typos, const std::stop_token &stop)
    {
        std::vector<decltype(m_occurrences)::value_type *> all;
        all.reserve(typos.size());
        for (const std::string &typo : typos)
            all.push_back(&*m_occurrences.try_emplace(typo).first);
        parallelFor(all.size(), stop, [&](std::size_t i, unsigned) {
            const auto occurrences = m_search.occurrences.find(all[i]->first);
            if (occurrences != m_search.occurrences.end())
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

    /// The rename already has each use of the name's token. This looks for copies of its lines, and for the name in
    /// file names, patches and binary files.
    Warning whyNameIsNotAlone(const Link &rename, const std::string &typo)
    {
        const OccurrenceIndex &occurrences = m_occurrences.at(typo);
        const WordKey letters = keyOfLetters(rename.oldName);
        const bool isLocal = std::ranges::none_of(rename.uses, &Use::isNonLocalDeclaration);
        std::vector<WordKey> traits{letters, OccurrenceIndex::inAnyFileName};
        std::set<std::string_view> ownFiles;
        std::set<WordKey> lines;
        for (const Use &use : rename.uses) {
            if (!isInCode(use.role))
                continue;
            if (isFixture(use.place.path()))
                return {fixtureKind, use.place};
            ownFiles.insert(use.place.path());
            // A short line such as `return name` stands in many programs, and so is no sign of a copy.
            constexpr std::size_t fewestOtherLetters = 8;
            const std::string line = lettersOf(use.place.line->text);
            if (line.size() >= rename.oldName.size() + fewestOtherLetters && lines.insert(keyOf(line)).second)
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
    std::map<PlacePosition, int> m_linksByEnd;
    std::unordered_map<std::string, OccurrenceIndex> m_occurrences;
};

/// Gives the warning to the finding, and to the link that it is an end of.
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
    OccurrenceChecker checker(links, search);
    std::unordered_set<std::string> typos;
    for (Finding &finding : findings) {
        // The project keeps its catalogues here, and none has this string, or the finding would be linked to it.
        if (finding.warning.is(translatableKind) && finding.link < 0 && search.hasCatalogues)
            finding.warning = {};
        if (finding.warning.isEmpty())
            typos.insert(lowered(finding.typo));
    }
    checker.indexOccurrencesOf(typos, stop);
    std::set<std::pair<int, std::string>> accountedNames;
    for (Finding &finding : findings) {
        const Link *link = finding.link < 0 ? nullptr : &links[std::size_t(finding.link)];
        if (!finding.warning.isEmpty() || (link && !link->warning.isEmpty()))
            continue;
        const std::string typo = lowered(finding.typo);
        if (!link || !link->isName())
            warn(finding, links, checker.whyTextIsNotAlone(finding, typo));
        else if (accountedNames.emplace(finding.link, typo).second)
            warn(finding, links, checker.whyNameIsNotAlone(*link, typo));
    }
}

} // namespace stet
