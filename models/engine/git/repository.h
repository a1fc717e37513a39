#pragma once

#include "engine/git/location.h"

#include <QCoreApplication>

#include <map>
#include <memory>
#include <optional>

struct git_repository;

namespace stet {

/// An object's name in hexadecimal; empty for none.
using ObjectId = std::string;

/// A file in a tree or in the index. A default Entry, with mode zero and an empty id, stands for an absent file.
struct Entry {
    static constexpr unsigned plainMode = 0100644;
    static constexpr unsigned executableMode = 0100755;
    static constexpr unsigned folderMode = 0040000;
    static constexpr unsigned linkMode = 0120000;
    static constexpr unsigned submoduleMode = 0160000;

    unsigned mode = 0;
    ObjectId id;

    /// Whether it is an ordinary file, executable or not, as opposed to a link, a folder or a submodule.
    bool isRegular() const { return (mode & 0170000) == 0100000; }
    bool operator==(const Entry &) const = default;
};

/// New entries by path. An empty entry removes the file.
using TreeChanges = std::map<std::string, Entry>;

/// The parts of a commit object that Stet reads.
struct CommitFacts {
    ObjectId tree;
    std::vector<ObjectId> parents;
    /// In UTF-8, however the commit stores it.
    std::string message;
    /// "Name <address> seconds zone".
    QString author;
    /// The encoding that the commit names; empty for UTF-8.
    QString encoding;

    QString subject() const { return QString::fromStdString(message).section('\n', 0, 0); }
};

/// A commit and the ref that points to it: the state of HEAD, or the tip of a branch.
struct Head {
    ObjectId commit;
    /// Such as refs/heads/main; empty when detached.
    std::string reference;

    QString branch() const { return QString::fromStdString(reference).section('/', 2); }
    /// The ref to update in order to move it: the branch, or HEAD itself when detached.
    std::string name() const { return reference.empty() ? "HEAD" : reference; }
    bool operator==(const Head &) const = default;
};

/// A git work tree and its object store. libgit2 reads and writes the objects. Refs, revisions and settings come from
/// the git program, so that Stet works with every format of them that the user's git knows.
///
/// Use an instance on one thread at a time. A copy opens the repository again, and so suits another thread.
class Repository {
    Q_DECLARE_TR_FUNCTIONS(Repository)

public:
    /// Opens the repository that holds the folder. Throws Error with the cause.
    explicit Repository(const QString &folder) : Repository(locateRepository(folder)) {}
    explicit Repository(RepositoryLocation location);
    Repository(const Repository &other) : Repository(other.m_location) {}
    Repository(Repository &&) noexcept = default;
    Repository &operator=(const Repository &) = delete;

    const RepositoryLocation &location() const { return m_location; }
    /// The top of the work tree. These folders are absolute, and have no slash at the end.
    const std::string &root() const { return m_location.root; }
    const std::string &gitFolder() const { return m_location.gitFolder; }
    const std::string &commonFolder() const { return m_location.commonFolder; }
    /// Where Stet keeps what belongs to this work tree. It may not exist yet.
    std::string stetFolder() const { return gitFolder() + "/stet"; }
    std::string pathOf(std::string_view file) const { return root() + '/' + std::string(file); }
    /// Creates stetFolder() unless it exists. Throws Error if that fails.
    void makeStetFolder() const;
    /// If core.sharedRepository is set, gives a file or folder of Stet's the permissions that git's own files have.
    void share(const std::string &path) const;

    Head head() const;
    /// Returns the git command that is in progress, such as "merge" or "rebase"; empty if there is none.
    QString operationInProgress() const;
    /// Returns the commit that a revision names, in any form that `git rev-parse` takes; empty if it names none.
    ObjectId resolve(const std::string &revision) const;
    ObjectId mergeBase(const ObjectId &one, const ObjectId &other) const;
    /// Whether the commit is the revision or one of its ancestors.
    bool isAncestor(const ObjectId &commit, const std::string &revision) const;
    /// Returns the subjects of the latest commits under HEAD, newest first and without merges.
    std::vector<std::string> recentSubjects(std::size_t count) const;

    CommitFacts factsOf(const ObjectId &commit) const;

    /// Returns an empty id if `commit` is empty.
    ObjectId treeOf(const ObjectId &commit) const;

    /// Fetches those of the commit's trees that a partial clone lacks.
    void fetchTreesOf(const ObjectId &commit) const;
    /// Returns an empty entry if the tree has no such path, or if `tree` is empty.
    Entry entryIn(const ObjectId &tree, const std::string &path) const;
    /// Returns the blob's bytes. If a partial clone lacks the blob, fetches it if `mayFetch` is set, and otherwise
    /// throws Error.
    std::string blob(const ObjectId &id, bool mayFetch = false) const;
    bool hasObject(const ObjectId &id) const;
    ObjectId writeBlob(std::string_view bytes) const;
    /// Wraps a tree in a commit, for git commands that take only commits. Its author and date are dummies, so it must
    /// never get onto a branch.
    ObjectId writeThrowawayCommit(const ObjectId &tree, const ObjectId &parent = {}) const;
    /// Writes the tree `base` with these changes. An empty `base` stands for the empty tree.
    ObjectId writeTree(const ObjectId &base, const TreeChanges &changes) const;

    /// Returns a command that runs git in the root, as the user has configured it.
    Command git(const QStringList &arguments, std::string input = {}) const;
    /// Returns a git command for queries that must have no side effects. It does not run the repository's file monitor,
    /// reach the network or take optional locks.
    Command inertGit(const QStringList &arguments, std::string input = {}) const;
    /// Returns a git command that works on another index file than the user's, and runs no hooks.
    Command gitWithIndex(const QString &index, const QStringList &arguments, std::string input = {}) const;
    /// Returns a value from `git config`; empty if it is unset. `type` is for its option --type, such as "bool".
    QString setting(const QString &name, const QString &type = {}) const;

private:
    /// Whether core.sharedRepository is set. libgit2 ignores that setting, so the git program then writes the objects.
    bool isShared() const;
    ObjectId writeObject(const char *type, std::string_view bytes) const;
    ObjectId writeTreeThroughGit(const ObjectId &base, const TreeChanges &changes) const;

    RepositoryLocation m_location;
    std::unique_ptr<git_repository, void (*)(git_repository *)> m_handle;
    mutable std::optional<bool> m_isShared;
};

inline std::string referenceOf(const QString &branch) { return "refs/heads/" + branch.toStdString(); }
inline QString shortened(const ObjectId &id) { return QString::fromStdString(id.substr(0, 10)); }

/// Formats entries as the input of `git update-index -z --index-info`.
std::string asIndexInfo(const TreeChanges &entries);

/// Returns the id that the bytes would have as a blob, without storing them.
ObjectId hashOf(std::string_view bytes);

} // namespace stet
