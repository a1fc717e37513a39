#pragma once

#include "engine/prose/sentencemodel.h"

// The same letters with a space more, a space fewer, or a space in another place.
namespace stet {

/// One or two of the model's words.
struct Respacing {
    std::string text;
    WordId first = 0;
    /// Zero if there is only one.
    WordId second = 0;
    float cost = 0;

    /// Less its cost.
    float scoreIn(const Surroundings &around, const SentenceModel::Expectation &expected) const;
};

/// `with out` as "without", `th enext` as "the next"
std::vector<Respacing> respacingsOf(std::string_view first, std::string_view second);
/// `ofthe` as "of the"
std::vector<Respacing> splitsOf(std::string_view word);

} // namespace stet
