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
    /// Brought in by the user, whatever its content says.
    bool isIncluded = false;
    /// Only its entries that are not yet released are checked.
    bool isChangelog = false;
    Disclaimers disclaimers;
    /// To be checked in place of the work file.
    std::optional<std::string> suppliedBytes;
    /// Of the work file, where an attribute has git store it in UTF-8.
    std::string encoding;
};

/// Fills in a work file for each tracked one, by its index, and leaves out those that their path, mode, attributes or
/// the configuration rule out, unless one of the globs in `includes` brings them in. The attributes are the work
/// tree's, unless a commit is given.
void describeFiles(const Repository &repository, const std::vector<TrackedFile> &tracked, const Config &config,
                   const QStringList &includes, const std::function<WorkFile &(std::size_t)> &fileAt,
                   const std::stop_token &stop = {}, const ObjectId &attributesFrom = {});

/// Reads files for one thread, into memory that it uses again.
class FileReader {
public:
    explicit FileReader(std::string root) : m_root(std::move(root)) {}

    /// The text, which is good until the next call. Nothing if the file is binary or cannot be read.
    std::optional<std::string_view> read(const WorkFile &file);
    /// As read, and notes in the file why it is left out, if it is.
    std::optional<std::string_view> readAndNote(WorkFile &file);
    /// Of the file that was read last.
    const Document &document() const { return m_document; }
    Document takeDocument() { return std::exchange(m_document, Document()); }

private:
    std::string m_root;
    Document m_document;
    std::optional<LeftOut> m_failure;
};

} // namespace stet
