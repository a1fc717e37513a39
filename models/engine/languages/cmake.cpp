#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/scriptlexer.h"

namespace stet {

namespace {

class CMakeLexer : public ScriptLexer {
public:
    using ScriptLexer::ScriptLexer;

private:
    void step() override
    {
        const char c = m_text[m_at];
        if (c == '#') {
            const std::size_t bracketEnd = endOfBracket(m_at + 1);
            take(bracketEnd != npos ? bracketEnd : findOrEnd(m_text, '\n', m_at), Region::Comment);
        } else if (c == '"') {
            expandingString(closingQuote(c) + 1);
        } else if (const std::size_t end = endOfBracket(m_at); end != npos) {
            take(end, Region::String);
        } else {
            m_at += c == '\\' ? 2 : 1;
        }
    }

    /// [[...]] and [=[...]=].
    std::size_t endOfBracket(std::size_t from) const
    {
        if (at(m_text, from) != '[')
            return npos;
        const std::size_t second = skipForward(m_text, from + 1, [](char c) { return c == '='; });
        if (at(m_text, second) != '[')
            return npos;
        const std::string closer = ']' + std::string(second - from - 1, '=') + ']';
        return findOrEnd(m_text, closer, second) + closer.size();
    }
};

} // namespace

extern const Language cmakeLanguage{
    .kinds = "cmake",
    .fileNames = "cmakelists.txt",
    .lex = lexWith<CMakeLexer>,
    .names = {.family = "cmake", .roleOfAll = Role::Environment},
};

} // namespace stet
