#include "engine/links/newnameuses.h"

#include "engine/links/testfiles.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// The other files in which the declarations of one rename could collide with an existing name.
class Reach {
public:
    Reach(const Link &rename, Definitions &definitions)
    {
        std::set<std::string_view> classes;
        for (const Use &use : rename.uses) {
            if (use.role == Role::FilePrivate && use.isPreprocessed() && !use.definesMacro)
                m_includesHeaders = true;
            if (!use.isVisibleToOtherFiles() || use.role >= Role::Environment || use.isParameter)
                continue;
            const NameRules &rules = use.rules();
            const bool isMember = !use.owner.empty();
            const bool overridesInAnyClass
                = use.overridesByName() && (isMember || use.isAttached) && !namesTest(use.place);
            const bool isTest = use.isFunction && use.bases.empty() && isTestFile(use.place.path());
            const bool isSeenByLinker = rules.reach == NameRules::Reach::Linker && (!isMember || isTest);
            if (overridesInAnyClass || rules.scopesDynamically || isSeenByLinker)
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
        return isNear(use) || m_families.contains(use.rules().family) || (m_includesHeaders && isInHeader);
    }

    /// Whether the use is in the file of a related class, or in the same package.
    bool isNear(const Use &use) const
    {
        return m_relatives.contains(use.place.path()) || m_folders.contains(folderOf(use.place.path()));
    }

private:
    /// The families of languages in which any file counts.
    std::set<std::string_view> m_families;
    std::set<std::string_view> m_folders;
    /// The files of the bases and subclasses of the classes that declare the name.
    std::set<std::string_view> m_relatives;
    bool m_includesHeaders = false;
};

} // namespace

UsesOfNewName::UsesOfNewName(UsesInFiles all) : m_all(std::move(all))
{
    const auto isOfMacro = [](const Use &use) { return use.definesMacro || use.role == Role::InMacro; };
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        const Use &first = m_all[index].front();
        m_byPath.emplace(first.place.path(), index);
        const bool isHeader = first.rules().isHeader && first.rules().isHeader(first.place.path());
        if (isHeader || std::ranges::any_of(m_all[index], isOfMacro))
            m_visibleEverywhere.push_back(index);
    }
}

UsesInFiles UsesOfNewName::around(const Link &rename) const
{
    const auto reachesOtherFiles = [](const Use &use) {
        const bool isMember = use.isNonLocalDeclaration() && !use.owner.empty();
        return use.isVisibleToOtherFiles() || isMember;
    };
    if (std::ranges::any_of(rename.uses, reachesOtherFiles))
        return m_all;
    std::vector<std::size_t> indexes = m_visibleEverywhere;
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

PossibleCollisions::PossibleCollisions(const Link &rename, UsesInFiles found, Definitions &definitions,
                                       std::size_t mostParsed)
    : uses(std::move(found))
{
    if (std::ranges::none_of(uses | std::views::join, &Use::isOnlyCited))
        return;
    const Reach reach(rename, definitions);
    for (std::span<const Use> &file : uses) {
        const auto cited = std::ranges::find_if(file, &Use::isOnlyCited);
        if (cited == file.end() || !reach.covers(*cited))
            continue;
        if (!reach.isNear(*cited)) {
            if (mostParsed == 0) {
                if (!unread)
                    unread = &*cited;
                continue;
            }
            --mostParsed;
        }
        file = definitions.usesIn(cited->place.path(), rename.newName);
    }
    std::erase_if(uses, [](std::span<const Use> file) { return file.empty(); });
}

} // namespace stet
