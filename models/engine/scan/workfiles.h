#pragma once

#include "engine/git/index.h"
#include "engine/scan/counter.h"
#include "engine/scan/scanresult.h"
#include "engine/text/document.h"

namespace stet {

/// What a scan knows of one tracked file.
struct ScannedFile {
    std::string path;
    /// Zero until it has been read.
    std::uint64_t stamp = 0;
    std::size_t size = 0;
    std::optional<LeftOut> leftOut;
    /// Brought in by the user, whatever its content says.
    bool isIncluded = false;
    /// To be checked in place of the work file.
    std::optional<std::string> stagedBytes;
    std::vector<int> longLines;
    /// Its index in the first scan's vocabulary, while it is as it was then.
    std::optional<std::uint32_t> countedAs;
    FileSummary summary;
    std::vector<Finding> findings;

    /// From an earlier scan of the unchanged file, which keeps its path.
    void takeResultsOf(ScannedFile &earlier);
};

/// Visits each file and folder whose name is to be checked, once.
void forEachNamedPath(const std::vector<ScannedFile> &files, const std::function<void(std::string_view)> &visit);

/// The files and folders that have this token in their name.
std::vector<std::string> pathsNamed(std::string_view name, const std::vector<ScannedFile> &files);

/// Lists the tracked files, and leaves out those that their path, mode, attributes or the
/// configuration rule out.
std::vector<ScannedFile> listFiles(const Repository &repository, const std::vector<TrackedFile> &tracked,
                                   const Config &config, const ScanOptions &options, const std::stop_token &stop = {});

/// Reads files for one thread, into memory that it uses again.
class FileReader {
public:
    explicit FileReader(std::string root) : m_root(std::move(root)) {}

    /// The text, which is good until the next call. Nothing if the file is binary or cannot be read.
    std::optional<std::string_view> read(const ScannedFile &file);
    /// As read, and notes in the file why it is left out, if it is.
    std::optional<std::string_view> readAndNote(ScannedFile &file);
    /// Of the file last read.
    std::uint64_t stamp() const { return m_stamp; }

private:
    std::string m_root;
    Document m_document;
    std::optional<LeftOut> m_failure;
    std::uint64_t m_stamp = 0;
};

} // namespace stet
