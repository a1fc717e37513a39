#pragma once

#include <cstddef>
#include <vector>

namespace stet {

void *allocateInHugePages(std::size_t bytes);
void freeHugePages(void *memory, std::size_t bytes) noexcept;

template<typename T>
struct HugePageAllocator {
    using value_type = T;

    T *allocate(std::size_t count) { return static_cast<T *>(allocateInHugePages(count * sizeof(T))); }
    void deallocate(T *memory, std::size_t count) noexcept { freeHugePages(memory, count * sizeof(T)); }
    bool operator==(const HugePageAllocator &) const = default;
};

/// For a table that is read at random: in small pages, most reads would wait for the page table too.
template<typename T>
using HugeVector = std::vector<T, HugePageAllocator<T>>;

/// Keeps freed memory for the next file, where the C library would return it and fault it in again.
void keepFreedMemory();

} // namespace stet
