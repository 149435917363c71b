#pragma once

#include <QCoreApplication>
#include <map>
#include <vector>

#include "engine/runtime/snapshot.h"

namespace scalelab {

struct Curve {
    /// By replica count.
    std::map<int, CurvePoint> points;
    /// What sets it apart from the curve after it.
    QString label;
};

/// The points measured so far, across changes and resets, sorted into curves.
class CurveHistory {
    Q_DECLARE_TR_FUNCTIONS(CurveHistory)

public:
    static constexpr std::size_t kMostEarlier = 3;

    void clear() { m_stretches.clear(); }
    void follow(const Snapshot& snapshot);

    /// The current curve last, and before it the few earlier ones that are most worth keeping in view.
    std::vector<Curve> curvesOf(const NodeId& node) const;

    /// Forgets all but what the run under way adds to the current curve.
    void keepOnlyCurrent();

private:
    /// Part of a run during which no setting changed.
    struct Stretch {
        CurveView view;
        /// How its design differs from that of the stretch before: in one node's replicas, or in anything else.
        std::optional<NodeId> resized{};
        bool isRedesigned = false;
        QString earlierLabel{};
    };

    void note(const CurveView& view);
    static void compare(const Scenario& before, Stretch& stretch);

    std::vector<Stretch> m_stretches;
};

}  // namespace scalelab
