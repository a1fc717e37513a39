#pragma once

#include "engine/commit/request.h"
#include "models/review/review.h"

class QDialog;

namespace stet {

/// The user's settings. The keys under which they are stored must stay readable in later releases.
struct Preferences {
    static constexpr int formatVersion = 1;

    /// Empty for the system's.
    QString theme;
    QString interfaceLanguage;
    /// A Hunspell dictionary beside English.
    QString dictionary;
    /// With {file}, {line} and {column}; empty for the desktop's default program.
    QString editor;
    QString messageTemplate;
    int fontSize = 9;
    WordLists wordLists;
    QStringList recent;
    QByteArray geometry;

    static Preferences load();
    void save() const;
};

/// What the user has chosen for one repository.
struct RepositoryPreferences {
    struct {
        bool signsOff = false;
        QString checkCommand;
        QString formatterCommand;
    } habits;
    QStringList includes;

    static RepositoryPreferences load(const std::string &root);
    void save(const std::string &root) const;
};

/// Sets the application's palette, which follows the system unless the theme is "light" or "dark".
void applyTheme(const QString &theme);
void installTranslations(const QString &language);

QDialog *settingsDialog(const Preferences &current, const std::function<void(const Preferences &)> &apply,
                        QWidget *parent);

} // namespace stet
