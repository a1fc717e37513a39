#include "cli/arguments.h"

#include "cli/terminal.h"
#include "engine/error.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QDir>

namespace stet {

bool parseArguments(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOption({{"h", "help"}, ""});
    if (!parser.parse(arguments))
        throw Error(parser.errorText() + " See “stet --help”.");
    if (parser.isSet("help"))
        printOutput(helpText().toStdString());
    return !parser.isSet("help");
}

int choiceOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices, int otherwise)
{
    if (!parser.isSet(option))
        return otherwise;
    const auto index = int(choices.indexOf(parser.value(option).toLower()));
    if (index < 0)
        throw Error(QString("--%1 takes one of %2, not “%3”.").arg(option, choices.join(", "), parser.value(option)));
    return index;
}

std::string pathInRepository(const Repository &repository, const QString &path)
{
    // The root's path has its links resolved, so the folder's must be too.
    const QFileInfo info(QDir::cleanPath(QDir().absoluteFilePath(path)));
    const QString folder = info.isDir() ? info.canonicalFilePath() : info.dir().canonicalPath();
    const QString full = folder.isEmpty() ? info.filePath() : info.isDir() ? folder : folder + '/' + info.fileName();
    const QString relative = QDir(toQString(repository.root())).relativeFilePath(full);
    return relative == "." ? std::string() : relative.toStdString();
}

std::vector<std::string> existingPaths(const Repository &repository, const QStringList &paths)
{
    std::vector<std::string> result;
    for (const QString &path : paths) {
        result.push_back(pathInRepository(repository, path));
        if (isWithin(result.back(), ".."))
            throw Error(QString("%1 is outside the repository at %2.").arg(path, toQString(repository.root())));
        if (stampOf(repository.pathOf(result.back())) == 0)
            throw Error(QString("There is no file or folder %1.").arg(path));
    }
    return result;
}

QString helpText()
{
    return R"(Stet finds typos in a git repository, and commits the fixes that you accept.

Usage:
  stet [DIR] [--since REV]     review in the window
  stet --import FILE|- [DIR]   review the output of typos --format json, or of codespell
  stet scan [PATH...]          list typos
  stet fix [PATH...]           apply the safe fixes
  stet undo                    take back the last commit or fix that Stet made
  stet --help | --version

Options of scan:
  --format text|json|sarif|diff       diff is the safe fixes as a patch
  --confidence sure|likely|possible   the lowest tier shown; likely by default
  --since REV                         only lines changed since REV
  --staged                            only staged lines
  --include GLOB                      bring in files that are left out by default
  --no-decisions                      ignore saved rejections
  --left-out                          list the files that are not checked, and why

Options of fix:
  --word WRONG[=RIGHT]     only this word, wherever it has no warning
  --rename OLD=NEW         only this rename, past any warnings
  --dry-run                print the patch and change nothing
  --commit                 commit the fixes, and nothing else
  -m, --message MESSAGE    the commit's message
  --branch NAME            commit on this new branch, and switch to it
  --split folder|kind      one commit for each
  --signoff                add a Signed-off-by line
  --no-verify              skip the pre-commit and commit-msg hooks
  --include-hook-changes   commit what a formatter hook does to the fixed files
  --check COMMAND          commit only if this passes on the tree to be committed
  --include GLOB, --no-decisions   as for scan

Exit status: 0 when done or when there is nothing to report, 1 when scan has findings,
2 for any error or refusal.
)";
}

} // namespace stet
