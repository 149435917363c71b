#include "app/charts/curve_history.h"

#include <algorithm>

#include "canvas/display.h"
#include "engine/model/changes.h"
#include "engine/model/common_settings.h"
#include "engine/model/value_text.h"

namespace scalelab {
namespace {

constexpr std::size_t kMostStretches = 1'000;

/// These say how a design is sampled, not what it is.
bool isSampling(const ChangeSetting& change) {
    return change.path.owner == NodeId{} && change.path.key != kChaos.key;
}

bool isResize(const Scenario& scenario, const ChangeSetting& change) {
    const Node* node = scenario.findNode(change.path.owner);
    return node != nullptr && node->kind->hasReplicas() && change.path.key == node->kind->size->key;
}

}  // namespace

void CurveHistory::follow(const Snapshot& snapshot) {
    for (const CurveView& view : snapshot.news.earlierCurves) note(view);
    if (snapshot.curve.design) note(snapshot.curve);
}

void CurveHistory::note(const CurveView& view) {
    if (!m_stretches.empty() && m_stretches.back().view.design == view.design) {
        m_stretches.back().view.points = view.points;
        return;
    }
    // A design that measured nothing, such as a step in a series of edits, separates no curves.
    if (!m_stretches.empty() && m_stretches.back().view.points.empty()) m_stretches.pop_back();
    if (m_stretches.size() == kMostStretches) m_stretches.erase(m_stretches.begin());
    Stretch stretch{view};
    if (!m_stretches.empty()) compare(*m_stretches.back().view.design, stretch);
    m_stretches.push_back(std::move(stretch));
}

void CurveHistory::compare(const Scenario& before, Stretch& stretch) {
    const Changes changes = changesBetween(before, *stretch.view.design);
    std::vector<ChangeSetting> settings = changes.live;
    settings.insert(settings.end(), changes.fixed.begin(), changes.fixed.end());
    std::erase_if(settings, isSampling);
    std::ranges::stable_partition(settings, [&](const ChangeSetting& change) { return !isResize(before, change); });

    const bool onlyResized = !changes.structure && settings.size() == 1 && isResize(before, settings.front());
    if (onlyResized) stretch.resized = settings.front().path.owner;
    stretch.isRedesigned = !onlyResized && (changes.structure || !settings.empty());
    if (changes.structure) {
        stretch.earlierLabel = tr("%1 nodes, %2 wires").arg(before.nodes.size()).arg(before.wires.size());
    } else if (!settings.empty()) {
        const SettingPath& path = settings.front().path;
        stretch.earlierLabel = toQt(path.text() + ' ' + formatValue(before.specOf(path), before.valueOf(path)));
    }
}

std::vector<Curve> CurveHistory::curvesOf(const NodeId& node) const {
    std::vector<Curve> curves(1);
    for (const Stretch& stretch : m_stretches) {
        const bool startsCurve = stretch.isRedesigned || stretch.resized.value_or(node) != node;
        if (startsCurve && !curves.back().points.empty()) {
            curves.back().label = stretch.earlierLabel;
            curves.emplace_back();
        }
        for (const CurvePoint& point : stretch.view.points) {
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
    if (m_stretches.size() > 1) m_stretches.erase(m_stretches.begin(), m_stretches.end() - 1);
}

}  // namespace scalelab
