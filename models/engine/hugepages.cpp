#include "engine/hugepages.h"

#include <new>

#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace stet {

namespace {

constexpr std::size_t hugePage = std::size_t(2) << 20;

constexpr std::size_t inWholePages(std::size_t bytes) { return (bytes + hugePage - 1) / hugePage * hugePage; }

} // namespace

void *allocateInHugePages(std::size_t bytes)
{
    if (bytes < hugePage / 2)
        return ::operator new(bytes);
    void *memory = ::mmap(nullptr, inWholePages(bytes), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    ::madvise(memory, inWholePages(bytes), MADV_HUGEPAGE);
#endif
    return memory;
}

void freeHugePages(void *memory, std::size_t bytes) noexcept
{
    if (bytes < hugePage / 2)
        ::operator delete(memory);
    else
        ::munmap(memory, inWholePages(bytes));
}

void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    ::mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    ::mallopt(M_TRIM_THRESHOLD, 64 * megabyte);
    ::mallopt(M_TOP_PAD, 4 * megabyte);
#endif
}

} // namespace stet
