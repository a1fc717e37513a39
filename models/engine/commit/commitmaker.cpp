#include "engine/commit/commitmaker.h"

#include "engine/commit/ownfixes.h"
#include "engine/commit/reintroducedtypos.h"
#include "engine/commit/trailers.h"
#include "engine/git/diff.h"
#include "engine/git/merge.h"
#include "engine/git/trees.h"
#include "engine/text/files.h"

#include <QTemporaryDir>

#include <filesystem>

namespace stet {

namespace {

/// Returns the variables that make git read its settings as if that branch were checked out, which matters for
/// `includeIf "onbranch:…"`. They point git at a small git folder whose HEAD names the branch.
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

QString CommitMaker::author(const Repository &repository) { return CommitIdentity(repository).author(); }

ObjectId CommitMaker::make(const Draft &draft)
{
    if (draft.parent.commit != m_lastMade)
        m_hookChanges.clear();
    m_onBranch = asIfOn(m_repository, draft.parent.reference);
    CommitIdentity &identity = m_identity.emplace(m_repository, m_onBranch);
    if (!draft.replaces.empty())
        identity.adopt(m_repository.factsOf(draft.replaces));
    else if (!draft.author.isEmpty())
        identity.setAuthor(draft.author);
    identity.useUtf8IfNeeded(draft.message);
    m_scratch.prepareCommit(draft.parent, identity.authorVariables());
    ObjectId tree = withEarlierHookChanges(draft.tree);
    if (!m_options.skipsHooks)
        tree = runPreCommitHook(tree, draft.parent.commit);
    if (!m_options.checkCommand.isEmpty()) {
        m_scratch.prepareToRun(tree);
        m_observer.onStep(tr("Running the check"));
        if (!m_scratch.runProgram(m_options.checkCommand, tree).passed)
            throw Vetoed(tr("The check failed, so nothing was changed."));
    }
    m_lastMade = writeCommit(draft, tree, finalMessage(draft, tree));
    if (!draft.replaces.empty())
        m_rewritten += draft.replaces + ' ' + m_lastMade + '\n';
    return m_lastMade;
}

ObjectId CommitMaker::writeCommit(const Draft &draft, const ObjectId &tree, const std::string &message) const
{
    const QTemporaryDir folder;
    Command command = m_repository.git({"commit-tree", toQString(tree), "-p", toQString(draft.parent.commit)}, message);
    m_identity->applyTo(command, folder.filePath("identity"));
    command.environment += m_onBranch;
    // commit-tree does not read this setting itself.
    Command signs = m_repository.git({"config", "--type=bool", "commit.gpgsign"});
    signs.environment += m_onBranch;
    if (trimmed(run(signs).output) == "true")
        command.arguments << "-S";
    m_observer.onStep(tr("Writing the commit"));
    m_observer.checkStop();
    return ObjectId(trimmed(outputOf(command)));
}

void CommitMaker::copyNotes() const
{
    if (m_rewritten.empty() || outputOf(m_repository.git({"for-each-ref", "--count=1", "refs/notes"})).empty())
        return;
    // Git copies no notes unless it is told which refs to copy. If the user has configured that, their choice holds.
    Command copy = m_repository.git({"notes", "copy", "--for-rewrite=amend"}, m_rewritten);
    if (m_repository.setting("notes.rewriteRef").isEmpty() && !qEnvironmentVariableIsSet("GIT_NOTES_REWRITE_REF"))
        copy.environment.emplace_back("GIT_NOTES_REWRITE_REF", "refs/notes/*");
    outputOf(copy);
}

ObjectId CommitMaker::withEarlierHookChanges(const ObjectId &tree) const
{
    TreeChanges changes;
    for (const auto &[path, change] : m_hookChanges) {
        Entry &entry = changes.try_emplace(path, m_repository.entryIn(tree, path)).first->second;
        if (!entry.isRegular())
            continue;
        // This tree has further fixes. If they conflict with the hook's changes, the hook will make its changes again.
        const auto &[beforeHook, afterHook] = change;
        const auto bytes = withFixesMoved({m_repository.blob(beforeHook), m_repository.blob(entry.id)},
                                          m_repository.blob(afterHook), Reach::ChangedLines);
        if (bytes)
            entry.id = m_repository.writeBlob(*bytes);
        else
            entry.id = mergeFile(m_repository, path, {beforeHook, entry.id, afterHook}).value_or(entry.id);
    }
    return changes.empty() ? tree : m_repository.writeTree(tree, changes);
}

/// Returns the tree to commit, which includes the hook's changes if the user agrees to them. Throws Vetoed.
ObjectId CommitMaker::runPreCommitHook(const ObjectId &tree, const ObjectId &parent)
{
    ScratchTree::Result result = m_scratch.runHook("pre-commit", tree);
    const ObjectId changedTree = result.tree;
    if (changedTree != tree) {
        std::string patch;
        for (const auto &[path, before, after] : differences(m_repository, tree, changedTree)) {
            const bool isOutsideBatch = m_repository.entryIn(m_repository.treeOf(parent), path) == before;
            if (isOutsideBatch || before.mode != after.mode)
                throw Vetoed(
                    tr("The pre-commit hook changed %1, which is more than the batch holds, so nothing was changed.")
                        .arg(printable(path)));
            m_hookChanges.emplace(path, std::pair(before.id, after.id));
            patch += patchOf(path, m_repository.blob(before.id), path, m_repository.blob(after.id), after.mode);
        }
        checkNoTypoIsReintroduced(m_repository, m_repository.treeOf(parent), tree, changedTree);
        if (!m_observer.includesHookChanges(toQString(patch)))
            throw Vetoed(tr(
                "The pre-commit hook rewrote files of the batch, and its changes were not included, so nothing was changed."));
        // Many formatters report failure when they have changed something, and pass the second time.
        result = m_scratch.runHook("pre-commit", changedTree);
    }
    if (!result.passed || result.tree != changedTree)
        throw Vetoed(tr("The %1 hook failed, so nothing was changed.").arg("pre-commit"));
    return changedTree;
}

std::string CommitMaker::finalMessage(const Draft &draft, const ObjectId &tree)
{
    const QString &message = draft.message;
    // Without an editor, git takes every other mode for "whitespace".
    const QString cleanUp = m_repository.setting("commit.cleanup");
    const auto cleaned = [&](std::string text, bool isAfterHooks) {
        if (cleanUp != "verbatim") {
            const bool stripsComments = isAfterHooks && cleanUp == "strip" && !draft.keepsMessage;
            const QStringList how = stripsComments ? QStringList{"--strip-comments"} : QStringList();
            text = outputOf(m_repository.git(QStringList{"stripspace"} + how, std::move(text)));
        }
        if (trimmed(text).empty())
            throw Error(tr("The commit message is empty."));
        return text;
    };
    std::string text = cleaned(m_identity->encoded(message) + (message.endsWith('\n') ? "" : "\n"), false);
    if (m_options.signsOff)
        text = withTrailer(m_repository, text, m_identity->encoded("Signed-off-by: " + m_identity->committer()));
    const QStringList source
        = draft.keepsMessage ? QStringList{"commit", toQString(draft.replaces)} : QStringList{"message"};
    const auto runHook = [&](const QString &hook, const QStringList &arguments) {
        if (!m_scratch.runMessageHook(hook, arguments, tree, text))
            throw Vetoed(tr("The %1 hook failed, so nothing was changed.").arg(hook));
    };
    // As with `git commit --no-verify`, skipping hooks does not skip the one that prepares the message.
    runHook("prepare-commit-msg", source);
    if (!m_options.skipsHooks)
        runHook("commit-msg", {});
    return cleaned(text, true);
}

void CommitMaker::runPostCommitHook() const
try {
    if (!m_scratch.hasHook("post-commit"))
        return;
    m_observer.onStep(tr("Running the %1 hook").arg("post-commit"));
    Command hook = m_repository.git({"hook", "run", "--ignore-missing", "post-commit"});
    hook.environment += m_identity->authorVariables() + Environment{{"GIT_EDITOR", ":"}};
    hook.onOutput = m_observer.onOutput;
    hook.stop = m_observer.stop;
    run(hook);
} catch (const Cancelled &) {
    return; // The commit stands, whatever becomes of this hook.
}

} // namespace stet
