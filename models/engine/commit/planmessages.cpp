// The part of Planner that gives each commit its message and its author.

#include "engine/commit/commitidentity.h"
#include "engine/commit/planner.h"
#include "engine/commit/trailers.h"

#include <QRegularExpression>

namespace stet {

namespace {

/// Returns what follows the subject of a message that Stet has written, with the blank line before it.
QString writtenBodyOf(const QString &message)
{
    const qsizetype start = message.indexOf("\n\n");
    return start < 0 ? QString() : message.sliced(start).chopped(1);
}

/// The user may have reworded the subject and kept Stet's list of corrections. That list has to stay true, so it is
/// replaced if it stands unchanged, in whole lines.
QString withBodyRenewed(QString usersMessage, const QString &oldWritten, const QString &newWritten)
{
    const QString oldBody = writtenBodyOf(oldWritten);
    const qsizetype start = oldBody.isEmpty() ? -1 : usersMessage.indexOf(oldBody + '\n');
    if (start >= 0)
        usersMessage.replace(start, oldBody.size(), writtenBodyOf(newWritten));
    return usersMessage;
}

} // namespace

void Planner::setMessage(PlannedCommit &commit, const QString &usersOwn, const OwnCommit *replaced) const
{
    const QString written = m_writer.messageFor(merged(commit.entry.rounds));
    commit.message = usersOwn.isEmpty() ? written : usersOwn;
    commit.entry.writtenMessage = usersOwn.isEmpty() ? written : QString();
    if (!replaced)
        return;
    commit.replaces = replaced->id;
    const QString old = toQString(replaced->facts.message);
    const QString &oldWritten = replaced->entry.writtenMessage;
    const bool isAsCommitted = old == replaced->entry.committedMessage && !replaced->entry.hasUsersLines;
    // The user has only added lines below what Stet wrote, so those go below the new message.
    commit.entry.hasUsersLines
        = usersOwn.isEmpty() && !isAsCommitted && !oldWritten.isEmpty() && old.startsWith(oldWritten + '\n');
    if (commit.entry.hasUsersLines) {
        commit.keepsUsersWords = true;
        commit.message += old.sliced(oldWritten.size());
        return;
    }
    // Git allows other lines among the trailers, so their whole paragraph is kept as it is written.
    const bool hasTrailers = !trailersOf(m_repository, replaced->facts.message).isEmpty();
    const QString body = hasTrailers ? old.trimmed().section("\n\n", 0, -2) : old;
    QStringList kept = hasTrailers ? old.trimmed().section("\n\n", -1).split('\n') : QStringList();
    const bool wasRewordedByUser = !isAsCommitted && body.trimmed() != oldWritten.trimmed();
    if (usersOwn.isEmpty() && wasRewordedByUser) {
        commit.keepsUsersWords = true;
        commit.message = withBodyRenewed(old, m_writer.messageFor(merged(replaced->entry.rounds)), written);
        commit.entry.writtenMessage.clear();
        return;
    }
    // A hook may have put a paragraph after the sign-off, which git then no longer takes for a trailer.
    kept = body.split('\n').filter(QRegularExpression("^Signed-off-by: ")) + kept;
    const QStringList standing = commit.message.split('\n') + oldWritten.split('\n');
    kept.removeIf([&](const QString &line) {
        return standing.contains(line) || (!usersOwn.isEmpty() && !line.startsWith("Signed-off-by:"));
    });
    if (!kept.isEmpty())
        commit.message
            = toQString(withTrailer(m_repository, commit.message.toStdString(), kept.join('\n').toStdString()));
}

void Planner::creditAuthors(PlannedCommit &commit) const
{
    const auto &authorsByPath = m_request.options.authorsByPath;
    if (authorsByPath.empty() || commit.entry.rounds.empty())
        return;
    struct Credit {
        std::size_t places = 0;
        QString identityWithTime;
    };
    std::map<QString, Credit> credits;
    for (const auto &[path, places] : placesByPath({commit.entry.rounds.back()})) {
        const auto authors = authorsByPath.find(path);
        if (authors == authorsByPath.end())
            continue;
        for (const QString &author : authors->second) {
            Credit &credit = credits.try_emplace(withoutTime(author), 0, author).first->second;
            credit.places += places;
        }
    }
    if (credits.empty())
        return;
    const auto rank = [](const Credit &credit) { return std::tie(credit.places, credit.identityWithTime); };
    commit.author = commit.replaces.empty() ? std::ranges::max(std::views::values(credits), {}, rank).identityWithTime
                                            : m_repository.factsOf(commit.replaces).author;
    credits.erase(withoutTime(commit.author));
    for (const QString &other : std::views::keys(credits)) {
        const std::string trailer = "Co-authored-by: " + printable(other.toStdString()).toStdString();
        if (!commit.message.contains(toQString(trailer)))
            commit.message = toQString(withTrailer(m_repository, commit.message.toStdString(), trailer));
    }
}

} // namespace stet
