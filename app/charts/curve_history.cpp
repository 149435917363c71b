#include "app/charts/curve_history.h"

#include <algorithm>

#include "canvas/display.h"
#include "engine/model/changes.h"
#include "engine/model/common_settings.h"
#include "engine/model/value_text.h"

namespace scalelab::app {
namespace {

/// These say how a design is sampled, not what it is.
bool isSampling(const ChangeSetting& change) {
    return change.path.owner == NodeId{} && change.path.key != kChaos.key;
}

/// The name of a node or a wire of `design` that `other` does not have.
QString firstPartMissing(const Scenario& design, const Scenario& other) {
    for (const Node& node : design.nodes) {
        if (other.findNode(node.id) == nullptr) return toQt(node.id.text());
    }
    for (const Wire& wire : design.wires) {
        if (other.findWire(wire.id) == nullptr) return toQt(wire.id.text());
    }
    return {};
}

}  // namespace

void CurveHistory::follow(const runtime::Snapshot& snapshot) {
    for (const runtime::CurveView& view : snapshot.events.earlierCurves) note(view, snapshot.loads + snapshot.rewinds);
    if (snapshot.curve.design) note(snapshot.curve, snapshot.loads + snapshot.rewinds);
}

void CurveHistory::note(const runtime::CurveView& view, std::uint64_t run) {
    if (!m_segments.empty() && m_segments.back().view.design == view.design) {
        m_segments.back().view.points = view.points;
        return;
    }
    // A design that measured nothing, such as a step in a series of edits, separates no curves.
    if (!m_segments.empty() && m_segments.back().view.points.empty()) m_segments.pop_back();
    Segment segment{view, run};
    if (!m_segments.empty()) compare(*m_segments.back().view.design, segment);

    const bool onlyResized = !m_segments.empty() && m_segments.back().run == run && !segment.isRedesigned &&
                             view.points.size() >= m_segments.back().view.points.size();
    if (onlyResized) {
        m_segments.back().view = view;
        return;
    }
    constexpr std::size_t kMostSegments = 200;
    if (m_segments.size() == kMostSegments) m_segments.erase(m_segments.begin());
    m_segments.push_back(std::move(segment));
}

void CurveHistory::compare(const Scenario& before, Segment& segment) {
    const Changes changes = changesBetween(before, *segment.view.design);
    std::vector<ChangeSetting> settings = changes.live;
    settings.insert(settings.end(), changes.fixed.begin(), changes.fixed.end());
    std::erase_if(settings, [&](const ChangeSetting& change) {
        return isSampling(change) || before.isReplicaCount(change.path);
    });

    segment.isRedesigned = changes.structure || !settings.empty();
    if (changes.structure) {
        const Scenario& after = *segment.view.design;
        const QString added = firstPartMissing(after, before);
        const QString removed = firstPartMissing(before, after);
        segment.isRebuilt = true;
        segment.earlierLabel = !added.isEmpty()     ? tr("without %1").arg(added)
                               : !removed.isEmpty() ? tr("with %1").arg(removed)
                                                    : tr("earlier wiring");
    } else if (!settings.empty()) {
        const SettingPath& path = settings.front().path;
        segment.earlierLabel = toQt(path.text() + ' ' + formatValue(before.specOf(path), before.valueOf(path)));
    }
}

std::vector<Curve> CurveHistory::curvesOf(const NodeId& node) const {
    std::vector<Curve> curves(1);
    for (const Segment& segment : m_segments) {
        // Building while the run plays restarts it at every step, and those moments are not worth keeping.
        std::map<int, CurvePoint>& last = curves.back().points;
        if (segment.isRebuilt && last.size() == 1 && !last.begin()->second.settled) last.clear();
        if (segment.isRedesigned && !last.empty()) {
            curves.back().label = segment.earlierLabel;
            curves.emplace_back();
        }
        for (const CurvePoint& point : segment.view.points) {
            if (point.node != node) continue;
            // After a reset, a settled point stays until the new run has one of its own.
            const auto [known, isNew] = curves.back().points.try_emplace(point.replicas, point);
            if (point.settled || !known->second.settled) known->second = point;
        }
    }
    // The shortest go first, so that a few quick edits do not push out a curve that took a minute to draw.
    while (curves.size() > kMostEarlier + 1) {
        curves.erase(std::min_element(curves.begin(), curves.end() - 2, [](const Curve& a, const Curve& b) {
            return a.points.size() < b.points.size();
        }));
    }
    return curves;
}

void CurveHistory::keepOnlyCurrent() {
    if (m_segments.size() > 1) m_segments.erase(m_segments.begin(), m_segments.end() - 1);
}

}  // namespace scalelab::app
