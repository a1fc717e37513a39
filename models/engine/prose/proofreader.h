#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/passage.h"
#include "engine/prose/places.h"
#include "engine/spelling/vocabulary.h"

namespace stet {

/// Reads a file's sentences and doc comments. The result depends on no other file.
ProseNotes proofread(const SourceText &source, ReadingDepth depth, const Lexicon &lexicon);

/// What may put these misspellings, which are in order, in another light: a moved space, or a stale name.
ProseNotes proofreadAround(const SourceText &source, const Lexicon &lexicon, std::span<const Range> places);

/// The slips among the notes that reach a tier in a repository with these words, each with its tier.
std::vector<ProseSlip> slipsAmong(ProseNotes notes, const Lexicon &lexicon, const Vocabulary &vocabulary);

/// The tagger reads every place of the sentence as it will stand after these fixes, which are in order. Gives the slips
/// that are left in it, each with its tier, and none where a fix is.
std::vector<ProseSlip> slipsAfter(std::span<const TextFix> fixes, Sentence sentence, std::string_view text,
                                  const Lexicon &lexicon, const Vocabulary &vocabulary);

/// The notes' slips, and those that their rare words may be, none of them rated.
std::vector<ProseSlip> candidatesAmong(ProseNotes notes, const Lexicon &lexicon, const Vocabulary &vocabulary);

} // namespace stet
