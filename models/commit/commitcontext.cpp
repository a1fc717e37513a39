#include "models/commit/commitcontext.h"

#include "engine/commit/commitmaker.h"
#include "engine/commit/knownformatters.h"
#include "engine/git/unpushed.h"

namespace stet {

QString CommitContext::namingAuthor(const QString &identity)
{
    return QCoreApplication::translate("CommitContext", "Author: %1").arg(printable(identity.toStdString()));
}

CommitContext::CommitContext(const Repository &repository, const Config &config)
    : branches(branchesOf(repository))
    , hasUnpushedCommits(!branches.head.commit.empty() && !unpushedCommits(repository).empty())
    , offeredCheck(config.checkCommand)
    , offeredFormatters(formattersOfferedFor(repository))
{
    if (!config.formatterCommand.isEmpty())
        offeredFormatters.prepend(config.formatterCommand);
    try {
        author = namingAuthor(CommitMaker::author(repository));
    } catch (const Error &error) {
        author = error.message();
    }
    std::set<std::string> lists{std::string(Config::wordListName), std::string(Config::fileName)};
    if (config.projectList)
        lists.insert(config.projectList->path);
    const ObjectId tree = repository.treeOf(branches.head.commit);
    for (const std::string &path : lists) {
        if (tree.empty() || !readFile(repository.pathOf(path)).wasRead())
            continue;
        const std::string stored = run(repository.git({"hash-object", "--", toQString(path)})).output;
        if (repository.entryIn(tree, path).id != trimmed(stored))
            changedLists.push_back(path);
    }
}

} // namespace stet
