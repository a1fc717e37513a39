#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/links/warning.h"

// To learn what a person's edit may break, Stet treats the words that it touches as typos and has a scan link them.
// These functions choose those words, for edits in the review and for the changes of somebody else's branch.
namespace stet {

struct TouchedWord {
    Range range;
    /// It is searched for without its neighbours. Most words are too common for that, but a search with neighbours
    /// would miss the uses of a name and the copies of a short text.
    bool isSoughtAlone = false;
};

/// The words outside code that these changes of one line touch, in order. Where a change takes no word away, the words
/// on both sides of it stand for the text that it changes.
std::vector<TouchedWord> touchedWords(const SourceText &source, Range line, std::span<const Range> changes);

/// Whether the warning says only that the word may not be a typo. That is irrelevant to a deliberate edit.
bool doubtsOnlyTheTypo(std::string_view warningId);

} // namespace stet
