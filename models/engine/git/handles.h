#pragma once

#include <git2.h>

#include <memory>
#include <string>

// libgit2's handles, each paired with its free function. Not for use outside this folder.
namespace stet {

template<typename T, void (*release)(T *)>
using Handle = std::unique_ptr<T, std::integral_constant<void (*)(T *), release>>;

using BlobHandle = Handle<git_blob, git_blob_free>;
using ObjectStoreHandle = Handle<git_odb, git_odb_free>;
using PatchHandle = Handle<git_patch, git_patch_free>;
using TreeEntryHandle = Handle<git_tree_entry, git_tree_entry_free>;
using TreeHandle = Handle<git_tree, git_tree_free>;

/// Initializes libgit2 at the first call. Any thread may call it, any number of times.
void startLibgit2();

/// Throws Error with libgit2's message if the status is a failure.
void checkStatus(int status);

inline git_oid oidOf(const std::string &id)
{
    git_oid oid{};
    checkStatus(git_oid_fromstr(&oid, id.c_str()));
    return oid;
}

inline std::string idOf(const git_oid &oid) { return git_oid_tostr_s(&oid); }

/// Calls one of libgit2's lookup functions, such as `git_tree_lookup`, and returns the handle. Throws Error.
template<typename Result>
Result lookUp(auto function, git_repository *repository, const std::string &id)
{
    const git_oid oid = oidOf(id);
    Result result;
    checkStatus(function(std::out_ptr(result), repository, &oid));
    return result;
}

} // namespace stet
