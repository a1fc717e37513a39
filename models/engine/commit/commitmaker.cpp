#include "engine/commit/commitmaker.h"

#include "engine/commit/takenback.h"
#include "engine/commit/trailers.h"
#include "engine/git/diff.h"
#include "engine/git/trees.h"
#include "engine/text/files.h"

#include <filesystem>

namespace stet {

namespace {

/// "Name <address> seconds zone".
QString identity(const Repository &repository, const QString &variable, const Environment &onBranch = {})
{
    Command command = repository.git({"var", variable});
    command.environment += onBranch;
    const CommandResult result = run(command);
    if (!result.succeeded) {
        throw Error(
            CommitMaker::tr("Git has no identity to commit with. Set one with “git config --global user.name NAME” "
                            "and “git config --global user.email ADDRESS”."));
    }
    return toQString(trimmed(result.output));
}

QString withoutDate(const QString &identity) { return identity.section('>', 0, -2) + '>'; }

Environment asAuthorVariables(const QString &identity)
{
    return {{"GIT_AUTHOR_NAME", identity.section(" <", 0, 0)},
            {"GIT_AUTHOR_EMAIL", identity.section('<', 1).section('>', 0, -2).append("")},
            {"GIT_AUTHOR_DATE", '@' + identity.section("> ", -1)}};
}

/// Makes git read its settings as on that branch, for `includeIf "onbranch:…"`, by a git folder that has only a HEAD.
Environment asIfOn(const Repository &repository, const std::string &reference)
{
    if (reference.empty() || reference == repository.head().reference
        || !run(repository.git({"config", "--get-regexp", "^includeif\\.onbranch:"})).succeeded)
        return {};
    const std::string folder = repository.stetFolder() + "/next-branch";
    std::filesystem::create_directories(folder);
    repository.share(folder);
    replaceFile(folder + "/HEAD", "ref: " + reference + '\n');
    replaceFile(folder + "/commondir", repository.commonFolder() + '\n');
    return {{"GIT_DIR", toQString(folder)}};
}

} // namespace

CommitMaker::CommitMaker(const Repository &repository, CommitOptions options, const CommitObserver &observer)
    : m_repository(repository)
    , m_options(std::move(options))
    , m_observer(observer)
    , m_scratch(repository, observer)
{
}

QString CommitMaker::author(const Repository &repository)
{
    return withoutDate(identity(repository, "GIT_AUTHOR_IDENT"));
}

ObjectId CommitMaker::make(const Draft &draft)
{
    if (draft.parent.commit != m_lastMade)
        m_hookChanges.clear();
    m_onBranch = asIfOn(m_repository, draft.parent.reference);
    m_author = asAuthorVariables(identity(m_repository, "GIT_AUTHOR_IDENT", m_onBranch));
    m_committer = withoutDate(identity(m_repository, "GIT_COMMITTER_IDENT", m_onBranch));
    const Environment &author = draft.author.isEmpty() ? m_author : draft.author;
    m_scratch.prepareCommit(draft.parent, author);
    ObjectId tree = withEarlierHookChanges(draft.tree);
    if (!m_options.skipsHooks)
        tree = runPreCommitHook(tree, draft.parent.commit);
    if (!m_options.checkCommand.isEmpty()) {
        m_scratch.checkOut(tree);
        m_observer.onStep(tr("Running the check"));
        if (!m_scratch.runProgram(m_options.checkCommand, tree).passed)
            throw Vetoed(tr("The check failed, so nothing was changed."));
    }
    Command command = m_repository.git({"commit-tree", toQString(tree), "-p", toQString(draft.parent.commit)},
                                       finalMessage(draft.message, tree));
    command.environment += author + m_onBranch;
    // commit-tree does not read this setting itself.
    Command signs = m_repository.git({"config", "--type=bool", "commit.gpgsign"});
    signs.environment += m_onBranch;
    if (trimmed(run(signs).output) == "true")
        command.arguments << "-S";
    m_observer.onStep(tr("Writing the commit"));
    m_observer.checkStop();
    return m_lastMade = trimmed(outputOf(command));
}

ObjectId CommitMaker::withEarlierHookChanges(const ObjectId &tree) const
{
    TreeChanges changes;
    for (const auto &[path, change] : m_hookChanges) {
        Entry &entry = changes.try_emplace(path, m_repository.entryIn(tree, path)).first->second;
        if (entry.isRegular())
            entry.id = m_repository.writeBlob(carry(change.first, change.second, m_repository.blob(entry.id)).bytes);
    }
    return changes.empty() ? tree : m_repository.writeTree(tree, changes);
}

ObjectId CommitMaker::runPreCommitHook(const ObjectId &tree, const ObjectId &parent)
{
    ScratchTree::Result result = m_scratch.runHook("pre-commit", tree);
    const ObjectId changedTree = result.tree;
    if (changedTree != tree) {
        std::string patch;
        for (const auto &[path, before, after] : differences(m_repository, tree, changedTree)) {
            if (m_repository.entryIn(m_repository.treeOf(parent), path) == before || before.mode != after.mode)
                throw Vetoed(
                    tr("The pre-commit hook changed %1, which is more than the batch holds, so nothing was changed.")
                        .arg(printable(path)));
            const auto &[plain, changed]
                = m_hookChanges.emplace(path, std::pair(m_repository.blob(before.id), m_repository.blob(after.id)))
                      ->second;
            patch += patchOf(path, plain, path, changed, after.mode);
        }
        checkFixesStand(m_repository, m_repository.treeOf(parent), tree, changedTree);
        if (!m_observer.includesHookChanges(toQString(patch)))
            throw Vetoed(tr(
                "The pre-commit hook rewrote files of the batch, and its changes were not included, so nothing was changed."));
        // Many formatters fail to say that they changed something, and pass the second time.
        result = m_scratch.runHook("pre-commit", changedTree);
    }
    if (!result.passed || result.tree != changedTree)
        throw Vetoed(tr("The %1 hook failed, so nothing was changed.").arg("pre-commit"));
    return changedTree;
}

std::string CommitMaker::finalMessage(const QString &message, const ObjectId &tree)
{
    // Without an editor, git takes every other mode for "whitespace".
    const QString cleanUp = m_repository.setting("commit.cleanup");
    const auto cleaned = [&](std::string text, bool isLast) {
        if (cleanUp != "verbatim") {
            const QStringList how = isLast && cleanUp == "strip" ? QStringList{"--strip-comments"} : QStringList();
            text = outputOf(m_repository.git(QStringList{"stripspace"} + how, std::move(text)));
        }
        if (trimmed(text).empty())
            throw Error(tr("The commit message is empty."));
        return text;
    };
    std::string text = cleaned(message.toStdString() + (message.endsWith('\n') ? "" : "\n"), false);
    if (m_options.signsOff)
        text = withTrailer(m_repository, text, "Signed-off-by: " + m_committer.toStdString());
    // As with git, skipping hooks leaves the one that prepares the message.
    for (const auto &[hook, arguments] :
         {std::pair<QString, QStringList>{"prepare-commit-msg", {"message"}}, {"commit-msg", {}}}) {
        if (!(m_options.skipsHooks && hook == "commit-msg") && !m_scratch.runMessageHook(hook, arguments, tree, text))
            throw Vetoed(tr("The %1 hook failed, so nothing was changed.").arg(hook));
    }
    return cleaned(text, true);
}

void CommitMaker::runPostCommitHook() const
try {
    if (!m_scratch.hasHook("post-commit"))
        return;
    m_observer.onStep(tr("Running the %1 hook").arg("post-commit"));
    Command hook = m_repository.git({"hook", "run", "--ignore-missing", "post-commit"});
    hook.environment += m_author + Environment{{"GIT_EDITOR", ":"}};
    hook.onOutput = m_observer.onOutput;
    hook.stop = m_observer.stop;
    run(hook);
} catch (const Cancelled &) {
    return; // The commit stands, whatever becomes of this hook.
}

} // namespace stet
