#include "engine/git/temporarycheckout.h"

#include "engine/git/trees.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QDir>
#include <QTemporaryDir>

namespace stet {

namespace {

bool isAttributesFile(std::string_view path) { return fileNameOf(path) == ".gitattributes"; }

/// Returns the .gitattributes files that the index has after these changes. In a checkout, git falls back on the work
/// tree's file where the index has none, so one that is being removed is given as an empty file.
TreeChanges attributesAfter(const Repository &repository, const TreeChanges &changes)
{
    TreeChanges files;
    for (const TrackedFile &file : trackedFiles(repository)) {
        if (isAttributesFile(file.path))
            files[file.path] = file.entry;
    }
    for (const auto &[path, entry] : changes) {
        if (isAttributesFile(path))
            files[path] = entry.id.empty() ? Entry{Entry::plainMode, repository.writeBlob("")} : entry;
    }
    return files;
}

} // namespace

TemporaryCheckout::TemporaryCheckout(const Repository &repository, const TreeChanges &changes,
                                     const std::vector<std::string> &paths, std::string folder, Scope scope)
    : m_folder(std::move(folder))
{
    try {
        removeFolder(m_folder);
        makePrivateFolder(m_folder);
        write(repository, changes, paths, scope);
    } catch (...) {
        removeFolder(m_folder);
        throw;
    }
}

void TemporaryCheckout::write(const Repository &repository, const TreeChanges &changes,
                              const std::vector<std::string> &paths, Scope scope) const
{
    const auto git = [&](const QStringList &arguments, std::string input = {}) {
        const QStringList withoutSparseIndex{"-c", "index.sparse=false"};
        return outputOf(
            repository.gitWithIndex(toQString(m_folder + "/index"), withoutSparseIndex + arguments, std::move(input)));
    };
    TreeChanges wanted;
    for (const std::string &path : paths) {
        if (const Entry &entry = changes.at(path); !entry.id.empty() && entry.mode != Entry::submoduleMode)
            wanted[path] = entry;
    }
    if (wanted.empty())
        return;
    const QString files = toQString(pathOf(""));
    QDir().mkpath(files);
    git({"update-index", "-z", "--index-info"}, asIndexInfo(wanted));
    if (scope == Scope::WithinSparseCheckout) {
        // Merging the index with its own tree writes no file, but marks those that a sparse checkout leaves out.
        git({"--work-tree=" + files, "read-tree", "-m", "-u", toQString(repository.writeTree({}, wanted))});
        const std::string listing = git({"ls-files", "-t", "-z"});
        for (const std::string_view row : split(listing, '\0')) {
            if (row.starts_with('S'))
                wanted.erase(std::string(row.substr(2)));
        }
    }
    fetchBlobs(repository, wanted);
    std::string names;
    for (const std::string &path : std::views::keys(wanted))
        names.append(path).push_back('\0');
    git({"update-index", "-z", "--index-info"}, asIndexInfo(attributesAfter(repository, changes)));
    git({"checkout-index", "--prefix=" + files, "-z", "--stdin"}, names);
}

std::string workFormOf(const Repository &repository, const std::string &path, const ObjectId &blob, TreeChanges changes)
{
    const QTemporaryDir folder;
    changes[path] = {Entry::plainMode, blob};
    const TemporaryCheckout staged(repository, changes, {path}, folder.filePath("staged").toStdString(),
                                   TemporaryCheckout::Scope::All);
    FileContent content = readFile(staged.pathOf(path));
    if (!content.wasRead())
        throw Error(QCoreApplication::translate("Repository", "Git could not check out %1.").arg(printable(path)));
    return std::move(content.bytes);
}

ObjectId storedFormOf(const Repository &repository, const std::string &path, const std::string &bytes,
                      const ObjectId &staged)
{
    const auto cleaned = [&](const std::string &text) {
        const QStringList arguments{"-c",      "core.safecrlf=false",      "hash-object", "-w",
                                    "--stdin", "--path=" + toQString(path)};
        return ObjectId(trimmed(outputOf(repository.git(arguments, text))));
    };
    // `git add` leaves the line ends of a file that was committed with CRLF, which `git hash-object` cannot know.
    const std::string stored = staged.empty() ? "" : repository.blob(staged, true);
    const bool keepsLineEnds
        = stored.contains("\r\n") && workFormOf(repository, path, staged) == stored && cleaned(stored) != staged;
    return keepsLineEnds ? repository.writeBlob(bytes) : cleaned(bytes);
}

} // namespace stet
