// The part of Repository that reads and writes objects.

#include "engine/git/commitencoding.h"
#include "engine/git/handles.h"
#include "engine/git/repository.h"
#include "engine/text/ascii.h"

#include <QTemporaryDir>

namespace stet {

namespace {

ObjectStoreHandle objectStoreOf(git_repository *repository)
{
    ObjectStoreHandle objects;
    checkStatus(git_repository_odb(std::out_ptr(objects), repository));
    return objects;
}

} // namespace

CommitFacts Repository::factsOf(const ObjectId &commit) const
{
    const git_oid oid = oidOf(commit);
    Handle<git_odb_object, git_odb_object_free> object;
    checkStatus(git_odb_read(std::out_ptr(object), objectStoreOf(m_handle.get()).get(), &oid));
    const std::string_view bytes(static_cast<const char *>(git_odb_object_data(object.get())),
                                 git_odb_object_size(object.get()));
    const std::size_t headerEnd = findOrEnd(bytes, "\n\n", 0);
    CommitFacts facts;
    std::string_view author;
    for (const std::string_view line : split(bytes.substr(0, headerEnd), '\n')) {
        const std::string_view value = line.substr(line.find(' ') + 1);
        if (line.starts_with("tree "))
            facts.tree = value;
        else if (line.starts_with("parent "))
            facts.parents.emplace_back(value);
        else if (line.starts_with("author "))
            author = value;
        else if (line.starts_with("encoding "))
            facts.encoding = toQString(value);
    }
    facts.author = fromCommitEncoding(author, facts.encoding);
    facts.message = fromCommitEncoding(slice(bytes, headerEnd + 2, npos), facts.encoding).toStdString();
    return facts;
}

ObjectId Repository::treeOf(const ObjectId &commit) const { return commit.empty() ? commit : factsOf(commit).tree; }

void Repository::fetchTreesOf(const ObjectId &commit) const
{
    outputOf(git({"ls-tree", "-r", "-d", "--name-only", toQString(commit)}));
}

Entry Repository::entryIn(const ObjectId &tree, const std::string &path) const
{
    if (tree.empty())
        return {};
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
    return git_odb_exists(objectStoreOf(m_handle.get()).get(), &oid) != 0;
}

ObjectId Repository::writeBlob(std::string_view bytes) const { return writeObject("blob", bytes); }

ObjectId Repository::writeThrowawayCommit(const ObjectId &tree, const ObjectId &parent) const
{
    const std::string nobody = " Stet <stet@invalid> 0 +0000\n";
    return writeObject("commit",
                       "tree " + tree + (parent.empty() ? "" : "\nparent " + parent) + "\nauthor" + nobody + "committer"
                           + nobody + "\nOne side of a merge\n");
}

ObjectId Repository::writeObject(const char *type, std::string_view bytes) const
{
    // In a shared repository git writes the object first, with the right permissions. libgit2 then finds it present.
    if (isShared() && !hasObject(hashOf(bytes)))
        outputOf(git({"hash-object", "-t", type, "-w", "--no-filters", "--stdin"}, std::string(bytes)));
    git_oid oid{};
    const int status = git_odb_write(&oid, objectStoreOf(m_handle.get()).get(), bytes.empty() ? "" : bytes.data(),
                                     bytes.size(), git_object_string2type(type));
    if (status < 0) {
        const QString cause = QString::fromUtf8(git_error_last()->message);
        throw Error(
            tr("Cannot write to the repository: %1. Check that the disk has space and that you may write there.")
                .arg(cause));
    }
    return idOf(oid);
}

ObjectId Repository::writeTree(const ObjectId &base, const TreeChanges &changes) const
{
    if (isShared())
        return writeTreeThroughGit(base, changes);
    TreeHandle tree = base.empty() ? nullptr : lookUp<TreeHandle>(git_tree_lookup, m_handle.get(), base);
    // A file is removed only if it is still a file: one of the additions may have put a folder in its place.
    const auto isFileIn = [this](const ObjectId &in, const std::string &path) {
        const unsigned mode = entryIn(in, path).mode;
        return mode != 0 && mode != Entry::folderMode;
    };
    // Additions first, since libgit2 refuses to remove a path that the tree lacks.
    git_oid oid{};
    for (const bool isRemoval : {false, true}) {
        std::vector<git_tree_update> updates;
        for (const auto &[path, entry] : changes) {
            if (!isRemoval && !entry.id.empty())
                updates.push_back({GIT_TREE_UPDATE_UPSERT, oidOf(entry.id), git_filemode_t(entry.mode), path.c_str()});
            else if (isRemoval && entry.id.empty() && isFileIn(idOf(oid), path))
                updates.push_back({GIT_TREE_UPDATE_REMOVE, {}, {}, path.c_str()});
        }
        checkStatus(git_tree_create_updated(&oid, m_handle.get(), tree.get(), updates.size(), updates.data()));
        tree = lookUp<TreeHandle>(git_tree_lookup, m_handle.get(), idOf(oid));
    }
    return idOf(oid);
}

ObjectId Repository::writeTreeThroughGit(const ObjectId &base, const TreeChanges &changes) const
{
    const QTemporaryDir folder;
    outputOf(gitWithIndex(folder.filePath("index"), {"read-tree", base.empty() ? "--empty" : toQString(base)}));
    outputOf(gitWithIndex(folder.filePath("index"), {"update-index", "-z", "--index-info"}, asIndexInfo(changes)));
    return ObjectId(trimmed(outputOf(gitWithIndex(folder.filePath("index"), {"write-tree", "--missing-ok"}))));
}

std::string asIndexInfo(const TreeChanges &entries)
{
    std::string rows;
    for (const auto &[path, entry] : entries) {
        rows += QByteArray::number(entry.mode, 8).toStdString() + ' ';
        rows += entry.id.empty() ? std::string(GIT_OID_SHA1_HEXSIZE, '0') : entry.id;
        rows += '\t' + path + '\0';
    }
    return rows;
}

ObjectId hashOf(std::string_view bytes)
{
    startLibgit2();
    git_oid oid{};
    checkStatus(git_odb_hash(&oid, bytes.data(), bytes.size(), GIT_OBJECT_BLOB));
    return idOf(oid);
}

} // namespace stet
