#pragma once

#include "engine/prose/proseslip.h"
#include "engine/prose/readingdepth.h"
#include "engine/scan/reopenedfile.h"
#include "engine/scan/scanresult.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Makes or fetches each counted file's ProseNotes: what its sentences suggest may be wrong, before the rest of the
/// repository is consulted. They depend on no other file, so they are cached by the file's text. Any thread may use it.
class ProseNotesProvider {
public:
    /// If the options say not to read sentences, the notes hold only the misspellings that a mnemonic's mark hides, as
    /// in `Rec&ieve`.
    ProseNotesProvider(const Lexicon &lexicon, ResultCache &cache, const ScanOptions &options,
                       std::size_t trackedFiles);

    /// Stores the notes in the file. The first pass calls this while it has the text at hand.
    void prepare(ScannedFile &file, const SourceText &source) const;
    /// Takes the prepared notes out of the file, or else gets them from the cache. Only if both fail is the file
    /// opened.
    ProseNotes take(ScannedFile &file, ReopenedFile &reopened) const;

    /// Makes the notes without using the cache.
    ProseNotes of(const SourceText &source) const;

    /// The part of a cache key that says how closely sentences are read.
    Digest optionsCacheKey() const;

private:
    Digest cacheKeyOf(const ScannedFile &file) const;

    const Lexicon &m_lexicon;
    ResultCache &m_cache;
    bool m_readsSentences;
    ReadingDepth m_depth;
};

} // namespace stet
