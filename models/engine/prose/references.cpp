#include "engine/prose/references.h"

#include "engine/languages/tokens.h"
#include "engine/prose/likeness.h"
#include "engine/spelling/quotedcode.h"
#include "engine/spelling/slip.h"
#include "engine/text/lines.h"

#include <cstring>

namespace stet {

namespace {

/// In a shorter name, one word or letter more too often makes another name.
constexpr std::size_t shortestReference = 10;
constexpr std::size_t shortestInBackticks = 6;
constexpr std::size_t longestReference = 64;
/// How far from a comment the code is searched for what it means.
constexpr std::size_t reach = 3000;

/// How a stale reference differs from its name, the likeliest first.
enum class Drift : std::uint8_t {
    /// `ReadHEader`, `read_heder`, `header_read_all` for `read_all_header`
    Slip,
    /// `default_key_id` for `default_root_key_id`
    OneWord,
    /// `send_next_reply` for `send_next_reply_now`. Many a name is another's with an ending.
    LastWord,
    /// `MAX_NODE_ID_SIZE` for `MAX_NODE_ID_LEN`
    OneOtherWord,
    None,
};

/// `isDocumented` says that the reference is in backticks, in the doc comment of a declaration that has the name.
Drift driftBetween(std::string_view given, std::string_view name, bool isDocumented, const Lexicon &lexicon)
{
    // Another style of name is another kind of thing, such as a type beside its variable, and a digit counts things.
    const bool hasSameStyle = isUpper(given[0]) == isUpper(name[0]) && given.ends_with('_') == name.ends_with('_')
        && std::ranges::any_of(given, isLower) == std::ranges::any_of(name, isLower) && !differInStyle(given, name);
    const auto digitsOf = std::views::filter(isDigit);
    if (!hasSameStyle || !std::ranges::equal(given | digitsOf, name | digitsOf))
        return Drift::None;
    if (lowered(given) == lowered(name))
        return Drift::Slip;
    const std::vector<std::string> ours = wordsOfName(given);
    const std::vector<std::string> theirs = wordsOfName(name);
    const std::size_t fewest = std::min(ours.size(), theirs.size());
    const auto head = std::size_t(std::ranges::mismatch(ours, theirs).in1 - ours.begin());
    const auto tail
        = std::size_t(std::mismatch(ours.rbegin(), ours.rend(), theirs.rbegin(), theirs.rend()).first - ours.rbegin());
    if (ours == theirs || fewest < (isDocumented ? 1 : 2))
        return Drift::None;
    if (ours.size() != theirs.size()) {
        const bool hasOneMore = std::max(ours.size(), theirs.size()) == fewest + 1 && head + tail >= fewest;
        // With `get_`, `new` or `Mock` before it, a name is of another thing.
        if (!hasOneMore || head == 0)
            return Drift::None;
        if (isDocumented)
            return Drift::OneWord;
        if (fewest < 3)
            return Drift::None;
        return tail > 0 ? Drift::OneWord : Drift::LastWord;
    }
    if (fewest >= 3 && std::ranges::is_permutation(ours, theirs))
        return Drift::Slip;
    if (head + tail + 1 != fewest)
        return Drift::None;
    const std::string &typed = ours[head];
    const std::string &meant = theirs[head];
    // A sentence may well speak of several of a thing.
    const bool isPlural = (typed == meant + 's' || typed == meant + "es") && !isDocumented;
    // Where the comment has the word right, it is the code that has the typo.
    if (isPlural || (!lexicon.find(meant).isKnown() && lexicon.find(typed).isKnown()))
        return Drift::None;
    if (std::min(typed.size(), meant.size()) >= 4 && mayBeWithin(typed, meant, 1))
        return Drift::Slip;
    return fewest >= 4 && std::min(typed.size(), meant.size()) >= 3 ? Drift::OneOtherWord : Drift::None;
}

/// Visits each token of the code in `within` that holds this text, until `visit` returns true.
bool anyTokenInCode(const SourceText &source, Range within, std::string_view part, const auto &visit)
{
    const char *text = source.text.data();
    for (std::size_t from = within.begin; from < within.end;) {
        // It is many times as quick as `find` where the first letter is a common one.
        const auto *found = static_cast<const char *>(memmem(text + from, within.end - from, part.data(), part.size()));
        if (!found)
            break;
        const auto begin = std::size_t(found - text);
        const Range token{skipBack(source.text, begin, isNameChar), skipForward(source.text, begin, isNameChar)};
        if (visit(token.in(source.text)) && source.regions.at(begin) != Region::Comment)
            return true;
        from = token.end;
    }
    return false;
}

bool isOfSeveralWords(std::string_view token)
{
    const bool isPattern = token.starts_with('_') || token.ends_with('_');
    return !isPattern && !isDigit(token[0])
        && (token.contains('_')
            || (std::ranges::any_of(token.substr(1), isUpper) && std::ranges::any_of(token, isLower)));
}

/// It is no part of a path, a pattern or a statement.
bool standsInSentence(std::string_view text, Range token)
{
    const std::size_t end = token.end + (slice(text, token.end, token.end + 2) == "()" ? 2 : 0);
    const bool endsFree = isOneOf(at(text, end), " `,)\r\n") || (at(text, end) == '.' && isSpace(at(text, end + 1)));
    const std::size_t begin = skipBack(text, token.begin, [](char c) { return c == '`'; });
    if (at(text, begin - 1) != ' ' || !endsFree || (begin < token.begin && at(text, end) != '`'))
        return false;
    constexpr std::size_t longestLine = 200;
    const std::string_view line = lineAround(text, token.begin, longestLine).in(text);
    return line.find_first_of(";={}|") == npos && !line.contains("#define") && !line.contains("#if");
}

/// Where the declaration below a doc comment ends, with the members of a type; zero below any other comment. It goes by
/// the text, since no parser understands a declaration that stands inside a macro's call.
std::size_t endOfDocumented(std::string_view text, Range comment)
{
    if (!startsWithAny(text.substr(comment.begin), "/// /** /*!"))
        return 0;
    const std::size_t headEnd = std::min(text.find_first_of("{;", comment.end), text.size());
    const std::string_view head = slice(text, comment.end, headEnd);
    bool isType = false;
    forEachToken(head, [&](Range token) { isType |= isAmong(token.in(head), "class enum interface struct trait"); });
    return isType && at(text, headEnd) == '{' && !head.contains('(') ? findOrEnd(text, "\n}", headEnd) : headEnd;
}

/// A comment that gives both names in the same way tells of a rename, or compares two things.
bool givesAlso(const SourceText &source, Range comment, std::string_view name, bool isQuoted)
{
    const std::string_view text = comment.in(source.text);
    bool isGiven = false;
    forEachToken(text, [&](Range token) {
        isGiven |= token.in(text) == name && (!isQuoted || at(text, token.begin - 1) == '`')
            && !isInCodeExample(source.text, source.regions, comment.begin + token.begin);
    });
    return isGiven;
}

std::optional<ProseSlip> checkReference(const SourceText &source, Range comment, Range reference,
                                        const Lexicon &lexicon)
{
    const std::string_view text = source.text;
    const std::string_view given = reference.in(text);
    const Range around{comment.begin - std::min(comment.begin, reach), std::min(comment.end + reach, text.size())};
    const auto isGiven = [given](std::string_view token) { return token == given; };
    if (anyTokenInCode(source, {comment.end, around.end}, given, isGiven))
        return std::nullopt;

    const bool isQuoted = at(text, reference.begin - 1) == '`';
    const std::size_t declarationEnd = isQuoted ? endOfDocumented(text.substr(0, around.end), comment) : 0;
    Drift nearest = Drift::None;
    std::string_view meant;
    bool isAmbiguous = false;
    const auto compare = [&](std::string_view token) {
        // One word is all that may differ, so the rest is the same from either end.
        constexpr std::ptrdiff_t longestWord = 12;
        const std::ptrdiff_t same = (std::ranges::mismatch(given, token).in1 - given.begin())
            + (std::mismatch(given.rbegin(), given.rend(), token.rbegin(), token.rend()).first - given.rbegin());
        const bool isNear = std::max(std::ssize(given), std::ssize(token)) - same <= longestWord;
        const auto offset = std::size_t(token.data() - text.data());
        if (!isNear || token == meant || token == given || source.regions.at(offset) != Region::Code)
            return false;
        const Drift drift = driftBetween(given, token, offset > comment.end && offset < declarationEnd, lexicon);
        isAmbiguous = drift < nearest ? false : isAmbiguous || drift == nearest;
        if (drift < nearest)
            std::tie(nearest, meant) = std::tie(drift, token);
        return false;
    };
    const std::size_t half = given.size() / 2 - 1;
    anyTokenInCode(source, around, given.substr(0, half), compare);
    anyTokenInCode(source, around, given.substr(given.size() - half), compare);
    if (nearest == Drift::None || isAmbiguous || anyTokenInCode(source, {0, text.size()}, given, isGiven))
        return std::nullopt;
    if (lowered(given) != lowered(meant) && givesAlso(source, comment, meant, isQuoted))
        return std::nullopt;
    const bool isCalled = at(text, reference.end) == '(';
    const bool isClose = nearest <= Drift::OneWord || (nearest == Drift::LastWord && isCalled);
    return ProseSlip{ProseSlip::UndefinedName,
                     reference,
                     std::string(given),
                     {std::string(meant)},
                     isClose ? Confidence::Likely : Confidence::Possible};
}

} // namespace

void checkReferences(const SourceText &source, Range comment, const Lexicon &lexicon, std::vector<ProseSlip> &slips)
{
    forEachToken(comment.in(source.text), [&](Range inComment) {
        const Range token{comment.begin + inComment.begin, comment.begin + inComment.end};
        const bool isQuoted = at(source.text, token.begin - 1) == '`';
        if (token.size() < (isQuoted ? shortestInBackticks : shortestReference) || token.size() > longestReference
            || !(isQuoted || isOfSeveralWords(token.in(source.text))) || !standsInSentence(source.text, token))
            return;
        if (std::optional<ProseSlip> slip = checkReference(source, comment, token, lexicon))
            slips.push_back(*std::move(slip));
    });
}

} // namespace stet
