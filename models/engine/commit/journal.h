#pragma once

#include "engine/commit/linktraces.h"
#include "engine/git/references.h"
#include "engine/git/trees.h"

namespace stet {

/// Everything that one batch changes. Written before the first change, and kept afterwards for undo.
struct Journal {
    static constexpr int formatVersion = 2;

    /// One file before or after. Work files are named by their blobs; an empty name means absent.
    struct FileState {
        std::string path;
        ObjectId work;
        Entry index;
        Entry head;
    };

    struct File {
        FileState before;
        FileState after;

        /// The work file's mode then follows HEAD's.
        bool changesMode() const
        {
            return before.head.isRegular() && after.head.isRegular() && before.head.mode != after.head.mode;
        }
    };

    QString id;
    /// The subject, for the reflog and for messages.
    QString title;
    bool isUndo = false;
    Head headBefore;
    Head headAfter;
    /// The checkout goes to another base, or loses fixes.
    bool switches = false;
    /// The commit whose tree a revert brings back; empty after a rebase, which no commit can revert.
    ObjectId revertsTo;
    std::vector<ReferenceChange> references;
    /// Those that Stet writes, and those that git checks out.
    std::vector<File> files;
    std::vector<TreeDifference> checkout;
    /// Of the renames and links that it makes or drops, in the spelling that they have afterwards.
    std::vector<LinkTrace> traces;

    TreeChanges checkedOut(Entry TreeDifference::*side) const;

    /// Nothing if there is no such file. Throws Error if it is damaged or from a later Stet.
    static std::optional<Journal> read(const std::string &path);
    void write(const std::string &path) const;
};

} // namespace stet
