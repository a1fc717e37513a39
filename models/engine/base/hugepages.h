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

/// For a table that is read at random: in small pages, most reads would wait for the page table too.
template<typename T>
using HugeVector = std::vector<T, HugePageAllocator<T>>;

} // namespace stet
