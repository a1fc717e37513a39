#pragma once

#include "engine/text/words.h"

namespace stet {

/// How one name resembles another, the closest first.
enum class Likeness : std::uint8_t {
    /// `maxSize` and `max_size`
    Style,
    /// `item` and `items`, `size` and `size_`
    Ending,
    /// A slip or two of the keys.
    Slip,
    /// `timeout` and `timeout_ms`, `buf` and `buffer`
    Part,
    /// Half of their words or more are the same, or one is a short form of the other.
    Words,
    None,
};

Likeness likenessOf(std::string_view one, std::string_view other);

/// One is in camel case, and the other has underscores between its words.
bool differInStyle(std::string_view one, std::string_view other);

/// In lower case.
std::vector<std::string> wordsOfName(std::string_view name);

} // namespace stet
