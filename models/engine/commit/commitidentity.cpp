#include "engine/commit/commitidentity.h"

#include "engine/git/commitencoding.h"
#include "engine/git/settingsfile.h"
#include "engine/text/ascii.h"
#include "engine/text/files.h"

namespace stet {

namespace {

QString nameIn(const QString &identity) { return identity.section('<', 0, 0).trimmed(); }
/// The result is never a null string, since that would unset the variable and make git look for an address itself.
QString addressIn(const QString &identity) { return identity.section('<', 1).section('>', 0, -2).append(""); }
QString dateIn(const QString &identity) { return '@' + identity.section("> ", -1); }

} // namespace

CommitIdentity::CommitIdentity(const Repository &repository, const Environment &onBranch)
{
    const auto ask = [&](const QStringList &arguments) {
        Command command = repository.git(arguments);
        command.environment += onBranch;
        return std::string(trimmed(run(command).output));
    };
    m_encoding = toQString(ask({"config", "i18n.commitEncoding"}));
    m_author = fromCommitEncoding(ask({"var", "GIT_AUTHOR_IDENT"}), m_encoding);
    m_committer = fromCommitEncoding(ask({"var", "GIT_COMMITTER_IDENT"}), m_encoding);
    if (m_author.isEmpty() || m_committer.isEmpty()) {
        throw Error(tr("Git has no identity to commit with. Set one with “git config --global user.name NAME” "
                       "and “git config --global user.email ADDRESS”."));
    }
}

void CommitIdentity::adopt(const CommitFacts &replaced)
{
    m_author = replaced.author;
    m_encoding = replaced.encoding;
}

void CommitIdentity::useUtf8IfNeeded(const QString &message)
{
    if (!inCommitEncoding(m_author + m_committer + message, m_encoding))
        m_encoding.clear();
}

QString CommitIdentity::author() const { return withoutTime(m_author); }

QString CommitIdentity::committer() const { return withoutTime(m_committer); }

Environment CommitIdentity::authorVariables() const
{
    return {{"GIT_AUTHOR_NAME", nameIn(m_author)},
            {"GIT_AUTHOR_EMAIL", addressIn(m_author)},
            {"GIT_AUTHOR_DATE", dateIn(m_author)}};
}

std::string CommitIdentity::encoded(const QString &text) const
{
    return inCommitEncoding(text, m_encoding).value_or(text.toStdString());
}

void CommitIdentity::applyTo(Command &commitTree, const QString &settingsPath) const
{
    replaceFile(settingsPath.toStdString(),
                "[author]\nname = " + quotedForSettings(encoded(nameIn(m_author)))
                    + "\n[committer]\nname = " + quotedForSettings(encoded(nameIn(m_committer))) + '\n');
    commitTree.arguments = QStringList{"-c", "include.path=" + settingsPath, "-c",
                                       "i18n.commitEncoding=" + (m_encoding.isEmpty() ? "UTF-8" : m_encoding)}
        + commitTree.arguments;
    commitTree.environment += authorVariables() + Environment{{"GIT_AUTHOR_NAME", {}}, {"GIT_COMMITTER_NAME", {}}};
}

} // namespace stet
