#include "engine/commit/commit.h"
#include "engine/commit/commitidentity.h"

namespace stet {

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
        std::string mail = outputOf(repository.git({"format-patch", "-1", "--stdout", "--no-cover-letter", "--no-base",
                                                    "--no-attach", "--src-prefix=a/", "--dst-prefix=b/",
                                                    QString(options.signsOff ? "--signoff" : "--no-signoff"),
                                                    commitOf(planned.tree, {"-p", commitOf(planned.startTree, {})})}));
        // `git am` strips carriage returns from a mail unless its body is encoded.
        if (const std::size_t body = mail.find("\n\n"); mail.contains('\r')) {
            const QByteArray encoded = QByteArray::fromStdString(mail.substr(body + 2)).toBase64();
            mail.resize(std::min(body, mail.find("\nMIME-Version:")));
            mail
                += "\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: base64\n\n";
            for (qsizetype i = 0; i < encoded.size(); i += 76)
                mail += encoded.mid(i, 76).toStdString() + '\n';
        }
        result += mail + '\n';
    }
    return result;
}

} // namespace stet
