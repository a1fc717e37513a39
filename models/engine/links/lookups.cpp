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
bool isCompared(const Echo &echo)
{
    using enum Echo::Kind;
    const bool isPattern = echo.isSought || echo.kind == Matched;
    return isPattern || echo.kind == Catalogue || (echo.kind < Patch && echo.kind != Remark && echo.isInTest);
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
    explicit Lookups(std::span<const Echo *const> echoes)
    {
        for (const Echo *echo : echoes) {
            const bool isAlone = echo->isSought && echo->phrase.isBare();
            if (isAlone && !m_alone)
                m_alone = echo;
            if (isAlone && !m_aloneInTest && isTestFile(echo->use.place.path()))
                m_aloneInTest = echo;
            if (isCompared(*echo)) {
                m_byWordBefore.emplace(echo->phrase.before[0], echo);
                m_byWordAfter.emplace(echo->phrase.after[0], echo);
            }
        }
    }

    /// `grep -q word`, `"word" in message`
    const Echo *alone() const { return m_alone; }
    const Echo *aloneInTest() const { return m_aloneInTest; }
    const Echo *after(WordKey word) const { return find(m_byWordBefore, word); }
    const Echo *before(WordKey word) const { return find(m_byWordAfter, word); }
    const Echo *any() const { return m_byWordBefore.empty() ? nullptr : m_byWordBefore.begin()->second; }

private:
    static const Echo *find(const std::map<WordKey, const Echo *> &echoes, WordKey neighbour)
    {
        const auto found = neighbour == 0 ? echoes.end() : echoes.find(neighbour);
        return found == echoes.end() ? nullptr : found->second;
    }

    const Echo *m_alone = nullptr;
    const Echo *m_aloneInTest = nullptr;
    std::map<WordKey, const Echo *> m_byWordBefore, m_byWordAfter;
};

class LookupFinder {
public:
    explicit LookupFinder(const RepositorySearch &search) : m_search(search) {}

    const Echo *lookupOf(const Finding &finding)
    {
        using enum Echo::Kind;
        const std::string typo = lowered(finding.typo);
        const Echo *text = echoAt(typo, finding.place);
        if (!text || text->isInTest || (text->kind != Shown && text->kind != Text && text->kind != Translated))
            return nullptr;
        const Echo *found = text->phrase.isBare() ? nullptr : lookupsOf(typo).alone();
        for (const std::string &relative : relativesOf(finding))
            found = found ? found : lookupBy(relative, typo, text->phrase);
        return found;
    }

private:
    const Echo *lookupBy(const std::string &relative, std::string_view typo, const Phrase &phrase)
    {
        const Lookups &lookups = lookupsOf(relative);
        const bool isPlural = relative.size() > typo.size();
        if (isPlural)
            return phrase.before[0] == 0 ? lookups.any() : lookups.after(phrase.before[0]);
        if (lookups.aloneInTest() && standsAlone(relative, typo))
            return lookups.aloneInTest();
        return typo.starts_with(relative) ? lookups.after(phrase.before[0]) : lookups.before(phrase.after[0]);
    }

    std::span<const Echo *const> echoesOf(std::string_view word) const
    {
        const auto found = m_search.echoes.find(word);
        return found == m_search.echoes.end() ? std::span<const Echo *const>() : found->second;
    }

    const Lookups &lookupsOf(const std::string &word)
    {
        return m_lookups.try_emplace(word, echoesOf(word)).first->second;
    }

    const Echo *echoAt(const std::string &typo, const Place &place)
    {
        const auto [known, isNew] = m_echoesByPlace.try_emplace(typo);
        for (const Echo *echo : isNew ? echoesOf(typo) : std::span<const Echo *const>())
            known->second.emplace(echo->use.place.position(), echo);
        const auto found = known->second.find(place.position());
        return found == known->second.end() ? nullptr : found->second;
    }

    const RepositorySearch &m_search;
    std::map<std::string, Lookups> m_lookups;
    std::map<std::string, std::map<std::tuple<std::string_view, int, std::uint32_t>, const Echo *>> m_echoesByPlace;
};

} // namespace

void addProbesForLookups(const Finding &finding, EchoFinder::Probes &probes)
{
    const std::vector<std::string> relatives = relativesOf(finding);
    if (relatives.empty())
        return;
    const std::string typo = lowered(finding.typo);
    const auto [before, after] = neighboursOf(finding);
    for (const std::string &relative : relatives) {
        if (standsAlone(relative, typo))
            probes.insert({.typo = relative, .reach = EchoFinder::Probe::Reach::AloneInTests});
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
        const Echo *lookup = mayPass && isMisspelledText(finding) ? finder.lookupOf(finding) : nullptr;
        if (lookup)
            finding.warning = {lookedUpKind, lookup->use.place};
    }
}

} // namespace stet
