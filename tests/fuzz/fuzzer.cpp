#include "checks.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    if (!stet::STET_CHECK({bytes, size}))
        std::abort();
    return 0;
}
