#pragma once

#include "engine/languages/sourcetext.h"
#include "engine/prose/proseslip.h"
#include "engine/spelling/vocabulary.h"

namespace stet {

/// Reads a file's sentences and doc comments. The result depends on nothing but the file.
ProseNotes proofread(const SourceText &source, const Lexicon &lexicon);

/// The same for the lines around these places alone, which are in order.
ProseNotes proofreadAround(const SourceText &source, const Lexicon &lexicon, std::span<const Range> places);

/// The slips among the notes that reach a tier in a repository with these words, each with its tier.
std::vector<ProseSlip> slipsAmong(const ProseNotes &notes, const Lexicon &lexicon, const Vocabulary &vocabulary);

} // namespace stet
