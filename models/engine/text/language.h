#pragma once

#include <cstdint>
#include <string_view>

namespace stet {

/// The languages that Stet tells apart itself. `Other` is left to KSyntaxHighlighting.
enum class Language : std::uint8_t {
    C, ///< With C++, CUDA, Objective-C and what else goes through the C preprocessor.
    Go,
    Rust,
    Java,
    JavaScript,
    TypeScript,
    Schema, ///< Protocol Buffers and the like.
    Python,
    Shell,
    CMake,
    Make,
    Yaml,
    Json,
    Ini, ///< With TOML and properties files.
    Markdown,
    Rest,
    Latex,
    Notebook,
    Text,
    Other,
};

/// By the file's name in any letter case, or else by its `#!` line.
Language languageOf(std::string_view path, std::string_view text);

/// By the name on a Markdown fence or of a notebook's kernel.
Language languageNamed(std::string_view name);

} // namespace stet
