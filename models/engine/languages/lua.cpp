#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"

namespace stet {

namespace {

class LuaLexer : public LexerOfMarks<'-', '"', '\'', '['> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char mark) override
    {
        if (sees("--")) {
            if (!longBracket(m_at + 2, Region::Comment))
                take(endOfLine(), Region::Comment);
        } else if (mark == '[') {
            longBracket(m_at, Region::String);
        } else if (mark != '-') {
            literal({m_text.substr(m_at, 1)});
        }
    }

    /// `[[ … ]]` or `[=[ … ]=]`. False if none opens at the offset.
    bool longBracket(std::size_t offset, Region region)
    {
        const std::size_t second = skipForward(m_text, offset + 1, [](char c) { return c == '='; });
        if (at(m_text, offset) != '[' || at(m_text, second) != '[')
            return false;
        takeThrough(']' + std::string(second - offset - 1, '=') + ']', second, region);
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
