#pragma once

#include "engine/languages/language.h"
#include "engine/text/words.h"

#include <set>
#include <string>
#include <vector>

namespace stet {

/// What makes a file worth opening for a name that it may not hold. These are gathered from every file, so they go by
/// lines and say only "perhaps". The parser has the last word.
struct DefinitionHints {
    static DefinitionHints of(const Language &language, std::string_view text);
    /// Tells `Mutex` from `mutex`, and `Max` from `MAX`.
    static WordKey keyOfName(std::string_view name);

    static WordKey keyOfBase(std::string_view name) { return keyOfPair(keyOfName(name), 1); }

    bool isEmpty() const { return names.empty() && pastedFragments.empty(); }

    /// Of the types and the macros with arguments that it may define, and of what may be the bases of those types.
    std::vector<WordKey> names;
    /// The tokens that a C file joins to others with `##`.
    std::set<std::string> pastedFragments;
};

} // namespace stet
