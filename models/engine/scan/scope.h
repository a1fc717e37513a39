#pragma once

#include "engine/files/pathset.h"
#include "engine/scan/changedlines.h"
#include "engine/scan/scanresult.h"

namespace stet {

/// Applies the options that limit a scan to some paths, to changed lines or to a supplied text. It decides which bytes
/// are read in place of work files, and which findings are reported.
class Scope {
public:
    /// Adds the files that are scanned although git does not track them: the supplied one, and the new files of a scan
    /// since a revision.
    static void addUntrackedFiles(std::vector<TrackedFile> &tracked, const Repository &repository,
                                  const ScanOptions &options);

    /// Sets `suppliedBytes` of the files that are to be read as staged, committed or supplied. Throws Error if it
    /// cannot tell what has changed.
    Scope(const Repository &repository, const ScanOptions &options, const std::vector<TrackedFile> &tracked,
          std::vector<ScannedFile> &files);

    /// Whether every finding is reported.
    bool isWhole() const { return m_changes.empty() && !m_options.supplied && m_paths.covers(""); }
    /// The files that may have a finding within the scope, in their text or in their path. Returns nothing if that may
    /// be any file.
    std::optional<FileIndexes> filesAskedFor() const;
    /// Removes the findings that are outside the scope.
    void narrow(std::vector<Finding> &findings);

private:
    bool isCommitMessage() const;
    bool readsStoredFiles() const { return m_options.staged || !m_options.bases.empty(); }
    void keepChanged(std::vector<Finding> &findings, ChangedLines &changes) const;
    void keepCommitMessageFindings(std::vector<Finding> &findings);
    bool isAskedFor(const Finding &finding) const;
    /// The findings in the files that a hook has named but that have no staged change, and in the names of their
    /// folders.
    std::vector<Finding> inUnchangedFilesOfHook(const std::vector<Finding> &findings) const;

    const Repository &m_repository;
    const ScanOptions &m_options;
    const std::vector<ScannedFile> &m_files;
    PathSet m_paths;
    /// The diff from each base. During a merge, the merged commits are bases too. A finding is new only if it is new to
    /// all of them.
    std::vector<ChangedLines> m_changes;
};

} // namespace stet
