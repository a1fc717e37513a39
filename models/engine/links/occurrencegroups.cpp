#include "engine/links/occurrencegroups.h"

#include "engine/text/paths.h"

#include <numeric>

namespace stet {

namespace {

using enum Occurrence::Kind;

/// With so many neighbours in common, two sentences are one.
constexpr int sameSentence = 3;

enum class Tie : std::uint8_t { None, Loose, Source };

bool isLiteralText(const Occurrence &occurrence)
{
    return occurrence.kind == Shown || occurrence.kind == Translated || occurrence.kind == Text;
}
/// It puts its text into the world, where a test's other strings may only expect theirs.
bool makesText(const Occurrence &occurrence)
{
    return isLiteralText(occurrence) && (occurrence.kind != Text || !occurrence.isInTest);
}
bool readsText(const Occurrence &occurrence)
{
    return occurrence.kind == Matched || occurrence.kind == Expected || occurrence.kind == Text
        || occurrence.kind == Program;
}

/// A generated file repeats the comment or the string that it was made from.
bool isCopyOf(const Occurrence &twin, const Occurrence &original, int agreement)
{
    const bool isWhole = agreement >= sameSentence || (agreement >= 2 && twin.phrase == original.phrase);
    return twin.access == Occurrence::Access::Generated && original.access == Occurrence::Access::Editable && isWhole;
}

/// A docstring or a manual's sentence, as a test of the help text has it.
Tie tieOfRemark(const Occurrence &remark, const Occurrence &other, int agreement)
{
    // A manual may quote a message or a description, and a test's comment the output that it expects.
    const bool mayQuote = remark.use.context == Context::Prose || remark.isInTest;
    if (mayQuote && other.kind == Shown && other.use.context == Context::String && !other.isInTest
        && agreement > sameSentence - int(remark.isInTest) && other.use.language->form == Language::Form::Program)
        return other.access == Occurrence::Access::Editable ? Tie::Loose : Tie::None;
    if (other.access != Occurrence::Access::Editable || !other.isInTest)
        return Tie::None;
    if (readsText(other) && agreement >= sameSentence && !remark.isInTest)
        return Tie::Source;
    // A test's own docstring, or a short one, may be where its text comes from, but does not prove it.
    const bool isAlike = agreement >= 2 || (agreement == 1 && remark.phrase == other.phrase);
    return other.kind == Matched && isAlike ? Tie::Loose : Tie::None;
}

/// A word by itself says too little to vouch for anything, yet a test may be looking for it.
Tie tieOfBareWord(const Occurrence &text, const Occurrence &other)
{
    if (!other.isInTest || other.access != Occurrence::Access::Editable || !makesText(text))
        return Tie::None;
    if (text.phrase.isBare() && other.phrase.isBare() && other.kind == Expected)
        return Tie::Source;
    return (text.phrase.isBare() && readsText(other)) || (other.phrase.isBare() && other.kind == Matched) ? Tie::Loose
                                                                                                          : Tie::None;
}

/// Whether `other` repeats `text`, which is the one that a reviewer would set out to fix.
Tie tieOf(const Occurrence &text, const Occurrence &other, bool isOfRealWords)
{
    const std::optional<int> agreement = text.phrase.agreementWith(other.phrase);
    if (!agreement || text.access != Occurrence::Access::Editable)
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
    if (other.access != Occurrence::Access::Editable)
        return *agreement >= sameSentence || other.kind == Matched || other.kind == Expected ? tie : Tie::None;
    // Two log lines may read the same and have nothing to do with each other.
    if (other.kind == Shown || other.kind == Translated)
        return other.isInTest && !text.isInTest && *agreement >= 2 ? tie : Tie::None;
    return tie;
}

class Ties {
public:
    Ties(std::span<const Occurrence *const> occurrences, bool isOfRealWords)
        : m_occurrences(occurrences)
        , m_isOfRealWords(isOfRealWords)
        , m_groups(occurrences.size())
        , m_hasSource(occurrences.size())
    {
        std::iota(m_groups.begin(), m_groups.end(), 0);
    }

    std::vector<OccurrenceGroup> run()
    {
        tiePhrases();
        tieAnchors();
        tieKeys();
        std::vector<std::size_t> sizes(m_occurrences.size());
        for (std::size_t i = 0; i < m_occurrences.size(); ++i)
            ++sizes[groupOf(i)];
        // In the order of their first members.
        std::vector<OccurrenceGroup> tied;
        std::unordered_map<std::size_t, std::size_t> placesOfGroups;
        for (std::size_t i = 0; i < m_occurrences.size(); ++i) {
            if (sizes[groupOf(i)] < 2)
                continue;
            const std::size_t place = placesOfGroups.try_emplace(groupOf(i), tied.size()).first->second;
            (place == tied.size() ? tied.emplace_back() : tied[place])
                .members.push_back({m_occurrences[i], m_hasSource[i]});
        }
        for (OccurrenceGroup &group : tied) {
            const auto hasAny = [&](auto test) {
                return std::ranges::any_of(group.members, test, &OccurrenceGroup::Member::occurrence);
            };
            if (hasAny([](const Occurrence *occurrence) { return occurrence->kind == Reference; }))
                group.kind = Link::Kind::Anchor;
            else if (hasAny([](const Occurrence *occurrence) {
                         return occurrence->access == Occurrence::Access::Generated && occurrence->kind != Catalogue;
                     }))
                group.kind = Link::Kind::Copy;
        }
        return tied;
    }

private:
    /// Occurrences that no rule can tell apart.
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
        const Tie tie = isAlone
            ? Tie::None
            : tieOf(*m_occurrences[text.indexes[0]], *m_occurrences[other.indexes[0]], m_isOfRealWords);
        if (tie == Tie::None)
            return;
        unite(text.indexes[0], other.indexes[0]);
        text.isTied = other.isTied = true;
        other.hasSource = other.hasSource || tie == Tie::Source;
    }

    /// Tries each text with each of the others whose phrase agrees with its own. A typo may have thousands of places,
    /// so they are sorted apart by one neighbour after another, from the nearest. One that lacks a neighbour agrees
    /// with any.
    void tieAgreeing(std::span<Alike *> texts, std::span<Alike *> others, std::size_t step)
    {
        constexpr std::size_t fewPairs = 16;
        if (step == 2 * Phrase::depth || texts.size() * others.size() <= fewPairs) {
            for (const auto &[text, other] : std::views::cartesian_product(texts, others))
                tryTie(*text, *other);
            return;
        }
        const auto neighbourOf = [this, step](const Alike *alike) {
            const Phrase &phrase = m_occurrences[alike->indexes[0]]->phrase;
            return (step % 2 == 0 ? phrase.before : phrase.after)[step / 2];
        };
        std::ranges::sort(texts, {}, neighbourOf);
        std::ranges::sort(others, {}, neighbourOf);
        const auto with = [&](std::span<Alike *> some, WordKey neighbour) {
            return std::span(std::ranges::equal_range(some, neighbour, {}, neighbourOf));
        };
        const std::span<Alike *> textsWithout = with(texts, 0);
        const std::span<Alike *> othersWithout = with(others, 0);
        const std::span<Alike *> textsWith = texts.subspan(textsWithout.size());
        for (std::span<Alike *> rest = textsWith; !rest.empty();) {
            const WordKey neighbour = neighbourOf(rest.front());
            const std::span<Alike *> same = with(rest, neighbour);
            tieAgreeing(same, with(others, neighbour), step + 1);
            rest = rest.subspan(same.size());
        }
        // These come last, since they mix what is sorted.
        tieAgreeing(textsWith, othersWithout, step + 1);
        tieAgreeing(textsWithout, others, step + 1);
    }

    void tiePhrases()
    {
        // Most are comments and log lines, which repeat nothing, and are only compared with those that may.
        const auto mayRepeat = [](const Occurrence *occurrence) {
            return occurrence->access != Occurrence::Access::Editable
                || (occurrence->kind != Remark
                    && (occurrence->kind != Shown || occurrence->isInTest
                        || occurrence->use.context == Context::String));
        };
        const auto hasPhrase
            = [](const Occurrence *occurrence) { return occurrence->kind != Reference && occurrence->kind < Patch; };
        if (std::ranges::none_of(m_occurrences | std::views::filter(hasPhrase), mayRepeat))
            return;
        std::map<std::tuple<Phrase, Occurrence::Kind, Occurrence::Access, bool, Context>, Alike> byTraits;
        for (const auto &[index, occurrence] : std::views::enumerate(m_occurrences)) {
            if (hasPhrase(occurrence))
                byTraits[{occurrence->phrase, occurrence->kind, occurrence->access, occurrence->isInTest,
                          occurrence->use.context}]
                    .indexes.push_back(std::size_t(index));
        }
        std::vector<Alike *> texts;
        std::vector<Alike *> others;
        for (Alike &alike : std::views::values(byTraits)) {
            texts.push_back(&alike);
            if (mayRepeat(m_occurrences[alike.indexes[0]]))
                others.push_back(&alike);
        }
        tieAgreeing(texts, others, 0);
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
        for (const auto &[index, occurrence] : std::views::enumerate(m_occurrences)) {
            if (occurrence->kind == Setting && occurrence->access == Occurrence::Access::Editable
                && occurrence->key != keyOfLetters(occurrence->use.text) && !m_isOfRealWords)
                unite(first.try_emplace({occurrence->use.place.path(), occurrence->key}, index).first->second,
                      std::size_t(index));
        }
    }

    /// Those in the files that a reference points into.
    std::vector<std::size_t> headingsBehind(const Occurrence &link) const
    {
        constexpr std::size_t mostHeadings = 50;
        const std::vector<WordKey> meant = link.reference->pagesMeant(link.use.place.path());
        std::vector<std::size_t> found;
        for (const std::size_t index : m_headings | std::views::take(mostHeadings)) {
            const std::vector<WordKey> names = namesOfPage(m_occurrences[index]->use.place.path());
            if (std::ranges::find_first_of(names, meant) != names.end())
                found.push_back(index);
        }
        return found;
    }

    void noteTitles()
    {
        for (const auto &[index, occurrence] : std::views::enumerate(m_occurrences)) {
            if (occurrence->reference && occurrence->reference->isExplicitId)
                m_explicitIds[occurrence->reference->key].insert(occurrence->use.place.path());
            if (occurrence->isHeading && !occurrence->reference)
                m_headings.push_back(std::size_t(index));
            for (const WordKey page : !occurrence->reference && occurrence->title
                     ? namesOfPage(occurrence->use.place.path())
                     : std::vector<WordKey>())
                m_titles[{occurrence->title, page}].push_back(std::size_t(index));
        }
    }

    /// Where a page has the link's words as an id, the link means that, and it stays.
    bool tieToTitle(std::size_t link, std::size_t title)
    {
        const auto ids = m_explicitIds.find(m_occurrences[link]->reference->key);
        if (ids != m_explicitIds.end() && ids->second.contains(m_occurrences[title]->use.place.path()))
            return false;
        unite(title, link);
        m_hasSource[link] = true;
        return true;
    }

    /// Returns whether the pages of this name have the link's title.
    bool tieToTitlesIn(std::size_t link, WordKey page)
    {
        const auto found = m_titles.find({m_occurrences[link]->reference->key, page});
        if (found == m_titles.end())
            return false;
        // The first link has tied them all together, so one of them stands for the rest.
        std::vector<std::size_t> &titles = found->second;
        std::erase_if(titles, [&](std::size_t title) { return !tieToTitle(link, title); });
        titles.resize(std::min<std::size_t>(titles.size(), 1));
        return true;
    }

    void tieAnchors()
    {
        if (std::ranges::none_of(m_occurrences,
                                 [](const Occurrence *occurrence) { return occurrence->reference != nullptr; }))
            return;
        noteTitles();
        for (std::size_t link = 0; link < m_occurrences.size(); ++link) {
            const Occurrence &occurrence = *m_occurrences[link];
            if (!occurrence.reference || occurrence.reference->isExplicitId)
                continue;
            const stet::Reference &reference = *occurrence.reference;
            bool fitsPage = false;
            for (const WordKey page : reference.pagesMeant(occurrence.use.place.path()))
                fitsPage |= tieToTitlesIn(link, page);
            // Each site has its own way with the badges, emoji and entities of a heading.
            if (reference.address && !m_titles.contains({reference.key, anyPage})) {
                for (const std::size_t heading : headingsBehind(occurrence))
                    tieToTitle(link, heading);
            }
            // Sites move their pages about, so a document's relative link that fits no file may mean any.
            const bool mayMeanAny = !fitsPage && !reference.isAbsolute()
                && occurrence.use.language->form == Language::Form::Manual && !m_explicitIds.contains(reference.key);
            if (mayMeanAny)
                tieToTitlesIn(link, anyPage);
        }
    }

    std::span<const Occurrence *const> m_occurrences;
    bool m_isOfRealWords;
    /// A forest: each occurrence points to another of its group, and one of each group to itself.
    std::vector<std::size_t> m_groups;
    std::vector<bool> m_hasSource;
    std::vector<std::size_t> m_headings;
    /// By their letters and each name of their page.
    std::map<std::pair<WordKey, WordKey>, std::vector<std::size_t>> m_titles;
    /// By its letters, the paths that have each.
    std::map<WordKey, std::set<std::string_view>> m_explicitIds;
};

} // namespace

std::vector<OccurrenceGroup> groupOccurrences(std::span<const Occurrence *const> occurrences, bool isOfRealWords)
{
    return occurrences.size() < 2 ? std::vector<OccurrenceGroup>() : Ties(occurrences, isOfRealWords).run();
}

} // namespace stet
