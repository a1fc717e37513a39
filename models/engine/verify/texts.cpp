// compareTexts(), which compares two versions of one file: first token by token, then by their syntax trees and by what
// their names refer to. A "gap" is the text between two paired tokens: white space, and any words without a partner.

#include "engine/text/deceptive.h"
#include "engine/text/lines.h"
#include "engine/verify/readers.h"
#include "engine/verify/structure.h"

namespace stet {

namespace {

using DifferenceClass = Difference::Class;
using DifferenceCause = Difference::Cause;

/// Whether two versions of a gap differ only in whole lines, so that the code before and after it keeps its own lines.
bool keepsLinesApart(std::string_view before, std::string_view after)
{
    return before.contains('\n') && after.contains('\n')
        && before.substr(0, before.find('\n')) == after.substr(0, after.find('\n'))
        && before.substr(before.rfind('\n')) == after.substr(after.rfind('\n'));
}

/// Whether the gap is inside what the parser takes for one token, such as a path or a pattern.
bool isWithinToken(const ParsedText &source, Range gap)
{
    if (gap.begin == 0 || gap.end >= source.text.size())
        return false;
    const SyntaxNode &node = source.nodeAt(gap.begin - 1);
    return node.isLeaf() && node.end > gap.end;
}

/// Whether the white space of the gap may become part of a string: in interpolated code, before the body of a
/// here-document, or among the arguments of a macro, which may make a string of them.
bool mayBeKeptAsText(const ParsedText &source, Range gap)
{
    const SyntaxNode &previous = source.nodeAt(offsetBefore(gap.begin));
    const auto holdsGap
        = [&](const SyntaxNode *node) { return node && node->begin < gap.begin && node->end > gap.end; };
    const SyntaxNode *call = previous.within(Capture::Call);
    const std::string_view callee = holdsGap(call) ? source.textOf(call->callee) : "";
    const bool isMacro
        = (source.language.names.hasPreprocessor && !callee.empty() && std::ranges::none_of(callee, isLower))
        || callee == "stringify";
    const bool precedesHereText = source.regions.at(gap.end) == Region::String && isWordByte(at(source.text, gap.end))
        && gap.in(source.text).contains('\n');
    return holdsGap(previous.within(Capture::String)) || (isMacro && gap.size() == 0) || precedesHereText;
}

/// Whether the gap is inside a comment, a string or a document, so that no code moves with it.
bool isWithinText(const ParsedText &source, Range gap)
{
    if (source.language.form == Language::Form::Manual || source.language.form == Language::Form::Text)
        return true;
    const Region region = gap.begin == 0 ? Region::Code : source.regions.at(gap.begin - 1);
    if (region == Region::Code)
        return false;
    const std::size_t end = source.regions.rangeAt(gap.begin - 1).end;
    if (region != Region::Comment)
        return end > gap.end;
    // The white space between two comments has the region of code, but is within text all the same.
    const bool goesOn = gap.end < source.text.size() && source.regions.at(gap.end) == region;
    return goesOn || end > gap.end
        || (end == gap.end && !gap.in(source.text).contains('\n') && isSpace(at(source.text, end)));
}

/// Walks through both texts from one pair of aligned tokens to the next. It compares each pair and each gap, so that no
/// byte is passed over.
class Comparison {
public:
    Comparison(const std::string &path, std::string_view before, std::string_view after, const Lexicon &lexicon)
        : m_before(path, before)
        , m_after(path, after)
        , m_lexicon(lexicon)
    {
    }

    std::vector<Difference> run() &&
    {
        const std::vector<DiffToken> before = diffTokensOf(m_before);
        const std::vector<DiffToken> after = diffTokensOf(m_after);
        for (const AlignedRun &each : alignTokens(m_before.text, before, m_after.text, after)) {
            if (each.isPair() && (each.after[0].region == Region::Code || isSame(each.before[0], each.after[0])))
                takePair(each.before[0], each.after[0]);
            else
                takeWordsOf(each);
        }
        takeGap(m_before.text.size(), m_after.text.size());
        if (m_after.language.grammars == "markdown")
            compareOutlines(m_before, m_after, m_differences);
        if (haveGrammar()) {
            compareShapes(m_before, m_after, m_differences, m_betweenCode);
            compareBindings(m_before, m_after, m_differences, m_tokens);
        }
        return std::move(m_differences);
    }

private:
    /// Whether both versions have the same language and a grammar. A changed `#!` line can change the language.
    bool haveGrammar() const
    {
        return m_before.hasGrammar() && m_after.hasGrammar() && &m_before.language == &m_after.language;
    }
    bool isSame(const DiffToken &old, const DiffToken &now) const
    {
        return old.range.in(m_before.text) == now.range.in(m_after.text);
    }

    /// Adds a difference. It has the class `kind` only if there is no cause to make it Code.
    void add(Range before, Range after, DifferenceClass kind, DifferenceCause cause)
    {
        if (firstDeceptiveIn(m_after.text, after) != npos)
            cause = DifferenceCause::DeceptiveCharacter;
        m_differences.push_back({before, after, cause == DifferenceCause::None ? kind : DifferenceClass::Code, cause});
    }

    /// Splits tokens that differ into words, and aligns those. The words without a partner are saved for the next gap.
    void takeWordsOf(const AlignedRun &tokens)
    {
        const std::vector<DiffToken> before = wordsOf(m_before, tokens.before);
        const std::vector<DiffToken> after = wordsOf(m_after, tokens.after);
        const auto isComment = [](const DiffToken &token) { return token.region == Region::Comment; };
        const bool changesOutline = !tokens.isPair()
            && !(std::ranges::all_of(tokens.before, isComment) && std::ranges::all_of(tokens.after, isComment));
        for (const AlignedRun &each : alignTokens(m_before.text, before, m_after.text, after)) {
            if (each.isPair()) {
                takePair(each.before[0], each.after[0]);
                continue;
            }
            m_removed.insert(m_removed.end(), each.before.begin(), each.before.end());
            m_added.insert(m_added.end(), each.after.begin(), each.after.end());
            m_gapChangesOutline = m_gapChangesOutline || changesOutline;
        }
    }

    /// Compares the gap before the two tokens, and then the tokens themselves.
    void takePair(const DiffToken &old, const DiffToken &now)
    {
        takeGap(old.range.begin, now.range.begin);
        m_doneBefore = old.range.end;
        m_doneAfter = now.range.end;
        if (now.region == Region::Code)
            m_tokens.emplace_back(old.range, now.range);
        if (isSame(old, now))
            return;
        if (now.region == Region::Code) {
            add(old.range, now.range, DifferenceClass::Rename, whyNotRenamed(old.range, now.range));
        } else {
            add(old.range, now.range, DifferenceClass::Wording,
                whyNotForPeople({m_before, old.range, {&old, 1}}, {m_after, now.range, {&now, 1}}, m_lexicon));
        }
    }

    DifferenceCause whyNotRenamed(Range old, Range now) const
    {
        const auto isName = [](std::string_view token) { return isWordByte(token[0]) && !isDigit(token[0]); };
        if (!isName(old.in(m_before.text)) || !isName(now.in(m_after.text)))
            return DifferenceCause::Structure;
        // Only a grammar can show that it is a name, and what it means.
        if (!haveGrammar())
            return DifferenceCause::Unparsed;
        const bool isSameKindOfToken = m_before.directiveAt(old.begin).size() > 0
            || m_before.nodeAt(old.begin).symbol == m_after.nodeAt(now.begin).symbol;
        return isSameKindOfToken ? DifferenceCause::None : DifferenceCause::Structure;
    }

    /// Compares the gap from the last pair up to these offsets.
    void takeGap(std::size_t endBefore, std::size_t endAfter)
    {
        const Range wholeBefore{m_doneBefore, endBefore};
        const Range wholeAfter{m_doneAfter, endAfter};
        const std::vector<DiffToken> removed = std::exchange(m_removed, {});
        const std::vector<DiffToken> added = std::exchange(m_added, {});
        const bool hasWords = !removed.empty() || !added.empty();
        if (!hasWords && wholeBefore.in(m_before.text) == wholeAfter.in(m_after.text))
            return;
        const auto [before, after] = withoutSharedSpace(wholeBefore, wholeAfter);
        DifferenceCause cause = whyNotForPeople({m_before, before, removed}, {m_after, after, added}, m_lexicon);
        const auto hasAny = [&](Region region) {
            return std::ranges::contains(removed, region, &DiffToken::region)
                || std::ranges::contains(added, region, &DiffToken::region);
        };
        const bool isInText = isWithinText(m_before, wholeBefore) && isWithinText(m_after, wholeAfter);
        if (hasAny(Region::Code) || (hasAny(Region::String) && !isInText))
            cause = DifferenceCause::Structure;
        else if (cause == DifferenceCause::None && !isInText)
            cause = whySpaceMatters(wholeBefore, wholeAfter, hasWords);
        if (cause == DifferenceCause::Structure)
            blameChangeOfComment(removed, added);
        add(before, after, hasWords ? DifferenceClass::Wording : DifferenceClass::Layout, cause);
        m_differences.back().changesOutline = std::exchange(m_gapChangesOutline, false);
    }

    /// If a comment has swallowed code or let some out, an earlier change in that comment has moved its end. This makes
    /// Code of the last difference if it is in the same comment as these words.
    void blameChangeOfComment(std::span<const DiffToken> removed, std::span<const DiffToken> added)
    {
        const auto isInSameComment = [](const ParsedText &source, std::span<const DiffToken> words, Range change) {
            return !words.empty() && words[0].region == Region::Comment
                && source.regions.rangeAt(words[0].range.begin).begin <= change.begin;
        };
        if (m_differences.empty())
            return;
        Difference &last = m_differences.back();
        if (isInSameComment(m_before, removed, last.before) || isInSameComment(m_after, added, last.after)) {
            last.kind = DifferenceClass::Code;
            last.cause = DifferenceCause::Structure;
        }
    }

    std::pair<Range, Range> withoutSharedSpace(Range before, Range after) const
    {
        const auto isShared = [&](std::size_t old, std::size_t now) {
            return before.size() > 0 && after.size() > 0 && isSpace(m_before.text[old])
                && m_before.text[old] == m_after.text[now];
        };
        while (isShared(before.begin, after.begin)) {
            ++before.begin;
            ++after.begin;
        }
        while (isShared(before.end - 1, after.end - 1)) {
            --before.end;
            --after.end;
        }
        return {before, after};
    }

    /// Why a gap between two tokens of code may matter, if it differs only in white space and comments. With a grammar,
    /// it also notes the difference that is about to be added, for compareShapes() to check.
    DifferenceCause whySpaceMatters(Range before, Range after, bool hasComments)
    {
        // The start and the end of the file, and the end of a comment, count as line ends.
        const auto withLineEnds = [](const ParsedText &source, Range gap) {
            const bool beginsInComment = gap.begin == 0 || source.regions.at(gap.begin - 1) == Region::Comment;
            return (beginsInComment ? "\n" : "") + std::string(gap.in(source.text))
                + (gap.end == source.text.size() ? "\n" : "");
        };
        const bool keepsLines = keepsLinesApart(withLineEnds(m_before, before), withLineEnds(m_after, after))
            && at(m_before.text, before.begin - 1) != '\\';
        // Without a grammar, even a blank line may be part of a value.
        if (!haveGrammar())
            return keepsLines && hasComments ? DifferenceCause::None : DifferenceCause::Unparsed;
        m_betweenCode.push_back(m_differences.size());
        const auto mayMatter = [keepsLines](const ParsedText &source, Range gap) {
            const std::size_t previous = offsetBefore(gap.begin);
            const bool isAtDirective
                = source.directiveAt(previous).size() > 0 || source.directiveAt(gap.end).size() > 0;
            const bool isInCode = source.regions.at(previous) == Region::Code;
            return at(source.text, previous) == '\\' || mayBeKeptAsText(source, gap)
                || (isInCode && isWithinToken(source, gap)) || source.isInDoubt(previous)
                || (!keepsLines && (isAtDirective || source.nodeAt(previous).isInError));
        };
        return mayMatter(m_before, before) || mayMatter(m_after, after) ? DifferenceCause::Unparsed
                                                                        : DifferenceCause::None;
    }

    ParsedText m_before, m_after;
    const Lexicon &m_lexicon;

    /// The ends of the last pair, where the current gap begins.
    std::size_t m_doneBefore = 0, m_doneAfter = 0;
    /// The words in the current gap.
    std::vector<DiffToken> m_removed, m_added;
    bool m_gapChangesOutline = false;

    std::vector<Difference> m_differences;
    /// The indexes of the differences that are between tokens of code.
    std::vector<std::size_t> m_betweenCode;
    /// The old and the new range of each pair in code.
    std::vector<std::pair<Range, Range>> m_tokens;
};

} // namespace

std::vector<Difference> compareTexts(const std::string &path, std::string_view before, std::string_view after,
                                     const Lexicon &lexicon)
{
    return Comparison(path, before, after, lexicon).run();
}

} // namespace stet
