#pragma once

#include <string>
#include <vector>

// The same letters with a space more, a space fewer, or a space in another place.
namespace stet {

/// One or two of the model's words.
struct Respacing {
    std::string text;
    float cost = 0;
};

/// `with out` as "without", `th enext` as "the next"
std::vector<Respacing> respacingsOf(std::string_view first, std::string_view second);
/// `ofthe` as "of the"
std::vector<Respacing> splitsOf(std::string_view word);

} // namespace stet
