#pragma once

#include <chrono>
#include <cstdio>
#include <random>

/// The nine-replica lesson as the peers simulate it: nine M/M/10 queues behind a random split, and only a mean.
class Model {
public:
    static constexpr int kReplicas = 9;
    static constexpr int kCores = 10;
    static constexpr double kSeconds = 120;

    double drawGap() { return m_gap(m_random); }
    double drawWork() { return m_work(m_random); }
    std::size_t drawReplica() { return m_replica(m_random); }

    void finished(double latency) {
        ++m_requests;
        m_latencies += latency;
    }

    /// Prints the requests, the wall-clock seconds since it was made, and the mean latency in milliseconds.
    void report() const {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - m_started;
        std::printf("%.0f %f %f\n", m_requests, spent.count(), 1e3 * m_latencies / m_requests);
    }

private:
    std::mt19937_64 m_random{1};  // NOLINT(bugprone-random-generator-seed): every round must do the same work.
    std::exponential_distribution<double> m_gap{4'000};
    std::exponential_distribution<double> m_work{50};
    std::uniform_int_distribution<std::size_t> m_replica{0, kReplicas - 1};
    double m_requests = 0;
    double m_latencies = 0;
    std::chrono::steady_clock::time_point m_started = std::chrono::steady_clock::now();
};
