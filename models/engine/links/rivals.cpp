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
            if (meetsAnyClass || rules.scopesDynamically
                || (rules.reach == NameRules::Reach::Linker && (!isMember || isTest)))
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

UsesOfNewName::UsesOfNewName(UsesInFiles all) : m_all(std::move(all))
{
    const auto isSeenFromAfar = [](const Use &use) { return use.definesMacro || use.role == Role::InMacro; };
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        const Use &first = m_all[index].front();
        m_byPath.emplace(first.place.path(), index);
        const bool isHeader = first.rules().isHeader && first.rules().isHeader(first.place.path());
        if (isHeader || std::ranges::any_of(m_all[index], isSeenFromAfar))
            m_seenFromAfar.push_back(index);
    }
}

UsesInFiles UsesOfNewName::around(const Link &rename) const
{
    const auto reachesOtherFiles = [](const Use &use) {
        const bool isMember = use.role > Role::Parameter && !use.owner.empty();
        return use.role > Role::FilePrivate || isMember;
    };
    if (std::ranges::any_of(rename.uses, reachesOtherFiles))
        return m_all;
    std::vector<std::size_t> indexes = m_seenFromAfar;
    for (const auto file : byFile(rename.uses)) {
        if (const auto own = m_byPath.find(file.front().place.path()); own != m_byPath.end())
            indexes.push_back(own->second);
    }
    std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
    UsesInFiles files(indexes.size());
    std::ranges::transform(indexes, files.begin(), [this](std::size_t index) { return m_all[index]; });
    return files;
}

Rivals::Rivals(const Link &rename, UsesInFiles found, Definitions &definitions, std::size_t mostParsed)
    : uses(std::move(found))
{
    if (std::ranges::none_of(uses | std::views::join, &Use::isOnlyCited))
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
