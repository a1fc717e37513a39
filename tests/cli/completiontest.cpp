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

} // namespace

/// The completion scripts, in the real shells.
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
        QCOMPARE(offered(repository, ""), QStringList({"fix", "scan", "undo"}));
        QCOMPARE(offered(repository, "--"), QStringList({"--help", "--import", "--since", "--version"}));
        QCOMPARE(offered(repository, "scan --format "), QStringList({"diff", "json", "sarif", "text"}));
        QCOMPARE(offered(repository, "scan --since "), QStringList({"main", "v1"}));
    }

    void offersEachOptionOfTheHelp()
    {
        const TestRepository repository;
        const QString help = QString::fromUtf8(repository.stet({"--help"}).output);
        for (const QString command : {"scan", "fix"}) {
            const QString section = help.section("Options of " + command, 1).section("\n\n", 0, 0);
            QStringList options{"--help"};
            for (const QRegularExpressionMatch &option : QRegularExpression("--[a-z-]+").globalMatch(section))
                options << option.captured();
            options.sort();
            QCOMPARE(offered(repository, command + " --"), options);
        }
    }
};

QTEST_GUILESS_MAIN(CompletionTest)
#include "completiontest.moc"
