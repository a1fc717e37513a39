#include "widgets/commit/optionrows.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTimer>

namespace stet {

namespace {

QComboBox *editableBox(const char *name)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setEditable(true);
    // With a completer, Return on the selected text would put the first entry in its place.
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return box;
}

} // namespace

QString asCommandLine(QStringList arguments)
{
    for (QString &argument : arguments) {
        if (argument.contains(' ') || argument.contains('"'))
            argument = '"' + argument.replace('"', R"(""")") + '"';
    }
    return arguments.join(' ');
}

OptionRows::OptionRows(QFormLayout &form, const CommitContext &context, CommitOptions lastOptions)
    : QObject(&form)
    , m_options(std::move(lastOptions))
    , m_formats(new QCheckBox(tr("&Format with:")))
    , m_formatter(editableBox("formatter"))
    , m_checks(new QCheckBox(tr("Chec&k first:")))
    , m_checkCommand(new QLineEdit)
    , m_signsOff(new QCheckBox(tr("Sign &off")))
{
    // The user agrees to run the command as it is shown, so invisible characters in it are escaped.
    const auto shown = [](const QStringList &command) { return printable(asCommandLine(command).toStdString()); };
    for (const QStringList &command : QList<QStringList>{m_options.formatterCommand} + context.offeredFormatters) {
        if (!command.isEmpty() && m_formatter->findText(shown(command)) < 0)
            m_formatter->addItem(shown(command));
    }
    m_formats->setChecked(!m_options.formatterCommand.isEmpty());
    m_formatter->setAccessibleName(tr("Formatter command"));
    m_formatter->lineEdit()->setPlaceholderText(tr("A command such as clang-format -i"));
    m_checks->setObjectName("checks");
    m_checks->setChecked(!m_options.checkCommand.isEmpty());
    m_checkCommand->setText(shown(m_checks->isChecked() ? m_options.checkCommand : context.offeredCheck));
    m_checkCommand->setAccessibleName(tr("Check command"));
    m_checkCommand->setPlaceholderText(tr("A command such as make test"));
    m_signsOff->setChecked(m_options.signsOff);
    form.addRow(m_formats, m_formatter);
    form.addRow(m_checks, m_checkCommand);
    form.addRow(m_signsOff);

    connect(m_checkCommand, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_checks->setChecked(!text.isEmpty()); });
    // The preview runs the formatter, so a command takes effect only once the user has finished typing it.
    connect(m_formatter->lineEdit(), &QLineEdit::textEdited, this, [this](const QString &text) {
        const QSignalBlocker blocker(m_formats);
        m_formats->setChecked(!text.isEmpty());
    });
    connect(m_formatter->lineEdit(), &QLineEdit::editingFinished, this, &OptionRows::onFormatterChosen);
    connect(m_formatter, &QComboBox::activated, this, &OptionRows::onFormatterChosen);
    connect(m_formats, &QCheckBox::toggled, this, &OptionRows::onFormatterChosen);
}

void OptionRows::onFormatterChosen()
{
    const QStringList command = options().formatterCommand;
    if (command == m_options.formatterCommand)
        return;
    m_options.formatterCommand = command;
    Q_EMIT formatterChanged();
}

CommitOptions OptionRows::options() const
{
    CommitOptions options = m_options;
    options.signsOff = m_signsOff->isChecked();
    options.checkCommand = QProcess::splitCommand(m_checks->isChecked() ? m_checkCommand->text() : QString());
    options.formatterCommand = QProcess::splitCommand(m_formats->isChecked() ? m_formatter->currentText() : QString());
    return options;
}

QComboBox *revisionBox(const Branches &branches, const QString &proposed, const std::function<void()> &onChosen)
{
    constexpr int millisecondsOfTyping = 300;
    QComboBox *box = editableBox("base");
    box->addItems(QStringList{"HEAD"} + branches.revisions);
    box->setCurrentText(proposed);
    auto *pause = new QTimer(box);
    pause->setSingleShot(true);
    pause->setInterval(millisecondsOfTyping);
    QObject::connect(box, &QComboBox::currentTextChanged, pause, qOverload<>(&QTimer::start));
    QObject::connect(pause, &QTimer::timeout, box, onChosen);
    return box;
}

} // namespace stet
