#pragma once

#include "engine/cache/resultcache.h"
#include "engine/scan/scannedfile.h"

namespace stet {

/// A file that the first pass has read, and that is opened again only if some result is not in the cache.
class ReopenedFile {
public:
    ReopenedFile(const ScannedFile &file, FileReader &reader, ResultCache &cache)
        : m_file(file)
        , m_reader(reader)
        , m_cache(cache)
    {
    }

    /// Empty if it cannot be read any more. Good until the reader is used for another file.
    std::string_view text()
    {
        if (!m_text) {
            m_text = m_reader.read(m_file).value_or("");
            m_isAsCounted = digestOf(*m_text) == m_file.facts.digest;
            if (!m_isAsCounted)
                m_cache.distrustNewResults();
        }
        return *m_text;
    }

    /// It has not been saved since the first pass.
    bool isAsCounted()
    {
        text();
        return m_isAsCounted;
    }

    /// Where one of these words may stand. A word that is zero may stand anywhere.
    std::vector<Range> stretchesWith(std::span<const WordKey> words)
    {
        if (!isAsCounted() || std::ranges::contains(words, 0))
            return {{0, text().size()}};
        return m_file.facts.words.stretchesWith(words, text().size());
    }

private:
    const ScannedFile &m_file;
    FileReader &m_reader;
    ResultCache &m_cache;
    std::optional<std::string_view> m_text;
    bool m_isAsCounted = false;
};

} // namespace stet
