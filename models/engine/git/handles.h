#pragma once

#include <git2.h>

#include <memory>

// libgit2's handles, each paired with its free function. Not for use outside this folder.
namespace stet {

template<typename T, void (*release)(T *)>
using Handle = std::unique_ptr<T, std::integral_constant<void (*)(T *), release>>;

using BlobHandle = Handle<git_blob, git_blob_free>;
using CommitHandle = Handle<git_commit, git_commit_free>;
using ObjectHandle = Handle<git_object, git_object_free>;
using PatchHandle = Handle<git_patch, git_patch_free>;
using ReferenceHandle = Handle<git_reference, git_reference_free>;
using TreeEntryHandle = Handle<git_tree_entry, git_tree_entry_free>;
using TreeHandle = Handle<git_tree, git_tree_free>;

void startLibgit2();

/// Throws Error with libgit2's message if the status is a failure.
void checkStatus(int status);

} // namespace stet
