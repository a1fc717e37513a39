#pragma once

#include "engine/config/config.h"

// Adds to configuration files, keeping their comments and layout. These throw Error, and then change nothing.
namespace stet {

/// The list's text with the word in it, and otherwise as it was.
std::string withWordAdded(const Config::WordList &list, std::string_view text, const std::string &word);

/// The text of .stet.toml with the path among its excludes.
std::string withPathExcluded(std::string_view text, const std::string &path);

/// A change that was made to a file, which can be taken back.
struct FileAddition {
    std::string path;
    std::optional<std::string> before;
    std::string after;

    /// `extend` turns the file's text, which is empty if there is no file, into the new text.
    static FileAddition prepare(const std::string &root, const std::string &path,
                                const std::function<std::string(std::string_view)> &extend);

    /// Both refuse if someone else has changed the file in between.
    void apply(const std::string &root) const;
    void revert(const std::string &root) const;
};

} // namespace stet
