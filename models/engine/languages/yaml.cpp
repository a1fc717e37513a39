#include "engine/languages/datalexing.h"
#include "engine/languages/language.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

Regions lexYaml(std::string_view text)
{
    Regions regions;
    regions.switchTo(0, Region::Setting);
    // The indentation of the line that opened the current block scalar, as `key: |` does, or npos.
    std::size_t blockParentIndent = npos;
    char quote = 0;
    forEachLine(text, [&](Range range) {
        const std::string_view line = range.in(text);
        const std::size_t indent = skipForward(line, 0, isBlank);
        // In a block scalar, a `#` is content and begins no comment.
        if (indent == line.size() || (blockParentIndent != npos && indent > blockParentIndent))
            return;
        const std::size_t comment = findHashComment(line, quote);
        if (comment != npos)
            regions.mark({range.begin + comment, range.end}, Region::Comment);
        const std::string_view value = trimmed(line.substr(0, comment));
        const std::size_t marker = skipBack(value, value.size(), [](char c) { return isOneOf(c, "+-123456789"); });
        const bool opensBlock = isOneOf(at(value, marker - 1), "|>") && isSpace(at(value, marker - 2));
        blockParentIndent = opensBlock && !quote ? indent : npos;
    });
    return regions;
}

} // namespace

extern const Language yamlLanguage{.kinds = "yaml yml", .lex = lexYaml, .form = Language::Form::Settings};

} // namespace stet
