#include "engine/git/changes.h"

#include "engine/base/error.h"
#include "engine/base/system.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

/// Git knows the empty tree without having it stored.
QString commitOrEmptyTree(const ObjectId &commit)
{
    return commit.empty() ? "4b825dc642cb6eb9a060e54bf8d69288fbee4904" : toQString(commit);
}

/// Makes a partial clone fetch the blobs of a comparison. `--numstat` needs both sides of each change, so git fetches
/// all that are missing in one request.
void fetchChangedBlobs(const Repository &repository, const QStringList &comparison)
{
    const Command findPromisor
        = repository.inertGit({"config", "--get-regexp", R"(^(remote\..*\.promisor|extensions\.partialclone)$)"});
    const bool isPartialClone = run(findPromisor).succeeded;
    if (!isPartialClone)
        return;
    outputOf(repository.git(QStringList{"-c", "core.fsmonitor=false"} + comparison
                            + QStringList{"--numstat", "--no-textconv", "--no-ext-diff", "--"}));
}

/// The commits whose parents a shallow clone lacks.
std::vector<ObjectId> shallowCommits(const Repository &repository)
{
    const std::string listing = readFile(repository.commonFolder() + "/shallow").bytes;
    const std::vector<std::string_view> ids = split(listing, '\n');
    return {ids.begin(), ids.end()};
}

QString adviceForShallowClone()
{
    return QCoreApplication::translate(
        "Scanner",
        "This clone is shallow. Fetch the history of both branches, as with “git fetch --unshallow”; in CI, set "
        "“fetch-depth: 0” (GitHub) or “GIT_DEPTH: 0” (GitLab).");
}

} // namespace

std::map<std::string, FileChange> changesSince(const Repository &repository, const ObjectId &commit,
                                               const ObjectId &later, bool mayFetch)
{
    const QStringList comparison = later.empty()
        ? QStringList{"diff-index", "--cached", commitOrEmptyTree(commit)}
        : QStringList{"diff-tree", "-r", commitOrEmptyTree(commit), toQString(later)};
    if (mayFetch)
        fetchChangedBlobs(repository, comparison);
    const std::string listing = outputOf(repository.inertGit(comparison + QStringList{"--raw", "-M", "-z", "--"}));
    const auto blobIn = [](std::string_view mode, std::string_view id) {
        // A submodule has no blob, and the missing side of an addition or a removal has an id of zeros.
        const bool isBlob = !mode.ends_with("160000") && id.find_first_not_of('0') != npos;
        return isBlob ? ObjectId(id) : ObjectId();
    };
    const std::vector<std::string_view> fields = split(listing, '\0');
    std::map<std::string, FileChange> changes;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        // ":<mode> <mode> <id> <id> <status>", then one path, or two for a move.
        const std::vector<std::string_view> header = split(fields[i], ' ');
        const char status = header.at(4)[0];
        const std::string oldPath(status == 'A' ? "" : fields.at(i + 1));
        i += status == 'R' ? 2 : 1;
        changes[std::string(fields.at(i))] = {oldPath, blobIn(header[0], header[2]), blobIn(header[1], header[3])};
    }
    return changes;
}

std::vector<TrackedFile> filesOf(const Repository &repository, const ObjectId &commit)
{
    const std::string listing = outputOf(repository.inertGit({"ls-tree", "-r", "-z", toQString(commit)}));
    std::vector<TrackedFile> files;
    for (const std::string_view line : split(listing, '\0')) {
        // "<mode> <type> <id>", a tab, and the path.
        const std::size_t tab = line.find('\t');
        const std::vector<std::string_view> header = split(line.substr(0, tab), ' ');
        const unsigned mode = QByteArrayView(header.at(0)).toUInt(nullptr, 8);
        files.push_back({std::string(line.substr(tab + 1)), {mode, ObjectId(header.at(2))}});
    }
    return files;
}

std::set<std::string, std::less<>> pathsIn(const Repository &repository, const ObjectId &commit)
{
    const std::string listing
        = outputOf(repository.inertGit({"ls-tree", "-r", "-t", "-z", "--name-only", commitOrEmptyTree(commit)}));
    const std::vector<std::string_view> paths = split(listing, '\0');
    return {paths.begin(), paths.end()};
}

ObjectId commitForComparison(const Repository &repository, const std::string &revision)
{
    ObjectId commit = repository.resolve(revision);
    if (!commit.empty())
        return commit;
    const QString unknown = QCoreApplication::translate("Scanner", "There is no revision “%1” in this repository.");
    throw Error(unknown.arg(printable(revision))
                + (shallowCommits(repository).empty() ? QString() : ' ' + adviceForShallowClone()));
}

ObjectId mergeBaseOf(const Repository &repository, const NamedCommit &one, const NamedCommit &other)
{
    ObjectId fork = repository.mergeBase(one.id, other.id);
    // A shallow clone's history is cut off at some commits. Behind such a cut there may be a better merge base than the
    // one that git has found.
    const auto mayHideFork = [&](const ObjectId &end) {
        return (repository.isAncestor(end, one.id) || repository.isAncestor(end, other.id))
            && (fork.empty() || !repository.isAncestor(end, fork));
    };
    if (fork != one.id && fork != other.id && std::ranges::any_of(shallowCommits(repository), mayHideFork)) {
        const QString unknown = QCoreApplication::translate("Scanner", "Stet cannot tell where %1 parted from “%2”.");
        throw Error(unknown.arg(printable(one.name), printable(other.name)) + ' ' + adviceForShallowClone());
    }
    return fork;
}

ObjectId forkPointOf(const Repository &repository, const std::string &revision, const ObjectId &head)
{
    const ObjectId other = commitForComparison(repository, revision);
    const ObjectId fork = head.empty() ? head : mergeBaseOf(repository, {"HEAD", head}, {revision, other});
    return fork.empty() ? other : fork;
}

std::vector<ObjectId> publishedBasesOf(const Repository &repository, const ObjectId &tip, const ObjectId &replaced)
{
    QStringList bases = replaced.empty() ? QStringList() : QStringList{toQString(replaced)};
    const std::string listing = outputOf(repository.inertGit(
        QStringList{"rev-list", "--boundary", toQString(tip), "--not", "--remotes"} + bases + QStringList{"--"}));
    if (listing.empty())
        return {tip};
    for (const std::string_view line : split(listing, '\n')) {
        if (line.starts_with('-'))
            bases << toQString(line.substr(1));
    }
    if (bases.isEmpty())
        return {};
    const std::string latest = outputOf(repository.inertGit(QStringList{"merge-base", "--independent"} + bases));
    const std::vector<std::string_view> ids = split(latest, '\n');
    return {ids.begin(), ids.end()};
}

std::vector<ObjectId> mergeHeadsOf(const Repository &repository)
{
    // The file names several in an octopus merge.
    QStringList names
        = toQString(readFile(repository.gitFolder() + "/MERGE_HEAD").bytes).split('\n', Qt::SkipEmptyParts);
    // `git merge` runs the pre-merge-commit hook before it writes that file, but has set a variable for each commit.
    const QString prefix = "GITHEAD_";
    if (names.isEmpty()) {
        for (const QString &variable : QProcessEnvironment::systemEnvironment().keys()) {
            if (variable.startsWith(prefix))
                names << variable.sliced(prefix.size());
        }
    }
    std::vector<ObjectId> heads;
    for (const QString &name : std::as_const(names)) {
        if (ObjectId head = repository.resolve(name.toStdString()); !head.empty())
            heads.push_back(std::move(head));
    }
    return heads;
}

} // namespace stet
