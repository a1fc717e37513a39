#include "engine/links/lookups.h"

#include "engine/links/placewarnings.h"
#include "engine/links/testfiles.h"

namespace stet {

namespace {

constexpr WarningKind lookedUpKind{"looked-up", QT_TRANSLATE_NOOP("Warning", "%1 may look for this text.")};

bool isMisspelledText(const Finding &finding)
{
    return !finding.isName() && !finding.needsReading() && !finding.suggestions.empty()
        && finding.context != Context::Comment;
}

/// `"item%s"`, `"item" + ending`
bool mayTakeEnding(const Finding &finding)
{
    return isOneOf(at(finding.place.line->text, finding.place.start + finding.typo.size()), "%${#\"'");
}

/// Whether a program may hold another text up against this one.
bool isCompared(const Occurrence &occurrence)
{
    using enum Occurrence::Kind;
    const bool isPattern = occurrence.isSought || occurrence.kind == Matched;
    return isPattern || occurrence.kind == Catalogue
        || (occurrence.kind < Patch && occurrence.kind != Remark && occurrence.isInTest);
}

/// Other words by which a program may know this typo: its start, its end, and its plural.
std::vector<std::string> relativesOf(const Finding &finding)
{
    constexpr std::size_t shortest = 4;
    if (!isMisspelledText(finding) || finding.context != Context::String
        || !std::ranges::all_of(finding.typo, isLetter))
        return {};
    const std::string typo = lowered(finding.typo);
    const std::string correction = lowered(finding.suggestions[0]);
    std::vector<std::string> relatives;
    for (std::size_t size = shortest; size < typo.size(); ++size)
        relatives.insert(relatives.end(), {typo.substr(0, size), typo.substr(typo.size() - size)});
    std::erase_if(relatives, [&](const std::string &part) { return correction.contains(part); });
    if (mayTakeEnding(finding))
        relatives.insert(relatives.end(), {typo + 's', typo + "es"});
    return relatives;
}

/// Most of the typo, which a test may look for with no neighbour: a stem, or what follows a `[Ss]`.
bool standsAlone(std::string_view relative, std::string_view typo)
{
    constexpr std::size_t shortest = 5;
    return relative.size() >= shortest && (relative[0] == typo[0] || relative.size() + 1 == typo.size());
}

/// The places of one word that may look a text up.
class Lookups {
public:
    explicit Lookups(std::span<const Occurrence *const> occurrences)
    {
        for (const Occurrence *occurrence : occurrences) {
            const bool isAlone = occurrence->isSought && occurrence->phrase.isBare();
            if (isAlone && !m_alone)
                m_alone = occurrence;
            if (isAlone && !m_aloneInTest && isTestFile(occurrence->use.place.path()))
                m_aloneInTest = occurrence;
            if (isCompared(*occurrence)) {
                m_byWordBefore.emplace(occurrence->phrase.before[0], occurrence);
                m_byWordAfter.emplace(occurrence->phrase.after[0], occurrence);
            }
        }
    }

    /// `grep -q word`, `"word" in message`
    const Occurrence *alone() const { return m_alone; }
    const Occurrence *aloneInTest() const { return m_aloneInTest; }
    const Occurrence *after(WordKey word) const { return find(m_byWordBefore, word); }
    const Occurrence *before(WordKey word) const { return find(m_byWordAfter, word); }
    const Occurrence *any() const { return m_byWordBefore.empty() ? nullptr : m_byWordBefore.begin()->second; }

private:
    static const Occurrence *find(const std::map<WordKey, const Occurrence *> &occurrences, WordKey neighbour)
    {
        const auto found = neighbour == 0 ? occurrences.end() : occurrences.find(neighbour);
        return found == occurrences.end() ? nullptr : found->second;
    }

    const Occurrence *m_alone = nullptr;
    const Occurrence *m_aloneInTest = nullptr;
    std::map<WordKey, const Occurrence *> m_byWordBefore, m_byWordAfter;
};

class LookupFinder {
public:
    explicit LookupFinder(const RepositorySearch &search) : m_search(search) {}

    const Occurrence *lookupOf(const Finding &finding)
    {
        using enum Occurrence::Kind;
        const std::string typo = lowered(finding.typo);
        const Occurrence *text = occurrenceAt(typo, finding.place);
        if (!text || text->isInTest || (text->kind != Shown && text->kind != Text && text->kind != Translated))
            return nullptr;
        const Occurrence *found = text->phrase.isBare() ? nullptr : lookupsOf(typo).alone();
        for (const std::string &relative : relativesOf(finding))
            found = found ? found : lookupBy(relative, typo, text->phrase);
        return found;
    }

private:
    const Occurrence *lookupBy(const std::string &relative, std::string_view typo, const Phrase &phrase)
    {
        const Lookups &lookups = lookupsOf(relative);
        const bool isPlural = relative.size() > typo.size();
        if (isPlural)
            return phrase.before[0] == 0 ? lookups.any() : lookups.after(phrase.before[0]);
        if (lookups.aloneInTest() && standsAlone(relative, typo))
            return lookups.aloneInTest();
        return typo.starts_with(relative) ? lookups.after(phrase.before[0]) : lookups.before(phrase.after[0]);
    }

    std::span<const Occurrence *const> occurrencesOf(std::string_view word) const
    {
        const auto found = m_search.occurrences.find(word);
        return found == m_search.occurrences.end() ? std::span<const Occurrence *const>() : found->second;
    }

    const Lookups &lookupsOf(const std::string &word)
    {
        return m_lookups.try_emplace(word, occurrencesOf(word)).first->second;
    }

    const Occurrence *occurrenceAt(const std::string &typo, const Place &place)
    {
        const auto [known, isNew] = m_occurrencesByPlace.try_emplace(typo);
        for (const Occurrence *occurrence : isNew ? occurrencesOf(typo) : std::span<const Occurrence *const>())
            known->second.emplace(occurrence->use.place.position(), occurrence);
        const auto found = known->second.find(place.position());
        return found == known->second.end() ? nullptr : found->second;
    }

    const RepositorySearch &m_search;
    std::map<std::string, Lookups> m_lookups;
    std::map<std::string, std::map<std::tuple<std::string_view, int, std::uint32_t>, const Occurrence *>>
        m_occurrencesByPlace;
};

} // namespace

void addProbesForLookups(const Finding &finding, OccurrenceFinder::Probes &probes)
{
    const std::vector<std::string> relatives = relativesOf(finding);
    if (relatives.empty())
        return;
    const std::string typo = lowered(finding.typo);
    const auto [before, after] = neighboursOf(finding);
    for (const std::string &relative : relatives) {
        if (standsAlone(relative, typo))
            probes.insert({.typo = relative, .reach = OccurrenceFinder::Probe::Reach::AloneInTests});
        const bool isStart = typo.starts_with(relative) || relative.size() > typo.size();
        if (isStart && before[0] != 0)
            probes.insert({.typo = relative, .before = before[0]});
        else if (!isStart && after[0] != 0)
            probes.insert({.typo = relative, .after = after[0]});
    }
}

void warnOfLookups(std::vector<Finding> &findings, const RepositorySearch &search)
{
    LookupFinder finder(search);
    for (Finding &finding : findings) {
        // A link would clear the lesser warning.
        const bool mayPass = finding.warning.isEmpty() || finding.warning.is(testInputKind)
            || finding.warning.is(unknownReaderKind) || finding.warning.is(translatableKind);
        const Occurrence *lookup = mayPass && isMisspelledText(finding) ? finder.lookupOf(finding) : nullptr;
        if (lookup)
            finding.warning = {lookedUpKind, lookup->use.place};
    }
}

} // namespace stet
