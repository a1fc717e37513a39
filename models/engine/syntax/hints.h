#pragma once

#include "engine/base/bytes.h"
#include "engine/languages/language.h"
#include "engine/text/words.h"

#include <string>
#include <vector>

namespace stet {

/// What makes a file worth opening for a name that it may not hold. These are gathered from every file, so they go by
/// lines and say only "perhaps". The parser has the last word.
struct DefinitionHints {
    /// Adds the keys of the types and the macros with arguments that the file may define, of what may be the bases of
    /// those types, and of the tokens that a C file joins to others with `##`.
    static void add(const Language &language, std::string_view text, std::vector<WordKey> &hints);

    /// Tells `Mutex` from `mutex`, and `Max` from `MAX`.
    static WordKey keyOfName(std::string_view name);

    static WordKey keyOfBase(std::string_view name) { return keyOfPair(keyOfName(name), 1); }

    static WordKey keyOfPasted(std::string_view token) { return keyOfPair(digestOf(token), 6); }
    /// The file joins any tokens at all.
    static constexpr WordKey pastes = keyOfPair(0, 7);
};

} // namespace stet
