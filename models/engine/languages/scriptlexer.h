#pragma once

#include "engine/text/regions.h"

namespace stet {

/// What the lexers of shell, CMake and make share, where variables expand inside strings.
class ScriptLexer {
public:
    explicit ScriptLexer(std::string_view text) : m_text(text) {}
    virtual ~ScriptLexer() = default;

    Regions run() &&;

protected:
    /// Reads what begins at m_at, or passes one byte.
    virtual void step() = 0;
    virtual std::size_t closingQuote(char quote) const;

    bool sees(std::string_view bytes) const { return slice(m_text, m_at, npos).starts_with(bytes); }
    void take(std::size_t end, Region region);
    void expandingString(std::size_t end);
    /// A step in the language of the shell: escapes, comments, quotes and the text of `echo`.
    void commandStep();
    /// The backslash at this offset keeps the quote after it from closing the string.
    bool escapes(std::size_t offset, char quote) const;

    std::string_view m_text;
    Regions m_regions;
    std::size_t m_at = 0;
};

} // namespace stet
