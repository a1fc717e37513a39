#pragma once

#include "engine/cache/resultcache.h"
#include "engine/links/link.h"
#include "engine/links/occurrence.h"
#include "engine/syntax/hints.h"
#include "engine/text/document.h"

#include <stop_token>
#include <unordered_set>

namespace stet {

/// The input of the steps that make links: what a search of the whole repository found, and functions to ask for more.
/// The Searcher owns the data, and this holds views of it.
struct RepositorySearch {
    using ByName = std::unordered_map<std::string_view, UsesInFiles>;

    /// The paths of the files with a line that may define a type or a macro of this name, or derive a type from it.
    auto filesThatMayDefine(std::string_view name) const { return filesWithHint(DefinitionHints::keyOfName(name)); }
    auto filesThatMayDerive(std::string_view name) const { return filesWithHint(DefinitionHints::keyOfBase(name)); }

    /// The uses of old names, and the uses in code of new names.
    ByName uses;
    /// The uses of old names in files that Stet does not change, such as vendored ones.
    ByName readOnlyUses;
    /// By the typo in lower case, in the order of paths and offsets.
    std::map<std::string_view, std::vector<const Occurrence *>> occurrences;

    /// A partial clone has not downloaded all files.
    bool lacksFiles = false;
    /// The project keeps its translations here, in gettext's or Qt's format.
    bool hasCatalogues = false;

    // Any thread may call these. A file that cannot be read is empty.
    std::function<std::string(std::string_view path)> textOf, bytesOf;
    /// Reads a manifest or a settings file. When a commit is scanned, a file that only the checkout tracks is absent.
    TextOfFile textOfSettings;
    /// A digest of a file's path and text, without reading it. It is zero if the scan has not read the file either.
    std::function<Digest(std::string_view path)> digestOfFile;
    /// The files with a key of DefinitionHints or ChecksumHints, in the order of paths, with the untracked ones last.
    std::function<std::vector<std::string_view>(WordKey hint)> filesWithHint;
    /// The files that have all words of the name. The list may include a few that do not.
    std::function<std::vector<std::string_view>(std::string_view name)> filesThatMayHold;
    /// Keeps what is learned from files that are opened on demand.
    ResultCache *cache = nullptr;
};

inline const UsesInFiles &usesOf(const RepositorySearch::ByName &uses, std::string_view name)
{
    static const UsesInFiles none;
    const auto found = uses.find(name);
    return found == uses.end() ? none : found->second;
}

} // namespace stet
