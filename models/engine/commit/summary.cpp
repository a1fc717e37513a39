#include "engine/commit/summary.h"

#include "engine/commit/message.h"
#include "engine/decisions/store.h"
#include "engine/git/references.h"

namespace stet {

namespace {

/// In a table, a bar would end the cell even there.
QString asCodeInTable(QString text) { return asMarkdownCode(text.replace('|', "\\|")); }

QString tableOf(const QString &title, const std::vector<Correction> &corrections, bool areNames)
{
    QString rows;
    for (const Correction &each : corrections) {
        if (each.isName == areNames)
            rows += QString("| %1 | %2 | %3 |\n")
                        .arg(asCodeInTable(each.wrong), asCodeInTable(each.right), QString::number(each.count));
    }
    return rows.isEmpty() ? rows : "\n### " + title + "\n\n| Was | Now | Places |\n|---|---|--:|\n" + rows;
}

/// Rejected places in the files that change, of the words that are corrected elsewhere, or dropped from this branch.
QString leftOnPurpose(const Batch &batch, const std::vector<DecisionRecord> &records, const QString &branch)
{
    std::set<std::string> words;
    std::set<std::string> paths;
    for (const Fix &fix : batch.fixes) {
        words.insert(lowered(fix.expected));
        paths.insert(fix.place.path());
    }
    for (const AcceptedLink &accepted : batch.links) {
        words.insert(lowered(accepted.link.oldName));
        for (const Use &use : accepted.link.uses)
            paths.insert(use.place.path());
    }
    std::map<std::string, std::set<std::string>> pathsByWord;
    for (const DecisionRecord &record : records) {
        const bool wasDropped = !branch.isEmpty() && toQString(record.decision.branch) == branch;
        const bool isNear = wasDropped || words.contains(lowered(record.word)) || paths.contains(record.place.path());
        if (record.decision.state == Decision::Rejected && !record.word.empty() && isNear)
            pathsByWord[record.word].insert(record.place.path());
    }
    constexpr std::size_t mostPaths = 3;
    QString rows;
    for (auto &[word, files] : pathsByWord) {
        files.erase("");
        QStringList named;
        for (const std::string &path : files | std::views::take(mostPaths))
            named << asMarkdownCode(printable(path));
        rows += "- " + asMarkdownCode(printable(word)) + (named.isEmpty() ? QString() : " in " + named.join(", "));
        rows += files.size() > mostPaths ? QString(" and %1 more\n").arg(files.size() - mostPaths) : "\n";
    }
    return rows.isEmpty() ? rows : "\n### Left on purpose\n\n" + rows;
}

} // namespace

QString asMarkdownCode(const QString &text)
{
    QString fence = "`";
    while (text.contains(fence))
        fence += '`';
    const QString padding = fence.size() > 1 || text.isEmpty() ? " " : "";
    return fence + padding + text + padding + fence;
}

QString markdownSummary(const Batch &batch, const std::vector<DecisionRecord> &records, const QString &branch)
{
    const std::vector<Correction> corrections = correctionsOf(batch);
    return "Fixes typos.\n" + tableOf("Corrections", corrections, false) + tableOf("Renames", corrections, true)
        + leftOnPurpose(batch, records, branch);
}

QString summaryOfBranch(const Repository &repository, const QString &since)
{
    const Head head = repository.head();
    const OwnBranch own(repository, head.commit, since.isEmpty() ? ObjectId() : commitNamed(repository, since));
    const Batch all
        = merged({fixesOf(since.isEmpty() ? std::vector<OwnCommit>() : own.buried(repository)), fixesOf(own.commits)});
    if (all.isEmpty()) {
        throw Error(
            since.isEmpty()
                ? QCoreApplication::translate(
                      "Summary", "The last commit is not one of Stet's. Name the branch's base with --since.")
                : QCoreApplication::translate("Summary", "Stet has made none of the commits since %1.").arg(since));
    }
    return markdownSummary(all, DecisionStore(repository).load().records, head.branch());
}

} // namespace stet
