#include "app/cells/fitted_text.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <limits>

#include "canvas/theme.h"

namespace scalelab::app {

double FittedText::widthOf(const QString& text) const {
    return std::ceil(QFontMetricsF(theme::font(pixels, weight)).horizontalAdvance(text));
}

double FittedText::heightOf(const QString& text, double width) const {
    const QRectF needed =
        QFontMetricsF(theme::font(pixels, weight)).boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text);
    return width > 0 && needed.width() <= width ? needed.height() : std::numeric_limits<double>::infinity();
}

QString FittedText::pick(const QStringList& wordings, double width) const {
    const auto found = std::ranges::find_if(wordings, [&](const QString& text) { return widthOf(text) <= width; });
    return found != wordings.end() ? *found : QString();
}

double FittedText::draw(QPainter& painter, const QRectF& room, const QStringList& wordings,
                        Qt::Alignment alignment) const {
    const QString text = room.height() >= pixels ? pick(wordings, room.width()) : QString();
    if (text.isEmpty()) return 0;
    theme::setTextStyle(painter, colour, pixels, weight);
    painter.drawText(room, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     text);
    return widthOf(text);
}

bool FittedText::drawWrapped(QPainter& painter, const QRectF& room, const QStringList& wordings,
                             Qt::Alignment alignment) const {
    const auto found = std::ranges::find_if(
        wordings, [&](const QString& text) { return heightOf(text, room.width()) <= room.height(); });
    if (found == wordings.end()) return false;
    theme::setTextStyle(painter, colour, pixels, weight);
    painter.drawText(room, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextWordWrap | Qt::TextDontClip,
                     *found);
    return true;
}

}  // namespace scalelab::app
