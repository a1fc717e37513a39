#pragma once

#include <cstdint>
#include <optional>
#include <string>

// Translates the regular expressions of other checkers for PCRE2, which runs all of them. Pattern is the caller.
namespace stet {

/// The syntax of an expression: Rust's for typos, Python's for codespell and pre-commit, and JavaScript's for cspell.
enum class Dialect : std::uint8_t { Rust, Python, JavaScript };

/// An expression in PCRE2's syntax, with the options to compile it with.
struct PcreSource {
    std::string expression;
    std::uint32_t options = 0;
    std::uint32_t extraOptions = 0;
};

/// PCRE2's options reproduce most of a dialect, so only the escapes, classes and flag groups that it would read
/// differently are rewritten. `flags` are letters as in JavaScript, such as "im". Returns nothing for a Rust expression
/// with look-around or a backreference, which PCRE2 would accept but Rust refuses.
std::optional<PcreSource> pcreSourceOf(std::string_view expression, Dialect dialect, std::string_view flags);

} // namespace stet
