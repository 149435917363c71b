#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <utility>

#include "engine/kernel/work_memory.h"

namespace scalelab {

/// A base for promise types, whose frames are then recycled by size within each thread.
class PooledFrame {
public:
    // g++ reports a mismatch if it inlines only one of the pair.
    // NOLINTNEXTLINE(misc-new-delete-overloads): the sized delete matches it.
    [[gnu::always_inline]] static void* operator new(std::size_t size) {
        const std::size_t sizeClass = granules(size);
        WorkMemory::add(footprint(sizeClass));
        if (sizeClass >= kPooledSizes) return ::operator new(size);
        FreeFrame*& head = heads[sizeClass];
        return head != nullptr ? std::exchange(head, head->next) : grow(sizeClass);
    }

    [[gnu::always_inline]] static void operator delete(void* frame, std::size_t size) noexcept {
        const std::size_t sizeClass = granules(size);
        WorkMemory::remove(footprint(sizeClass));
        if (sizeClass >= kPooledSizes) return ::operator delete(frame);
        heads[sizeClass] = ::new (frame) FreeFrame{heads[sizeClass]};
    }

    /// Gives this thread's recycled frames back to the allocator.
    static void releaseUnused();

private:
    static constexpr std::size_t kGranule = 64;  // A cache line.
// A recycled frame would hide a use after free from AddressSanitizer.
#ifdef __SANITIZE_ADDRESS__
    static constexpr std::size_t kPooledSizes = 1;
#else
    static constexpr std::size_t kPooledSizes = 32;
#endif

    struct FreeFrame {
        FreeFrame* next;
    };

    static constexpr std::size_t granules(std::size_t size) {
        return (size + kGranule - 1) / kGranule;
    }
    /// The allocator's header and the alignment take one more granule.
    static constexpr std::size_t footprint(std::size_t sizeClass) {
        return (sizeClass + 1) * kGranule;
    }
    static void* grow(std::size_t sizeClass);

    static inline thread_local constinit std::array<FreeFrame*, kPooledSizes> heads{};
};

}  // namespace scalelab
