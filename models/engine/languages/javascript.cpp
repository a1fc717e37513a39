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

class TypeScriptLexer : public LexerStoppingAt<'/', '"', '\'', '`', '<'> {
public:
    using LexerStoppingAt::LexerStoppingAt;

protected:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("/// <reference"))
            consume(endOfLine(), Region::Verbatim);
        else if (trigger == '`')
            lexLiteral({.quote = "`", .spansLines = true, .codeOpener = "${"});
        else if (!lexCStyleConstruct() && trigger == '/' && expectsValue())
            lexRegularExpression();
    }

    /// Whether an operand comes next, so that a `/` begins a regular expression and is no division.
    bool expectsValue() const
    {
        const std::size_t end = endOfCodeBefore();
        return end == 0 || isOneOf(m_text[end - 1], "(,=:[!&|?{;") || slice(m_text, end - 2, end) == "=>"
            || isAmong(tokenEndingAt(end), "return typeof case yield default");
    }

    void lexRegularExpression()
    {
        bool inClass = false;
        std::size_t end = m_position + 1;
        while (at(m_text, end) != '\n' && (inClass || m_text[end] != '/')) {
            // A slash inside a character class, as in `[/]`, does not end the expression.
            inClass = m_text[end] == '[' || (inClass && m_text[end] != ']');
            end += m_text[end] == '\\' ? 2 : 1;
        }
        consume(end + 1, Region::String);
    }
};

/// Adds JSX elements. Plain TypeScript has none, since `<Type>value` is a cast there.
class JavaScriptLexer : public TypeScriptLexer {
public:
    using TypeScriptLexer::TypeScriptLexer;

private:
    void lexConstruct(char trigger) override
    {
        if (trigger == '<' && opensElement())
            lexElement();
        else
            TypeScriptLexer::lexConstruct(trigger);
    }

    /// Whether the `<` here begins a JSX element, and not a comparison or the type parameters of `<T,>(a) => a`.
    bool opensElement() const
    {
        const std::size_t nameEnd = skipForward(m_text, m_position + 1, isNameChar);
        const std::string_view rest = slice(m_text, nameEnd, npos);
        const bool isTypeParameter = rest.starts_with(',') || rest.starts_with(" extends ")
            || (rest.starts_with(">(") && nameEnd == m_position + 2);
        return (isLetter(at(m_text, m_position + 1)) || lookingAt("<>")) && !isTypeParameter && expectsValue();
    }

    /// Consumes a JSX element with its children. Tags are code, and the text between them is a string.
    void lexElement()
    {
        int depth = 0;
        do {
            const bool closes = lookingAt("</");
            while (m_position < m_text.size() && m_text[m_position] != '>') {
                const char c = m_text[m_position];
                if (c == '{')
                    lexEmbeddedCode(m_position + 1, Region::Code);
                else if (c == '"' || c == '\'')
                    consumeThrough({&c, 1}, m_position + 1, Region::String);
                else
                    ++m_position;
            }
            const bool closesItself = at(m_text, m_position - 1) == '/';
            if (closes)
                --depth;
            else if (!closesItself)
                ++depth;
            m_position = std::min(m_position + 1, m_text.size());
            m_regions.switchTo(m_position, Region::String);
            while (depth > 0 && m_position < m_text.size() && m_text[m_position] != '<') {
                const char c = m_text[m_position];
                ++m_position;
                if (c == '{')
                    lexEmbeddedCode(m_position, Region::String);
            }
            m_regions.switchTo(m_position, Region::Code);
        } while (depth > 0 && m_position < m_text.size());
    }
};

constexpr NameRules javascriptNames{
    .family = "javascript",
    .keywords = javascriptKeywords,
    .roleOfName = [](std::string_view name) { return name.starts_with('_') ? Role::Internal : Role::Exported; },
    .knownBases = "Object Error TypeError RangeError",
    .inheritedNames = "constructor prototype toString valueOf message name stack cause length",
    .reflectionHints = "json.stringify object.",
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
