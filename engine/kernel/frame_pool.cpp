#include "engine/kernel/frame_pool.h"

namespace scalelab {

void* PooledFrame::grow(std::size_t sizeClass) {
    struct Drain {
        ~Drain() {
            for (FreeFrame*& head : heads) {
                while (head != nullptr) ::operator delete(std::exchange(head, head->next));
            }
        }
    };
    thread_local const Drain atThreadExit;
    const std::size_t rounded = sizeClass * kGranule;
    return ::operator new(rounded);
}

}  // namespace scalelab
