#pragma once

#include <QChartView>
#include <QPen>
#include <array>
#include <vector>

#include "app/charts/chart_title.h"
#include "app/charts/label_placer.h"
#include "app/charts/scale.h"

class QValueAxis;
class QLineSeries;

namespace scalelab::app {

/// A chart with the product's look: a title, a bottom axis, one on each side, and each line's name beside it.
class Plot : public QChartView {
    Q_OBJECT

public:
    enum class Side : std::uint8_t { Bottom, Left, Right };

    explicit Plot(QMargins margins);

    QLineSeries* addLine(const QString& name, const QPen& pen, Side side = Side::Left);
    void setTitle(ChartTitle title);
    void setScale(Side side, const Scale& scale);
    const Scale& scaleOf(Side side) const { return m_scales[static_cast<std::size_t>(side)]; }
    /// Gives plots that stand one above the other the same margins, with room for the names at the ends of their lines.
    /// Only the last has labels on its bottom axis.
    static void stack(const std::vector<Plot*>& plots, const Scale& bottom);

    /// Whether it has too little on it to be worth exporting.
    virtual bool isEmpty() const;
    /// How many ticks fit along an axis.
    int tickRoom(Side side) const;
    QPointF toPixels(QPointF value, Side side = Side::Left) const;

signals:
    void resized();

protected:
    QRectF area() const { return QRectF(rect().marginsRemoved(m_margins)); }
    /// Without its gaps, and without what lies beyond the bottom axis. What is too high or too low is at the edge.
    QPolygonF pixelsOf(QLineSeries& line) const;
    /// For labels inside the plot, which keep clear of its lines.
    LabelPlacer makePlacer(QPainter& painter) const;
    /// Writes the lines' names in a column after their ends.
    void nameEnds(QPainter& painter, LabelPlacer& placer) const;
    /// These draw behind the lines, and on top of them.
    virtual void paintUnder(QPainter&) {}
    virtual void paintOver(QPainter&) {}

private:
    QList<QLineSeries*> lines() const;
    QSizeF sizeOfName(const QLineSeries& line) const;
    Side sideOf(QLineSeries& line) const;
    void paintLineWithGaps(QPainter& painter, QLineSeries& line) const;
    void paintSide(QPainter& painter, Side side) const;
    void paintBottom(QPainter& painter) const;
    void drawBackground(QPainter* painter, const QRectF& rect) final;
    void drawForeground(QPainter* painter, const QRectF& rect) final;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    QMargins m_margins;
    ChartTitle m_title;
    std::array<QValueAxis*, 3> m_axes{};
    std::array<Scale, 3> m_scales;
};

}  // namespace scalelab::app
