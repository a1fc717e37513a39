#include "engine/verify/examples.h"

#include "engine/base/limits.h"
#include "engine/languages/tokens.h"
#include "engine/spelling/slip.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QRegularExpression>

namespace stet {

namespace {

/// Whether the line can be part of a block of code: it is blank, or does not begin with prose.
bool isLineOfBlock(const SourceText &source, Range line)
{
    const std::size_t first = skipForward(source.text, line.begin, isBlank);
    return first >= line.end || source.regions.at(first) != Region::Prose;
}

/// Searches upward for the start of the block of code that the offset is in, and returns the name of its language,
/// which is empty if it names none. Returns nothing outside a block, in a `>>>` session, and under a directive other
/// than a plain listing, since that may run or include the code.
std::optional<std::string_view> languageOfBlockAt(const SourceText &source, std::size_t offset)
{
    constexpr int mostLines = 400;
    Range line = lineAround(source.text, offset, reachInLine);
    for (int count = 0; count < mostLines; ++count) {
        const std::string_view content = trimmed(line.in(source.text));
        const std::size_t colons = content.find("::");
        const bool isFence = startsWithAny(content, "``` ~~~");
        const bool isDirective = content.starts_with(".. ");
        const bool startsOutsideBlock = count == 0 && (isFence || isDirective || !isLineOfBlock(source, line));
        if (content.starts_with(">>>") || startsOutsideBlock)
            return std::nullopt;
        if (isFence)
            return trimmed(content.substr(skipForward(content, 0, [](char c) { return isOneOf(c, "`~"); })));
        if (isDirective) {
            const bool isListing
                = colons != npos && isAmong(trimmed(slice(content, 3, colons)), "code code-block sourcecode");
            return isListing ? std::optional(trimmed(content.substr(colons + 2))) : std::nullopt;
        }
        if (!isLineOfBlock(source, line))
            return content.ends_with("::") ? std::optional("") : std::nullopt;
        if (line.begin == 0)
            break;
        line = lineAround(source.text, line.begin - 1, reachInLine);
    }
    return std::nullopt;
}

/// Whether the change is in inline code that looks like a declaration, a call or an object. With an option, a path or a
/// variable in it, that would be a command.
bool isInPhraseOfCode(const ChangedStretch &stretch)
{
    const std::string_view phrase = quotationAt(stretch.source, stretch.range.begin);
    return containsAny(phrase, ": |(| = ", '|') && !containsAny(phrase, " -|/|$|@", '|');
}

/// Whether the change is in an example that is only read: no tool runs it, and it is no command and names no package.
bool isOnlyShown(const ChangedStretch &stretch)
{
    const ParsedText &source = stretch.source;
    const std::string_view line = lineAround(source.text, stretch.range.begin, reachInLine).in(source.text);
    // R Markdown, Quarto and MDX run their code.
    const bool isPlainDocument
        = source.language.form == Language::Form::Manual && isAmong(extensionOf(source.path), "md markdown rst");
    if (!isPlainDocument || stretch.range.in(source.text).contains('\n')
        || hasTokenAmong(line, "import require include use install"))
        return false;
    const std::optional<std::string_view> name = languageOfBlockAt(source, stretch.range.begin);
    if (!name)
        return isInPhraseOfCode(stretch);
    if (name->empty())
        return !startsWithAny(trimmed(line), "$ #") && containsAny(line, " = |(|)", '|');
    // A reader may paste a shell's example, and Rust's tools test the examples of a README or a book.
    const Language &language = languageNamed(*name);
    return language.form == Language::Form::Program && !language.grammars.empty()
        && !hasTokenAmong(language.kinds, "sh rs") && std::ranges::all_of(*name, isLetter);
}

bool isOnlyBrackets(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return isOneOf(c, "()[]{},; "); });
}

bool isQuotationMark(std::string_view text) { return text == "'" || text == "\""; }

/// A number in a name is often a version or a size, so changing it mends no slip.
bool haveSameDigits(std::string_view one, std::string_view other)
{
    return std::ranges::equal(one | std::views::filter(isDigit), other | std::views::filter(isDigit));
}

/// Whether the stretch is one plain identifier. Changing a keyword, a value or a word in a string could reverse the
/// meaning of the example, or name another package.
bool isName(const ChangedStretch &stretch)
{
    const std::string_view text = stretch.source.text;
    const std::string_view word = stretch.range.in(text);
    const std::string_view quotation = quotationAt(stretch.source, stretch.range.begin);
    const std::size_t beginOfCode = quotation.empty()
        ? lineAround(text, stretch.range.begin, reachInLine).begin
        : std::size_t(quotation.data() - text.data()) + quotation.find_first_not_of('`');
    const std::string_view before = slice(text, std::min(beginOfCode, stretch.range.begin), stretch.range.begin);
    const bool isInString = std::ranges::count_if(before, [](char c) { return isOneOf(c, "\"'`"); }) % 2 == 1;
    return !word.empty() && word.size() <= maxWordLength && !isInString && !isDigit(word[0])
        && std::ranges::all_of(word, isNameChar)
        && !isAmong(lowered(word),
                    "true false null nil none undefined and or not in is if else while break continue return");
}

} // namespace

std::string_view quotationAt(const ParsedText &source, std::size_t offset)
{
    static const QRegularExpression quotation(R"(\A``?[^`\n]+``?\z)");
    const Range span = source.regions.rangeAt(offset);
    const bool isLink = isOneOf(at(source.text, span.begin - 1), ":}") || at(source.text, span.end) == '_';
    const bool isQuotation = source.language.form == Language::Form::Manual && span.size() < reachInLine && !isLink
        && quotation.match(toQString(span.in(source.text))).hasMatch();
    return isQuotation ? span.in(source.text) : std::string_view();
}

bool mendsExample(const ChangedStretch &before, const ChangedStretch &after)
{
    constexpr int mostSlips = 2;
    if (!isOnlyShown(before) || !isOnlyShown(after))
        return false;
    const std::string_view oldText = before.range.in(before.source.text);
    const std::string_view newText = after.range.in(after.source.text);
    if ((isOnlyBrackets(oldText) && isOnlyBrackets(newText)) || (isQuotationMark(oldText) && isQuotationMark(newText)))
        return true;
    if (!isName(before) || !isName(after) || !haveSameDigits(oldText, newText))
        return false;
    const bool isSimilar
        = oldText.size() > 2 * mostSlips && slipBetween(lowered(oldText), lowered(newText)).count <= mostSlips;
    return isSimilar || hasTokenAmong(before.source.text, newText);
}

} // namespace stet
