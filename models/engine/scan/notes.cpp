#include "engine/scan/notes.h"

#include "engine/prose/mnemonics.h"
#include "engine/prose/proofreader.h"
#include "engine/scan/fields.h"

namespace stet {

Digest Notes::digestOfOptions() const { return digestOfValues(m_readsSentences, m_places); }

Digest Notes::inputsOf(const ScannedFile &file) const
{
    return digestOf("notes", mixBits(digestOfOptions(), file.digestOfInputs()));
}

ProseNotes Notes::of(const SourceText &source) const
{
    if (m_readsSentences)
        return proofread(source, m_places, m_lexicon);
    ProseNotes notes;
    checkWordsWithMnemonics(source, m_lexicon, notes.slips);
    return notes;
}

void Notes::prepare(ScannedFile &file, const SourceText &source) const
{
    const ProseNotes notes = m_cache.resultFor(inputsOf(file), {}, [&] { return of(source); });
    file.notes = notes.isEmpty() ? Bytes() : Bytes(Packer()(notes).bytes);
}

ProseNotes Notes::take(ScannedFile &file, ReopenedFile &reopened) const
{
    // They are let go, since a scan of all files needs the memory and looks at each file once.
    if (const std::optional<Bytes> packed = std::exchange(file.notes, std::nullopt))
        return packed->empty() ? ProseNotes() : Unpacker(packed->view()).next<ProseNotes>();
    return m_cache.resultFor(inputsOf(file), {}, [&] {
        return of(SourceText(file.path, reopened.text(), SourceText::Depth::OwnLexersOnly));
    });
}

} // namespace stet
