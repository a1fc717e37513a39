#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/tokens.h"

namespace stet {

namespace {

constexpr std::string_view javascriptKeywords
    = "arguments await break case catch class const continue debugger default delete do else enum eval export "
      "extends false finally for function if implements import in instanceof interface let new null package private "
      "protected public return static super switch this throw true try typeof undefined var void while with yield "
      "require";

class TypeScriptLexer : public LexerOfMarks<'/', '"', '\'', '`', '<'> {
public:
    using LexerOfMarks::LexerOfMarks;

protected:
    void construct(char mark) override
    {
        if (sees("/// <reference"))
            take(endOfLine(), Region::Verbatim);
        else if (mark == '`')
            literal({.quote = "`", .spansLines = true, .codeOpener = "${"});
        else if (!plainConstruct() && mark == '/' && expectsValue())
            regularExpression();
    }

    bool expectsValue() const
    {
        const std::size_t end = endOfCodeBefore();
        return end == 0 || isOneOf(m_text[end - 1], "(,=:[!&|?{;") || slice(m_text, end - 2, end) == "=>"
            || isAmong(tokenEndingAt(end), "return typeof case yield default");
    }

    void regularExpression()
    {
        bool inClass = false;
        std::size_t end = m_at + 1;
        for (; at(m_text, end) != '\n' && (inClass || m_text[end] != '/'); end += m_text[end] == '\\' ? 2 : 1)
            inClass = m_text[end] == '[' || (inClass && m_text[end] != ']');
        take(end + 1, Region::String);
    }
};

/// With JSX, whose tags TypeScript would read as casts.
class JavaScriptLexer : public TypeScriptLexer {
public:
    using TypeScriptLexer::TypeScriptLexer;

private:
    void construct(char mark) override
    {
        if (mark == '<' && opensElement())
            element();
        else
            TypeScriptLexer::construct(mark);
    }

    bool opensElement() const
    {
        const std::size_t nameEnd = skipForward(m_text, m_at + 1, isNameChar);
        const std::string_view rest = slice(m_text, nameEnd, npos);
        const bool isTypeParameter
            = rest.starts_with(',') || rest.starts_with(" extends ") || (rest.starts_with(">(") && nameEnd == m_at + 2);
        return (isLetter(at(m_text, m_at + 1)) || sees("<>")) && !isTypeParameter && expectsValue();
    }

    /// JSX: tags are code, and what stands between them is a string.
    void element()
    {
        int depth = 0;
        do {
            const bool closes = sees("</");
            while (m_at < m_text.size() && m_text[m_at] != '>') {
                const char c = m_text[m_at];
                if (c == '{')
                    embeddedCode(m_at + 1, Region::Code);
                else if (c == '"' || c == '\'')
                    takeThrough({&c, 1}, m_at + 1, Region::String);
                else
                    ++m_at;
            }
            depth += closes ? -1 : int(at(m_text, m_at - 1) != '/');
            m_at = std::min(m_at + 1, m_text.size());
            m_regions.switchTo(m_at, Region::String);
            while (depth > 0 && m_at < m_text.size() && m_text[m_at] != '<') {
                if (m_text[m_at++] == '{')
                    embeddedCode(m_at, Region::String);
            }
            m_regions.switchTo(m_at, Region::Code);
        } while (depth > 0 && m_at < m_text.size());
    }
};

constexpr NameRules javascriptNames{
    .family = "javascript",
    .keywords = javascriptKeywords,
    .roleOfName = [](std::string_view name) { return name.starts_with('_') ? Role::Internal : Role::Exported; },
    .knownBases = "Object Error TypeError RangeError",
    .inheritedNames = "constructor prototype toString valueOf message name stack cause length",
    .memberReaders = "json.stringify object.",
    .reach = NameRules::Reach::Imports,
    .hoistsLocals = true,
    .overridesByName = true,
    .hasClasslessObjects = true};

} // namespace

extern const Language javaScriptLanguage{.kinds = "js jsx mjs cjs tsx javascript node",
                                         .lex = lexWith<JavaScriptLexer>,
                                         .grammars = "tsx:tsx javascript",
                                         .names = javascriptNames};
extern const Language typeScriptLanguage{.kinds = "ts mts cts typescript",
                                         .lex = lexWith<TypeScriptLexer>,
                                         .grammars = "typescript",
                                         .names = javascriptNames};

} // namespace stet
