#include "engine/links/lookups.h"

#include "engine/links/placewarnings.h"
#include "engine/links/testfiles.h"

namespace stet {

namespace {

constexpr WarningKind lookedUpKind{"looked-up", QT_TRANSLATE_NOOP("Warning", "%1 may look for this text.")};

using enum Echo::Kind;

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

/// The places of one word that may look a text up.
class Lookups {
public:
    explicit Lookups(std::span<const Echo *const> echoes)
    {
        for (const Echo *echo : echoes) {
            if (echo->isSought && echo->phrase.isBare() && !m_ofWord)
                m_ofWord = echo;
            if (echo->kind < Patch && isTestFile(echo->use.place.path()))
                m_inTestsByWordBefore.insert({{echo->phrase.before[0], echo}, {0, echo}});
        }
    }

    /// `grep -q word`, `"word" in message`
    const Echo *ofWord() const { return m_ofWord; }

    /// After any, if the word is zero.
    const Echo *inTestAfter(WordKey word) const
    {
        const auto found = m_inTestsByWordBefore.find(word);
        return found == m_inTestsByWordBefore.end() ? nullptr : found->second;
    }

private:
    const Echo *m_ofWord = nullptr;
    std::map<WordKey, const Echo *> m_inTestsByWordBefore;
};

class LookupFinder {
public:
    explicit LookupFinder(const RepositorySearch &search) : m_search(search) {}

    const Echo *lookupOf(const Finding &finding)
    {
        const std::string typo = lowered(finding.typo);
        const Echo *text = echoAt(typo, finding.place);
        if (!text || (text->kind != Shown && text->kind != Text))
            return nullptr;
        if (text->isInTest)
            return nullptr;
        const Echo *found = text->phrase.isBare() ? nullptr : lookupsOf(typo).ofWord();
        for (const std::string &relative : relativesOf(finding)) {
            const Lookups &lookups = lookupsOf(relative);
            const Echo *other = relative.size() > typo.size() ? nullptr : lookups.ofWord();
            if (!other && (relative.size() > typo.size() || text->phrase.before[0] != 0))
                other = lookups.inTestAfter(text->phrase.before[0]);
            // A scan of some paths does not search the other files for these.
            if (!found && other && isTestFile(other->use.place.path()))
                found = other;
        }
        return found;
    }

private:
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

std::vector<std::string> relativesOf(const Finding &finding)
{
    constexpr std::size_t shortest = 5;
    if (!isMisspelledText(finding) || finding.context != Context::String
        || !std::ranges::all_of(finding.typo, isLetter))
        return {};
    const std::string typo = lowered(finding.typo);
    const std::string correction = lowered(finding.suggestions[0]);
    std::vector<std::string> relatives;
    for (std::size_t size = shortest; size < typo.size(); ++size)
        relatives.push_back(typo.substr(0, size));
    if (typo.size() > shortest)
        relatives.push_back(typo.substr(1));
    std::erase_if(relatives, [&](const std::string &part) { return correction.contains(part); });
    if (mayTakeEnding(finding))
        relatives.insert(relatives.end(), {typo + 's', typo + "es"});
    return relatives;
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
