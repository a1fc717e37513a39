#pragma once

#include "engine/commit/linktraces.h"
#include "engine/git/references.h"
#include "engine/git/trees.h"

namespace stet {

/// A record of everything that one batch changes in the refs, the index and the work tree. Transaction writes it to
/// disk before the first change, so that it can recover from a crash, and keeps it afterwards for undo.
struct Journal {
    static constexpr int formatVersion = 2;

    /// One file before or after the batch. `work` names the work file's bytes (see workversions.h). An empty id means
    /// that the file is absent there, or is left alone.
    struct FileState {
        std::string path;
        ObjectId work;
        Entry index;
        Entry head;
    };

    struct File {
        FileState before;
        FileState after;

        /// Whether the file becomes executable in HEAD, or stops being so. The work file's mode then follows.
        bool changesMode() const
        {
            return before.head.isRegular() && after.head.isRegular() && before.head.mode != after.head.mode;
        }
    };

    /// Identifies the batch, so that an undo can check that it is still the last one.
    QString id;
    /// The subject, for the reflog and for messages.
    QString title;
    bool isUndo = false;
    Head headBefore;
    Head headAfter;
    /// Whether HEAD changes by more than new fixes, because it goes to another base or loses fixes.
    bool switches = false;
    /// The commit whose tree a revert brings back; empty after a rebase, which no commit can revert.
    ObjectId revertsTo;
    std::vector<ReferenceChange> references;
    /// The files that Stet writes itself.
    std::vector<File> files;
    /// The files without uncommitted changes, which git checks out in a switch.
    std::vector<TreeDifference> checkout;
    /// The renames and links that the batch makes or drops, in the spelling that they have afterwards. An undo searches
    /// for uses of them.
    std::vector<LinkTrace> traces;

    /// Returns one side of `checkout`, by path.
    TreeChanges checkedOut(Entry TreeDifference::*side) const;

    /// Returns nothing if there is no such file. Throws Error if it is damaged or comes from a later Stet.
    static std::optional<Journal> read(const std::string &path);
    void write(const std::string &path) const;
};

} // namespace stet
