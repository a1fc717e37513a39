#pragma once

#include "engine/prose/passage.h"

namespace stet {

/// What speaks against the model's objection to the token at `i`, in its log odds; negative if grammar agrees.
/// The model knows which words are usual together, and takes a rare but sound phrase for a slip: "the if node".
float doubtFromGrammar(const Passage &passage, std::size_t i, Confusion confusion, std::string_view meant);

} // namespace stet
