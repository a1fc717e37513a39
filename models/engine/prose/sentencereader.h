#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/token.h"

#include <functional>

namespace stet {

/// Visits the sentences of a file's comments, prose and strings, read across the lines and comment marks
/// that wrap them. A chunk that is no word, such as a path or quoted code, is one name.
void forEachSentence(const SourceText &source, const std::function<void(Sentence)> &visit, Range within = {0, npos});

/// Visits the sentences that hold any of these places, which are in rising order.
void forEachSentenceAround(const SourceText &source, std::span<const Range> places,
                           const std::function<void(Sentence)> &visit);

/// Tells words apart by their endings, which the reader does not take the time for.
Shape shapeOfWord(std::string_view word);
Shape shapeOf(const Token &token, std::string_view text);

/// Long enough, and enough of it words, for its grammar to be judged.
bool isRunningText(Sentence sentence);

} // namespace stet
