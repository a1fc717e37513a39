#include "engine/commit/commitmaker.h"

#include "engine/git/diff.h"
#include "engine/text/files.h"

namespace stet {

namespace {

QString identity(const Repository &repository, const QString &variable)
{
    const CommandResult result = run(repository.git({"var", variable}));
    if (!result.succeeded) {
        throw Error(
            CommitMaker::tr("Git has no identity to commit with. Set one with “git config --global user.name NAME” "
                            "and “git config --global user.email ADDRESS”."));
    }
    return toQString(result.output.substr(0, result.output.rfind('>') + 1));
}

} // namespace

CommitMaker::CommitMaker(const Repository &repository, const CommitRequest &request, const CommitObserver &observer)
    : m_repository(repository)
    , m_request(request)
    , m_observer(observer)
    , m_scratch(repository, observer)
    , m_committer(identity(repository, "GIT_COMMITTER_IDENT"))
{
    author(repository);
}

QString CommitMaker::author(const Repository &repository) { return identity(repository, "GIT_AUTHOR_IDENT"); }

TreeChanges CommitMaker::changesOf(const Repository &repository, const Plan &plan, PartRange parts)
{
    TreeChanges changes;
    for (const auto &[path, file] : plan.files()) {
        const std::string newPath = plan.pathAfter(path, parts);
        if (!file.head.document || (newPath == path && file.head.editsOf(parts).empty()))
            continue;
        changes.try_emplace(path);
        changes[newPath] = {file.headEntry.mode, repository.writeBlob(file.head.bytesAfter(parts))};
    }
    for (std::size_t part = 0; part < plan.parts().size(); ++part) {
        for (const std::string &path :
             parts.contains(part) ? plan.parts()[part].wholeFiles : std::vector<std::string>()) {
            // Through git, which converts line ends as `git add` would.
            const ObjectId id(trimmed(outputOf(repository.git({"hash-object", "-w", "--", toQString(path)}))));
            const TrackedFile *tracked = findTracked(plan.tracked(), path);
            changes[path] = {tracked ? tracked->entry.mode : 0100644, id};
        }
    }
    return changes;
}

ObjectId CommitMaker::make(const ObjectId &baseTree, TreeChanges changes, const ObjectId &parent,
                           const QString &message)
{
    if (m_request.target == CommitRequest::BranchPerPart)
        m_formatting.clear();
    for (auto &[path, entry] : changes) {
        if (!entry.id.empty() && m_formatting.contains(path))
            entry.id = m_repository.writeBlob(formatted(path, m_repository.blob(entry.id)));
    }
    ObjectId tree = m_repository.writeTree(baseTree, changes);
    if (tree == m_repository.treeOf(parent))
        return {};
    if (!m_request.skipsHooks)
        tree = runPreCommitHook(tree, changes);
    if (!m_request.checkCommand.isEmpty() && !m_scratch.runCheck(m_request.checkCommand, tree))
        throw Vetoed(tr("The check failed, so nothing was changed."));

    Command command
        = m_repository.git({"commit-tree", toQString(tree), "-p", toQString(parent)}, finalMessage(message, tree));
    // commit-tree does not read this setting itself.
    if (m_repository.setting("commit.gpgsign", "bool") == "true")
        command.arguments << "-S";
    m_observer.onStep(tr("Writing the commit"));
    if (m_observer.stop.stop_requested())
        throw Cancelled();
    return ObjectId(trimmed(outputOf(command)));
}

ObjectId CommitMaker::runPreCommitHook(const ObjectId &tree, const TreeChanges &changes)
{
    ScratchTree::HookResult result = m_scratch.runHook("pre-commit", {}, tree);
    const ObjectId changedTree = result.tree;
    if (changedTree != tree) {
        const std::string listing = outputOf(
            m_repository.git({"diff-tree", "-r", "-z", "--name-only", toQString(tree), toQString(changedTree)}));
        std::string patch;
        for (const std::string_view name : split(listing, '\0')) {
            const std::string path(name);
            const Entry before = m_repository.entryIn(tree, path);
            const Entry after = m_repository.entryIn(changedTree, path);
            if (!changes.contains(path) || before.mode != after.mode)
                throw Vetoed(
                    tr("The pre-commit hook changed %1, which is more than the batch holds, so nothing was changed.")
                        .arg(printable(path)));
            const auto &[plain, changed]
                = m_formatting.emplace(path, std::pair(m_repository.blob(before.id), m_repository.blob(after.id)))
                      ->second;
            patch += patchOf(path, plain, path, changed, after.mode);
        }
        if (!m_observer.includesHookChanges(toQString(patch)))
            throw Vetoed(tr(
                "The pre-commit hook rewrote files of the batch, and its changes were not included, so nothing was changed."));
        // Many formatters fail to say that they changed something, and pass the second time.
        result = m_scratch.runHook("pre-commit", {}, changedTree);
    }
    if (!result.passed || result.tree != changedTree)
        throw Vetoed(tr("The %1 hook failed, so nothing was changed.").arg("pre-commit"));
    return changedTree;
}

std::string CommitMaker::finalMessage(const QString &message, const ObjectId &tree)
{
    const auto cleaned = [this](std::string text) {
        std::string result = outputOf(m_repository.git({"stripspace"}, std::move(text)));
        if (result.empty())
            throw Error(tr("The commit message is empty."));
        return result;
    };
    std::string text = cleaned(message.toStdString());
    if (m_request.signsOff)
        text = outputOf(m_repository.git(
            {"interpret-trailers", "--no-divider", "--trailer", "Signed-off-by: " + m_committer}, text));
    const std::string path = m_repository.stetFolder() + "/COMMIT_EDITMSG";
    replaceFile(path, text);
    // As with git, skipping hooks leaves the one that prepares the message.
    for (const auto &[hook, arguments] :
         {std::pair<QString, QStringList>{"prepare-commit-msg", {toQString(path), "message"}},
          {"commit-msg", {toQString(path)}}}) {
        if (!(m_request.skipsHooks && hook == "commit-msg") && !m_scratch.runHook(hook, arguments, tree).passed)
            throw Vetoed(tr("The %1 hook failed, so nothing was changed.").arg(hook));
    }
    return cleaned(readFile(path).bytes);
}

std::string CommitMaker::formatted(const std::string &path, std::string bytes) const
{
    for (auto [step, end] = m_formatting.equal_range(path); step != end; ++step)
        bytes = carry(step->second.first, step->second.second, bytes).bytes;
    return bytes;
}

void CommitMaker::runPostCommitHook() const
try {
    if (!m_scratch.hasHook("post-commit"))
        return;
    m_observer.onStep(tr("Running the %1 hook").arg("post-commit"));
    Command hook = m_repository.git({"hook", "run", "post-commit"});
    hook.onOutput = m_observer.onOutput;
    hook.stop = m_observer.stop;
    run(hook);
} catch (const Cancelled &) {
    return; // The commit stands, whatever becomes of this hook.
}

} // namespace stet
