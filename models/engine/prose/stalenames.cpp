#include "engine/prose/stalenames.h"

#include "engine/languages/tokens.h"
#include "engine/prose/likeness.h"
#include "engine/prose/mentions.h"
#include "engine/prose/references.h"
#include "engine/spelling/slip.h"
#include "engine/syntax/documented.h"
#include "engine/text/lettercase.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view wordsThatNameNothing
    = "the a an this that it we if whether to of for in is true false none null note todo";
constexpr std::string_view wordsInSThatAreNoVerbs = "us thus as its this unless across plus bytes";
constexpr std::string_view beginningsOfTests = "Test Benchmark Example Fuzz test";

bool isCompound(std::string_view name)
{
    const std::string_view rest = slice(name, 1, npos);
    return rest.contains('_') || (std::ranges::any_of(rest, isUpper) && std::ranges::any_of(name, isLower));
}

/// The comments that stand on lines of their own, those of neighbouring lines as one.
void forEachCommentBlock(const SourceText &source, auto visit)
{
    const std::string_view text = source.text;
    const std::vector<Regions::Span> &spans = source.regions.spans();
    Range block;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        if (spans[i].region != Region::Comment)
            continue;
        const Range comment{spans[i].begin, i + 1 < spans.size() ? spans[i + 1].begin : text.size()};
        const std::size_t lineBegin = skipBack(text, comment.begin, [](char c) { return isBlank(c) || c == 'r'; });
        if (at(text, lineBegin - 1) != '\n')
            continue;
        if (block.size() > 0 && lineBegin <= block.end + 2 && trimmed(slice(text, block.end, lineBegin)).empty()
            && std::ranges::count(slice(text, block.end - 1, lineBegin), '\n') == 1) {
            block.end = comment.end;
            continue;
        }
        if (block.size() > 0)
            visit(block);
        block = comment;
    }
    if (block.size() > 0)
        visit(block);
}

/// Whether the file has this token outside its comments.
bool isUsedInCode(const SourceText &source, std::string_view token)
{
    for (std::size_t i = source.text.find(token); i != npos; i = source.text.find(token, i + 1)) {
        const Range range{i, i + token.size()};
        if (tokenAround(source.text, range) == range && source.regions.at(i) != Region::Comment)
            return true;
    }
    return false;
}

/// `// parse reads ...`, `parse() - read ...`
bool isSubject(std::string_view text, Range mention)
{
    const std::string_view rest = slice(text, mention.end, mention.end + 40);
    const std::string_view next = slice(rest, 1, skipForward(rest, 1, isLower));
    const bool isVerb
        = (next.ends_with('s') && !next.ends_with("ss") && !isAmong(next, wordsInSThatAreNoVerbs)) || next == "will";
    return rest.starts_with(" - ") || rest.starts_with("() - ") || (rest.starts_with(' ') && isVerb);
}

std::size_t endOfHead(std::string_view code)
{
    const std::string_view statement
        = code.substr(0, skipForward(code, 0, [](char c) { return c != '{' && c != ';'; }));
    return std::min({statement.find("\n\n"), statement.find("\n\r\n"), statement.size()});
}

/// The tokens of the lines that a comment stands beside: above a docstring, or below any other, up to the line that
/// opens a body or ends a statement. Those of a type's body are among them.
std::vector<std::string_view> tokensBeside(const SourceText &source, Range comment)
{
    constexpr std::size_t reach = 3000;
    const std::string_view text = source.text;
    Range lines{comment.end, comment.end};
    if (isOneOf(text[comment.begin], "\"'r")) {
        const std::string_view above = slice(text, comment.begin - std::min(comment.begin, reach), comment.begin);
        const std::size_t head = std::max(above.rfind("def ") + 1, above.rfind("class ") + 1);
        lines = {comment.begin - above.size() + head, comment.begin};
    } else {
        const std::string_view below = slice(text, comment.end, comment.end + reach);
        const bool isType = isAmong(tokenAt(below, skipForward(below, 0, isSpace)), "struct enum union typedef");
        lines.end += std::min(isType ? below.find("\n}") : endOfHead(below), below.size());
    }
    std::vector<std::string_view> tokens;
    RegionCursor regions(source.regions, lines.begin);
    forEachToken(lines.in(text), [&](Range token) {
        if (regions.at(lines.begin + token.begin) == Region::Code)
            tokens.push_back(token.in(lines.in(text)));
    });
    return tokens;
}

/// Nearly all comments give names that stand right beside them, or that are like none there. Only the rest are worth
/// a parse.
bool mayHoldStaleName(const SourceText &source, Range comment, const Mentions &mentions)
{
    const bool leadsWithName = isCompound(mentions.leading.in(source.text)) && isSubject(source.text, mentions.leading);
    if (!leadsWithName && !source.language.docsBeginWithName && mentions.parameters.empty() && mentions.quoted.empty())
        return false;
    const std::vector<std::string_view> tokens = tokensBeside(source, comment);
    const auto isMissing = [&](Range name) { return !std::ranges::contains(tokens, name.in(source.text)); };
    const auto isNearMiss = [&](Range name, Likeness least) {
        return isMissing(name) && std::ranges::any_of(tokens, [&](std::string_view token) {
                   return likenessOf(name.in(source.text), token) <= least;
               });
    };
    const auto endsWithLeading = [&](std::string_view token) {
        return token.size() > mentions.leading.size() && token.ends_with(mentions.leading.in(source.text).substr(1));
    };
    const bool mayLeadWrongly = source.language.docsBeginWithName
        ? (leadsWithName ? isMissing(mentions.leading) || std::ranges::any_of(tokens, endsWithLeading)
                         : mentions.leading.size() > 1 && isNearMiss(mentions.leading, Likeness::Words))
        : leadsWithName && isNearMiss(mentions.leading, Likeness::Words);
    return mayLeadWrongly || std::ranges::any_of(mentions.parameters, isMissing)
        || std::ranges::any_of(mentions.quoted,
                               [&](Range name) { return name.size() >= 4 && isNearMiss(name, Likeness::Part); });
}

class CommentChecker {
public:
    CommentChecker(const ParsedText &source, Range comment, const Lexicon &lexicon, std::vector<ProseSlip> &slips)
        : m_source(source)
        , m_text(source.text)
        , m_comment(comment)
        , m_code(Documented::by(source, comment))
        , m_lexicon(lexicon)
        , m_slips(slips)
    {
    }

    void check(const Mentions &mentions)
    {
        if (m_code.name.size() == 0)
            return;
        if (mentions.leading.size() > 1
            && (!isInDeclaration(mentions.leading.in(m_text)) || namesWhatItMakes(mentions.leading)))
            checkLeadingName(mentions.leading);
        checkParameters(mentions.parameters);
        for (const Range quoted : mentions.quoted)
            checkQuotedName(quoted, mentions);
    }

private:
    struct Match {
        Range declared;
        Likeness likeness = Likeness::None;
    };

    Match nearest(Range mention, const std::vector<Range> &declared) const
    {
        Match best;
        for (const Range each : declared) {
            if (const Likeness likeness = likenessOf(mention.in(m_text), each.in(m_text)); likeness < best.likeness)
                best = {each, likeness};
        }
        return best;
    }

    bool isMentioned(Range declared) const
    {
        bool found = false;
        forEachToken(m_comment.in(m_text),
                     [&](Range token) { found = found || token.in(m_comment.in(m_text)) == declared.in(m_text); });
        return found;
    }

    bool isSubject(Range mention) const { return stet::isSubject(m_text, mention); }

    bool isInDeclaration(std::string_view token) const
    {
        const auto isInCode = [&](Range head) {
            for (std::size_t i = head.in(m_text).find(token); i != npos; i = head.in(m_text).find(token, i + 1)) {
                const Range found{head.begin + i, head.begin + i + token.size()};
                if (tokenAround(m_text, found) == found && m_source.regions.at(found.begin) == Region::Code)
                    return true;
            }
            return false;
        };
        return std::ranges::any_of(m_code.heads, isInCode);
    }

    /// `// ringBuffer creates a buffer` above `func newRingBuffer() *ringBuffer`
    bool namesWhatItMakes(Range mention) const
    {
        const std::string given = lowered(mention.in(m_text));
        const std::string declared = lowered(m_code.name.in(m_text));
        return m_source.language.docsBeginWithName && m_code.listsAll && isCompound(mention.in(m_text))
            && isSubject(mention) && declared != given && declared.ends_with(given);
    }

    /// Another comment of the file begins with the same name and the same verb, so this one began as its copy.
    bool isPasted(Range mention) const
    {
        const std::size_t verbEnd = skipForward(
            m_text, skipForward(m_text, mention.end, [](char c) { return isOneOf(c, "() -"); }), isLetter);
        const std::string_view opening = slice(m_text, m_comment.begin, verbEnd);
        return m_text.find(opening) != m_comment.begin || m_text.find(opening, verbEnd) != npos;
    }

    /// A test's comment may well begin with the name of what it tests.
    bool isTestOf(std::string_view given) const
    {
        const auto isTest = [](std::string_view name) { return startsWithAny(name, beginningsOfTests); };
        return isTest(m_code.name.in(m_text)) && !(isTest(given) && isCompound(given));
    }

    std::optional<Confidence> confidenceByConvention(Range mention, Likeness likeness) const
    {
        const std::string_view given = mention.in(m_text);
        const bool isName = isCompound(given);
        // "Open the file" above `open` is a sentence.
        if (!isName && !isSubject(mention))
            return likeness == Likeness::Ending && m_code.isDefinition && isUpper(m_text[m_code.name.begin])
                ? std::optional(Confidence::Likely)
                : std::nullopt;
        if (likeness <= Likeness::Slip && (m_code.isDefinition || !isUsedInCode(m_source, given)))
            return isName || m_code.isDefinition ? Confidence::Likely : Confidence::Possible;
        // A comment above a field or a constant may be about the group that follows.
        if (!m_code.isDefinition)
            return isName && likeness < Likeness::None && isSubject(mention)
                    && (!isUsedInCode(m_source, given) || isPasted(mention))
                ? std::optional(Confidence::Likely)
                : std::nullopt;
        if (!isName)
            return likeness < Likeness::None && m_lexicon.find(given).isKnown() ? std::optional(Confidence::Possible)
                                                                                : std::nullopt;
        if (isSubject(mention))
            return Confidence::Likely;
        return likeness < Likeness::None ? std::optional(Confidence::Possible) : std::nullopt;
    }

    void checkLeadingName(Range mention)
    {
        const std::string_view given = mention.in(m_text);
        const bool isLabel = isOneOf(at(m_text, mention.end), ":.,=/-'") || letterCaseOf(given) == LetterCase::Upper;
        if (isLabel || isAmong(lowered(given), wordsThatNameNothing) || isTestOf(given))
            return;
        const Likeness likeness = likenessOf(given, m_code.name.in(m_text));
        if (isMentioned(m_code.name) && !(likeness <= Likeness::Part && isCompound(given) && isSubject(mention)))
            return;
        if (m_source.language.docsBeginWithName) {
            if (const std::optional<Confidence> confidence = confidenceByConvention(mention, likeness))
                report(mention, m_code.name, *confidence);
        } else if (likeness < Likeness::None && m_code.isDefinition && isSubject(mention) && isCompound(given)
                   && (!isUsedInCode(m_source, given) || isPasted(mention))) {
            const bool isTitle = at(m_text, mention.end) == '(' || at(m_text, mention.end + 1) == '-';
            report(mention, m_code.name,
                   isTitle || likeness == Likeness::Slip ? Confidence::Likely : Confidence::Possible);
        }
    }

    void checkParameters(const std::vector<Range> &mentions)
    {
        std::vector<Range> undocumented = m_code.parameters;
        std::erase_if(undocumented, [&](Range declared) {
            return std::ranges::any_of(mentions, [&](Range each) { return each.in(m_text) == declared.in(m_text); });
        });
        for (std::size_t i = 0; i < mentions.size() && !undocumented.empty(); ++i) {
            const std::string_view given = mentions[i].in(m_text);
            if (isInDeclaration(given) || isAmong(lowered(given), wordsThatNameNothing))
                continue;
            const Match match = nearest(mentions[i], undocumented);
            // It stands where a parameter without a description stands among the others.
            const bool hasItsPlace = m_code.listsAll && mentions.size() == m_code.parameters.size()
                && std::ranges::contains(undocumented, m_code.parameters[i]);
            if (match.likeness < Likeness::None) {
                const bool isClose = match.likeness <= Likeness::Slip
                    || (m_code.listsAll && (hasItsPlace || undocumented.size() == 1));
                report(mentions[i], match.declared, isClose ? Confidence::Likely : Confidence::Possible);
                std::erase(undocumented, match.declared);
            } else if (hasItsPlace && isLower(given[0])) {
                report(mentions[i], m_code.parameters[i],
                       mentions.size() > 1 && undocumented.size() == 1 ? Confidence::Likely : Confidence::Possible);
            }
        }
    }

    void checkQuotedName(Range mention, const Mentions &mentions)
    {
        const std::string_view given = mention.in(m_text);
        if (given.size() < 4 || isInDeclaration(given))
            return;
        std::vector<Range> declared = m_code.parameters;
        declared.push_back(m_code.name);
        const Match match = nearest(mention, declared);
        const std::string_view meant = match.declared.in(m_text);
        // A parameter's name is often a plain word too, which the comment's sentences are free to use.
        const bool givesBoth
            = std::ranges::any_of(mentions.quoted, [&](Range other) { return other.in(m_text) == meant; });
        if (match.likeness > Likeness::Part || givesBoth || isUsedInCode(m_source, given))
            return;
        const bool isParameter = match.declared != m_code.name && m_code.listsAll;
        const bool differsInNumber = std::ranges::any_of(given, isDigit) || std::ranges::any_of(meant, isDigit);
        const bool isOtherWord = !isCompound(given) && m_lexicon.find(given).isKnown();
        const bool hasSameStyle = isUpper(given[0]) == isUpper(meant[0])
            && (match.likeness == Likeness::Style || !differInStyle(given, meant));
        if (differsInNumber || !hasSameStyle || given.ends_with('_')
            || (!isParameter && (isOtherWord || match.likeness != Likeness::Slip)))
            return;
        const bool hasOneWordMore = std::abs(std::ssize(wordsOfName(given)) - std::ssize(wordsOfName(meant))) == 1;
        const bool beginsAlike
            = std::ranges::equal(wordsOfName(given) | std::views::take(1), wordsOfName(meant) | std::views::take(1));
        const bool isClose = match.likeness == Likeness::Slip
            ? !isOtherWord
            : match.likeness < Likeness::Slip || (hasOneWordMore && beginsAlike);
        report(mention, match.declared, isClose ? Confidence::Likely : Confidence::Possible);
    }

    /// The one word in which the declared name differs, if it is that word which is misspelled.
    std::optional<ProseSlip> misspellingInCode(Range mention, Range declared) const
    {
        const std::vector<std::string> given = wordsOfName(mention.in(m_text));
        std::vector<ProseSlip> differences;
        std::size_t count = 0;
        forEachWord(declared.in(m_text), [&](Range range) {
            const std::string_view word = range.in(declared.in(m_text));
            if (count < given.size() && lowered(word) != given[count])
                differences.push_back({ProseSlip::MisspelledName,
                                       {declared.begin + range.begin, declared.begin + range.end},
                                       std::string(word),
                                       {inCaseOf(word, given[count])},
                                       Confidence::Likely});
            ++count;
        });
        if (count != given.size() || differences.size() != 1)
            return std::nullopt;
        const std::string typed = lowered(differences[0].typed);
        const std::string meant = lowered(differences[0].corrections[0]);
        const LexiconEntry &entry = m_lexicon.find(typed);
        const bool isSlip = entry.isListed()
            || (typed.size() > 4 && slipBetween(typed, meant).count == 1 && !meant.starts_with(typed)
                && !meant.ends_with(typed) && !typed.ends_with(meant));
        return isSlip && !entry.isKnown() && m_lexicon.find(meant).isEnglish() ? std::optional(differences[0])
                                                                               : std::nullopt;
    }

    void report(Range mention, Range declared, Confidence confidence)
    {
        m_slips.push_back(misspellingInCode(mention, declared)
                              .value_or(ProseSlip{ProseSlip::StaleName,
                                                  mention,
                                                  std::string(mention.in(m_text)),
                                                  {std::string(declared.in(m_text))},
                                                  confidence}));
    }

    const SourceText &m_source;
    std::string_view m_text;
    Range m_comment;
    Documented m_code;
    const Lexicon &m_lexicon;
    std::vector<ProseSlip> &m_slips;
};

} // namespace

std::vector<ProseSlip> findStaleNames(const SourceText &source, const Lexicon &lexicon,
                                      const std::function<bool(Range)> &isWanted)
{
    constexpr std::size_t longestComment = 20'000;
    std::vector<ProseSlip> slips;
    if (source.language.form != Language::Form::Program || source.language.grammars.empty())
        return slips;
    std::optional<ParsedText> parsed;
    forEachCommentBlock(source, [&](Range comment) {
        if (comment.size() > longestComment || !isWanted(comment))
            return;
        const Mentions mentions = mentionsIn(source.text, comment);
        if (mayHoldStaleName(source, comment, mentions))
            CommentChecker(parsed ? *parsed : parsed.emplace(source), comment, lexicon, slips).check(mentions);
        checkReferences(source, comment, lexicon, slips);
    });
    return slips;
}

} // namespace stet
