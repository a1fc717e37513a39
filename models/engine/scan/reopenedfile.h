#pragma once

#include "engine/cache/resultcache.h"
#include "engine/scan/scannedfile.h"

namespace stet {

/// Gives a later step of the scan the text of a file that the first pass has read. The file is opened only when the
/// text is needed, that is, when a result is not in the cache. If it has changed meanwhile, this run's results are not
/// cached.
class ReopenedFile {
public:
    ReopenedFile(const ScannedFile &file, FileReader &reader, ResultCache &cache)
        : m_file(file)
        , m_reader(reader)
        , m_cache(cache)
    {
    }

    /// Is empty if the file can no longer be read. It is valid until the reader is used for another file.
    std::string_view text()
    {
        if (!m_text) {
            m_text = m_reader.read(m_file).value_or("");
            m_isUnchanged = digestOf(*m_text) == m_file.facts.digest;
            if (!m_isUnchanged)
                m_cache.distrustNewResults();
        }
        return *m_text;
    }

    /// Whether the text is still the one that the first pass saw.
    bool isUnchanged()
    {
        text();
        return m_isUnchanged;
    }

    SourceOnDemand &source()
    {
        if (m_source)
            return *m_source;
        return m_source.emplace(m_file.path, text(),
                                m_file.regions && isUnchanged() ? *m_file.regions : KnownRegions());
    }

    /// Calls FileWords::stretchesWith, or gives the whole text if the file has changed.
    std::vector<Range> stretchesWith(std::span<const std::span<const WordKey>> groups)
    {
        return isUnchanged() ? m_file.facts.words.stretchesWith(groups, text().size())
                             : std::vector{Range{0, text().size()}};
    }

private:
    const ScannedFile &m_file;
    FileReader &m_reader;
    ResultCache &m_cache;
    std::optional<std::string_view> m_text;
    std::optional<SourceOnDemand> m_source;
    bool m_isUnchanged = false;
};

} // namespace stet
