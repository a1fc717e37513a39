#pragma once

#include <string_view>
#include <vector>

// The forms of one word. All are in lower case.
namespace stet {

/// "happen" and "happened"
bool haveSameStem(std::string_view one, std::string_view other);

/// "write" and "writes" for "written", as far as the sentence model has them.
std::vector<std::string_view> otherFormsOf(std::string_view word);

/// "sent" for `sended`, "wrote" and "written" for `writed`
std::vector<std::string_view> irregularFormsFor(std::string_view typed);

} // namespace stet
