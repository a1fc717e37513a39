#pragma once

#include "engine/commit/request.h"
#include "models/review/review.h"

class QDialog;

namespace stet {

/// The user's settings for all repositories, which QSettings stores. Later releases must still read the keys that they
/// are stored under.
struct Preferences {
    static constexpr int formatVersion = 1;
    /// The limits of `fontSize`, in points.
    static constexpr int minFontSize = 6;
    static constexpr int maxFontSize = 40;

    /// "light", "dark", or empty to follow the system.
    QString theme;
    /// A locale such as "de", or empty to follow the system.
    QString interfaceLanguage;
    /// The name of a Hunspell dictionary to use in addition to English. Empty for none.
    QString dictionary;
    /// The editor's command line, as EditorLaunch takes it.
    QString editor;
    QString messageTemplate;
    int fontSize = 9;
    WordLists wordLists;
    /// The roots of the repositories that were opened last, the latest first.
    QStringList recent;
    QByteArray geometry;

    static Preferences load();
    void save() const;
};

/// The user's settings for one repository. They are stored with the other settings, and not in the repository.
struct RepositoryPreferences {
    /// The options that the last commit dialog was closed with.
    struct {
        bool signsOff = false;
        QString checkCommand;
        QString formatterCommand;
    } lastCommitOptions;
    /// Patterns for the files that the user has brought in, although they are left out by default.
    QStringList includes;

    static RepositoryPreferences load(const std::string &root);
    void save(const std::string &root) const;
};

/// Sets the application's palette, which follows the system unless the theme is "light" or "dark".
void applyTheme(const QString &theme);
void installTranslations(const QString &language);

/// Makes the dialog, but does not open it. It calls `apply` with the new settings if the user accepts them.
QDialog *settingsDialog(const Preferences &current, const std::function<void(const Preferences &)> &apply,
                        QWidget *parent);

} // namespace stet
