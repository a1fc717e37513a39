#pragma once

#include <string>
#include <string_view>

// Writes a correction in the same letter case and naming style as the typo that it replaces.
namespace stet {

enum class LetterCase { Lower, Capitalised, Upper, Mixed };

LetterCase letterCaseOf(std::string_view word);

/// The correction in the letter case of the word that it replaces. Its own capitals, as in "English", stay.
std::string inCaseOf(std::string_view word, std::string_view correction);

/// Does what inCaseOf does for a word within a name. A correction of several words is joined in the name's style: "a
/// lot" becomes `ALot` in camel case, and `a_lot` in snake case.
std::string inStyleOfName(std::string_view name, std::string_view word, std::string_view correction);

} // namespace stet
