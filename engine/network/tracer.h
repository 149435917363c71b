#pragma once

#include <utility>
#include <vector>

#include "engine/model/plan.h"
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

    /// Leaves out what happens inside the other copies of `cell`. An unnamed one leaves out nothing.
    void lookInto(MemberPath cell) { m_openCell = std::move(cell); }

    /// Asked for each new request.
    TraceId sample(const PlanNode& node) {
        if (m_stride == 0 || ++m_skipped < m_stride) return kUntraced;
        m_skipped = 0;
        return begin(node);
    }

    /// For work that outlives the request that caused it.
    TraceId branch(TraceId parent, const PlanNode& node) {
        return parent != kUntraced && !isHidden(node) ? begin(node) : kUntraced;
    }

    void note(TraceId trace, Hop::Move move, const PlanNode& caller, const PlanNode& callee) {
        if (trace == kUntraced || (move != Hop::Move::End && (isHidden(caller) || isHidden(callee)))) return;
        m_hops.push_back({trace, move, caller.nodeIndex, callee.nodeIndex});
    }
    void end(TraceId trace, const PlanNode& node) { note(trace, Hop::Move::End, node, node); }

    std::vector<Hop> take() { return std::exchange(m_hops, {}); }

private:
    bool isHidden(const PlanNode& node) const {
        return node.cell != nullptr && m_openCell.node.contains(node.node->id) && !m_openCell.picksMember(node.copy);
    }

    TraceId begin(const PlanNode& node) {
        const auto trace = static_cast<TraceId>(++m_begun);
        note(trace, Hop::Move::Begin, node, node);
        return trace;
    }

    MemberPath m_openCell;
    std::int64_t m_stride = 0;
    std::int64_t m_skipped = 0;
    std::uint32_t m_begun = 0;
    std::vector<Hop> m_hops;
};

}  // namespace scalelab
