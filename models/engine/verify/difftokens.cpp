#include "difftokens.h"

#include "engine/git/diff.h"

namespace stet {

namespace {

bool isCommentOrProse(Region region) { return region == Region::Comment || region == Region::Prose; }

/// Writes each token as one line with its region, so that git's diff by lines can align them.
std::string asLines(std::string_view text, std::span<const DiffToken> tokens)
{
    std::string lines;
    for (const DiffToken &token : tokens) {
        const std::size_t begin = lines.size();
        lines.append(1, char('0' + int(token.region))).append(token.range.in(text));
        std::replace_if(
            lines.begin() + std::ptrdiff_t(begin), lines.end(),
            [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, '\f');
        lines += "$\n";
    }
    return lines;
}

constexpr std::string_view noBreakSpace = "\u00a0";

/// Splits one token outside code into words. `text` is the file's text up to the end of that token.
void addWordsOf(std::string_view text, const DiffToken &token, std::vector<DiffToken> &words)
{
    const bool isInCommentOrProse = isCommentOrProse(token.region);
    const auto isNoBreakSpace = [&](std::size_t offset) {
        return token.region != Region::Code && text.substr(offset).starts_with(noBreakSpace);
    };
    for (std::size_t i = token.range.begin; i < text.size();) {
        const char first = text[i];
        const std::size_t begin = i;
        ++i;
        if (isNoBreakSpace(begin)) {
            i = begin + noBreakSpace.size();
        } else if (isWordByte(first)) {
            while (i < text.size() && !isNoBreakSpace(i)
                   && (isWordByte(text[i]) || (text[i] == '\'' && isLetter(at(text, i + 1)))))
                ++i;
        } else if (first == '\n' && token.region == Region::Comment) {
            // The indentation and the marker of the next line go with the line feed.
            i = skipForward(text, skipForward(text, i, isBlank), [](char c) { return isOneOf(c, "#/*-;!%"); });
        } else if (first == '\\' && token.region == Region::String && isLetter(at(text, i))) {
            // An escape such as \n is one word.
            ++i;
        }
        if (!isSpace(first) || !isInCommentOrProse)
            words.push_back({{begin, i}, token.region});
        const bool beginsRule = isInCommentOrProse && !isWordByte(first) && !isSpace(first)
            && text.substr(begin, 3) == std::string(3, first);
        if (beginsRule)
            i = skipForward(text, i, [first](char c) { return c == first; });
    }
}

bool haveSameRegions(std::span<const DiffToken> before, std::span<const DiffToken> after)
{
    return std::ranges::equal(before, after, {}, &DiffToken::region, &DiffToken::region);
}

/// Whether both lists have code, and differ only in the spelling of identifiers and in the text outside code.
bool haveSameSigns(std::string_view textBefore, std::span<const DiffToken> before, std::string_view textAfter,
                   std::span<const DiffToken> after)
{
    const auto isAlike = [&](const DiffToken &old, const DiffToken &now) {
        const char oldStart = textBefore[old.range.begin];
        const char newStart = textAfter[now.range.begin];
        return old.region == now.region
            && (old.region != Region::Code || oldStart == newStart || (isWordByte(oldStart) && isWordByte(newStart)));
    };
    return std::ranges::contains(before, Region::Code, &DiffToken::region)
        && std::ranges::equal(before, after, isAlike);
}

} // namespace

std::vector<DiffToken> diffTokensOf(const SourceText &source)
{
    const std::string_view text = source.text;
    std::vector<DiffToken> tokens;
    for (std::size_t begin = 0; begin < text.size();) {
        const Region region = source.regions.at(begin);
        const std::size_t end = std::min(source.regions.rangeAt(begin).end, text.size());
        if (region == Region::Code) {
            const std::string_view code = text.substr(0, end);
            std::size_t i = skipForward(code, begin, isSpace);
            while (i < code.size()) {
                const std::size_t tokenEnd = std::max(i + 1, skipForward(code, i, isWordByte));
                tokens.push_back({{i, tokenEnd}});
                i = skipForward(code, tokenEnd, isSpace);
            }
        } else if (region == Region::Comment && !tokens.empty() && tokens.back().region == Region::Comment) {
            tokens.back().range.end = end;
        } else {
            tokens.push_back({{begin, end}, region});
        }
        begin = end;
    }
    return tokens;
}

std::vector<DiffToken> wordsOf(const SourceText &source, std::span<const DiffToken> tokens)
{
    std::vector<DiffToken> words;
    for (const DiffToken &token : tokens) {
        if (token.region == Region::Code)
            words.push_back(token);
        else
            addWordsOf(source.text.substr(0, token.range.end), token, words);
    }
    return words;
}

std::vector<AlignedRun> alignTokens(std::string_view textBefore, std::span<const DiffToken> before,
                                    std::string_view textAfter, std::span<const DiffToken> after)
{
    std::vector<AlignedRun> runs;
    // Moves so many tokens from the front of each list into the result, as pairs if their regions correspond.
    const auto take = [&](std::size_t countBefore, std::size_t countAfter) {
        const std::span<const DiffToken> old = before.first(countBefore);
        const std::span<const DiffToken> now = after.first(countAfter);
        if (haveSameRegions(old, now)) {
            for (std::size_t i = 0; i < countAfter; ++i)
                runs.push_back({old.subspan(i, 1), now.subspan(i, 1)});
        } else {
            runs.push_back({old, now});
        }
        before = before.subspan(countBefore);
        after = after.subspan(countAfter);
    };
    // A diff may pair a renamed name with a neighbour that has its new spelling. So code that has the same punctuation
    // in the same order is paired by position, without a diff.
    if (!haveSameSigns(textBefore, before, textAfter, after)) {
        const std::size_t count = before.size();
        const LineMapping mapping(asLines(textBefore, before), asLines(textAfter, after));
        for (const LineMapping::Hunk &hunk : mapping.hunks()) {
            const std::size_t same = std::size_t(hunk.firstLine - 1) - (count - before.size());
            take(same, same);
            take(std::size_t(hunk.lineCount), std::size_t(hunk.newLineCount));
        }
    }
    take(before.size(), after.size());
    return runs;
}

} // namespace stet
