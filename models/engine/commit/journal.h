#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Everything that one batch changes. Written before the first change, and kept afterwards for undo.
struct Journal {
    static constexpr int formatVersion = 1;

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
    };

    /// An empty id creates or deletes the reference.
    struct Reference {
        std::string name;
        ObjectId before;
        ObjectId after;
    };

    /// The subject, for the reflog and for messages.
    QString title;
    bool isUndo = false;
    Head headBefore;
    Head headAfter;
    std::vector<Reference> references;
    std::vector<File> files;

    /// Nothing if there is no such file. Throws Error if it is damaged or from a later Stet.
    static std::optional<Journal> read(const std::string &path);
    void write(const std::string &path) const;
};

} // namespace stet
