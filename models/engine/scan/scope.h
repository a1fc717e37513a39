#pragma once

#include "engine/files/pathset.h"
#include "engine/scan/changedlines.h"
#include "engine/scan/scanresult.h"

namespace stet {

/// Which text a scan reads in place of the work files, and which of its findings it reports.
class Scope {
public:
    /// Adds those that are read though git does not track them: the one that the options supply, and the new files of
    /// a scan since a revision.
    static void addUntrackedFiles(std::vector<TrackedFile> &tracked, const Repository &repository,
                                  const ScanOptions &options);

    /// Puts the staged, committed or supplied bytes into the files. Throws Error if it cannot tell what has changed.
    Scope(const Repository &repository, const ScanOptions &options, const std::vector<TrackedFile> &tracked,
          std::vector<ScannedFile> &files);

    /// Whether every finding is reported.
    bool isWhole() const { return m_changes.empty() && !m_options.supplied && m_paths.covers(""); }
    /// The indexes of the files whose findings, or whose paths' findings, `narrow` needs to see to keep any.
    /// Nothing if that may be any file.
    std::optional<FileIndexes> filesAskedFor() const;
    void narrow(std::vector<Finding> &findings);

private:
    bool readsStoredFiles() const { return m_options.staged || !m_options.bases.empty(); }
    void keepChanged(std::vector<Finding> &findings, ChangedLines &changes) const;
    void keepMessagesOwn(std::vector<Finding> &findings);
    bool isAskedFor(const Finding &finding) const;
    /// Those in the given files that have no staged change, and in the names of their folders.
    std::vector<Finding> inUnchangedFilesOfHook(const std::vector<Finding> &findings) const;

    const Repository &m_repository;
    const ScanOptions &m_options;
    const std::vector<ScannedFile> &m_files;
    PathSet m_paths;
    /// From each base; during a merge, the other sides are bases too. A finding is new if it is new to all.
    std::vector<ChangedLines> m_changes;
};

} // namespace stet
