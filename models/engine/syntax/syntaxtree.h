#pragma once

#include "engine/syntax/captures.h"
#include "engine/text/words.h"

#include <span>
#include <vector>

namespace stet {

class Grammar;

/// A node of the parser's tree, with what the language's queries have captured it as.
struct SyntaxNode {
    bool is(Capture capture) const { return captures.test(std::size_t(capture)); }
    bool isAny(auto... some) const { return (is(some) || ...); }
    bool isLeaf() const { return descendants == 0; }
    Range range() const { return {begin, end}; }
    bool holds(const SyntaxNode &other) const { return &other >= this && &other <= this + descendants; }
    /// Itself and all below it, in the order of the text.
    std::span<const SyntaxNode> subtree() const { return {this, descendants + 1}; }
    /// Null after the last.
    const SyntaxNode *nextSibling() const
    {
        const SyntaxNode *next = this + descendants + 1;
        return parent && next <= parent + parent->descendants ? next : nullptr;
    }
    const SyntaxNode *firstChild() const { return isLeaf() ? nullptr : this + 1; }
    /// The nearest of itself and its ancestors that is one of these. Null if none is within a sane depth.
    const SyntaxNode *within(auto... some) const
    {
        const SyntaxNode *node = this;
        for (int step = 0; node && step < longestClimb; node = node->parent, ++step) {
            if (node->isAny(some...))
                return node;
        }
        return nullptr;
    }

    static constexpr int longestClimb = 200;

    /// In the file's text.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t descendants = 0;
    /// Its type in the grammar.
    std::uint16_t symbol = 0;
    /// Not a keyword or a sign.
    bool isNamed = false;
    /// It is, or stands in, what the parser has not understood.
    bool isInError = false;
    Visibility visibility = Visibility::Inherited;
    std::uint16_t patternOfVisibility = 0;
    Captures captures;
    SyntaxNode *parent = nullptr;
    /// The nodes that a pattern has captured beside it as `@name`, `@object`, `@type` and `@value`. The `@name` of a
    /// call is its callee.
    const SyntaxNode *name = nullptr;
    const SyntaxNode *callee = nullptr;
    const SyntaxNode *object = nullptr;
    const SyntaxNode *type = nullptr;
    const SyntaxNode *value = nullptr;
};

/// What tree-sitter makes of a text. No handle of that library leaves this folder.
class SyntaxTree {
public:
    /// The text begins at `offset` in its file. One that takes more work than its size allows becomes a single error.
    SyntaxTree(const Grammar &grammar, std::string_view text, std::size_t offset = 0);
    SyntaxTree(SyntaxTree &&) = default;
    SyntaxTree &operator=(SyntaxTree &&) = default;
    ~SyntaxTree() = default;

    static SyntaxTree ofError(Range range);

    /// Each node before its children.
    std::span<const SyntaxNode> nodes() const { return m_nodes; }
    const SyntaxNode &root() const { return m_nodes.front(); }
    /// The innermost that holds the byte.
    const SyntaxNode &nodeAt(std::size_t offset) const;
    std::size_t indexOf(const SyntaxNode &node) const { return std::size_t(&node - m_nodes.data()); }
    int errorCount() const { return m_errorCount; }

private:
    SyntaxTree() = default;
    void passOnCaptures();

    std::vector<SyntaxNode> m_nodes;
    int m_errorCount = 0;
};

} // namespace stet
