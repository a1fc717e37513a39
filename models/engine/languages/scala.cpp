#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view scalaKeywords
    = "abstract case catch class def do else enum export extends false final finally for given if implicit import lazy "
      "match new null object override package private protected return sealed super then this throw trait true try "
      "type val var while with yield";

/// An example in `{{{ }}}`, or the target of a link: `[[Name the text]]`.
std::size_t endOfScaladocMarkup(std::string_view text, std::size_t i)
{
    if (text.substr(i).starts_with("{{{"))
        return findOrEnd(text, "}}}", i);
    if (text.substr(i).starts_with("[["))
        return skipForward(text, i + 2, [](char c) { return !isSpace(c) && c != ']'; });
    return npos;
}

class ScalaLexer : public LexerOfMarks<'/', '"', '\'', '`'> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char mark) override
    {
        if (sees("//>")) // A directive of the build tool.
            take(endOfLine(), Region::Verbatim);
        else if (sees("/*"))
            docComment(endOfNestingComment(), endOfScaladocMarkup);
        else if (mark == '"')
            dollarString(!tokenEndingAt(m_at).empty());
        else if (mark == '`')
            literal({.quote = "`", .hasEscapes = false, .region = Region::Code});
        else if (mark != '\'' || isCharacter())
            plainConstruct();
    }

    /// Otherwise the quote begins a symbol or a quoted expression, and has no closer.
    bool isCharacter() const
    {
        return at(m_text, m_at + 1) == '\\' || at(m_text, m_at + 2) == '\'' || !isAscii(at(m_text, m_at + 1));
    }
};

} // namespace

extern const Language scalaLanguage{
    .kinds = "scala sc sbt",
    .lex = lexWith<ScalaLexer>,
    .grammars = "scala",
    .names = {.family = "scala",
              .keywords = scalaKeywords,
              .knownBases = "AnyRef AnyVal Exception RuntimeException Product Serializable",
              .inheritedNames = "equals hashCode toString getMessage getCause copy",
              .memberReaders = serializingLibraries,
              .reach = NameRules::Reach::Folder},
};

} // namespace stet
