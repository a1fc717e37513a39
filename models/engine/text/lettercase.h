#pragma once

#include <string>
#include <string_view>

namespace stet {

enum class LetterCase { Lower, Capitalised, Upper, Mixed };

LetterCase letterCaseOf(std::string_view word);

/// The correction in the letter case of the word it replaces. Its own capitals (English) stay.
std::string inCaseOf(std::string_view word, std::string_view correction);

/// As inCaseOf, but a correction of several words is joined in the style of the name around it.
std::string inStyleOfName(std::string_view name, std::string_view word, std::string_view correction);

} // namespace stet
