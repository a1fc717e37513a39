#include "engine/verify/readers.h"

#include "engine/base/limits.h"
#include "engine/languages/toolcomments.h"
#include "engine/links/literal.h"
#include "engine/spelling/notwords.h"
#include "engine/text/lines.h"
#include "engine/verify/directiveshapes.h"
#include "engine/verify/examples.h"

#include <QRegularExpression>

namespace stet {

namespace {

// Each function named why…IsRead returns the reason why a program may read a word, or Cause::None if only people do.

using Cause = Difference::Cause;

bool isPlainPunctuation(char c) { return isOneOf(c, " .,;:!?'-()"); }

/// Whether the text has three words in a row. With fewer, it may be a value or a command that only seems to be shown.
bool holdsSentence(std::string_view text)
{
    static const QRegularExpression words(R"((?<![\w/.=-])\pL[\pL'-]*[,:]? \pL[\pL'-]*[,:]? \pL[\pL'-]*(?![\w/=]))");
    return words.match(toQString(text.substr(0, reachInLine))).hasMatch();
}

/// Whether the word is part of a sentence or its punctuation, and not a number, an option or a part of a path.
bool isPlainText(std::string_view text, Range word)
{
    if (word.size() == 1 && !isWordByte(text[word.begin]))
        return isPlainPunctuation(text[word.begin]);
    const char before = at(text, word.begin - 1);
    const bool isJoined = isOneOf(before, "/=") || isOneOf(at(text, word.end), "/=")
        || (before == '-' && !isLetter(at(text, word.begin - 2)));
    return !isJoined && std::ranges::none_of(word.in(text), isDigit);
}

/// Whether a printed string goes to a file or a pipe, where another program may read it: by Python's `file=f`, or after
/// a shell's `exec >file`.
bool isWrittenToFile(const ParsedText &source, Range literal)
{
    static const QRegularExpression redirection(R"(\bfile *= *(?!(sys\.)?std(err|out)\b))");
    static const QRegularExpression lastingRedirection(R"(^\s*exec +1?>)", QRegularExpression::MultilineOption);
    const std::string_view rest
        = slice(source.text, literal.end, lineAround(source.text, literal.end, reachInLine).end);
    return redirection.match(toQString(rest)).hasMatch()
        || (isAmong("bash", source.language.kinds)
            && lastingRedirection.match(toQString(source.text.substr(0, literal.begin))).hasMatch());
}

Cause whyStringIsRead(const ParsedText &source, Range word)
{
    const Literal literal = Literal::at(source, word.end - 1);
    const bool isShown = literal.purpose == Literal::Purpose::Shown || literal.purpose == Literal::Purpose::Translated;
    const bool isWords = isPlainText(source.text, word) && holdsSentence(literal.range.in(source.text))
        && (literal.takesApostrophe || !word.in(source.text).contains('\''));
    return isShown && isWords && !isWrittenToFile(source, literal.range) ? Cause::None : Cause::UnknownReader;
}

/// Whether a line that looks like a comment may be data, in a file without a grammar: it is in a here-document or in
/// SQL's `$tag$` quotes, or continues a line that ends in a backslash.
bool mayBeData(std::string_view text, std::size_t lineBegin)
{
    constexpr std::size_t reach = 20'000;
    static const QRegularExpression opener(R"(<<[-~]?["']?([A-Za-z_]\w*)|(\$\w*\$))");
    const QString above
        = QString::fromLatin1(QByteArrayView(slice(text, lineBegin - std::min(lineBegin, reach), lineBegin)));
    for (QRegularExpressionMatch match = opener.match(above); match.hasMatch();) {
        const QString closer = match.captured(match.lastCapturedIndex());
        const qsizetype end = above.indexOf(
            QRegularExpression(match.hasCaptured(1) ? "\n\\s*" + closer + "\\b" : QRegularExpression::escape(closer)),
            match.capturedEnd());
        if (end < 0)
            return true;
        match = opener.match(above, end + closer.size());
    }
    return above.trimmed().endsWith('\\');
}

/// Whether the line of a Rust doc comment is indented as an example, which rustdoc runs as a test.
bool isIndentedExample(std::string_view text, Range line)
{
    static const QRegularExpression indented(R"(^\s*//[/!]( {4,}|\s*\t))");
    if (!indented.match(toQString(line.in(text))).hasMatch())
        return false;
    const std::string_view above = lineAround(text, offsetBefore(line.begin), reachInLine).in(text);
    return trimmed(commentText(above)).empty() || !trimmed(above).starts_with("//")
        || line.in(text).find_first_of(";=") != npos;
}

/// Whether a shell's comment on this line may be inside backticks, by the number of those before it.
bool mayBeInBackticks(std::string_view text, Range line, std::size_t beginOfComment)
{
    const bool isOpenAbove = std::ranges::count(text.substr(0, line.begin), '`') % 2 == 1;
    return isOpenAbove || slice(text, line.begin, beginOfComment).contains('`');
}

Cause whyCommentIsRead(const ParsedText &source, Range word, Range line)
{
    const std::string_view text = source.text;
    const std::size_t last = word.end - 1;
    if (isReadByTool(source, last))
        return Cause::ToolComment;
    if (isInCodeExample(text, source.regions, last)
        || (source.language.grammars == "rust" && isIndentedExample(text, line)))
        return Cause::QuotedCode;
    // A backtick ends a command substitution even within a comment.
    if (isAmong("bash", source.language.kinds) && text[last] == '`'
        && mayBeInBackticks(text, line, source.regions.rangeAt(last).begin))
        return Cause::Markup;
    if (source.hasGrammar() || source.language.form == Language::Form::Manual)
        return Cause::None;
    // In Make, Tcl and batch files, among others, signs have an effect even inside comments.
    const bool isMark = source.regions.at(word.begin - 1) != Region::Comment
        || commentText(slice(text, line.begin, word.end)).empty();
    const bool isWords = isMark || isWordByte(text[last]) || isPlainPunctuation(text[last]);
    return isWords && holdsSentence(line.in(text)) && !mayBeData(text, line.begin) ? Cause::None : Cause::UnknownReader;
}

Cause whyProseIsRead(const ParsedText &source, Range word, Range line)
{
    static const QRegularExpression beforePackageOrOption(
        R"(\b(pip3?|npm|yarn|gem|cargo|apt(-get)?|brew|go|conda) (install|add|get) [\w.@/ -]{0,3}$|\w --?$)");
    const std::string_view whole = line.in(source.text);
    const QString before = toQString(slice(source.text, line.begin, word.begin));
    if (isWordByte(source.text[word.begin]) && beforePackageOrOption.match(before).hasMatch())
        return Cause::QuotedCode;
    // A file of plain text may be a list that a program reads.
    if (source.language.form != Language::Form::Manual)
        return holdsSentence(whole) ? Cause::None : Cause::UnknownReader;
    // In reStructuredText, any project can add a directive whose indented body is run.
    const bool mayBeRun = isBlank(at(whole, 0)) && whole.find_first_of("(=") != npos && !holdsSentence(whole);
    const bool isLabelOrReference = trimmed(whole).starts_with(".. _") || source.text[word.end - 1] == '_';
    return source.language.isDrawnToWidth && (mayBeRun || isLabelOrReference) ? Cause::QuotedCode : Cause::None;
}

/// Whether the word is in a single name in backticks, which is only read. With spaces, that may be a command that a
/// reader will copy.
bool isInQuotedName(const ParsedText &source, Range word)
{
    const std::string_view quotation = quotationAt(source, word.begin);
    return !quotation.empty() && std::ranges::none_of(quotation, isSpace);
}

/// Whether the word is in a comment after the code of a line, in an example that names no language. A `#` at the start
/// of a line does not count, since it may be a prompt. Nor does a `>>>` session, whose output may be compared.
bool isInCommentOfExample(const ParsedText &source, const WordInLine &place)
{
    static const QRegularExpression comment(
        R"(^(?!\s*(>>>|\.\.\.))[^"'`#]*(("[^"]*"|'[^']*')[^"'`#]*)*\S +(#|//) [\w ,.()'-]*$)");
    return source.language.form == Language::Form::Manual
        && comment.match(toQString(place.line.substr(0, place.word.end))).hasMatch();
}

/// Whether the word is in an HTML element whose text a program uses: a script, a style, a text area, or an option
/// without a value, whose text a form sends.
bool isInElementThatIsRead(std::string_view lineUpToWord)
{
    static const QRegularExpression element(R"(<(option(?![^>]*value)|script|style|textarea)\b[^<>]*>[^<]*$)");
    return lineUpToWord.contains('<') && element.match(toQString(lineUpToWord)).hasMatch();
}

Cause whyWordIsRead(const ParsedText &source, const DiffToken &word)
{
    const std::string_view text = source.text;
    const std::size_t last = word.range.end - 1;
    if (source.isInDoubt(last))
        return Cause::Unparsed;
    const Range line = lineAround(text, last, reachInLine);
    if (word.region != Region::Comment && isInElementThatIsRead(slice(text, line.begin, word.range.begin)))
        return Cause::Markup;
    switch (word.region) {
    case Region::Comment:
        return whyCommentIsRead(source, word.range, line);
    case Region::Prose:
        return whyProseIsRead(source, word.range, line);
    case Region::String:
        return whyStringIsRead(source, word.range);
    case Region::Setting: {
        const bool isWords = isPlainText(text, word.range) && word.range.in(text).find_first_of("':") == npos;
        return isWords && isDescription(source, last) ? Cause::None : Cause::UnknownReader;
    }
    case Region::Verbatim: {
        const WordInLine place(text, word.range, word.region);
        const bool isWordsOfLink = isInLinkText(place) && (isWordByte(text[last]) || isPlainPunctuation(text[last]));
        return isInQuotedName(source, word.range) || isWordsOfLink || isInCommentOfExample(source, place)
            ? Cause::None
            : Cause::QuotedCode;
    }
    case Region::Data:
        return Cause::UnknownReader;
    case Region::Code:
        break;
    }
    return Cause::Structure;
}

/// For a side of a change that has no words, since it is an insertion point or white space. What is before and after it
/// decides then.
Cause whySurroundingsAreRead(const ChangedStretch &stretch)
{
    const ParsedText &source = stretch.source;
    const std::size_t previous = skipBack(source.text, stretch.range.begin, isSpace) - 1;
    const std::size_t next = skipForward(source.text, stretch.range.end, isSpace);
    // PHP prints what follows its closing tag.
    if (source.language.form == Language::Form::Program && source.text.substr(0, previous + 1).ends_with("?>"))
        return Cause::Markup;
    for (const std::size_t offset : {previous, next}) {
        const Region region = offset < source.text.size() ? source.regions.at(offset) : Region::Code;
        // Verbatim text in a program is a directive, or source in another language.
        if (region == Region::Verbatim && source.language.form == Language::Form::Program
            && stretch.range.size() + stretch.words.size() > 0)
            return Cause::ToolComment;
        const Cause cause
            = region == Region::Comment ? whyWordIsRead(source, {{offset, offset + 1}, region}) : Cause::None;
        if (cause > Cause::UnknownReader)
            return cause;
    }
    return Cause::None;
}

/// The region that a change takes place in, preferably by the new version.
Region regionOf(const ChangedStretch &before, const ChangedStretch &after)
{
    if (before.words.empty() && after.words.empty())
        return after.source.regions.at(after.range.begin);
    return (after.words.empty() ? before : after).words.front().region;
}

/// Whether the change replaces one word with a known word that is at most two edits away, and so fixes a typo.
bool mendsWord(const ChangedStretch &before, const ChangedStretch &after, const Lexicon &lexicon)
{
    const std::string oldWord = lowered(before.range.in(before.source.text));
    const std::string_view newWord = after.range.in(after.source.text);
    const LexiconEntry &entry = lexicon.find(newWord);
    return before.words.size() == 1 && oldWord.size() <= maxWordLength && entry.isKnown()
        && std::ranges::contains(lexicon.near(oldWord, 2), &entry);
}

/// Whether the stretch has a line end in a comment that code follows. In Go and JavaScript, that ends the statement.
bool breaksLineAmidCode(const ChangedStretch &stretch)
{
    const ParsedText &source = stretch.source;
    const std::size_t end = source.regions.rangeAt(stretch.range.begin).end;
    const std::size_t next = skipForward(source.text, std::min(end, source.text.size()), isBlank);
    return stretch.range.in(source.text).contains('\n') && source.regions.at(stretch.range.begin) == Region::Comment
        && at(source.text, next) != '\n' && at(source.text, end - 1) != '\n' && source.regions.at(next) == Region::Code;
}

/// Whether a doc comment links to a name that the old file did not have. The link may be broken, which fails a build of
/// the documentation.
bool linksToUnknownName(const ChangedStretch &before, const ChangedStretch &after)
{
    static const QRegularExpression opener(R"((\{@link(plain)? |\[`)[\w.:#]*$)");
    const std::string_view text = after.source.text;
    return std::ranges::any_of(after.words, [&](const DiffToken &word) {
        const QString upToWord
            = toQString(slice(text, lineAround(text, word.range.begin, reachInLine).begin, word.range.begin));
        return word.region == Region::Comment && isWordByte(text[word.range.begin]) && opener.match(upToWord).hasMatch()
            && !before.source.text.contains(word.range.in(text));
    });
}

bool isInLongLine(const ChangedStretch &stretch)
{
    const std::vector<Range> &lines = stretch.source.longLines;
    const auto line = std::ranges::lower_bound(lines, stretch.range.begin, {}, &Range::end);
    return line != lines.end() && line->begin <= stretch.range.end;
}

} // namespace

Difference::Cause whyNotForPeople(const ChangedStretch &before, const ChangedStretch &after, const Lexicon &lexicon)
{
    if (isInLongLine(before) || isInLongLine(after) || breaksLineAmidCode(before) || breaksLineAmidCode(after))
        return Cause::Unparsed;
    if (addressesAt(before) != addressesAt(after))
        return Cause::Address;
    const Region region = regionOf(before, after);
    if (markupAt(before, region) != markupAt(after, region))
        return Cause::Markup;
    const Range typo = mendsWord(before, after, lexicon) ? before.range : Range();
    const bool movesLines
        = before.range.in(before.source.text).contains('\n') || after.range.in(after.source.text).contains('\n');
    if (specialMarksAt(before) != specialMarksAt(after)
        || touchesDirective(before.source, before.range, movesLines, typo, lexicon)
        || touchesDirective(after.source, after.range, movesLines, {}, lexicon))
        return Cause::ToolComment;
    if (region == Region::Verbatim && mendsExample(before, after))
        return Cause::None;
    // A scan of the repository may still clear an UnknownReader, so the search goes on for a cause that is final.
    Cause found = linksToUnknownName(before, after) ? Cause::QuotedCode : Cause::None;
    for (const ChangedStretch *stretch : {&before, &after}) {
        for (const DiffToken &word : stretch->words) {
            found = std::max(found, whyWordIsRead(stretch->source, word));
            if (found > Cause::UnknownReader)
                return found;
        }
        if (stretch->words.empty())
            found = std::max(found, whySurroundingsAreRead(*stretch));
    }
    return found;
}

} // namespace stet
