#pragma once

#include "engine/base/system.h"
#include "engine/commit/request.h"

namespace stet {

/// A repository of its own in which hooks, the formatter and the check find exactly the tree to be committed.
/// It reads the user's objects and settings and has copies of all else, so nothing done in it reaches the user's files.
/// Only the user can enter its folder, which goes when this does.
class ScratchTree {
    Q_DECLARE_TR_FUNCTIONS(ScratchTree)

public:
    /// Touches nothing until it is needed.
    ScratchTree(const Repository &repository, const CommitObserver &observer);
    ~ScratchTree() { remove(); }
    Q_DISABLE_COPY_MOVE(ScratchTree)

    void remove();
    /// Removes those that no living Stet has.
    static void removeAbandoned();

    /// Empty until the first checkout.
    const QString &folder() const { return m_folder; }
    bool hasHook(const QString &name) const;

    /// The commit and branch that the next commit is made on, and its author.
    void prepareCommit(Head parent, Environment author = {});
    void checkOut(const ObjectId &tree);
    /// The same, with the tools that programs need.
    void prepareToRun(const ObjectId &tree);

    struct Result {
        bool passed = true;
        /// With what the program changed.
        ObjectId tree;
    };

    /// These pass at once if there is no such hook.
    Result runHook(const QString &name, const ObjectId &tree);
    /// Lets the hook rewrite the message.
    bool runMessageHook(const QString &name, const QStringList &moreArguments, const ObjectId &tree,
                        std::string &message);
    Result runProgram(const QStringList &command, const ObjectId &tree);

private:
    void makeFolder();
    Command hookCommand(const QString &name, const QStringList &arguments) const;
    Command watched(Command command) const;
    Result runAndCollect(const Command &command);
    /// The files that differ from the scratch index, each with its stamp.
    std::map<std::string, std::uint64_t> differingFiles() const;

    const Repository &m_repository;
    const CommitObserver &m_observer;
    QString m_folder;
    std::optional<FileLock> m_lock;
    /// A signal that ends Stet waits until the folder has gone.
    std::optional<DeferredEnding> m_deferral;
    Head m_parent;
    Environment m_author;
    /// What makes the user's tools use this tree.
    Environment m_toolSettings;
    bool m_isPrepared = false;
    bool m_hasTools = false;
    ObjectId m_tree;
};

} // namespace stet
