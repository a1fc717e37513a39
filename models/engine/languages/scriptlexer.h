#pragma once

#include "engine/text/regions.h"

namespace stet {

/// The common lexer of shell, CMake and make, where `$name` expands inside strings and bare words are arguments.
/// Unlike CodeLexer, it visits every byte of code.
class ScriptLexer {
public:
    explicit ScriptLexer(std::string_view text) : m_text(text) {}
    virtual ~ScriptLexer() = default;

    Regions run() &&;

protected:
    /// Consumes the construct that begins at m_position, or else at least one byte.
    virtual void step() = 0;
    /// The offset of the quote that closes the string which begins at m_position. At or past the end if none does.
    virtual std::size_t closingQuote(char quote) const;

    bool lookingAt(std::string_view bytes) const { return slice(m_text, m_position, npos).starts_with(bytes); }
    /// Gives the region to all up to `end`, and moves there.
    void consume(std::size_t end, Region region);
    /// Consumes a string up to `end`. The variables in it, such as `$name` and `${name}`, are code.
    void lexExpandingString(std::size_t end);
    /// A step() for shell syntax: it knows escapes, comments, quotes and the unquoted text after `echo`.
    void commandStep();
    /// Whether a backslash at this offset escapes the next byte. In single quotes it does so only in `$'text'`.
    bool escapes(std::size_t offset, char quote) const;

    std::string_view m_text;
    Regions m_regions;
    std::size_t m_position = 0;
};

} // namespace stet
