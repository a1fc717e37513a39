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

/// An XML tag of a doc comment, with its content if that is code: `<see cref="A"/>`, `<c>a</c>`.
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

class CSharpLexer : public LexerOfMarks<'/', '"', '\'', '#'> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char mark) override
    {
        if (sees("///"))
            docComment(endOfLinesThatBegin("///"), endOfXmlDocMarkup);
        else if (sees("/**"))
            docComment(findOrEnd(m_text, "*/", m_at + 2) + 2, endOfXmlDocMarkup);
        else if (mark == '"')
            string();
        else if (mark == '#')
            directive();
        else
            plainConstruct();
    }

    void directive()
    {
        const std::string_view name = slice(m_text, m_at + 1, skipForward(m_text, m_at + 1, isLetter));
        if (!isAmong(name, "region endregion error warning"))
            return;
        m_at += name.size() + 1;
        take(endOfLine(), name.ends_with("region") ? Region::Comment : Region::String);
    }

    void string()
    {
        const std::string_view prefix
            = slice(m_text, skipBack(m_text, m_at, [](char c) { return isOneOf(c, "$@"); }), m_at);
        const auto dollars = std::size_t(std::ranges::count(prefix, '$'));
        const std::string opener(dollars, '{');
        const std::string_view quotes = slice(m_text, m_at, skipForward(m_text, m_at, [](char c) { return c == '"'; }));
        if (prefix.contains('@')) {
            // A doubled quote is one of the text, which reads the same as two strings in a row.
            do
                literal({.quote = "\"", .spansLines = true, .codeOpener = opener, .hasEscapes = false});
            while (sees("\""));
        } else if (quotes.size() >= 3) {
            literal({.quote = quotes, .spansLines = true, .codeOpener = opener, .hasEscapes = false});
        } else {
            literal({.quote = "\"", .codeOpener = opener});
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
       .memberReaders = serializingLibraries,
       .reach = NameRules::Reach::Linker,
       .overridesOnlyOpenly = true},
};

} // namespace stet
