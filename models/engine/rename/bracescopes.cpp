#include "engine/rename/bracewalker.h"
#include "engine/text/paths.h"

#include <unordered_map>

namespace stet {

namespace {

using Kind = BraceWalker::Kind;

/// Tells declarations from references in C, C++, Java, Go, Rust and JavaScript.
class RoleReader {
public:
    explicit RoleReader(const SourceText &source)
        : m_language(source.language)
        , m_code(codeOnly(source))
        , m_walker(m_language, m_code)
        , m_isHeader(!isAmong(extensionOf(source.path), "c cc cpp cxx c++ cu mm"))
        , m_isModule((m_language == Language::JavaScript || m_language == Language::TypeScript)
                     && containsAny(m_code, "require( import export"))
    {
    }

    void read(Use &use)
    {
        m_walker.advanceTo(use.offset);
        const NameInCode name(m_code, use.offset);
        use.function = m_walker.function();
        // A variable that a format string captures.
        if (m_code[use.offset] == '"')
            return;
        if (const Range directive = m_walker.directive(); directive.size() > 0) {
            use.function = directive.begin;
            use.role = roleInDirective(name, directive);
            use.definesMacro = name.previousToken == "define";
            return;
        }
        switch (m_language) {
        case Language::Go:
            use.role = roleInGo(name);
            break;
        case Language::Rust:
            use.role = roleInRust(name);
            break;
        case Language::JavaScript:
        case Language::TypeScript:
            use.role = roleInScript(name);
            break;
        default:
            use.role = roleInC(name);
            bindLocal(use, name.name);
        }
        if (use.role > Role::Parameter && isIn(Kind::Class))
            use.owner = m_walker.head().substr(0, 300);
    }

private:
    struct Local {
        std::size_t function = npos;
        std::size_t depth = 0;
        std::size_t scope = 0;
    };

    /// In C and Java a local lasts from its declaration to the end of its block; after that, the name may be a member.
    void bindLocal(Use &use, std::string_view name)
    {
        Local &local = m_locals[name];
        const bool isAlive = local.function == use.function && m_walker.isOpen(local.depth, local.scope);
        if (use.role == Role::Local && !isAlive)
            local = {use.function, m_walker.depth(), m_walker.scope().begin};
        else if (use.role == Role::Plain && isAlive)
            use.role = Role::Local;
    }

    bool isIn(Kind kind) const { return m_walker.scope().kind == kind; }
    bool inBrackets() const { return m_walker.openBracket() != npos; }
    Role fileOrHeader() const { return m_isHeader ? Role::InHeader : Role::FilePrivate; }

    std::string_view tokenBeforeBracket() const { return tokenBefore(m_code, m_walker.openBracket()); }

    /// `{ name: 1 }` and `{ name }` name a field.
    bool isFieldOfLiteral(const NameInCode &name) const
    {
        return !inBrackets() && isOneOf(name.previous, "{,") && isOneOf(name.next, ":,}") && !name.isBefore("::")
            && !name.isBefore(":=");
    }

    Role roleInDirective(const NameInCode &name, Range directive) const
    {
        const std::string_view before
            = slice(m_code, directive.begin + 1, std::min(name.range.begin, directive.begin + scopeReach));
        if (name.isAfter("##") || name.isBefore("##"))
            return Role::Pasted;
        if (!trimmed(before).starts_with("define"))
            return trimmed(before).starts_with("undef") ? Role::Plain : Role::Environment;
        if (name.previousToken == "define")
            return fileOrHeader();
        const std::string_view line
            = slice(m_code, directive.begin + 1, std::min(directive.end, directive.begin + scopeReach));
        const NameInCode macro(line, NameInCode(line, skipForward(line, 0, isBlank)).nextBegin);
        const bool isParameter = at(line, macro.range.end) == '(' && hasTokenAmong(macro.upTo(")"), name.name);
        return isParameter ? Role::Local : Role::InMacro;
    }

    /// Whether a type stands before the name: `int name`, `const Foo<A> &name`, `int a, name`.
    bool followsType(const NameInCode &name) const
    {
        constexpr std::string_view notTypes
            = "return new delete else case goto throw throws sizeof do co_return co_await co_yield using namespace "
              "instanceof extends implements import package assert and or not struct class enum union typename friend public";
        if (!isOneOf(name.next, "=;,)([{:") || name.isBefore("==") || name.isBefore("::"))
            return false;
        if (!name.previousToken.empty())
            return !isAmong(name.previousToken, notTypes) || (name.previousToken == "public" && name.next == '(');
        const std::string_view statement = m_walker.statement();
        if (name.previous == ',' || name.isAfter(", *")) {
            const NameInCode first(statement, 0);
            return !inBrackets() && !isIn(Kind::Enum) && isNameChar(at(statement, 0)) && !isAmong(first.name, notTypes)
                && (!first.nextToken.empty() || first.next == '*') && name.next != '(';
        }
        // `a * name` in a call is a product.
        const bool mayDeclare = !m_walker.inFunction() || !inBrackets() || isAmong(tokenBeforeBracket(), "for catch");
        if (!mayDeclare || !isOneOf(name.previous, "*&>]"))
            return false;
        const std::size_t nearest = name.range.begin - std::min(name.range.begin, scopeReach);
        const std::string_view type = inBrackets()
            ? trimmed(slice(m_code, std::max(m_walker.openBracket() + 1, nearest), name.range.begin))
            : statement;
        const std::string_view last
            = inBrackets() && !m_walker.inFunction() ? type.substr(type.find_last_of(",)") + 1) : type;
        return isNameChar(at(trimmed(last), 0)) && !last.contains("<<") && !last.ends_with(" >>")
            && !hasTokenAmong(last, "return case else delete throw") && std::ranges::all_of(last, [](char c) {
                   return isNameChar(c) || isSpace(c) || isOneOf(c, ":<>,*&[].?@");
               });
    }

    Role roleInC(const NameInCode &name) const
    {
        if (name.isMember())
            return Role::Member;
        const std::string_view statement = m_walker.statement();
        // A constructor's initializer names a member, even beside a parameter of that name.
        if (m_language == Language::C && !m_walker.inFunction() && !inBrackets() && isOneOf(name.previous, ":,")
            && isOneOf(name.next, "({") && (statement.contains(':') || statement == ","))
            return Role::Member;
        const bool namesType = isAmong(name.previousToken, "struct class enum union interface record using")
            && (isOneOf(name.next, "{:=") || isAmong(name.nextToken, "final extends implements"))
            && !name.isBefore("::");
        const bool isEnumerator = isIn(Kind::Enum) && isOneOf(name.previous, "{,") && !inBrackets();
        if (!namesType && !isEnumerator && !followsType(name))
            return Role::Plain;
        if (hasTokenAmong(statement, "extern") && !m_isHeader)
            return Role::Plain;
        if (m_walker.inFunction() || inBrackets())
            return Role::Local;

        const std::string_view rest = name.upTo(";{");
        if (hasTokenAmong(rest, "override final") && name.next == '(')
            return Role::Member;
        if (m_language == Language::Java) {
            if (hasTokenAmong(statement, "Override"))
                return Role::Member;
            if (isEnumerator || statement.contains('@') || hasTokenAmong(m_walker.head(), "Serializable"))
                return Role::Field;
            return hasTokenAmong(statement, "public protected native") || hasTokenAmong(m_walker.head(), "interface")
                ? Role::Exported
                : Role::Internal;
        }
        if (isIn(Kind::Class))
            return !m_isHeader || (m_walker.scope().isPrivate && !hasTokenAmong(statement, "virtual")) ? Role::Internal
                                                                                                       : Role::InHeader;
        const bool hasNoLinkage = namesType || isEnumerator || m_walker.scope().inUnnamedNamespace
            || hasTokenAmong(statement, "static typedef constexpr");
        if (m_isHeader || hasNoLinkage)
            return fileOrHeader();
        const bool isPrototype = name.next == '(' && at(m_code, name.range.end + rest.size()) == ';';
        return isPrototype ? Role::Plain : Role::Linked;
    }

    Role roleInGo(const NameInCode &name) const
    {
        if (name.isMember() || (isFieldOfLiteral(name) && name.next == ':'))
            return Role::Member;
        const std::size_t listEnd = skipForward(name.code.substr(0, name.range.end + scopeReach), name.range.end,
                                                [](char c) { return isNameChar(c) || c == ',' || c == ' '; });
        const bool isBeforeType
            = at(m_code, name.range.end) == ' ' && (!name.nextToken.empty() || isOneOf(name.next, "*[.<"));
        const bool isGrouped
            = inBrackets() && name.lineBefore().empty() && isAmong(tokenBeforeBracket(), "var const type");
        const bool isParameter = inBrackets() && !isGrouped && isOneOf(name.previous, "(,")
            && (m_walker.inFunction() ? tokenBeforeBracket() == "func" && isBeforeType
                                      : isBeforeType || (name.next == ',' && !isUpper(name.name[0])));
        if (isParameter || m_code.compare(listEnd, 2, ":=") == 0)
            return m_walker.inFunction() || m_walker.statement().starts_with("func") || isIn(Kind::Class) ? Role::Local
                                                                                                          : Role::Plain;
        const bool isMethod = !m_walker.inFunction() && name.previous == ')' && name.next == '(';
        const bool isField
            = isIn(Kind::Class) && name.lineBefore().empty() && (isBeforeType || isOneOf(name.next, "(,"));
        if (!isAmong(name.previousToken, "var const type func") && !isGrouped && !isMethod && !isField)
            return Role::Plain;
        return m_walker.inFunction() ? Role::Local : isUpper(name.name[0]) ? Role::Exported : Role::Internal;
    }

    Role roleInRust(const NameInCode &name) const
    {
        const std::string_view statement = m_walker.statement();
        const bool isItem = isAmong(name.previousToken, "fn struct enum const static type trait mod union")
            || name.isAfter("macro_rules!");
        const bool isField = (isIn(Kind::Class) || isIn(Kind::Enum)) && !inBrackets() && !isItem
            && (isIn(Kind::Enum) ? isOneOf(name.previous, "{,]") : name.next == ':' && !name.isBefore("::"));
        if (name.isMember() || statement.starts_with("use ") || (!isField && isFieldOfLiteral(name)))
            return Role::Member;
        if (!isItem && !isField) {
            const bool isPattern = isLower(name.name[0]) || name.name[0] == '_';
            const bool isBound = name.previousToken == "for"
                || (statement.starts_with("let") && statement.find_first_of("=:") == npos)
                || (name.previous == '|' && isOneOf(name.next, "|,:") && !name.isAfter("||"))
                || (inBrackets() && name.next == ':' && !name.isBefore("::"));
            return isPattern && isBound && name.next != '(' ? Role::Local : Role::Plain;
        }
        if (m_walker.inFunction())
            return Role::Local;
        const std::string_view head = isIn(Kind::Namespace) ? std::string_view() : m_walker.head();
        if (hasTokenAmong(head, "impl") && hasTokenAmong(head, "for"))
            return Role::Member;
        if (hasTokenAmong(isField ? head : statement,
                          "Serialize Deserialize Parser Args Subcommand ValueEnum StructOpt"))
            return Role::Field;
        const auto isPublic = [](std::string_view text) {
            return text.contains("pub ") || containsAny(text, "no_mangle macro_export");
        };
        return isPublic(statement) || statement.ends_with("pub")
                || (isPublic(head) && hasTokenAmong(head, "enum trait"))
            ? Role::Exported
            : Role::Internal;
    }

    bool isScriptParameter(const NameInCode &name) const
    {
        if (name.isBefore("=>"))
            return true;
        if (!inBrackets() || m_code[m_walker.openBracket()] != '('
            || !(isOneOf(name.previous, "(,") || name.isAfter("...")) || !isOneOf(name.next, ",)=:?"))
            return false;
        const std::size_t close = std::min(name.range.end + name.upTo("()").size(), m_code.size() - 1);
        const NameInCode after(name.code.substr(close, scopeReach), 1);
        return m_code[close] == ')'
            && (after.next == '{' || after.isBefore("=>") || (after.next == ':' && name.next == ':'))
            && !isAmong(tokenBeforeBracket(), "if while switch for with");
    }

    Role roleInScript(const NameInCode &name) const
    {
        const std::string_view line = name.lineBefore();
        const bool isPrivate = name.name[0] == '_' || name.previous == '#' || hasTokenAmong(line, "private");
        if (name.isMember() || name.isAfter(".#"))
            return !line.ends_with("this.") || !name.isAssigned() ? Role::Member
                : isPrivate                                       ? Role::Internal
                                                                  : Role::Exported;
        if (line.starts_with("import ") || m_walker.head().ends_with("import")
            || at(m_code, name.range.begin - 1) == '$' || at(m_code, name.range.end) == '$')
            return Role::Member;
        // In `const {a, name = 1} = b`, the variable names a field too.
        const bool isInPattern = m_walker.head().find_last_of(")>") == npos
            || isOneOf(at(m_walker.head(), m_walker.head().size() - 1), "(,")
            || isAmong(tokenBefore(m_walker.head(), m_walker.head().size()), "var let const");
        const bool isListed = name.previous == ',' && !inBrackets()
            && hasTokenAmong(m_walker.statement().substr(0, 6), "var let const");
        if (isFieldOfLiteral(name)
            || (isOneOf(name.previous, "{,") && name.isAssigned() && isInPattern && !isListed && !inBrackets()))
            return Role::Field;
        if (isScriptParameter(name))
            return Role::Local;
        if (isIn(Kind::Class) && !inBrackets() && !line.contains('=') && !line.contains(':'))
            return isPrivate ? Role::Internal : Role::Exported;
        if (!isListed && !isAmong(name.previousToken, "var let const function class interface type enum"))
            return Role::Plain;
        if (m_walker.inFunction() || inBrackets())
            return Role::Local;
        // The top level of a plain script is global.
        return m_isModule && !hasTokenAmong(line, "export declare") ? Role::FilePrivate : Role::Exported;
    }

    Language m_language;
    std::string m_code;
    BraceWalker m_walker;
    bool m_isHeader;
    bool m_isModule;
    std::unordered_map<std::string_view, Local> m_locals;
};

} // namespace

void readBraceScopes(const SourceText &source, std::span<Use *> uses)
{
    RoleReader reader(source);
    for (Use *use : uses)
        reader.read(*use);
}

} // namespace stet
