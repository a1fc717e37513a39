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
    });
}

void checkStatus(int status)
{
    if (status < 0)
        throw Error(QString::fromUtf8(git_error_last()->message));
}

} // namespace stet
