#include "engine/languages/markup.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// Marks the line as verbatim, except for strings in double quotes that have several words, which are prose.
void markQuotedTexts(std::string_view text, Range line, Regions &regions)
{
    const std::string_view upToLineEnd = text.substr(0, line.end);
    std::size_t begin = line.begin;
    for (bool isQuoted = false; begin < line.end; isQuoted = !isQuoted) {
        const std::size_t quote = findOrEnd(upToLineEnd, '"', begin);
        const std::size_t afterQuote = std::min(quote + 1, line.end);
        if (isQuoted) {
            const Range content{begin, std::min(quote, line.end)};
            regions.mark(content, content.in(text).contains(' ') ? Region::Prose : Region::Verbatim);
            regions.mark({content.end, afterQuote}, Region::Verbatim);
        } else {
            regions.mark({begin, afterQuote}, Region::Verbatim);
        }
        begin = afterQuote;
    }
}

} // namespace

Regions proseRegions()
{
    Regions regions;
    regions.switchTo(0, Region::Prose);
    return regions;
}

std::size_t indentOf(std::string_view line)
{
    const std::string_view indent = line.substr(0, skipForward(line, 0, isBlank));
    return indent.size() + 3 * std::size_t(std::ranges::count(indent, '\t'));
}

std::size_t endOfInline(std::string_view text, std::size_t from, std::string_view closer)
{
    // The limit keeps a text full of unclosed constructs from costing quadratic time.
    constexpr std::size_t inlineReach = 600;
    const std::string_view nearby = slice(text, from, from + inlineReach);
    const std::size_t found = nearby.find(closer);
    const std::string_view inside = nearby.substr(0, found);
    const bool leavesParagraph = found == npos || inside.contains("\n\n") || inside.contains("\n\r\n");
    return leavesParagraph ? npos : from + found + closer.size();
}

std::size_t endOfBackticks(std::string_view text, std::size_t from)
{
    constexpr std::size_t mostBackticks = 8;
    const std::size_t content = skipForward(text, from, [](char c) { return c == '`'; });
    const std::size_t end
        = content - from > mostBackticks ? npos : endOfInline(text, content, slice(text, from, content));
    return end == npos ? content : end;
}

void markOptions(std::string_view text, Range markup, Regions &regions)
{
    constexpr std::string_view optionsWithText = "caption cap subcap alt title";
    const std::string_view options = markup.in(text);
    std::size_t lexedUpTo = 0;
    forEachToken(options, [&](Range name) {
        const std::size_t sign = skipForward(options, name.end, isBlank);
        if (name.begin < lexedUpTo || !isAmong(name.in(options), optionsWithText) || !isOneOf(at(options, sign), ":="))
            return;
        const std::size_t value = skipForward(options, sign + 1, isBlank);
        const bool isQuoted = at(options, value) == '"';
        const Range caption
            = isQuoted ? Range{value + 1, findOrEnd(options, '"', value + 1)} : Range{value, options.size()};
        const bool isBareText = options[sign] == ':' && isLetter(at(options, value)) && !isOneOf(options[0], "<{");
        const bool isProse = (isQuoted || isBareText) && caption.in(options).contains(' ')
            && caption.in(options).find_first_of("{}`$") == npos;
        if (isProse) {
            regions.mark({markup.begin + lexedUpTo, markup.begin + caption.begin}, Region::Verbatim);
            regions.mark({markup.begin + caption.begin, markup.begin + caption.end}, Region::Prose);
            lexedUpTo = caption.end;
        }
    });
    regions.mark({markup.begin + lexedUpTo, markup.end}, Region::Verbatim);
}

void markCodeLine(std::string_view text, Range line, Regions &regions)
{
    const std::string_view content = trimmed(line.in(text));
    // Quarto lists the captions of a figure's parts line by line, or in brackets.
    if (content.starts_with("#|") && (trimmed(content.substr(2)).starts_with("- \"") || content.contains("cap: [\""))) {
        markQuotedTexts(text, line, regions);
        return;
    }
    // These begin the options of a block in Quarto and Sphinx, which may hold a caption.
    if (startsWithAny(content, "#| //| %%| :caption: :alt:")) {
        markOptions(text, line, regions);
        return;
    }
    const bool isComment = content.starts_with("// ") || content.starts_with("/* ")
        || (content.starts_with("# ") && isUpper(at(content, 2)) && isLower(at(content, 3)));
    regions.mark(line, isComment && std::ranges::count(content, ' ') > 3 ? Region::Comment : Region::Verbatim);
}

void markCodeBlock(std::string_view text, Range block, const Language &language, Regions &regions)
{
    const bool hasComments = language.form == Language::Form::Program || language.form == Language::Form::Settings;
    if (!hasComments || language.hasDialects) {
        forEachLine(block.in(text), [&](Range line) {
            markCodeLine(text, {block.begin + line.begin, block.begin + line.end}, regions);
        });
        return;
    }
    const Regions code = language.lex(block.in(text));
    for (const auto &[begin, region] : code.spans())
        regions.switchTo(block.begin + begin, region == Region::Comment ? region : Region::Verbatim);
    regions.switchTo(block.end, Region::Verbatim);
}

} // namespace stet
