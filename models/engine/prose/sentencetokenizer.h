#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/token.h"

#include <functional>

// Cuts a file's comments, prose and strings into sentences of tokens. The model was trained on what this code makes of
// the corpus, so it has to be trained again after a change here.
namespace stet {

/// Visits the sentences in `within`, each joined across the line breaks and comment marks that wrap it. A run of
/// characters that is not a word, such as a path or quoted code, is a single token.
void forEachSentence(const SourceText &source, const std::function<void(Sentence)> &visit, Range within = {0, npos});

/// Visits the sentences that hold any of these places, which have to be sorted by offset.
void forEachSentenceAround(const SourceText &source, std::span<const Range> places,
                           const std::function<void(Sentence)> &visit);

/// Whether the sentence has enough words, and few enough names and symbols, for its grammar to be judged.
bool isRunningText(Sentence sentence);

} // namespace stet
