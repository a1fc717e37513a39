#include "commitcontext.h"

#include "engine/commit/commitmaker.h"
#include "engine/commit/knownformatters.h"

namespace stet {

CommitContext::CommitContext(const Repository &repository, const Config &config, Overview overview)
    : branches(branchesOf(repository, overview))
    , offeredCheck(config.checkCommand)
    , offeredFormatters(formattersOfferedFor(repository))
{
    if (!config.formatterCommand.isEmpty())
        offeredFormatters.prepend(config.formatterCommand);
    try {
        author = QCoreApplication::translate("CommitContext", "Author: %1")
                     .arg(printable(CommitMaker::author(repository).toStdString()));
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
