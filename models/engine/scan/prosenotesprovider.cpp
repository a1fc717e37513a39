#include "engine/scan/prosenotesprovider.h"

#include "engine/prose/mnemonics.h"
#include "engine/prose/proofreader.h"
#include "engine/scan/fields.h"

namespace stet {

namespace {

ReadingDepth depthFor(std::size_t trackedFiles, bool isThorough)
{
    // With more files, the usual depth would add ten seconds or more to a first scan on two cores.
    constexpr std::size_t hugeRepository = 30'000;
    using enum TaggerCoverage;
    if (trackedFiles > hugeRepository)
        return {StronglyFlagged, isThorough ? Flagged : StronglyFlagged};
    return {Flagged, isThorough ? All : Flagged};
}

} // namespace

ProseNotesProvider::ProseNotesProvider(const Lexicon &lexicon, ResultCache &cache, const ScanOptions &options,
                                       std::size_t trackedFiles)
    : m_lexicon(lexicon)
    , m_cache(cache)
    , m_readsSentences(options.readsSentences)
    , m_depth(depthFor(trackedFiles, options.isThorough))
{
}

Digest ProseNotesProvider::optionsCacheKey() const
{
    return digestOfValues(m_readsSentences, m_depth.usual, m_depth.thorough);
}

Digest ProseNotesProvider::cacheKeyOf(const ScannedFile &file) const
{
    return digestOf("notes", mixBits(optionsCacheKey(), file.cacheKey()));
}

ProseNotes ProseNotesProvider::of(const SourceText &source) const
{
    if (m_readsSentences)
        return proofread(source, m_depth, m_lexicon);
    ProseNotes notes;
    checkWordsWithMnemonics(source, m_lexicon, notes.slips);
    return notes;
}

void ProseNotesProvider::prepare(ScannedFile &file, const SourceText &source) const
{
    const ProseNotes notes = m_cache.resultFor(cacheKeyOf(file), {}, [&] { return of(source); });
    file.notes = notes.isEmpty() ? Bytes() : Bytes(Packer()(notes).bytes);
}

ProseNotes ProseNotesProvider::take(ScannedFile &file, ReopenedFile &reopened) const
{
    // The prepared notes are freed, since a scan of all files needs the memory and looks at each file only once.
    if (const std::optional<Bytes> packed = std::exchange(file.notes, std::nullopt))
        return packed->empty() ? ProseNotes() : Unpacker(packed->view()).next<ProseNotes>();
    return m_cache.resultFor(cacheKeyOf(file), {}, [&] {
        return of(SourceText(file.path, reopened.text(), SourceText::Depth::OwnLexersOnly));
    });
}

} // namespace stet
