#include "window/preferences.h"

#include "widgets/theme.h"
#include "widgets/windowstyle.h"

#include <QApplication>
#include <QSettings>
#include <QStyleHints>
#include <QTranslator>

namespace stet {

namespace {

QString groupOf(const std::string &root) { return "repository-" + toQString(hashOf(root)); }

} // namespace

Preferences Preferences::load()
{
    const QSettings stored;
    const Preferences defaults;
    const int wordHome = std::clamp(stored.value("wordHome").toInt(), 0, int(WordHome::AllRepositories));
    return {.theme = stored.value("theme").toString(),
            .interfaceLanguage = stored.value("language").toString(),
            .dictionary = stored.value("dictionary").toString(),
            .editor = stored.value("editor").toString(),
            .messageTemplate = stored.value("messageTemplate").toString(),
            .fontSize = std::clamp(stored.value("fontSize", defaults.fontSize).toInt(), minFontSize, maxFontSize),
            .wordLists = {WordHome(wordHome), stored.value("addsToProjectList").toBool()},
            .recent = stored.value("recent").toStringList(),
            .geometry = stored.value("geometry").toByteArray()};
}

void Preferences::save() const
{
    QSettings stored;
    const QVariantMap values{{"formatVersion", formatVersion},
                             {"theme", theme},
                             {"language", interfaceLanguage},
                             {"dictionary", dictionary},
                             {"editor", editor},
                             {"messageTemplate", messageTemplate},
                             {"fontSize", fontSize},
                             {"wordHome", int(wordLists.home)},
                             {"addsToProjectList", wordLists.includesCheckers},
                             {"recent", recent},
                             {"geometry", geometry}};
    for (const auto &[key, value] : values.asKeyValueRange())
        stored.setValue(key, value);
}

RepositoryPreferences RepositoryPreferences::load(const std::string &root)
{
    QSettings stored;
    stored.beginGroup(groupOf(root));
    return {{stored.value("signsOff").toBool(), stored.value("check").toString(), stored.value("formatter").toString()},
            stored.value("includes").toStringList()};
}

void RepositoryPreferences::save(const std::string &root) const
{
    QSettings stored;
    stored.beginGroup(groupOf(root));
    stored.setValue("signsOff", lastCommitOptions.signsOff);
    stored.setValue("check", lastCommitOptions.checkCommand);
    stored.setValue("formatter", lastCommitOptions.formatterCommand);
    stored.setValue("includes", includes);
}

void applyTheme(const QString &theme)
{
    Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
    if (theme == "dark")
        scheme = Qt::ColorScheme::Dark;
    else if (theme == "light")
        scheme = Qt::ColorScheme::Light;
    installWindowStyle();
    QApplication::setPalette(paletteFor(scheme));
}

void installTranslations(const QString &language)
{
    const QLocale locale = language.isEmpty() ? QLocale() : QLocale(language);
    // English has a catalogue too, for its plural forms. It is installed first, as the fallback for languages without
    // one.
    for (const auto &[name, chosen] :
         {std::pair{"stet", QLocale(QLocale::English)}, {"stet", locale}, {"qtbase", locale}}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(chosen, name, "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace stet
