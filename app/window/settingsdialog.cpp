#include "engine/spelling/dictionary.h"
#include "widgets/review/dialogs.h"
#include "widgets/theme.h"
#include "window/preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace stet {

namespace {

/// Only gives the dialog's texts their context for translation.
class Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)
};

/// Each option is a label and the value that is stored for it.
QComboBox *makeComboBox(const char *name, const QList<std::pair<QString, QString>> &options, const QString &current)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    for (const auto &[label, value] : options)
        box->addItem(label, value);
    box->setCurrentIndex(std::max(0, box->findData(current)));
    return box;
}

} // namespace

QDialog *settingsDialog(const Preferences &current, const std::function<void(const Preferences &)> &apply,
                        QWidget *parent)
{
    QList<std::pair<QString, QString>> dictionaries{{Settings::tr("English only"), {}}};
    for (const QString &name : Dictionary::installedLanguages()) {
        if (name != Dictionary::english)
            dictionaries.emplace_back(Settings::tr("English and %1").arg(name), name);
    }
    QComboBox *dictionary = makeComboBox("dictionary", dictionaries, current.dictionary);
    QComboBox *theme = makeComboBox(
        "theme",
        {{Settings::tr("As the system"), {}}, {Settings::tr("Light"), "light"}, {Settings::tr("Dark"), "dark"}},
        current.theme);
    QComboBox *language = makeComboBox(
        "language", {{Settings::tr("As the system"), {}}, {"English", "en"}, {"Deutsch", "de"}, {"简体中文", "zh_CN"}},
        current.interfaceLanguage);
    auto *fontSize = new QSpinBox;
    fontSize->setRange(Preferences::minFontSize, Preferences::maxFontSize);
    fontSize->setValue(current.fontSize);
    auto *editor = new QLineEdit(current.editor);
    editor->setObjectName("editor");
    editor->setPlaceholderText("code --goto {file}:{line}:{column}");
    auto *message = new QPlainTextEdit(current.messageTemplate);
    message->setPlaceholderText("{subject}\n\n{corrections}");
    message->setTabChangesFocus(true);
    auto *addsToProjectList = new QCheckBox(Settings::tr("And to the &list of the project's own checker"));
    addsToProjectList->setChecked(current.wordLists.includesCheckers);
    auto *wordHome = new QComboBox;
    wordHome->setObjectName("wordHome");
    wordHome->addItems({Settings::tr("The project's %1").arg(toQString(Config::wordListName)),
                        Settings::tr("A private list for this clone"),
                        Settings::tr("A private list for all your repositories")});
    QObject::connect(wordHome, &QComboBox::currentIndexChanged, addsToProjectList,
                     [=](int home) { addsToProjectList->setEnabled(WordHome(home) == WordHome::Project); });
    wordHome->setCurrentIndex(int(current.wordLists.home));

    auto *form = new QFormLayout;
    form->addRow(Settings::tr("&Dictionary:"), dictionary);
    form->addRow(Settings::tr("&Theme:"), theme);
    form->addRow(Settings::tr("La&nguage, after a restart:"), language);
    form->addRow(Settings::tr("&Font size of the diff:"), fontSize);
    form->addRow(Settings::tr("&Editor:"), editor);
    form->addRow(Settings::tr("&Message template:"), message);
    form->addRow({}, plainLabel("{subject}  {words}  {count}  {folder}  {scope}  {corrections}"));
    form->addRow(Settings::tr("“Always a &word” writes to:"), wordHome);
    form->addRow({}, addsToProjectList);
    QDialog *dialog = framedDialog(Settings::tr("Settings"), form, true, parent);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        Preferences changed = current;
        changed.theme = theme->currentData().toString();
        changed.interfaceLanguage = language->currentData().toString();
        changed.dictionary = dictionary->currentData().toString();
        changed.editor = editor->text();
        changed.messageTemplate = message->toPlainText();
        changed.fontSize = fontSize->value();
        changed.wordLists = {WordHome(wordHome->currentIndex()), addsToProjectList->isChecked()};
        apply(changed);
    });
    return dialog;
}

} // namespace stet
