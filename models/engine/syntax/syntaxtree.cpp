#include "syntaxtree.h"

#include "engine/syntax/grammar.h"
#include "engine/text/ascii.h"

#include <tree_sitter/api.h>

#include <cstdlib>
#include <limits>

namespace stet {

namespace {

/// Its nodes take about forty times as much memory.
constexpr std::size_t largestParsedText = std::size_t(4) << 20;

/// All the memory and the text that tree-sitter has asked for in this thread.
thread_local std::size_t bytesHandled = 0;

/// It has to run before any thread parses.
bool countAllocations() noexcept
{
    static constexpr auto reallocate = [](void *block, std::size_t size) {
        bytesHandled += size;
        void *moved = std::realloc(block, size);
        // tree-sitter does not check.
        if (!moved && size > 0)
            std::abort();
        return moved;
    };
    ts_set_allocator([](std::size_t size) { return reallocate(nullptr, size); }, nullptr, reallocate, nullptr);
    return true;
}

[[maybe_unused]] const bool countsAllocations = countAllocations();

/// Counts tree-sitter's reports of progress, one for each hundred of its steps. Unlike a time limit, this gives the
/// same result on every machine. Some steps are long, which shows only in the bytes that they handle: one that
/// recovers from an error copies all the errors right before it, and each unclosed comment is read to the text's end.
struct StepBudget {
    explicit StepBudget(std::size_t textSize)
        : left(std::ptrdiff_t(1000 + textSize / 10))
        , mostBytesHandled(bytesHandled + (std::size_t(32) << 20) + 500 * textSize)
    {
    }

    template<typename State>
    static bool spend(State *state)
    {
        StepBudget &budget = *static_cast<StepBudget *>(state->payload);
        return --budget.left < 0 || bytesHandled > budget.mostBytesHandled;
    }

    std::ptrdiff_t left;
    std::size_t mostBytesHandled;
};

using TreeHandle = std::unique_ptr<TSTree, decltype(&ts_tree_delete)>;

/// The scanner of Python's grammar writes past its buffer at about 380 levels of indentation.
bool isIndentedTooDeeply(std::string_view text)
{
    constexpr int deepest = 360;
    constexpr int tabWidth = 8;
    for (std::size_t line = 0; line < text.size(); line = findOrEnd(text, '\n', line) + 1) {
        const std::string_view indent
            = slice(text, line, skipForward(text, line, [](char c) { return isOneOf(c, " \t"); }));
        const bool hasCode = !isSpace(at(text, line + indent.size()));
        if (hasCode && std::ssize(indent) + (tabWidth - 1) * std::ranges::count(indent, '\t') > deepest)
            return true;
    }
    return false;
}

/// Null if the text is too large, or takes too long.
TreeHandle parseWithin(const Grammar &grammar, std::string_view text)
{
    if (text.size() > largestParsedText || (grammar.name() == "python" && isIndentedTooDeeply(text)))
        return {nullptr, ts_tree_delete};
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar.language());
    const auto read = [](void *payload, std::uint32_t offset, TSPoint, std::uint32_t *size) {
        constexpr std::size_t chunkSize = 256;
        // Reading a byte takes longer than copying one.
        constexpr std::size_t weight = 8;
        const std::string_view chunk = slice(*static_cast<std::string_view *>(payload), offset, offset + chunkSize);
        bytesHandled += weight * chunk.size();
        *size = std::uint32_t(chunk.size());
        return chunk.data();
    };
    StepBudget budget(text.size());
    return {ts_parser_parse_with_options(parser.get(), nullptr, {&text, read, TSInputEncodingUTF8, nullptr},
                                         {&budget, StepBudget::spend<TSParseState>}),
            ts_tree_delete};
}

/// Copies a tree's nodes into an array, and lets the queries mark them there.
class Flattener {
public:
    Flattener(TSNode root, std::size_t offset) : m_root(root), m_offset(std::uint32_t(offset))
    {
        // The nodes point at each other, so the array must not move.
        nodes.reserve(ts_node_descendant_count(root));
        TSTreeCursor cursor = ts_tree_cursor_new(root);
        SyntaxNode *current = &add(root, nullptr);
        while (current) {
            if (ts_tree_cursor_goto_first_child(&cursor)) {
                current = &add(ts_tree_cursor_current_node(&cursor), current);
                continue;
            }
            for (bool hasSibling = false; current && !hasSibling;) {
                current->descendants = std::uint32_t(&nodes.back() - current);
                hasSibling = ts_tree_cursor_goto_next_sibling(&cursor);
                if (!hasSibling)
                    ts_tree_cursor_goto_parent(&cursor);
                current = hasSibling ? &add(ts_tree_cursor_current_node(&cursor), current->parent) : current->parent;
            }
        }
        ts_tree_cursor_delete(&cursor);
    }

    /// False if it takes too long.
    bool capture(const Grammar &grammar, std::string_view text)
    {
        constexpr std::uint32_t mostOpenMatches = 1000;
        const std::unique_ptr<TSQueryCursor, decltype(&ts_query_cursor_delete)> cursor(ts_query_cursor_new(),
                                                                                       ts_query_cursor_delete);
        StepBudget budget(text.size());
        const TSQueryCursorOptions options{&budget, StepBudget::spend<TSQueryCursorState>};
        ts_query_cursor_set_match_limit(cursor.get(), mostOpenMatches);
        ts_query_cursor_exec_with_options(cursor.get(), grammar.query(), m_root, &options);
        std::vector<SyntaxNode *> captured;
        for (TSQueryMatch match; ts_query_cursor_next_match(cursor.get(), &match);) {
            if (ts_query_cursor_did_exceed_match_limit(cursor.get()))
                return false;
            if (!grammar.accepts(match, text))
                continue;
            captured.clear();
            for (const TSQueryCapture &each : std::span(match.captures, match.capture_count))
                captured.push_back(copyOf(each.node));
            if (!std::ranges::contains(captured, nullptr))
                grammar.apply(match, captured);
        }
        return budget.left >= 0 && !ts_query_cursor_did_exceed_match_limit(cursor.get());
    }

    std::vector<SyntaxNode> nodes;
    int errorCount = 0;

private:
    SyntaxNode &add(TSNode node, SyntaxNode *parent)
    {
        const bool isMissing = ts_node_is_missing(node);
        errorCount += int(isMissing || ts_node_is_error(node));
        // Where a closing brace had to be made up, nobody knows where the block ends.
        if (isMissing && parent && std::string_view(ts_node_type(node)) == "}")
            parent->isInError = true;
        const std::uint32_t begin = m_offset + ts_node_start_byte(node);
        m_identities.emplace_back(begin, node.id);
        return nodes.emplace_back(SyntaxNode{.begin = begin,
                                             .end = m_offset + ts_node_end_byte(node),
                                             .symbol = ts_node_symbol(node),
                                             .isNamed = ts_node_is_named(node),
                                             .isInError = ts_node_is_error(node),
                                             .parent = parent});
    }

    SyntaxNode *copyOf(TSNode node)
    {
        const auto alike
            = std::ranges::equal_range(m_identities, m_offset + ts_node_start_byte(node), {}, &Identity::first);
        const auto found = std::ranges::find(alike, node.id, &Identity::second);
        return found == alike.end() ? nullptr : &nodes[std::size_t(found - m_identities.begin())];
    }

    /// Where a node begins, and tree-sitter's address of it.
    using Identity = std::pair<std::uint32_t, const void *>;

    TSNode m_root;
    std::uint32_t m_offset;
    std::vector<Identity> m_identities;
};

} // namespace

SyntaxTree::SyntaxTree(const Grammar &grammar, std::string_view text, std::size_t offset)
{
    if (const TreeHandle tree = parseWithin(grammar, text)) {
        Flattener flattener(ts_tree_root_node(tree.get()), offset);
        if (flattener.capture(grammar, text)) {
            m_nodes = std::move(flattener.nodes);
            m_errorCount = flattener.errorCount;
            passOnCaptures();
            return;
        }
    }
    *this = ofError({offset, offset + text.size()});
}

SyntaxTree SyntaxTree::ofError(Range range)
{
    SyntaxTree tree;
    tree.m_nodes.push_back({.begin = std::uint32_t(range.begin), .end = std::uint32_t(range.end), .isInError = true});
    tree.m_errorCount = std::numeric_limits<int>::max();
    return tree;
}

void SyntaxTree::passOnCaptures()
{
    for (const SyntaxNode &node : m_nodes) {
        if (!node.is(Capture::Modifier) || !node.parent)
            continue;
        node.parent->visibility = std::max(node.parent->visibility, node.visibility);
        if (node.is(Capture::Unstored))
            node.parent->captures.set(std::size_t(Capture::Unstored));
    }
    // By the index of a parent, the visibility that its next child inherits.
    std::vector<Visibility> inherited(m_nodes.size());
    for (SyntaxNode &node : m_nodes) {
        node.isInError = node.isInError || node.is(Capture::Unknown) || (node.parent && node.parent->isInError);
        if (node.parent && node.is(Capture::Section))
            inherited[indexOf(*node.parent)] = node.visibility;
        if (node.parent && node.visibility == Visibility::Inherited)
            node.visibility = inherited[indexOf(*node.parent)];
        inherited[indexOf(node)] = node.visibility;
    }
}

const SyntaxNode &SyntaxTree::nodeAt(std::size_t offset) const
{
    const auto next = std::ranges::upper_bound(m_nodes, offset, {}, &SyntaxNode::begin);
    const SyntaxNode *node = next == m_nodes.begin() ? &root() : &*std::prev(next);
    while (node->parent && node->end <= offset)
        node = node->parent;
    return *node;
}

} // namespace stet
