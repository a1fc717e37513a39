#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/syntaxtree.h"

#include <map>
#include <unordered_map>

namespace stet {

/// Which definition each name of a tree means, and what else belongs to the tree's scopes and declarations.
class Scopes {
public:
    Scopes(const SyntaxTree &tree, const SourceText &source);

    /// The function, block, class or list that a definition belongs to; or else the root.
    const SyntaxNode &scopeOf(const SyntaxNode &definition) const;
    bool isLocal(const SyntaxNode &definition) const;
    /// The list that it stands in, or null.
    static const SyntaxNode *parametersWith(const SyntaxNode &definition);
    /// The first definition of the local that the name means at this node, or null.
    const SyntaxNode *localAt(const SyntaxNode &node, std::string_view name) const;

    /// The outermost function around the node, or null.
    const SyntaxNode *functionAround(const SyntaxNode &node) const { return m_functions[m_tree.indexOf(node)]; }
    /// The same for a function, a block or a list of parameters.
    const SyntaxNode *blockAround(const SyntaxNode &node) const { return m_blocks[m_tree.indexOf(node)]; }
    /// The innermost class around it, or null.
    static const SyntaxNode *classAround(const SyntaxNode &node);
    std::span<const SyntaxNode *const> basesOf(const SyntaxNode &type) const { return listed(m_bases, type); }
    std::span<const SyntaxNode *const> annotationsOf(const SyntaxNode &node) const
    {
        return listed(m_annotations, node);
    }
    /// All nodes with a capture from those that take names as data, or that makes the file a module.
    std::span<const SyntaxNode *const> captured(Capture capture) const;
    /// The first of them inside a node, or null.
    const SyntaxNode *firstIn(const SyntaxNode &node, Capture capture) const;

private:
    using Lists = std::unordered_map<const SyntaxNode *, std::vector<const SyntaxNode *>>;

    static std::span<const SyntaxNode *const> listed(const Lists &lists, const SyntaxNode &node);
    void addAnnotation(const SyntaxNode &annotation);

    const SyntaxTree &m_tree;
    bool m_hoistsLocals;
    /// By scope and name.
    std::map<std::pair<const SyntaxNode *, std::string_view>, const SyntaxNode *> m_locals;
    /// By the index of a node: the nearest ancestor that has locals or is closed, and the outermost function and block.
    std::vector<const SyntaxNode *> m_outer, m_functions, m_blocks;
    Lists m_bases, m_annotations;
    std::map<Capture, std::vector<const SyntaxNode *>> m_captured;
};

} // namespace stet
