#include "engine/languages/markup.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// All is prose, except for the commands of a shell or Python session.
Regions lexPlainText(std::string_view text)
{
    Regions regions = proseRegions();
    forEachLine(text, [&](Range range) {
        const std::string_view content = trimmed(range.in(text));
        if (content.starts_with("$ ") || content.starts_with(">>> "))
            regions.mark(range, Region::Verbatim);
    });
    return regions;
}

} // namespace

extern const Language plainTextLanguage{
    .kinds = "txt text",
    .fileNames = "readme install todo faq bugs hacking contributing manifesto notes changelog changes news history "
                 "license licence copying notice",
    .lex = lexPlainText,
    .form = Language::Form::Text,
};

} // namespace stet
