#include "engine/git/repository.h"

#include "engine/error.h"
#include "engine/git/handles.h"
#include "engine/text/ascii.h"

#include <QFileInfo>

namespace stet {

namespace {

git_oid oidOf(const ObjectId &id)
{
    git_oid oid{};
    checkStatus(git_oid_fromstr(&oid, id.c_str()));
    return oid;
}

ObjectId idOf(const git_oid &oid) { return git_oid_tostr_s(&oid); }

std::string withoutLastSlash(std::string_view folder) { return std::string(folder.substr(0, folder.size() - 1)); }

template<typename Result>
Result lookUp(auto function, git_repository *repository, const ObjectId &id)
{
    const git_oid oid = oidOf(id);
    Result result;
    checkStatus(function(std::out_ptr(result), repository, &oid));
    return result;
}

} // namespace

Repository::Repository(const QString &folder) : m_handle(nullptr, git_repository_free)
{
    startLibgit2();
    const QFileInfo info(folder);
    const QString name = info.absoluteFilePath();
    if (!info.isDir())
        throw Error(tr("%1 is not a folder.").arg(name));
    // libgit2 heeds GIT_DIR, which a hook may be given, only if it has no folder to start from.
    const QByteArray start = name.toUtf8();
    const int status = git_repository_open_ext(std::out_ptr(m_handle),
                                               qEnvironmentVariableIsEmpty("GIT_DIR") ? start.constData() : nullptr,
                                               GIT_REPOSITORY_OPEN_FROM_ENV, nullptr);
    const QString cause = status < 0 ? QString::fromUtf8(git_error_last()->message) : QString();
    if (status == GIT_ENOTFOUND)
        throw Error(tr("%1 is not a git repository, nor inside one.").arg(name));
    if (status == GIT_EOWNER) {
        throw Error(tr("The repository at %1 is owned by another user. If you trust it, add it to safe.directory in "
                       "your global git configuration.")
                        .arg(name));
    }
    if (cause.contains("sha256") || cause.contains("objectformat"))
        throw Error(tr("%1 uses SHA-256 object names, which Stet cannot read. Work in a SHA-1 repository.").arg(name));
    if (cause.contains("refstorage")) {
        throw Error(tr("%1 keeps its references in a reftable, which Stet cannot read. Convert it with "
                       "“git refs migrate --ref-format=files”.")
                        .arg(name));
    }
    if (status < 0)
        throw Error(tr("Cannot open the repository at %1: %2").arg(name, cause));
    if (git_repository_is_bare(m_handle.get()))
        throw Error(tr("%1 is a bare repository, with no files to check. Open a clone of it.").arg(name));
    m_root = withoutLastSlash(git_repository_workdir(m_handle.get()));
}

std::string Repository::gitFolder() const { return withoutLastSlash(git_repository_path(m_handle.get())); }

std::string Repository::commonFolder() const { return withoutLastSlash(git_repository_commondir(m_handle.get())); }

Head Repository::head() const
{
    ReferenceHandle head;
    checkStatus(git_reference_lookup(std::out_ptr(head), m_handle.get(), "HEAD"));
    const char *branch = git_reference_symbolic_target(head.get());
    // A branch that names a lost commit is not a new one.
    if (git_oid named{}; git_reference_name_to_id(&named, m_handle.get(), "HEAD") == 0 && !hasObject(idOf(named)))
        throw Error(tr("The commit that HEAD names cannot be read. “git fsck” shows what is damaged."));
    return {resolve("HEAD"), branch ? branch : ""};
}

QString Repository::operationInProgress() const
{
    switch (git_repository_state(m_handle.get())) {
    case GIT_REPOSITORY_STATE_NONE:
    case GIT_REPOSITORY_STATE_BISECT:
        return {};
    case GIT_REPOSITORY_STATE_MERGE:
        return "merge";
    case GIT_REPOSITORY_STATE_REVERT:
    case GIT_REPOSITORY_STATE_REVERT_SEQUENCE:
        return "revert";
    case GIT_REPOSITORY_STATE_CHERRYPICK:
    case GIT_REPOSITORY_STATE_CHERRYPICK_SEQUENCE:
        return "cherry-pick";
    case GIT_REPOSITORY_STATE_APPLY_MAILBOX:
        return "am";
    default:
        return "rebase";
    }
}

ObjectId Repository::resolve(const std::string &revision) const
{
    ObjectHandle object;
    const int status = git_revparse_single(std::out_ptr(object), m_handle.get(), (revision + "^{commit}").c_str());
    return status < 0 ? ObjectId() : idOf(*git_object_id(object.get()));
}

ObjectId Repository::mergeBase(const ObjectId &one, const ObjectId &other) const
{
    const git_oid first = oidOf(one);
    const git_oid second = oidOf(other);
    git_oid base{};
    return git_merge_base(&base, m_handle.get(), &first, &second) < 0 ? ObjectId() : idOf(base);
}

bool Repository::isPartOf(const ObjectId &commit, const std::string &revision) const
{
    const ObjectId tip = resolve(revision);
    return !tip.empty() && !resolve(commit).empty() && mergeBase(commit, tip) == commit;
}

std::vector<std::string> Repository::recentSubjects(std::size_t count) const
{
    std::vector<std::string> subjects;
    Handle<git_revwalk, git_revwalk_free> walk;
    checkStatus(git_revwalk_new(std::out_ptr(walk), m_handle.get()));
    if (git_revwalk_push_head(walk.get()) < 0)
        return subjects;
    for (git_oid oid{}; subjects.size() < count && git_revwalk_next(&oid, walk.get()) == 0;) {
        const auto commit = lookUp<CommitHandle>(git_commit_lookup, m_handle.get(), idOf(oid));
        const char *subject = git_commit_summary(commit.get());
        if (subject && git_commit_parentcount(commit.get()) < 2)
            subjects.emplace_back(subject);
    }
    return subjects;
}

ObjectId Repository::treeOf(const ObjectId &commit) const
{
    return idOf(*git_commit_tree_id(lookUp<CommitHandle>(git_commit_lookup, m_handle.get(), commit).get()));
}

Entry Repository::entryIn(const ObjectId &tree, const std::string &path) const
{
    TreeEntryHandle entry;
    const auto handle = lookUp<TreeHandle>(git_tree_lookup, m_handle.get(), tree);
    const int status = git_tree_entry_bypath(std::out_ptr(entry), handle.get(), path.c_str());
    if (status == GIT_ENOTFOUND)
        return {};
    checkStatus(status);
    return {unsigned(git_tree_entry_filemode(entry.get())), idOf(*git_tree_entry_id(entry.get()))};
}

std::string Repository::blob(const ObjectId &id, bool mayFetch) const
{
    const git_oid oid = oidOf(id);
    BlobHandle blob;
    const int status = git_blob_lookup(std::out_ptr(blob), m_handle.get(), &oid);
    if (status == GIT_ENOTFOUND && mayFetch)
        return outputOf(git({"cat-file", "blob", toQString(id)}));
    checkStatus(status);
    return {static_cast<const char *>(git_blob_rawcontent(blob.get())), std::size_t(git_blob_rawsize(blob.get()))};
}

bool Repository::hasObject(const ObjectId &id) const
{
    if (id.empty())
        return false;
    const git_oid oid = oidOf(id);
    Handle<git_odb, git_odb_free> objects;
    checkStatus(git_repository_odb(std::out_ptr(objects), m_handle.get()));
    return git_odb_exists(objects.get(), &oid) != 0;
}

ObjectId Repository::writeBlob(std::string_view bytes) const
{
    git_oid oid{};
    if (git_blob_create_from_buffer(&oid, m_handle.get(), bytes.data(), bytes.size()) < 0) {
        const QString cause = QString::fromUtf8(git_error_last()->message);
        throw Error(
            tr("Cannot write to the repository: %1. Check that the disk has space and that you may write there.")
                .arg(cause));
    }
    return idOf(oid);
}

ObjectId Repository::writeTree(const ObjectId &base, const TreeChanges &changes) const
{
    TreeHandle tree = base.empty() ? nullptr : lookUp<TreeHandle>(git_tree_lookup, m_handle.get(), base);
    // Additions first, since libgit2 refuses to remove a path that the tree lacks.
    git_oid oid{};
    for (const bool isRemoval : {false, true}) {
        std::vector<git_tree_update> updates;
        for (const auto &[path, entry] : changes) {
            if (!isRemoval && !entry.id.empty())
                updates.push_back({GIT_TREE_UPDATE_UPSERT, oidOf(entry.id), git_filemode_t(entry.mode), path.c_str()});
            else if (isRemoval && entry.id.empty() && entryIn(idOf(oid), path).mode != 0)
                updates.push_back({GIT_TREE_UPDATE_REMOVE, {}, {}, path.c_str()});
        }
        checkStatus(git_tree_create_updated(&oid, m_handle.get(), tree.get(), updates.size(), updates.data()));
        tree = lookUp<TreeHandle>(git_tree_lookup, m_handle.get(), idOf(oid));
    }
    return idOf(oid);
}

Command Repository::git(const QStringList &arguments, std::string input) const
{
    return {.arguments = arguments, .folder = toQString(m_root), .input = std::move(input)};
}

Command Repository::inertGit(const QStringList &arguments, std::string input) const
{
    Command command = git(QStringList{"-c", "core.fsmonitor=false"} + arguments, std::move(input));
    command.environment = {{"GIT_NO_LAZY_FETCH", "1"}, {"GIT_ALLOW_PROTOCOL", "none"}, {"GIT_OPTIONAL_LOCKS", "0"}};
    return command;
}

QString Repository::setting(const QString &name, const QString &type) const
{
    const QString conversion = type.isEmpty() ? "--no-type" : "--type=" + type;
    return toQString(trimmed(run(git({"config", conversion, "--get", name})).output));
}

ObjectId hashOf(std::string_view bytes)
{
    startLibgit2();
    git_oid oid{};
    checkStatus(git_odb_hash(&oid, bytes.data(), bytes.size(), GIT_OBJECT_BLOB));
    return idOf(oid);
}

} // namespace stet
