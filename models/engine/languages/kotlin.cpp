// Kotlin, which also serves as the example of how to add a language: a lexer, then a record. list.h has the steps.

#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/markup.h"

namespace stet {

namespace {

constexpr std::string_view kotlinKeywords
    = "as break class continue do else false for fun if in interface is null object package return super this throw "
      "true try typealias typeof val var when while";

/// The end of the KDoc reference that begins at this offset, or npos. `[Name]` refers to a declaration and is not to be
/// checked, while the first brackets of `[text][Name]` and `[text](address)` hold prose.
std::size_t endOfKDocMarkup(std::string_view text, std::size_t i)
{
    if (text[i] != '[')
        return npos;
    const std::size_t close = skipForward(text, i + 1, [](char c) { return isNameChar(c) || c == '.'; });
    return at(text, close) == ']' && !isOneOf(at(text, close + 1), "[(") ? close + 1 : npos;
}

/// The triggers are the first bytes of comments, strings, characters and quoted names. All between them is code.
class KotlinLexer : public LexerStoppingAt<'/', '"', '\'', '`'> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("/*")) {
            lexDocComment(endOfNestingComment(), endOfKDocMarkup);
        } else if (trigger == '"') {
            lexDollarString(/*interpolates=*/true);
        } else if (trigger == '`') {
            // A name in backticks is code. It is consumed so that an apostrophe in it opens no string.
            lexLiteral({.quote = "`", .hasEscapes = false, .region = Region::Code});
        } else {
            // This takes `//` comments and characters such as 'a', and does nothing at a division.
            lexCStyleConstruct();
        }
    }
};

} // namespace

// It is `extern` so that the line in list.h can refer to it. The fields have to be in the order of language.h.
extern const Language kotlinLanguage{
    .kinds = "kt kts kotlin", // Two extensions, and the name on a Markdown fence.
    .lex = lexWith<KotlinLexer>,
    .grammars = "kotlin", // The queries are in syntax/queries/kotlin.scm.
    .names
    = {.family = "kotlin",
       .keywords = kotlinKeywords,
       // A method may be renamed in a class with these bases, unless its new name is one that they have.
       .knownBases = "Any Throwable Exception RuntimeException IOException Comparable Closeable Iterable Iterator",
       .inheritedNames = "equals hashCode toString message cause compareTo close iterator hasNext next",
       // A field is not safe to rename if a file that uses its class imports such a library as Gson.
       .reflectionHints = serializingLibraries,
       // The files of a folder are taken to be one package, and see each other's names without an import.
       .reach = NameRules::Reach::Folder},
};

} // namespace stet
