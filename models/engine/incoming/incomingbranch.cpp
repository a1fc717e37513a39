#include "engine/incoming/incomingbranch.h"

#include "engine/base/error.h"
#include "engine/commit/commitidentity.h"
#include "engine/git/changes.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// Throws Error if a tag hides a branch of the same name. A fetch brings the contributor's tags along, and git prefers
/// a tag to a branch, so the wrong commit would be reviewed.
void refuseShadowedBranch(const Repository &repository, const std::string &name)
{
    const ObjectId tagged = repository.resolve("refs/tags/" + name);
    for (const std::string &branch : {"refs/heads/" + name, "refs/remotes/" + name}) {
        const ObjectId tip = tagged.empty() ? tagged : repository.resolve(branch);
        if (!tip.empty() && tip != tagged) {
            throw Error(
                QCoreApplication::translate("Incoming", "“%1” is both a tag and a branch. Write %2 for the branch.")
                    .arg(printable(name), printable(branch)));
        }
    }
}

} // namespace

IncomingBranch IncomingBranch::of(const Repository &repository, const std::string &revision, const std::string &base)
{
    const std::string baseName = base.empty() ? "HEAD" : base;
    for (const std::string &name : {revision, baseName})
        refuseShadowedBranch(repository, name);
    IncomingBranch branch{.name = revision,
                          .tip = commitForComparison(repository, revision),
                          .base = commitForComparison(repository, baseName)};
    branch.fork = mergeBaseOf(repository, {baseName, branch.base}, {revision, branch.tip});
    if (branch.fork.empty()) {
        throw Error(QCoreApplication::translate("Incoming", "“%1” and “%2” have unrelated histories.")
                        .arg(printable(revision), printable(baseName)));
    }
    repository.fetchTreesOf(branch.tip);
    repository.fetchTreesOf(branch.fork);
    return branch;
}

std::map<std::string, QStringList> IncomingBranch::authorsByPath(const Repository &repository) const
{
    const std::string commits
        = outputOf(repository.inertGit({"rev-list", "--no-merges", toQString(tip), '^' + toQString(base), "--"}));
    const std::string listing = outputOf(
        repository.inertGit({"diff-tree", "--stdin", "-r", "--root", "-z", "--raw", "--no-renames"}, commits));
    const std::vector<std::string_view> fields = split(listing, '\0');
    std::map<std::string, QStringList> authors;
    QString author;
    // The listing has each commit's id, and then two fields for each of its files: ":<modes, ids and status>" and the
    // path.
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (!fields[i].starts_with(':')) {
            author = repository.factsOf(ObjectId(trimmed(fields[i]))).author;
            continue;
        }
        QStringList &ofFile = authors[std::string(fields.at(++i))];
        const auto isSamePerson = [&](const QString &other) { return withoutTime(other) == withoutTime(author); };
        if (std::ranges::none_of(ofFile, isSamePerson))
            ofFile << author;
    }
    return authors;
}

} // namespace stet
