#pragma once

#include <QCoreApplication>
#include <QLineF>
#include <QRectF>
#include <QStringList>

#include "components/cells/federation_view.h"

class QPainter;

namespace scalelab::app {

/// Paints replication as arrows, with a square for each write on its way and a cross for each that was lost. Where
/// those are too many it paints as many as fit, and the figures give the count.
class ReplicationArrow {
    Q_DECLARE_TR_FUNCTIONS(ReplicationArrow)

public:
    ReplicationArrow(QPainter& painter, const cells::FederationView& view) : m_painter(painter), m_view(view) {}

    /// In the gap between the cell at `left` and the next.
    void paintPair(const QRectF& gap, std::size_t left) const;
    /// Inside a cell, for all that it sends to any other.
    void paintOutbox(const QRectF& room, std::size_t cell) const;

    static QStringList lossOf(const cells::Outbox& outbox);

private:
    static QStringList backlogOf(const cells::Outbox& outbox);
    void paintTwoPhase(const QRectF& gap, std::size_t left) const;
    void paintLane(const QRectF& room, std::size_t cell, bool isLeftward) const;
    void paintWrites(const QLineF& arrow, double thickness, std::size_t cell) const;
    void paintLost(const QRectF& heap, double arrowY, const cells::Outbox& outbox) const;

    QPainter& m_painter;
    const cells::FederationView& m_view;
};

}  // namespace scalelab::app
