// Writes a plan's commits as mails that `git am` applies, without committing anything to a branch.
#include "engine/commit/commit.h"
#include "engine/commit/commitidentity.h"

namespace stet {

namespace {

/// Re-encodes the body of a mail from `git format-patch` in base64.
void encodeBodyInBase64(std::string &mail)
{
    constexpr qsizetype mimeLineLength = 76;
    const std::size_t headerEnd = mail.find("\n\n");
    const QByteArray encoded = QByteArray::fromStdString(mail.substr(headerEnd + 2)).toBase64();
    mail.resize(std::min(headerEnd, mail.find("\nMIME-Version:")));
    mail += "\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: base64\n\n";
    for (qsizetype i = 0; i < encoded.size(); i += mimeLineLength)
        mail += encoded.mid(i, mimeLineLength).toStdString() + '\n';
}

} // namespace

std::string mailbox(const Repository &repository, const Plan &plan, const CommitOptions &options)
{
    std::string result;
    for (const PlannedCommit &planned : plan.commits) {
        CommitIdentity identity(repository);
        if (!planned.author.isEmpty())
            identity.setAuthor(planned.author);
        const auto commitOf = [&](const ObjectId &tree, const QStringList &parent) {
            Command command = repository.git(
                QStringList{"-c", "i18n.commitEncoding=UTF-8", "commit-tree", toQString(tree)} + parent,
                planned.message.toStdString());
            command.environment += identity.authorVariables();
            return toQString(trimmed(outputOf(command)));
        };
        // `git format-patch` needs commits, so each tree gets one that is on no branch.
        const QString parentCommit = commitOf(planned.startTree, {});
        const QString commit = commitOf(planned.tree, {"-p", parentCommit});
        std::string mail = outputOf(repository.git({"format-patch", "-1", "--stdout", "--no-cover-letter", "--no-base",
                                                    "--no-attach", "--src-prefix=a/", "--dst-prefix=b/",
                                                    QString(options.signsOff ? "--signoff" : "--no-signoff"), commit}));
        // `git am` strips carriage returns from a mail unless its body is encoded.
        if (mail.contains('\r'))
            encodeBodyInBase64(mail);
        result += mail + '\n';
    }
    return result;
}

} // namespace stet
