#pragma once

#include <QCoreApplication>
#include <QRectF>
#include <optional>
#include <vector>

#include <set>
#include "canvas/text_block.h"
#include "engine/runtime/snapshot.h"

class QPainter;

namespace scalelab::canvas {

/// A cell that fails more than this share of its calls is drawn as failing.
inline constexpr double kTolerableFailing = 0.02;

/// A square for each replica or cell, as large as fits. Each state has a shape of its own.
class MemberGrid {
    Q_DECLARE_TR_FUNCTIONS(MemberGrid)

public:
    MemberGrid(const QRectF& area, const std::vector<runtime::MemberView>& members, bool isOfCells = false);

    QRectF square(std::size_t place) const;
    const runtime::MemberView* memberAt(QPointF point) const;
    /// A square is lettered only where `text` allows it.
    void paint(QPainter& painter, const TextPainter& text = {}) const;
    /// For cells, by their numbers: a dot on those with settings of their own, and a frame round the open one.
    void paintMarks(QPainter& painter, const std::set<int>& customised, std::optional<int> open) const;

    static QString describe(const runtime::MemberView& member);
    /// The fault that `member` has. It must have one.
    static QString describeFault(const runtime::MemberView& member);

private:
    static QString describeState(const runtime::MemberView& member);

    QRectF m_area;
    const std::vector<runtime::MemberView>& m_members;
    bool m_isOfCells;
    double m_pitch;
    std::size_t m_columns = 1;
};

}  // namespace scalelab::canvas
