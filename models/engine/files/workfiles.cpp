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

/// What the attributes say of one file.
struct Declared {
    bool isFiltered = false;
    std::optional<LeftOut::Reason> reason;
    Disclaimers disclaimers;
    std::string encoding;
};

std::vector<Declared> declaredOf(const Repository &repository, const std::vector<TrackedFile> &tracked,
                                 const ObjectId &commit)
{
    std::vector<Declared> all(tracked.size());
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
            Declared &declared = all[std::size_t(findTracked(tracked, attribute.path) - tracked.data())];
            const bool isOfVendoring = attribute.name == "linguist-vendored";
            if (attribute.name == "filter")
                declared.isFiltered = !attribute.isOff();
            else if (attribute.name == "working-tree-encoding")
                declared.encoding = attribute.value;
            else if (attribute.isOff())
                (isOfVendoring ? declared.disclaimers.isOwn : declared.disclaimers.isHandWritten) = true;
            else
                declared.reason = isOfVendoring ? LeftOut::Vendored : LeftOut::Generated;
        },
        commit);
    return all;
}

/// Unless the user brings it in.
std::optional<LeftOut> leftOutByDefault(const std::string &path, const FolderTraits &folder, const Declared &declared,
                                        const Config &config)
{
    const std::optional<LeftOut::Reason> byPath = leftOutByPath(path, declared.disclaimers, folder);
    if (byPath && byPath != LeftOut::Changelog)
        return LeftOut{path, *byPath};
    if (const std::string *source = config.excludedBy(path))
        return LeftOut{path, LeftOut::Configured, printable(*source)};
    const std::optional<LeftOut::Reason> reason = declared.reason ? declared.reason : byPath;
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
    const std::vector<Declared> declared = declaredOf(repository, tracked, attributesFrom);
    // In runs, so that each run looks at a folder once.
    constexpr std::size_t runLength = 512;
    parallelFor((tracked.size() + runLength - 1) / runLength, stop, [&](std::size_t run, unsigned) {
        std::string_view folder;
        FolderTraits traits;
        bool isBehindLink = false;
        for (std::size_t i = run * runLength; i < std::min(tracked.size(), (run + 1) * runLength); ++i) {
            const auto &[path, entry, skipsWorkTree, isConflicted] = tracked[i];
            if (folderOf(path) != folder) {
                // What it shares with the folder before has been looked at.
                isBehindLink = passesSymlink(repository.root(), folderOf(path), isBehindLink ? "" : folder);
                folder = folderOf(path);
                traits = FolderTraits::around(path);
            }
            WorkFile &file = fileAt(i);
            file.path = path;
            file.isIncluded = included.matches(path);
            file.disclaimers = declared[i].disclaimers;
            file.encoding = declared[i].encoding;
            if (skipsWorkTree)
                file.leftOut = {path, LeftOut::Absent};
            else if (!entry.isRegular() || isBehindLink)
                file.leftOut = {path, entry.mode == Entry::submoduleMode ? LeftOut::Submodule : LeftOut::Link};
            else if (declared[i].isFiltered)
                file.leftOut = {path, LeftOut::Filtered};
            else if (!file.isIncluded)
                file.leftOut = leftOutByDefault(path, traits, declared[i], config);
            // Whether any of it is new shows when it is read.
            file.isChangelog = file.leftOut && file.leftOut->reason == LeftOut::Changelog;
            if (file.isChangelog)
                file.leftOut.reset();
        }
    });
}

std::optional<std::string_view> FileReader::read(const WorkFile &file)
{
    using enum FileContent::Status;
    // The memory of a large file goes back to the system, where that of any other is used again.
    constexpr std::size_t largestKept = 4 << 20;
    if (m_document.bytes().capacity() > largestKept)
        takeDocument();
    FileContent content = file.suppliedBytes
        ? FileContent{file.suppliedBytes->size() > maxFileSize ? TooLarge : Read, *file.suppliedBytes}
        : readFile(m_root + '/' + file.path, maxFileSize, m_document.takeBytes());
    m_document
        = Document(DecodedFile(std::move(content.bytes), file.suppliedBytes ? std::string() : file.encoding).text);
    if (content.wasRead() && !m_document.isBinary()) {
        m_failure.reset();
        return m_document.text();
    }
    constexpr std::array reasonOfStatus{LeftOut::Binary, LeftOut::Absent, LeftOut::Link, LeftOut::TooLarge,
                                        LeftOut::Unreadable};
    m_failure = {file.path, reasonOfStatus.at(std::size_t(content.status)), toQString(content.error)};
    return std::nullopt;
}

std::optional<std::string_view> FileReader::readAndNote(WorkFile &file)
{
    const std::optional<std::string_view> text = read(file);
    file.leftOut = m_failure;
    if (const auto reason
        = text && !file.isIncluded ? leftOutByContent(file.path, *text, file.disclaimers) : std::nullopt)
        file.leftOut = {file.path, *reason};
    if (text && file.isChangelog && (file.leftOut || firstReleasedLine(file.path, *text) == 1))
        file.leftOut = {file.path, LeftOut::Changelog};
    return file.leftOut ? std::nullopt : text;
}

} // namespace stet
