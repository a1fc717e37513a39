#include "engine/prose/stalenames.h"

#include "engine/languages/tokens.h"
#include "engine/prose/doccomments.h"
#include "engine/prose/mentions.h"
#include "engine/prose/namesimilarity.h"
#include "engine/prose/references.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// Visits the comments that stand on lines of their own. Comments on consecutive lines are visited as one block.
void forEachCommentBlock(const SourceText &source, auto visit)
{
    const std::string_view text = source.text;
    const std::vector<Regions::Span> &spans = source.regions.spans();
    Range block;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        if (spans[i].region != Region::Comment)
            continue;
        const Range comment{spans[i].begin, i + 1 < spans.size() ? spans[i + 1].begin : text.size()};
        // The letter is the prefix of a raw docstring in Python.
        const std::size_t lineBegin = skipBack(text, comment.begin, [](char c) { return isBlank(c) || c == 'r'; });
        if (at(text, lineBegin - 1) != '\n')
            continue;
        const bool continuesBlock = block.size() > 0 && lineBegin <= block.end + 2
            && trimmed(slice(text, block.end, lineBegin)).empty()
            && std::ranges::count(slice(text, block.end - 1, lineBegin), '\n') == 1;
        if (continuesBlock) {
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

/// Where the first declaration in the code ends: at its body, at a semicolon or at a blank line.
std::size_t endOfHead(std::string_view code)
{
    const std::string_view statement
        = code.substr(0, skipForward(code, 0, [](char c) { return c != '{' && c != ';'; }));
    return std::min({statement.find("\n\n"), statement.find("\n\r\n"), statement.size()});
}

/// The tokens of the declaration beside a comment, found without a parser. It stands above a docstring, and below any
/// other comment. The members of a type are included.
std::vector<std::string_view> tokensBeside(const SourceText &source, Range comment)
{
    constexpr std::size_t reach = 3000;
    const std::string_view text = source.text;
    Range lines{comment.end, comment.end};
    const bool isDocstring = isOneOf(text[comment.begin], "\"'r");
    if (isDocstring) {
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

/// A cheap test of whether the comment is worth parsing the file for. Nearly every name in a comment either stands
/// right beside it, or resembles nothing there.
bool mayHoldStaleName(const SourceText &source, Range comment, const Mentions &mentions)
{
    const bool leadsWithName
        = isCompoundName(mentions.leading.in(source.text)) && isSubjectOfSentence(source.text, mentions.leading);
    if (!leadsWithName && !source.language.docsBeginWithName && mentions.parameters.empty() && mentions.quoted.empty())
        return false;
    const std::vector<std::string_view> tokens = tokensBeside(source, comment);
    const auto isMissing = [&](Range name) { return !std::ranges::contains(tokens, name.in(source.text)); };
    const auto isNearMiss = [&](Range name, NameSimilarity least) {
        return isMissing(name) && std::ranges::any_of(tokens, [&](std::string_view token) {
                   return similarityOfNames(name.in(source.text), token) <= least;
               });
    };
    const auto endsWithLeading = [&](std::string_view token) {
        return token.size() > mentions.leading.size() && token.ends_with(mentions.leading.in(source.text).substr(1));
    };
    bool mayLeadWrongly = false;
    if (!source.language.docsBeginWithName)
        mayLeadWrongly = leadsWithName && isNearMiss(mentions.leading, NameSimilarity::Words);
    else if (leadsWithName)
        mayLeadWrongly = isMissing(mentions.leading) || std::ranges::any_of(tokens, endsWithLeading);
    else
        mayLeadWrongly = mentions.leading.size() > 1 && isNearMiss(mentions.leading, NameSimilarity::Words);
    return mayLeadWrongly || std::ranges::any_of(mentions.parameters, isMissing)
        || std::ranges::any_of(mentions.quoted,
                               [&](Range name) { return name.size() >= 4 && isNearMiss(name, NameSimilarity::Part); });
}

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
        if (mayHoldStaleName(source, comment, mentions)) {
            if (!parsed)
                parsed.emplace(source);
            checkDocComment(*parsed, comment, mentions, lexicon, slips);
        }
        checkReferences(source, comment, lexicon, slips);
    });
    return slips;
}

} // namespace stet
