#include "engine/scan/workfiles.h"

#include "engine/error.h"
#include "engine/parallel.h"
#include "engine/scan/limits.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <utility>

namespace stet {

namespace {

/// Asking git about every file takes a while, and most repositories set none of these attributes.
void applyAttributes(const Repository &repository, std::vector<ScannedFile> &files)
{
    const auto setsAny = [](const std::string &path) {
        return containsAny(readFile(path).bytes, "linguist-vendored linguist-generated filter=");
    };
    std::vector<std::string_view> paths;
    bool isWorthAsking
        = setsAny(repository.commonFolder() + "/info/attributes") || setsAny(repository.pathOf(".gitattributes"));
    for (const ScannedFile &file : files) {
        isWorthAsking
            = isWorthAsking || (file.path.ends_with("/.gitattributes") && setsAny(repository.pathOf(file.path)));
        if (!file.leftOut)
            paths.push_back(file.path);
    }
    if (!isWorthAsking)
        return;
    forEachSetAttribute(repository, paths, {"linguist-vendored", "linguist-generated", "filter"},
                        [&](std::string_view path, std::string_view name) {
                            ScannedFile &file = *std::ranges::lower_bound(files, path, {}, &ScannedFile::path);
                            if (name == "filter" || !file.isIncluded)
                                file.leftOut = {file.path,
                                                name == "filter"                 ? LeftOut::Filtered
                                                    : name.ends_with("vendored") ? LeftOut::Vendored
                                                                                 : LeftOut::Generated};
                        });
}

} // namespace

std::vector<ScannedFile> listFiles(const Repository &repository, const std::vector<TrackedFile> &tracked,
                                   const Config &config, const ScanOptions &options, const std::stop_token &stop)
{
    GlobList included = config.included;
    for (const QString &glob : options.includes) {
        if (!included.addGitignore(glob))
            throw Error(QCoreApplication::translate("Scanner", "The path pattern “%1” is malformed.").arg(glob));
    }
    std::vector<ScannedFile> files(tracked.size());
    // In runs, so that each run looks at a folder once.
    constexpr std::size_t runLength = 512;
    parallelFor((tracked.size() + runLength - 1) / runLength, stop, [&](std::size_t run, unsigned) {
        std::string_view folder;
        bool isBehindLink = false;
        for (std::size_t i = run * runLength; i < std::min(tracked.size(), (run + 1) * runLength); ++i) {
            const auto &[path, entry, skipsWorkTree, isConflicted] = tracked[i];
            if (folderOf(path) != std::exchange(folder, folderOf(path)))
                isBehindLink = passesSymlink(repository.root(), folderOf(path));
            ScannedFile &file = files[i];
            file.path = path;
            file.isIncluded = included.matches(path) || options.imported;
            if (skipsWorkTree)
                file.leftOut = {path, LeftOut::Absent};
            else if (!entry.isRegular() || isBehindLink)
                file.leftOut = {path, entry.mode == Entry::submoduleMode ? LeftOut::Submodule : LeftOut::Link};
            else if (const auto reason = file.isIncluded ? std::nullopt : leftOutByPath(path))
                file.leftOut = {path, *reason};
            else if (const std::string *source = file.isIncluded ? nullptr : config.excludedBy(path))
                file.leftOut = {path, LeftOut::Configured, printable(*source)};
        }
    });
    applyAttributes(repository, files);
    return files;
}

void ScannedFile::takeResultsOf(ScannedFile &earlier)
{
    stamp = earlier.stamp;
    size = earlier.size;
    countedAs = earlier.countedAs;
    leftOut = earlier.leftOut;
    longLines = std::move(earlier.longLines);
    findings = std::move(earlier.findings);
}

void forEachNamedPath(const std::vector<ScannedFile> &files, const std::function<void(std::string_view)> &visit)
{
    std::string_view previous;
    for (const ScannedFile &file : files) {
        if (file.leftOut && file.leftOut->reason != LeftOut::Binary)
            continue;
        // The files of a folder follow each other.
        for (std::string_view path = file.path; !isWithin(previous, path); path = folderOf(path))
            visit(path);
        previous = file.path;
    }
}

std::vector<std::string> pathsNamed(std::string_view name, const std::vector<ScannedFile> &files)
{
    std::vector<std::string> paths;
    forEachNamedPath(files, [&](std::string_view path) {
        if (withNameReplaced(stemOf(path), name, {}) != stemOf(path))
            paths.emplace_back(path);
    });
    return paths;
}

std::optional<std::string_view> FileReader::read(const ScannedFile &file)
{
    using enum FileContent::Status;
    FileContent content = file.stagedBytes
        ? FileContent{file.stagedBytes->size() > maxFileSize ? TooLarge : Read, *file.stagedBytes}
        : readFile(m_root + '/' + file.path, maxFileSize, m_document.takeBytes());
    m_stamp = content.stamp;
    m_document = Document(std::move(content.bytes));
    if (content.wasRead() && !m_document.isBinary()) {
        m_failure.reset();
        return m_document.text();
    }
    constexpr std::array reasonOfStatus{LeftOut::Binary, LeftOut::Absent, LeftOut::Link, LeftOut::TooLarge,
                                        LeftOut::Unreadable};
    m_failure = {file.path, reasonOfStatus.at(std::size_t(content.status)), toQString(content.error)};
    return std::nullopt;
}

std::optional<std::string_view> FileReader::readAndNote(ScannedFile &file)
{
    const std::optional<std::string_view> text = read(file);
    file.stamp = m_stamp;
    file.leftOut = m_failure;
    if (const auto reason = text && !file.isIncluded ? leftOutByContent(file.path, *text) : std::nullopt)
        file.leftOut = {file.path, *reason};
    return file.leftOut ? std::nullopt : text;
}

} // namespace stet
