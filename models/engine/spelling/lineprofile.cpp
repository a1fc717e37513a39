#include "engine/spelling/lineprofile.h"

namespace stet {

namespace {

/// Hardly any English sentence has more words than this without a function word such as "the" or "of".
constexpr std::ptrdiff_t longestWithoutFunctionWord = 14;

/// The line without its comment marks, its bullet or its item number.
std::string_view contentOf(std::string_view line)
{
    line = trimmed(line.substr(skipForward(line, 0, [](char c) { return isOneOf(c, " \t/*-+>#;%"); })));
    const std::size_t digits = skipForward(line, 0, isDigit);
    const bool isNumbered = digits > 0 && isOneOf(at(line, digits), ".)") && !isDigit(at(line, digits + 1));
    return isNumbered ? trimmed(line.substr(digits + 1)) : line;
}

/// Matches the records of a data set, such as `utt001 some words` and `__label__spam some words`.
bool beginsWithKey(std::string_view content)
{
    const std::string_view key = content.substr(0, skipForward(content, 0, isNameChar));
    const bool isId = key.size() > 3 && isLetter(key[0]) && isDigit(key.back());
    return at(content, key.size()) == ' ' && (isId || key.starts_with("__"));
}

/// Whether the line has fields with tabs between them, or with commas as in `a,b,c`. No sentence is typed that way.
bool hasSeparators(std::string_view content)
{
    int count = 0;
    for (std::size_t i = 1; i + 1 < content.size(); ++i) {
        if ((content[i] == '\t' && content[i - 1] != '.') || (isOneOf(content[i], ",;") && !isSpace(content[i + 1])))
            ++count;
    }
    return count >= 2 || (count == 1 && !content.contains(' '));
}

/// Sets `isRow` and `isBareWords`, once the line's words are counted.
void describeLayout(const SourceText &source, Range line, LineProfile &profile)
{
    const std::string_view text = line.in(source.text);
    const WordMix mix = profile.all();
    const std::string_view content = contentOf(text);
    const bool hasNumber = std::ranges::any_of(content, isDigit);
    const bool isPlainFile
        = source.language.form == Language::Form::Text || source.regions.at(line.begin) == Region::Data;
    if (isPlainFile) {
        const bool hasColumns = hasNumber || content.contains("  ") || content.contains('|');
        const bool isLoneEntry = std::ranges::count(content, ' ') <= 1 && content == trimmed(text);
        const bool isLong = std::ranges::count(content, ' ') > longestWithoutFunctionWord;
        profile.isBareWords = mix.functionWords == 0
            && std::ranges::all_of(trimmed(text), [](char c) { return isLetter(c) || c == ' '; });
        profile.isRow = hasSeparators(content) || beginsWithKey(content)
            || (mix.functionWords == 0 && (hasColumns || isLoneEntry || isLong));
    } else {
        // Documents and comments also have tables for people, which are checked. A row of data has a key and a number.
        const bool isHeading = text.starts_with('#') && source.regions.at(line.begin) == Region::Prose;
        const std::size_t lastDigit = content.find_last_of("0123456789");
        const bool hasCodeNumber = hasNumber && tokenAround(content, {lastDigit, lastDigit + 1}).size() >= 3;
        profile.isRow = !profile.hasCode && !isHeading && hasCodeNumber && mix.functionWords == 0 && mix.words() <= 1;
    }
}

} // namespace

LineProfile LineProfile::of(const SourceText &source, Range line, const Lexicon &lexicon, std::size_t skippedEnd)
{
    const std::string_view text = line.in(source.text);
    LineProfile profile{.isBlank = trimmed(text).empty()};
    for (std::size_t from = line.begin; from < line.end;) {
        const Region region = source.regions.at(from);
        const std::size_t end = std::min(source.regions.rangeAt(from).end, line.end);
        const Range stretch{from - line.begin, end - line.begin};
        const bool isCode = region == Region::Code || region == Region::Verbatim;
        profile.hasCode = profile.hasCode || (isCode && !trimmed(stretch.in(text)).empty());
        if (!isCode || mayBeDataInCode(source, region)) {
            WordMix &mix = region == Region::Comment || region == Region::Prose ? profile.prose : profile.values;
            mix.add(text, stretch, lexicon, skippedEnd - line.begin);
        }
        from = end;
    }
    describeLayout(source, line, profile);
    return profile;
}

} // namespace stet
