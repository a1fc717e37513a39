#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/fixselection.h"
#include "cli/formats.h"
#include "cli/precommithook.h"
#include "cli/terminal.h"
#include "engine/base/error.h"
#include "engine/commit/placement.h"
#include "engine/scan/commitmessage.h"

#include <QDir>

// `stet scan` scans, and prints the findings in one of several formats.
namespace stet {

namespace {

/// These are in the order of the names in scanCommand.
enum class Format : std::uint8_t { Text, Json, Sarif, Diff, GitHub, GitLab };

/// Returns the names of the kinds of mistake to report.
QStringList kindsAskedFor(const QCommandLineParser &parser)
{
    QStringList all;
    for (const Mistake kind :
         {Mistake::Misspelling, Mistake::Sentence, Mistake::StaleName, Mistake::Variant, Mistake::Custom})
        all << nameOf(kind);
    // These two kinds need a reader's judgement, so by default they do not stop a commit.
    if (parser.isSet("pre-commit") && !parser.isSet("kind"))
        all.removeIf([](const QString &kind) {
            return kind == nameOf(Mistake::Sentence) || kind == nameOf(Mistake::StaleName);
        });
    return choicesOf(parser, "kind", all);
}

void refuseTogether(const QCommandLineParser &parser, const QString &option, const QStringList &others)
{
    for (const QString &other : others) {
        if (parser.isSet(option) && parser.isSet(other))
            throw Error(QString("--%1 does not go with --%2.").arg(option, other));
    }
}

/// Returns the text that --stdin or --message gives to be checked, or nothing without those options.
std::optional<SuppliedFile> suppliedFile(const QCommandLineParser &parser, const Repository &repository, Format format)
{
    if (!parser.isSet("stdin") && !parser.isSet("message"))
        return std::nullopt;
    if (!parser.positionalArguments().isEmpty() || format == Format::Diff)
        throw Error("--stdin and --message check one text. They take no further path, and give no diff.");
    if (parser.isSet("message"))
        return SuppliedFile{std::string(commitMessagePath),
                            authoredTextOf(readInput(parser.value("message")), repository)};
    const QString name = parser.value("stdin");
    if (name.isEmpty() || QFileInfo(name).isDir())
        throw Error("--stdin takes the path of a file.");
    return SuppliedFile{pathWithinRepository(repository, name), readInput("-")};
}

/// A commit message is scanned under a made-up path. This puts the path that the user gave in its place.
void replacePaths(std::vector<Finding> &findings, const std::string &path)
{
    for (Finding &finding : findings) {
        auto line = std::make_shared<SourceLine>(*finding.place.line);
        line->path = path;
        finding.place.line = std::move(line);
    }
}

/// Returns nothing if --pre-commit leaves nothing to scan.
std::optional<ScanOptions> optionsOfScan(const QCommandLineParser &parser, const Repository &repository, Format format)
{
    refuseTogether(parser, "pre-commit", {"since", "staged", "stdin", "message"});
    refuseTogether(parser, "message", {"since", "staged", "stdin"});
    refuseTogether(parser, "stdin", {"staged"});
    ScanOptions options = sharedScanOptions(parser);
    options.lowest
        = Confidence(choiceOf(parser, "confidence", {"sure", "likely", "possible"}, int(Confidence::Likely)));
    options.isThorough = options.lowest == Confidence::Possible;
    if (parser.isSet("locale")) {
        options.locale = localeNamed(parser.value("locale").toStdString());
        if (!options.locale)
            throw Error(QString("--locale takes en-US, en-GB or en, not “%1”.").arg(parser.value("locale")));
    }
    options.wantsGitLines = format == Format::Sarif || format == Format::GitHub || format == Format::GitLab;
    // The other formats can only point into files, and not into commit messages.
    options.checksMessages = format == Format::Text || format == Format::Json;
    if (parser.isSet("pre-commit")) {
        const bool hasFiles = narrowToPreCommitRun(options, repository, parser.positionalArguments());
        return hasFiles ? std::optional(std::move(options)) : std::nullopt;
    }
    options.paths = existingPaths(repository, parser.positionalArguments());
    options.supplied = suppliedFile(parser, repository, format);
    if (parser.isSet("message"))
        options.includes << '/' + toQString(commitMessagePath);
    return options;
}

void printFindings(const Repository &repository, const ScanResult &scan, Format format, const FixScope &scope,
                   bool usesCache)
{
    switch (format) {
    case Format::Text:
        printOutput(asText(scan.findings, outputTakesColour()));
        break;
    case Format::Json:
        printOutput(asJsonLines(scan));
        break;
    case Format::Sarif:
        printOutput(asSarif(scan));
        if (const QString notice = noticeOfSarifLimit(scan); !notice.isEmpty())
            printNotice(notice);
        break;
    case Format::Diff:
        printPatch(Placement(repository, {FixSelection().batchFrom(scan, scope)}, usesCache).patch());
        break;
    case Format::GitHub:
        printOutput(asGitHubAnnotations(scan));
        if (const QString notice = noticeOfAnnotationLimit(scan); !notice.isEmpty())
            printNotice(notice);
        break;
    case Format::GitLab:
        printOutput(asGitLabReport(scan));
        break;
    }
}

} // namespace

ExitStatus scanCommand(const QCommandLineParser &parser)
{
    const auto format = Format(choiceOf(parser, "format", {"text", "json", "sarif", "diff", "github", "gitlab"}, 0));
    const QStringList kinds = kindsAskedFor(parser);
    const std::set<Context> contexts = contextsAskedFor(parser);
    const Repository repository(".");
    std::optional<ScanOptions> options = optionsOfScan(parser, repository, format);
    if (!options) {
        printFindings(repository, {}, format, {}, false);
        return Done;
    }
    options->readsSentences = !parser.isSet("kind") || kinds.contains(QLatin1StringView(nameOf(Mistake::Sentence)))
        || kinds.contains(QLatin1StringView(nameOf(Mistake::StaleName)));
    ScanResult scan = scanAndReport(repository, *options, !parser.isSet("no-decisions"));
    if (parser.isSet("left-out")) {
        QString list;
        for (const LeftOut &file : scan.leftOut)
            list += printable(file.path) + ": " + file.explanation() + '\n';
        printOutput(list.toStdString());
        return Done;
    }
    std::erase_if(scan.findings, [&](const Finding &finding) {
        return !kinds.contains(QLatin1StringView(nameOf(finding.kind))) || !contexts.contains(finding.context);
    });
    if (parser.isSet("message"))
        replacePaths(scan.findings, parser.value("message").toStdString());
    printFindings(repository, scan, format, {options->paths, contexts}, options->usesCache);
    // A file that could not be read may hold anything, so the scan has not succeeded.
    if (std::ranges::contains(scan.leftOut, LeftOut::Unreadable, &LeftOut::reason))
        return Failed;
    return scan.findings.empty() ? Done : HasFindings;
}

} // namespace stet
