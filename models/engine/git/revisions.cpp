// The part of Repository that asks git about references and history.

#include "engine/base/system.h"
#include "engine/git/repository.h"
#include "engine/text/ascii.h"

namespace stet {

Head Repository::head() const
{
    const auto answerTo
        = [this](const QStringList &arguments) { return std::string(trimmed(run(inertGit(arguments)).output)); };
    Head head{answerTo({"rev-parse", "-q", "--verify", "HEAD"}), answerTo({"symbolic-ref", "-q", "HEAD"})};
    // Only a branch without commits yet may lack a commit.
    const bool isDamaged = head.commit.empty() ? head.reference.empty() : !hasObject(head.commit);
    if (isDamaged)
        throw Error(tr("The commit that HEAD names cannot be read. “git fsck” shows what is damaged."));
    return head;
}

QString Repository::operationInProgress() const
{
    const auto has = [this](const char *name) { return stampOf(gitFolder() + '/' + name) != 0; };
    if (has("rebase-apply/applying"))
        return "am";
    if (has("rebase-merge") || has("rebase-apply"))
        return "rebase";
    if (has("MERGE_HEAD"))
        return "merge";
    // These two are references, which a reftable keeps in no file of their own.
    for (const auto &[name, operation] : {std::pair("REVERT_HEAD", "revert"), {"CHERRY_PICK_HEAD", "cherry-pick"}}) {
        if (has("reftable") ? !resolve(name).empty() : has(name))
            return operation;
    }
    return {};
}

ObjectId Repository::resolve(const std::string &revision) const
{
    if (revision.empty() || revision.contains('\n'))
        return {};
    // Git reads the name as bytes here, and never as an option.
    const std::string answer
        = run(inertGit({"cat-file", "--batch-check=%(objecttype):%(objectname)"}, revision + '\n')).output;
    const bool isFound = !answer.contains(' ');
    const ObjectId id(trimmed(slice(answer, answer.find(':') + 1, npos)));
    // A tag is peeled in a second step, because "^{commit}" after a revision such as ":/text" would become part of the
    // text that is searched for.
    if (isFound && answer.starts_with("tag:"))
        return resolve(id + "^{commit}");
    return isFound && answer.starts_with("commit:") ? id : ObjectId();
}

ObjectId Repository::mergeBase(const ObjectId &one, const ObjectId &other) const
{
    return ObjectId(
        trimmed(run(inertGit({"merge-base", "--end-of-options", toQString(one), toQString(other)})).output));
}

bool Repository::isAncestor(const ObjectId &commit, const std::string &revision) const
{
    // Arguments reach git as QString, so a ref name that is not UTF-8 has to be resolved first.
    const bool isText = QByteArrayView(revision).isValidUtf8();
    const QString tip = toQString(isText ? revision : resolve(revision));
    return !commit.empty() && !tip.isEmpty()
        && run(inertGit({"merge-base", "--is-ancestor", "--end-of-options", toQString(commit), tip})).succeeded;
}

std::vector<std::string> Repository::recentSubjects(std::size_t count) const
{
    const std::string listing = run(inertGit({"rev-list", "--no-merges", "--no-commit-header", "--encoding=UTF-8",
                                              "--format=%s", "--max-count=" + QString::number(count), "HEAD", "--"}))
                                    .output;
    const std::vector<std::string_view> subjects = split(listing, '\n');
    return {subjects.begin(), subjects.end()};
}

} // namespace stet
