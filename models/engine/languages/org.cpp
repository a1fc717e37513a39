#include "engine/languages/markup.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view orgTextBlocks = "quote verse center comment abstract note";
constexpr std::string_view orgTextKeywords = "#+title: #+subtitle: #+caption: #+description:";

/// The end of the inline construct that begins here, or npos: `=code=`, `~code~`, the target of a link, a macro or
/// inline source.
std::size_t endOfOrgInline(std::string_view text, std::size_t i)
{
    const std::string_view rest = text.substr(i);
    if (isOneOf(text[i], "=~") && !isNameChar(at(text, i - 1)) && !isSpace(at(text, i + 1)))
        return endOfInline(text, i + 1, rest.substr(0, 1));
    if (rest.starts_with("[[") || rest.starts_with("[fn:"))
        return endOfInline(text, i, "]");
    if (rest.starts_with("<<"))
        return endOfInline(text, i, ">>");
    return text[i] == '{' ? endOfInline(text, i, "}") : npos;
}

Regions lexOrg(std::string_view text)
{
    Regions regions = proseRegions();
    std::size_t lexedUpTo = 0;
    std::size_t blockBegin = npos;
    const Language *blockLanguage = nullptr;
    forEachLine(text, [&](Range range) {
        const std::string line = lowered(trimmed(range.in(text)));
        const std::vector<std::string_view> words
            = line.starts_with("#+") ? split(line, ' ') : std::vector<std::string_view>();
        if (blockBegin != npos) {
            if (line.starts_with("#+end_")) {
                markCodeBlock(text, {blockBegin, range.begin}, *blockLanguage, regions);
                blockBegin = npos;
                regions.switchTo(range.end, Region::Prose);
            }
        } else if (line.starts_with("#+begin_") && !isAmong(words[0].substr(8), orgTextBlocks)) {
            blockBegin = range.end;
            blockLanguage = &languageNamed(words.size() > 1 ? words[1] : "");
            regions.switchTo(range.begin, Region::Verbatim);
        } else if (line.starts_with(':') || (!words.empty() && !isAmong(words[0], orgTextKeywords))) {
            regions.mark(range, Region::Verbatim);
        } else {
            markInline(text, range, lexedUpTo, regions, endOfOrgInline);
        }
    });
    return regions;
}

} // namespace

extern const Language orgLanguage{.kinds = "org", .lex = lexOrg, .form = Language::Form::Manual};

} // namespace stet
