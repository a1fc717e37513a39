#include "engine/scan/suspects.h"

#include "engine/cache/cachefile.h"

namespace stet {

Dictionaries::Dictionaries(const QString &language)
{
    QStringList languages{Dictionary::english};
    if (!language.isEmpty() && language != Dictionary::english)
        languages << language;
    for (const QString &each : std::as_const(languages))
        m_identity = mixBits(m_identity, versionOfFiles(Dictionary::filesOf(each)));
    m_loaded = std::async(std::launch::async, [languages] {
        return std::make_unique<std::deque<Dictionary>>(languages.begin(), languages.end());
    });
}

bool Dictionaries::anyAccepts(std::string_view word, std::ptrdiff_t skipped) const
{
    const std::scoped_lock lock(m_oneAtATime);
    return std::ranges::any_of(*m_loaded.get() | std::views::drop(skipped),
                               [word](const Dictionary &dictionary) { return dictionary.accepts(word); });
}

WatchedWords::WatchedWords(const std::vector<WordKey> &keys)
    : m_keys(keys.begin(), keys.end())
    , m_filter(64 * keys.size())
{
    for (const WordKey key : keys)
        m_filter.add(key);
}

} // namespace stet
