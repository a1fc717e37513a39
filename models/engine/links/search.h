#pragma once

#include "engine/languages/outline.h"
#include "engine/links/echo.h"
#include "engine/links/rename.h"

#include <stop_token>
#include <unordered_set>

namespace stet {

/// What a search of the whole repository found, as views of what the searcher keeps.
struct RepositorySearch {
    using ByName = std::unordered_map<std::string_view, UsesInFiles>;

    struct FileOutline {
        std::string_view path;
        const Outline *outline = nullptr;
    };

    /// Of old names, and of new ones in code.
    ByName uses;
    /// Of old names, in files that Stet does not change.
    ByName fixedUses;
    std::unordered_set<std::string_view> pastedFragments;
    /// By the typo in lower case, in the order of paths and offsets.
    std::map<std::string_view, std::vector<const Echo *>> echoes;
    std::vector<FileOutline> outlines;
};

inline const UsesInFiles &usesOf(const RepositorySearch::ByName &uses, std::string_view name)
{
    static const UsesInFiles none;
    const auto found = uses.find(name);
    return found == uses.end() ? none : found->second;
}

} // namespace stet
