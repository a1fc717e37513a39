#include "engine/incoming/reply.h"

#include "engine/branches/summary.h"
#include "engine/text/deceptive.h"

namespace stet {

namespace {

/// All text from the branch is put in code spans, so that none of it becomes a link or an @-mention.
QString asCode(std::string_view text) { return asMarkdownCode(withCodePoints(text)); }
QString asBriefCode(std::string_view text) { return asCode(inBrief(text).toStdString()); }

QString section(const QString &title, const QStringList &rows)
{
    // A forge refuses a comment of more than 65,536 characters.
    constexpr qsizetype mostRows = 50;
    if (rows.isEmpty())
        return {};
    const QString more = rows.size() > mostRows ? QString("- and %1 more\n").arg(rows.size() - mostRows) : QString();
    return "\n### " + title + "\n\n- " + rows.mid(0, mostRows).join("\n- ") + '\n' + more;
}

QString describe(const Incoming &incoming, const Proposal &proposal)
{
    const Change &change = proposal.gravest();
    if (change.isOfFile())
        return asCode(incoming.pathOf(change)) + '.';
    const QString place = asCode(incoming.pathOf(change) + ':' + std::to_string(change.line));
    if (change.oldText.empty() || change.newText.empty())
        return place + (change.oldText.empty() ? ": adds " : ": removes ")
            + asBriefCode(change.oldText + change.newText) + '.';
    return place + ": " + asBriefCode(change.oldText) + " → " + asBriefCode(change.newText) + '.';
}

QString whyLeft(const Finding &finding, const Decision &decision)
{
    if (!finding.warning.isEmpty())
        return finding.warning.englishText([](const QString &value) { return asCode(value.toStdString()); });
    return decision.state == Decision::Rejected ? "I would rather keep it as it is." : "I have not decided on it yet.";
}

QStringList missedRows(const std::vector<Finding> &missed)
{
    constexpr qsizetype mostPlaces = 10;
    std::map<std::string, QStringList> placesByWord;
    for (const Finding &finding : missed)
        placesByWord[lowered(finding.typo)] << asCode(finding.place.label().toStdString());
    QStringList rows;
    for (auto &[word, places] : placesByWord) {
        places.removeDuplicates();
        const QString more
            = places.size() > mostPlaces ? QString(" and %1 more").arg(places.size() - mostPlaces) : QString();
        rows << asCode(word) + ": " + places.mid(0, mostPlaces).join(", ") + more;
    }
    return rows;
}

/// Counts the changes that the base has already. As in the review, all uses of a rename count as one.
std::size_t countMadeChanges(const Incoming &incoming)
{
    std::size_t others = 0;
    std::set<std::pair<std::string_view, std::string_view>> renames;
    for (const Change &change : incoming.changes) {
        if (change.state != Change::State::Made)
            continue;
        if (change.kind == Difference::Class::Rename)
            renames.emplace(change.oldText, change.newText);
        else
            ++others;
    }
    return others + renames.size();
}

} // namespace

QString replyTo(const Proposals &proposals, std::span<const Decision> decisions)
{
    const Incoming &incoming = proposals.incoming;
    std::size_t taken = countMadeChanges(incoming);
    const std::size_t total = taken + proposals.all.size();
    QStringList left, undecided, retyped;
    for (const auto &[proposal, finding, decision] :
         std::views::zip(proposals.all, proposals.scan.findings, decisions)) {
        if (decision.state == Decision::Undecided || decision.state == Decision::Rejected) {
            const bool hasReason = decision.state == Decision::Rejected || !finding.warning.isEmpty();
            QStringList &rows = hasReason ? left : undecided;
            rows << describe(incoming, proposal) + ' ' + whyLeft(finding, decision);
            continue;
        }
        ++taken;
        const std::string &proposed
            = finding.link >= 0 ? proposals.scan.links[std::size_t(finding.link)].newName : finding.suggestions[0];
        if (!decision.replacement.empty() && decision.replacement != proposed)
            retyped << describe(incoming, proposal) + " I wrote " + asBriefCode(trimmed(decision.replacement)) + '.';
    }
    const QString thanks = taken == total
        ? QString("Thank you. I have taken all of your changes.\n")
        : QString("Thank you. I have taken %1 of your %2 changes.\n").arg(taken).arg(total);
    return thanks + section("Left out", left + undecided) + section("Taken with other words", retyped)
        + section("The same words elsewhere", missedRows(incoming.missed));
}

} // namespace stet
