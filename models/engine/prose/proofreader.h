#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/passage.h"
#include "engine/prose/readingdepth.h"
#include "engine/spelling/vocabulary.h"

// The entry points of this folder, which a scan calls. Proofreading has two steps. The first reads one file by itself
// and makes notes, which can be cached. The second weighs the notes against the words of the whole repository, and
// gives each slip its tier.
namespace stet {

/// Reads a file's sentences and doc comments. The result depends on no other file.
ProseNotes proofread(const SourceText &source, ReadingDepth depth, const Lexicon &lexicon);

/// Reads only the text around these misspelled words, which are sorted by offset. It looks for other explanations of
/// them, such as a misplaced space or a stale name.
ProseNotes proofreadAround(const SourceText &source, const Lexicon &lexicon, std::span<const Range> places);

/// The slips in the notes that are worth showing in a repository with this vocabulary, each with its tier.
std::vector<ProseSlip> slipsAmong(ProseNotes notes, const Lexicon &lexicon, const Vocabulary &vocabulary);

/// Reads the whole sentence as it will be after these fixes, which are sorted by offset. Returns the slips that remain,
/// each with its tier. None of them overlaps a fix.
std::vector<ProseSlip> slipsAfter(std::span<const TextFix> fixes, Sentence sentence, std::string_view text,
                                  const Lexicon &lexicon, const Vocabulary &vocabulary);

/// The slips in the notes and the best corrections of their rare words, before any is given a tier.
std::vector<ProseSlip> candidatesAmong(ProseNotes notes, const Lexicon &lexicon, const Vocabulary &vocabulary);

} // namespace stet
