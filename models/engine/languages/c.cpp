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

class CLexer : public LexerStoppingAt<'/', '"', '\'', '#'> {
public:
    using LexerStoppingAt::LexerStoppingAt;

protected:
    void lexConstruct(char trigger) override
    {
        if (lookingAt("//")) {
            lexLineComment();
        } else if (trigger == '#') {
            lexDirective();
        } else if (trigger == '"') {
            if (!lexRawString())
                lexCStyleConstruct();
        } else if (trigger != '\'' || !separatesDigits()) {
            lexCStyleConstruct();
        }
    }

private:
    /// Whether the apostrophe here is inside a number, as in `1'000`.
    bool separatesDigits() const { return isDigit(at(tokenEndingAt(m_position), 0)); }

    void lexLineComment() { consume(endOfSplicedLine(m_text, m_position), Region::Comment); }

    /// Consumes `R"delimiter(text)delimiter"`. Returns false if the quote here opens no raw string.
    bool lexRawString()
    {
        constexpr std::size_t longestDelimiter = 16;
        if (!isAmong(tokenEndingAt(m_position), "R LR uR UR u8R"))
            return false;
        const std::string_view opening = m_text.substr(m_position + 1, longestDelimiter + 1);
        const std::size_t paren = opening.find('(');
        if (paren == npos)
            return false;
        consumeThrough(')' + std::string(opening.substr(0, paren)) + '"', m_position, Region::String);
        return true;
    }

    /// The path of an `#include` is not checked, and the message of an `#error` is a string. Other directives are code.
    void lexDirective()
    {
        const std::size_t begin = skipForward(m_text, m_position + 1, isBlank);
        const std::size_t end = skipForward(m_text, begin, isLetter);
        const std::string_view name = slice(m_text, begin, end);
        const std::size_t argument = skipForward(m_text, end, isBlank);
        if ((name == "include" || name == "import") && isOneOf(at(m_text, argument), "<\"")) {
            m_position = argument;
            consume(skipForward(m_text, m_position + 1, [](char c) { return !isOneOf(c, ">\"\n"); }) + 1,
                    Region::Verbatim);
        } else if (name == "error" || name == "warning") {
            m_position = argument;
            consume(endOfLine(), Region::String);
        }
    }
};

/// Lexes assembly as C. Each assembler also has a comment marker of its own, which is an operator to another, so the
/// rest of a line after what may be such a marker is Region::Data.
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

/// The joined texts of all build files that seem to install headers.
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

/// Guesses whether a header is public: by its folder, by a macro that exports symbols, or because the build installs
/// it.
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

/// C, C++, CUDA, Objective-C++ and other languages that go through the C preprocessor.
extern const Language cLanguage{
    .kinds = "c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc cu cuh cuda cl mm dts dtsi glsl hlsl metal",
    .lex = lexWith<CLexer>,
    .grammars = "c:c c:h :dts :dtsi :glsl :hlsl cpp",
    .hasExactLexer = true,
    .names = cNames,
};

/// Only assembly in `.S` files, which goes through the C preprocessor and so shares its macros with C.
extern const Language assemblyLanguage{
    .claims = [](std::string_view path, std::string_view) { return path.ends_with(".S"); },
    .lex = lexAssembly,
    .names = cNames,
};

} // namespace stet
