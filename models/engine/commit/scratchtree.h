#pragma once

#include "engine/base/system.h"
#include "engine/commit/request.h"

namespace stet {

/// A temporary repository in which hooks, the formatter and the check find exactly the tree to be committed. It reads
/// the user's objects and settings and has copies of everything else, so nothing done in it reaches the user's files.
/// Only the user can enter its folder, which is removed with this object.
class ScratchTree {
    Q_DECLARE_TR_FUNCTIONS(ScratchTree)

public:
    /// Touches nothing until it is needed.
    ScratchTree(const Repository &repository, const CommitObserver &observer);
    ~ScratchTree() { remove(); }
    Q_DISABLE_COPY_MOVE(ScratchTree)

    void remove();
    /// Removes the scratch trees that no running Stet is using, such as those left by a crash.
    static void removeAbandoned();

    /// Empty until the first checkout.
    const QString &folder() const { return m_folder; }
    bool hasHook(const QString &name) const;

    /// Sets the commit and branch that the next commit is made on, and the variables that name its author.
    void prepareCommit(Head parent, Environment author = {});
    void checkOut(const ObjectId &tree);
    /// Checks the tree out, and also copies the user's ignored tools, such as node_modules, which programs may need.
    void prepareToRun(const ObjectId &tree);

    struct Result {
        bool passed = true;
        /// The tree with the changes that the program has made.
        ObjectId tree;
    };

    /// Both functions pass at once if there is no such hook.
    Result runHook(const QString &name, const ObjectId &tree);
    /// Lets the hook rewrite the message.
    bool runMessageHook(const QString &name, const QStringList &moreArguments, const ObjectId &tree,
                        std::string &message);
    Result runProgram(const QStringList &command, const ObjectId &tree);

private:
    void makeFolder();
    Command hookCommand(const QString &name, const QStringList &arguments) const;
    /// Makes a command run in this tree, with its output and its cancellation tied to the observer.
    Command inScratchTree(Command command) const;
    /// Runs the command, and stores its changes to tracked files as a tree in the user's repository.
    Result runAndCollect(const Command &command);
    /// The files that differ from the scratch index, each with its stamp.
    std::map<std::string, std::uint64_t> differingFiles() const;

    const Repository &m_repository;
    const CommitObserver &m_observer;
    QString m_folder;
    std::optional<FileLock> m_lock;
    /// Makes a signal that ends Stet wait until the folder has been removed.
    std::optional<DeferredEnding> m_deferral;
    Head m_parent;
    Environment m_author;
    /// The variables that make the user's tools work on this tree.
    Environment m_toolSettings;
    /// Whether the git folder has been set up for `m_parent`.
    bool m_isPrepared = false;
    bool m_hasTools = false;
    /// The tree that is checked out; empty while that is unknown.
    ObjectId m_tree;
};

} // namespace stet
