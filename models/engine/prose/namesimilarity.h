#pragma once

#include "engine/text/words.h"

// Compares identifiers, so that a name in a comment can be matched with the name in the code that it was meant to be.
namespace stet {

/// How one name resembles another. The closest resemblance comes first, and callers compare the values.
enum class NameSimilarity : std::uint8_t {
    /// `maxSize` and `max_size`
    Style,
    /// `item` and `items`, `size` and `size_`
    Ending,
    /// One or two typing errors apart.
    Slip,
    /// `timeout` and `timeout_ms`, `buf` and `buffer`
    Part,
    /// They share at least half of their words, or one is an abbreviation of the other.
    Words,
    None,
};

NameSimilarity similarityOfNames(std::string_view one, std::string_view other);

/// Whether one name is in camel case and the other is in snake case.
bool differInStyle(std::string_view one, std::string_view other);

/// Whether the name has an underscore after its first character, or is in camel case.
bool isCompoundName(std::string_view name);

/// The words that make up the name, in lower case.
std::vector<std::string> wordsOfName(std::string_view name);

} // namespace stet
