#include "engine/links/rivals.h"

#include "engine/links/testfiles.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Where the declarations of one rename can meet those of other files.
class Reach {
public:
    Reach(const Link &rename, Definitions &definitions)
    {
        std::set<std::string_view> classes;
        for (const Use &use : rename.uses) {
            m_meetsHeaders
                = m_meetsHeaders || (use.role == Role::FilePrivate && use.isPreprocessed() && !use.definesMacro);
            if (use.role <= Role::FilePrivate || use.role >= Role::Environment || use.isParameter)
                continue;
            const NameRules &rules = use.rules();
            const bool isMember = !use.owner.empty();
            const bool meetsAnyClass = use.overridesByName() && (isMember || use.isAttached) && !namesTest(use.place);
            const bool isTest = use.isFunction && use.bases.empty() && isTestFile(use.place.path());
            if (meetsAnyClass || (rules.reach == NameRules::Reach::Linker && (!isMember || isTest)))
                m_families.insert(rules.family);
            if (rules.reach == NameRules::Reach::Folder && (!isMember || rules.attachesMethods))
                m_folders.insert(folderOf(use.place.path()));
            if (isMember && classes.insert(use.owner).second)
                m_relatives.merge(definitions.filesOfRelatives(use));
        }
    }

    bool covers(const Use &use) const
    {
        const bool isInHeader = use.rules().isHeader && use.rules().isHeader(use.place.path());
        return isNear(use) || m_families.contains(use.rules().family) || (m_meetsHeaders && isInHeader);
    }
    bool isNear(const Use &use) const
    {
        return m_relatives.contains(use.place.path()) || m_folders.contains(folderOf(use.place.path()));
    }

private:
    std::set<std::string_view> m_families, m_folders, m_relatives;
    bool m_meetsHeaders = false;
};

} // namespace

Rivals::Rivals(const Link &rename, const UsesInFiles &found, Definitions &definitions, std::size_t mostParsed)
    : uses(found)
{
    if (std::ranges::none_of(found | std::views::join, &Use::isOnlyCited))
        return;
    const Reach reach(rename, definitions);
    for (std::span<const Use> &file : uses) {
        const auto cited = std::ranges::find_if(file, &Use::isOnlyCited);
        if (cited == file.end() || !reach.covers(*cited))
            continue;
        const bool isNear = reach.isNear(*cited);
        if (!isNear && mostParsed == 0) {
            unread = unread ? unread : &*cited;
            continue;
        }
        mostParsed -= std::size_t(!isNear);
        file = definitions.usesIn(cited->place.path(), rename.newName);
    }
    std::erase_if(uses, [](std::span<const Use> file) { return file.empty(); });
}

} // namespace stet
