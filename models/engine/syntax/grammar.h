#pragma once

#include "engine/syntax/syntaxtree.h"

#include <memory>
#include <string>

struct TSLanguage;
struct TSQuery;
struct TSQueryMatch;

namespace stet {

/// A tree-sitter grammar with its compiled query file. It turns the matches of the queries into the captures and labels
/// of SyntaxNodes, as captures.h describes them. Any thread may use it.
class Grammar {
public:
    /// The grammar that has the file queries/NAME.scm. The queries are compiled when it is first asked for.
    static const Grammar &named(std::string_view name);

    Grammar(std::string_view name, const TSLanguage *language);

    std::string_view name() const { return m_name; }
    const TSLanguage *language() const { return m_language; }
    const TSQuery *query() const { return m_query.get(); }

    /// Whether the match satisfies the predicates of its pattern. tree-sitter leaves those to its caller.
    bool accepts(const TSQueryMatch &match, std::string_view text) const;
    /// Stores what the match says in its nodes. `nodes` has one entry for each of the match's captures, in their order.
    void apply(const TSQueryMatch &match, std::span<SyntaxNode *const> nodes) const;

private:
    /// What a capture's name in a query stands for. At most one of the fields is set.
    struct Meaning {
        Capture capture = Capture::Count;
        Visibility visibility = Visibility::Inherited;
        /// For a label such as `@name`, the member of SyntaxNode that it sets.
        const SyntaxNode *SyntaxNode::*label = nullptr;
        /// It is `@subject`.
        bool isSubject = false;
    };
    /// A condition such as `(#any-of? @name "a" "b")`. Without arguments, its first capture is tested against its last.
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
    /// Indexed by tree-sitter's id of the capture.
    std::vector<Meaning> m_meanings;
    /// Indexed by the number of the pattern.
    std::vector<std::vector<Predicate>> m_predicates;
};

} // namespace stet
