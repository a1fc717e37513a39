#pragma once

#include <string>

namespace stet {

/// A file's bytes before and after a formatter.
struct Formatting {
    std::string unformatted;
    std::string formatted;
};

/// Returns the fixed file with only the formatting that its fixes have caused, such as a line that has to wrap. Changes
/// that the formatter would also make to the unfixed file are left out, so that a commit of typos does not reformat
/// unrelated code. The two unformatted files must have the same number of lines.
std::string withCausedLayout(const Formatting &unfixed, const Formatting &fixed);

} // namespace stet
