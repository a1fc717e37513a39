#pragma once

#include "engine/base/bytes.h"
#include "engine/languages/language.h"
#include "engine/text/words.h"

#include <string>
#include <vector>

namespace stet {

/// Keys for the word index that say which files may define a type or a macro, or derive from a class. They are gathered
/// from every file, which is too many to parse, so they come from a quick look at each line. A hint can be wrong, and
/// the parser decides once the file is opened.
struct DefinitionHints {
    /// Adds a keyOfName() for each type and each macro with parameters that the file may define, a keyOfBase() for what
    /// may be a base of such a type, and a keyOfPasted() for each token that a C macro joins to another with `##`.
    static void add(const Language &language, std::string_view text, std::vector<WordKey> &hints);

    /// Unlike keyOf(), it depends on the case of the first two letters, and so tells `Mutex` from `mutex` and `MUTEX`.
    static WordKey keyOfName(std::string_view name);

    // The numbers only keep the kinds of keys apart. keyOfName() uses 2 to 5.
    static WordKey keyOfBase(std::string_view name) { return keyOfPair(keyOfName(name), 1); }
    static WordKey keyOfPasted(std::string_view token) { return keyOfPair(digestOf(token), 6); }
    /// The hint of every file that uses `##` at all.
    static constexpr WordKey pastes = keyOfPair(0, 7);
};

} // namespace stet
