#include "engine/prose/references.h"

#include "engine/languages/tokens.h"
#include "engine/prose/codetokens.h"
#include "engine/prose/namesimilarity.h"
#include "engine/spelling/quotedcode.h"
#include "engine/spelling/slip.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// In a shorter name, a change of one word or letter too often makes another real name.
constexpr std::size_t shortestReference = 10;
constexpr std::size_t shortestInBackticks = 6;
constexpr std::size_t longestReference = 64;
/// How many bytes before and after a comment are searched for the name that it means.
constexpr std::size_t reach = 3000;

/// How a stale reference differs from the name in the code. The likeliest difference comes first.
enum class NameDifference : std::uint8_t {
    /// `ReadHEader`, `read_heder`, `header_read_all` for `read_all_header`
    Slip,
    /// `default_key_id` for `default_root_key_id`
    OneWord,
    /// `send_next_reply` for `send_next_reply_now`. This is weaker, since many names extend another name.
    LastWord,
    /// `MAX_NODE_ID_SIZE` for `MAX_NODE_ID_LEN`
    OneOtherWord,
    None,
};

/// A name in another style is another kind of thing, such as a type beside its variable. Names with other digits are
/// different members of a series.
bool haveSameStyleAndDigits(std::string_view given, std::string_view name)
{
    const bool hasSameStyle = isUpper(given[0]) == isUpper(name[0]) && given.ends_with('_') == name.ends_with('_')
        && std::ranges::any_of(given, isLower) == std::ranges::any_of(name, isLower) && !differInStyle(given, name);
    const auto digitsOf = std::views::filter(isDigit);
    return hasSameStyle && std::ranges::equal(given | digitsOf, name | digitsOf);
}

/// `given` is the reference in the comment. `isDocumented` says that it is in backticks, in the doc comment of a
/// declaration that contains `name`, which makes a looser match believable.
NameDifference differenceBetweenNames(std::string_view given, std::string_view name, bool isDocumented,
                                      const Lexicon &lexicon)
{
    if (!haveSameStyleAndDigits(given, name))
        return NameDifference::None;
    if (lowered(given) == lowered(name))
        return NameDifference::Slip;
    const std::vector<std::string> givenWords = wordsOfName(given);
    const std::vector<std::string> nameWords = wordsOfName(name);
    const std::size_t fewest = std::min(givenWords.size(), nameWords.size());
    // These count the words that the two names share at their beginning and at their end.
    const auto head = std::size_t(std::ranges::mismatch(givenWords, nameWords).in1 - givenWords.begin());
    const auto tail
        = std::size_t(std::mismatch(givenWords.rbegin(), givenWords.rend(), nameWords.rbegin(), nameWords.rend()).first
                      - givenWords.rbegin());
    if (givenWords == nameWords || fewest < (isDocumented ? 1 : 2))
        return NameDifference::None;
    if (givenWords.size() != nameWords.size()) {
        const bool hasOneMore = std::max(givenWords.size(), nameWords.size()) == fewest + 1 && head + tail >= fewest;
        // A name with an extra first word, such as `get_`, `new` or `Mock`, names something else.
        if (!hasOneMore || head == 0)
            return NameDifference::None;
        if (isDocumented)
            return NameDifference::OneWord;
        if (fewest < 3)
            return NameDifference::None;
        return tail > 0 ? NameDifference::OneWord : NameDifference::LastWord;
    }
    if (fewest >= 3 && std::ranges::is_permutation(givenWords, nameWords))
        return NameDifference::Slip;
    if (head + tail + 1 != fewest)
        return NameDifference::None;
    const std::string &typed = givenWords[head];
    const std::string &meant = nameWords[head];
    // A sentence may well use a name in the plural.
    const bool isPlural = (typed == meant + 's' || typed == meant + "es") && !isDocumented;
    // If only the comment's word is spelled correctly, the typo is in the code.
    if (isPlural || (!lexicon.find(meant).isKnown() && lexicon.find(typed).isKnown()))
        return NameDifference::None;
    if (std::min(typed.size(), meant.size()) >= 4 && mayBeWithin(typed, meant, 1))
        return NameDifference::Slip;
    return fewest >= 4 && std::min(typed.size(), meant.size()) >= 3 ? NameDifference::OneOtherWord
                                                                    : NameDifference::None;
}

/// A token that begins or ends with an underscore is taken for a part of other names.
bool isOfSeveralWords(std::string_view token)
{
    const bool isPattern = token.starts_with('_') || token.ends_with('_');
    return !isPattern && !isDigit(token[0]) && isCompoundName(token);
}

/// Whether the token stands in a sentence, and not in a path, a pattern or a statement that is commented out.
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

/// The offset at which the declaration below a doc comment ends, including the members of a type. It is zero below any
/// other comment. This goes by the text, since no parser understands a declaration inside a macro's call.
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

/// Whether the comment mentions this name too, in backticks if `isQuoted`. A comment that gives both names in the same
/// way describes a rename, or compares two things.
bool mentionsAlso(const SourceText &source, Range comment, std::string_view name, bool isQuoted)
{
    const std::string_view text = comment.in(source.text);
    bool isGiven = false;
    forEachToken(text, [&](Range token) {
        isGiven |= token.in(text) == name && (!isQuoted || at(text, token.begin - 1) == '`')
            && !isInCodeExample(source.text, source.regions, comment.begin + token.begin);
    });
    return isGiven;
}

/// The name in the code that differs least from a reference.
struct NearestName {
    NameDifference difference = NameDifference::None;
    std::string_view name;
    /// Whether another name is just as near.
    bool isAmbiguous = false;
};

/// Searches the code in `around`. `documented` is the declaration that the comment documents, and may be empty.
NearestName nearestNameInCode(const SourceText &source, Range around, Range documented, std::string_view given,
                              const Lexicon &lexicon)
{
    NearestName nearest;
    // It always returns false, so that the search visits every token.
    const auto compare = [&](std::string_view token) {
        // At most one word may differ, so the rest has to match from one end or the other.
        constexpr std::ptrdiff_t longestWord = 12;
        const std::ptrdiff_t same = (std::ranges::mismatch(given, token).in1 - given.begin())
            + (std::mismatch(given.rbegin(), given.rend(), token.rbegin(), token.rend()).first - given.rbegin());
        const bool isNear = std::max(std::ssize(given), std::ssize(token)) - same <= longestWord;
        const auto offset = std::size_t(token.data() - source.text.data());
        if (!isNear || token == nearest.name || token == given || source.regions.at(offset) != Region::Code)
            return false;
        const bool isDocumented = offset > documented.begin && offset < documented.end;
        const NameDifference difference = differenceBetweenNames(given, token, isDocumented, lexicon);
        if (difference < nearest.difference)
            nearest = {difference, token};
        else if (difference == nearest.difference)
            nearest.isAmbiguous = true;
        return false;
    };
    // A near name most likely contains the first or the second half of the reference.
    const std::size_t half = given.size() / 2 - 1;
    anyTokenInCode(source, around, given.substr(0, half), compare);
    anyTokenInCode(source, around, given.substr(given.size() - half), compare);
    return nearest;
}

std::optional<ProseSlip> checkReference(const SourceText &source, Range comment, Range reference,
                                        const Lexicon &lexicon)
{
    const std::string_view text = source.text;
    const std::string_view given = reference.in(text);
    const Range around{comment.begin - std::min(comment.begin, reach), std::min(comment.end + reach, text.size())};
    // Most names stand just below their comment, which spares the search of the whole file.
    if (hasTokenInCode(source, {comment.end, around.end}, given))
        return std::nullopt;

    const bool isQuoted = at(text, reference.begin - 1) == '`';
    const std::size_t declarationEnd = isQuoted ? endOfDocumented(text.substr(0, around.end), comment) : 0;
    const Range documented{comment.end, std::max(comment.end, declarationEnd)};
    const auto [difference, meant, isAmbiguous] = nearestNameInCode(source, around, documented, given, lexicon);
    if (difference == NameDifference::None || isAmbiguous || hasTokenInCode(source, given))
        return std::nullopt;
    if (lowered(given) != lowered(meant) && mentionsAlso(source, comment, meant, isQuoted))
        return std::nullopt;
    const bool isCalled = at(text, reference.end) == '(';
    const bool isClose = difference <= NameDifference::OneWord || (difference == NameDifference::LastWord && isCalled);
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
        const std::size_t shortest = isQuoted ? shortestInBackticks : shortestReference;
        if (token.size() < shortest || token.size() > longestReference)
            return;
        const bool isName = isQuoted || isOfSeveralWords(token.in(source.text));
        if (!isName || !standsInSentence(source.text, token))
            return;
        if (std::optional<ProseSlip> slip = checkReference(source, comment, token, lexicon))
            slips.push_back(*std::move(slip));
    });
}

} // namespace stet
