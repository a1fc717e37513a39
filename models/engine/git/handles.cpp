#include "engine/git/handles.h"

#include "engine/base/error.h"

#include <mutex>

namespace stet {

void startLibgit2()
{
    static std::once_flag once;
    std::call_once(once, [] {
        git_libgit2_init();
        // A partial clone lacks blobs that its trees name.
        git_libgit2_opts(GIT_OPT_ENABLE_STRICT_OBJECT_CREATION, 0);
        // Otherwise the tree of a folder with over a hundred files is unpacked again for each path that is looked up.
        constexpr std::size_t largestCachedTree = 64 << 20;
        git_libgit2_opts(GIT_OPT_SET_CACHE_OBJECT_LIMIT, GIT_OBJECT_TREE, largestCachedTree);
    });
}

void checkStatus(int status)
{
    if (status < 0)
        throw Error(QString::fromUtf8(git_error_last()->message));
}

} // namespace stet
