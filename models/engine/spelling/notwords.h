#pragma once

#include "engine/spelling/addresses.h"
#include "engine/spelling/quotedcode.h"
#include "engine/spelling/quoting.h"

// Recognizes runs of letters that look like a word but are not one, and so are never reported.
namespace stet {

/// Whether the letters are part of a hash, an address, a path, an escape, a placeholder or a markup command.
bool isNotAWord(const WordInLine &place);

/// Whether the letters are one half of a word that is hyphenated at the end of a line.
bool isBrokenAcrossLines(std::string_view text, Range word);

} // namespace stet
