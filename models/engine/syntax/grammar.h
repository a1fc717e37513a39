#pragma once

#include "engine/syntax/syntaxtree.h"

#include <memory>
#include <string>

struct TSLanguage;
struct TSQuery;
struct TSQueryMatch;

namespace stet {

/// A tree-sitter grammar with its compiled file of queries. Any thread may use it.
class Grammar {
public:
    /// By the name of its file in queries/. Compiles that when it is first asked for.
    static const Grammar &named(std::string_view name);
    static std::vector<std::string_view> allNames();

    Grammar(std::string_view name, const TSLanguage *language);

    std::string_view name() const { return m_name; }
    const TSLanguage *language() const { return m_language; }
    const TSQuery *query() const { return m_query.get(); }

    /// Whether the predicates of its pattern hold.
    bool accepts(const TSQueryMatch &match, std::string_view text) const;
    /// The nodes are those of its captures.
    void apply(const TSQueryMatch &match, std::span<SyntaxNode *const> nodes) const;

private:
    /// What one capture's name stands for.
    struct Meaning {
        Capture capture = Capture::Count;
        Visibility visibility = Visibility::Inherited;
        const SyntaxNode *SyntaxNode::*label = nullptr;
        /// The labels of its pattern are for this node.
        bool isSubject = false;
    };
    struct Predicate {
        using Test = bool (*)(std::string_view text, std::string_view argument);

        Test test = nullptr;
        bool isNegated = false;
        std::vector<std::uint32_t> captures;
        std::vector<std::string> arguments;
    };

    static Meaning meaningOf(std::string_view captureName);
    std::vector<Predicate> predicatesOf(std::uint32_t pattern) const;

    std::string_view m_name;
    const TSLanguage *m_language;
    std::unique_ptr<TSQuery, void (*)(TSQuery *)> m_query;
    std::vector<Meaning> m_meanings;
    std::vector<std::vector<Predicate>> m_predicates;
};

} // namespace stet
