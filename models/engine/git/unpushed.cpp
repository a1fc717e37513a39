#include "engine/git/unpushed.h"

#include "engine/text/ascii.h"

namespace stet {

std::vector<ObjectId> unpushedCommits(const Repository &repository, const ObjectId &since)
{
    constexpr int mostCommits = 200;
    const auto addressIn
        = [](const QString &identity) { return identity.section('<', 1).section('>', 0, 0).toLower(); };
    const QString user = addressIn(toQString(run(repository.git({"var", "GIT_AUTHOR_IDENT"})).output));
    QStringList arguments{
        "rev-list",  "--first-parent",         "--max-count=" + QString::number(mostCommits), "HEAD", "--not",
        "--remotes", "--glob=refs/stet-pushed"};
    if (!since.empty())
        arguments << toQString(since);
    const std::string listing = run(repository.inertGit(arguments << "--")).output;

    std::vector<ObjectId> commits;
    for (const std::string_view id : split(listing, '\n')) {
        const CommitFacts facts = repository.factsOf(ObjectId(id));
        if (user.isEmpty() || facts.parents.size() > 1 || addressIn(facts.author) != user)
            break;
        commits.emplace_back(id);
    }
    return commits;
}

} // namespace stet
