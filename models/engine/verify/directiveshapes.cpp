#include "engine/verify/directiveshapes.h"

#include "engine/languages/tokens.h"
#include "engine/text/lettercase.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// In bytes, how far a line is followed on either side of a position.
constexpr std::size_t longestDirective = 1000;

/// The tags that only a generator of documentation reads. Any other, such as `@Route`, may change behaviour.
constexpr std::string_view documentationTags
    = "param tparam arg argument return returns retval throws throw exception raise see sa link linkplain code literal "
      "value brief details note remarks warning author since version file summary description desc todo example "
      "apinote implnote implspec inheritdoc pre post ref";

/// Whether the byte can be part of what opens a comment or one of its lines.
bool isCommentMarker(char c) { return isOneOf(c, "*/#;!-%<"); }

/// The part of one comment that is on one line, with the tests of whether it is shaped like a directive. A comment
/// that follows another counts by itself, so `a = 1  # Why.  # noqa` has two.
class CommentLine {
public:
    CommentLine(const ParsedText &source, Range range, Range typo, const Lexicon &lexicon)
        : m_source(source)
        , m_lexicon(lexicon)
        , m_typo(typo.in(source.text))
    {
        const std::string_view whole = trimmed(range.in(source.text));
        m_marks = whole.substr(0, skipForward(whole, 0, isCommentMarker));
        m_isGlued = !isSpace(at(whole, m_marks.size()));
        m_text = trimmed(whole.substr(m_marks.size()));
        m_text = trimmed(m_text.substr(0, m_text.find("*/")));
        m_chunks = split(m_text, ' ');
        forEachToken(m_text, [this](Range token) { m_tokens.push_back(token.in(m_text)); });
    }

    /// `change` is the text that changes, as a view into the source.
    bool isDirective(std::string_view change) const
    {
        if (m_tokens.empty())
            return false;
        // A line inside a block comment or a docstring continues a sentence, so its first words prove nothing.
        const bool beginsComment = !m_marks.empty() && m_marks != "*" && m_marks != "-";
        return hasWordOfTool() || changesTag(change)
            || (beginsComment
                && (labelsString() || isGluedToMarks() || isKeyed() || isSwitch() || isShortAndUnknown()));
    }

private:
    /// Whether the token may be a tool's name: it is not English, not the known typo, and not a name in this file's
    /// code.
    bool isUnknown(std::string_view token) const
    {
        bool isEnglish = true;
        forEachWord(token, [&](Range word) { isEnglish = isEnglish && m_lexicon.find(word.in(token)).isEnglish(); });
        return !isEnglish && token != m_typo && m_source.placesOf(token).empty();
    }

    bool isInFirstTwoLines() const { return std::count(m_source.text.begin(), m_text.begin(), '\n') < 2; }

    /// Whether it is one word before a template string, such as `/* HTML */`, which tells a formatter what that holds.
    bool labelsString() const
    {
        const std::string_view rest = m_source.text.substr(std::size_t(m_text.end() - m_source.text.begin()), 5);
        return m_chunks.size() == 1 && startsWithAny(rest, " */ `| */`|*/`|*/ `", '|');
    }

    /// Whether it has a known directive that the other tests would miss, since that counts anywhere in a line or reads
    /// as English.
    bool hasWordOfTool() const
    {
        const std::string text = lowered(m_text);
        const bool marksFallThrough
            = m_chunks.size() <= 3 && containsAny(text, "fall") && containsAny(text, "thru through");
        const bool listsGlobals = m_marks == "/*" && isAmong(m_chunks[0], "global globals exported");
        // Python looks for this anywhere in a comment of the first two lines.
        const bool namesEncoding = text.contains("coding:") && isInFirstTwoLines();
        return namesEncoding
            || hasTokenAmong(text, "noqa nosec nosonar nopmd nosemgrep noinspection nolint nolintnextline")
            || containsAny(text, "lcov_excl spdx-license -*- coding= pragma: :nodoc: :nocov: doctest:")
            || m_text.contains("DO NOT EDIT") || m_chunks[0] == "Deprecated:" || m_marks == "#!" || marksFallThrough
            || listsGlobals;
    }

    /// Whether the change concerns a tag that a tool acts on. All of `@Route("/a")` counts. Of `@deprecated Use b`,
    /// only the tag does, and of `@param {number} n Its size`, the tag and the type.
    bool changesTag(std::string_view change) const
    {
        const auto isActiveTag = [](std::string_view chunk) {
            const std::string tag = lowered(slice(chunk, 1, skipForward(chunk, 1, isNameChar)));
            return chunk.starts_with('@') && !tag.empty() && !isAmong(tag, documentationTags);
        };
        const auto reachesChange = [change](std::string_view chunk) { return change.begin() <= chunk.end(); };
        const auto isChanged
            = [&](std::string_view chunk) { return reachesChange(chunk) && chunk.begin() <= change.end(); };
        if (std::ranges::any_of(m_chunks | std::views::filter(isChanged), isActiveTag))
            return true;
        if (!m_text.starts_with('@') || m_chunks.size() < 2)
            return false;
        if (isActiveTag(m_chunks[0]))
            return m_tokens[0] != "deprecated";
        const bool hasTypeInBraces = m_chunks[1].starts_with('{') && !m_chunks[1].starts_with("{@");
        if (hasTypeInBraces)
            return reachesChange(m_text.substr(0, m_text.find('}')));
        // In PHP, the type follows the tag without braces.
        return isAmong("php", m_source.language.kinds) && reachesChange(m_chunks[1]);
    }

    /// Whether it follows its marker without a space, and does not read as a sentence: `//go:embed a`, `//export name`,
    /// `#SBATCH --nodes 2`, `/*+ INDEX(a) */`.
    bool isGluedToMarks() const
    {
        const std::string_view first = m_chunks[0];
        const bool isShortAndLower = m_chunks.size() <= 2 && isLower(first[0]);
        const bool isJoined = first.substr(0, first.size() - 1).find_first_of(":=([") != npos;
        return m_isGlued && m_marks != "<"
            && (isOneOf(first[0], "+$#=") || isShortAndLower || isJoined || isUnknown(m_tokens[0]));
    }

    /// Whether it has a key and a value: `fmt: off`, `requires-python = ">=3.12"`, `shellcheck source=a.sh`.
    bool isKeyed() const
    {
        constexpr std::size_t mostChunks = 4;
        const std::size_t keyEnd = skipForward(m_text, 0, [](char c) { return isNameChar(c) || isOneOf(c, ".-"); });
        const std::string_view rest = trimmed(m_text.substr(keyEnd));
        if (keyEnd == 0 || startsWithAny(rest, ":: ://")
            || isAmong(lowered(m_tokens[0]), "todo fixme xxx note nb e i returns example"))
            return false;
        const bool isAssigned = rest.starts_with('=') && !rest.starts_with("==");
        if (!rest.starts_with(':') && !isAssigned)
            return isUnknown(m_tokens[0]) && m_chunks.size() > 1 && m_chunks[1].find_first_of(":=") != npos;
        const bool hasNoSentence = m_chunks.size() <= mostChunks || rest.find_first_of("=[\"") != npos;
        return isUnknown(m_tokens[0])
            || (isLower(m_text[0]) && hasNoSentence && m_source.placesOf(m_tokens[0]).empty());
    }

    /// Whether a tool's name is followed by a word that switches it: `prettier-ignore`, `istanbul ignore next`,
    /// `ReSharper disable once Name`.
    bool isSwitch() const
    {
        constexpr int levelOfCommonWords = 20;
        const auto switches = [](std::string_view token) {
            return isAmong(lowered(token), "ignore disable enable restore suppress skip exclude allow expect off on");
        };
        if (m_tokens.size() < 2)
            return false;
        const auto secondAndThird = m_tokens | std::views::drop(1) | std::views::take(2);
        const auto word = std::ranges::find_if(secondAndThird, switches);
        if (word == secondAndThird.end())
            return false;
        const int level = m_lexicon.find(m_tokens[0]).level;
        const bool mayNameTool = (level == 0 || level > levelOfCommonWords) && m_tokens[0] != m_typo
            && m_source.placesOf(m_tokens[0]).empty();
        const bool isJoined = word->end() <= m_chunks[0].end();
        const bool isPreposition = lowered(*word) == "on" && m_chunks.size() > 2;
        return !isPreposition && (isJoined || (mayNameTool && word->begin() == m_chunks[1].begin()));
    }

    /// Whether it is too short for a sentence and begins with an unknown word, or is one quoted entry of a list:
    /// `NOTREACHED`, `eslint-env node`, `"requests<3",`.
    bool isShortAndUnknown() const
    {
        constexpr std::size_t mostChunks = 3;
        const bool isJoined = m_chunks[0].find_first_of("-[(") == m_tokens[0].size() && !m_chunks[0].contains("()");
        const bool isListEntry = m_chunks.size() == 1 && isOneOf(m_text[0], "\"'");
        const bool isShort = m_chunks.size() <= mostChunks || (isJoined && isLower(m_text[0]));
        return isListEntry
            || (isShort && isUnknown(m_tokens[0]) && !isAmong(m_tokens[0], "TODO FIXME XXX")
                && letterCaseOf(m_tokens[0]) != LetterCase::Capitalised);
    }

    const ParsedText &m_source;
    const Lexicon &m_lexicon;
    std::string_view m_typo;
    /// The marker that opens the line, such as `//` or `*`. It may be empty.
    std::string_view m_marks;
    /// The rest, trimmed and without a closing `*/`.
    std::string_view m_text;
    /// No space follows the marker.
    bool m_isGlued = false;
    /// The text split at spaces: `fmt:` and `off` for `fmt: off`.
    std::vector<std::string_view> m_chunks;
    /// Its runs of letters, digits and underscores: `fmt` and `off`.
    std::vector<std::string_view> m_tokens;
};

/// Visits the range of each CommentLine in a line of the file.
void forEachCommentLine(const ParsedText &source, Range line, const auto &visit)
{
    const std::string_view text = source.text.substr(0, line.end);
    for (std::size_t begin = line.begin; begin < line.end;) {
        const std::size_t endOfRegion = std::min(source.regions.rangeAt(begin).end, line.end);
        const std::size_t start = skipForward(text, begin, isBlank);
        const std::size_t end
            = std::min({endOfRegion, text.find(" # ", start), text.find(" // ", start), text.find(" /*", start)});
        if (source.regions.at(begin) == Region::Comment) {
            visit(Range{begin, end});
            begin = end;
        } else {
            begin = endOfRegion;
        }
    }
}

} // namespace

bool touchesDirective(const ParsedText &source, Range stretch, bool movesLines, Range typo, const Lexicon &lexicon)
{
    const std::string_view text = source.text;
    // A directive applies to its own line or the next, so adding or removing a line end near it changes what it applies
    // to.
    const std::size_t lineAbove = skipBack(text, lineAround(text, stretch.begin, longestDirective).begin, isSpace);
    const Range reached = movesLines
        ? Range{lineAbove, lineAround(text, skipForward(text, stretch.end, isSpace), longestDirective).end}
        : stretch;
    const std::size_t begin = lineAround(text, reached.begin, longestDirective).begin;
    const std::size_t end = std::max(reached.end, lineAround(text, reached.end, longestDirective).end);
    bool touches = false;
    forEachLine(slice(text, begin, end), [&](Range line) {
        forEachCommentLine(source, {begin + line.begin, begin + line.end}, [&](Range comment) {
            const bool isReached = comment.begin <= reached.end && reached.begin <= comment.end;
            touches
                = touches || (isReached && CommentLine(source, comment, typo, lexicon).isDirective(stretch.in(text)));
        });
    });
    return touches;
}

} // namespace stet
