#include "engine/kernel/frame_pool.h"

#include <array>
#include <new>
#include <utility>

namespace scalelab {
namespace {

constexpr std::size_t kGranule = 64;

// A recycled frame would hide a use after free from AddressSanitizer.
#ifdef __SANITIZE_ADDRESS__
constexpr std::size_t kPooledSizes = 1;
#else
constexpr std::size_t kPooledSizes = 32;
#endif

struct FreeFrame {
    FreeFrame* next;
};

struct FreeLists {
    std::array<FreeFrame*, kPooledSizes> heads{};

    ~FreeLists() {
        for (FreeFrame* head : heads) {
            while (head != nullptr) ::operator delete(std::exchange(head, head->next));
        }
    }
};

thread_local FreeLists freeLists;

std::size_t granules(std::size_t size) {
    return (size + kGranule - 1) / kGranule;
}

}  // namespace

void* PooledFrame::operator new(std::size_t size) {
    const std::size_t sizeClass = granules(size);
    if (sizeClass >= kPooledSizes) return ::operator new(size);
    FreeFrame*& head = freeLists.heads[sizeClass];
    if (head != nullptr) return std::exchange(head, head->next);
    const std::size_t rounded = sizeClass * kGranule;
    return ::operator new(rounded);
}

void PooledFrame::operator delete(void* frame, std::size_t size) noexcept {
    const std::size_t sizeClass = granules(size);
    if (sizeClass >= kPooledSizes) {
        ::operator delete(frame);
        return;
    }
    FreeFrame*& head = freeLists.heads[sizeClass];
    head = new (frame) FreeFrame{head};
}

}  // namespace scalelab
