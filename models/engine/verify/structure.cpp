#include "engine/verify/structure.h"

#include "engine/git/diff.h"
#include "engine/syntax/places.h"

#include <set>

namespace stet {

namespace {

void turnIntoCode(Difference &difference, Difference::Cause cause)
{
    difference.kind = Difference::Class::Code;
    difference.cause = cause;
}

/// A node's type in the grammar, and its depth in the tree.
using NodeShape = std::pair<int, int>;

/// The shapes of the nodes in pre-order, which determine the tree apart from its text. Comments are left out.
std::vector<NodeShape> shapeOf(const SyntaxTree &tree)
{
    std::vector<NodeShape> shape;
    std::vector<int> depths(tree.nodes().size());
    for (const SyntaxNode *node = &tree.root(); node < tree.nodes().data() + tree.nodes().size(); ++node) {
        const int depth = node->parent ? depths[tree.indexOf(*node->parent)] + 1 : 0;
        depths[tree.indexOf(*node)] = depth;
        // Bash has a node for each word that `echo` prints, but their number is only a matter of wording.
        const bool isEchoedWord = node->is(Capture::Word) && node->is(Capture::String);
        if (node->is(Capture::Comment))
            node += node->descendants;
        else if (!isEchoedWord)
            shape.emplace_back(node->symbol, depth);
    }
    return shape;
}

/// What bindingOf() returns for a name that is defined outside its function, and for one that is no variable at all.
constexpr std::size_t notLocal = 0;
constexpr std::size_t notVariable = npos;

/// Identifies the local that a name refers to, by the offset of its definition plus one.
std::size_t bindingOf(const ParsedText &source, Range name)
{
    if (source.directiveAt(name.begin).size() > 0)
        return notVariable;
    const SyntaxNode &node = source.nodeAt(name.begin);
    const Scopes &scopes = source.scopesAt(name.begin);
    if (node.is(Capture::Definition) && scopes.isLocal(node))
        return node.begin + 1;
    const bool namesNoVariable
        = node.isAny(Capture::Member, Capture::Keyword, Capture::Field, Capture::Attached, Capture::Test)
        || (node.is(Capture::Method) && !node.is(Capture::Variable));
    if (namesNoVariable || node.isInError)
        return notVariable;
    const SyntaxNode *local = scopes.localAt(
        node, node.within(Capture::String, Capture::Code) ? name.in(source.text) : source.textOf(&node));
    return local ? local->begin + 1 : notLocal;
}

using Outline = std::vector<MarkdownElement>;

/// Writes each element as one line, so that git's diff by lines can compare two outlines.
std::string asLines(const Outline &outline)
{
    std::string lines;
    for (const MarkdownElement &element : outline)
        lines += {element.kind, '\n'};
    return lines;
}

/// The text from before some elements to after them. `first` counts from one, as the lines of a diff do.
Range extentOf(const Outline &outline, int first, int count)
{
    const auto offsetOf = [&](int number) { return outline[std::size_t(number - 1)].offset; };
    return {first > 1 ? offsetOf(first - 1) : 0,
            first + count < std::ssize(outline) ? offsetOf(first + count + 1) : npos};
}

} // namespace

void compareShapes(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences,
                   std::span<const std::size_t> betweenCode)
{
    const auto treeAt = [](const ParsedText &source, Range range) {
        const std::size_t next = skipForward(source.text, range.begin, isSpace);
        return &source.treeAt(next < source.text.size() ? next : offsetBefore(range.begin));
    };
    const auto isBetweenCode = [&](std::size_t index) { return std::ranges::binary_search(betweenCode, index); };
    // A C file has a tree for each declaration, so the differences are grouped by their old and new trees.
    std::map<std::pair<const SyntaxTree *, const SyntaxTree *>, std::vector<std::size_t>> byTrees;
    for (std::size_t index = 0; index < differences.size(); ++index) {
        const Difference &each = differences[index];
        // An exact lexer has proved that a change within a comment leaves the code alone, which saves the parse.
        const bool isLexedComment = after.language.hasExactLexer && !isBetweenCode(index)
            && before.regions.at(each.before.begin) == Region::Comment
            && after.regions.at(each.after.begin) == Region::Comment;
        if (!isLexedComment)
            byTrees[{treeAt(before, each.before), treeAt(after, each.after)}].push_back(index);
    }
    for (const auto &[trees, indexes] : byTrees) {
        if (shapeOf(*trees.first) == shapeOf(*trees.second))
            continue;
        const bool isExplained = std::ranges::any_of(
            indexes, [&](std::size_t index) { return differences[index].cause == Difference::Cause::Structure; });
        for (const std::size_t index : indexes) {
            const bool keepsItsCause = differences[index].cause == Difference::Cause::DeceptiveCharacter;
            if ((!isExplained || isBetweenCode(index)) && !keepsItsCause)
                turnIntoCode(differences[index], Difference::Cause::Structure);
        }
    }
}

void compareOutlines(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences)
{
    const Outline old = structureOfMarkdown(before);
    const Outline now = structureOfMarkdown(after);
    const LineMapping mapping(asLines(old), asLines(now));
    for (const LineMapping::Hunk &hunk : mapping.hunks()) {
        const auto isAnyActive = [](const Outline &outline, int first, int count) {
            return std::ranges::any_of(std::span(outline).subspan(std::size_t(first - 1), std::size_t(count)),
                                       &MarkdownElement::isActive);
        };
        const bool isActive = isAnyActive(old, hunk.firstLine, hunk.lineCount)
            || isAnyActive(now, hunk.firstNewLine(), hunk.newLineCount);
        // A link may lead to the heading that is lost.
        const bool losesHeading
            = std::ranges::any_of(std::span(old).subspan(std::size_t(hunk.firstLine - 1), std::size_t(hunk.lineCount)),
                                  &MarkdownElement::isHeading);
        const Range extent = extentOf(now, hunk.firstNewLine(), hunk.newLineCount);
        auto first = std::ranges::lower_bound(differences, extent.begin, {}, [](auto &each) { return each.after.end; });
        auto last = std::ranges::upper_bound(differences, extent.end, {}, [](auto &each) { return each.after.begin; });
        // The diff may have slid the hunk along repeated elements, away from the difference that caused it. The nearest
        // difference on either side is blamed then.
        if (first >= last) {
            const auto previous = last == differences.begin() ? last : last - 1;
            const auto afterNext = first == differences.end() ? first : first + 1;
            first = previous;
            last = afterNext;
        }
        for (Difference &each : std::ranges::subrange(first, last)) {
            each.changesOutline = true;
            if ((isActive || losesHeading) && each.kind != Difference::Class::Code)
                turnIntoCode(each, Difference::Cause::Structure);
            else if (each.kind == Difference::Class::Layout)
                each.kind = Difference::Class::Wording;
        }
    }
}

void compareBindings(const ParsedText &before, const ParsedText &after, std::vector<Difference> &differences,
                     std::span<const std::pair<Range, Range>> tokens)
{
    auto renames = differences | std::views::filter([](auto &each) { return each.kind == Difference::Class::Rename; });
    std::set<std::string_view> names;
    for (const Difference &each : renames)
        names.insert({each.before.in(before.text), each.after.in(after.text)});
    // A variable is its binding and its name. The old and the new variables have to correspond one to one.
    using Variable = std::pair<std::size_t, std::string_view>;
    std::map<Variable, Variable> forward, backward;
    std::set<std::string_view> confused;
    for (const auto &[oldToken, newToken] : tokens) {
        const std::string_view oldName = oldToken.in(before.text);
        if (!names.contains(oldName))
            continue;
        const Variable old{bindingOf(before, oldToken), oldName};
        const Variable now{bindingOf(after, newToken), newToken.in(after.text)};
        if (old.first == notVariable && now.first == notVariable)
            continue;
        // try_emplace() records the first partner of each variable, and returns that one ever after.
        const bool isAsBefore = forward.try_emplace(old, now).first->second == now
            && backward.try_emplace(now, old).first->second == old
            && (old.first == notLocal) == (now.first == notLocal);
        if (!isAsBefore)
            confused.insert({oldName, now.second});
    }
    for (Difference &each : renames) {
        if (confused.contains(each.before.in(before.text)) || confused.contains(each.after.in(after.text)))
            turnIntoCode(each, Difference::Cause::Binding);
    }
}

} // namespace stet
