#pragma once

#include "engine/base/system.h"

#include <cstddef>
#include <vector>

namespace stet {

template<typename T>
struct HugePageAllocator {
    using value_type = T;

    T *allocate(std::size_t count) { return static_cast<T *>(allocateInHugePages(count * sizeof(T))); }
    void deallocate(T *memory, std::size_t count) noexcept { freeHugePages(memory, count * sizeof(T)); }
    bool operator==(const HugePageAllocator &) const = default;
};

/// A vector in huge memory pages, for a large table that is read in random order. With small pages, most reads would
/// also have to wait for the page table.
template<typename T>
using HugeVector = std::vector<T, HugePageAllocator<T>>;

} // namespace stet
