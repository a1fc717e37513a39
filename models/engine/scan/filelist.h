#pragma once

#include "engine/files/commitfiles.h"
#include "engine/scan/scannedfile.h"
#include "engine/scan/scanner.h"

namespace stet {

/// The files of one scan, and the configuration that applies to them. The steps of the scan fill in each file's facts
/// and findings, and the result is collected from here.
class FileList {
public:
    FileList(const Repository &repository, const ScanOptions &options) : m_repository(repository), m_options(options) {}

    /// Lists the files, loads the configuration, and marks the files that it or their paths leave out. Throws Error if
    /// there are no files.
    void load(const Scanner::Replaced &replaced, const std::stop_token &stop);

    /// Moves the findings out of the files, and merges them with those in names, in the order of paths.
    std::vector<Finding> takeFindings(std::vector<Finding> inNames);
    /// A result with these findings, and with what has been checked and left out. It has no links yet.
    ScanResult resultWith(std::vector<Finding> findings) const;
    GitLines gitLinesOf(const ScanResult &result) const;
    /// Reads manifests and settings, from the scanned commit if there is one.
    TextOfFile settingsReader() const;

    std::shared_ptr<Config> config;
    /// These two have the same files, sorted by path.
    std::vector<TrackedFile> tracked;
    std::vector<ScannedFile> files;

private:
    std::vector<TrackedFile> listTrackedFiles() const;
    void loadConfig();

    const Repository &m_repository;
    const ScanOptions &m_options;
    /// Is empty unless a commit is scanned.
    CommitFiles m_commitFiles;
};

} // namespace stet
