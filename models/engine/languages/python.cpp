#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/project.h"
#include "engine/languages/tokens.h"
#include "engine/languages/toolcomments.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

constexpr std::string_view pythonKeywords
    = "False None True and as assert async await break class continue def del elif else except finally for from "
      "global if import in is lambda nonlocal not or pass raise return try while with yield";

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

/// docopt builds a parser from the module's usage text, and PLY one from the docstrings of its rules.
bool pythonReadsComment(const SourceText &source, std::size_t offset)
{
    constexpr std::size_t importsReach = 8000;
    constexpr std::size_t lineReach = 1500;
    const Range comment = source.regions.rangeAt(offset);
    if (source.text[comment.begin] == '#')
        return false;
    const std::string_view above
        = lineAround(source.text, skipBack(source.text, comment.begin, [](char c) { return isSpace(c) || c == 'r'; }),
                     lineReach)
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
        = trimmed(slice(source.text, lineAround(source.text, offset, lineReach).begin, offset + 1));
    return isUsage && !(before.starts_with('-') && before.contains("  ") && !before.contains("[default:"))
        && slice(source.text, 0, std::min(comment.end, source.text.size()) + importsReach).contains("docopt");
}

Role roleOfPythonName(std::string_view name)
{
    return name.starts_with('_') && !name.ends_with("__") ? Role::Internal : Role::InModule;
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
    .grammars = ":pyx :pxd python",
    .names
    = {.family = "python",
       .keywords = pythonKeywords,
       .roleOfName = roleOfPythonName,
       .knownBases
       = "object ABC ABCMeta Generic Protocol Exception BaseException ValueError TypeError KeyError RuntimeError Warning TestCase",
       .inheritedNames = "args setUp tearDown run debug id fail longMessage maxDiff _outcome _cleanups _subtest",
       .memberReaders = "vars( dir( __dict__",
       .spreadMark = "**",
       .isPublished = isInPackage,
       .reach = NameRules::Reach::Imports,
       .hoistsLocals = true,
       .overridesByName = true},
    .readsComment = pythonReadsComment,
};

} // namespace stet
