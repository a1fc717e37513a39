#include "engine/languages/language.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view stepKeywords = "Given When Then And But *";

/// A step, such as `Given a user`, is data, since code matches its text. So are tables, tags and quoted blocks. The
/// rest is prose.
Regions lexGherkin(std::string_view text)
{
    Regions regions;
    regions.switchTo(0, Region::Prose);
    bool inBlock = false;
    forEachLine(text, [&](Range range) {
        const std::string_view line = trimmed(range.in(text));
        const std::string_view keyword = line.substr(0, line.find(' '));
        const bool isDelimiter = line.starts_with(R"(""")") || line.starts_with("```");
        if (isDelimiter)
            inBlock = !inBlock;
        if (inBlock || isOneOf(at(line, 0), "|@"))
            regions.mark(range, Region::Data);
        else if (line.starts_with('#'))
            regions.mark(range, Region::Comment);
        else if (isAmong(keyword, stepKeywords))
            regions.mark({std::size_t(line.data() - text.data()) + keyword.size(), range.end}, Region::Data);
    });
    return regions;
}

} // namespace

extern const Language gherkinLanguage{
    .kinds = "feature gherkin", .lex = lexGherkin, .form = Language::Form::Data, .holdsExpectations = true};

} // namespace stet
