#include "engine/links/occurrencegroups.h"

#include "engine/links/repetition.h"
#include "engine/text/paths.h"

#include <numeric>

namespace stet {

namespace {

Link::Kind linkKindOf(const OccurrenceGroup &group)
{
    const auto isReference
        = [](const Occurrence *occurrence) { return occurrence->kind == Occurrence::Kind::Reference; };
    const auto isGeneratedCopy = [](const Occurrence *occurrence) {
        return occurrence->access == Occurrence::Access::Generated && occurrence->kind != Occurrence::Kind::Catalogue;
    };
    if (std::ranges::any_of(group.members, isReference, &OccurrenceGroup::Member::occurrence))
        return Link::Kind::Anchor;
    if (std::ranges::any_of(group.members, isGeneratedCopy, &OccurrenceGroup::Member::occurrence))
        return Link::Kind::Copy;
    return Link::Kind::Message;
}

/// Groups the occurrences of one typo with a union-find structure. Each starts in a group of its own, and groups are
/// merged for three reasons: a repeated phrase, a reference to a title, and a repeated key. An occurrence is known by
/// its index.
class OccurrenceGrouper {
public:
    OccurrenceGrouper(std::span<const Occurrence *const> occurrences, bool isOfRealWords)
        : m_occurrences(occurrences)
        , m_isOfRealWords(isOfRealWords)
        , m_parents(occurrences.size())
        , m_hasSource(occurrences.size())
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    std::vector<OccurrenceGroup> run()
    {
        mergeRepeatedPhrases();
        mergeReferencesWithTitles();
        mergeRepeatedKeys();
        std::vector<std::size_t> sizes(m_occurrences.size());
        for (std::size_t i = 0; i < m_occurrences.size(); ++i)
            ++sizes[groupOf(i)];
        // The groups come in the order of their first members.
        std::vector<OccurrenceGroup> groups;
        std::unordered_map<std::size_t, std::size_t> indexesInResult;
        for (std::size_t i = 0; i < m_occurrences.size(); ++i) {
            if (sizes[groupOf(i)] < 2)
                continue;
            const auto [entry, isNew] = indexesInResult.try_emplace(groupOf(i), groups.size());
            if (isNew)
                groups.emplace_back();
            groups[entry->second].members.push_back({m_occurrences[i], m_hasSource[i]});
        }
        for (OccurrenceGroup &group : groups)
            group.kind = linkKindOf(group);
        return groups;
    }

private:
    /// Occurrences with the same phrase, kind, access and context. The first stands for all in repetitionOf.
    struct Alike {
        std::vector<std::size_t> indexes;
        bool isMerged = false;
        bool hasSource = false;
    };

    std::size_t groupOf(std::size_t index)
    {
        while (m_parents[index] != index) {
            // Pointing at the grandparent keeps the paths short.
            m_parents[index] = m_parents[m_parents[index]];
            index = m_parents[index];
        }
        return index;
    }

    void merge(std::size_t one, std::size_t other) { m_parents[groupOf(other)] = groupOf(one); }

    void mergeIfRepeated(Alike &text, Alike &other)
    {
        const bool isSameOccurrence = &text == &other && text.indexes.size() == 1;
        if (isSameOccurrence)
            return;
        const Repetition repetition
            = repetitionOf(*m_occurrences[text.indexes[0]], *m_occurrences[other.indexes[0]], m_isOfRealWords);
        if (repetition == Repetition::None)
            return;
        merge(text.indexes[0], other.indexes[0]);
        text.isMerged = true;
        other.isMerged = true;
        other.hasSource = other.hasSource || repetition == Repetition::OfSource;
    }

    /// Calls mergeIfRepeated on at least each pair of a text and another whose phrases agree. A typo may have thousands
    /// of occurrences, so both lists are partitioned by one neighbour at each step: the first before, the first after,
    /// the second before, and so on. A phrase that lacks that neighbour agrees with any.
    void mergeAgreeing(std::span<Alike *> texts, std::span<Alike *> others, std::size_t step)
    {
        constexpr std::size_t fewPairs = 16;
        if (step == 2 * Phrase::depth || texts.size() * others.size() <= fewPairs) {
            for (const auto &[text, other] : std::views::cartesian_product(texts, others))
                mergeIfRepeated(*text, *other);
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
            mergeAgreeing(same, with(others, neighbour), step + 1);
            rest = rest.subspan(same.size());
        }
        // These calls come last, since they sort the lists by another neighbour.
        mergeAgreeing(textsWith, othersWithout, step + 1);
        mergeAgreeing(textsWithout, others, step + 1);
    }

    void mergeRepeatedPhrases()
    {
        using enum Occurrence::Kind;
        // Most occurrences are in comments and pages, which cannot repeat another, and are compared only with those
        // that can.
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
        // The key has all that the rules of repetition.cpp ask of an occurrence, so that one can stand for the rest.
        std::map<std::tuple<Phrase, Occurrence::Kind, Occurrence::Access, bool, Context, bool>, Alike> byTraits;
        for (const auto &[index, occurrence] : std::views::enumerate(m_occurrences)) {
            if (!hasPhrase(occurrence))
                continue;
            const bool isInProgram = occurrence->use.language->form == Language::Form::Program;
            Alike &alike = byTraits[{occurrence->phrase, occurrence->kind, occurrence->access, occurrence->isInTest,
                                     occurrence->use.context, isInProgram}];
            alike.indexes.push_back(std::size_t(index));
        }
        std::vector<Alike *> texts;
        std::vector<Alike *> others;
        for (Alike &alike : std::views::values(byTraits)) {
            texts.push_back(&alike);
            if (mayRepeat(m_occurrences[alike.indexes[0]]))
                others.push_back(&alike);
        }
        mergeAgreeing(texts, others, 0);
        for (const Alike &alike : std::views::values(byTraits) | std::views::filter(&Alike::isMerged)) {
            for (const std::size_t index : alike.indexes) {
                merge(alike.indexes[0], index);
                m_hasSource[index] = alike.hasSource;
            }
        }
    }

    /// Within one settings file, a key, a folder or an option of several words means the same wherever it stands.
    void mergeRepeatedKeys()
    {
        if (m_isOfRealWords)
            return;
        std::map<std::pair<std::string_view, WordKey>, std::size_t> first;
        for (const auto &[index, occurrence] : std::views::enumerate(m_occurrences)) {
            if (occurrence->kind != Occurrence::Kind::Setting || occurrence->access != Occurrence::Access::Editable)
                continue;
            const bool isWholeKey = occurrence->key == keyOfLetters(occurrence->use.text);
            if (isWholeKey)
                continue;
            const auto earliest = first.try_emplace({occurrence->use.place.path(), occurrence->key}, index).first;
            merge(earliest->second, std::size_t(index));
        }
    }

    /// The headings with this typo in the files that a reference may point into.
    std::vector<std::size_t> headingsInPagesOf(const Occurrence &link) const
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

    void indexTitles()
    {
        for (const auto &[index, occurrence] : std::views::enumerate(m_occurrences)) {
            if (occurrence->reference && occurrence->reference->isExplicitId)
                m_explicitIds[occurrence->reference->key].insert(occurrence->use.place.path());
            if (occurrence->isHeading && !occurrence->reference)
                m_headings.push_back(std::size_t(index));
            if (occurrence->reference || !occurrence->title)
                continue;
            for (const WordKey page : namesOfPage(occurrence->use.place.path()))
                m_titles[{occurrence->title, page}].push_back(std::size_t(index));
        }
    }

    /// Returns false, and does nothing, if the title's page has an explicit id with the link's words. The link then
    /// means that id, and has to stay as it is.
    bool mergeWithTitle(std::size_t link, std::size_t title)
    {
        const auto ids = m_explicitIds.find(m_occurrences[link]->reference->key);
        if (ids != m_explicitIds.end() && ids->second.contains(m_occurrences[title]->use.place.path()))
            return false;
        merge(title, link);
        m_hasSource[link] = true;
        return true;
    }

    /// Returns whether the pages of this name have the link's title.
    bool mergeWithTitlesIn(std::size_t link, WordKey page)
    {
        const auto found = m_titles.find({m_occurrences[link]->reference->key, page});
        if (found == m_titles.end())
            return false;
        // Once a link has merged these titles, one of them is enough for the later links.
        std::vector<std::size_t> &titles = found->second;
        std::erase_if(titles, [&](std::size_t title) { return !mergeWithTitle(link, title); });
        titles.resize(std::min<std::size_t>(titles.size(), 1));
        return true;
    }

    void mergeReferencesWithTitles()
    {
        if (std::ranges::none_of(m_occurrences,
                                 [](const Occurrence *occurrence) { return occurrence->reference != nullptr; }))
            return;
        indexTitles();
        for (std::size_t link = 0; link < m_occurrences.size(); ++link) {
            const Occurrence &occurrence = *m_occurrences[link];
            if (!occurrence.reference || occurrence.reference->isExplicitId)
                continue;
            const Reference &reference = *occurrence.reference;
            bool fitsPage = false;
            for (const WordKey page : reference.pagesMeant(occurrence.use.place.path()))
                fitsPage |= mergeWithTitlesIn(link, page);
            // Sites differ in how they put a heading's badges, emoji and entities into its anchor. So a link that fits
            // no title is taken to mean the headings with its typo in its page.
            if (reference.address && !m_titles.contains({reference.key, anyPage})) {
                for (const std::size_t heading : headingsInPagesOf(occurrence))
                    mergeWithTitle(link, heading);
            }
            // Sites move their pages about, so a document's relative link that fits no file may mean any.
            const bool mayMeanAny = !fitsPage && !reference.isAbsolute()
                && occurrence.use.language->form == Language::Form::Manual && !m_explicitIds.contains(reference.key);
            if (mayMeanAny)
                mergeWithTitlesIn(link, anyPage);
        }
    }

    std::span<const Occurrence *const> m_occurrences;
    bool m_isOfRealWords;
    /// Each occurrence points to another of its group. One of each group points to itself, and identifies the group.
    std::vector<std::size_t> m_parents;
    std::vector<bool> m_hasSource;
    std::vector<std::size_t> m_headings;
    /// The lines that may be titles, by Occurrence::title and by each of their namesOfPage.
    std::map<std::pair<WordKey, WordKey>, std::vector<std::size_t>> m_titles;
    /// By the key of an explicit id, the files that set it.
    std::map<WordKey, std::set<std::string_view>> m_explicitIds;
};

} // namespace

std::vector<OccurrenceGroup> groupOccurrences(std::span<const Occurrence *const> occurrences, bool isOfRealWords)
{
    if (occurrences.size() < 2)
        return {};
    return OccurrenceGrouper(occurrences, isOfRealWords).run();
}

} // namespace stet
