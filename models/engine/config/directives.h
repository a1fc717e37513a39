#pragma once

#include "engine/text/words.h"

#include <set>

namespace stet {

/// The inline comments of Stet, codespell and cspell in one file.
class Directives {
public:
    explicit Directives(std::string_view text);

    bool ignores(std::size_t offset, std::string_view word, std::string_view token) const;

private:
    struct Exemption {
        Range range;
        /// In lower case. Without any, every word is exempt.
        std::set<std::string> words;
    };

    void read(std::string_view text, std::size_t colon);

    /// By their start.
    std::vector<Exemption> m_lines;
    std::vector<Range> m_disabled;
    std::set<std::string> m_fileWords;
};

} // namespace stet
