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

    SourceOnDemand &source()
    {
        if (m_source)
            return *m_source;
        return m_source.emplace(m_file.path, text(),
                                m_file.regions && isAsCounted() ? *m_file.regions : KnownRegions());
    }

    /// As FileWords gives them.
    std::vector<Range> stretchesWith(std::span<const std::span<const WordKey>> groups)
    {
        return isAsCounted() ? m_file.facts.words.stretchesWith(groups, text().size())
                             : std::vector{Range{0, text().size()}};
    }

private:
    const ScannedFile &m_file;
    FileReader &m_reader;
    ResultCache &m_cache;
    std::optional<std::string_view> m_text;
    std::optional<SourceOnDemand> m_source;
    bool m_isAsCounted = false;
};

} // namespace stet
