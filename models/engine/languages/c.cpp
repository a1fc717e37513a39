#include "engine/languages/bracescopes.h"
#include "engine/languages/cdefinitions.h"
#include "engine/languages/codelexer.h"
#include "engine/languages/project.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr std::string_view cKeywords
    = "alignas alignof and asm auto bool break case catch char class concept const consteval constexpr continue "
      "decltype default delete do double else enum explicit export extern false float for friend goto if inline int "
      "long mutable namespace new noexcept not nullptr operator or private protected public register requires restrict "
      "return short signed sizeof static struct switch template this throw true try typedef typeid typename typeof "
      "union unsigned using virtual void volatile while xor assert errno NULL";

class CLexer : public LexerOfMarks<'/', '"', '\'', '#'> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char mark) override
    {
        if (sees("//"))
            lineComment();
        else if (mark == '#')
            directive();
        else if (!(mark == '"' && rawString()) && !(mark == '\'' && separatesDigits()))
            plainConstruct();
    }

    bool separatesDigits() const { return isDigit(at(tokenEndingAt(m_at), 0)); }

    void lineComment() { take(endOfSplicedLine(m_text, m_at), Region::Comment); }

    bool rawString()
    {
        if (!isAmong(tokenEndingAt(m_at), "R LR uR UR u8R"))
            return false;
        const std::string_view opening = m_text.substr(m_at + 1, 17);
        const std::size_t paren = opening.find('(');
        if (paren != npos)
            takeThrough(')' + std::string(opening.substr(0, paren)) + '"', m_at, Region::String);
        return paren != npos;
    }

    void directive()
    {
        const std::size_t begin = skipForward(m_text, m_at + 1, isBlank);
        const std::size_t end = skipForward(m_text, begin, isLetter);
        const std::string_view name = slice(m_text, begin, end);
        const std::size_t argument = skipForward(m_text, end, isBlank);
        if ((name == "include" || name == "import") && isOneOf(at(m_text, argument), "<\"")) {
            m_at = argument;
            take(skipForward(m_text, m_at + 1, [](char c) { return !isOneOf(c, ">\"\n"); }) + 1, Region::Verbatim);
        } else if (name == "error" || name == "warning") {
            m_at = argument;
            take(endOfLine(), Region::String);
        }
    }
};

constexpr BraceSyntax cSyntax{.functionWords = "", .hasPreprocessor = true};

class CScopes : public TypeFirstScopes {
public:
    explicit CScopes(const SourceText &source)
        : TypeFirstScopes(source, cSyntax)
        , m_isHeader(!isAmong(extensionOf(source.path), "c cc cpp cxx c++ cu mm"))
    {
    }

private:
    void describe(const NameInCode &name, NameUse &use) override
    {
        if (const Range directive = m_walker.directive(); directive.size() > 0) {
            use.function = directive.begin;
            use.role = roleInDirective(name, directive);
            use.definesMacro = name.previousToken == "define";
            if (use.role == Role::InMacro)
                use.owner = macroDefinedBy(directive).name;
            return;
        }
        use.role = roleOf(name);
        bindLocal(use, name.name);
    }

    void findReflectors(const NameInCode &name, NameUse &use) const override
    {
        if (m_walker.directive().size() > 0 || namesTest(name))
            return;
        noteReceiver(name, use);
        bool isWholeArgument = isOneOf(name.previous, "(,") && isOneOf(name.next, ",)");
        for (const std::size_t bracket : m_walker.openBrackets()) {
            // A macro may be named as a function is.
            const Range callee = rangeOfTokenBefore(m_code, bracket);
            const bool isOfName = std::exchange(isWholeArgument, false) && looksLikeMacro(callee.in(m_code));
            if (callee.size() > 0 && m_code[bracket] == '(')
                use.reflectsIn(isOfName ? NameUse::Reflector::MacroOfName : NameUse::Reflector::MacroAround, m_code,
                               callee);
        }
    }

    /// `TEST(Suite, name)`, whose names only label a report.
    bool namesTest(const NameInCode &name) const
    {
        const std::string_view macro = m_walker.inFunction() ? "" : tokenBeforeBracket();
        return macro == "TEST" || (name.previous == ',' && isAmong(macro, "TEST_F TEST_P TYPED_TEST"));
    }

    NameInCode macroDefinedBy(Range directive) const
    {
        const std::string_view line
            = slice(m_code, directive.begin + 1, std::min(directive.end, directive.begin + scopeReach));
        return {line, NameInCode(line, skipForward(line, 0, isBlank)).nextBegin};
    }

    Role fileOrHeader() const { return m_isHeader ? Role::InHeader : Role::FilePrivate; }

    Role roleInDirective(const NameInCode &name, Range directive) const
    {
        const std::string_view before
            = slice(m_code, directive.begin + 1, std::min(name.range.begin, directive.begin + scopeReach));
        if (name.isAfter("##") || name.isBefore("##"))
            return Role::Pasted;
        if (name.name == m_guard)
            return Role::Internal;
        if (!trimmed(before).starts_with("define"))
            return trimmed(before).starts_with("undef") ? Role::Plain : Role::Environment;
        if (name.previousToken == "define")
            return fileOrHeader();
        const NameInCode macro = macroDefinedBy(directive);
        const bool isParameter = at(macro.code, macro.range.end) == '(' && hasTokenAmong(macro.upTo(")"), name.name);
        return isParameter ? Role::Local : Role::InMacro;
    }

    /// `Foo() : name(1)` names a member, even beside a parameter of that name.
    bool isInitializer(const NameInCode &name) const
    {
        const std::string_view statement = m_walker.statement();
        return !m_walker.inFunction() && !inBrackets() && isOneOf(name.previous, ":,") && isOneOf(name.next, "({")
            && (statement.contains(':') || statement == ",");
    }

    Role roleOf(const NameInCode &name) const
    {
        const std::string_view statement = m_walker.statement();
        if (name.isMember() || isInitializer(name))
            return Role::Member;
        if (namesTest(name))
            return Role::Internal;
        const bool isTemplateParameter = isAmong(name.previousToken, "typename class") && isOneOf(name.next, ",>")
            && statement.starts_with("template");
        if (isTemplateParameter)
            return Role::Local;
        // Two macros side by side look like a type and a name, and so may the arguments of one.
        const bool followsMacro = looksLikeMacro(name.name) && looksLikeMacro(name.previousToken) && !name.isAssigned();
        const bool isArgumentOfMacro = !m_walker.inFunction() && looksLikeMacro(tokenBeforeBracket());
        if (!declares(name) || followsMacro || isArgumentOfMacro || (hasTokenAmong(statement, "extern") && !m_isHeader))
            return Role::Plain;
        if (isInLocalClass())
            return Role::Unknown;
        if (m_walker.inFunction() || inBrackets())
            return Role::Local;
        if (saysItOverrides(name))
            return Role::Member;
        if (isIn(Kind::Class)) {
            const bool isHidden = m_walker.scope().isPrivate && !hasTokenAmong(statement, "virtual");
            return !m_isHeader || isHidden ? Role::Internal : Role::InHeader;
        }
        const bool hasNoLinkage = namesType(name) || isEnumerator(name) || m_walker.scope().inUnnamedNamespace
            || hasTokenAmong(statement, "static typedef constexpr");
        if (m_isHeader || hasNoLinkage)
            return fileOrHeader();
        const bool isPrototype = name.next == '(' && at(m_code, name.range.end + name.upTo(";{").size()) == ';';
        return isPrototype ? Role::Plain : Role::Linked;
    }

    /// `#ifndef name` and `#define name` with nothing else, at the top of a header.
    std::string_view includeGuard() const
    {
        const std::string_view code = trimmed(m_code);
        if (!m_isHeader || !code.starts_with("#ifndef "))
            return {};
        const NameInCode name(code, skipForward(code, std::string_view("#ifndef").size(), isBlank));
        const std::string_view next = trimmed(slice(code, name.nextBegin, findOrEnd(code, '\n', name.nextBegin)));
        return next == "#define " + std::string(name.name) ? name.name : "";
    }

    bool m_isHeader;
    std::string_view m_guard = includeGuard();
};

/// The text of the build files that install headers.
std::string installRulesOf(const Project &project)
{
    constexpr std::string_view buildFiles = "CMakeLists.txt Makefile.am meson.build BUILD BUILD.bazel";
    constexpr std::string_view signs
        = "includedir public_header include_headers install_headers file_set //visibility:public /include";
    std::string rules;
    for (const std::string_view path : project.paths()) {
        // Only the top Makefile: a kernel has thousands, and none below the top installs headers.
        if (!path.ends_with(".cmake") && !isAmong(fileNameOf(path), buildFiles) && path != "Makefile")
            continue;
        const std::string text = project.textOf(path);
        if (containsAny(lowered(text), signs) || lowered(text).contains("destination include"))
            rules += text;
    }
    return rules;
}

bool isPublicHeader(const std::string &path, Project &project)
{
    constexpr std::string_view publicFolders = "include includes inc public api uapi";
    constexpr std::string_view exportMarks = "_EXPORT _API _PUBLIC dllexport visibility(";
    if (!path.contains('/') || hasFolderAmong(path, publicFolders) || containsAny(project.textOf(path), exportMarks))
        return true;
    const std::string &rules = project.remembered("install rules", [&] { return installRulesOf(project); });
    return rules.contains(fileNameOf(path)) || rules.contains("*.h");
}

} // namespace

/// With C++, CUDA, Objective-C and what else goes through the C preprocessor.
extern const Language cLanguage{
    .kinds = "c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc cu cuh cuda cl mm dts dtsi glsl hlsl metal",
    .claims = [](std::string_view path, std::string_view) { return path.ends_with(".S"); },
    .lex = lexWith<CLexer>,
    .names = {.family = "c",
              .keywords = cKeywords,
              .readScopes = readScopesWith<CScopes>,
              .outline = outlineC,
              .findInSystem = findInSystemHeaders,
              .knownBases
              = "Test TestWithParam WithParamInterface enable_shared_from_this exception runtime_error logic_error "
                "noncopyable true_type false_type",
              .inheritedNames = "what SetUp TearDown GetParam HasFailure value type",
              .isPublished = isPublicHeader,
              .reach = NameRules::Reach::Linker,
              .hasPreprocessor = true},
};

} // namespace stet
