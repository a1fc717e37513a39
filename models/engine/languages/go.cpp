#include "engine/languages/bracescopes.h"
#include "engine/languages/codelexer.h"
#include "engine/languages/toolcomments.h"

namespace stet {

namespace {

constexpr std::string_view goKeywords
    = "break case chan const continue default defer else fallthrough for func go goto if import interface map "
      "package range return select struct switch type var nil true false";

class GoLexer : public LexerOfMarks<'/', '"', '\'', '`'> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char mark) override
    {
        if (sees("//go:") || sees("//export "))
            take(endOfLine(), Region::Verbatim);
        else if (sees("/*"))
            comment(findOrEnd(m_text, "*/", m_at + 2) + 2);
        else if (sees("//") && m_mayImportC && at(m_text, m_at - 1) == '\n')
            lineComment();
        else if (mark == '`')
            takeThrough("`", m_at + 1, Region::String);
        else
            plainConstruct();
    }

    void lineComment()
    {
        m_endOfComments = m_at < m_endOfComments ? m_endOfComments : endOfLinesThatBegin("//");
        take(endOfLine(), precedesImportOfC(m_endOfComments) ? Region::Verbatim : Region::Comment);
    }

    void comment(std::size_t end) { take(end, precedesImportOfC(end) ? Region::Verbatim : Region::Comment); }

    /// The comment above cgo's import is C source.
    bool precedesImportOfC(std::size_t end) const
    {
        return slice(m_text, skipForward(m_text, end, isSpace), npos).starts_with(importOfC);
    }

    static constexpr std::string_view importOfC = "import \"C\"";
    bool m_mayImportC = m_text.contains(importOfC);
    std::size_t m_endOfComments = 0;
};

constexpr BraceSyntax goSyntax{.lineEndsStatement = true, .hasTypeLiterals = true};

class GoScopes : public BraceScopes {
public:
    explicit GoScopes(const SourceText &source) : BraceScopes(source, goSyntax) {}

private:
    void describe(const NameInCode &name, NameUse &use) override
    {
        use.role = roleOf(name);
        use.isAttached = name.previous == ')' || isIn(Kind::Class);
    }

    void findReflectors(const NameInCode &name, NameUse &use) const override
    {
        // The rest of an example's name has to be a name of the package.
        constexpr std::string_view example = "Example";
        if (name.previousToken == "func" && name.name.starts_with(example))
            use.reflectsIn(NameUse::Reflector::Introspection, m_code,
                           {name.range.begin, name.range.begin + example.size()});
    }

    Role roleOf(const NameInCode &name) const
    {
        if (name.isMember() || (isFieldOfLiteral(name) && name.next == ':'))
            return Role::Member;
        const std::size_t listEnd = skipForward(name.code.substr(0, name.range.end + scopeReach), name.range.end,
                                                [](char c) { return isNameChar(c) || c == ',' || c == ' '; });
        const bool isBeforeType
            = at(m_code, name.range.end) == ' ' && (!name.nextToken.empty() || isOneOf(name.next, "*[.<"));
        const bool isGrouped
            = inBrackets() && name.lineBefore().empty() && isAmong(tokenBeforeBracket(), "var const type");
        const bool isParameter = inBrackets() && !isGrouped && isOneOf(name.previous, "(,")
            && (m_walker.inFunction() ? tokenBeforeBracket() == "func" && isBeforeType
                                      : isBeforeType || (name.next == ',' && !isUpper(name.name[0])));
        if (isParameter || m_code.compare(listEnd, 2, ":=") == 0)
            return m_walker.inFunction() || m_walker.statement().starts_with("func") || isIn(Kind::Class) ? Role::Local
                                                                                                          : Role::Plain;
        const bool isMethod = !m_walker.inFunction() && name.previous == ')' && name.next == '(';
        const bool isField
            = isIn(Kind::Class) && name.lineBefore().empty() && (isBeforeType || isOneOf(name.next, "(,"));
        if (!isAmong(name.previousToken, "var const type func") && !isGrouped && !isMethod && !isField)
            return Role::Plain;
        return m_walker.inFunction() ? Role::Local : isUpper(name.name[0]) ? Role::Exported : Role::Internal;
    }
};

/// A directive, C source, or what an example prints: the lines from `// Output:` on.
bool goReadsComment(const SourceText &source, std::size_t offset)
{
    bool isOutput = false;
    walkUpComment(source, offset, [&](std::string_view text) {
        const std::string label = lowered(text.substr(0, 20));
        isOutput = label.starts_with("output:") || label.starts_with("unordered output:");
        return !isOutput;
    });
    return source.regions.at(offset) == Region::Verbatim || (isOutput && source.path.ends_with("_test.go"));
}

} // namespace

extern const Language goLanguage{
    .kinds = "go golang",
    .lex = lexWith<GoLexer>,
    .names = {.family = "go",
              .keywords = goKeywords,
              .readScopes = readHoistedScopesWith<GoScopes>,
              .reach = NameRules::Reach::Folder,
              .attachesMethods = true},
    .readsComment = goReadsComment,
    .docsBeginWithName = true,
    .namesPrecedeTypes = true,
};

} // namespace stet
