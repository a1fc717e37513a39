#pragma once

#include "engine/text/regions.h"

namespace stet {

/// Lexers of programming languages derive from this. A lexer here makes no tokens: it only divides a text into regions
/// (code, comments, strings and so on; see text/regions.h), which decide what is checked and how safe a fix is.
///
/// All text is code unless a lexer says otherwise. So the lexer jumps from one *trigger* to the next: a byte that can
/// begin a *construct*, which is a comment, a string or anything else that is not plain code. To write a lexer, derive
/// from LexerStoppingAt, and implement lexConstruct() with the helpers below. kotlin.cpp is a short example.
///
/// Positions are byte offsets into m_text, and an "end" is one past the last byte. The text can be any bytes, so a
/// construct may never be closed. at(), slice() and findOrEnd() of text/ascii.h accept offsets outside the text.
class CodeLexer {
public:
    explicit CodeLexer(std::string_view text) : m_text(text) {}
    virtual ~CodeLexer() = default;

    Regions run() &&;

protected:
    /// Describes one form of string literal to lexLiteral(). JavaScript's template string is
    /// {.quote = "`", .spansLines = true, .codeOpener = "${"}.
    struct LiteralSyntax {
        /// The opening quote, which stands at the current position.
        std::string_view quote;
        /// If false, a literal that is not closed ends with its line.
        bool spansLines = false;
        /// What opens interpolated code, which runs to the matching `}`: `${` in Kotlin, `#{` in Ruby. Empty if there
        /// is no interpolation. If it is `{` alone, as in Python, then `{{` is text.
        std::string_view codeOpener;
        /// A backslash escapes the byte after it.
        bool hasEscapes = true;
        /// The sign that interpolates a variable without braces: `$` for "$name". It needs a codeOpener too.
        char nameSigil = 0;
        /// The closing quote, if it differs from the opening one, as in Ruby's `%q(text)`.
        std::string_view closer;
        /// What the content is. A Python docstring is a Comment, and a Kotlin name in backticks is Code.
        Region region = Region::String;
    };

    /// Called with m_position at a trigger. It consumes the construct that begins there. If none does, as at the `/` of
    /// `a / b`, it does nothing and the byte is skipped. In interpolated code it is also called for each brace.
    virtual void lexConstruct(char trigger) = 0;
    /// The offset of the next trigger from m_position on. LexerStoppingAt implements it.
    virtual std::size_t nextTrigger(bool withBraces) = 0;

    // These look at the text, and do not move.

    /// Whether the text at the current position starts with these bytes.
    bool lookingAt(std::string_view bytes) const { return slice(m_text, m_position, npos).starts_with(bytes); }
    /// Whether the lexer is in code that is interpolated into a string, such as the `a` of "${a}".
    bool isEmbedded() const { return m_nesting > 0; }
    /// The run of letters, digits and underscores that ends at the offset, or nothing. At the quote of r"text",
    /// tokenEndingAt(m_position) is the prefix `r`.
    std::string_view tokenEndingAt(std::size_t end) const
    {
        return slice(m_text, skipBack(m_text, end, isNameChar), end);
    }
    /// The offset of the current line's line feed, or the end of the text.
    std::size_t endOfLine() const { return findOrEnd(m_text, '\n', m_position); }
    /// The end of the last token before the current position, skipping white space and comments. JavaScript needs that
    /// token to tell a regular expression from a division.
    std::size_t endOfCodeBefore() const;
    /// The end of the `/*` comment that begins here, in a language where comments nest: `/* a /* b */ c */`.
    std::size_t endOfNestingComment() const;
    /// The end of this line and of all directly following lines that begin with the prefix, such as `///`.
    std::size_t endOfLinesThatBegin(std::string_view prefix) const;

    // These give text a region and move past it. What follows is code again.

    /// Gives the region to all up to `end`. A line comment is consume(endOfLine(), Region::Comment).
    void consume(std::size_t end, Region region);
    /// Gives the region to all up to and including the first `closer` at or after `from`, or else to the rest of the
    /// text. A block comment is consumeThrough("*/", m_position + 2, Region::Comment).
    void consumeThrough(std::string_view closer, std::size_t from, Region region);
    /// Consumes a string literal with its quotes. Code that is interpolated into it is lexed as code.
    void lexLiteral(const LiteralSyntax &syntax);
    /// Consumes a string as Kotlin and Scala write them: in one double quote, or raw in three. If it `interpolates`,
    /// `$name` and `${code}` in it are code.
    void lexDollarString(bool interpolates);
    /// Consumes a `//` comment, a `/* */` comment that does not nest, or a one-line string in `"` or `'`. Returns false
    /// if none of them begins here. Most lexers call it after their special cases.
    bool lexCStyleConstruct();
    /// Consumes a comment up to `end`, and makes the markup in it Region::Verbatim, so that a reference such as
    /// `[Name]` is not checked as prose. `endOfMarkup` is asked at each byte other than a letter or a space, and
    /// returns the end of the markup that begins there, or npos.
    void lexDocComment(std::size_t end, std::size_t (*endOfMarkup)(std::string_view text, std::size_t offset));
    /// Consumes the body of a here-document, such as the lines after `<<END`, and the `marker` that ends it. The
    /// position has to be at the line feed before the body. The other arguments are as in LiteralSyntax.
    void lexHereDocument(std::string_view marker, std::string_view codeOpener, char nameSigil = 0);
    /// Lexes interpolated code that begins at `from`. Unlike the others, it stops at the closing brace, and gives what
    /// follows the region `outer`. lexLiteral() calls it, so a lexer needs it only for such syntax as JSX.
    void lexEmbeddedCode(std::size_t from, Region outer);

    std::string_view m_text;
    Regions m_regions;
    std::size_t m_position = 0;

private:
    /// Lexes to the end of the text or, in interpolated code, to the brace that closes it.
    void lexCode();
    /// Lexes the code or variable that is interpolated at this position of a string. Returns false if there is none.
    bool lexInterpolation(const LiteralSyntax &syntax);

    /// How many interpolations are open around the position.
    int m_nesting = 0;
};

/// A CodeLexer with these bytes as its triggers. A language with `//` comments and strings in double quotes derives
/// from LexerStoppingAt<'/', '"'>. They are template arguments so that the search for them can be vectorized.
template<char... Triggers>
class LexerStoppingAt : public CodeLexer {
public:
    explicit LexerStoppingAt(std::string_view text) : CodeLexer(text) {}

private:
    std::size_t nextTrigger(bool withBraces) final
    {
        return withBraces ? m_triggersAndBraces.next(m_position) : m_triggers.next(m_position);
    }

    ByteFinder<Triggers...> m_triggers{m_text};
    ByteFinder<Triggers..., '{', '}'> m_triggersAndBraces{m_text};
};

/// Makes a function of a lexer class, for Language::lex.
template<typename Lexer>
Regions lexWith(std::string_view text)
{
    return Lexer(text).run();
}

} // namespace stet
