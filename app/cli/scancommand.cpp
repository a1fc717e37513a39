#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/formats.h"
#include "cli/terminal.h"
#include "engine/commit/plan.h"
#include "engine/commit/transaction.h"
#include "engine/error.h"
#include "engine/scan/scanner.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// So that `fix` never writes something other than what the reviewer chose.
void preferChoice(Finding &finding, const Decision &decision)
{
    if (decision.editsLine) {
        finding.warning = "Its line was edited in the window; commit it from there.";
    } else if (!decision.replacement.empty()) {
        std::erase(finding.suggestions, decision.replacement);
        finding.suggestions.insert(finding.suggestions.begin(), decision.replacement);
    }
}

void applyDecisions(ScanResult &scan, const std::vector<DecisionRecord> &records)
{
    const MatchedDecisions matched = match(records, scan);
    std::vector<Finding> kept;
    kept.reserve(scan.findings.size());
    for (std::size_t i = 0; i < scan.findings.size(); ++i) {
        Finding &finding = scan.findings[i];
        const DecisionRecord *record
            = finding.rename >= 0 ? matched.ofRenames[std::size_t(finding.rename)] : matched.ofFindings[i];
        if (record && record->decision.state == Decision::Committed)
            finding.warning = QString("Already committed on %1.").arg(printable(record->decision.branch));
        if (record && record->decision.state == Decision::Accepted && finding.rename < 0)
            preferChoice(finding, record->decision);
        if (!record || record->decision.state != Decision::Rejected)
            kept.push_back(std::move(finding));
    }
    scan.findings = std::move(kept);
}

bool isAskedFor(const std::vector<std::string> &paths, std::string_view path)
{
    return paths.empty() || std::ranges::any_of(paths, [&](const std::string &asked) { return isWithin(path, asked); });
}

/// A path that git does not track would otherwise pass as free of typos.
void checkTracked(const Repository &repository, const std::vector<std::string> &paths)
{
    const std::vector<TrackedFile> tracked = paths.empty() ? std::vector<TrackedFile>() : trackedFiles(repository);
    std::size_t untracked = 0;
    for (const std::string &path : paths) {
        const auto below = std::ranges::lower_bound(tracked, path + '/', {}, &TrackedFile::path);
        if (path.empty() || findTracked(tracked, path) || (below != tracked.end() && isWithin(below->path, path)))
            continue;
        printNotice(QString("%1 skipped: git does not track it.").arg(printable(path)));
        if (++untracked == paths.size())
            throw Error("Nothing was checked. Stet reads only tracked files; “git add -N” makes a new one known.");
    }
}

std::string safeFixesAsPatch(const Repository &repository, const ScanResult &scan)
{
    Batch batch;
    for (const Finding &finding : scan.findings) {
        if (finding.isSafe())
            batch.fixes.push_back(Fix::of(finding, finding.suggestions[0]));
    }
    return Plan(repository, {batch}).patch(&FilePlan::work);
}

} // namespace

ScanResult scanAndReport(const Repository &repository, ScanOptions options, bool usesDecisions)
{
    if (const QString recovery = Transaction::recover(repository); !recovery.isEmpty())
        printNotice(recovery);
    DecisionStore::Content saved = usesDecisions ? DecisionStore(repository).load() : DecisionStore::Content();
    if (!saved.notice.isEmpty())
        printNotice(saved.notice);
    settleCommitted(saved.records, repository);
    options.corrections.merge(saved.corrections);
    const std::vector<std::string> paths = options.paths;
    checkTracked(repository, paths);

    auto scanner = std::make_unique<Scanner>(toQString(repository.root()), std::move(options));
    ScanResult scan = [&] {
        ProgressLine line;
        return scanner->scan({}, {.onProgress = [&](ScanProgress progress) { line.show(progress); }});
    }();
    // Kept until the process ends, which frees its millions of small blocks far sooner.
    [[maybe_unused]] static const Scanner *volatile kept = nullptr;
    kept = scanner.release();
    applyDecisions(scan, saved.records);

    for (const QString &notice : scan.config->notices)
        printNotice(notice);
    std::erase_if(scan.leftOut, [&](const LeftOut &file) { return !isAskedFor(paths, file.path); });
    for (const LeftOut &file : scan.leftOut) {
        if (file.deservesNotice() || std::ranges::contains(paths, file.path))
            printNotice(QString("%1 skipped: %2").arg(printable(file.path), file.explanation()));
    }
    return scan;
}

ExitStatus scanCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions({{"format", "", "name"},
                       {"confidence", "", "tier"},
                       {"since", "", "revision"},
                       {"staged", ""},
                       {"include", "", "glob"},
                       {"no-decisions", ""},
                       {"left-out", ""}});
    if (!parseArguments(parser, arguments))
        return Done;
    enum Format : std::uint8_t { Text, Json, Sarif, Diff };
    const auto format = Format(choiceOf(parser, "format", {"text", "json", "sarif", "diff"}, Text));
    ScanOptions options;
    options.lowest
        = Confidence(choiceOf(parser, "confidence", {"sure", "likely", "possible"}, int(Confidence::Likely)));
    options.includes = parser.values("include");
    options.since = parser.value("since").toStdString();
    options.staged = parser.isSet("staged");
    if (parser.isSet("since") && (options.staged || options.since.empty()))
        throw Error("--since takes a revision, and does not go with --staged.");
    const Repository repository(".");
    options.paths = existingPaths(repository, parser.positionalArguments());

    const ScanResult scan = scanAndReport(repository, std::move(options), !parser.isSet("no-decisions"));
    if (parser.isSet("left-out")) {
        QString list;
        for (const LeftOut &file : scan.leftOut)
            list += printable(file.path) + ": " + file.explanation() + '\n';
        printOutput(list.toStdString());
        return Done;
    }
    if (format == Diff)
        printPatch(safeFixesAsPatch(repository, scan));
    else if (format == Text)
        printOutput(asText(scan.findings, outputTakesColour()));
    else
        printOutput(format == Json ? asJsonLines(scan.findings) : asSarif(scan.findings));
    // A file that could not be read may hold anything, so the scan has not succeeded.
    if (std::ranges::contains(scan.leftOut, LeftOut::Unreadable, &LeftOut::reason))
        return Failed;
    return scan.findings.empty() ? Done : HasFindings;
}

} // namespace stet
