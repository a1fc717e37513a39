#pragma once

#include "engine/scan/usage.h"

// Letters that look like a word and are none.
namespace stet {

/// Part of a hash, an address, a path, an escape, a placeholder, a markup command or quoted code.
bool isNotAWord(const WordInLine &place);

/// One half of a word that is hyphenated at the end of a line.
bool isBrokenAcrossLines(std::string_view text, Range word);

/// Inside a code example of a comment: a doctest, a fenced block, or one between code commands.
bool isInCodeExample(std::string_view text, const Regions &regions, std::size_t offset);

/// The line is about the misspelling, so it has to keep it.
bool isQuotedOnPurpose(const WordInLine &place, std::string_view correction);

bool isInQuotes(const WordInLine &place);

/// Whether the token is part of a path or a file's name.
bool isInPath(const WordInLine &place);

} // namespace stet
