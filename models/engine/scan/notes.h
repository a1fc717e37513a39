#pragma once

#include "engine/prose/places.h"
#include "engine/prose/proseslip.h"
#include "engine/scan/reopenedfile.h"
#include "engine/scan/scanresult.h"
#include "engine/spelling/lexicon.h"

namespace stet {

/// Gives each counted file its ProseNotes, which depend on no other file. Any thread may use it.
class Notes {
public:
    /// Unless it reads sentences, it notes only the misspellings that a mnemonic's mark hides.
    Notes(const Lexicon &lexicon, ResultCache &cache, const ScanOptions &options, std::size_t trackedFiles);

    /// For the first pass, which has the text at hand.
    void prepare(ScannedFile &file, const SourceText &source) const;
    /// The file is opened only if they are neither prepared nor cached.
    ProseNotes take(ScannedFile &file, ReopenedFile &reopened) const;

    ProseNotes of(const SourceText &source) const;

    /// Of the way in which all files are read.
    Digest digestOfOptions() const;

private:
    Digest inputsOf(const ScannedFile &file) const;

    const Lexicon &m_lexicon;
    ResultCache &m_cache;
    bool m_readsSentences;
    ReadingDepth m_depth;
};

} // namespace stet
