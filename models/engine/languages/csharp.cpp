#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view csharpKeywords
    = "abstract as base bool break byte case catch char checked class const continue decimal default delegate do "
      "double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface "
      "internal is lock long namespace new null object operator out override params private protected public readonly "
      "ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint "
      "ulong unchecked unsafe ushort using virtual void volatile while";

/// The end of the XML tag that begins here in a doc comment, such as `<see cref="A"/>`, or npos. If the element holds
/// code, as `<c>a</c>` does, its content is included.
std::size_t endOfXmlDocMarkup(std::string_view text, std::size_t i)
{
    if (text[i] != '<')
        return npos;
    if (text.substr(i).starts_with("<c>"))
        return endOfInline(text, i, "</c>");
    // A longer example stays a comment, since it may hold comments of its own.
    if (text.substr(i).starts_with("<code") && endOfInline(text, i, "</code>") < text.find('\n', i))
        return endOfInline(text, i, "</code>");
    return isLetter(at(text, i + 1)) || at(text, i + 1) == '/' ? endOfInline(text, i, ">") : npos;
}

class CSharpLexer : public LexerStoppingAt<'/', '"', '\'', '#'> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("///"))
            lexDocComment(endOfLinesThatBegin("///"), endOfXmlDocMarkup);
        else if (lookingAt("/**"))
            lexDocComment(findOrEnd(m_text, "*/", m_position + 2) + 2, endOfXmlDocMarkup);
        else if (trigger == '"')
            lexString();
        else if (trigger == '#')
            lexDirective();
        else
            lexCStyleConstruct();
    }

    /// The title of a `#region` is a comment, and the message of an `#error` is a string.
    void lexDirective()
    {
        const std::string_view name = slice(m_text, m_position + 1, skipForward(m_text, m_position + 1, isLetter));
        if (!isAmong(name, "region endregion error warning"))
            return;
        m_position += name.size() + 1;
        consume(endOfLine(), name.ends_with("region") ? Region::Comment : Region::String);
    }

    /// Consumes a string of any form: "plain", @"verbatim" or """raw""". Each `$` before it adds one brace to what
    /// opens interpolated code.
    void lexString()
    {
        const std::string_view prefix
            = slice(m_text, skipBack(m_text, m_position, [](char c) { return isOneOf(c, "$@"); }), m_position);
        const auto dollars = std::size_t(std::ranges::count(prefix, '$'));
        const std::string opener(dollars, '{');
        const std::string_view quotes
            = slice(m_text, m_position, skipForward(m_text, m_position, [](char c) { return c == '"'; }));
        if (prefix.contains('@')) {
            // A doubled quote stands for a quote in the text. Reading it as two strings in a row gives the same
            // regions.
            do
                lexLiteral({.quote = "\"", .spansLines = true, .codeOpener = opener, .hasEscapes = false});
            while (lookingAt("\""));
        } else if (quotes.size() >= 3) {
            lexLiteral({.quote = quotes, .spansLines = true, .codeOpener = opener, .hasEscapes = false});
        } else {
            lexLiteral({.quote = "\"", .codeOpener = opener});
        }
    }
};

} // namespace

extern const Language csharpLanguage{
    .kinds = "cs csx csharp c#",
    .lex = lexWith<CSharpLexer>,
    .grammars = "c_sharp",
    .names
    = {.family = "csharp",
       .keywords = csharpKeywords,
       .knownBases = "Object Exception IDisposable IEquatable IComparable IEnumerable IEnumerator",
       .inheritedNames = "Equals GetHashCode GetType ToString Dispose CompareTo GetEnumerator Message Source Data",
       .reflectionHints = serializingLibraries,
       .reach = NameRules::Reach::Linker,
       .requiresExplicitOverride = true},
};

} // namespace stet
