#pragma once

#include <QStringList>

#include <memory>
#include <string>
#include <vector>

class Hunspell;

namespace stet {

/// One Hunspell dictionary, which only one thread may use at a time. Words go in and come out as UTF-8.
class Dictionary {
public:
    static inline const QString english = "en_US";

    /// Throws Error if the language is not installed, since Hunspell would then call every word wrong.
    explicit Dictionary(const QString &language);
    ~Dictionary();

    static QStringList installedLanguages();
    /// The paths of the language's affix file and word file, in this order. Throws as the constructor does.
    static QStringList filesOf(const QString &language);

    bool accepts(std::string_view word) const;
    /// This takes tens of milliseconds, so it is only for a word that the user asks about.
    std::vector<std::string> suggest(std::string_view word) const;

private:
    std::string encoded(std::string_view word) const;

    std::unique_ptr<Hunspell> m_hunspell;
};

} // namespace stet
