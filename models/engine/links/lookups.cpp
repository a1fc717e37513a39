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

/// Whether the program may append a plural ending to the typo, as in `"item%s"` or `"item" + ending`.
bool mayTakeEnding(const Finding &finding)
{
    return isOneOf(at(finding.place.line->text, finding.place.start + finding.typo.size()), "%${#\"'");
}

/// Whether a program may compare another text with this one.
bool isCompared(const Occurrence &occurrence)
{
    using enum Occurrence::Kind;
    const bool isPattern = occurrence.isSought || occurrence.kind == Matched;
    return isPattern || occurrence.kind == Catalogue
        || (occurrence.kind < Patch && occurrence.kind != Remark && occurrence.isInTest);
}

/// The search terms for a typo in a string, which are the other strings by which a program may find it: its starts and
/// its ends that the correction lacks, and its plurals. For `recieve` they include `reci` and `ieve`.
std::vector<std::string> searchTermsOf(const Finding &finding)
{
    constexpr std::size_t shortest = 4;
    if (!isMisspelledText(finding) || finding.context != Context::String
        || !std::ranges::all_of(finding.typo, isLetter))
        return {};
    const std::string typo = lowered(finding.typo);
    const std::string correction = lowered(finding.suggestions[0]);
    std::vector<std::string> terms;
    for (std::size_t size = shortest; size < typo.size(); ++size)
        terms.insert(terms.end(), {typo.substr(0, size), typo.substr(typo.size() - size)});
    std::erase_if(terms, [&](const std::string &part) { return correction.contains(part); });
    if (mayTakeEnding(finding))
        terms.insert(terms.end(), {typo + 's', typo + "es"});
    return terms;
}

/// Whether the term has enough of the typo for a test to search for it with no neighbour: it is a long start, or
/// lacks only the first letter, as after the `[Rr]` of a pattern.
bool standsAlone(std::string_view term, std::string_view typo)
{
    constexpr std::size_t shortest = 5;
    return term.size() >= shortest && (term[0] == typo[0] || term.size() + 1 == typo.size());
}

/// The occurrences of one word that may be lookups. Each function returns the first that fits, or null.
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

    /// The word is all that is searched for, as in `grep -q word` or `"word" in message`.
    const Occurrence *alone() const { return m_alone; }
    const Occurrence *aloneInTest() const { return m_aloneInTest; }
    /// The lookup stands right after, or right before, the given word.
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

/// Finds a lookup that would stop matching once a message is fixed.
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
        if (found)
            return found;
        for (const std::string &term : searchTermsOf(finding)) {
            if (const Occurrence *lookup = lookupBy(term, typo, text->phrase))
                return lookup;
        }
        return nullptr;
    }

private:
    const Occurrence *lookupBy(const std::string &term, std::string_view typo, const Phrase &phrase)
    {
        const Lookups &lookups = lookupsOf(term);
        const bool isPlural = term.size() > typo.size();
        if (isPlural)
            return phrase.before[0] == 0 ? lookups.any() : lookups.after(phrase.before[0]);
        if (lookups.aloneInTest() && standsAlone(term, typo))
            return lookups.aloneInTest();
        return typo.starts_with(term) ? lookups.after(phrase.before[0]) : lookups.before(phrase.after[0]);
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
        if (isNew) {
            for (const Occurrence *occurrence : occurrencesOf(typo))
                known->second.emplace(occurrence->use.place.position(), occurrence);
        }
        const auto found = known->second.find(place.position());
        return found == known->second.end() ? nullptr : found->second;
    }

    const RepositorySearch &m_search;
    std::map<std::string, Lookups> m_lookups;
    std::map<std::string, std::map<PlacePosition, const Occurrence *>> m_occurrencesByPlace;
};

} // namespace

void addLookupQueries(const Finding &finding, OccurrenceFinder::TypoQueries &queries)
{
    const std::vector<std::string> terms = searchTermsOf(finding);
    if (terms.empty())
        return;
    const std::string typo = lowered(finding.typo);
    const auto [before, after] = neighboursOf(finding);
    for (const std::string &term : terms) {
        if (standsAlone(term, typo))
            queries.insert({.typo = term, .reach = OccurrenceFinder::TypoQuery::Reach::AloneInTests});
        const bool isStart = typo.starts_with(term) || term.size() > typo.size();
        if (isStart && before[0] != 0)
            queries.insert({.typo = term, .before = before[0]});
        else if (!isStart && after[0] != 0)
            queries.insert({.typo = term, .after = after[0]});
    }
}

void warnOfLookups(std::vector<Finding> &findings, const RepositorySearch &search)
{
    LookupFinder finder(search);
    for (Finding &finding : findings) {
        // Linking may still clear these three warnings, so a lookup's has to replace them.
        const bool mayEndUnwarned = finding.warning.isEmpty() || finding.warning.is(testInputKind)
            || finding.warning.is(unknownReaderKind) || finding.warning.is(translatableKind);
        if (!mayEndUnwarned || !isMisspelledText(finding))
            continue;
        if (const Occurrence *lookup = finder.lookupOf(finding))
            finding.warning = {lookedUpKind, lookup->use.place};
    }
}

} // namespace stet
