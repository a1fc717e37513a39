#pragma once

#include "engine/text/document.h"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace stet {

/// Looks up the longest line that a project allows in a file, from the settings of its editors, linters and formatters,
/// so that a fix does not make a line too long. It caches the files that it reads, and is not thread-safe.
class LineLimits {
public:
    struct Limit {
        /// Zero means that there is no limit.
        int columns = 0;
        /// The file that sets it.
        std::string source;
    };

    explicit LineLimits(TextOfFile read) : m_read(std::move(read)) {}

    /// Returns the limit from the nearest folder that sets one. Within a folder, the setting of a linter or formatter
    /// wins over .editorconfig.
    Limit of(const std::string &path);

private:
    /// Returns an empty text if there is no such file.
    const std::string &textOf(const std::string &path);

    /// Returns the limit that `pattern` finds in the file `source` for a kind of language, or nothing if it finds none.
    std::optional<int> limitInToolFile(const std::string &source, std::string_view kind, const char *pattern);

    TextOfFile m_read;
    std::unordered_map<std::string, std::string> m_texts;
    /// Caches limitInToolFile under the key "KIND SOURCE".
    std::unordered_map<std::string, std::optional<int>> m_toolLimits;
};

} // namespace stet
