#pragma once

#include "engine/git/changes.h"
#include "engine/git/diff.h"
#include "engine/scan/scannedfile.h"

namespace stet {

/// Lines that a change has taken out of one place in a file.
struct RemovedLines {
    /// Where the file is now, or was last.
    std::string path;
    /// Among the file's hunks.
    std::size_t hunk;
    std::string text;
};

/// How the scanned files differ from a commit.
class ChangedLines {
public:
    /// What is scanned: the index or a commit, or else the work files.
    enum Side : std::uint8_t { Stored, WorkTree };

    /// The tracked and the scanned files are in the same order, and outlast this. They are those of `scanned`, or of
    /// the index if that is empty.
    ChangedLines(const Repository &repository, ObjectId base, Side side, const std::vector<TrackedFile> &tracked,
                 const std::vector<ScannedFile> &files, const ObjectId &scanned = {});

    /// Null if the file is stored as the base has it.
    const FileChange *changeOf(const std::string &path) const;
    /// Whether its line is new; for a typo in a file's name, whether the path is.
    bool holds(const Finding &finding);
    /// Which of its file's hunks holds a finding on a new line.
    std::size_t hunkOf(const Finding &finding);
    const std::vector<RemovedLines> &removedLines();
    /// The files and folders that the commit has.
    const std::set<std::string, std::less<>> &oldPaths();

private:
    std::string textOfBlob(const ObjectId &id) const;
    std::string oldTextOf(const std::string &path) const;
    /// From the lines as they are now to the commit's.
    const LineMapping &mappingOf(const std::string &path);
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
