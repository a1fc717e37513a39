#pragma once

#include <filesystem>
#include <stop_token>
#include <vector>

namespace stet {

/// Copies files and folders so that writing to a copy never changes an original, as it would through a link.
struct Copier {
    using Path = std::filesystem::path;

    /// Folders, each with its counterpart among the copies. A link into one leads into the other in the copy, and so do
    /// the paths that installers write into their launchers.
    std::vector<std::pair<std::string, std::string>> counterparts;
    /// The names of folders that are not worth copying, with spaces between them.
    std::string_view leftOut;
    std::stop_token stop;

    /// If `from` is a link, what it leads to is copied. Passes over what is missing or cannot be read. Throws Error if
    /// a copy cannot be written, or Cancelled.
    void copy(const Path &from, const Path &to) const;

    /// Empty for a path in none of the counterparts' folders.
    std::string counterpartOf(const std::string &path) const;

private:
    void copyEntry(const Path &from, const Path &to, bool followsFolders) const;
    void copyLink(const Path &from, const Path &to, bool followsFolders) const;
    void copyFile(const Path &from, const Path &to) const;
};

/// Whether a file, or all the files in a folder, have more bytes than this.
bool isLargerThan(const std::filesystem::path &path, std::uintmax_t limit);

} // namespace stet
