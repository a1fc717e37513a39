#include "engine/prose/sentencetokenizer.h"

#include "engine/base/limits.h"
#include "engine/prose/shapes.h"
#include "engine/text/keyat.h"
#include "engine/text/lines.h"

#include <utility>

namespace stet {

namespace {

constexpr std::string_view wordsThatEndNoSentence
    = "the a an of to and or is are be that with for from by in if as than we which when will can at on should must may would";
constexpr std::string_view abbreviations = "e.g i.e etc vs cf eg ie resp approx";
constexpr std::string_view commandsBeforeName = "param tparam arg throws exception retval type raises p a c ref";

/// A test for a set of bytes that takes one look at a table.
class ByteSet {
public:
    consteval explicit ByteSet(std::string_view bytes)
    {
        for (const char c : bytes)
            m_holds[std::uint8_t(c)] = true;
    }
    bool operator()(char c) const { return m_holds[std::uint8_t(c)]; }

private:
    std::array<bool, 256> m_holds{};
};

constexpr ByteSet isMarginMark("/*#!;%>");
constexpr ByteSet isOpeningMark("(\"'[*");
constexpr ByteSet isClosingMark(".,:;!?)\"']*");

/// Whether the chunk is written like "word", "Word", "doesn't" or "well-known".
bool isWord(std::string_view chunk)
{
    const auto continuesWord = [](char c) { return isLower(c) || c == '-' || c == '\''; };
    return isLetter(chunk[0]) && isLetter(chunk.back()) && chunk.size() <= maxWordLength
        && skipForward(chunk, 1, continuesWord) == chunk.size();
}

/// Takes a file's regions in order, and calls the visitor at the end of each sentence.
///
/// A chunk is a run of characters between spaces. Its core is what remains without the punctuation at both ends. The
/// margin is the comment mark at the start of a line.
class SentenceTokenizer {
public:
    SentenceTokenizer(std::string_view text, const std::function<void(Sentence)> &visit) : m_text(text), m_visit(visit)
    {
    }

    void read(Range range, Region region)
    {
        if (region == Region::Verbatim) {
            readVerbatim(range);
        } else if (region == Region::Code) {
            // White space between the lines of one comment is code too, but does not end the sentence.
            if (!m_tokens.empty() && skipSpace(range.begin, range.end) < range.end)
                endSentence();
        } else {
            if (region != m_region || region == Region::String)
                endSentence();
            m_region = region;
            readText(range);
        }
    }

    void endSentence()
    {
        if (m_tokens.size() > 1)
            m_visit(m_tokens);
        m_tokens.clear();
        m_lineBreaks = 0;
        m_expectsName = false;
    }

private:
    /// Returns the end of the white space, and counts its line breaks.
    std::size_t skipSpace(std::size_t from, std::size_t end)
    {
        for (; from < end && isSpace(m_text[from]); ++from)
            m_lineBreaks += int(m_text[from] == '\n');
        return from;
    }

    /// A block of code ends the sentence, inline code is one name in it, and other markup is skipped.
    void readVerbatim(Range range)
    {
        const std::string_view piece = range.in(m_text);
        const bool isWholeLine = at(m_text, range.begin - 1) == '\n' && isOneOf(at(m_text, range.end), "\r\n");
        const bool isTag = piece.starts_with('<') && !containsAny(piece.substr(0, 5), "<code <tt <kbd <http");
        if (piece.contains('\n') || (isWholeLine && (piece.starts_with("```") || !piece.starts_with('`'))))
            endSentence();
        else if (!piece.empty() && !isTag && !isOneOf(piece[0], "[]"))
            addName(range);
    }

    void readText(Range range)
    {
        bool isFirst = true;
        for (std::size_t from = range.begin; from < range.end;) {
            // This is the fast path for most chunks, which are a lower-case word between two spaces.
            const std::size_t wordEnd = skipForward(m_text, from + 1, isLower);
            if (!isFirst && m_lineBreaks == 0 && m_text[from] == ' ' && wordEnd > from + 1 && wordEnd < range.end
                && isSpace(m_text[wordEnd]) && wordEnd - from <= maxWordLength) {
                addWord({from + 1, wordEnd}, true);
                from = wordEnd;
                continue;
            }
            const int breaksBefore = m_lineBreaks;
            const std::size_t begin = skipSpace(from, range.end);
            const bool opensLine = m_lineBreaks > breaksBefore || (isFirst && m_region == Region::Comment);
            const bool isColumnGap = m_lineBreaks == 0 && (begin > from + 2 || m_text[from] == '\t');
            if (isColumnGap)
                endSentence();
            from = endOfChunk(begin, range.end);
            readChunk({opensLine ? afterMargin({begin, from}) : begin, from});
            isFirst = false;
        }
    }

    /// A chunk ends at white space or at a string's `\n`, but quoted code and inline tags may hold spaces.
    std::size_t endOfChunk(std::size_t begin, std::size_t limit) const
    {
        std::size_t end = begin;
        for (; end < limit && !isSpace(m_text[end]); ++end) {
            const char c = m_text[end];
            if (c == '\\' && m_region == Region::String && end > begin && at(m_text, end + 1) == 'n')
                return end;
            if (c == '`' || (c == '{' && at(m_text, end + 1) == '@')) [[unlikely]] {
                const std::size_t inside = skipForward(m_text, end + 1, [](char mark) { return mark == '`'; });
                const std::string_view rest = slice(m_text, inside, std::min(limit, inside + 100));
                const std::size_t closer = rest.find_first_of(c == '`' ? "`'\n" : "}\n");
                if (closer != npos && rest[closer] != '\n') {
                    const bool isDoubled = at(rest, closer + 1) == '`';
                    end = inside + closer + (isDoubled ? 1 : 0);
                }
            }
        }
        return end;
    }

    /// Returns where the text begins in the first chunk of a line. A comment's opening or closing mark ends the
    /// sentence.
    std::size_t afterMargin(Range chunk)
    {
        const std::string_view text = chunk.in(m_text);
        // In a document, a comment's marks would begin a heading or an item, so only a block quote has a margin.
        if (m_region != Region::Comment)
            return text == ">" ? chunk.end : chunk.begin;
        if (text == "--" || (text.size() == 3 && isAmong(text, "rem REM dnl")))
            return chunk.end;
        const bool opensDocstring = text.starts_with("\"\"\"") || text.starts_with("'''");
        if (opensDocstring || text.starts_with("/*") || text.ends_with("*/"))
            endSentence();
        const std::size_t margin = opensDocstring ? 3 : skipForward(text, 0, isMarginMark);
        // Doxygen's comments that follow a member have this sign after their margin.
        const bool endsWithArrow = margin > 0 && text.substr(margin) == "<";
        return chunk.begin + margin + (endsWithArrow ? 1 : 0);
    }

    void readChunk(Range chunk)
    {
        if (chunk.size() == 0)
            return;
        const std::string_view text = chunk.in(m_text);
        if (m_region == Region::String && text.starts_with("\\n")) {
            // A line break in a string ends the sentence, unless the last word cannot end one.
            if (m_tokens.empty() || !isAmong(m_tokens.back().range().in(m_text), wordsThatEndNoSentence))
                endSentence();
            ++m_lineBreaks;
            readChunk({chunk.begin + 2, chunk.end});
            return;
        }
        const std::size_t begin = skipForward(text, 0, isOpeningMark);
        std::size_t end = std::max(begin, skipBack(text, text.size(), isClosingMark));
        // The brackets of a call belong to its name.
        if (at(text, end) == ')' && slice(text, begin, end).contains('('))
            ++end;
        const Range core{chunk.begin + begin, chunk.begin + end};
        const bool isQuoted = isOneOf(at(text, begin - 1), "\"'") && at(text, end) == text[begin - 1];
        const bool beginsItem = (m_lineBreaks > 0 || m_tokens.empty()) && isItemMark(text);
        if (beginsItem || text == "*/") {
            endSentence();
            return;
        }
        // The quotes around a single word make it a name, and are not tokens themselves.
        readMarks({chunk.begin, isQuoted ? core.begin - 1 : core.begin});
        if (isQuoted)
            addName(core);
        else if (core.size() > 0)
            readCore(core, at(text, begin - 1) != '*' && !isOneOf(at(text, end), "*'"));
        const bool isAbbreviation = at(text, end) == '.' && end - begin <= 6 && isAmong(core.in(m_text), abbreviations);
        readMarks({isQuoted || isAbbreviation ? core.end + 1 : core.end, chunk.end});
    }

    /// Whether the chunk is a bullet, a heading's mark, a horizontal rule, or a label such as `1.` or `a)`.
    static bool isItemMark(std::string_view chunk)
    {
        const bool isLabel
            = chunk.size() <= 3 && isOneOf(chunk.back(), ".)") && (isDigit(chunk[0]) || chunk.size() == 2);
        return isLabel || (!isClosingMark(chunk[0]) && std::ranges::none_of(chunk, isNameChar)) || chunk == "*";
    }

    /// `isBare` says that no emphasis or quote touches the core.
    void readCore(Range core, bool isBare)
    {
        const std::string_view text = core.in(m_text);
        const char before = at(m_text, core.begin - 1);
        const bool isAttached = !isSpace(before) && !isOpeningMark(before) && !isMarginMark(before);
        if (isOneOf(text[0], "@\\:") && isLetter(at(text, 1)) && (m_lineBreaks > 0 || m_tokens.empty())) {
            endSentence();
            add(core, Shape::Command);
            m_expectsName = isAmong(slice(text, 1, skipForward(text, 1, isLetter)), commandsBeforeName);
        } else if (isAttached && !m_tokens.empty() && m_tokens.back().end == core.begin) {
            addName(core);
        } else if (isWord(text) || isAmong(text, "e.g i.e and/or")) {
            addWord(core, isBare && !isAttached);
            m_tokens.back().hasApostrophe = text.contains('\'');
        } else {
            add(core, shapeOfNonWord(text));
        }
    }

    /// Adds a token for each punctuation mark that the model knows, and skips the others.
    void readMarks(Range marks)
    {
        for (std::size_t i = marks.begin; i < marks.end; ++i) {
            const char c = m_text[i];
            if (isOneOf(c, ".!?") && !m_tokens.empty()) {
                add({i, i + 1}, Shape::Stop);
                endSentence();
            } else if (c == '"' && m_region == Region::String) {
                endSentence();
            } else {
                using enum Shape;
                constexpr std::string_view punctuation = ",:;()\"'";
                constexpr std::array shapes{Comma, Colon, Colon, Opening, Closing, Quote, Quote};
                const std::size_t kind = punctuation.find(c);
                if (kind != npos)
                    add({i, i + 1}, shapes[kind]);
            }
        }
    }

    /// A name absorbs a word or a name that it directly follows, so that the two become one token.
    void addName(Range range)
    {
        if (m_tokens.empty() || m_tokens.back().end != range.begin || m_tokens.back().isMark())
            add(range, Shape::Name);
        m_tokens.back()
            = {0, m_tokens.back().begin, std::uint32_t(range.end), Shape::Name, false, m_tokens.back().beginsLine};
    }

    void addWord(Range word, bool isBare)
    {
        if (m_expectsName) {
            add(word, Shape::Name);
            return;
        }
        Token &token = add(word, Shape::Word);
        const bool hasCapital = isUpper(m_text[word.begin]);
        const bool followsWord = m_tokens.size() > 1 && m_tokens[m_tokens.size() - 2].shape < Shape::Name;
        // A lone capital after a word is a label, as in "class A" and "register B".
        if (hasCapital && word.size() == 1 && followsWord && m_text[word.begin] != 'I') {
            token.shape = Shape::Name;
            return;
        }
        token.key = keyAt(m_text, word);
        token.isPlain = isBare && !(hasCapital && followsWord);
    }

    /// Appends a token. It begins a new sentence if a line break before it ends the current one.
    Token &add(Range range, Shape shape)
    {
        constexpr std::size_t longestSentence = 400;
        if (m_lineBreaks > 0 && !m_tokens.empty() && !continuesOnNextLine(range))
            endSentence();
        if (m_tokens.size() == longestSentence)
            endSentence();
        const bool beginsLine = m_lineBreaks > 0;
        m_lineBreaks = 0;
        m_expectsName = false;
        return m_tokens.emplace_back(0, std::uint32_t(range.begin), std::uint32_t(range.end), shape, false, beginsLine);
    }

    /// Terse comments end without a full stop. So a sentence continues on the next line only if it cannot end where it
    /// is, or if its line was full.
    bool continuesOnNextLine(Range next) const
    {
        constexpr std::size_t fullLine = 50;
        const Token &last = m_tokens.back();
        if (m_lineBreaks > 1)
            return false;
        const bool beginsAnew = isUpper(m_text[next.begin]) && isWord(next.in(m_text));
        const bool isFull = last.end - lineAround(m_text, last.begin, fullLine).begin >= fullLine;
        if (isFull && !beginsAnew)
            return last.shape != Shape::Colon;
        return last.shape == Shape::Comma || isAmong(last.range().in(m_text), wordsThatEndNoSentence);
    }

    std::string_view m_text;
    const std::function<void(Sentence)> &m_visit;
    std::vector<Token> m_tokens;
    Region m_region = Region::Code;
    /// The number of line breaks since the last token.
    int m_lineBreaks = 0;
    /// Whether the last token is a command such as `@param`, which makes the next word a name.
    bool m_expectsName = false;
};

} // namespace

void forEachSentence(const SourceText &source, const std::function<void(Sentence)> &visit, Range within)
{
    SentenceTokenizer tokenizer(source.text, visit);
    const std::vector<Regions::Span> &spans = source.regions.spans();
    auto span
        = std::size_t(std::ranges::upper_bound(spans, within.begin, {}, &Regions::Span::begin) - spans.begin() - 1);
    source.forEachStretch([&](Range stretch) {
        stretch = {std::max(stretch.begin, within.begin), std::min(stretch.end, within.end)};
        if (stretch.begin >= stretch.end)
            return;
        for (; span < spans.size() && spans[span].begin < stretch.end; ++span) {
            const std::size_t end = span + 1 < spans.size() ? spans[span + 1].begin : npos;
            if (end > stretch.begin)
                tokenizer.read({std::max<std::size_t>(spans[span].begin, stretch.begin), std::min(end, stretch.end)},
                               spans[span].region);
            if (end > stretch.end)
                break;
        }
        tokenizer.endSentence();
    });
}

void forEachSentenceAround(const SourceText &source, std::span<const Range> places,
                           const std::function<void(Sentence)> &visit)
{
    // This many bytes are read on each side of a place, since few sentences are longer.
    constexpr std::size_t reach = 300;
    const std::string_view text = source.text;
    const auto visitIfHolding = [&](Sentence sentence) {
        const auto next = std::ranges::upper_bound(places, sentence.front().begin, {}, &Range::end);
        if (next != places.end() && next->begin < sentence.back().end)
            visit(sentence);
    };
    // Places that are close together are read as one stretch, so that no sentence is visited twice.
    Range stretch;
    for (const Range place : places) {
        const std::size_t begin = lineAround(text, place.begin - std::min(place.begin, reach), reach).begin;
        if (stretch.size() == 0) {
            stretch.begin = begin;
        } else if (begin > stretch.end) {
            forEachSentence(source, visitIfHolding, stretch);
            stretch.begin = begin;
        }
        stretch.end = lineAround(text, std::min(place.end + reach, text.size()), reach).end;
    }
    if (stretch.size() > 0)
        forEachSentence(source, visitIfHolding, stretch);
}

bool isRunningText(Sentence sentence)
{
    constexpr std::size_t weightOfSymbol = 3;
    std::size_t words = 0;
    std::size_t others = 0;
    for (const Token &token : sentence) {
        if (token.key != 0 && token.end - token.begin > 1)
            ++words;
        if (token.shape == Shape::Symbol)
            others += weightOfSymbol;
        else if (token.key == 0 && !token.isMark())
            ++others;
    }
    return words >= 4 && others <= words;
}

} // namespace stet
