#include "engine/scan/filesearch.h"

#include "engine/files/changelog.h"

namespace stet {

namespace {

/// A changelog's released entries tell of texts as they were, but their links have to work.
void keepLinksOfHistory(OccurrencesByTypo &byTypo, int firstLine)
{
    const auto isHistory
        = [firstLine](const Occurrence &occurrence) { return occurrence.use.place.line->number >= firstLine; };
    for (std::vector<Occurrence> &occurrences : std::views::values(byTypo)) {
        std::erase_if(occurrences,
                      [&](const Occurrence &occurrence) { return isHistory(occurrence) && !occurrence.reference; });
        for (Occurrence &occurrence : occurrences | std::views::filter(isHistory))
            occurrence.access = Occurrence::Access::Fixed;
    }
}

/// A translated manual or page has words of its own, and only a program's keys and strings are looked up.
void takeAsTranslation(Occurrence &occurrence)
{
    const bool mayBeLookedUp = occurrence.kind != Occurrence::Kind::Reference
        && occurrence.kind != Occurrence::Kind::Code && occurrence.use.context != Context::Comment
        && occurrence.use.language->form != Language::Form::Manual;
    if (mayBeLookedUp)
        occurrence.kind = Occurrence::Kind::Catalogue;
    else if (occurrence.kind != Occurrence::Kind::Catalogue)
        occurrence.access = Occurrence::Access::Fixed;
}

UseFinder::Changes withoutNewNames(const UseFinder::Changes &changes)
{
    UseFinder::Changes oldNames;
    for (const UseFinder::Change &change : changes)
        oldNames.insert(oldNames.end(), {change.oldName, {}, change.isRenamed});
    return oldNames;
}

} // namespace

UseFinders::UseFinders(const UseFinder::Changes &changes)
    : m_isEmpty(changes.empty())
    , m_inChangeable(changes)
    , m_inFixed(withoutNewNames(changes))
{
}

UsesByName UseFinders::usesIn(const ScannedFile &file, SourceOnDemand &source) const
{
    if (m_isEmpty || !file.mayUseNames())
        return {};
    UsesByName uses = (file.leftOut ? m_inFixed : m_inChangeable).usesIn(source);
    if (file.holdsSettings()) {
        for (Use &use : std::views::values(uses) | std::views::join)
            use.role = Role::Mention;
    }
    return uses;
}

OccurrencesByTypo occurrencesInFile(const ScannedFile &file, bool isTracked, const OccurrenceFinder &finder,
                                    SourceOnDemand &source, std::span<const Range> stretches)
{
    if (file.holdsSettings())
        return {};
    Occurrence::Access access = file.leftOut ? Occurrence::Access::Fixed : Occurrence::Access::Editable;
    if (isTracked && file.isLeftOutAs(LeftOut::Generated, LeftOut::Translation))
        access = Occurrence::Access::Generated;
    OccurrencesByTypo occurrences = finder.occurrencesIn(source, stretches, access);
    for (Occurrence &occurrence : std::views::values(occurrences) | std::views::join) {
        if (file.isLeftOutAs(LeftOut::Patch))
            occurrence.kind = Occurrence::Kind::Patch;
        else if (file.isLeftOutAs(LeftOut::Translation))
            takeAsTranslation(occurrence);
    }
    if (file.isChangelog || file.isLeftOutAs(LeftOut::Changelog))
        keepLinksOfHistory(occurrences, file.leftOut ? 1 : firstReleasedLine(file.path, source.text));
    return occurrences;
}

} // namespace stet
