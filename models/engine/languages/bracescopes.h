#pragma once

#include "engine/languages/bracewalker.h"

#include <unordered_map>

namespace stet {

/// Tells declarations from references in a language with braces, which says what a name does.
class BraceScopes {
public:
    BraceScopes(const SourceText &source, const BraceSyntax &syntax);
    virtual ~BraceScopes() = default;

    void read(std::span<NameUse *> uses);

protected:
    using Kind = BraceWalker::Kind;

    /// Sets the role, with the walker at the name.
    virtual void describe(const NameInCode &name, NameUse &use) = 0;

    /// Adds what may take the name as data here, once it has its role.
    virtual void findReflectors(const NameInCode &, NameUse &) const {}

    /// Where a part of the code, such as a statement or a head, stands in it.
    Range rangeOf(std::string_view part) const
    {
        const std::size_t begin = part.empty() ? 0 : std::size_t(part.data() - m_code.data());
        return {begin, begin + part.size()};
    }
    /// `a` in `a.name` or `a->name`, where the function first has it; nothing at the end of a longer chain.
    std::optional<NameInCode> firstMentionOfReceiver(const NameInCode &name) const;
    bool isIn(Kind kind) const { return m_walker.scope().kind == kind; }
    bool inBrackets() const { return m_walker.openBracket() != npos; }
    std::string_view tokenBeforeBracket() const { return tokenBefore(m_code, m_walker.openBracket()); }
    /// `{ name: 1 }` and `{ name }` name a field.
    bool isFieldOfLiteral(const NameInCode &name) const;

    std::string m_code;
    BraceWalker m_walker;
};

/// For languages that put a type before the name that it declares, and whose locals end with their block.
class TypeFirstScopes : public BraceScopes {
public:
    using BraceScopes::BraceScopes;

protected:
    /// `struct name {`
    static bool namesType(const NameInCode &name);
    /// `enum { name }`
    bool isEnumerator(const NameInCode &name) const;
    /// `int name`, `const Foo<A> &name`, `int a, name`
    bool followsType(const NameInCode &name) const;
    bool declares(const NameInCode &name) const { return namesType(name) || isEnumerator(name) || followsType(name); }
    /// `void name() override`
    static bool saysItOverrides(const NameInCode &name);
    /// A class inside a function has members that look like locals.
    bool isInLocalClass() const;
    /// Notes the declared type of the object whose member the name is, if the function shows it.
    void noteReceiver(const NameInCode &name, NameUse &use) const;
    /// After its block has ended, the name of a local may be a member's.
    void bindLocal(NameUse &use, std::string_view name);

private:
    struct Local {
        std::size_t function = npos;
        std::size_t depth = 0;
        std::size_t scope = 0;
    };

    bool continuesDeclaration(const NameInCode &name) const;
    bool followsPointerOrTemplate(const NameInCode &name) const;

    std::unordered_map<std::string_view, Local> m_locals;
};

} // namespace stet
