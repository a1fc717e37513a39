#include "engine/languages/codelexer.h"
#include "engine/languages/outline.h"
#include "engine/languages/project.h"
#include "engine/languages/scopes.h"
#include "engine/languages/toolcomments.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr std::string_view pythonKeywords
    = "False None True and as assert async await break class continue def del elif else except finally for from "
      "global if import in is lambda nonlocal not or pass raise return try while with yield";

constexpr std::string_view harmlessDecorators
    = "staticmethod classmethod property setter getter deleter abstractmethod override overload final wraps contextmanager "
      "asynccontextmanager lru_cache cache cached_property total_ordering skip skipIf skipUnless skipif xfail expectedFailure";

class PythonLexer : public LexerOfMarks<'#', '"', '\''> {
public:
    using LexerOfMarks::LexerOfMarks;

private:
    void construct(char mark) override
    {
        if (mark == '#' && !isEmbedded())
            take(endOfLine(), Region::Comment);
        if (mark != '"' && mark != '\'')
            return;
        const std::string triple(3, mark);
        const bool isTriple = sees(triple);
        const std::string prefix = lowered(tokenEndingAt(m_at));
        const bool hasCode = isAmong(prefix, "f fr rf t tr rt");
        literal({.quote = m_text.substr(m_at, isTriple ? 3 : 1),
                 .spansLines = isTriple,
                 .codeOpener = hasCode ? "{" : "",
                 .region = isTriple && !hasCode && (isAttachedAsDocstring() || beginsDocstring(prefix))
                     ? Region::Comment
                     : Region::String});
    }

    /// `add_docstr(f, """…""")`, `doc="""…"""` or `f.__doc__ = """…"""`
    bool isAttachedAsDocstring() const
    {
        constexpr std::size_t reach = 200;
        const std::string_view before = slice(m_text, m_at - std::min(m_at, reach), m_at - tokenEndingAt(m_at).size());
        const std::size_t mark = before.find_last_of("=()\"'");
        bool namesDocs = false;
        const std::string_view name = isOneOf(at(before, mark), "=(") ? tokenBefore(before, mark) : "";
        forEachWord(name, [&](Range word) { namesDocs = namesDocs || isAmong(word.in(name), "docstr docstring"); });
        const bool isAssigned = trimmed(before).ends_with('=') && name == "__doc__";
        return namesDocs || isAssigned || name.ends_with("add_newdoc") || name.ends_with("add_doc")
            || name.ends_with("set_doc");
    }

    /// A string that stands alone as a statement is documentation, not a value.
    bool beginsDocstring(std::string_view prefix)
    {
        const std::size_t quote = m_at;
        m_at -= prefix.size();
        const bool beginsLine = at(m_text, skipBack(m_text, m_at, isBlank) - 1) == '\n';
        const std::size_t end = endOfCodeBefore();
        m_at = quote;
        if (!beginsLine || end == 0)
            return beginsLine;
        if (m_text[end - 1] != ':')
            return !isOneOf(m_text[end - 1], "([{,=\\+%") && m_regions.at(end - 1) != Region::String;
        return end < 2 || m_regions.at(end - 2) != Region::String;
    }
};

/// Follows Python's indentation and brackets from the top of a file.
class PythonScopes {
public:
    explicit PythonScopes(const SourceText &source) : m_code(codeOnly(source)) { beginStatement(); }

    void read(std::span<NameUse *> uses)
    {
        for (NameUse *use : uses)
            describe(*use);
    }

private:
    void describe(NameUse &use)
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
            use.owner = owner->head.in(m_code).substr(0, longestOwner);
        else if (use.role == Role::Parameter)
            use.owner = m_blocks.back().name;
        else if (use.role == Role::KeywordArgument)
            use.owner = tokenBefore(m_code, m_brackets.back());
        use.isFunction = name.previousToken == "def";
        if (use.wantsReflectors && isDeclaration(use.role))
            findReflectors(name, use);
        // f"{name=}" prints the name too.
        if (use.wantsReflectors && name.previous == '"' && name.isBefore("=\""))
            use.reflectsIn(NameUse::Reflector::Introspection, m_code, {name.range.begin, name.nextBegin + 1});
    }

    void findReflectors(const NameInCode &name, NameUse &use)
    {
        const bool isInHead = !m_blocks.empty() && m_blocks.back().head.begin == m_statement;
        const bool isMember = use.role > Role::Parameter && !use.owner.empty();
        if (isInHead)
            noteAnnotations(m_code, m_blocks.back().decorators, harmlessDecorators, use);
        if (isMember && !isInHead && m_blocks.back().isClass)
            noteAnnotations(m_code, m_blocks.back().decorators, harmlessDecorators, use);
        const Range reader = isMember       ? firstOf(m_readerOfMembers, "__dict__ vars( getattr(self,~ setattr(self,~")
            : isLocal(use.role) || isInHead ? readerOfLocals(use.function)
                                            : firstOf(m_readerOfGlobals, "globals() eval( exec(");
        if (reader.size() > 0)
            use.reflectsIn(NameUse::Reflector::Introspection, m_code, reader);
        if (isInHead && !m_brackets.empty() && name.previous != '*')
            noteCallWithDictionary(use);
        if (name.isMember() && name.isAssigned())
            noteMirror(name, use);
    }

    /// A needle that ends in `~` counts only where no literal follows it.
    Range firstOf(std::optional<Range> &known, std::string_view needles) const
    {
        for (const std::string_view marked : known ? std::vector<std::string_view>() : split(needles, ' ')) {
            const std::string_view needle = marked.substr(0, marked.find('~'));
            for (std::size_t i = m_code.find(needle); i != npos && !known; i = m_code.find(needle, i + 1)) {
                const std::string_view rest = trimmed(slice(m_code, i + needle.size(), i + needle.size() + 80));
                const bool isLiteral = needle != marked
                    && isOneOf(at(rest, skipForward(rest, 0, [](char c) { return c == '"'; })), ",)");
                if (!isLiteral && !isNameChar(at(m_code, i - 1)) && (needle[0] == '_' || at(m_code, i - 1) != '.'))
                    known = Range{i, i + tokenAt(m_code, i).size()};
            }
        }
        return known ? *known : *(known = Range());
    }

    /// In the function that begins there.
    Range readerOfLocals(std::size_t function)
    {
        if (std::exchange(m_lastFunction, function) == function)
            return m_readerOfLocals;
        const std::size_t indent = function - skipBack(m_code, function, isBlank);
        const auto isInside = [&](std::size_t line) {
            const std::size_t first = skipForward(m_code, line, isBlank);
            return first - line > indent || isOneOf(at(m_code, first), "\r\n)\"");
        };
        std::size_t end = findOrEnd(m_code, '\n', function);
        while (end < m_code.size() && isInside(end + 1))
            end = findOrEnd(m_code, '\n', end + 1);
        const Range reader = findTokenAmong(m_code, {function, end}, "locals vars eval exec");
        const bool isCalled = at(m_code, reader.end) == '(' && at(m_code, reader.begin - 1) != '.';
        return m_readerOfLocals = isCalled ? reader : Range();
    }

    /// `function(**settings)` fills the parameters by their names; `Class(**settings)` those of `__init__`.
    void noteCallWithDictionary(NameUse &use)
    {
        if (!m_callsWithDictionary) {
            m_callsWithDictionary.emplace();
            for (std::size_t stars = m_code.find("**"); stars != npos; stars = m_code.find("**", stars + 2)) {
                const std::string_view before = slice(m_code, stars - std::min(stars, scopeReach), stars);
                std::size_t bracket = before.size();
                for (int depth = 0; isOneOf(at(before, skipBack(before, before.size(), isSpace) - 1), "(,")
                     && depth >= 0 && bracket-- > 0;)
                    depth += int(before[bracket] == ')') - int(before[bracket] == '(');
                const Range callee = bracket < before.size() ? rangeOfTokenBefore(before, bracket) : Range();
                if (callee.size() > 0 && tokenBefore(before, callee.begin) != "def")
                    m_callsWithDictionary->emplace(callee.in(before), stars);
            }
        }
        const bool constructs = m_blocks.back().name == "__init__" && m_blocks.size() > 1;
        const auto call = m_callsWithDictionary->find(m_blocks[m_blocks.size() - (constructs ? 2 : 1)].name);
        if (call != m_callsWithDictionary->end())
            use.reflectsIn(NameUse::Reflector::Introspection, m_code, {call->second, call->second + 2});
    }

    /// `self.name = options.name`, where the other object may have its members from anywhere.
    void noteMirror(const NameInCode &name, NameUse &use) const
    {
        const std::string_view value = name.upTo("\n");
        const std::size_t dot = value.find('.' + std::string(name.name));
        const Range object = dot == npos ? Range() : rangeOfTokenBefore(m_code, name.range.end + dot);
        if (object.size() > 0 && !isAmong(object.in(m_code), "self cls other"))
            use.reflectsIn(NameUse::Reflector::Mirror, m_code, object);
    }

    struct Block {
        std::size_t indent;
        bool isClass;
        Range head;
        std::string_view name;
        Range decorators;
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
        const std::size_t decorators
            = std::exchange(m_decorators, rest.starts_with('@') ? std::min(m_decorators, begin) : npos);
        if (keyword.name != "def" && keyword.name != "class")
            return;
        // A class's bases may go on over several lines.
        const std::size_t headEnd = keyword.range.end + keyword.upTo(keyword.name == "class" ? ":" : "\n").size() + 1;
        m_blocks.push_back({begin - m_at,
                            keyword.name == "class",
                            {begin, std::min(headEnd, m_code.size())},
                            keyword.nextToken,
                            {std::min(decorators, begin), begin}});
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
    /// Where the decorators of the statement to come begin.
    std::size_t m_decorators = npos;
    // Each is looked for once, when it is first needed.
    std::optional<Range> m_readerOfMembers, m_readerOfGlobals;
    std::optional<std::unordered_map<std::string_view, std::size_t>> m_callsWithDictionary;
    std::size_t m_lastFunction = npos;
    Range m_readerOfLocals;
};

/// docopt builds a parser from the module's usage text, and PLY one from the docstrings of its rules.
bool pythonReadsComment(const SourceText &source, std::size_t offset)
{
    constexpr std::size_t importsReach = 8000;
    const Range comment = source.regions.rangeAt(offset);
    if (source.text[comment.begin] == '#')
        return false;
    const std::string_view above
        = lineAround(source.text, skipBack(source.text, comment.begin, [](char c) { return isSpace(c) || c == 'r'; }),
                     scopeReach)
              .in(source.text);
    if (trimmed(above).starts_with("def p_") || trimmed(above).starts_with("def t_"))
        return true;
    bool isUsage = false;
    walkUpComment(source, offset, [&](std::string_view text) {
        isUsage = containsAny(lowered(text), "usage: options:");
        return !isUsage && !trimmed(text).empty();
    });
    // Two spaces part an option from its description.
    const std::string_view before
        = trimmed(slice(source.text, lineAround(source.text, offset, scopeReach).begin, offset + 1));
    return isUsage && !(before.starts_with('-') && before.contains("  ") && !before.contains("[default:"))
        && slice(source.text, 0, std::min(comment.end, source.text.size()) + importsReach).contains("docopt");
}

bool isInPackage(const std::string &path, Project &project)
{
    for (std::string_view folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
        if (project.tracks(std::string(folder) + "/__init__.py"))
            return true;
    }
    // A distribution may also consist of single modules.
    const bool isDistributed = project.tracks("setup.py") || project.tracks("pyproject.toml");
    return project.tracks("__init__.py") || (isDistributed && (!path.contains('/') || path.starts_with("src/")));
}

} // namespace

extern const Language pythonLanguage{
    .kinds = "py pyi pyw pyx pxd bzl bazel python",
    .fileNames = "sconstruct sconscript",
    .lex = lexWith<PythonLexer>,
    .names
    = {.family = "python",
       .keywords = pythonKeywords,
       .readScopes = readHoistedScopesWith<PythonScopes>,
       .outline = outlineClasses,
       .knownBases
       = "object ABC ABCMeta Generic Protocol Exception BaseException ValueError TypeError KeyError RuntimeError Warning TestCase",
       .inheritedNames = "args setUp tearDown run debug id fail longMessage maxDiff _outcome _cleanups _subtest",
       .isPublished = isInPackage,
       .reach = NameRules::Reach::Imports,
       .overridesByName = true},
    .readsComment = pythonReadsComment,
};

} // namespace stet
