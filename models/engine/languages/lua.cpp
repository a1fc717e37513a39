#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/tokens.h"

namespace stet {

namespace {

class LuaLexer : public LexerStoppingAt<'-', '"', '\'', '['> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("--")) {
            if (!lexLongBracket(m_position + 2, Region::Comment))
                consume(endOfLine(), Region::Comment);
        } else if (trigger == '[') {
            lexLongBracket(m_position, Region::String);
        } else if (trigger != '-') {
            lexLiteral({m_text.substr(m_position, 1)});
        }
    }

    /// Consumes up to the end of the `[[text]]` or `[=[text]=]` that opens at the offset. Returns false if none does.
    bool lexLongBracket(std::size_t offset, Region region)
    {
        const std::size_t end = endOfLongBracket(m_text, offset);
        if (end == npos)
            return false;
        consume(end, region);
        return true;
    }
};

} // namespace

extern const Language luaLanguage{
    .kinds = "lua",
    .lex = lexWith<LuaLexer>,
    .grammars = "lua",
    .names
    = {.family = "lua",
       .keywords = "and break do else elseif end false for function goto if in local nil not or repeat return then "
                   "true until while",
       .reach = NameRules::Reach::Imports},
};

} // namespace stet
