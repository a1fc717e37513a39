#include "support/testrepository.h"

#include <QRegularExpression>

using namespace stet;

namespace {

// Each takes the completion script and what is typed after "stet ", and prints what is offered.
constexpr auto bashDriver = R"(
source "$1"
read -ra COMP_WORDS <<<"stet $2|"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
COMP_WORDS[-1]=${COMP_WORDS[-1]%|}
_stet
echo "offered: ${COMPREPLY[*]}"
)";

// Zsh completes only on a terminal. There, one Tab is set to insert every match.
constexpr auto zshDriver = R"(
zmodload zsh/zpty
export SCRIPT=$1 TERM=xterm
zpty shell zsh -f -i
zpty -w shell 'autoload -U compinit; compinit -u -D; _stet() { source $SCRIPT }; compdef _stet stet'
zpty -w shell 'zstyle ":completion:*" completer _all_matches _complete; zstyle ":completion:*" insert true'
zpty -w shell 'stet() { print -r -- offered\: $@; exit }'
zpty -w shell "stet $2"$'\t'
zpty -r shell
)";

QStringList capturedIn(const QString &text, const QString &pattern)
{
    QStringList captured;
    for (const auto &match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        captured << match.captured(1);
    captured.sort();
    captured.removeDuplicates();
    return captured;
}

/// What `stet --help` says, which the completions and the manual page have to follow.
struct Help {
    QStringList commands() const { return capturedIn(text, "^  stet ([a-z]+)"); }
    QString sectionOf(const QString &owner) const
    {
        return text.section("Options of " + owner + ':', 1).section("\n\n", 0, 0);
    }
    QStringList optionsOf(const QString &owner) const
    {
        return capturedIn(sectionOf(owner), "^  (?:-\\w, )?(--[a-z-]+)");
    }

    QString text = QString::fromUtf8(TestRepository().stet({"--help"}).output);
};

QStringList sorted(QStringList words)
{
    words.sort();
    return words;
}

} // namespace

/// The completion scripts, in the real shells, and the manual page.
class CompletionTest : public QObject {
    Q_OBJECT

    /// Zsh's answer starts with the words before the one that it completes.
    static QStringList offered(const TestRepository &repository, const QString &typed)
    {
        QFETCH_GLOBAL(const QString, shell);
        const QString script = QFINDTESTDATA("../../resources/desktop/stet." + shell);
        const ProgramResult result
            = repository.run(shell, {"-c", shell == "zsh" ? zshDriver : bashDriver, shell, script, typed});
        const QString screen = QString::fromUtf8(result.output + result.errors);
        if (const auto error = QRegularExpression(R"(_\w+:\d+: .*|line \d+: .*)").match(screen); error.hasMatch())
            return {error.captured()};
        QStringList words = QRegularExpression(R"(offered: ([^\r\n]*))").match(screen).captured(1).split(' ');
        words = words.mid(shell == "zsh" ? typed.count(' ') : 0);
        words.sort();
        return words;
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::newRow("bash") << "bash";
        QTest::newRow("zsh") << "zsh";
    }

    void offersCommandsAndValues()
    {
        // A hidden file, which zsh does not offer beside the commands.
        const TestRepository repository({{".notes", "Text.\n"}});
        repository.git({"tag", "v1"});
        const Help help;
        QCOMPARE(help.commands(), QStringList({"drop", "fix", "rebase", "scan", "summary", "undo", "verify"}));
        QCOMPARE(offered(repository, ""), help.commands());
        QVERIFY(help.optionsOf("the window").contains("--import") && help.optionsOf("the window").contains("--since"));
        QCOMPARE(offered(repository, "--"), sorted(help.optionsOf("the window") << "--help" << "--version"));
        QCOMPARE(offered(repository, "scan --format "),
                 QStringList({"diff", "github", "gitlab", "json", "sarif", "text"}));
        QCOMPARE(offered(repository, "scan --since "), QStringList({"main", "v1"}));
    }

    void offersEachOptionOfTheHelp()
    {
        const TestRepository repository;
        const Help help;
        QVERIFY(help.optionsOf("scan").contains("--format"));
        for (const QString &command : help.commands()) {
            QCOMPARE(offered(repository, command + " --"), sorted(help.optionsOf(command) << "--help"));
            for (const QString &form : capturedIn(help.sectionOf(command), "^  (--\\S+ [a-z]\\S*\\|\\S+)")) {
                QCOMPARE(offered(repository, command + ' ' + form.section(' ', 0, 0) + ' '),
                         sorted(form.section(' ', 1).split('|')));
            }
        }
    }

    void manualPageFollowsTheHelp()
    {
        QFile file(QFINDTESTDATA("../../resources/desktop/stet.1"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString page = QString::fromUtf8(file.readAll()).remove(QRegularExpression(R"(\\f[BIR]|\\(?=-))"));
        const Help help;
        QCOMPARE(capturedIn(page.section(".SH SYNOPSIS", 1).section(".SH", 0, 0), "^stet ([a-z]+)"), help.commands());
        for (const QString &owner : help.commands() + QStringList{"the window"}) {
            const QString section = page.section(".SH OPTIONS OF " + owner.toUpper() + '\n', 1).section(".SH", 0, 0);
            const QString tags = capturedIn(section, "^\\.TP\\n(.*)").join(' ');
            QCOMPARE(capturedIn(tags, "(--[a-z-]+)"), help.optionsOf(owner));
            for (const QString &choices : capturedIn(help.sectionOf(owner), "^  --\\S+ ([a-z]\\S*\\|\\S+)"))
                QVERIFY2(tags.contains(choices), qPrintable(choices));
        }
    }
};

STET_TEST(CompletionTest)
#include "completiontest.moc"
