#include "cli/fixfrom.h"

#include "cli/arguments.h"
#include "cli/committing.h"
#include "cli/terminal.h"
#include "engine/commit/transaction.h"
#include "engine/git/references.h"
#include "engine/incoming/proposals.h"

namespace stet {

namespace {

/// Tells for each proposal whether the user has rejected it, in the review of this branch or as one of Stet's own
/// findings.
std::vector<bool> rejectedAmong(const Proposals &proposals, const Repository &repository)
{
    const ScanResult &scan = proposals.scan;
    std::vector<bool> isRejected(scan.findings.size());
    for (const ObjectId &reviewed : {ObjectId(), proposals.incoming.branch.tip}) {
        const DecisionStore::Content saved = DecisionStore(repository.location(), reviewed).load();
        if (!saved.notice.isEmpty())
            printNotice(saved.notice);
        const MatchedDecisions matched = match(saved.records, scan);
        for (std::size_t i = 0; i < isRejected.size(); ++i) {
            const int link = scan.findings[i].link;
            const DecisionRecord *record = link >= 0 ? matched.ofLinks[std::size_t(link)] : matched.ofFindings[i];
            isRejected[i] = isRejected[i] || (record && record->decision.state == Decision::Rejected);
        }
    }
    return isRejected;
}

/// Returns a notice that counts the branch's changes which were not taken, by their reason. Empty if all were taken.
QString describeUntakenChanges(const Proposals &proposals, const std::vector<bool> &isRejected)
{
    std::map<QString, int> counts;
    for (std::size_t i = 0; i < isRejected.size(); ++i) {
        for (const Change *change : proposals.all[i].changes) {
            const bool isWarned = change->needsReading() && change->kind != Difference::Class::Code;
            if (!proposals.incoming.isTakenUnread(*change))
                ++counts[isWarned ? "warned" : nameOf(change->kind)];
            else if (isRejected[i])
                ++counts["rejected"];
        }
    }
    QStringList parts;
    for (const auto &[reason, count] : counts)
        parts << QString::number(count) + ' ' + reason;
    if (parts.isEmpty())
        return {};
    return "Left of the branch's changes: " + parts.join(", ")
        + ". “stet verify” lists them, and “stet --review” opens them.";
}

} // namespace

ExitStatus fixFromBranch(const QCommandLineParser &parser, CommitRequest request, Split splitting)
{
    for (const char *option : {"word", "rename", "context", "since", "staged", "new-only"}) {
        if (parser.isSet(QString(option)))
            throw Error(QString("--%1 does not go with --from.").arg(QString(option)));
    }
    if (!parser.positionalArguments().isEmpty())
        throw Error("--from takes no paths. To take a part of a branch, use “stet --review”.");
    const Repository repository(".");
    if (const QString recovery = Transaction::recover(repository); !recovery.isEmpty())
        printNotice(recovery);
    if (request.target == CommitRequest::NewBranch)
        checkNewBranch(repository, request.branch);
    const Proposals proposals(verifyAndReport(repository, incomingBranchOf(repository, parser.value("from"), parser),
                                              sharedScanOptions(parser)));
    const std::vector<bool> isRejected
        = parser.isSet("no-decisions") ? std::vector<bool>(proposals.all.size()) : rejectedAmong(proposals, repository);
    Batch batch = proposals.unreadPart([&](std::size_t proposal) { return bool(isRejected[proposal]); });
    request.options.authorsByPath = proposals.incoming.authorsByPath;
    const ExitStatus status = carryOutFixes(repository, *proposals.scan.config, split(std::move(batch), splitting),
                                            std::move(request), parser);
    if (const QString untaken = describeUntakenChanges(proposals, isRejected); !untaken.isEmpty())
        printNotice(untaken);
    return status;
}

} // namespace stet
