#pragma once

#include <utility>
#include <vector>

#include "engine/network/request.h"

namespace scalelab {

/// One move of a sampled request. Nodes are given by their place in the scenario.
struct Hop {
    enum class Move : std::uint8_t { Begin, Call, Answer, Failure, End };

    TraceId trace;
    Move move;
    /// The ends of the wire, as it is drawn. For Begin and End, both are the node where that happens.
    std::size_t caller;
    std::size_t callee;
};

/// Follows every nth request, for the window's dots. It schedules no event and draws no random number.
class Tracer {
public:
    /// Zero follows none.
    void setStride(std::int64_t stride) { m_stride = stride; }

    /// Asked for each new request.
    TraceId sample(std::size_t node) {
        if (m_stride == 0 || ++m_skipped < m_stride) return kUntraced;
        m_skipped = 0;
        return begin(node);
    }

    /// For work that outlives the request that caused it.
    TraceId branch(TraceId parent, std::size_t node) { return parent != kUntraced ? begin(node) : kUntraced; }

    void note(const Hop& hop) {
        if (hop.trace != kUntraced) m_hops.push_back(hop);
    }
    void end(TraceId trace, std::size_t node) { note({trace, Hop::Move::End, node, node}); }

    std::vector<Hop> take() { return std::exchange(m_hops, {}); }

private:
    TraceId begin(std::size_t node) {
        const auto trace = static_cast<TraceId>(++m_begun);
        note({trace, Hop::Move::Begin, node, node});
        return trace;
    }

    std::int64_t m_stride = 0;
    std::int64_t m_skipped = 0;
    std::uint32_t m_begun = 0;
    std::vector<Hop> m_hops;
};

}  // namespace scalelab
