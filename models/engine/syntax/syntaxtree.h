#pragma once

#include "engine/syntax/captures.h"
#include "engine/text/words.h"

#include <span>
#include <vector>

namespace stet {

class Grammar;

/// A node of a syntax tree, with the captures that the language's queries have given it. All nodes of a tree are in one
/// array in pre-order: a node is followed directly by its descendants. So nodes can be compared by their addresses.
struct SyntaxNode {
    bool is(Capture capture) const { return captures.test(std::size_t(capture)); }
    bool isAny(auto... some) const { return (is(some) || ...); }
    bool isLeaf() const { return descendants == 0; }
    Range range() const { return {begin, end}; }
    /// Whether the other node is this one or a descendant of it.
    bool holds(const SyntaxNode &other) const { return &other >= this && &other <= this + descendants; }
    /// This node and its descendants, in the order of the text.
    std::span<const SyntaxNode> subtree() const { return {this, descendants + 1}; }
    /// Null for the last child.
    const SyntaxNode *nextSibling() const
    {
        const SyntaxNode *next = this + descendants + 1;
        return parent && next <= parent + parent->descendants ? next : nullptr;
    }
    const SyntaxNode *firstChild() const { return isLeaf() ? nullptr : this + 1; }
    /// The nearest of this node and its ancestors that has one of the captures, or null.
    const SyntaxNode *within(auto... some) const
    {
        const SyntaxNode *node = this;
        for (int step = 0; node && step < maxWalkSteps; node = node->parent, ++step) {
            if (node->isAny(some...))
                return node;
        }
        return nullptr;
    }
    /// The same among its ancestors alone.
    const SyntaxNode *enclosing(Capture capture) const { return parent ? parent->within(capture) : nullptr; }

    /// Walks through a tree give up after so many steps, so that a very deep one does not cost quadratic time.
    static constexpr int maxWalkSteps = 200;

    /// Byte offsets in the file's text.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// The number of nodes below this one, at any depth.
    std::uint32_t descendants = 0;
    /// tree-sitter's number for the type of the node.
    std::uint16_t symbol = 0;
    /// False for keywords and punctuation.
    bool isNamed = false;
    /// It is, or is inside, code that the parser has not understood.
    bool isInError = false;
    Visibility visibility = Visibility::Inherited;
    /// The number of the pattern that has set `visibility`. Only a later pattern can change it.
    std::uint16_t patternOfVisibility = 0;
    Captures captures;
    SyntaxNode *parent = nullptr;
    /// The nodes that the labels `@name`, `@object`, `@type` and `@value` tie to this one, or null; see captures.h. The
    /// `@name` of a call is stored as its `callee`.
    const SyntaxNode *name = nullptr;
    const SyntaxNode *callee = nullptr;
    const SyntaxNode *object = nullptr;
    const SyntaxNode *type = nullptr;
    const SyntaxNode *value = nullptr;
};

/// Parses a text with tree-sitter, runs the grammar's queries, and keeps the result as plain SyntaxNodes. No handle of
/// that library leaves this folder.
class SyntaxTree {
public:
    /// `offset` is where the text begins in its file. A text that is too large, or that takes too much work for its
    /// size, gives a tree of one error node.
    SyntaxTree(const Grammar &grammar, std::string_view text, std::size_t offset = 0);
    SyntaxTree(SyntaxTree &&) = default;
    SyntaxTree &operator=(SyntaxTree &&) = default;
    ~SyntaxTree() = default;

    /// A tree of one error node.
    static SyntaxTree ofError(Range range);

    /// In pre-order: each node comes before its children.
    std::span<const SyntaxNode> nodes() const { return m_nodes; }
    const SyntaxNode &root() const { return m_nodes.front(); }
    /// The innermost node that contains the byte at this offset of the file, or else the root.
    const SyntaxNode &nodeAt(std::size_t offset) const;
    std::size_t indexOf(const SyntaxNode &node) const { return std::size_t(&node - m_nodes.data()); }
    int errorCount() const { return m_errorCount; }

private:
    SyntaxTree() = default;
    /// Applies `@modifier` and `@section`, and passes visibility and errors down from parents to children.
    void propagateCaptures();

    std::vector<SyntaxNode> m_nodes;
    int m_errorCount = 0;
};

} // namespace stet
