#include "engine/scan/filesearch.h"

#include "engine/files/changelog.h"

namespace stet {

namespace {

/// A changelog's released entries describe texts as they were, so their occurrences do not matter. Only references,
/// such as links to a heading, are kept, since they still have to work. They are not edited.
void dropOccurrencesInHistory(OccurrencesByTypo &byTypo, int firstLine)
{
    const auto isHistory
        = [firstLine](const Occurrence &occurrence) { return occurrence.use.place.line->number >= firstLine; };
    for (std::vector<Occurrence> &occurrences : std::views::values(byTypo)) {
        std::erase_if(occurrences,
                      [&](const Occurrence &occurrence) { return isHistory(occurrence) && !occurrence.reference; });
        for (Occurrence &occurrence : occurrences | std::views::filter(isHistory))
            occurrence.access = Occurrence::Access::ReadOnly;
    }
}

/// In a translated file, only a program's keys and strings may be looked up by their text. A translated manual or page
/// has its own wording, which is not edited.
void classifyInTranslation(Occurrence &occurrence)
{
    const bool mayBeLookedUp = occurrence.kind != Occurrence::Kind::Reference
        && occurrence.kind != Occurrence::Kind::Code && occurrence.use.context != Context::Comment
        && occurrence.use.language->form != Language::Form::Manual;
    if (mayBeLookedUp)
        occurrence.kind = Occurrence::Kind::Catalogue;
    else if (occurrence.kind != Occurrence::Kind::Catalogue)
        occurrence.access = Occurrence::Access::ReadOnly;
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
    , m_forCheckedFiles(changes)
    , m_forLeftOutFiles(withoutNewNames(changes))
{
}

UsesByName UseFinders::usesIn(const ScannedFile &file, SourceOnDemand &source) const
{
    if (m_isEmpty || !file.mayUseNames())
        return {};
    UsesByName uses = (file.leftOut ? m_forLeftOutFiles : m_forCheckedFiles).usesIn(source);
    if (file.isSpellCheckerConfig()) {
        for (Use &use : std::views::values(uses) | std::views::join)
            use.role = Role::Mention;
    }
    return uses;
}

OccurrencesByTypo occurrencesInFile(const ScannedFile &file, bool isTracked, const OccurrenceFinder &finder,
                                    SourceOnDemand &source, std::span<const Range> stretches)
{
    if (file.isSpellCheckerConfig())
        return {};
    Occurrence::Access access = file.leftOut ? Occurrence::Access::ReadOnly : Occurrence::Access::Editable;
    if (isTracked && file.isLeftOutAs(LeftOut::Generated, LeftOut::Translation))
        access = Occurrence::Access::Generated;
    OccurrencesByTypo occurrences = finder.occurrencesIn(source, stretches, access);
    for (Occurrence &occurrence : std::views::values(occurrences) | std::views::join) {
        if (file.isLeftOutAs(LeftOut::Patch))
            occurrence.kind = Occurrence::Kind::Patch;
        else if (file.isLeftOutAs(LeftOut::Translation))
            classifyInTranslation(occurrence);
    }
    if (file.isChangelog || file.isLeftOutAs(LeftOut::Changelog))
        dropOccurrencesInHistory(occurrences, file.leftOut ? 1 : firstReleasedLine(file.path, source.text));
    return occurrences;
}

} // namespace stet
