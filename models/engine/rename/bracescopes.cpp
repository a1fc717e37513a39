#include "engine/rename/bracewalker.h"
#include "engine/text/paths.h"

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
        }
        if (use.role > Role::Parameter && isIn(Kind::Class))
            use.owner = trimmed(m_walker.head()).substr(0, 300);
    }

private:
    bool isIn(Kind kind) const { return m_walker.scope().kind == kind; }
    bool inBrackets() const { return m_walker.openBracket() != npos; }
    Role fileOrHeader() const { return m_isHeader ? Role::InHeader : Role::FilePrivate; }

    std::string_view tokenBeforeBracket() const { return NameInCode(m_code, m_walker.openBracket()).previousToken; }

    /// `{ name: 1 }` and `{ name }` name a field.
    bool isFieldOfLiteral(const NameInCode &name) const
    {
        return !inBrackets() && isOneOf(name.previous, "{,") && isOneOf(name.next, ":,}") && !name.isBefore("::")
            && !name.isBefore(":=");
    }

    Role roleInDirective(const NameInCode &name, Range directive) const
    {
        const std::string_view before = slice(m_code, directive.begin + 1, name.range.begin);
        if (name.isAfter("##") || name.isBefore("##"))
            return Role::Pasted;
        if (!trimmed(before).starts_with("define"))
            return trimmed(before).starts_with("undef") ? Role::Plain : Role::Environment;
        if (name.previousToken == "define")
            return fileOrHeader();
        const NameInCode macro(m_code, NameInCode(m_code, skipForward(m_code, directive.begin + 1, isBlank)).nextBegin);
        const bool isParameter = at(m_code, macro.range.end) == '('
            && hasTokenAmong(slice(m_code, macro.range.end, std::min(directive.end, m_code.find(')', macro.range.end))),
                             name.name);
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
        const std::string_view type
            = inBrackets() ? trimmed(slice(m_code, m_walker.openBracket() + 1, name.range.begin)) : statement;
        const std::string_view last
            = inBrackets() && !m_walker.inFunction() ? type.substr(type.find_last_of(",)") + 1) : type;
        return mayDeclare && isOneOf(name.previous, "*&>]") && isNameChar(at(trimmed(last), 0)) && !last.contains("<<")
            && !last.ends_with(" >>") && !hasTokenAmong(last, "return case else delete throw")
            && std::ranges::all_of(last,
                                   [](char c) { return isNameChar(c) || isSpace(c) || isOneOf(c, ":<>,*&[].?@"); });
    }

    Role roleInC(const NameInCode &name) const
    {
        if (name.isMember())
            return Role::Member;
        const std::string_view statement = m_walker.statement();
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

        const std::string_view rest = slice(
            m_code, name.range.end, std::min(m_code.find_first_of(";{", name.range.end), name.range.end + 1000));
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
        const bool hasNoLinkage = namesType || isEnumerator || m_walker.inUnnamedNamespace()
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
        const std::size_t listEnd
            = skipForward(m_code, name.range.end, [](char c) { return isNameChar(c) || c == ',' || c == ' '; });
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
        return isPublic(slice(m_code, name.range.begin - statement.size() - 1, name.range.begin))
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
        const std::size_t close = std::min(m_code.find_first_of("()", name.range.end), m_code.size() - 1);
        const NameInCode after(m_code, close + 1);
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
        if (line.starts_with("import ") || m_walker.head().ends_with("import ")
            || at(m_code, name.range.begin - 1) == '$' || at(m_code, name.range.end) == '$')
            return Role::Member;
        if (isFieldOfLiteral(name)
            || (name.previous == '{' && name.isAssigned() && m_walker.head().find_last_of(")>") == npos))
            return Role::Field;
        if (isScriptParameter(name))
            return Role::Local;
        if (isIn(Kind::Class) && !inBrackets() && !line.contains('=') && !line.contains(':'))
            return isPrivate ? Role::Internal : Role::Exported;
        const bool isListed = name.previous == ',' && !inBrackets()
            && hasTokenAmong(m_walker.statement().substr(0, 6), "var let const");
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
};

} // namespace

void readBraceScopes(const SourceText &source, std::span<Use *> uses)
{
    RoleReader reader(source);
    for (Use *use : uses)
        reader.read(*use);
}

} // namespace stet
