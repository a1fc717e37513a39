#pragma once

#include <string>

namespace stet {

/// A file's bytes before and after a formatter.
struct Formatting {
    std::string plain;
    std::string tidy;
};

/// The fixed file with those changes of the formatter that it would not also make to the unfixed one.
/// The two have the same number of lines.
std::string withCausedLayout(const Formatting &unfixed, const Formatting &fixed);

} // namespace stet
