#pragma once

#include "engine/prose/passage.h"
#include "engine/prose/readingdepth.h"
#include "engine/spelling/lexicon.h"

// The tagger finds real words that are wrong in their sentence. A tag is one possible edit: to replace a word by
// another word or form, to delete or insert a word, or to split or join words. Its score is the language model's log
// odds for the edited wording, less the edit cost.
namespace stet {

/// Scores the tags of a sentence's words and gaps, and adds a slip for each tag that may reach a tier. `ids` is the
/// encoded sentence.
void tagSentence(const Passage &passage, std::span<const WordId> ids, TaggerCoverage coverage, const Lexicon &lexicon,
                 std::vector<ProseSlip> &slips);

/// A tag for this range of token indexes, with only the fields that do not depend on the edit.
Tag tagAt(const Passage &passage, Range tokens);

/// The fields of a `Tag` that score its edit.
struct EditScores {
    Confusion confusion;
    float typedLogProbability, meantLogProbability, cost;
};

/// Fills in the fields that depend on the edit, which replaces `typedSize` bytes by no word, one word or two.
void describeEdit(Tag &tag, std::size_t typedSize, std::string_view meant, const EditScores &scores);

} // namespace stet
