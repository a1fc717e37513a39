#include "engine/prose/doccomments.h"

#include "engine/prose/codetokens.h"
#include "engine/prose/namesimilarity.h"
#include "engine/spelling/slip.h"
#include "engine/syntax/documented.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

constexpr std::string_view wordsThatNameNothing
    = "the a an this that it we if whether to of for in is true false none null note todo";
constexpr std::string_view beginningsOfTests = "Test Benchmark Example Fuzz test";

/// Checks one comment. A mention is a name in the comment, and `given` is its text.
class CommentChecker {
public:
    CommentChecker(const ParsedText &source, Range comment, const Lexicon &lexicon, std::vector<ProseSlip> &slips)
        : m_source(source)
        , m_text(source.text)
        , m_comment(comment)
        , m_declaration(Documented::by(source, comment))
        , m_lexicon(lexicon)
        , m_slips(slips)
    {
    }

    void check(const Mentions &mentions)
    {
        if (m_declaration.name.size() == 0)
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
        NameSimilarity similarity = NameSimilarity::None;
    };

    Match nearest(Range mention, const std::vector<Range> &declared) const
    {
        Match best;
        for (const Range each : declared) {
            const NameSimilarity similarity = similarityOfNames(mention.in(m_text), each.in(m_text));
            if (similarity < best.similarity)
                best = {each, similarity};
        }
        return best;
    }

    /// Whether the declared name stands anywhere in the comment.
    bool isMentioned(Range declared) const
    {
        bool found = false;
        forEachToken(m_comment.in(m_text),
                     [&](Range token) { found = found || token.in(m_comment.in(m_text)) == declared.in(m_text); });
        return found;
    }

    bool isSubject(Range mention) const { return isSubjectOfSentence(m_text, mention); }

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
        return std::ranges::any_of(m_declaration.heads, isInCode);
    }

    /// Whether the comment of a constructor begins with the name of its type, as `// ringBuffer creates a buffer` does
    /// above `func newRingBuffer() *ringBuffer`.
    bool namesWhatItMakes(Range mention) const
    {
        const std::string given = lowered(mention.in(m_text));
        const std::string declared = lowered(m_declaration.name.in(m_text));
        return m_source.language.docsBeginWithName && m_declaration.listsAll && isCompoundName(mention.in(m_text))
            && isSubject(mention) && declared != given && declared.ends_with(given);
    }

    /// Whether another comment in the file begins with the same name and verb, which shows that this one is a copy of
    /// it.
    bool isPasted(Range mention) const
    {
        const std::size_t verbBegin = skipForward(m_text, mention.end, [](char c) { return isOneOf(c, "() -"); });
        const std::size_t verbEnd = skipForward(m_text, verbBegin, isLetter);
        const std::string_view opening = slice(m_text, m_comment.begin, verbEnd);
        return m_text.find(opening) != m_comment.begin || m_text.find(opening, verbEnd) != npos;
    }

    /// A test's comment may well begin with the name of what it tests.
    bool isTestOf(std::string_view given) const
    {
        const auto isTest = [](std::string_view name) { return startsWithAny(name, beginningsOfTests); };
        return isTest(m_declaration.name.in(m_text)) && !(isTest(given) && isCompoundName(given));
    }

    /// Whether no code in the file has the name, or the comment was copied from the thing that has it.
    bool isUnusedOrPasted(Range mention) const
    {
        return !hasTokenInCode(m_source, mention.in(m_text)) || isPasted(mention);
    }

    /// Rates a first word that differs from the declared name, in a language such as Go, whose doc comments have to
    /// begin with that name. Returns nothing if it is not worth reporting.
    std::optional<Confidence> confidenceByConvention(Range mention, NameSimilarity similarity) const
    {
        const std::string_view given = mention.in(m_text);
        const bool isName = isCompoundName(given);
        const bool isSimilar = similarity < NameSimilarity::None;
        // "Open the file" above `open` is an ordinary sentence.
        if (!isName && !isSubject(mention)) {
            if (similarity == NameSimilarity::Ending && m_declaration.isDefinition
                && isUpper(m_text[m_declaration.name.begin]))
                return Confidence::Likely;
            return std::nullopt;
        }
        if (similarity <= NameSimilarity::Slip && (m_declaration.isDefinition || !hasTokenInCode(m_source, given)))
            return isName || m_declaration.isDefinition ? Confidence::Likely : Confidence::Possible;
        // A comment above a field or a constant may be about the group that follows.
        if (!m_declaration.isDefinition) {
            if (isName && isSimilar && isSubject(mention) && isUnusedOrPasted(mention))
                return Confidence::Likely;
            return std::nullopt;
        }
        if (isName && isSubject(mention))
            return Confidence::Likely;
        if (isSimilar && (isName || m_lexicon.find(given).isKnown()))
            return Confidence::Possible;
        return std::nullopt;
    }

    void checkLeadingName(Range mention)
    {
        const std::string_view given = mention.in(m_text);
        const bool isLabel = isOneOf(at(m_text, mention.end), ":.,=/-'") || letterCaseOf(given) == LetterCase::Upper;
        if (isLabel || isAmong(lowered(given), wordsThatNameNothing) || isTestOf(given))
            return;
        const NameSimilarity similarity = similarityOfNames(given, m_declaration.name.in(m_text));
        // A comment that has the right name further on may well begin with another.
        const bool plainlyLeadsWithName
            = similarity <= NameSimilarity::Part && isCompoundName(given) && isSubject(mention);
        if (!plainlyLeadsWithName && isMentioned(m_declaration.name))
            return;
        if (m_source.language.docsBeginWithName) {
            if (const std::optional<Confidence> confidence = confidenceByConvention(mention, similarity))
                report(mention, m_declaration.name, *confidence);
        } else if (similarity < NameSimilarity::None && m_declaration.isDefinition && isSubject(mention)
                   && isCompoundName(given) && isUnusedOrPasted(mention)) {
            const bool isTitle = at(m_text, mention.end) == '(' || at(m_text, mention.end + 1) == '-';
            report(mention, m_declaration.name,
                   isTitle || similarity == NameSimilarity::Slip ? Confidence::Likely : Confidence::Possible);
        }
    }

    /// Matches each described parameter that the declaration lacks with a declared one that has no description.
    void checkParameters(const std::vector<Range> &mentions)
    {
        std::vector<Range> undocumented = m_declaration.parameters;
        std::erase_if(undocumented, [&](Range declared) {
            return std::ranges::any_of(mentions, [&](Range each) { return each.in(m_text) == declared.in(m_text); });
        });
        for (std::size_t i = 0; i < mentions.size() && !undocumented.empty(); ++i) {
            const std::string_view given = mentions[i].in(m_text);
            if (isInDeclaration(given) || isAmong(lowered(given), wordsThatNameNothing))
                continue;
            const Match match = nearest(mentions[i], undocumented);
            // Even an unlike name is stale if the parameter at the same position has no description.
            const bool hasItsPlace = m_declaration.listsAll && mentions.size() == m_declaration.parameters.size()
                && std::ranges::contains(undocumented, m_declaration.parameters[i]);
            if (match.similarity < NameSimilarity::None) {
                const bool isClose = match.similarity <= NameSimilarity::Slip
                    || (m_declaration.listsAll && (hasItsPlace || undocumented.size() == 1));
                report(mentions[i], match.declared, isClose ? Confidence::Likely : Confidence::Possible);
                std::erase(undocumented, match.declared);
            } else if (hasItsPlace && isLower(given[0])) {
                report(mentions[i], m_declaration.parameters[i],
                       mentions.size() > 1 && undocumented.size() == 1 ? Confidence::Likely : Confidence::Possible);
            }
        }
    }

    void checkQuotedName(Range mention, const Mentions &mentions)
    {
        const std::string_view given = mention.in(m_text);
        if (given.size() < 4 || isInDeclaration(given))
            return;
        std::vector<Range> declared = m_declaration.parameters;
        declared.push_back(m_declaration.name);
        const Match match = nearest(mention, declared);
        const std::string_view meant = match.declared.in(m_text);
        // Only a mention in backticks counts here, since a parameter's name is often a plain word too.
        const bool givesBoth
            = std::ranges::any_of(mentions.quoted, [&](Range other) { return other.in(m_text) == meant; });
        if (match.similarity > NameSimilarity::Part || givesBoth || hasTokenInCode(m_source, given))
            return;
        const bool isParameter = match.declared != m_declaration.name && m_declaration.listsAll;
        const bool hasDigit = std::ranges::any_of(given, isDigit) || std::ranges::any_of(meant, isDigit);
        const bool isOtherWord = !isCompoundName(given) && m_lexicon.find(given).isKnown();
        const bool hasSameStyle = isUpper(given[0]) == isUpper(meant[0])
            && (match.similarity == NameSimilarity::Style || !differInStyle(given, meant));
        if (hasDigit || !hasSameStyle || given.ends_with('_'))
            return;
        // Comments often refer to a function with a similar name, so only a plain typo counts for the declared name.
        if (!isParameter && (isOtherWord || match.similarity != NameSimilarity::Slip))
            return;
        const bool hasOneWordMore = std::abs(std::ssize(wordsOfName(given)) - std::ssize(wordsOfName(meant))) == 1;
        const bool beginsAlike
            = std::ranges::equal(wordsOfName(given) | std::views::take(1), wordsOfName(meant) | std::views::take(1));
        const bool isClose = match.similarity == NameSimilarity::Slip
            ? !isOtherWord
            : match.similarity < NameSimilarity::Slip || (hasOneWordMore && beginsAlike);
        report(mention, match.declared, isClose ? Confidence::Likely : Confidence::Possible);
    }

    /// If the two names differ in one word, and it is the declared name that misspells it, returns a slip for that
    /// word.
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
    Documented m_declaration;
    const Lexicon &m_lexicon;
    std::vector<ProseSlip> &m_slips;
};

} // namespace

void checkDocComment(const ParsedText &source, Range comment, const Mentions &mentions, const Lexicon &lexicon,
                     std::vector<ProseSlip> &slips)
{
    CommentChecker(source, comment, lexicon, slips).check(mentions);
}

} // namespace stet
