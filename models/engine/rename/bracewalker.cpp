#include "engine/rename/bracewalker.h"

#include <utility>

namespace stet {

void BraceWalker::advanceTo(std::size_t offset)
{
    static constexpr auto matters = [] {
        std::array<bool, 256> table{};
        for (const char c : std::string_view("{}()[];:#\n"))
            table[static_cast<unsigned char>(c)] = true;
        return table;
    }();
    for (m_at = std::max(m_at, std::min(m_directive.end, offset)); m_at < offset; ++m_at) {
        const char c = m_code[m_at];
        if (!matters[static_cast<unsigned char>(c)])
            continue;
        if (c == '{') {
            open();
        } else if (c == '}') {
            close();
        } else if (c == '(' || c == '[') {
            m_brackets.push_back(m_at);
        } else if (c == ')' || c == ']') {
            m_brackets.resize(m_brackets.size() - std::size_t(!m_brackets.empty()));
        } else if ((c == ';' || (c == '\n' && m_language == Language::Go)) && m_brackets.empty()) {
            m_statement = m_at + 1;
        } else if (c == ':' && scope().kind == Kind::Class && m_language == Language::C
                   && at(m_code, m_at + 1) != ':') {
            const std::string_view label = statement();
            if (hasTokenAmong(label, "private protected public signals Q_SIGNALS") && !label.contains('(')
                && !hasTokenAmong(label, "class struct")) {
                m_scopes.back().isPrivate = label.ends_with("private");
                m_statement = m_at + 1;
            }
        } else if (c == '#' && m_language == Language::C) {
            std::size_t end = findOrEnd(m_code, '\n', m_at);
            while (end < m_code.size() && m_code[end - (m_code[end - 1] == '\r' ? 2 : 1)] == '\\')
                end = findOrEnd(m_code, '\n', end + 1);
            m_directive = {m_at, end};
            m_statement = statement().empty() ? end : m_statement;
            m_at = std::min(end, offset) - 1;
        }
    }
}

std::string_view BraceWalker::statement() const
{
    constexpr std::size_t reach = 1500;
    return trimmed(slice(m_code, std::max(m_statement, m_at - std::min(m_at, reach)), m_at));
}

bool BraceWalker::inUnnamedNamespace() const
{
    constexpr std::size_t deepest = 8;
    return std::ranges::any_of(std::span(m_scopes).first(std::min(deepest, m_scopes.size())),
                               [this](const Scope &each) { return trimmed(each.head.in(m_code)) == "namespace"; });
}

BraceWalker::Kind BraceWalker::kindOfBlock() const
{
    const std::string_view text = statement();
    // In C, a struct may be what a function returns or takes.
    const std::size_t lastBracket = text.rfind(')');
    const std::string_view tail = m_language == Language::C ? text.substr(lastBracket + 1) : text;
    if (m_language != Language::C && (hasTokenAmong(text, "fn func function") || text.ends_with("=>")))
        return m_language == Language::Go && (text.ends_with("interface") || text.ends_with("struct")) ? Kind::Class
                                                                                                       : Kind::Function;
    if (text.ends_with('=') || scope().kind == Kind::Other)
        return text.ends_with(')') ? Kind::Function : Kind::Other;
    if (hasTokenAmong(tail, "enum"))
        return Kind::Enum;
    if (hasTokenAmong(tail, m_language == Language::Rust ? "struct union trait impl" : "class struct union interface"))
        return Kind::Class;
    if (hasTokenAmong(tail, m_language == Language::Rust ? "mod extern" : "namespace extern") && lastBracket == npos)
        return Kind::Namespace;
    return lastBracket != npos || text.empty() || text == "static" ? Kind::Function : Kind::Other;
}

void BraceWalker::open()
{
    const Kind kind = inFunction() ? Kind::Other : kindOfBlock();
    if (kind == Kind::Function)
        m_functionDepth = m_scopes.size();
    const bool isPrivate
        = kind == Kind::Class && m_language == Language::C && !hasTokenAmong(statement(), "struct union");
    m_scopes.push_back({kind, {m_statement, m_at}, isPrivate, std::exchange(m_brackets, {})});
    m_statement = m_at + 1;
}

void BraceWalker::close()
{
    // The branches of an #if may each open a brace. One in the first column ends the function anyway.
    if (inFunction() && m_language == Language::C && at(m_code, m_at - 1) == '\n')
        m_scopes.resize(m_functionDepth + 1);
    m_statement = m_at + 1;
    if (m_scopes.size() == 1)
        return;
    m_brackets = std::move(m_scopes.back().outerBrackets);
    if (!m_brackets.empty())
        m_statement = m_scopes.back().head.begin;
    m_scopes.pop_back();
    if (m_scopes.size() == m_functionDepth)
        m_functionDepth = npos;
}

} // namespace stet
