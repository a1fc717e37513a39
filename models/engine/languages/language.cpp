#include "engine/languages/language.h"
#include "engine/text/paths.h"

#include <unordered_map>

namespace stet {

#define STET_LANGUAGE(name) extern const Language name##Language;
#include "engine/languages/list.h"
#undef STET_LANGUAGE

namespace {

constexpr std::array languages{
#define STET_LANGUAGE(name) &name##Language,
#include "engine/languages/list.h"
#undef STET_LANGUAGE
};

using LanguageIndex = std::unordered_map<std::string_view, const Language *>;

/// Maps each item of one of the records' lists, `kinds` or `fileNames`, to its language.
LanguageIndex indexBy(std::string_view Language::*names)
{
    LanguageIndex index;
    for (const Language *language : languages) {
        for (const std::string_view name : split(language->*names, ' '))
            index[name] = language;
    }
    return index;
}

/// The program that a `#!` line names, without its version: `python` for `#!/usr/bin/env python3`.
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

std::span<const Language *const> allLanguages() { return languages; }

const Language &languageNamed(std::string_view name)
{
    static const LanguageIndex byKind = indexBy(&Language::kinds);
    const auto found = byKind.find(lowered(name));
    return found == byKind.end() ? otherLanguage : *found->second;
}

const Language &languageOf(std::string_view path, std::string_view text)
{
    static const LanguageIndex byFileName = indexBy(&Language::fileNames);
    const std::string name = lowered(fileNameOf(path));
    const bool isScript = text.starts_with("#!");
    if (const auto found = byFileName.find(name); found != byFileName.end() && !isScript)
        return *found->second;
    if (name.ends_with(".in"))
        return languageOf(path.substr(0, path.size() - 3), text);
    for (const Language *language : languages) {
        if (language->claims && language->claims(path, text))
            return *language;
    }
    const Language &language = languageNamed(extensionOf(name));
    const bool isUnknown = language.needsHighlighter;
    return isUnknown && isScript ? languageNamed(interpreterOf(text)) : language;
}

} // namespace stet
