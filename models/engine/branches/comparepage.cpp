// Builds the address of the page on which a forge (GitHub, GitLab, Gitea and their like) opens a pull request, with the
// title and the description filled in.
#include "engine/branches/sending.h"

#include "engine/base/error.h"
#include "engine/git/process.h"

#include <QRegularExpression>

namespace stet {

namespace {

/// Servers refuse an address of more than about 8,000 bytes.
constexpr qsizetype longestBody = 6500;

/// Returns the host that ssh would connect to, since the name may be an alias in the user's ssh configuration. `ssh -G`
/// only prints its settings, and connects to nothing.
QString resolvedSshHost(const QString &userAndHost, int port)
{
    QStringList arguments{"-G"};
    if (port > 0)
        arguments << "-p" << QString::number(port);
    try {
        const std::string settings = outputOf({.program = "ssh", .arguments = arguments << "--" << userAndHost});
        for (const std::string_view setting : split(settings, '\n')) {
            if (setting.starts_with("hostname "))
                return toQString(trimmed(setting.substr(setting.find(' '))));
        }
    } catch (const Error &) {
        // Without ssh, or with a configuration that it refuses, nothing tells what the name stands for.
        return {};
    }
    return {};
}

/// Returns the host of the web pages that belong to an ssh:// address; empty if it is unknown.
QString webHostOf(const QString &address, int port)
{
    // The host is cut from the text, because QUrl would put it in lower case and ssh matches aliases as they are
    // written.
    const QString userAndHost = address.section('/', 2, 2).section(':', 0, 0);
    const QString host = resolvedSshHost(userAndHost, port).toLower();
    // Git may run ssh with another configuration, and then an alias such as github.com-work is still unresolved here.
    // Only what ends like a domain name is accepted.
    static const QRegularExpression domainName(R"(\.[a-z]+$)");
    // GitHub and GitLab offer ssh on port 443 under these names, which serve no web pages.
    static const QRegularExpression prefixForSsh(R"(^(ssh\.(?=github\.com$)|altssh\.(?=gitlab\.com$)))");
    return host.contains(domainName) ? QString(host).remove(prefixForSsh) : QString();
}

/// Returns the project's web page for a remote's address, without the user name or token that the address may hold.
QUrl pageOf(QString address)
{
    // Matches the start of git's short form of an ssh address, such as "git@host:" in git@host:owner/project.
    static const QRegularExpression scpStyleStart(R"(^((?:[^@/]+@)?[^:/]+):(?!//)/?)");
    static const QRegularExpression ending(R"((\.git)?/*$)");
    const QUrl remote(address.replace(scpStyleStart, R"(ssh://\1/)"));
    const bool isWeb = remote.scheme().startsWith("http");
    QUrl page;
    page.setScheme(remote.scheme() == "http" ? "http" : "https");
    page.setHost(remote.scheme().contains("ssh") ? webHostOf(address, remote.port()) : remote.host());
    page.setPort(isWeb ? remote.port() : -1);
    page.setPath(remote.path().remove(ending));
    return page;
}

/// Cuts whole lines from the end of a description until it fits in an address.
QString fittedBody(QString body)
{
    if (fitsInAddress(body))
        return body;
    while (!fitsInAddress(body))
        body.truncate(std::max<qsizetype>(0, body.lastIndexOf('\n', std::min(longestBody, body.size() - 2))));
    return body + "\n\n…\n";
}

} // namespace

bool fitsInAddress(const QString &body) { return QUrl::toPercentEncoding(body).size() <= longestBody; }

QUrl comparePageOf(const PullRequest &request)
{
    const QUrl fork = pageOf(request.fork);
    const QUrl upstream = pageOf(request.upstream);
    const QString host = fork.host();
    QUrl page = upstream.host() == host ? upstream : fork;
    QList<std::pair<QString, QString>> fields;
    if (host.contains("gitlab")) {
        page = fork;
        page.setPath(fork.path() + "/-/merge_requests/new");
        fields = {{"merge_request[source_branch]", request.branch},
                  {"merge_request[target_branch]", request.baseBranch},
                  {"merge_request[title]", request.title},
                  {"merge_request[description]", fittedBody(request.body)}};
    } else if (containsAny(host.toStdString(), "github gitea forgejo codeberg")) {
        const QString from = request.baseBranch.isEmpty() ? QString() : request.baseBranch + "...";
        const QString owner = page == fork ? QString() : fork.path().section('/', 1, 1) + ':';
        page.setPath(page.path() + "/compare/" + from + owner + request.branch);
        fields = {{"expand", "1"}, {"title", request.title}, {"body", fittedBody(request.body)}};
    } else {
        return {};
    }
    QStringList query;
    for (const auto &[name, value] : std::as_const(fields)) {
        if (!value.isEmpty())
            query << QString::fromLatin1(QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value));
    }
    page.setQuery(query.join('&'), QUrl::StrictMode);
    return page;
}

} // namespace stet
