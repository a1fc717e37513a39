#pragma once

#include <filesystem>
#include <stop_token>
#include <vector>

namespace stet {

/// Copies files and folders into the scratch tree so that nothing in the copy leads back to the user's files. A plain
/// copy would keep symbolic links and absolute paths through which a tool could change the originals.
struct IsolatingCopier {
    using Path = std::filesystem::path;

    /// Pairs of an original folder and its counterpart among the copies. Symbolic links into an original folder are
    /// redirected to its counterpart, and so are the absolute paths that installers write into launcher scripts.
    std::vector<std::pair<std::string, std::string>> counterparts;
    /// The names of folders that are not worth copying, with spaces between them.
    std::string_view leftOut;
    std::stop_token stop;

    /// Copies a file or a folder. If `from` is a link, its target is copied. Skips what is missing or cannot be read.
    /// Throws Error if a copy cannot be written, or Cancelled.
    void copy(const Path &from, const Path &to) const;

    /// Returns where an original path lies among the copies; empty if it is in none of the folders of `counterparts`.
    std::string counterpartOf(const std::string &path) const;

private:
    void copyEntry(const Path &from, const Path &to, bool followsLinksToFolders) const;
    void copyLink(const Path &from, const Path &to, bool followsLinksToFolders) const;
    void copyFile(const Path &from, const Path &to) const;
};

/// Whether a file, or all the files in a folder, have more bytes than this.
bool isLargerThan(const std::filesystem::path &path, std::uintmax_t limit);

} // namespace stet
