#pragma once

#include <cstddef>

namespace scalelab {

/// A base for promises that recycles coroutine frames, so that a request allocates nothing.
struct PooledFrame {
    static void* operator new(std::size_t size);
    static void operator delete(void* frame, std::size_t size) noexcept;
};

}  // namespace scalelab
