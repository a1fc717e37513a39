#pragma once

#include "engine/languages/scopes.h"

namespace stet {

/// What differs between the languages that a BraceWalker follows.
struct BraceSyntax {
    /// The words before a brace that tell what it opens.
    std::string_view functionWords = "fn func function";
    std::string_view classWords = "class struct union interface";
    std::string_view namespaceWords = "namespace extern";
    bool lineEndsStatement = false;
    /// A function's signature may spell out a type with braces of its own.
    bool hasTypeLiterals = false;
    /// With directives come C's other habits: access labels, and functions that no word announces.
    bool hasPreprocessor = false;
};

/// Follows the braces, brackets and statements of a file in a language of C's family.
class BraceWalker {
public:
    enum class Kind : std::uint8_t { Namespace, Class, Enum, Function, Other };

    struct Scope {
        Kind kind = Kind::Namespace;
        /// The statement before its brace, and where that begins.
        std::string_view head;
        std::size_t begin = 0;
        bool inUnnamedNamespace = false;
        /// In C++, after `private:`.
        bool isPrivate = false;
        /// The brackets that were open outside it.
        std::vector<std::size_t> outerBrackets;
    };

    BraceWalker(const BraceSyntax &syntax, std::string_view code) : m_syntax(syntax), m_code(code) {}

    void advanceTo(std::size_t offset);

    const Scope &scope() const { return m_scopes.back(); }
    std::string_view head() const { return scope().head; }
    std::size_t depth() const { return m_scopes.size() - 1; }
    /// Whether the scope that began there, at that depth, has yet to end.
    bool isOpen(std::size_t depth, std::size_t begin) const
    {
        return depth < m_scopes.size() && m_scopes[depth].begin == begin;
    }
    bool inFunction() const { return m_functionDepth != npos; }
    /// Where the outermost function, or else the statement, begins.
    std::size_t function() const { return inFunction() ? m_scopes[m_functionDepth].begin : m_statement; }
    /// The innermost open round or square bracket of this scope, or npos.
    std::size_t openBracket() const { return m_brackets.empty() ? npos : m_brackets.back(); }
    /// The same from the innermost outward, also in the scopes around; of very many, only the nearest.
    std::vector<std::size_t> openBrackets() const;
    /// The statement so far; of a very long one, only its end.
    std::string_view statement() const;
    /// The preprocessor line that the walk has stopped in, or an empty range.
    Range directive() const { return m_directive.end > m_at ? m_directive : Range(); }

private:
    void take(std::size_t limit);
    Kind kindOfBlock(std::string_view text) const;
    bool mayEndAccessLabel() const;
    void open();
    void close();

    BraceSyntax m_syntax;
    std::string_view m_code;
    std::vector<Scope> m_scopes{1};
    std::vector<std::size_t> m_brackets;
    std::size_t m_functionDepth = npos;
    std::size_t m_statement = 0;
    std::size_t m_at = 0;
    /// The blanks and comments that a statement was last found to begin with.
    mutable Range m_lead;
    Range m_directive;
};

} // namespace stet
