#include "engine/languages/datalexing.h"
#include "engine/languages/language.h"

namespace stet {

namespace {

Regions lexJson(std::string_view text)
{
    Regions regions;
    regions.switchTo(0, Region::Setting);
    for (std::size_t i = 0; i < text.size();) {
        std::size_t end = text[i] == '"' ? endOfJsonString(text, i) : i + 1;
        if (text[i] == '/' && isOneOf(at(text, i + 1), "/*")) {
            end = text[i + 1] == '/' ? findOrEnd(text, '\n', i) : findOrEnd(text, "*/", i + 2) + 2;
            regions.mark({i, end}, Region::Comment);
        }
        i = end;
    }
    return regions;
}

} // namespace

extern const Language jsonLanguage{.kinds = "json jsonc json5 jsonl arb", .lex = lexJson, .form = Language::Form::Data};

} // namespace stet
