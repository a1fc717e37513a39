#pragma once

#include "engine/text/regions.h"

namespace stet {

/// What the lexers of programming languages share: a walk from one mark to the next, and the usual
/// comments and strings. A language says what begins at each of its marks.
class CodeLexer {
public:
    explicit CodeLexer(std::string_view text) : m_text(text) {}
    virtual ~CodeLexer() = default;

    Regions run() &&;

protected:
    struct Literal {
        std::string_view quote;
        bool spansLines = false;
        /// Opens code that runs to the closing brace. If it is the brace alone, two of them are text.
        std::string_view codeOpener;
        bool hasEscapes = true;
        /// Puts the value of the name after it into the string, as in "$name".
        char nameSigil = 0;
        /// If it is not the opening quote.
        std::string_view closer;
        Region region = Region::String;
    };

    /// Reads what begins at m_at, if anything does.
    virtual void construct(char mark) = 0;
    virtual std::size_t nextMark(bool withBraces) = 0;

    bool sees(std::string_view bytes) const { return slice(m_text, m_at, npos).starts_with(bytes); }
    bool isEmbedded() const { return m_nesting > 0; }
    std::string_view tokenEndingAt(std::size_t end) const
    {
        return slice(m_text, skipBack(m_text, end, isNameChar), end);
    }
    std::size_t endOfLine() const { return findOrEnd(m_text, '\n', m_at); }
    /// Where the code before this point ends, past spaces and comments.
    std::size_t endOfCodeBefore() const;

    void take(std::size_t end, Region region);
    void takeThrough(std::string_view closer, std::size_t from, Region region);
    void literal(const Literal &form);
    /// A string in one or three double quotes, which may take values as `$name` and `${code}`.
    void dollarString(bool interpolates);
    /// Reads code inside a string up to its closing brace, and goes on in the outer region.
    void embeddedCode(std::size_t from, Region outer);
    /// A `//` or `/*` comment, or a string of one line in either quote. False if none begins here.
    bool plainConstruct();
    /// A comment with markup in it, which `endOfMarkup` tells from prose.
    void docComment(std::size_t end, std::size_t (*endOfMarkup)(std::string_view text, std::size_t offset));
    /// From the line end before its text to the marker that ends it.
    void hereDocument(std::string_view marker, std::string_view codeOpener, char nameSigil = 0);
    std::size_t endOfNestingComment() const;
    /// Of this line, and of those after it that begin with the marks too.
    std::size_t endOfLinesThatBegin(std::string_view marks) const;

    std::string_view m_text;
    Regions m_regions;
    std::size_t m_at = 0;

private:
    /// Reads to the end, or when embedded in a string, to the brace that closes it.
    void code();
    /// Reads the code that begins here inside a string, if any does.
    bool interpolation(const Literal &form);

    int m_nesting = 0;
};

/// A lexer whose constructs begin with these bytes.
template<char... Marks>
class LexerOfMarks : public CodeLexer {
public:
    explicit LexerOfMarks(std::string_view text) : CodeLexer(text) {}

private:
    std::size_t nextMark(bool withBraces) final { return withBraces ? m_withBraces.next(m_at) : m_marks.next(m_at); }

    ByteFinder<Marks...> m_marks{m_text};
    ByteFinder<Marks..., '{', '}'> m_withBraces{m_text};
};

template<typename Lexer>
Regions lexWith(std::string_view text)
{
    return Lexer(text).run();
}

} // namespace stet
