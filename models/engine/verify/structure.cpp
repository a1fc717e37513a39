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

/// The type and depth of each node. Comments and the text of strings are left out.
std::vector<std::pair<int, int>> shapeOf(const SyntaxTree &tree)
{
    std::vector<std::pair<int, int>> shape;
    std::vector<int> depths(tree.nodes().size());
    for (const SyntaxNode *node = &tree.root(); node < tree.nodes().data() + tree.nodes().size(); ++node) {
        const int depth = depths[tree.indexOf(*node)] = node->parent ? depths[tree.indexOf(*node->parent)] + 1 : 0;
        if (node->is(Capture::Comment))
            node += node->descendants;
        // Bash has a node for each word that `echo` prints.
        else if (!node->is(Capture::Word) || !node->is(Capture::String))
            shape.emplace_back(node->symbol, depth);
    }
    return shape;
}

/// Where the local that a name means is defined. Zero for a name from outside its function, and npos for what is no
/// variable.
std::size_t meaningOf(const ParsedText &source, Range name)
{
    if (source.directiveAt(name.begin).size() > 0)
        return npos;
    const SyntaxNode &node = source.nodeAt(name.begin);
    const Scopes &scopes = source.scopesAt(name.begin);
    if (node.is(Capture::Definition) && scopes.isLocal(node))
        return node.begin + 1;
    const bool isOfAnother
        = node.isAny(Capture::Member, Capture::Keyword, Capture::Field, Capture::Attached, Capture::Test)
        || (node.is(Capture::Method) && !node.is(Capture::Variable));
    if (isOfAnother || node.isInError)
        return npos;
    const SyntaxNode *local = scopes.localAt(
        node, node.within(Capture::String, Capture::Code) ? name.in(source.text) : source.textOf(&node));
    return local ? local->begin + 1 : 0;
}

using Outline = std::vector<MarkdownElement>;

std::string asLines(const Outline &outline)
{
    std::string lines;
    for (const MarkdownElement &element : outline)
        lines += {element.kind, '\n'};
    return lines;
}

/// From the text before some elements to the text after them.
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
        return &source.treeAt(next < source.text.size() ? next : range.begin - std::size_t(range.begin > 0));
    };
    const auto isBetweenCode = [&](std::size_t index) { return std::ranges::binary_search(betweenCode, index); };
    std::map<std::pair<const SyntaxTree *, const SyntaxTree *>, std::vector<std::size_t>> byTrees;
    for (std::size_t index = 0; index < differences.size(); ++index) {
        const Difference &each = differences[index];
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
        // A link may lead to a heading that is one no more.
        const bool losesHeading
            = std::ranges::any_of(std::span(old).subspan(std::size_t(hunk.firstLine - 1), std::size_t(hunk.lineCount)),
                                  &MarkdownElement::isHeading);
        // The diff may have slid the hunk along elements that repeat, away from the difference that made it.
        const Range extent = extentOf(now, hunk.firstNewLine(), hunk.newLineCount);
        auto first = std::ranges::lower_bound(differences, extent.begin, {}, [](auto &each) { return each.after.end; });
        auto last = std::ranges::upper_bound(differences, extent.end, {}, [](auto &each) { return each.after.begin; });
        if (first >= last)
            std::tie(first, last)
                = std::pair(last - int(last != differences.begin()), first + int(first != differences.end()));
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
    using Meaning = std::pair<std::size_t, std::string_view>;
    std::map<Meaning, Meaning> forward, backward;
    std::set<std::string_view> confused;
    for (const auto &[oldToken, newToken] : tokens) {
        const std::string_view oldName = oldToken.in(before.text);
        if (!names.contains(oldName))
            continue;
        const Meaning old{meaningOf(before, oldToken), oldName};
        const Meaning now{meaningOf(after, newToken), newToken.in(after.text)};
        if (old.first == npos && now.first == npos)
            continue;
        const bool isAsBefore = forward.try_emplace(old, now).first->second == now
            && backward.try_emplace(now, old).first->second == old && (old.first == 0) == (now.first == 0);
        if (!isAsBefore)
            confused.insert({oldName, now.second});
    }
    for (Difference &each : renames) {
        if (confused.contains(each.before.in(before.text)) || confused.contains(each.after.in(after.text)))
            turnIntoCode(each, Difference::Cause::Binding);
    }
}

} // namespace stet
