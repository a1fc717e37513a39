#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/scriptlexer.h"
#include "engine/languages/tokens.h"

namespace stet {

namespace {

class CMakeLexer : public ScriptLexer {
public:
    using ScriptLexer::ScriptLexer;

private:
    void step() override
    {
        const char c = m_text[m_position];
        if (c == '#') {
            const std::size_t bracketEnd = endOfLongBracket(m_text, m_position + 1);
            consume(bracketEnd != npos ? bracketEnd : findOrEnd(m_text, '\n', m_position), Region::Comment);
        } else if (c == '"') {
            lexExpandingString(closingQuote(c) + 1);
        } else if (c == '[') {
            const std::size_t end = endOfLongBracket(m_text, m_position);
            if (end != npos)
                consume(end, Region::String);
            else
                ++m_position;
        } else {
            m_position += c == '\\' ? 2 : 1;
        }
    }
};

} // namespace

extern const Language cmakeLanguage{
    .kinds = "cmake",
    .fileNames = "cmakelists.txt",
    .lex = lexWith<CMakeLexer>,
    .names = {.family = "cmake", .roleWithoutGrammar = Role::Environment},
};

} // namespace stet
