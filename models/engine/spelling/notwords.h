#pragma once

#include "engine/spelling/addresses.h"
#include "engine/spelling/quotedcode.h"
#include "engine/spelling/quoting.h"

// Letters that look like a word and are none.
namespace stet {

/// Part of a hash, an address, a path, an escape, a placeholder or a markup command.
bool isNotAWord(const WordInLine &place);

/// One half of a word that is hyphenated at the end of a line.
bool isBrokenAcrossLines(std::string_view text, Range word);

} // namespace stet
