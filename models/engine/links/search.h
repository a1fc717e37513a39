#pragma once

#include "engine/cache/resultcache.h"
#include "engine/links/link.h"
#include "engine/links/occurrence.h"
#include "engine/syntax/hints.h"
#include "engine/text/document.h"

#include <stop_token>
#include <unordered_set>

namespace stet {

/// What a search of the whole repository found, as views of what the searcher keeps.
struct RepositorySearch {
    using ByName = std::unordered_map<std::string_view, UsesInFiles>;

    /// The paths of the files with a line that may define a type or a macro of this name, or derive a type from it.
    auto filesThatMayDefine(std::string_view name) const { return filesWithHint(DefinitionHints::keyOfName(name)); }
    auto filesThatMayDerive(std::string_view name) const { return filesWithHint(DefinitionHints::keyOfBase(name)); }

    /// Of old names, and of new ones in code.
    ByName uses;
    /// Of old names, in files that Stet does not change.
    ByName fixedUses;
    /// By the typo in lower case, in the order of paths and offsets.
    std::map<std::string_view, std::vector<const Occurrence *>> occurrences;

    /// A partial clone has not downloaded all files.
    bool lacksFiles = false;
    /// The project keeps its translations here, in gettext's or Qt's format.
    bool hasCatalogues = false;

    // Any thread may call these. A file that cannot be read is empty.
    std::function<std::string(std::string_view path)> textOf, bytesOf;
    /// For manifests and settings. Where a commit is scanned, a file that only the checkout tracks is absent.
    TextOfFile textOfSettings;
    /// Of a file's path and text, without reading it. Zero if the first pass has not read it either.
    std::function<Digest(std::string_view path)> digestOfFile;
    /// In the order of paths, with the untracked files last.
    std::function<std::vector<std::string_view>(WordKey hint)> filesWithHint;
    /// The paths of the files that have all words of the name, and of a few more.
    std::function<std::vector<std::string_view>(std::string_view name)> filesThatMayHold;
    /// For what is learned from a file that is opened.
    ResultCache *cache = nullptr;
};

inline const UsesInFiles &usesOf(const RepositorySearch::ByName &uses, std::string_view name)
{
    static const UsesInFiles none;
    const auto found = uses.find(name);
    return found == uses.end() ? none : found->second;
}

} // namespace stet
