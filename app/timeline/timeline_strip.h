#pragma once

#include <QWidget>
#include <functional>
#include <optional>
#include <vector>
#include "engine/model/action.h"

namespace scalelab::app {

/// A row for each entry of a timeline, with a bar for as long as it lasts. A bar can be dragged, or its end alone.
class TimelineStrip final : public QWidget {
    Q_OBJECT

public:
    using Describe = std::function<QString(const Action&)>;

    explicit TimelineStrip(Describe describe);

    /// The axis reaches `end`, or further if an entry does. Those made `byHand` come last, and cannot be edited.
    void showEntries(std::vector<TimelineEntry> planned, const std::vector<TimelineEntry>& byHand,
                     std::optional<std::size_t> chosen, Instant end);
    void showNow(Instant now);
    /// On stage each label stands over its bar, and there is no scrolling: it shows the rows around the present.
    void setPresenting(bool presenting);
    QRectF barOf(std::size_t row) const;
    double xOf(Instant instant) const;

signals:
    void chosen(std::optional<std::size_t> row);
    void dragged(std::size_t row, const scalelab::TimelineEntry& entry);

private:
    struct Drag {
        TimelineEntry before;
        double fromX;
        bool isOfEnd;
    };

    void paintEvent(QPaintEvent* event) override;
    void paintAxis(QPainter& painter) const;
    void paintRow(QPainter& painter, std::size_t row) const;
    void paintStage(QPainter& painter) const;
    void paintBar(QPainter& painter, std::size_t row, const QRectF& bar, const QRectF& icon) const;
    QString labelOf(std::size_t row) const;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    std::optional<std::size_t> rowAt(QPointF point) const;
    bool isAtEnd(std::size_t row, QPointF point) const;
    double axisLeft() const;
    double axisWidth() const;

    Describe m_describe;
    std::vector<TimelineEntry> m_entries;
    std::size_t m_plannedCount = 0;
    bool m_isPresenting = false;
    std::optional<std::size_t> m_chosen;
    Duration m_length = 1min;
    Instant m_now;
    std::optional<Drag> m_drag;
};

}  // namespace scalelab::app
