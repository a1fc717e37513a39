#include "engine/text/regions.h"

#include "engine/text/lexers.h"

namespace stet {

Regions lexRegions(Language language, std::string_view text)
{
    switch (language) {
    case Language::Shell:
    case Language::CMake:
    case Language::Make:
        return lexScript(language, text);
    case Language::Yaml:
        return lexYaml(text);
    case Language::Json:
        return lexJson(text);
    case Language::Ini:
        return lexCommentLines(text, Region::Setting);
    case Language::Markdown:
        return lexMarkdown(text);
    case Language::Rest:
        return lexRest(text);
    case Language::Latex:
        return lexLatex(text);
    case Language::Notebook:
        return lexNotebook(text);
    case Language::Text:
        return lexPlainText(text);
    case Language::Other:
        return lexCommentLines(text, Region::Data);
    default:
        return lexCode(language, text);
    }
}

Regions classifyRegions(Language language, std::string_view path, std::string_view text)
{
    if (language == Language::Other) {
        if (std::optional<Regions> regions = highlightRegions(path, text))
            return *std::move(regions);
    }
    return lexRegions(language, text);
}

} // namespace stet
