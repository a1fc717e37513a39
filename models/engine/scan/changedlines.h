#pragma once

#include "engine/scan/workfiles.h"

namespace stet {

/// For --since and --staged: which findings stand on lines that are new.
class ChangedLines {
public:
    /// Throws Error if the revision is unknown.
    ChangedLines(const Repository &repository, const ScanOptions &options);

    /// With --staged, has the staged files checked as the index holds them.
    void useStagedContent(std::vector<ScannedFile> &files) const;

    void dropUnchanged(std::vector<Finding> &findings, const std::vector<ScannedFile> &files) const;

private:
    const Repository &m_repository;
    bool m_isStaged;
    ObjectId m_baseTree;
    std::map<std::string, StagedChange> m_changes;
};

} // namespace stet
