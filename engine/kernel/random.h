#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace scalelab {

/// SplitMix64's finaliser: a bijection whose every output bit depends on every input bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

/// Names one stream of luck: the seed, narrowed by a node's path, a purpose, a request and so on.
/// Since no stream is shared, a change to one request leaves every other one's draws as they were.
class RandomKey {
public:
    constexpr explicit RandomKey(std::uint64_t seed = 0) : m_bits(scramble(seed + kStep)) {}

    constexpr RandomKey operator/(std::uint64_t number) const { return RandomKey(m_bits ^ (number * kStep)); }
    RandomKey operator/(std::string_view name) const;

    constexpr std::uint64_t bits() const { return m_bits; }
    bool operator==(const RandomKey&) const = default;

    static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15ULL;

private:
    std::uint64_t m_bits;
};

/// The draws of one stream. It is one word, so each request makes its own.
class Random {
public:
    using result_type = std::uint64_t;

    explicit Random(RandomKey key) : m_state(key.bits()) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
    result_type operator()() { return scramble(m_state += RandomKey::kStep); }

    /// In [0, 1).
    double uniform();
    /// In [0, count).
    std::uint32_t below(std::size_t count);
    double exponential(double mean);
    double lognormal(double mean, double sigma);

private:
    std::uint64_t m_state;
};

}  // namespace scalelab
