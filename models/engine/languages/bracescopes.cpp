#include "engine/languages/bracescopes.h"

namespace stet {

namespace {

constexpr std::string_view notTypes
    = "return new delete else case goto throw throws sizeof do co_return co_await co_yield using namespace "
      "instanceof extends implements import package assert and or not struct class enum union typename friend public";
constexpr std::string_view typeKeywords = "struct class enum union interface record using";

} // namespace

BraceScopes::BraceScopes(const SourceText &source, const BraceSyntax &syntax)
    : m_code(codeOnly(source))
    , m_walker(syntax, m_code)
{
}

void BraceScopes::read(std::span<NameUse *> uses)
{
    for (NameUse *use : uses) {
        m_walker.advanceTo(use->offset);
        use->function = m_walker.function();
        const bool isCapturedByString = m_code[use->offset] == '"';
        if (isCapturedByString)
            continue;
        const NameInCode name(m_code, use->offset);
        describe(name, *use);
        use->isFunction = name.next == '(';
        if (use->role > Role::Parameter && isIn(Kind::Class) && m_walker.directive().size() == 0)
            use->owner = m_walker.head().substr(0, longestOwner);
        if (use->wantsReflectors)
            findReflectors(name, *use);
    }
}

std::optional<NameInCode> BraceScopes::firstMentionOfReceiver(const NameInCode &name) const
{
    constexpr std::size_t longestFunction = 8000;
    const Range receiver = rangeOfTokenBefore(m_code, name.previousEnd - (name.isAfter("->") ? 2 : 1));
    const bool isOfObject = name.isAfter("->") || name.isAfter(".");
    if (!isOfObject || receiver.size() == 0 || !m_walker.inFunction() || NameInCode(m_code, receiver.begin).isMember())
        return std::nullopt;
    const std::size_t begin = m_walker.function();
    const Range first
        = findTokenAmong(m_code, {begin, std::min(receiver.begin, begin + longestFunction)}, receiver.in(m_code));
    return first.size() == 0 ? std::nullopt : std::optional(NameInCode(m_code, first.begin));
}

bool BraceScopes::isFieldOfLiteral(const NameInCode &name) const
{
    return !inBrackets() && isOneOf(name.previous, "{,") && isOneOf(name.next, ":,}") && !name.isBefore("::")
        && !name.isBefore(":=");
}

bool TypeFirstScopes::namesType(const NameInCode &name)
{
    const bool opensBody = isOneOf(name.next, "{:=") || isAmong(name.nextToken, "final extends implements");
    return isAmong(name.previousToken, typeKeywords) && opensBody && !name.isBefore("::");
}

bool TypeFirstScopes::isEnumerator(const NameInCode &name) const
{
    return isIn(Kind::Enum) && isOneOf(name.previous, "{,") && !inBrackets();
}

bool TypeFirstScopes::followsType(const NameInCode &name) const
{
    if (!isOneOf(name.next, "=;,)([{:") || name.isBefore("==") || name.isBefore("::"))
        return false;
    if (!name.previousToken.empty())
        return !isAmong(name.previousToken, notTypes) || (name.previousToken == "public" && name.next == '(');
    return name.previous == ',' || name.isAfter(", *") ? continuesDeclaration(name) : followsPointerOrTemplate(name);
}

bool TypeFirstScopes::continuesDeclaration(const NameInCode &name) const
{
    const std::string_view statement = m_walker.statement();
    const std::size_t qualifiers = statement.substr(0, statement.find(' ')).rfind("::");
    const NameInCode first(statement, qualifiers == npos ? 0 : qualifiers + 2);
    const bool beginsWithType = isNameChar(at(statement, 0)) && !isAmong(first.name, notTypes)
        && (!first.nextToken.empty() || first.next == '*');
    return beginsWithType && !inBrackets() && !isIn(Kind::Enum) && name.next != '(';
}

bool TypeFirstScopes::followsPointerOrTemplate(const NameInCode &name) const
{
    // `a * name` in a call is a product.
    const bool isInParameters
        = inBrackets() && (!m_walker.inFunction() || at(m_code, m_walker.openBracket() - 1) == ']');
    const bool mayDeclare = isInParameters || !inBrackets() || isAmong(tokenBeforeBracket(), "for catch");
    if (!mayDeclare || !isOneOf(name.previous, "*&>]"))
        return false;
    const std::size_t nearest = name.range.begin - std::min(name.range.begin, scopeReach);
    const std::string_view before = inBrackets()
        ? trimmed(slice(m_code, std::max(m_walker.openBracket() + 1, nearest), name.range.begin))
        : m_walker.statement();
    const std::string_view type = isInParameters ? before.substr(before.find_last_of(",)") + 1) : before;
    const bool isExpression
        = type.contains("<<") || type.ends_with(" >>") || hasTokenAmong(type, "return case else delete throw");
    const auto isPartOfType = [](char c) { return isNameChar(c) || isSpace(c) || isOneOf(c, ":<>,*&[].?@"); };
    return isNameChar(at(trimmed(type), 0)) && !isExpression && std::ranges::all_of(type, isPartOfType);
}

bool TypeFirstScopes::saysItOverrides(const NameInCode &name)
{
    return name.next == '(' && hasTokenAmong(name.upTo(";{"), "override final");
}

bool TypeFirstScopes::isInLocalClass() const
{
    const std::string_view head = m_walker.head();
    const bool isAnonymous = head.ends_with(')') && hasTokenAmong(head, "new")
        && !isAmong(tokenAt(head, 0), "if else for while try switch catch");
    return isIn(Kind::Other) && !inBrackets()
        && (isAnonymous || hasTokenAmong(head.substr(head.rfind(')') + 1), "class struct union"));
}

void TypeFirstScopes::noteReceiver(const NameInCode &name, NameUse &use) const
{
    const std::optional<NameInCode> receiver = firstMentionOfReceiver(name);
    if (!receiver || !isOneOf(receiver->next, "=;,):"))
        return;
    const Range type
        = rangeOfTokenBefore(m_code, skipBack(m_code, receiver->range.begin, [](char c) { return isOneOf(c, " *&"); }));
    // A short name in capitals is a template's parameter.
    if (type.size() > 2 && !isAmong(type.in(m_code), notTypes) && !isAmong(type.in(m_code), "auto var const final"))
        use.reflectsIn(NameUse::Reflector::Receiver, m_code, type);
}

void TypeFirstScopes::bindLocal(NameUse &use, std::string_view name)
{
    Local &local = m_locals[name];
    const bool isAlive = local.function == use.function && m_walker.isOpen(local.depth, local.scope);
    if (use.role == Role::Local && !isAlive)
        local = {use.function, m_walker.depth(), m_walker.scope().begin};
    else if (use.role == Role::Plain && isAlive)
        use.role = Role::Local;
}

} // namespace stet
