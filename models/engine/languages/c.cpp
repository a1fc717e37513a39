#include "engine/languages/codelexer.h"
#include "engine/languages/language.h"
#include "engine/languages/project.h"
#include "engine/languages/systemheaders.h"
#include "engine/languages/tokens.h"
#include "engine/text/lines.h"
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

protected:
    void construct(char mark) override
    {
        if (sees("//"))
            lineComment();
        else if (mark == '#')
            directive();
        else if (!(mark == '"' && rawString()) && !(mark == '\'' && separatesDigits()))
            plainConstruct();
    }

private:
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

/// Each assembler has its own mark for a comment, which is an operator for another. What may be one is of unknown kind.
Regions lexAssembly(std::string_view text)
{
    const Regions asC = lexWith<CLexer>(text);
    Regions regions;
    RegionCursor cursor(asC, 0);
    forEachLine(text, [&](Range line) {
        const std::string_view content = trimmed(line.in(text));
        const bool isDirective = content.starts_with('#')
            && isAmong(tokenAt(content, skipForward(content, 1, isBlank)),
                       "define undef include if ifdef ifndef elif else endif error");
        for (std::size_t i = line.begin; i <= line.end; ++i) {
            const Region region = cursor.at(i);
            const bool mayOpenComment = region == Region::Code && !isDirective && isOneOf(at(text, i), "#|!@;")
                && isSpace(at(text, i - 1)) && isBlank(at(text, i + 1));
            regions.switchTo(i, mayOpenComment ? Region::Data : region);
            if (mayOpenComment)
                break;
        }
    });
    return regions;
}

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

constexpr NameRules cNames{
    .family = "c",
    .keywords = cKeywords,
    .isHeader = [](std::string_view path) { return !isAmong(extensionOf(path), "c cc cpp cxx c++ cu mm"); },
    .findInSystem = findInSystemHeaders,
    .knownBases = "Test TestWithParam WithParamInterface enable_shared_from_this exception runtime_error logic_error "
                  "noncopyable true_type false_type",
    .inheritedNames = "what SetUp TearDown GetParam HasFailure value type",
    .isPublished = isPublicHeader,
    .reach = NameRules::Reach::Linker,
    .hasPreprocessor = true};

/// With C++, CUDA, Objective-C and what else goes through the C preprocessor.
extern const Language cLanguage{
    .kinds = "c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc cu cuh cuda cl mm dts dtsi glsl hlsl metal",
    .lex = lexWith<CLexer>,
    .grammars = "c:c c:h :dts :dtsi :glsl :hlsl cpp",
    .hasExactLexer = true,
    .names = cNames,
};

/// Only that which goes through the C preprocessor, and so shares its macros with C.
extern const Language assemblyLanguage{
    .claims = [](std::string_view path, std::string_view) { return path.ends_with(".S"); },
    .lex = lexAssembly,
    .names = cNames,
};

} // namespace stet
