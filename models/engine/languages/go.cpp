#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/tokens.h"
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
    .grammars = "go",
    .hasExactLexer = true,
    .names = {.family = "go",
              .keywords = goKeywords,
              .roleOfName =
                  [](std::string_view name) {
                      return isLower(at(name, 0)) || name.starts_with('_') ? Role::Internal : Role::Exported;
                  },
              .reach = NameRules::Reach::Folder,
              .attachesMethods = true},
    .readsComment = goReadsComment,
    .docsBeginWithName = true,
};

} // namespace stet
