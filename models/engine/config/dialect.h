#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace stet {

/// The regular expressions of typos, of codespell and pre-commit, and of cspell.
enum class Dialect : std::uint8_t { Rust, Python, JavaScript };

/// An expression as PCRE2 takes it.
struct PcreSource {
    std::string expression;
    std::uint32_t options = 0;
    std::uint32_t extraOptions = 0;
};

/// PCRE2's options give most of a dialect's meaning; only escapes and flags that it reads otherwise are respelled.
/// `flags` are letters such as JavaScript's. Nothing if PCRE2 would take what the dialect's own engine refuses.
std::optional<PcreSource> pcreSourceOf(std::string_view expression, Dialect dialect, std::string_view flags);

} // namespace stet
