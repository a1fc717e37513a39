#pragma once

#include "engine/git/changes.h"
#include "engine/git/diff.h"
#include "engine/scan/scannedfile.h"

namespace stet {

/// The lines that one hunk of a diff removes.
struct RemovedLines {
    /// The file's current path, or its last one if it was deleted.
    std::string path;
    /// The index of the hunk among those of its file.
    std::size_t hunk;
    std::string text;
};

/// The diff between a base commit and the scanned files, computed for each file when it is first needed. Scope uses it
/// to report only the findings on changed lines.
class ChangedLines {
public:
    /// What the base is compared with: files that git stores, in the index or in a commit, or else the work files.
    enum Side : std::uint8_t { Stored, WorkTree };

    /// `tracked` and `files` are in the same order, and have to outlive this object. They are the files of the commit
    /// `scanned`, or of the index if that is empty.
    ChangedLines(const Repository &repository, ObjectId base, Side side, const std::vector<TrackedFile> &tracked,
                 const std::vector<ScannedFile> &files, const ObjectId &scanned = {});

    /// Null if git stores the file just as the base has it.
    const FileChange *changeOf(const std::string &path) const;
    /// Whether the finding's line is new, or, for a typo in a file's name, whether the path is.
    bool isNew(const Finding &finding);
    /// The index of the hunk that isNew a finding, which has to be on a new line.
    std::size_t hunkOf(const Finding &finding);
    const std::vector<RemovedLines> &removedLines();
    /// The files and folders of the base commit.
    const std::set<std::string, std::less<>> &oldPaths();

private:
    std::string textOfBlob(const ObjectId &id) const;
    std::string oldTextOf(const std::string &path) const;
    std::string scannedTextOf(const std::string &path) const;
    /// Maps the scanned lines to those of the base. The mapping's "new" side is therefore the base.
    const LineMapping &mappingOf(const std::string &path);
    bool differsFromIndex(std::size_t fileIndex) const;
    std::set<std::string> changedPaths() const;

    const Repository &m_repository;
    ObjectId m_base;
    Side m_side;
    const std::vector<TrackedFile> &m_tracked;
    const std::vector<ScannedFile> &m_files;
    std::map<std::string, FileChange> m_changes;
    std::map<std::string, LineMapping> m_mappings;
    std::optional<std::set<std::string, std::less<>>> m_oldPaths;
    std::optional<std::vector<RemovedLines>> m_removedLines;
};

} // namespace stet
