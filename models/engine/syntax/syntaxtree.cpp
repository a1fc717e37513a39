#include "syntaxtree.h"

#include "engine/syntax/grammar.h"
#include "engine/text/ascii.h"

#include <tree_sitter/api.h>

#include <cstdlib>
#include <limits>

namespace stet {

namespace {

/// In bytes. The nodes of a text take about forty times as much memory.
constexpr std::size_t largestParsedText = std::size_t(4) << 20;

/// A running total of the memory that tree-sitter has allocated and the text that it has read in this thread.
/// WorkBudget uses it as a measure of work.
thread_local std::size_t bytesHandled = 0;

/// Gives tree-sitter an allocator that adds to bytesHandled. It has to run before any thread parses.
bool countAllocations() noexcept
{
    static constexpr auto reallocate = [](void *block, std::size_t size) {
        bytesHandled += size;
        void *moved = std::realloc(block, size);
        // tree-sitter does not check for a failed allocation.
        if (!moved && size > 0)
            std::abort();
        return moved;
    };
    ts_set_allocator([](std::size_t size) { return reallocate(nullptr, size); }, nullptr, reallocate, nullptr);
    return true;
}

[[maybe_unused]] const bool countsAllocations = countAllocations();

/// Limits the work of one parse or one run of the queries, in proportion to the text's size. Unlike a time limit, it
/// gives the same result on every machine. It counts tree-sitter's reports of progress, of which there is one for each
/// hundred steps. Some steps are long, which shows only in the bytes that they handle: recovering from an error copies
/// all the errors right before it, and each unclosed comment is read to the end of the text.
struct WorkBudget {
    static constexpr std::size_t baseReports = 1000;
    static constexpr std::size_t textBytesPerReport = 10;
    static constexpr std::size_t baseBytes = std::size_t(32) << 20;
    static constexpr std::size_t bytesPerTextByte = 500;

    explicit WorkBudget(std::size_t textSize)
        : reportsLeft(std::ptrdiff_t(baseReports + textSize / textBytesPerReport))
        , mostBytesHandled(bytesHandled + baseBytes + bytesPerTextByte * textSize)
    {
    }

    /// tree-sitter's progress callback. Returning true cancels its work.
    template<typename State>
    static bool spend(State *state)
    {
        WorkBudget &budget = *static_cast<WorkBudget *>(state->payload);
        --budget.reportsLeft;
        return budget.isExhausted();
    }

    bool isExhausted() const { return reportsLeft < 0 || bytesHandled > mostBytesHandled; }

    std::ptrdiff_t reportsLeft;
    std::size_t mostBytesHandled;
};

using TreeHandle = std::unique_ptr<TSTree, decltype(&ts_tree_delete)>;

/// The scanner of Python's grammar writes past its buffer at about 380 levels of indentation, so such a text is not
/// parsed.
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

/// Null if the text is too large or too deeply indented, or exceeds its WorkBudget.
TreeHandle parseWithinBudget(const Grammar &grammar, std::string_view text)
{
    if (text.size() > largestParsedText || (grammar.name() == "python" && isIndentedTooDeeply(text)))
        return {nullptr, ts_tree_delete};
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar.language());
    // The text is handed over in small chunks, so that reading a part of it again shows in bytesHandled.
    const auto read = [](void *payload, std::uint32_t offset, TSPoint, std::uint32_t *size) {
        constexpr std::size_t chunkSize = 256;
        // Reading a byte takes longer than copying one.
        constexpr std::size_t weight = 8;
        const std::string_view chunk = slice(*static_cast<std::string_view *>(payload), offset, offset + chunkSize);
        bytesHandled += weight * chunk.size();
        *size = std::uint32_t(chunk.size());
        return chunk.data();
    };
    WorkBudget budget(text.size());
    return {ts_parser_parse_with_options(parser.get(), nullptr, {&text, read, TSInputEncodingUTF8, nullptr},
                                         {&budget, WorkBudget::spend<TSParseState>}),
            ts_tree_delete};
}

/// Copies tree-sitter's tree into an array of SyntaxNodes in pre-order, and then runs the queries to give them their
/// captures.
class NodeArrayBuilder {
public:
    NodeArrayBuilder(TSNode root, std::size_t offset) : m_root(root), m_offset(std::uint32_t(offset))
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
            // The subtree of `current` is complete. Go on with its next sibling, or with that of the nearest ancestor.
            while (current) {
                current->descendants = std::uint32_t(&nodes.back() - current);
                if (ts_tree_cursor_goto_next_sibling(&cursor)) {
                    current = &add(ts_tree_cursor_current_node(&cursor), current->parent);
                    break;
                }
                ts_tree_cursor_goto_parent(&cursor);
                current = current->parent;
            }
        }
        ts_tree_cursor_delete(&cursor);
    }

    /// Returns false if the queries take too much work, and leaves the captures incomplete then.
    bool runQueries(const Grammar &grammar, std::string_view text)
    {
        constexpr std::uint32_t mostOpenMatches = 1000;
        const std::unique_ptr<TSQueryCursor, decltype(&ts_query_cursor_delete)> cursor(ts_query_cursor_new(),
                                                                                       ts_query_cursor_delete);
        WorkBudget budget(text.size());
        const TSQueryCursorOptions options{&budget, WorkBudget::spend<TSQueryCursorState>};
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
        return !budget.isExhausted() && !ts_query_cursor_did_exceed_match_limit(cursor.get());
    }

    std::vector<SyntaxNode> nodes;
    int errorCount = 0;

private:
    SyntaxNode &add(TSNode node, SyntaxNode *parent)
    {
        const bool isMissing = ts_node_is_missing(node);
        if (isMissing || ts_node_is_error(node))
            ++errorCount;
        // If the parser had to insert a closing brace, the end of the block is only a guess.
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

    /// The SyntaxNode that was made of this node, or null.
    SyntaxNode *copyOf(TSNode node)
    {
        const auto alike
            = std::ranges::equal_range(m_identities, m_offset + ts_node_start_byte(node), {}, &Identity::first);
        const auto found = std::ranges::find(alike, node.id, &Identity::second);
        return found == alike.end() ? nullptr : &nodes[std::size_t(found - m_identities.begin())];
    }

    /// The offset of a node and tree-sitter's id for it. m_identities has one for each node, and so is sorted by
    /// offset.
    using Identity = std::pair<std::uint32_t, const void *>;

    TSNode m_root;
    std::uint32_t m_offset;
    std::vector<Identity> m_identities;
};

} // namespace

SyntaxTree::SyntaxTree(const Grammar &grammar, std::string_view text, std::size_t offset)
{
    if (const TreeHandle tree = parseWithinBudget(grammar, text)) {
        NodeArrayBuilder builder(ts_tree_root_node(tree.get()), offset);
        if (builder.runQueries(grammar, text)) {
            m_nodes = std::move(builder.nodes);
            m_errorCount = builder.errorCount;
            propagateCaptures();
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

void SyntaxTree::propagateCaptures()
{
    for (const SyntaxNode &node : m_nodes) {
        if (!node.is(Capture::Modifier) || !node.parent)
            continue;
        node.parent->visibility = std::max(node.parent->visibility, node.visibility);
        if (node.is(Capture::Unstored))
            node.parent->captures.set(std::size_t(Capture::Unstored));
    }
    // For each node by its index, the visibility that its next child inherits. A `@section` changes it among siblings.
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
