#include "engine/rename/scopes.h"

namespace stet {

namespace {

/// Follows Python's indentation and brackets from the top of a file.
class PythonScopes {
public:
    explicit PythonScopes(const SourceText &source) : m_code(codeOnly(source)) { beginStatement(); }

    void read(Use &use)
    {
        advanceTo(use.offset);
        const auto function = std::ranges::find(m_blocks, false, &Block::isClass);
        use.function = function != m_blocks.end() ? function->head.begin : m_statement;
        const NameInCode name(m_code, use.offset);
        use.role = roleOf(name);
        const auto owner = std::find_if(m_blocks.rbegin(), m_blocks.rend(), [&](const Block &block) {
            return block.isClass && block.head.begin != m_statement;
        });
        if (use.role > Role::Parameter && owner != m_blocks.rend())
            use.owner = owner->head.in(m_code).substr(0, 300);
        else if (use.role == Role::Parameter)
            use.owner = m_blocks.back().name;
        else if (use.role == Role::KeywordArgument)
            use.owner = tokenBefore(m_code, m_brackets.back());
    }

private:
    struct Block {
        std::size_t indent;
        bool isClass;
        Range head;
        std::string_view name;
    };

    void advanceTo(std::size_t offset)
    {
        while (m_at < offset) {
            const char c = m_code[m_at++];
            if (c == '(' || c == '[' || c == '{')
                m_brackets.push_back(m_at - 1);
            else if (c == ')' || c == ']' || c == '}')
                m_brackets.resize(m_brackets.size() - std::size_t(!m_brackets.empty()));
            else if (c == '\n' && m_brackets.empty()
                     && at(m_code, m_at - (at(m_code, m_at - 2) == '\r' ? 3 : 2)) != '\\')
                beginStatement();
        }
    }

    void beginStatement()
    {
        const std::size_t begin = skipForward(m_code, m_at, isBlank);
        if (isSpace(at(m_code, begin)))
            return;
        m_statement = begin;
        while (!m_blocks.empty() && m_blocks.back().indent >= begin - m_at)
            m_blocks.pop_back();
        const std::string_view rest = std::string_view(m_code).substr(begin);
        const NameInCode keyword(m_code, begin + (rest.starts_with("async ") ? 6 : 0));
        if (keyword.name == "def" || keyword.name == "class")
            m_blocks.push_back(
                {begin - m_at, keyword.name == "class", {begin, findOrEnd(m_code, '\n', begin)}, keyword.nextToken});
    }

    static Role visibilityOf(std::string_view name)
    {
        return name.starts_with('_') && !name.ends_with("__") ? Role::Internal : Role::InModule;
    }

    bool isBoundHere(const NameInCode &name, std::string_view before) const
    {
        if (isAmong(name.previousToken, "def class as for") || name.isBefore(":="))
            return true;
        const std::size_t loop = before.rfind("for ");
        const auto isTargetList = [](std::string_view text) {
            return std::ranges::all_of(text, [](char c) { return isNameChar(c) || isOneOf(c, " ,()*"); });
        };
        if (loop != npos && isTargetList(before.substr(loop)) && !hasTokenAmong(before.substr(loop), "in"))
            return true;
        if (!m_brackets.empty() || !(before.empty() || (name.previous == ',' && isTargetList(before))))
            return false;
        const std::string_view rest = name.upTo("\n");
        const std::size_t equals = rest.find('=');
        return (before.empty() && name.next == ':')
            || (equals != npos && at(rest, equals + 1) != '=' && isOneOf(name.next, "=,")
                && isTargetList(rest.substr(0, equals)));
    }

    Role roleOf(const NameInCode &name) const
    {
        const std::string_view before = slice(
            m_code, std::max(m_statement, name.range.begin - std::min(name.range.begin, scopeReach)), name.range.begin);
        const bool inHead = !m_blocks.empty() && m_blocks.back().head.begin == m_statement;
        const auto enclosing = std::span(m_blocks).first(m_blocks.size() - std::size_t(inHead));
        const bool inFunction = std::ranges::contains(enclosing, false, &Block::isClass);
        const bool inClassBody = !enclosing.empty() && enclosing.back().isClass;

        if (name.isMember())
            return isAmong(before, "self. cls.") && (name.isAssigned() || name.next == ':') ? visibilityOf(name.name)
                                                                                            : Role::Member;
        if (name.previousToken != "as"
            && (before.starts_with("import ") || before.starts_with("from ") || before.starts_with("global ")))
            return Role::Member;
        if (inHead && !m_blocks.back().isClass && m_brackets.size() == 1 && isOneOf(name.previous, "(,*")) {
            const bool isPrivate = inFunction || visibilityOf(m_blocks.back().name) == Role::Internal;
            // pytest finds a fixture by the parameter's name.
            if (m_blocks.back().name.starts_with("test"))
                return Role::Member;
            return name.previous == '*' ? Role::Local : isPrivate ? Role::Parameter : Role::InModule;
        }
        if (name.previousToken == "lambda")
            return Role::Local;
        if (!m_brackets.empty() && name.isAssigned() && isOneOf(name.previous, "(,"))
            return Role::KeywordArgument;
        if (!isBoundHere(name, before))
            return Role::Plain;
        return (inFunction && !inClassBody) || !m_brackets.empty() ? Role::Local : visibilityOf(name.name);
    }

    std::string m_code;
    std::vector<Block> m_blocks;
    std::size_t m_at = 0;
    std::size_t m_statement = 0;
    std::vector<std::size_t> m_brackets;
};

} // namespace

void readPythonScopes(const SourceText &source, std::span<Use *> uses)
{
    PythonScopes scopes(source);
    for (Use *use : uses)
        scopes.read(*use);
}

} // namespace stet
