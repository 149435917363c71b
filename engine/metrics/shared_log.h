#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace scalelab {

/// A list that only grows. Its copies share all but the newest entries, and may be read on other threads.
template <class T>
class SharedLog {
public:
    void append(T entry) {
        if (m_newest.size() == kBlockSize)
            m_blocks.push_back(std::make_shared<const std::vector<T>>(std::exchange(m_newest, {})));
        m_newest.push_back(std::move(entry));
    }

    std::size_t size() const { return m_blocks.size() * kBlockSize + m_newest.size(); }
    bool empty() const { return m_newest.empty(); }
    const T& back() const { return m_newest.back(); }
    const T& operator[](std::size_t index) const {
        const std::size_t block = index / kBlockSize;
        return (block < m_blocks.size() ? *m_blocks[block] : m_newest)[index % kBlockSize];
    }

private:
    static constexpr std::size_t kBlockSize = 512;

    std::vector<std::shared_ptr<const std::vector<T>>> m_blocks;
    std::vector<T> m_newest;
};

}  // namespace scalelab
