#pragma once

#include <string_view>
#include <vector>

// Relates the inflected forms of a word, so that a correction can take the form that its sentence needs. All words are
// in lower case.
namespace stet {

/// Whether two words differ only in a regular ending, as "happen" and "happened" do.
bool haveSameStem(std::string_view one, std::string_view other);

/// The word's other forms that the sentence model knows, such as "write" and "writes" for "written".
std::vector<std::string_view> otherFormsOf(std::string_view word);

/// The right forms of an irregular verb with a regular ending: "sent" for `sended`, "wrote" and "written" for `writed`.
std::vector<std::string_view> irregularFormsFor(std::string_view typed);

} // namespace stet
