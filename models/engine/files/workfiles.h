#pragma once

#include "engine/config/config.h"
#include "engine/files/leftout.h"
#include "engine/git/index.h"
#include "engine/text/document.h"

namespace stet {

/// A file of the work tree, and whether it is to be checked.
struct WorkFile {
    std::string path;
    std::optional<LeftOut> leftOut;
    /// The user has brought the file in with an include pattern, so its path and content do not leave it out.
    bool isIncluded = false;
    /// The file is a changelog, of which only the unreleased entries are checked.
    bool isChangelog = false;
    AttributeOverrides attributeOverrides;
    /// If it is set, this is checked instead of the file on disk.
    std::optional<std::string> suppliedBytes;
    /// The file's `working-tree-encoding` attribute: its encoding on disk, while git stores it in UTF-8. Usually empty.
    std::string encoding;
};

/// Fills in `fileAt(i)` for each `tracked[i]`, on several threads and without reading the file. It marks the files that
/// are left out for their path, mode or attributes, or by the configuration. A pattern in `includes` brings in those
/// that can be checked. The attributes come from the work tree, unless `attributesFrom` names a commit.
void describeFiles(const Repository &repository, const std::vector<TrackedFile> &tracked, const Config &config,
                   const QStringList &includes, const std::function<WorkFile &(std::size_t)> &fileAt,
                   const std::stop_token &stop = {}, const ObjectId &attributesFrom = {});

/// Reads files one after another, and reuses its buffer for each. Each thread needs its own.
class FileReader {
public:
    explicit FileReader(std::string root) : m_root(std::move(root)) {}

    /// Returns the file's text, which is valid until the next call, or nothing if the file is binary or cannot be read.
    std::optional<std::string_view> read(const WorkFile &file);
    /// As `read`, but also returns nothing if the file's content shows that it is to be left out. Sets `file.leftOut`
    /// either way.
    std::optional<std::string_view> readUnlessLeftOut(WorkFile &file);
    /// Returns the file that was read last.
    const Document &document() const { return m_document; }
    Document takeDocument() { return std::exchange(m_document, Document()); }

private:
    std::string m_root;
    Document m_document;
    /// Why the last `read` returned nothing, if it did.
    std::optional<LeftOut> m_failure;
};

} // namespace stet
