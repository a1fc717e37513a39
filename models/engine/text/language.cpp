#include "engine/text/language.h"

#include "engine/text/paths.h"

#include <array>

namespace stet {

namespace {

struct LanguageNames {
    Language language;
    /// Extensions, and the names that fences, kernels and interpreters go by.
    std::string_view kinds;
    std::string_view fileNames;
};

constexpr auto languageNames = std::to_array<LanguageNames>({
    {Language::C, "c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc cu cuh cuda cl mm dts dtsi glsl hlsl metal", ""},
    {Language::Go, "go golang", ""},
    {Language::Rust, "rs rust", ""},
    {Language::Java, "java", ""},
    {Language::JavaScript, "js jsx mjs cjs tsx javascript node", ""},
    {Language::TypeScript, "ts mts cts typescript", ""},
    {Language::Schema, "proto thrift fbs idl", ""},
    {Language::Python, "py pyi pyw pyx pxd bzl bazel python", "sconstruct sconscript"},
    {Language::Shell, "sh bash zsh ksh dash bats shell", ""},
    {Language::CMake, "cmake", "cmakelists.txt"},
    {Language::Make, "mk mak am make", "makefile gnumakefile kbuild dockerfile"},
    {Language::Yaml, "yaml yml", ""},
    {Language::Json, "json jsonc json5 jsonl", ""},
    {Language::Ini, "ini toml cfg conf properties env desktop service gitignore gitattributes editorconfig",
     "requirements.txt constraints.txt robots.txt"},
    {Language::Markdown, "md markdown mdx mkd rmd qmd", ""},
    {Language::Rest, "rst rest", ""},
    {Language::Latex, "tex ltx latex", ""},
    {Language::Notebook, "ipynb", ""},
    {Language::Text, "txt text",
     "readme install todo faq bugs hacking contributing manifesto notes changelog changes news history "
     "license licence copying notice"},
});

std::string_view interpreterOf(std::string_view text)
{
    for (const std::string_view word : split(slice(text, 2, findOrEnd(text.substr(0, 200), '\n', 0)), ' ')) {
        const std::string_view program = fileNameOf(word);
        if (program != "env" && !program.starts_with('-'))
            return program.substr(0, skipForward(program, 0, isLetter));
    }
    return {};
}

} // namespace

Language languageNamed(std::string_view name)
{
    const std::string kind = lowered(name);
    const auto match = std::ranges::find_if(languageNames, [&](auto &names) { return isAmong(kind, names.kinds); });
    return match == languageNames.end() ? Language::Other : match->language;
}

Language languageOf(std::string_view path, std::string_view text)
{
    const std::string name = lowered(fileNameOf(path));
    for (const LanguageNames &names : languageNames) {
        if (isAmong(name, names.fileNames) && !text.starts_with("#!"))
            return names.language;
    }
    if (name.ends_with(".in"))
        return languageOf(path.substr(0, path.size() - 3), text);
    // Qt's translation catalogues share TypeScript's extension.
    if (name.ends_with(".ts") && text.starts_with("<?xml"))
        return Language::Other;
    if (path.ends_with(".S"))
        return Language::C;
    const Language language = languageNamed(extensionOf(name));
    return language == Language::Other && text.starts_with("#!") ? languageNamed(interpreterOf(text)) : language;
}

} // namespace stet
