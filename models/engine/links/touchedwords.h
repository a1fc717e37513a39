#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/links/warning.h"

// What an edit affects shows when a scan links the words that it touches, as if they were typos.
namespace stet {

struct TouchedWord {
    Range range;
    /// Most words have too many places to look at them all, so they count only beside their neighbours. That would
    /// miss the uses of a name and the copies of a short text.
    bool isSoughtAlone = false;
};

/// The words outside code that these changes of one line touch, in order. Where a change takes no word away, the words
/// on both sides of it stand for the text that it changes.
std::vector<TouchedWord> touchedWords(const SourceText &source, Range line, std::span<const Range> changes);

/// Whether it only doubts that the word is a typo, which an edit does not claim.
bool doubtsOnlyTheTypo(std::string_view warningId);

} // namespace stet
