#pragma once

#include "engine/text/paths.h"

#include <set>

namespace stet {

/// The files and folders that a command is given, as paths from the root. A hook may give thousands, so lookups have to
/// be quick.
class PathSet {
public:
    /// An empty list stands for the whole repository.
    explicit PathSet(const std::vector<std::string> &paths) : m_paths(paths.begin(), paths.end()) {}

    /// Whether exactly this path was given.
    bool names(std::string_view path) const { return m_paths.contains(path); }

    /// Whether this path or a folder above it was given, or no path at all.
    bool covers(std::string_view path) const
    {
        while (!path.empty() && !names(path))
            path = folderOf(path);
        return m_paths.empty() || names(path);
    }

    bool hasAnyWithin(const std::string &folder) const
    {
        const auto first = m_paths.lower_bound(folder + '/');
        return first != m_paths.end() && isWithin(*first, folder);
    }

private:
    std::set<std::string, std::less<>> m_paths;
};

} // namespace stet
