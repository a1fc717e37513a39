#include "engine/languages/bracewalker.h"

#include <bit>
#include <utility>

namespace stet {

void BraceWalker::advanceTo(std::size_t offset)
{
    m_at = std::max(m_at, std::min(m_directive.end, offset));
    while (m_at < offset) {
        const std::size_t base = m_at;
        const std::size_t end = std::min(base + 64, offset);
        const detail::Block block(m_code, base);
        std::uint64_t marks = m_syntax.lineEndsStatement ? block.among<'(', ')', '[', ']', '{', '}', ';', '\n'>()
                                                         : block.among<'(', ')', '[', ']', '{', '}', ';', ':', '#'>();
        for (; marks != 0; marks &= marks - 1) {
            const std::size_t mark = base + std::size_t(std::countr_zero(marks));
            if (mark >= m_at && mark < end) {
                m_at = mark;
                take(offset);
            }
        }
        m_at = std::max(m_at, end);
    }
}

void BraceWalker::take(std::size_t limit)
{
    const char c = m_code[m_at];
    if (c == '{') {
        open();
    } else if (c == '}') {
        close();
    } else if (c == '(' || c == '[') {
        m_brackets.push_back(m_at);
    } else if (c == ')' || c == ']') {
        if (!m_brackets.empty())
            m_brackets.pop_back();
    } else if ((c == ';' || c == '\n') && m_brackets.empty()) {
        m_statement = m_at + 1;
    } else if (c == ':' && mayEndAccessLabel()) {
        const std::string_view label = statement();
        if (hasTokenAmong(label, "private protected public signals Q_SIGNALS") && !label.contains('(')
            && !hasTokenAmong(label, "class struct")) {
            m_scopes.back().isPrivate = label.ends_with("private");
            m_statement = m_at + 1;
        }
    } else if (c == '#' && m_syntax.hasPreprocessor) {
        const std::size_t end = endOfSplicedLine(m_code, m_at);
        m_directive = {m_at, end};
        m_statement = statement().empty() ? end : m_statement;
        m_at = std::min(end, limit);
    }
}

bool BraceWalker::mayEndAccessLabel() const
{
    return m_syntax.hasPreprocessor && scope().kind == Kind::Class && at(m_code, m_at + 1) != ':'
        && at(m_code, m_at - 1) != ':';
}

std::vector<std::size_t> BraceWalker::openBrackets() const
{
    constexpr std::size_t most = 6;
    std::vector<std::size_t> open;
    const auto add = [&](const std::vector<std::size_t> &brackets) {
        std::ranges::copy(brackets | std::views::reverse | std::views::take(most), std::back_inserter(open));
    };
    add(m_brackets);
    for (const Scope &outer : m_scopes | std::views::reverse | std::views::take(most))
        add(outer.outerBrackets);
    return open;
}

std::string_view BraceWalker::statement() const
{
    if (m_lead.begin != m_statement)
        m_lead = {m_statement, m_statement};
    m_lead.end = std::max(m_lead.end, m_at - std::min(m_at, scopeReach));
    m_lead.end = skipForward(m_code.substr(0, m_at), m_lead.end, isSpace);
    const std::string_view text = slice(m_code, m_lead.end, m_at);
    return text.substr(0, skipBack(text, text.size(), isSpace));
}

BraceWalker::Kind BraceWalker::kindOfBlock(std::string_view text) const
{
    // In C, a struct may be what a function returns or takes.
    const std::size_t lastBracket = text.rfind(')');
    const std::string_view tail = m_syntax.hasPreprocessor ? text.substr(lastBracket + 1) : text;
    if (hasTokenAmong(text, m_syntax.functionWords) || (!m_syntax.hasPreprocessor && text.ends_with("=>")))
        return m_syntax.hasTypeLiterals && (text.ends_with("interface") || text.ends_with("struct")) ? Kind::Class
                                                                                                     : Kind::Function;
    if (text.ends_with('=') || scope().kind == Kind::Other)
        return text.ends_with(')') ? Kind::Function : Kind::Other;
    if (hasTokenAmong(tail, "enum"))
        return Kind::Enum;
    if (hasTokenAmong(tail, m_syntax.classWords))
        return Kind::Class;
    if (hasTokenAmong(tail, m_syntax.namespaceWords) && lastBracket == npos)
        return Kind::Namespace;
    return lastBracket != npos || text.empty() || text == "static" ? Kind::Function : Kind::Other;
}

void BraceWalker::open()
{
    const std::string_view text = statement();
    const Kind kind = inFunction() ? Kind::Other : kindOfBlock(text);
    if (kind == Kind::Function)
        m_functionDepth = m_scopes.size();
    const bool isPrivate = kind == Kind::Class && m_syntax.hasPreprocessor && !hasTokenAmong(text, "struct union");
    m_scopes.push_back({kind, text, m_statement, scope().inUnnamedNamespace || text == "namespace", isPrivate,
                        std::exchange(m_brackets, {})});
    m_statement = m_at + 1;
}

void BraceWalker::close()
{
    // The branches of an #if may each open a brace. One in the first column ends the function anyway.
    if (inFunction() && m_syntax.hasPreprocessor && at(m_code, m_at - 1) == '\n')
        m_scopes.resize(m_functionDepth + 1);
    m_statement = m_at + 1;
    if (m_scopes.size() == 1)
        return;
    m_brackets = std::move(m_scopes.back().outerBrackets);
    if (!m_brackets.empty())
        m_statement = m_scopes.back().begin;
    m_scopes.pop_back();
    if (m_scopes.size() == m_functionDepth)
        m_functionDepth = npos;
}

} // namespace stet
