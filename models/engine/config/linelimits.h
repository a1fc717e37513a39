#pragma once

#include "engine/text/document.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace stet {

/// The longest line that a project allows, as it has told its editors, linters and formatters. For one thread.
class LineLimits {
public:
    struct Limit {
        /// In columns; zero if there is none.
        int columns = 0;
        /// The file that sets it.
        std::string source;
    };

    explicit LineLimits(TextOfFile read) : m_read(std::move(read)) {}

    /// The nearest folder's setting counts, and within it a tool's before the editor's.
    Limit of(const std::string &path);

private:
    /// Empty if there is no such file.
    const std::string &textOf(const std::string &path);

    TextOfFile m_read;
    std::unordered_map<std::string, std::string> m_texts;
    std::unordered_map<std::string, int> m_columnsByToolAndSource;
};

} // namespace stet
