#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/tokens.h"
#include "engine/languages/toolcomments.h"

namespace stet {

namespace {

constexpr std::string_view goKeywords
    = "break case chan const continue default defer else fallthrough for func go goto if import interface map "
      "package range return select struct switch type var nil true false";

class GoLexer : public LexerStoppingAt<'/', '"', '\'', '`'> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("//go:") || lookingAt("//export "))
            consume(endOfLine(), Region::Verbatim);
        else if (lookingAt("/*"))
            lexBlockComment(findOrEnd(m_text, "*/", m_position + 2) + 2);
        else if (lookingAt("//") && m_mayImportC && at(m_text, m_position - 1) == '\n')
            lexLineComment();
        else if (trigger == '`')
            consumeThrough("`", m_position + 1, Region::String);
        else
            lexCStyleConstruct();
    }

    void lexLineComment()
    {
        if (m_position >= m_endOfComments)
            m_endOfComments = endOfLinesThatBegin("//");
        consume(endOfLine(), precedesImportOfC(m_endOfComments) ? Region::Verbatim : Region::Comment);
    }

    void lexBlockComment(std::size_t end) { consume(end, precedesImportOfC(end) ? Region::Verbatim : Region::Comment); }

    /// The comment directly above `import "C"` is C source for cgo.
    bool precedesImportOfC(std::size_t end) const
    {
        return slice(m_text, skipForward(m_text, end, isSpace), npos).starts_with(importOfC);
    }

    static constexpr std::string_view importOfC = "import \"C\"";
    bool m_mayImportC = m_text.contains(importOfC);
    /// The end of the current run of `//` lines. It is kept so that a long run is searched only once.
    std::size_t m_endOfComments = 0;
};

/// Go's tools read directives, C source for cgo, and the lines from `// Output:` on, which an example has to print.
bool isGoCommentReadByTool(const SourceText &source, std::size_t offset)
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
    .isCommentReadByTool = isGoCommentReadByTool,
    .docsBeginWithName = true,
};

} // namespace stet
