#include "engine/scan/occurrences.h"

#include "engine/files/changelog.h"

namespace stet {

namespace {

/// A changelog's released entries tell of texts as they were, but their links have to work.
void keepLinksOfHistory(EchoesByTypo &byTypo, int firstLine)
{
    const auto isHistory = [firstLine](const Echo &echo) { return echo.use.place.line->number >= firstLine; };
    for (std::vector<Echo> &echoes : std::views::values(byTypo)) {
        std::erase_if(echoes, [&](const Echo &echo) { return isHistory(echo) && !echo.reference; });
        for (Echo &echo : echoes | std::views::filter(isHistory))
            echo.access = Echo::Access::Fixed;
    }
}

/// A translated manual or page has words of its own, and only a program's keys and strings are looked up.
void takeAsTranslation(Echo &echo)
{
    const bool mayBeLookedUp = echo.kind != Echo::Kind::Reference && echo.kind != Echo::Kind::Code
        && echo.use.context != Context::Comment && echo.use.language->form != Language::Form::Manual;
    if (mayBeLookedUp)
        echo.kind = Echo::Kind::Catalogue;
    else if (echo.kind != Echo::Kind::Catalogue)
        echo.access = Echo::Access::Fixed;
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

EchoesByTypo echoesInFile(const ScannedFile &file, bool isTracked, const EchoFinder &finder, SourceOnDemand &source,
                          std::span<const Range> stretches)
{
    if (file.holdsSettings())
        return {};
    Echo::Access access = file.leftOut ? Echo::Access::Fixed : Echo::Access::Editable;
    if (isTracked && file.isLeftOutAs(LeftOut::Generated, LeftOut::Translation))
        access = Echo::Access::Generated;
    EchoesByTypo echoes = finder.echoesIn(source, stretches, access);
    for (Echo &echo : std::views::values(echoes) | std::views::join) {
        if (file.isLeftOutAs(LeftOut::Patch))
            echo.kind = Echo::Kind::Patch;
        else if (file.isLeftOutAs(LeftOut::Translation))
            takeAsTranslation(echo);
    }
    if (file.isChangelog || file.isLeftOutAs(LeftOut::Changelog))
        keepLinksOfHistory(echoes, file.leftOut ? 1 : firstReleasedLine(file.path, source.text));
    return echoes;
}

} // namespace stet
