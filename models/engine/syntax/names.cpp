#include "names.h"

#include "engine/languages/tokens.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr std::string_view constructorNames = "__init__ __new__ initialize __construct";

/// Fills in a NameUse from the captures of the name's node and from the scopes around it.
class NameReader {
public:
    NameReader(const ParsedText &source, NameUse &use)
        : m_source(source)
        , m_rules(source.language.names)
        , m_use(use)
        , m_node(source.nodeAt(use.offset))
        , m_scopes(source.scopesAt(use.offset))
    {
    }

    void read()
    {
        using enum Capture;
        const SyntaxNode *outermost = m_scopes.blockAround(m_node);
        m_use.function = outermost ? outermost->begin : NameUse::noFunction;
        m_use.isFunction = m_node.isAny(NamesFunction, Test);
        // Rust's pattern `Pot { size }` both defines a local and names a field, and counts as the field.
        const bool isMemberToo = m_node.is(Member) && !m_node.is(Attached);
        if (m_node.isInError)
            m_use.role = Role::Unparsed;
        else if (m_node.is(Test))
            readTest();
        else if (m_node.is(Keyword))
            readKeyword();
        else if (m_node.isAny(Field, Exported))
            m_use.role = m_node.is(Field) ? Role::Field : Role::Exported;
        else if (m_node.is(Definition) && !m_node.is(Outer) && !isMemberToo)
            readDefinition();
        else
            readReference();
    }

private:
    void readTest()
    {
        m_use.role = Role::Internal;
        // Files share a suite's name on purpose. It is made its own owner, so that it collides with nothing.
        m_use.owner = m_node.object ? m_source.textOf(m_node.object) : m_source.textOf(&m_node);
    }

    void readKeyword()
    {
        const SyntaxNode *call = m_node.within(Capture::Call);
        m_use.role = Role::KeywordArgument;
        m_use.owner = call ? plainNameOf(m_source, call->callee) : "";
        // Ruby calls a constructor as `Name.new(size: 1)`.
        if (call && m_use.owner == "new")
            m_use.owner = plainNameOf(m_source, call->object);
    }

    void readReference()
    {
        using enum Capture;
        const bool leadsMember = m_node.parent && m_node.parent->is(Member) && m_node.parent->begin == m_node.begin;
        const bool mayBeVariable = !m_node.is(Method) || m_node.is(Variable);
        const bool isWholeNode = m_node.isLeaf() && !m_node.within(String, Code);
        const std::string_view name = isWholeNode ? m_source.textOf(&m_node) : tokenAt(m_source.text, m_use.offset);
        const SyntaxNode *local = mayBeVariable ? m_scopes.localAt(m_node, name) : nullptr;
        if (m_node.isAny(Member, Outer) || leadsMember || (local && local->is(Outer)))
            m_use.role = Role::Member;
        else if (m_node.is(Word) && !m_node.is(Method))
            m_use.role = Role::CommandWord;
        else
            m_use.role = local ? Role::Local : Role::Plain;
        notePart();
    }

    /// Sets `part` if the name is a base, the type of a field, or a function that is called with a spread.
    void notePart()
    {
        using enum Capture;
        const SyntaxNode *type = Scopes::classAround(m_node);
        const SyntaxNode *context = m_node.within(Base, Declaration, Call, Body);
        if (!context)
            return;
        const bool isOfField = context->is(Declaration) && context->type && context->type->holds(m_node)
            && context->within(Class, Function) == type;
        if (type && (context->is(Base) || isOfField)) {
            m_use.part = context->is(Base) ? NameUse::Part::Base : NameUse::Part::TypeOfField;
            m_use.owner = plainNameOf(m_source, type->name);
        } else if (context->is(Call) && m_scopes.firstIn(*context, Spread) && isCalledBy(*context)) {
            m_use.part = NameUse::Part::CalledWithSpread;
        }
    }

    bool isCalledBy(const SyntaxNode &call) const
    {
        return (call.callee && call.callee->holds(m_node))
            || (m_source.textOf(call.callee) == "new" && call.object && call.object->holds(m_node));
    }

    void readDefinition()
    {
        using enum Capture;
        if (m_scopes.isLocal(m_node)) {
            m_use.role = Role::Local;
            if (m_node.is(Nameable) && Scopes::parametersWith(m_node))
                readNameableParameter();
            return;
        }
        m_use.role = roleOf(m_node);
        if (m_use.role > Role::Parameter)
            readMembership();
    }

    /// Finds the class that a definition is a member of, or that it names.
    void readMembership()
    {
        using enum Capture;
        const SyntaxNode *type = Scopes::classAround(m_node);
        // A Go method names its class in its receiver.
        const bool namesReceiver = m_node.object && !m_node.is(Mirror);
        m_use.isAttached = m_node.is(Attached) ? m_rules.attachesMethods || m_rules.hasClasslessObjects
                                               : type && m_rules.hasClasslessObjects;
        if (namesReceiver) {
            m_use.owner = plainNameOf(m_source, m_node.object);
        } else if (type) {
            m_use.owner = type->name ? plainNameOf(m_source, type->name) : NameUse::unnamedClass;
            m_use.bases = basesOf(*type);
            const SyntaxNode *unstored = m_node.within(Unstored, Class);
            m_use.isStored = !m_use.isFunction && (unstored == type || m_node.is(Attached));
            if (m_use.isStored && m_scopes.firstIn(*type, StoresFields))
                m_use.role = Role::Field;
        }
        if (m_node.parent->is(Class) && m_node.parent->name == &m_node) {
            m_use.part = NameUse::Part::NameOfClass;
            m_use.isStored = false;
            m_use.bases = basesOf(*m_node.parent);
        }
    }

    std::string basesOf(const SyntaxNode &type) const
    {
        std::string bases;
        for (const SyntaxNode *base : m_scopes.basesOf(type))
            bases.append(bases.empty() ? "" : " ").append(plainNameOf(m_source, base));
        return bases;
    }

    /// A parameter that callers can pass by name is as public as its function. That of a constructor belongs to the
    /// class.
    void readNameableParameter()
    {
        const SyntaxNode &function = m_scopes.scopeOf(m_node);
        const SyntaxNode *type = Scopes::classAround(function);
        const bool constructs = type && type->name && isAmong(m_source.textOf(function.name), constructorNames);
        const SyntaxNode *called = constructs ? type->name : function.name;
        const bool isOfLambda = !called && function.visibility != Visibility::Exported;
        const bool isOfLocal = isOfLambda || m_scopes.functionAround(function) != nullptr;
        const Role ofFunction = isOfLocal ? Role::Local : roleOf(called ? *called : function);
        m_use.isParameter = true;
        m_use.owner = plainNameOf(m_source, called);
        const bool functionOverrides = ofFunction == Role::Member;
        if (functionOverrides)
            m_use.role = Role::Exported;
        else if (m_node.visibility == Visibility::Override) // Such as a fixture of pytest.
            m_use.role = Role::Member;
        else
            m_use.role = ofFunction <= Role::Internal ? Role::Parameter : ofFunction;
    }

    /// The role of a definition that is not a local. A mere announcement, such as a prototype outside a header, counts
    /// as a reference.
    Role roleOf(const SyntaxNode &name) const
    {
        const bool isHeader = m_rules.isHeader && m_rules.isHeader(m_source.path);
        const SyntaxNode *declaration = name.within(Capture::Declaration);
        const bool isInFunction = declaration && m_scopes.functionAround(*declaration);
        const bool onlyAnnounces = declaration && declaration->isAny(Capture::Extern, Capture::Prototype);
        switch (name.visibility) {
        case Visibility::File:
            if (onlyAnnounces && isInFunction)
                return Role::Plain;
            return isHeader ? Role::InHeader : Role::FilePrivate;
        case Visibility::Class:
            return isHeader ? Role::InHeader : Role::Internal;
        case Visibility::Linked:
            if (onlyAnnounces && (!isHeader || isInFunction))
                return Role::Plain;
            return isHeader ? Role::InHeader : Role::Linked;
        case Visibility::Internal:
            return Role::Internal;
        case Visibility::Script:
            return isModule() ? Role::FilePrivate : Role::Exported;
        case Visibility::ByName:
            return m_rules.roleOfName(m_source.textOf(&name));
        case Visibility::Exported:
            return Role::Exported;
        case Visibility::Environment:
            return Role::Environment;
        case Visibility::Override:
            return Role::Member;
        case Visibility::Inherited:
            break;
        }
        return Role::Unparsed;
    }

    bool isModule() const
    {
        return !m_scopes.captured(Capture::Module).empty() || isAmong(extensionOf(m_source.path), "mjs cjs mts cts");
    }

    const ParsedText &m_source;
    const NameRules &m_rules;
    NameUse &m_use;
    const SyntaxNode &m_node;
    const Scopes &m_scopes;
};

} // namespace

void describeName(const ParsedText &source, NameUse &use)
{
    const NameRules &rules = source.language.names;
    if (const Range directive = source.directiveAt(use.offset); directive.size() > 0)
        source.preprocessor()->describe(directive, use);
    else if (source.hasGrammar())
        NameReader(source, use).read();
    else
        use.role = rules.roleWithoutGrammar;

    // In a shell, a name in capitals comes from the environment, even if the script sets it too.
    if (rules.roleOfName && use.role == Role::Plain
        && rules.roleOfName(tokenAt(source.text, use.offset)) == Role::Environment)
        use.role = Role::Environment;
}

Range plainNameIn(std::string_view text, Range qualified)
{
    const std::string_view whole = qualified.in(text);
    const std::size_t first = skipForward(whole, 0, [](char c) { return !isNameChar(c); });
    const std::size_t arguments = std::min(whole.find_first_of("<[({", first), whole.size());
    const std::size_t end = skipBack(whole, arguments, [](char c) { return !isNameChar(c); });
    return {qualified.begin + skipBack(whole, end, isNameChar), qualified.begin + end};
}

} // namespace stet
