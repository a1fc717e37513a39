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

class PythonLexer : public LexerStoppingAt<'#', '"', '\''> {
public:
    using LexerStoppingAt::LexerStoppingAt;

private:
    void lexConstruct(char trigger) override
    {
        if (trigger == '#' && !isEmbedded())
            consume(endOfLine(), Region::Comment);
        if (trigger != '"' && trigger != '\'')
            return;
        const std::string triple(3, trigger);
        const bool isTriple = lookingAt(triple);
        const std::string prefix = lowered(tokenEndingAt(m_position));
        const bool hasCode = isAmong(prefix, "f fr rf t tr rt");
        const bool isDocstring = isTriple && !hasCode && (isAttachedAsDocstring() || beginsDocstring(prefix));
        lexLiteral({.quote = m_text.substr(m_position, isTriple ? 3 : 1),
                    .spansLines = isTriple,
                    .codeOpener = hasCode ? "{" : "",
                    .region = isDocstring ? Region::Comment : Region::String});
    }

    /// Whether code makes documentation of the string here: `add_docstr(f, """text""")`, `docstring="""text"""` or
    /// `f.__doc__ = """text"""`.
    bool isAttachedAsDocstring() const
    {
        constexpr std::size_t reach = 200;
        const std::string_view before
            = slice(m_text, m_position - std::min(m_position, reach), m_position - tokenEndingAt(m_position).size());
        const std::size_t sign = before.find_last_of("=()\"'");
        bool namesDocs = false;
        const std::string_view name = isOneOf(at(before, sign), "=(") ? tokenBefore(before, sign) : "";
        forEachWord(name, [&](Range word) { namesDocs = namesDocs || isAmong(word.in(name), "docstr docstring"); });
        const bool isAssigned = trimmed(before).ends_with('=') && name == "__doc__";
        return namesDocs || isAssigned || name.ends_with("add_newdoc") || name.ends_with("add_doc")
            || name.ends_with("set_doc");
    }

    /// Whether the string here stands alone as a statement, which makes it documentation and not a value.
    bool beginsDocstring(std::string_view prefix)
    {
        // The position moves to the start of the prefix for a moment, since endOfCodeBefore() looks back from it.
        const std::size_t quote = m_position;
        m_position -= prefix.size();
        const bool beginsLine = at(m_text, skipBack(m_text, m_position, isBlank) - 1) == '\n';
        const std::size_t end = endOfCodeBefore();
        m_position = quote;
        if (!beginsLine || end == 0)
            return beginsLine;
        // It is a value if it continues an expression or follows another string, or if the colon is that of `"key":`.
        if (m_text[end - 1] != ':')
            return !isOneOf(m_text[end - 1], "([{,=\\+%") && m_regions.at(end - 1) != Region::String;
        return end < 2 || m_regions.at(end - 2) != Region::String;
    }
};

/// docopt builds a parser from the module's usage text, and PLY builds one from the docstrings of its rules.
bool isPythonCommentReadByTool(const SourceText &source, std::size_t offset)
{
    constexpr std::size_t importsReach = 8000;
    constexpr std::size_t lineReach = 1500;
    const Range comment = source.regions.rangeAt(offset);
    if (source.text[comment.begin] == '#')
        return false;
    const std::size_t endOfCode = skipBack(source.text, comment.begin, [](char c) { return isSpace(c) || c == 'r'; });
    const std::string_view above = trimmed(lineAround(source.text, endOfCode, lineReach).in(source.text));
    const bool isRuleOfPly = above.starts_with("def p_") || above.starts_with("def t_");
    if (isRuleOfPly)
        return true;
    bool isUsage = false;
    walkUpComment(source, offset, [&](std::string_view text) {
        isUsage = containsAny(lowered(text), "usage: options:");
        return !isUsage && !trimmed(text).empty();
    });
    // Two spaces separate an option from its description, of which docopt reads only the default value.
    const std::string_view before
        = trimmed(slice(source.text, lineAround(source.text, offset, lineReach).begin, offset + 1));
    const bool isInDescription = before.starts_with('-') && before.contains("  ") && !before.contains("[default:");
    return isUsage && !isInDescription
        && slice(source.text, 0, std::min(comment.end, source.text.size()) + importsReach).contains("docopt");
}

/// A leading underscore makes a name private by convention, except in one such as `__init__`.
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
       .reflectionHints = "vars( dir( __dict__",
       .spreadOperator = "**",
       .isPublished = isInPackage,
       .reach = NameRules::Reach::Imports,
       .hoistsLocals = true,
       .overridesByName = true},
    .isCommentReadByTool = isPythonCommentReadByTool,
};

} // namespace stet
