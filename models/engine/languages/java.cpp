#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/tokens.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view javaKeywords
    = "abstract assert boolean break byte case catch char class const continue default do double else enum extends "
      "false final finally float for goto if implements import instanceof int interface long native new null package "
      "private protected public return short static strictfp super switch synchronized this throw throws transient "
      "true try void volatile while";

class JavaLexer : public LexerStoppingAt<'/', '"', '\''> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char) override
    {
        if (lookingAt(R"(""")"))
            lexLiteral({.quote = R"(""")", .spansLines = true});
        else
            lexCStyleConstruct();
    }
};

} // namespace

extern const Language javaLanguage{
    .kinds = "java",
    .lex = lexWith<JavaLexer>,
    .grammars = "java",
    .hasExactLexer = true,
    .names
    = {.family = "java",
       .keywords = javaKeywords,
       .knownBases
       = "Object Throwable Exception RuntimeException IOException IllegalArgumentException Error Cloneable "
         "Serializable Comparable Comparator Runnable Callable Closeable AutoCloseable Iterable Iterator TestCase",
       .inheritedNames = "equals hashCode toString clone finalize notify wait getMessage getCause compareTo compare "
                         "reversed run call close iterator forEach hasNext next remove setUp tearDown",
       .reflectionHints = serializingLibraries,
       .reach = NameRules::Reach::Folder},
};

} // namespace stet
