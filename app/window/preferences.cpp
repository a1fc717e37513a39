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
    const Preferences usual;
    return {stored.value("theme").toString(),
            stored.value("language").toString(),
            stored.value("dictionary").toString(),
            stored.value("editor").toString(),
            stored.value("messageTemplate").toString(),
            std::clamp(stored.value("fontSize", usual.fontSize).toInt(), 6, 40),
            {WordHome(std::clamp(stored.value("wordHome").toInt(), 0, int(WordHome::AllRepositories))),
             stored.value("addsToProjectList").toBool()},
            stored.value("recent").toStringList(),
            stored.value("geometry").toByteArray()};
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
    stored.setValue("signsOff", habits.signsOff);
    stored.setValue("check", habits.checkCommand);
    stored.setValue("formatter", habits.formatterCommand);
    stored.setValue("includes", includes);
}

void applyTheme(const QString &theme)
{
    const Qt::ColorScheme system = QApplication::styleHints()->colorScheme();
    installWindowStyle();
    QApplication::setPalette(paletteFor(theme == "dark"        ? Qt::ColorScheme::Dark
                                            : theme == "light" ? Qt::ColorScheme::Light
                                                               : system));
}

void installTranslations(const QString &language)
{
    const QLocale locale = language.isEmpty() ? QLocale() : QLocale(language);
    // English has a catalogue too, for its plurals; it stands in for languages that have none.
    for (const auto &[name, chosen] :
         {std::pair{"stet", QLocale(QLocale::English)}, {"stet", locale}, {"qtbase", locale}}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(chosen, name, "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace stet
