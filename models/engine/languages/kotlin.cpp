#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view kotlinKeywords
    = "as break class continue do else false for fun if in interface is null object package return super this throw "
      "true try typealias typeof val var when while";

/// `[Name]` refers to a declaration, while `[text][Name]` and `[text](address)` begin with prose.
std::size_t endOfKDocMarkup(std::string_view text, std::size_t i)
{
    if (text[i] != '[')
        return npos;
    const std::size_t close = skipForward(text, i + 1, [](char c) { return isNameChar(c) || c == '.'; });
    return at(text, close) == ']' && !isOneOf(at(text, close + 1), "[(") ? close + 1 : npos;
}

class KotlinLexer : public LexerOfMarks<'/', '"', '\'', '`'> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char mark) override
    {
        if (sees("/*"))
            docComment(endOfNestingComment(), endOfKDocMarkup);
        else if (mark == '"')
            dollarString(true);
        else if (mark == '`') // A name, which may hold spaces and quotes.
            literal({.quote = "`", .hasEscapes = false, .region = Region::Code});
        else
            plainConstruct();
    }
};

} // namespace

extern const Language kotlinLanguage{
    .kinds = "kt kts kotlin",
    .lex = lexWith<KotlinLexer>,
    .grammars = "kotlin",
    .names
    = {.family = "kotlin",
       .keywords = kotlinKeywords,
       .knownBases = "Any Throwable Exception RuntimeException IOException Comparable Closeable Iterable Iterator",
       .inheritedNames = "equals hashCode toString message cause compareTo close iterator hasNext next",
       .memberReaders = serializingLibraries,
       .reach = NameRules::Reach::Folder},
};

} // namespace stet
