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

/// A file in a tree or in the index.
struct Entry {
    static constexpr unsigned plainMode = 0100644;
    static constexpr unsigned executableMode = 0100755;
    static constexpr unsigned folderMode = 0040000;
    static constexpr unsigned linkMode = 0120000;
    static constexpr unsigned submoduleMode = 0160000;

    unsigned mode = 0;
    ObjectId id;

    bool isRegular() const { return (mode & 0170000) == 0100000; }
    bool operator==(const Entry &) const = default;
};

/// New entries by path. An empty entry removes the file.
using TreeChanges = std::map<std::string, Entry>;

struct CommitFacts {
    ObjectId tree;
    std::vector<ObjectId> parents;
    /// In UTF-8, however the commit stores it.
    std::string message;
    /// "Name <address> seconds zone".
    QString author;
    /// Empty for UTF-8.
    QString encoding;

    QString subject() const { return QString::fromStdString(message).section('\n', 0, 0); }
};

struct Head {
    ObjectId commit;
    /// Such as refs/heads/main; empty when detached.
    std::string reference;

    QString branch() const { return QString::fromStdString(reference).section('/', 2); }
    /// The name by which git moves it.
    std::string name() const { return reference.empty() ? "HEAD" : reference; }
    bool operator==(const Head &) const = default;
};

/// A work tree and its objects. libgit2 sees the object store alone; references, revisions and settings are asked of
/// git, so that Stet works with every format of them that the user's git knows.
/// For one thread at a time; a copy opens the repository again.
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
    /// Absolute, and without a slash at the end.
    const std::string &root() const { return m_location.root; }
    const std::string &gitFolder() const { return m_location.gitFolder; }
    const std::string &commonFolder() const { return m_location.commonFolder; }
    /// Where Stet keeps what belongs to this work tree. It may not exist yet.
    std::string stetFolder() const { return gitFolder() + "/stet"; }
    std::string pathOf(std::string_view file) const { return root() + '/' + std::string(file); }
    /// Throws Error if it cannot be made.
    void makeStetFolder() const;
    /// Gives others the access to a file of Stet's that core.sharedRepository gives them to git's.
    void share(const std::string &path) const;

    Head head() const;
    /// Such as "merge"; empty if nothing is in progress.
    QString operationInProgress() const;
    /// The commit that a revision names in any of the forms that `git rev-parse` takes, or nothing.
    ObjectId resolve(const std::string &revision) const;
    ObjectId mergeBase(const ObjectId &one, const ObjectId &other) const;
    /// Whether the commit is the revision or one of its ancestors.
    bool isPartOf(const ObjectId &commit, const std::string &revision) const;
    std::vector<std::string> recentSubjects(std::size_t count) const;

    CommitFacts factsOf(const ObjectId &commit) const;

    /// Empty for no commit.
    ObjectId treeOf(const ObjectId &commit) const;

    /// Fetches those of the commit's trees that a partial clone lacks.
    void fetchTreesOf(const ObjectId &commit) const;
    /// An empty entry if the tree has no such path.
    Entry entryIn(const ObjectId &tree, const std::string &path) const;
    /// Fetches it if a partial clone lacks it and `mayFetch` is set; otherwise that is an Error.
    std::string blob(const ObjectId &id, bool mayFetch = false) const;
    bool hasObject(const ObjectId &id) const;
    ObjectId writeBlob(std::string_view bytes) const;
    /// For git to compare or merge trees by. It bears no real name, and is never meant for a branch.
    ObjectId writeThrowawayCommit(const ObjectId &tree, const ObjectId &parent = {}) const;
    /// Starts from nothing if the base is empty.
    ObjectId writeTree(const ObjectId &base, const TreeChanges &changes) const;

    /// The git program, in the root, as the user has configured it.
    Command git(const QStringList &arguments, std::string input = {}) const;
    /// The same, kept from running the repository's file monitor or reaching the network.
    Command inertGit(const QStringList &arguments, std::string input = {}) const;
    /// Git on an index of Stet's own, of which no hook of the user's hears.
    Command gitWithIndex(const QString &index, const QStringList &arguments, std::string input = {}) const;
    /// Git's own reading of a setting; empty if it is unset.
    QString setting(const QString &name, const QString &type = {}) const;

private:
    /// libgit2 does not heed core.sharedRepository, so then git writes the objects.
    bool isShared() const;
    ObjectId writeObject(const char *type, std::string_view bytes) const;
    ObjectId writeTreeThroughGit(const ObjectId &base, const TreeChanges &changes) const;

    RepositoryLocation m_location;
    std::unique_ptr<git_repository, void (*)(git_repository *)> m_handle;
    mutable std::optional<bool> m_isShared;
};

inline std::string referenceOf(const QString &branch) { return "refs/heads/" + branch.toStdString(); }
inline QString shortened(const ObjectId &id) { return QString::fromStdString(id.substr(0, 10)); }

/// The input of `git update-index -z --index-info`.
std::string asIndexInfo(const TreeChanges &entries);

/// The name that the bytes have as a blob.
ObjectId hashOf(std::string_view bytes);

} // namespace stet
