#include "engine/branches/summary.h"

#include "engine/branches/pullrequesttemplate.h"
#include "engine/commit/message.h"
#include "engine/decisions/store.h"
#include "engine/git/references.h"
#include "engine/links/touchedwords.h"
#include "engine/spelling/lexicon.h"

namespace stet {

namespace {

/// In a Markdown table, a bar would end the cell even within a code span.
QString asCodeInTable(QString text) { return asMarkdownCode(text.replace('|', "\\|")); }

/// A long section is folded, so that the rest of the description stays in view.
QString summarySection(const QString &title, const QString &head, QStringList rows, std::size_t mostRows)
{
    constexpr qsizetype longestOpen = 12;
    if (rows.isEmpty())
        return {};
    const qsizetype all = rows.size();
    rows = rows.mid(0, qsizetype(mostRows));
    QString body = head + rows.join('\n') + '\n';
    if (rows.size() < all)
        body += QString("\nAnd %1 more.\n").arg(all - rows.size());
    if (rows.size() > longestOpen)
        body = QString("<details><summary>Show all %1</summary>\n\n").arg(all) + body + "\n</details>\n";
    return "\n### " + title + "\n\n" + body;
}

/// Returns the rejected words that are real typos, each with its files.
/// The reviewer rejects false alarms too, and those are nobody else's business. A rejected word is known to be a typo
/// if the reviewer has fixed it elsewhere, or if it is a well-known misspelling that a warning or a drop has kept.
std::map<std::string, std::set<std::string>> typosLeft(const Batch &batch, const std::vector<DecisionRecord> &records,
                                                       const QString &branch)
{
    std::set<std::string> fixedWords;
    for (const Fix &fix : batch.fixes) {
        // "a" for "an" in one sentence says nothing of another.
        if (!fix.needsReading)
            fixedWords.insert(lowered(fix.expected));
    }
    for (const AcceptedLink &accepted : batch.links)
        fixedWords.insert(lowered(accepted.link.oldName));
    const std::map<std::string, std::size_t> changedFiles = placesByPath({batch});
    const Lexicon lexicon;
    const auto holdsKnownMisspelling = [&](const std::string &text) {
        // Shorter ones are often abbreviations.
        constexpr std::size_t shortest = 5;
        bool holds = false;
        forEachWord(text, [&](Range word) {
            holds = holds || (word.size() >= shortest && lexicon.find(lowered(word.in(text))).isListed());
        });
        return holds;
    };

    std::map<std::string, std::set<std::string>> pathsByWord;
    for (const DecisionRecord &record : records) {
        const std::string warning = record.shown ? record.shown->warning : std::string();
        if (record.decision.state != Decision::Rejected || record.word.empty() || doubtsOnlyTheTypo(warning))
            continue;
        std::set<std::string> paths{record.place.path()};
        if (record.shown)
            std::ranges::copy(std::views::keys(record.shown->usesByPath), std::inserter(paths, paths.end()));
        paths.erase("");
        const bool isInChangedFile
            = std::ranges::any_of(paths, [&](const std::string &path) { return changedFiles.contains(path); });
        const bool wasDropped = !branch.isEmpty() && toQString(record.decision.branch) == branch;
        const bool wasKept = wasDropped || (isInChangedFile && !warning.empty());
        if (fixedWords.contains(lowered(record.word)) || (wasKept && holdsKnownMisspelling(record.word)))
            pathsByWord[record.word].merge(paths);
    }
    return pathsByWord;
}

QString rowOfLeft(const std::string &word, const std::set<std::string> &files)
{
    constexpr std::size_t mostPaths = 3;
    QStringList named;
    for (const std::string &path : files | std::views::take(mostPaths))
        named << asMarkdownCode(printable(path));
    const QString more = files.size() > mostPaths ? QString(" and %1 more").arg(files.size() - mostPaths) : QString();
    return "- " + asMarkdownCode(printable(word)) + (named.isEmpty() ? QString() : " in " + named.join(", ")) + more;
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

Summary::Summary(const Repository &repository, const Head &branch, const Batch &batch)
    : m_batch(batch)
    , m_template(branch.commit.empty() ? QString() : pullRequestTemplateIn(repository, branch.commit))
    , m_left(typosLeft(batch, DecisionStore(repository).load().records, branch.branch()))
{
}

QString Summary::markdown(std::size_t mostRows) const
{
    QStringList words;
    QStringList renames;
    QStringList left;
    for (const Correction &each : correctionsOf(m_batch)) {
        QStringList &table = each.isName ? renames : words;
        table << QString("| %1 | %2 | %3 |")
                     .arg(asCodeInTable(each.wrong), asCodeInTable(each.right), QString::number(each.count));
    }
    for (const auto &[word, files] : m_left)
        left << rowOfLeft(word, files);
    const QString head = "| Was | Now | Fixes |\n|---|---|--:|\n";
    const QString text
        = (m_batch.fixCount() == 0 ? "Updates the spelling configuration" : "Corrects typos: " + scopeOf(m_batch))
        + ".\n" + summarySection("Corrections", head, words, mostRows)
        + summarySection("Renames", head, renames, mostRows) + summarySection("Left on purpose", {}, left, mostRows);
    return filledTemplate(m_template, text, BatchScope(m_batch).kindWords());
}

Summary Summary::ofBranch(const Repository &repository, const Head &branch, const QString &since)
{
    const Ledger ledger(repository);
    const OwnBranch own(ledger, branch.commit, since.isEmpty() ? ObjectId() : commitNamed(repository, since));
    const std::vector<OwnCommit> buried = since.isEmpty() ? std::vector<OwnCommit>() : own.findBuriedCommits(ledger);
    const Batch all = merged({fixesOf(buried), fixesOf(own.commits)});
    if (all.isEmpty()) {
        throw Error(
            since.isEmpty()
                ? QCoreApplication::translate(
                      "Summary", "The last commit is not one of Stet's. Name the branch's base with --since.")
                : QCoreApplication::translate("Summary", "Stet has made none of the commits since %1.").arg(since));
    }
    return {repository, branch, all};
}

} // namespace stet
