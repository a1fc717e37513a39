// Compares two versions of one file: piece by piece first, then by their syntax trees and what their names mean.

#include "engine/git/diff.h"
#include "engine/languages/toolcomments.h"
#include "engine/links/literal.h"
#include "engine/syntax/places.h"
#include "engine/text/lines.h"
#include "engine/verify/difference.h"
#include "engine/verify/pieces.h"

#include <set>

namespace stet {

namespace {

using DifferenceClass = Difference::Class;
using DifferenceCause = Difference::Cause;

std::string_view joinedText(const SourceText &source, std::span<const Piece> pieces)
{
    return pieces.empty() ? "" : slice(source.text, pieces.front().range.begin, pieces.back().range.end);
}

/// The type and depth of each node, with its offset. Comments and the text of strings are left out.
std::vector<std::pair<std::pair<int, int>, std::size_t>> shapeOf(const SyntaxTree &tree)
{
    std::vector<std::pair<std::pair<int, int>, std::size_t>> shape;
    std::vector<int> depths(tree.nodes().size());
    for (const SyntaxNode *node = &tree.root(); node < tree.nodes().data() + tree.nodes().size(); ++node) {
        const int depth = depths[tree.indexOf(*node)] = node->parent ? depths[tree.indexOf(*node->parent)] + 1 : 0;
        if (node->is(Capture::Comment))
            node += node->descendants;
        // Bash has a node for each word that `echo` prints.
        else if (!node->is(Capture::Word) || !node->is(Capture::String))
            shape.push_back({{node->symbol, depth}, node->begin});
    }
    return shape;
}

class Comparison {
public:
    Comparison(const std::string &path, std::string_view before, std::string_view after,
               const IsCorrection &isCorrection)
        : m_before(path, before)
        , m_after(path, after)
        , m_isCorrection(isCorrection)
        , m_piecesBefore(piecesOf(m_before))
        , m_piecesAfter(piecesOf(m_after))
        , m_replacements(aligned(before, m_piecesBefore, after, m_piecesAfter))
        , m_lines(after)
    {
    }

    std::vector<Difference> run() &&
    {
        for (const Replacement &each : m_replacements) {
            if (joinedText(m_before, each.before) != joinedText(m_after, each.after) || !isPair(each))
                compare(each);
        }
        addLayout();
        const bool isPlainlyCode = std::ranges::contains(m_differences, DifferenceCause::Structure, &Difference::cause);
        if (!isPlainlyCode)
            compareStructure();
        if (m_after.hasGrammar() && !m_renamed.empty())
            compareBindings();
        std::ranges::stable_sort(m_differences, {}, &Difference::line);
        return std::move(m_differences);
    }

private:
    static bool isPair(const Replacement &each)
    {
        return each.before.size() == 1 && each.after.size() == 1 && each.before[0].region == each.after[0].region;
    }

    void add(const Replacement &where, DifferenceClass kind, DifferenceCause cause = DifferenceCause::None)
    {
        m_differences.push_back({std::string(m_after.path), std::max(1, m_lines.lineAt(where.offset)),
                                 std::string(joinedText(m_before, where.before)),
                                 std::string(joinedText(m_after, where.after)), kind, cause});
    }

    void compare(const Replacement &each)
    {
        const auto isComment = [](const Piece &piece) { return piece.region == Region::Comment; };
        const bool isOfComments
            = std::ranges::all_of(each.before, isComment) && std::ranges::all_of(each.after, isComment);
        if (!isPair(each) && isOfComments)
            return addText(each);
        if (!isPair(each))
            return add(each, DifferenceClass::Code, DifferenceCause::Structure);
        if (each.after[0].region != Region::Comment || !m_after.language.hasExactLexer)
            m_touched.emplace_back(each.before[0].range.begin, each.offset);
        if (each.after[0].region != Region::Code)
            return compareWords(each);
        const std::string_view oldName = joinedText(m_before, each.before);
        const std::string_view newName = joinedText(m_after, each.after);
        const auto isName = [](std::string_view token) { return isWordByte(token[0]) && !isDigit(token[0]); };
        if (!isName(oldName) || !isName(newName))
            return add(each, DifferenceClass::Code, DifferenceCause::Structure);
        m_renamed.insert({oldName, newName});
        // Only a grammar can show that it is a name, and what it means.
        add(each, m_after.hasGrammar() ? DifferenceClass::Rename : DifferenceClass::Code,
            m_after.hasGrammar() ? DifferenceCause::None : DifferenceCause::ReadByProgram);
    }

    void compareWords(const Replacement &texts)
    {
        const std::vector<Piece> before = wordsOf(m_before, texts.before[0]);
        const std::vector<Piece> after = wordsOf(m_after, texts.after[0]);
        for (Replacement words : aligned(m_before.text, before, m_after.text, after)) {
            words.offset = std::max(words.offset, texts.offset);
            if (joinedText(m_before, words.before) != joinedText(m_after, words.after))
                addText(words);
        }
    }

    static bool isForPeople(const ParsedText &source, const Piece &word)
    {
        const std::size_t offset = word.range.end - 1;
        if (source.isInDoubt(offset))
            return false;
        if (word.region == Region::String) {
            const Literal::Purpose purpose = Literal::at(source, offset).purpose;
            return purpose == Literal::Purpose::Shown || purpose == Literal::Purpose::Translated;
        }
        return word.region == Region::Prose || (word.region == Region::Comment && !isReadByTool(source, offset));
    }

    void addText(const Replacement &words)
    {
        const bool isHarmless
            = std::ranges::all_of(words.before, [this](auto &word) { return isForPeople(m_before, word); })
            && std::ranges::all_of(words.after, [this](auto &word) { return isForPeople(m_after, word); });
        if (!isHarmless)
            return add(words, DifferenceClass::Code, DifferenceCause::ReadByProgram);
        const bool isKnown = m_isCorrection(joinedText(m_before, words.before), joinedText(m_after, words.after));
        add(words, isKnown ? DifferenceClass::Spelling : DifferenceClass::Wording);
    }

    /// The changed lines in which no piece differs.
    void addLayout()
    {
        std::set<int> explained;
        for (const Difference &difference : m_differences)
            explained.insert(difference.line);
        const LineIndex linesBefore(m_before.text);
        const LineMapping mapping(m_before.text, m_after.text);
        for (const LineMapping::Hunk &hunk : mapping.hunks()) {
            const int line = hunk.firstNewLine();
            const auto next = explained.lower_bound(line);
            if (next != explained.end() && *next < line + std::max(hunk.newLineCount, 1))
                continue;
            const std::size_t offset = skipForward(m_after.text, m_lines.startOf(line), isBlank);
            const Region region = m_after.regions.at(offset);
            const bool isProved = region == Region::Comment || region == Region::Prose
                || (m_after.hasGrammar() && m_after.directiveAt(offset).size() == 0);
            m_touched.emplace_back(linesBefore.startOf(hunk.firstLine), offset);
            m_differences.push_back({.path = std::string(m_after.path),
                                     .line = line,
                                     .kind = isProved ? DifferenceClass::Layout : DifferenceClass::Code,
                                     .cause = isProved ? DifferenceCause::None : DifferenceCause::ReadByProgram});
        }
    }

    void compareShapes(const auto &before, const auto &after)
    {
        const auto kindOf = [](const auto &node) { return node.first; };
        const auto [old, now] = std::ranges::mismatch(before, after, {}, kindOf, kindOf);
        if (old != before.end() || now != after.end())
            add({.offset = now == after.end() ? m_after.text.size() : now->second}, DifferenceClass::Code,
                DifferenceCause::Structure);
    }

    void compareStructure()
    {
        if (m_after.language.grammars == "markdown")
            compareShapes(structureOfMarkdown(m_before), structureOfMarkdown(m_after));
        std::set<const SyntaxTree *> compared;
        for (const auto &[before, after] : m_touched | std::views::take(m_after.hasGrammar() ? m_touched.size() : 0)) {
            if (compared.insert(&m_after.treeAt(after)).second)
                compareShapes(shapeOf(m_before.treeAt(before)), shapeOf(m_after.treeAt(after)));
        }
    }

    /// Where the local that a name means is defined. Zero for a name from outside its function, and npos for what is no
    /// variable.
    static std::size_t meaningOf(const ParsedText &source, const Piece &name)
    {
        if (source.directiveAt(name.range.begin).size() > 0)
            return npos;
        const SyntaxNode &node = source.nodeAt(name.range.begin);
        const Scopes &scopes = source.scopesAt(name.range.begin);
        if (node.is(Capture::Definition) && scopes.isLocal(node))
            return node.begin + 1;
        const bool isOfAnother
            = node.isAny(Capture::Member, Capture::Keyword, Capture::Field, Capture::Attached, Capture::Test)
            || (node.is(Capture::Method) && !node.is(Capture::Variable));
        if (isOfAnother || node.isInError)
            return npos;
        const SyntaxNode *local = scopes.localAt(
            node, node.within(Capture::String, Capture::Code) ? name.range.in(source.text) : source.textOf(&node));
        return local ? local->begin + 1 : 0;
    }

    /// Two names have to mean the same afterwards just if they did before.
    void compareBindings()
    {
        using Meaning = std::pair<std::size_t, std::string_view>;
        std::map<Meaning, Meaning> forward, backward;
        for (const Replacement &each : m_replacements) {
            const std::string_view oldName = joinedText(m_before, each.before);
            if (!isPair(each) || each.after[0].region != Region::Code || !m_renamed.contains(oldName))
                continue;
            const Meaning before{meaningOf(m_before, each.before[0]), oldName};
            const Meaning after{meaningOf(m_after, each.after[0]), joinedText(m_after, each.after)};
            if (before.first == npos && after.first == npos)
                continue;
            const bool isAsBefore = forward.try_emplace(before, after).first->second == after
                && backward.try_emplace(after, before).first->second == before
                && (before.first == 0) == (after.first == 0);
            if (!isAsBefore)
                add(each, DifferenceClass::Code, DifferenceCause::Binding);
        }
    }

    ParsedText m_before, m_after;
    const IsCorrection &m_isCorrection;
    std::vector<Piece> m_piecesBefore, m_piecesAfter;
    std::vector<Replacement> m_replacements;
    LineIndex m_lines;

    std::vector<Difference> m_differences;
    /// The offsets, before and after, of the changes that may bear on the syntax tree.
    std::vector<std::pair<std::size_t, std::size_t>> m_touched;
    /// Old names and new ones.
    std::set<std::string_view> m_renamed;
};

} // namespace

std::vector<Difference> compareTexts(const std::string &path, std::string_view before, std::string_view after,
                                     const IsCorrection &isCorrection)
{
    return Comparison(path, before, after, isCorrection).run();
}

} // namespace stet
