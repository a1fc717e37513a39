#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/syntax/syntaxtree.h"

#include <map>
#include <unordered_map>

namespace stet {

/// The symbol table of one syntax tree: it resolves a name to the local that it refers to. It also indexes the bases,
/// annotations and reflective code that the queries have captured. The tree and the text have to outlive it.
class Scopes {
public:
    Scopes(const SyntaxTree &tree, const SourceText &source);

    /// The function, block, class or parameter list that a definition belongs to, or else the root.
    const SyntaxNode &scopeOf(const SyntaxNode &definition) const;
    bool isLocal(const SyntaxNode &definition) const;
    /// The parameter list that the definition is in, or null if it is no parameter.
    static const SyntaxNode *parametersWith(const SyntaxNode &definition);
    /// The first definition of the local that the name refers to at this node, or null if it refers to none.
    const SyntaxNode *localAt(const SyntaxNode &node, std::string_view name) const;

    /// The outermost function around the node, or null.
    const SyntaxNode *functionAround(const SyntaxNode &node) const { return m_functions[m_tree.indexOf(node)]; }
    /// The outermost function, block or parameter list around the node, or null.
    const SyntaxNode *blockAround(const SyntaxNode &node) const { return m_blocks[m_tree.indexOf(node)]; }
    /// The innermost class around the node, or null. A class's own name counts as outside it.
    static const SyntaxNode *classAround(const SyntaxNode &node);
    std::span<const SyntaxNode *const> basesOf(const SyntaxNode &type) const { return listed(m_bases, type); }
    std::span<const SyntaxNode *const> annotationsOf(const SyntaxNode &node) const
    {
        return listed(m_annotations, node);
    }
    /// All nodes with this capture, in the order of the text. It works only for `indexedCaptures` in scopes.cpp.
    std::span<const SyntaxNode *const> captured(Capture capture) const;
    /// The first of those nodes that is inside this one, or null.
    const SyntaxNode *firstIn(const SyntaxNode &node, Capture capture) const;

private:
    using Lists = std::unordered_map<const SyntaxNode *, std::vector<const SyntaxNode *>>;

    static std::span<const SyntaxNode *const> listed(const Lists &lists, const SyntaxNode &node);
    void addAnnotation(const SyntaxNode &annotation);

    const SyntaxTree &m_tree;
    bool m_hoistsLocals;
    /// The first definition of each local, by its scope and name.
    std::map<std::pair<const SyntaxNode *, std::string_view>, const SyntaxNode *> m_locals;
    /// For each node by its index, the nearest ancestor that has locals or is `@closed`. A lookup follows this chain.
    std::vector<const SyntaxNode *> m_outer;
    /// For each node by its index, the results of functionAround() and blockAround().
    std::vector<const SyntaxNode *> m_functions, m_blocks;
    Lists m_bases, m_annotations;
    std::map<Capture, std::vector<const SyntaxNode *>> m_captured;
};

} // namespace stet
