#include "window/preferences.h"

#include "dialogs.h"
#include "engine/spelling/dictionary.h"
#include "theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>
#include <QStyleHints>
#include <QTranslator>

namespace stet {

namespace {

class Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)
};

QString groupOf(const std::string &root) { return "repository-" + toQString(hashOf(root)); }

QComboBox *choice(const char *name, const QList<std::pair<QString, QString>> &options, const QString &current)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    for (const auto &[label, value] : options)
        box->addItem(label, value);
    box->setCurrentIndex(std::max(0, box->findData(current)));
    return box;
}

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
            stored.value("addsToProjectList", usual.addsToProjectList).toBool(),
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
                             {"addsToProjectList", addsToProjectList},
                             {"recent", recent},
                             {"geometry", geometry}};
    for (const auto &[key, value] : values.asKeyValueRange())
        stored.setValue(key, value);
}

RepositoryPreferences RepositoryPreferences::load(const std::string &root)
{
    QSettings stored;
    stored.beginGroup(groupOf(root));
    return {{stored.value("signsOff").toBool(), stored.value("check").toString()},
            stored.value("includes").toStringList()};
}

void RepositoryPreferences::save(const std::string &root) const
{
    QSettings stored;
    stored.beginGroup(groupOf(root));
    stored.setValue("signsOff", habits.signsOff);
    stored.setValue("check", habits.checkCommand);
    stored.setValue("includes", includes);
}

void applyTheme(const QString &theme)
{
    const Qt::ColorScheme system = QApplication::styleHints()->colorScheme();
    QPalette palette = paletteFor(theme == "dark"        ? Qt::ColorScheme::Dark
                                      : theme == "light" ? Qt::ColorScheme::Light
                                                         : system);
    QApplication::setPalette(palette);
    // Fusion outlines a box darker than the window, which on a dark one leaves nothing to see.
    if (Colours().isDark)
        palette.setColor(QPalette::Base, palette.color(QPalette::Mid).lighter(125));
    QApplication::setPalette(palette, "QCheckBox");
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

QDialog *settingsDialog(const Preferences &current, const std::function<void(const Preferences &)> &apply,
                        QWidget *parent)
{
    QList<std::pair<QString, QString>> dictionaries{{Settings::tr("English only"), {}}};
    for (const QString &name : Dictionary::installedLanguages()) {
        if (name != Dictionary::english)
            dictionaries.emplace_back(Settings::tr("English and %1").arg(name), name);
    }
    QComboBox *dictionary = choice("dictionary", dictionaries, current.dictionary);
    QComboBox *theme = choice(
        "theme",
        {{Settings::tr("As the system"), {}}, {Settings::tr("Light"), "light"}, {Settings::tr("Dark"), "dark"}},
        current.theme);
    QComboBox *language = choice(
        "language", {{Settings::tr("As the system"), {}}, {"English", "en"}, {"Deutsch", "de"}, {"简体中文", "zh_CN"}},
        current.interfaceLanguage);
    auto *fontSize = new QSpinBox;
    fontSize->setRange(6, 40);
    fontSize->setValue(current.fontSize);
    auto *editor = new QLineEdit(current.editor);
    editor->setObjectName("editor");
    editor->setPlaceholderText("code --goto {file}:{line}:{column}");
    auto *message = new QPlainTextEdit(current.messageTemplate);
    message->setPlaceholderText("{subject}\n\n{corrections}");
    message->setTabChangesFocus(true);
    auto *addsToProjectList
        = new QCheckBox(Settings::tr("“Always a word” also writes to the &list of the project's own checker"));
    addsToProjectList->setChecked(current.addsToProjectList);

    auto *form = new QFormLayout;
    form->addRow(Settings::tr("&Dictionary:"), dictionary);
    form->addRow(Settings::tr("&Theme:"), theme);
    form->addRow(Settings::tr("La&nguage, after a restart:"), language);
    form->addRow(Settings::tr("&Font size of the diff:"), fontSize);
    form->addRow(Settings::tr("&Editor:"), editor);
    form->addRow(Settings::tr("&Message template:"), message);
    form->addRow({}, plainLabel("{subject}  {words}  {count}  {folder}  {corrections}"));
    form->addRow(addsToProjectList);
    QDialog *dialog = framedDialog(Settings::tr("Settings"), form, true, parent);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        apply({theme->currentData().toString(), language->currentData().toString(),
               dictionary->currentData().toString(), editor->text(), message->toPlainText(), fontSize->value(),
               addsToProjectList->isChecked(), current.recent, current.geometry});
    });
    return dialog;
}

} // namespace stet
