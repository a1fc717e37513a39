#pragma once

#include <string>
#include <vector>

// Lists the corrections that keep the letters but add, delete or move a space.
namespace stet {

/// One or two words that the model knows, and the edit cost of the mistake in their spacing.
struct Respacing {
    std::string text;
    float cost = 0;
};

/// Joins two words or moves their space by one letter: `with out` becomes "without", and `th enext` becomes "the next".
std::vector<Respacing> respacingsOf(std::string_view first, std::string_view second);
/// Splits a word in two: `ofthe` becomes "of the".
std::vector<Respacing> splitsOf(std::string_view word);

} // namespace stet
