#include "app/charts/chart_title.h"

#include <QPainter>

#include "canvas/theme.h"

namespace scalelab::app {

void ChartTitle::paint(QPainter& painter, int width) const {
    constexpr int kMargin = 12;
    constexpr int kBaseline = 17;
    const int noteWidth = note.isEmpty() ? 0 : QFontMetrics(theme::font(13)).horizontalAdvance(note) + kMargin;
    const int room = width - 2 * kMargin - noteWidth;
    int pixels = 15;
    while (pixels > 12 && QFontMetrics(theme::font(pixels, QFont::Bold)).horizontalAdvance(text) >= room) --pixels;
    theme::setTextStyle(painter, theme::kInk, pixels, QFont::Bold);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room);
    painter.drawText(kMargin, kBaseline, shown);
    const int end = kMargin + painter.fontMetrics().horizontalAdvance(shown);
    theme::setTextStyle(painter, theme::kMuted, 13);
    painter.drawText(end + kMargin, kBaseline, note);
}

}  // namespace scalelab::app
