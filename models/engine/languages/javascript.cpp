#include "engine/languages/bracescopes.h"
#include "engine/languages/codelexer.h"
#include "engine/languages/outline.h"

namespace stet {

namespace {

constexpr std::string_view javascriptKeywords
    = "arguments await break case catch class const continue debugger default delete do else enum eval export "
      "extends false finally for function if implements import in instanceof interface let new null package private "
      "protected public return static super switch this throw true try typeof undefined var void while with yield";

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

class JavaScriptScopes : public BraceScopes {
public:
    explicit JavaScriptScopes(const SourceText &source) : BraceScopes(source, {}) {}

private:
    void describe(const NameInCode &name, NameUse &use) override
    {
        use.role = roleOf(name);
        use.isAttached = name.isMember() || isIn(Kind::Class);
    }

    void findReflectors(const NameInCode &name, NameUse &use) const override
    {
        if (!isDeclaration(use.role))
            return;
        if (!m_walker.inFunction()) {
            noteAnnotations(m_code, rangeOf(m_walker.statement()), "", use);
            noteAnnotations(m_code, rangeOf(m_walker.head()), "", use);
        }
        const bool isReachable = use.isAttached && name.previous != '#';
        if (const Range reader = isReachable ? m_readerOfMembers : m_evaluator; reader.size() > 0)
            use.reflectsIn(NameUse::Reflector::Introspection, m_code, reader);
    }

    Range firstOf(std::string_view needles) const
    {
        for (const std::string_view needle : split(needles, ' ')) {
            if (const std::size_t found = m_code.find(needle); found != npos && !isNameChar(at(m_code, found - 1)))
                return {found, found + needle.size()};
        }
        return {};
    }

    bool isScriptParameter(const NameInCode &name) const
    {
        if (name.isBefore("=>"))
            return true;
        if (!inBrackets() || m_code[m_walker.openBracket()] != '('
            || !(isOneOf(name.previous, "(,") || name.isAfter("...")) || !isOneOf(name.next, ",)=:?"))
            return false;
        const std::size_t close = std::min(name.range.end + name.upTo("()").size(), m_code.size() - 1);
        const NameInCode after(name.code.substr(close, scopeReach), 1);
        return m_code[close] == ')'
            && (after.next == '{' || after.isBefore("=>") || (after.next == ':' && name.next == ':'))
            && !isAmong(tokenBeforeBracket(), "if while switch for with");
    }

    Role roleOf(const NameInCode &name) const
    {
        const std::string_view line = name.lineBefore();
        const bool isPrivate = name.name[0] == '_' || name.previous == '#' || hasTokenAmong(line, "private");
        if (name.isMember() || name.isAfter(".#"))
            return !line.ends_with("this.") || !name.isAssigned() ? Role::Member
                : isPrivate                                       ? Role::Internal
                                                                  : Role::Exported;
        if (line.starts_with("import ") || m_walker.head().ends_with("import")
            || at(m_code, name.range.begin - 1) == '$' || at(m_code, name.range.end) == '$')
            return Role::Member;
        // In `const {a, name = 1} = b`, the variable names a field too.
        const bool isInPattern = m_walker.head().find_last_of(")>") == npos
            || isOneOf(at(m_walker.head(), m_walker.head().size() - 1), "(,")
            || isAmong(tokenBefore(m_walker.head(), m_walker.head().size()), "var let const");
        const bool isListed = name.previous == ',' && !inBrackets()
            && hasTokenAmong(m_walker.statement().substr(0, 6), "var let const");
        if (isFieldOfLiteral(name)
            || (isOneOf(name.previous, "{,") && name.isAssigned() && isInPattern && !isListed && !inBrackets()))
            return Role::Field;
        if (isScriptParameter(name))
            return Role::Local;
        if (isIn(Kind::Class) && !inBrackets() && !line.contains('=') && !line.contains(':'))
            return isPrivate ? Role::Internal : Role::Exported;
        if (!isListed && !isAmong(name.previousToken, "var let const function class interface type enum"))
            return Role::Plain;
        if (m_walker.inFunction() || inBrackets())
            return Role::Local;
        // The top level of a plain script is global.
        return m_isModule && !hasTokenAmong(line, "export declare") ? Role::FilePrivate : Role::Exported;
    }

    Range m_evaluator = firstOf("eval(");
    Range m_readerOfMembers = firstOf("this[ ...this} ...this, stringify(this) keys(this) entries(this) assign(this,");
    bool m_isModule = containsAny(m_code, "require( import export");
};

constexpr NameRules javascriptNames{.family = "javascript",
                                    .keywords = javascriptKeywords,
                                    .readScopes = readHoistedScopesWith<JavaScriptScopes>,
                                    .outline = outlineClasses,
                                    .knownBases = "Object Error TypeError RangeError",
                                    .inheritedNames
                                    = "constructor prototype toString valueOf message name stack cause length",
                                    .reach = NameRules::Reach::Imports,
                                    .overridesByName = true,
                                    .hasClasslessObjects = true};

} // namespace

extern const Language javaScriptLanguage{
    .kinds = "js jsx mjs cjs tsx javascript node", .lex = lexWith<JavaScriptLexer>, .names = javascriptNames};
extern const Language typeScriptLanguage{
    .kinds = "ts mts cts typescript", .lex = lexWith<TypeScriptLexer>, .names = javascriptNames};

} // namespace stet
