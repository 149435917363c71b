#pragma once

#include <optional>

#include "app/cells/cell_layout.h"
#include "app/cells/cell_words.h"

class QPainter;

namespace scalelab::app {

/// Paints the wires from a router to its cells, and the path of one tenant along them.
class RouterWires {
public:
    /// `clock` moves requests along the wires, in seconds. With none the picture is still.
    RouterWires(QPainter& painter, const cells::FederationView& view, const CellLayout& layout,
                std::optional<double> clock)
        : m_painter(painter), m_view(view), m_layout(layout), m_words(view), m_clock(clock) {}

    void paintAll() const;
    /// Outlines the cells of its shard. Its path is solid to a cell that it is sent to, and dashed to the others.
    void paintPathOf(Tenant tenant) const;
    /// Numbers the cells that it has reached, and shows it on its way to the one that it is sent to.
    void paintPill(const cells::PoisonPill& pill) const;

private:
    void paintWire(std::size_t cell, const QPen& pen) const;
    void paintRequests(std::size_t cell) const;
    void paintLabel(std::size_t cell) const;

    QPainter& m_painter;
    const cells::FederationView& m_view;
    const CellLayout& m_layout;
    CellWords m_words;
    std::optional<double> m_clock;
};

void paintPoisonPill(QPainter& painter, QPointF centre, double size);

}  // namespace scalelab::app
