#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <utility>

namespace scalelab {

/// A base for promise types, whose frames are then recycled by size within each thread.
class PooledFrame {
public:
    static void* operator new(std::size_t size) {  // NOLINT(misc-new-delete-overloads): the sized delete matches it.
        const std::size_t sizeClass = granules(size);
        if (sizeClass >= kPooledSizes) return ::operator new(size);
        FreeFrame*& head = heads[sizeClass];
        return head != nullptr ? std::exchange(head, head->next) : grow(sizeClass);
    }

    static void operator delete(void* frame, std::size_t size) noexcept {
        const std::size_t sizeClass = granules(size);
        if (sizeClass >= kPooledSizes) return ::operator delete(frame);
        heads[sizeClass] = ::new (frame) FreeFrame{heads[sizeClass]};
    }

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
    static void* grow(std::size_t sizeClass);

    static inline thread_local constinit std::array<FreeFrame*, kPooledSizes> heads{};
};

}  // namespace scalelab
