#pragma once

#include <QStringList>

#include <memory>
#include <string>
#include <vector>

class Hunspell;

namespace stet {

/// One Hunspell dictionary, for one thread at a time. Words go in and out as UTF-8.
class Dictionary {
public:
    static inline const QString english = "en_US";

    /// Throws Error if the language is not installed: Hunspell would call every word wrong.
    explicit Dictionary(const QString &language);
    ~Dictionary();

    static QStringList installedLanguages();
    /// Its rules and its words. Throws as the constructor does.
    static QStringList filesOf(const QString &language);

    bool accepts(std::string_view word) const;
    /// Takes tens of milliseconds, so it is for one word on demand.
    std::vector<std::string> suggest(std::string_view word) const;

private:
    std::string encoded(std::string_view word) const;

    std::unique_ptr<Hunspell> m_hunspell;
};

} // namespace stet
