#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/scriptlexer.h"

namespace stet {

namespace {

class MakeLexer : public ScriptLexer {
public:
    using ScriptLexer::ScriptLexer;

private:
    void step() override { commandStep(); }

    /// Each line of a recipe goes to a shell of its own, so a string ends with its line at the latest.
    std::size_t closingQuote(char quote) const override
    {
        std::size_t end = m_position + 1;
        while (end < m_text.size() && m_text[end] != quote && m_text[end] != '\n')
            end += escapes(end, quote) ? 2 : 1;
        return end;
    }
};

} // namespace

extern const Language makeLanguage{
    .kinds = "mk mak am make",
    .fileNames = "makefile gnumakefile kbuild dockerfile",
    .lex = lexWith<MakeLexer>,
    .names = {.family = "make", .roleWithoutGrammar = Role::Environment},
};

} // namespace stet
