#include "engine/text/lexers.h"

namespace stet {

namespace {

/// Finds comments and strings in Python and in the languages with C's comments.
class CodeLexer {
public:
    CodeLexer(Language language, std::string_view text) : m_language(language), m_text(text) {}

    Regions run() &&
    {
        code(false);
        return std::move(m_regions);
    }

private:
    /// Deeper templates are taken as plain strings, so that input cannot exhaust the stack.
    static constexpr int maxNesting = 40;

    bool isScript() const { return m_language == Language::JavaScript || m_language == Language::TypeScript; }
    bool sees(std::string_view bytes) const { return slice(m_text, m_at, npos).starts_with(bytes); }
    std::string_view tokenBefore(std::size_t end) const
    {
        return slice(m_text, skipBack(m_text, end, isNameChar), end);
    }

    void take(std::size_t end, Region region)
    {
        m_regions.switchTo(m_at, region);
        m_at = std::min(end, m_text.size());
        m_regions.switchTo(m_at, Region::Code);
    }

    void takeThrough(std::string_view closer, std::size_t from, Region region)
    {
        take(findOrEnd(m_text, closer, from) + closer.size(), region);
    }

    /// Reads to the end, or when embedded in a string, to the brace that closes it.
    void code(bool embedded)
    {
        const bool countsBraces = embedded || isScript();
        int braces = 0;
        while (true) {
            m_at = countsBraces ? m_allStops.next(m_at) : m_plainStops.next(m_at);
            if (m_at >= m_text.size())
                return;
            const char c = m_text[m_at];
            braces += int(c == '{') - int(c == '}');
            if (embedded && braces < 0)
                return;
            const std::size_t start = m_at;
            if (m_language == Language::Python)
                pythonConstruct(c, embedded);
            else
                construct(c);
            m_at = std::max(m_at, start + 1);
        }
    }

    void embeddedCode(std::size_t from, Region outer)
    {
        m_at = from;
        if (m_nesting >= maxNesting)
            return;
        m_regions.switchTo(m_at, Region::Code);
        ++m_nesting;
        code(true);
        --m_nesting;
        m_regions.switchTo(m_at, outer);
    }

    void construct(char c)
    {
        if (sees("//"))
            lineComment();
        else if (sees("/*"))
            blockComment();
        else if (c == '"')
            doubleQuoted();
        else if (c == '\'')
            singleQuoted();
        else if (c == '#' && m_language == Language::C)
            directive();
        else if (c == '`' && m_language == Language::Go)
            takeThrough("`", m_at + 1, Region::String);
        else if (c == '`' && isScript())
            literal("`", true, "${");
        else if (c == '/' && isScript() && expectsValue())
            regularExpression();
        else if (c == '<' && m_language == Language::JavaScript && opensElement())
            element();
    }

    void lineComment()
    {
        std::size_t end = findOrEnd(m_text, '\n', m_at);
        while (m_language == Language::C && end < m_text.size()
               && m_text[end - (m_text[end - 1] == '\r' ? 2 : 1)] == '\\')
            end = findOrEnd(m_text, '\n', end + 1);
        take(end, sees("//go:") || sees("//export ") || sees("/// <reference") ? Region::Verbatim : Region::Comment);
    }

    void blockComment()
    {
        if (m_language != Language::Rust) {
            const std::size_t end = findOrEnd(m_text, "*/", m_at + 2) + 2;
            // The comment above cgo's import is C source.
            const bool isCgo = m_language == Language::Go
                && slice(m_text, skipForward(m_text, end, isSpace), npos).starts_with("import \"C\"");
            take(end, isCgo ? Region::Verbatim : Region::Comment);
            return;
        }
        std::size_t end = m_at + 2;
        for (int depth = 1; depth > 0 && end < m_text.size();) {
            const std::string_view pair = m_text.substr(end, 2);
            depth += int(pair == "/*") - int(pair == "*/");
            end += pair == "/*" || pair == "*/" ? 2 : 1;
        }
        take(end, Region::Comment);
    }

    void doubleQuoted()
    {
        if (m_language == Language::C && isAmong(tokenBefore(m_at), "R LR uR UR u8R")) {
            const std::string_view opening = m_text.substr(m_at + 1, 17);
            if (const std::size_t paren = opening.find('('); paren != npos) {
                takeThrough(')' + std::string(opening.substr(0, paren)) + '"', m_at, Region::String);
                return;
            }
        }
        const std::size_t hashes = skipBack(m_text, m_at, [](char c) { return c == '#'; });
        if (m_language == Language::Rust && isAmong(tokenBefore(hashes), "r br cr"))
            takeThrough('"' + std::string(m_at - hashes, '#'), m_at + 1, Region::String);
        else if (m_language == Language::Java && sees(R"(""")"))
            literal(R"(""")", true);
        else
            literal("\"", m_language == Language::Rust);
    }

    void singleQuoted()
    {
        const bool separatesDigits = m_language == Language::C && isDigit(at(tokenBefore(m_at), 0));
        const char first = at(m_text, m_at + 1);
        const bool isLifetime = m_language == Language::Rust && isNameChar(first) && at(m_text, m_at + 2) != '\'';
        if (!separatesDigits && !isLifetime)
            literal("'", false);
    }

    void literal(std::string_view quote, bool spansLines, std::string_view codeOpener = {},
                 Region region = Region::String)
    {
        m_regions.switchTo(m_at, region);
        m_at += quote.size();
        while (m_at < m_text.size()) {
            const char c = m_text[m_at];
            if (c == quote[0] && sees(quote)) {
                m_at += quote.size();
                break;
            }
            if (c == '\n' && !spansLines)
                break;
            if (c == '\\')
                m_at += sees("\\\r\n") ? 3 : codeOpener == "{" && sees("\\{") ? 1 : 2;
            else if (codeOpener == "{" && sees("{{"))
                m_at += 2;
            else if (!codeOpener.empty() && c == codeOpener[0] && sees(codeOpener))
                embeddedCode(m_at + codeOpener.size(), region);
            else
                ++m_at;
        }
        m_at = std::min(m_at, m_text.size());
        m_regions.switchTo(m_at, Region::Code);
    }

    void directive()
    {
        const std::size_t begin = skipForward(m_text, m_at + 1, isBlank);
        const std::size_t end = skipForward(m_text, begin, isLetter);
        const std::string_view name = slice(m_text, begin, end);
        const std::size_t argument = skipForward(m_text, end, isBlank);
        if ((name == "include" || name == "import") && isOneOf(at(m_text, argument), "<\"")) {
            m_at = argument;
            take(skipForward(m_text, m_at + 1, [](char c) { return !isOneOf(c, ">\"\n"); }) + 1, Region::Verbatim);
        } else if (name == "error" || name == "warning") {
            m_at = argument;
            take(findOrEnd(m_text, '\n', m_at), Region::String);
        }
    }

    /// Where the code before this point ends, past spaces and comments.
    std::size_t endOfCodeBefore() const
    {
        std::size_t end = skipBack(m_text, m_at, isSpace);
        for (int skipped = 0; end > 0 && skipped < 200 && m_regions.at(end - 1) == Region::Comment; ++skipped)
            end = skipBack(m_text, m_regions.rangeAt(end - 1).begin, isSpace);
        return end;
    }

    bool expectsValue() const
    {
        const std::size_t end = endOfCodeBefore();
        return end == 0 || isOneOf(m_text[end - 1], "(,=:[!&|?{;") || slice(m_text, end - 2, end) == "=>"
            || isAmong(tokenBefore(end), "return typeof case yield default");
    }

    void regularExpression()
    {
        bool inClass = false;
        std::size_t end = m_at + 1;
        for (; at(m_text, end) != '\n' && (inClass || m_text[end] != '/'); end += m_text[end] == '\\' ? 2 : 1)
            inClass = m_text[end] == '[' || (inClass && m_text[end] != ']');
        take(end + 1, Region::String);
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

    void pythonConstruct(char c, bool embedded)
    {
        if (c == '#' && !embedded)
            take(findOrEnd(m_text, '\n', m_at), Region::Comment);
        if (c != '"' && c != '\'')
            return;
        const std::string triple(3, c);
        const bool isTriple = sees(triple);
        const std::string prefix = lowered(tokenBefore(m_at));
        const bool hasCode = isAmong(prefix, "f fr rf t tr rt");
        const Region region = isTriple && !hasCode && beginsDocstring(prefix) ? Region::Comment : Region::String;
        literal(isTriple ? triple : triple.substr(2), isTriple, hasCode ? "{" : "", region);
    }

    /// A string that stands alone as a statement is documentation, not a value.
    bool beginsDocstring(std::string_view prefix)
    {
        const std::size_t quote = m_at;
        m_at -= prefix.size();
        const bool beginsLine = at(m_text, skipBack(m_text, m_at, isBlank) - 1) == '\n';
        const std::size_t end = endOfCodeBefore();
        m_at = quote;
        if (!beginsLine || end == 0)
            return beginsLine;
        if (m_text[end - 1] != ':')
            return !isOneOf(m_text[end - 1], "([{,=\\+%") && m_regions.at(end - 1) != Region::String;
        return end < 2 || m_regions.at(end - 2) != Region::String;
    }

    Language m_language;
    std::string_view m_text;
    ByteFinder<'/', '#', '"', '\'', '`'> m_plainStops{m_text};
    ByteFinder<'/', '#', '"', '\'', '`', '{', '}', '<'> m_allStops{m_text};
    Regions m_regions;
    std::size_t m_at = 0;
    int m_nesting = 0;
};

} // namespace

Regions lexCode(Language language, std::string_view text) { return CodeLexer(language, text).run(); }

} // namespace stet
