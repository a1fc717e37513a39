#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view scalaKeywords
    = "abstract case catch class def do else enum export extends false final finally for given if implicit import lazy "
      "match new null object override package private protected return sealed super then this throw trait true try "
      "type val var while with yield";

/// The end of the Scaladoc markup that begins here, or npos: an example in `{{{ }}}`, or the `[[Name` of the link
/// `[[Name the text]]`.
std::size_t endOfScaladocMarkup(std::string_view text, std::size_t i)
{
    if (text.substr(i).starts_with("{{{"))
        return findOrEnd(text, "}}}", i);
    if (text.substr(i).starts_with("[["))
        return skipForward(text, i + 2, [](char c) { return !isSpace(c) && c != ']'; });
    return npos;
}

class ScalaLexer : public LexerStoppingAt<'/', '"', '\'', '`'> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("//>")) // A directive of the build tool.
            consume(endOfLine(), Region::Verbatim);
        else if (lookingAt("/*"))
            lexDocComment(endOfNestingComment(), endOfScaladocMarkup);
        else if (trigger == '"')
            lexDollarString(!tokenEndingAt(m_position).empty());
        else if (trigger == '`')
            lexLiteral({.quote = "`", .hasEscapes = false, .region = Region::Code});
        else if (trigger != '\'' || isCharacter())
            lexCStyleConstruct();
    }

    /// Whether the apostrophe here begins a character. Otherwise it begins a symbol or a quoted expression, and is not
    /// closed.
    bool isCharacter() const
    {
        return at(m_text, m_position + 1) == '\\' || at(m_text, m_position + 2) == '\''
            || !isAscii(at(m_text, m_position + 1));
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
              .reflectionHints = serializingLibraries,
              .reach = NameRules::Reach::Folder},
};

} // namespace stet
