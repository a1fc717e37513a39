#pragma once

#include "engine/links/exposure.h"
#include "engine/links/grouping.h"
#include "engine/links/newnameuses.h"
#include "engine/links/reflection.h"

namespace stet {

/// Runs all checks on a rename, in order, and records the first warning and the first block. A warning says that the
/// rename may break something; a block says that it cannot be done. planRenames makes one judge for each thread.
class RenameJudge {
public:
    /// What the judges of all threads share.
    struct Evidence {
        const RepositorySearch &search;
        const std::string &root;
        const std::vector<TrackedFile> &tracked;
        /// The paths of `tracked`.
        std::vector<std::string_view> paths;
        /// The names that token pasting may build, or build others from.
        std::set<std::string_view> pasted;
    };

    explicit RenameJudge(const Evidence &evidence);

    void judge(Link &rename, const NameChange &change, const UsesOfNewName &usesOfNewName);

private:
    Warning whyOldNameIsNeeded(const Link &rename, const NameChange &change, const UsesInFiles &readOnlyUses);
    Warning whyNewNameIsRisky(const Link &rename, const PossibleCollisions &collisions);
    bool mayBePasted(const Link &rename) const;
    /// The result is kept, since many renames may share a word and few of its occurrences qualify.
    std::span<const Occurrence *const> occurrencesThatMayBeDerived(const std::string &word);

    const Evidence &m_evidence;
    Project m_project;
    Definitions m_definitions;
    std::unordered_map<std::string, std::vector<const Occurrence *>> m_derivableOccurrences;
    Exposure m_exposure{m_project};
    Reflection m_reflection{m_definitions, m_project};
};

} // namespace stet
