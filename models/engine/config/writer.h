#pragma once

#include "engine/config/config.h"

// Adds a word or an exclusion to a configuration file when the user asks for that in the window, and keeps the file's
// comments and layout. All of these throw Error, and then change nothing.
namespace stet {

/// Returns the text of the list's file with the word added to its allowed words.
std::string withWordAdded(const Config::WordList &list, std::string_view text, const std::string &word);

/// Returns the text of .stet.toml with the path added to `exclude`.
std::string withPathExcluded(std::string_view text, const std::string &path);

/// A change to a file that can be applied and reverted, for undo and redo.
struct FileAddition {
    std::string path;
    /// The file's bytes before the change, or nothing if it did not exist.
    std::optional<std::string> before;
    std::string after;

    /// Reads the file, but does not write it. `extend` turns its text, which is empty if there is no file, into the new
    /// text.
    static FileAddition prepare(const std::string &root, const std::string &path,
                                const std::function<std::string(std::string_view)> &extend);

    /// These two throw Error if someone else has changed the file in the meantime.
    void apply(const std::string &root) const;
    void revert(const std::string &root) const;
};

} // namespace stet
