#include "engine/kernel/frame_pool.h"

namespace scalelab {

void PooledFrame::releaseUnused() {
    for (FreeFrame*& head : heads) {
        while (head != nullptr) ::operator delete (std::exchange(head, head->next), std::align_val_t{kGranule});
    }
}

void* PooledFrame::grow(std::size_t sizeClass) {
    struct Drain {
        ~Drain() { releaseUnused(); }
    };
    thread_local const Drain atThreadExit;
    const std::size_t rounded = sizeClass * kGranule;
    return ::operator new (rounded, std::align_val_t{kGranule});
}

}  // namespace scalelab
