#include "cli/commands.h"
#include "cli/terminal.h"
#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/commit/transaction.h"
#include "engine/files/pathset.h"
#include "engine/scan/scanner.h"
#include "engine/scan/scope.h"

// Implements scanAndReport, the scan that `stet scan` and `stet fix` share.
namespace stet {

namespace {

constexpr WarningKind lineEditedKind{
    "line-edited", QT_TRANSLATE_NOOP("Warning", "Its line was edited in the window; commit it from there.")};
constexpr WarningKind committedKind{"already-committed", QT_TRANSLATE_NOOP("Warning", "Already committed on %1.")};

/// Puts the replacement that the user chose in the window first, so that `stet fix` never writes a different one. It
/// cannot repeat an edit of the whole line, so such a finding gets a warning.
void preferChoice(Finding &finding, const Decision &decision)
{
    if (decision.editsLine) {
        finding.warning = lineEditedKind;
    } else if (!decision.replacement.empty()) {
        std::erase(finding.suggestions, decision.replacement);
        finding.suggestions.insert(finding.suggestions.begin(), decision.replacement);
    }
}

/// Applies the decisions that were saved in the window to the findings. `asked` holds the corrections from the command
/// line, which take precedence over saved ones.
void applyDecisions(ScanResult &scan, const std::vector<DecisionRecord> &records,
                    const std::map<std::string, std::string> &asked)
{
    const MatchedDecisions matched = match(records, scan);
    std::vector<Finding> kept;
    kept.reserve(scan.findings.size());
    for (std::size_t i = 0; i < scan.findings.size(); ++i) {
        Finding &finding = scan.findings[i];
        const DecisionRecord *record
            = finding.link >= 0 ? matched.ofLinks[std::size_t(finding.link)] : matched.ofFindings[i];
        if (record && record->decision.state == Decision::Committed)
            finding.warning = Warning(committedKind, {}, {record->decision.branch});
        if (record && record->decision.state == Decision::Accepted && finding.link < 0
            && !asked.contains(lowered(finding.typo)))
            preferChoice(finding, record->decision);
        if (!record || record->decision.state != Decision::Rejected)
            kept.push_back(std::move(finding));
    }
    scan.findings = std::move(kept);
}

/// Prints a notice for each given path that git does not track, and throws Error if it tracks none. Such a path would
/// otherwise seem to be free of typos.
void checkTracked(const Repository &repository, const ScanOptions &options)
{
    const std::vector<std::string> &paths = options.paths;
    std::vector<TrackedFile> tracked = trackedFiles(repository);
    Scope::addUntrackedFiles(tracked, repository, options);
    std::size_t untracked = 0;
    for (const std::string &path : paths) {
        const auto below = std::ranges::lower_bound(tracked, path + '/', {}, &TrackedFile::path);
        if (path.empty() || findTracked(tracked, path) || (below != tracked.end() && isWithin(below->path, path)))
            continue;
        printNotice(QString("%1 skipped: git does not track it.").arg(printable(path)));
        ++untracked;
        if (untracked == paths.size())
            throw Error("Nothing was checked. Stet reads only tracked files; “git add -N” makes a new one known.");
    }
}

/// Prints one notice for all the files that were left out for this reason.
void noteSkipped(const std::vector<LeftOut> &leftOut, LeftOut::Reason reason, const QString &what)
{
    constexpr qsizetype mostNamed = 3;
    QStringList paths;
    for (const LeftOut &file : leftOut) {
        if (file.reason == reason)
            paths << printable(file.path);
    }
    paths.removeDuplicates();
    const QString more = paths.size() > mostNamed ? QString(" and %1 more").arg(paths.size() - mostNamed) : "";
    if (!paths.isEmpty())
        printNotice(what + paths.mid(0, mostNamed).join(", ") + more + ". “stet scan --left-out” lists all.");
}

/// Prints notices for the files that the user would expect to be checked: those that are too large or unreadable, and
/// those that were `named`.
void noteLeftOut(const std::vector<LeftOut> &leftOut, const PathSet &named)
{
    noteSkipped(leftOut, LeftOut::LongLine, QString("Lines longer than %1 bytes were skipped in ").arg(maxLineLength));
    noteSkipped(leftOut, LeftOut::TooLarge, QString("Files larger than %1 MiB were skipped: ").arg(maxFileSize >> 20));
    for (const LeftOut &file : leftOut) {
        const bool isNoted = file.reason == LeftOut::LongLine || file.reason == LeftOut::TooLarge;
        if (file.reason == LeftOut::Unreadable || (!isNoted && named.names(file.path)))
            printNotice(QString("%1 skipped: %2").arg(printable(file.path), file.explanation()));
    }
}

/// Prints a notice for each configured pattern that ran out of steps. That shows only during the scan, so the
/// configuration's own notices lack it.
void noteAbandonedPatterns(const ScanResult &scan)
{
    std::set<std::string> origins;
    for (const Finding &finding : scan.findings) {
        if (finding.warning.id() == Coverage::warningId)
            origins.insert(finding.warning.names.at(0));
    }
    for (const std::string &origin : origins) {
        const auto isAbout
            = [start = toQString(origin) + ':'](const QString &notice) { return notice.startsWith(start); };
        if (std::ranges::none_of(scan.config->notices, isAbout))
            printNotice(
                toQString(origin)
                + ": Stet cannot apply this pattern to every text, so it warns of the findings that it might cover.");
    }
}

} // namespace

ScanResult scanAndReport(const Repository &repository, ScanOptions options, bool usesDecisions)
{
    if (const QString recovery = Transaction::recover(repository); !recovery.isEmpty())
        printNotice(recovery);
    DecisionStore::Content saved = usesDecisions ? DecisionStore(repository).load() : DecisionStore::Content();
    if (!saved.notice.isEmpty())
        printNotice(saved.notice);
    updateFromHistory(saved.records, repository);
    const std::map<std::string, std::string> asked = options.corrections;
    options.corrections.merge(saved.corrections);
    if (options.commit.empty() && !options.paths.empty())
        checkTracked(repository, options);
    const PathSet paths(options.supplied ? std::vector{options.supplied->path} : options.paths);
    // pre-commit passes every changed file, so its paths do not mean that the user asked for a particular one.
    const PathSet named = options.isForHook ? PathSet({}) : paths;

    auto scanner = std::make_unique<Scanner>(repository.location(), std::move(options));
    ScanResult scan = [&] {
        ProgressLine line;
        return scanner->scan({}, {.onProgress = [&](ScanProgress progress) { line.show(progress); }});
    }();
    // The scanner is leaked on purpose, since the end of the process frees its millions of small blocks far sooner than
    // its destructor would. The pointer keeps leak checkers quiet.
    [[maybe_unused]] static const Scanner *volatile kept = nullptr;
    kept = scanner.release();
    applyDecisions(scan, saved.records, asked);

    for (const QString &notice : scan.config->notices)
        printNotice(notice);
    noteAbandonedPatterns(scan);
    std::erase_if(scan.leftOut, [&](const LeftOut &file) { return !paths.covers(file.path); });
    noteLeftOut(scan.leftOut, named);
    return scan;
}

} // namespace stet
