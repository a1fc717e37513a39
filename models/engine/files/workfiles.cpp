#include "engine/files/workfiles.h"

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/files/attributefiles.h"
#include "engine/files/changelog.h"
#include "engine/git/attributes.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"
#include "engine/text/workencoding.h"

#include <utility>

namespace stet {

namespace {

/// What its git attributes say about one file.
struct FileAttributes {
    bool isFiltered = false;
    std::optional<LeftOut::Reason> reason;
    AttributeOverrides attributeOverrides;
    std::string encoding;
};

/// Returns an entry for each tracked file. The attributes come from the work tree if `commit` is empty.
std::vector<FileAttributes> attributesOfFiles(const Repository &repository, const std::vector<TrackedFile> &tracked,
                                              const ObjectId &commit)
{
    std::vector<FileAttributes> all(tracked.size());
    if (commit.empty()
        && !mayHaveAttributes(repository, tracked,
                              "linguist-vendored linguist-generated filter= working-tree-encoding"))
        return all;
    std::vector<std::string_view> paths;
    for (const TrackedFile &file : tracked) {
        if (!file.skipsWorkTree)
            paths.push_back(file.path);
    }
    forEachAttribute(
        repository, paths, {"linguist-vendored", "linguist-generated", "filter", "working-tree-encoding"},
        [&](const Attribute &attribute) {
            FileAttributes &attributes = all[std::size_t(findTracked(tracked, attribute.path) - tracked.data())];
            const bool isAboutVendoring = attribute.name == "linguist-vendored";
            if (attribute.name == "filter")
                attributes.isFiltered = !attribute.isOff();
            else if (attribute.name == "working-tree-encoding")
                attributes.encoding = attribute.value;
            else if (!attribute.isOff())
                attributes.reason = isAboutVendoring ? LeftOut::Vendored : LeftOut::Generated;
            else if (isAboutVendoring)
                attributes.attributeOverrides.isOwn = true;
            else
                attributes.attributeOverrides.isHandWritten = true;
        },
        commit);
    return all;
}

/// Returns why a file is left out unless the user includes it. Changelog is the last reason to be considered, since a
/// changelog is still checked in part.
std::optional<LeftOut> leftOutByDefault(const std::string &path, const FolderTraits &folder,
                                        const FileAttributes &attributes, const Config &config)
{
    const std::optional<LeftOut::Reason> byPath = leftOutByPath(path, attributes.attributeOverrides, folder);
    if (byPath && byPath != LeftOut::Changelog)
        return LeftOut{path, *byPath};
    if (const std::string *source = config.excludedBy(path))
        return LeftOut{path, LeftOut::Configured, printable(*source)};
    const std::optional<LeftOut::Reason> reason = attributes.reason ? attributes.reason : byPath;
    return reason ? std::optional(LeftOut{path, *reason}) : std::nullopt;
}

} // namespace

void describeFiles(const Repository &repository, const std::vector<TrackedFile> &tracked, const Config &config,
                   const QStringList &includes, const std::function<WorkFile &(std::size_t)> &fileAt,
                   const std::stop_token &stop, const ObjectId &attributesFrom)
{
    GlobList included = config.included;
    for (const QString &glob : includes) {
        if (!included.addGitignore(glob))
            throw Error(QCoreApplication::translate("Scanner", "The path pattern “%1” is malformed.").arg(glob));
    }
    const std::vector<FileAttributes> attributes = attributesOfFiles(repository, tracked, attributesFrom);
    // Each thread takes a run of neighbouring files, so that it examines their folder only once.
    constexpr std::size_t runLength = 512;
    parallelFor((tracked.size() + runLength - 1) / runLength, stop, [&](std::size_t run, unsigned) {
        std::string_view folder;
        FolderTraits traits;
        bool isBehindLink = false;
        for (std::size_t i = run * runLength; i < std::min(tracked.size(), (run + 1) * runLength); ++i) {
            const auto &[path, entry, skipsWorkTree, isConflicted] = tracked[i];
            if (folderOf(path) != folder) {
                // The part of the path that is shared with the previous folder has been checked for links already.
                isBehindLink = passesSymlink(repository.root(), folderOf(path), isBehindLink ? "" : folder);
                folder = folderOf(path);
                traits = FolderTraits::around(path);
            }
            WorkFile &file = fileAt(i);
            file.path = path;
            file.isIncluded = included.matches(path);
            file.attributeOverrides = attributes[i].attributeOverrides;
            file.encoding = attributes[i].encoding;
            if (skipsWorkTree)
                file.leftOut = {path, LeftOut::Absent};
            else if (!entry.isRegular() || isBehindLink)
                file.leftOut = {path, entry.mode == Entry::submoduleMode ? LeftOut::Submodule : LeftOut::Link};
            else if (attributes[i].isFiltered)
                file.leftOut = {path, LeftOut::Filtered};
            else if (!file.isIncluded)
                file.leftOut = leftOutByDefault(path, traits, attributes[i], config);
            // Whether a changelog has unreleased entries shows only when it is read.
            file.isChangelog = file.leftOut && file.leftOut->reason == LeftOut::Changelog;
            if (file.isChangelog)
                file.leftOut.reset();
        }
    });
}

std::optional<std::string_view> FileReader::read(const WorkFile &file)
{
    using enum FileContent::Status;
    // The buffer is reused, except that a very large one goes back to the system.
    constexpr std::size_t largestKept = 4 << 20;
    if (m_document.bytes().capacity() > largestKept)
        takeDocument();
    FileContent content;
    if (file.suppliedBytes)
        content = {file.suppliedBytes->size() > maxFileSize ? TooLarge : Read, *file.suppliedBytes};
    else
        content = readFile(m_root + '/' + file.path, maxFileSize, m_document.takeBytes());
    m_document
        = Document(DecodedFile(std::move(content.bytes), file.suppliedBytes ? std::string() : file.encoding).text);
    if (content.wasRead() && !m_document.isBinary()) {
        m_failure.reset();
        return m_document.text();
    }
    // These are in the order of FileContent::Status. A file that was read gets here only if it is binary.
    constexpr std::array reasonOfStatus{LeftOut::Binary, LeftOut::Absent, LeftOut::Link, LeftOut::TooLarge,
                                        LeftOut::Unreadable};
    m_failure = {file.path, reasonOfStatus.at(std::size_t(content.status)), toQString(content.error)};
    return std::nullopt;
}

std::optional<std::string_view> FileReader::readUnlessLeftOut(WorkFile &file)
{
    const std::optional<std::string_view> text = read(file);
    file.leftOut = m_failure;
    if (text && !file.isIncluded) {
        if (const auto reason = leftOutByContent(file.path, *text, file.attributeOverrides))
            file.leftOut = {file.path, *reason};
    }
    if (text && file.isChangelog && (file.leftOut || firstReleasedLine(file.path, *text) == 1))
        file.leftOut = {file.path, LeftOut::Changelog};
    return file.leftOut ? std::nullopt : text;
}

} // namespace stet
