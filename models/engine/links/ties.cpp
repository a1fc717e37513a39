#include "engine/links/ties.h"

#include "engine/text/paths.h"

#include <numeric>

namespace stet {

namespace {

using enum Echo::Kind;

/// With so many neighbours in common, two sentences are one.
constexpr int sameSentence = 3;

enum class Tie : std::uint8_t { None, Loose, Source };

bool isLiteralText(const Echo &echo) { return echo.kind == Shown || echo.kind == Translated || echo.kind == Text; }
/// It puts its text into the world, where a test's other strings may only expect theirs.
bool makesText(const Echo &echo) { return isLiteralText(echo) && (echo.kind != Text || !echo.isInTest); }
bool readsText(const Echo &echo)
{
    return echo.kind == Matched || echo.kind == Expected || echo.kind == Text || echo.kind == Program;
}

/// A generated file repeats the comment or the string that it was made from.
bool isCopyOf(const Echo &twin, const Echo &original, int agreement)
{
    const bool isWhole = agreement >= sameSentence || (agreement >= 2 && twin.phrase == original.phrase);
    return twin.access == Echo::Access::Generated && original.access == Echo::Access::Editable && isWhole;
}

/// A docstring or a manual's sentence, as a test of the help text has it.
Tie tieOfRemark(const Echo &remark, const Echo &other, int agreement)
{
    // A manual may quote a message or a description, and a test's comment the output that it expects.
    const bool mayQuote = remark.use.context == Context::Prose || remark.isInTest;
    if (mayQuote && other.kind == Shown && other.use.context == Context::String && !other.isInTest
        && agreement > sameSentence - int(remark.isInTest) && other.use.language->form == Language::Form::Program)
        return other.access == Echo::Access::Editable ? Tie::Loose : Tie::None;
    if (other.access != Echo::Access::Editable || !other.isInTest)
        return Tie::None;
    if (readsText(other) && agreement >= sameSentence && !remark.isInTest)
        return Tie::Source;
    // A test's own docstring, or a short one, may be where its text comes from, but does not prove it.
    const bool isAlike = agreement >= 2 || (agreement == 1 && remark.phrase == other.phrase);
    return other.kind == Matched && isAlike ? Tie::Loose : Tie::None;
}

/// A word by itself says too little to vouch for anything, yet a test may be looking for it.
Tie tieOfBareWord(const Echo &text, const Echo &other)
{
    if (!other.isInTest || other.access != Echo::Access::Editable || !makesText(text))
        return Tie::None;
    if (text.phrase.isBare() && other.phrase.isBare() && other.kind == Expected)
        return Tie::Source;
    return (text.phrase.isBare() && readsText(other)) || (other.phrase.isBare() && other.kind == Matched) ? Tie::Loose
                                                                                                          : Tie::None;
}

/// Whether `other` repeats `text`, which is the one that a reviewer would set out to fix.
Tie tieOf(const Echo &text, const Echo &other, bool isOfRealWords)
{
    const std::optional<int> agreement = text.phrase.agreementWith(other.phrase);
    if (!agreement || text.access != Echo::Access::Editable)
        return Tie::None;
    if (isCopyOf(other, text, *agreement))
        return Tie::Source;
    if (other.kind == Catalogue)
        return isLiteralText(text) && (*agreement > 0 || text.phrase == other.phrase) ? Tie::Source : Tie::None;
    if (other.kind == Marker)
        return text.kind != Marker && *agreement > 0 ? Tie::Source : Tie::None;
    if (text.kind == Remark)
        return tieOfRemark(text, other, *agreement);
    if (!isLiteralText(text) || other.kind == Remark || other.kind == Key)
        return Tie::None;
    if (*agreement == 0)
        return tieOfBareWord(text, other);
    // Two real words stand together in many texts. Only a search for them is made to find this one.
    if (isOfRealWords && *agreement == 1 && other.kind != Matched && text.phrase != other.phrase)
        return Tie::None;
    const Tie tie = makesText(text) ? Tie::Source : Tie::Loose;
    if (other.access != Echo::Access::Editable)
        return *agreement >= sameSentence || other.kind == Matched || other.kind == Expected ? tie : Tie::None;
    // Two log lines may read the same and have nothing to do with each other.
    if (other.kind == Shown || other.kind == Translated)
        return other.isInTest && !text.isInTest && *agreement >= 2 ? tie : Tie::None;
    return tie;
}

class Ties {
public:
    Ties(std::span<const Echo *const> echoes, bool isOfRealWords)
        : m_echoes(echoes)
        , m_isOfRealWords(isOfRealWords)
        , m_groups(echoes.size())
        , m_hasSource(echoes.size())
    {
        std::iota(m_groups.begin(), m_groups.end(), 0);
    }

    std::vector<TiedEchoes> run()
    {
        tiePhrases();
        tieAnchors();
        tieKeys();
        std::map<std::size_t, TiedEchoes> groups;
        for (std::size_t i = 0; i < m_echoes.size(); ++i)
            groups[groupOf(i)].members.push_back({m_echoes[i], m_hasSource[i]});
        std::vector<TiedEchoes> tied;
        for (TiedEchoes &group : std::views::values(groups)) {
            const auto hasAny
                = [&](auto test) { return std::ranges::any_of(group.members, test, &TiedEchoes::Member::echo); };
            if (hasAny([](const Echo *echo) { return echo->kind == Reference; }))
                group.kind = Link::Kind::Anchor;
            else if (hasAny([](const Echo *echo) {
                         return echo->access == Echo::Access::Generated && echo->kind != Catalogue;
                     }))
                group.kind = Link::Kind::Copy;
            if (group.members.size() > 1)
                tied.push_back(std::move(group));
        }
        return tied;
    }

private:
    /// Echoes that no rule can tell apart.
    struct Alike {
        std::vector<std::size_t> indexes;
        bool isTied = false;
        bool hasSource = false;
    };

    std::size_t groupOf(std::size_t index)
    {
        while (m_groups[index] != index)
            index = m_groups[index] = m_groups[m_groups[index]];
        return index;
    }

    void unite(std::size_t one, std::size_t other) { m_groups[groupOf(other)] = groupOf(one); }

    void tryTie(Alike &text, Alike &other)
    {
        const bool isAlone = &text == &other && text.indexes.size() == 1;
        const Tie tie
            = isAlone ? Tie::None : tieOf(*m_echoes[text.indexes[0]], *m_echoes[other.indexes[0]], m_isOfRealWords);
        if (tie == Tie::None)
            return;
        unite(text.indexes[0], other.indexes[0]);
        text.isTied = other.isTied = true;
        other.hasSource = other.hasSource || tie == Tie::Source;
    }

    /// A typo may have thousands of places, so only those with the same nearest neighbours are compared.
    void tiePhrases()
    {
        std::map<std::tuple<Phrase, Echo::Kind, Echo::Access, bool, Context>, Alike> byTraits;
        for (const auto &[index, echo] : std::views::enumerate(m_echoes)) {
            if (echo->kind != Reference && echo->kind < Patch)
                byTraits[{echo->phrase, echo->kind, echo->access, echo->isInTest, echo->use.context}].indexes.push_back(
                    std::size_t(index));
        }
        // Most are comments and log lines, which repeat nothing, and are only compared with those that may.
        std::map<std::pair<WordKey, WordKey>, std::array<std::vector<Alike *>, 2>> byNeighbours;
        const auto mayRepeat = [](const Echo &echo) {
            return echo.access != Echo::Access::Editable
                || (echo.kind != Remark
                    && (echo.kind != Shown || echo.isInTest || echo.use.context == Context::String));
        };
        for (Alike &alike : std::views::values(byTraits)) {
            const Echo &echo = *m_echoes[alike.indexes[0]];
            byNeighbours[{echo.phrase.before[0], echo.phrase.after[0]}][mayRepeat(echo)].push_back(&alike);
        }
        const auto tryAll = [this](const auto &texts, const auto &others) {
            for (Alike *other : others[1]) {
                for (Alike *text : texts | std::views::join)
                    tryTie(*text, *other);
            }
        };
        for (const auto &[neighbours, some] : byNeighbours) {
            const auto [before, after] = neighbours;
            for (const auto &fewer :
                 std::set<std::pair<WordKey, WordKey>>{neighbours, {before, 0}, {0, after}, {0, 0}}) {
                if (const auto others = byNeighbours.find(fewer); others != byNeighbours.end()) {
                    tryAll(some, others->second);
                    tryAll(others->second, some);
                }
            }
        }
        for (const Alike &alike : std::views::values(byTraits) | std::views::filter(&Alike::isTied)) {
            for (const std::size_t index : alike.indexes) {
                unite(alike.indexes[0], index);
                m_hasSource[index] = alike.hasSource;
            }
        }
    }

    /// A key, a folder or an option of several words is the same wherever one file has it.
    void tieKeys()
    {
        std::map<std::pair<std::string_view, WordKey>, std::size_t> first;
        for (const auto &[index, echo] : std::views::enumerate(m_echoes)) {
            if (echo->kind == Setting && echo->access == Echo::Access::Editable
                && echo->key != keyOfLetters(echo->use.text) && !m_isOfRealWords)
                unite(first.try_emplace({echo->use.place.path(), echo->key}, index).first->second, std::size_t(index));
        }
    }

    /// Those in the files that a reference points into.
    std::vector<std::size_t> headingsBehind(const Echo &link) const
    {
        constexpr std::size_t mostHeadings = 50;
        std::vector<std::size_t> found;
        for (const std::size_t index : m_headings | std::views::take(mostHeadings)) {
            if (link.reference->mayPointInto(m_echoes[index]->use.place.path(), link.use.place.path()))
                found.push_back(index);
        }
        return found;
    }

    void tieAnchors()
    {
        std::unordered_multimap<WordKey, std::size_t> titles;
        std::set<std::pair<WordKey, std::string_view>> explicitIds;
        for (const auto &[index, echo] : std::views::enumerate(m_echoes)) {
            if (echo->reference && echo->reference->isExplicitId)
                explicitIds.emplace(echo->reference->key, echo->use.place.path());
            else if (!echo->reference && echo->title)
                titles.emplace(echo->title, index);
            if (echo->isHeading && !echo->reference)
                m_headings.push_back(std::size_t(index));
        }
        for (const auto &[index, echo] : std::views::enumerate(m_echoes)) {
            if (!echo->reference || echo->reference->isExplicitId)
                continue;
            std::vector<std::size_t> named;
            std::vector<std::size_t> elsewhere;
            for (auto [title, end] = titles.equal_range(echo->reference->key); title != end; ++title)
                (echo->reference->mayPointInto(m_echoes[title->second]->use.place.path(), echo->use.place.path())
                     ? named
                     : elsewhere)
                    .push_back(title->second);
            // Each site has its own way with the badges, emoji and entities of a heading.
            if (named.empty() && elsewhere.empty() && echo->reference->address)
                named = headingsBehind(*echo);
            // Sites move their pages about, so a document's relative link that fits no file may mean any.
            const bool mayMeanAny = named.empty() && !echo->reference->isAbsolute()
                && echo->use.language->form == Language::Form::Manual
                && std::ranges::none_of(explicitIds, [&](const auto &id) { return id.first == echo->reference->key; });
            for (const std::size_t title : mayMeanAny ? elsewhere : named) {
                // The link then means the id, which stays.
                if (explicitIds.contains({echo->reference->key, m_echoes[title]->use.place.path()}))
                    continue;
                unite(title, std::size_t(index));
                m_hasSource[std::size_t(index)] = true;
            }
        }
    }

    std::span<const Echo *const> m_echoes;
    bool m_isOfRealWords;
    /// A forest: each echo points to another of its group, and one of each group to itself.
    std::vector<std::size_t> m_groups;
    std::vector<bool> m_hasSource;
    std::vector<std::size_t> m_headings;
};

} // namespace

std::vector<TiedEchoes> tieEchoes(std::span<const Echo *const> echoes, bool isOfRealWords)
{
    return echoes.size() < 2 ? std::vector<TiedEchoes>() : Ties(echoes, isOfRealWords).run();
}

} // namespace stet
