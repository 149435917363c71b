#include "canvas/text_block.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <utility>

#include "canvas/theme.h"

namespace scalelab::canvas {
namespace {

constexpr int kMeasuredPixels = 100;
constexpr double kLineSpacing = 1.22;
/// How far below the top of its line a text's baseline is, for a font size of one.
constexpr double kBaseline = 0.97;

/// Without hinting a text's width is in proportion to its size, so one measurement serves every size and zoom.
QFont unhintedFont(int pixels, QFont::Weight weight) {
    QFont face = theme::font(pixels, weight);
    face.setHintingPreference(QFont::PreferNoHinting);
    return face;
}

/// Nothing if a word is wider than `width`.
std::optional<QStringList> breakIntoLines(const QString& text, double width, int pixels, QFont::Weight weight) {
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        if (widthOf(paragraph, pixels, weight) <= width) {
            lines << paragraph;
            continue;
        }
        QString line;
        for (const QString& word : paragraph.split(' ', Qt::SkipEmptyParts)) {
            if (widthOf(word, pixels, weight) > width) return std::nullopt;
            const QString longer = line.isEmpty() ? word : line + ' ' + word;
            const bool fits = widthOf(longer, pixels, weight) <= width;
            if (!fits) lines << line;
            line = fits ? longer : word;
        }
        lines << line;
    }
    return lines;
}

}  // namespace

TextBlock TextBlock::at(QPointF point) const {
    TextBlock moved = *this;
    moved.rect.moveTopLeft(point);
    return moved;
}

TextBlock TextBlock::centredOn(QPointF point) const {
    TextBlock moved = *this;
    moved.rect.moveCenter(point);
    moved.isCentred = true;
    return moved;
}

double lineHeightOf(int pixels) {
    return kLineSpacing * pixels;
}

// Shaping text is most of what a card costs, and most of its text stays the same.
double widthOf(const QString& line, int pixels, QFont::Weight weight) {
    static QCache<std::pair<QString, int>, double> known(10'000);
    const std::pair<QString, int> key(line, weight);
    if (const double* advance = known.object(key)) return *advance * pixels;
    const double advance =
        QFontMetricsF(unhintedFont(kMeasuredPixels, weight)).horizontalAdvance(line) / kMeasuredPixels;
    known.insert(key, new double(advance));
    return advance * pixels;
}

std::optional<TextBlock> fitText(const QString& text, QSizeF room, const TextStyle& style, int mostLines) {
    for (int pixels = style.largest; pixels >= style.smallest && !text.isEmpty(); --pixels) {
        const double allowed = std::min<double>(mostLines, std::floor(room.height() / lineHeightOf(pixels) + 1e-6));
        if (widthOf(text, pixels, style.weight) > room.width() * allowed && !text.contains('\n')) continue;
        const std::optional<QStringList> lines = breakIntoLines(text, room.width(), pixels, style.weight);
        if (!lines || static_cast<double>(lines->size()) > allowed) continue;
        double width = 0;
        for (const QString& line : *lines) width = std::max(width, widthOf(line, pixels, style.weight));
        const double height = lineHeightOf(pixels) * static_cast<double>(lines->size());
        return TextBlock{*lines, pixels, style.weight, {0, 0, width, height}};
    }
    return std::nullopt;
}

TextPainter::TextPainter(Zoom zoom, QPointF origin, const std::vector<QRectF>& obstacles) {
    const double scale = zoom.layoutScale();
    for (const QRectF& obstacle : obstacles)
        m_obstacles.emplace_back((obstacle.topLeft() - origin) * scale, obstacle.size() * scale);
}

bool TextPainter::canShow(const TextBlock& text) const {
    return std::ranges::none_of(m_obstacles, [&](const QRectF& obstacle) { return obstacle.intersects(text.rect); });
}

void TextPainter::paint(QPainter& painter, const TextBlock& text, const QColor& colour) const {
    if (!canShow(text)) return;
    painter.setFont(unhintedFont(text.pixels, text.weight));
    painter.setPen(colour);
    double baseline = text.rect.top() + kBaseline * text.pixels;
    for (const QString& line : text.lines) {
        const double spare = text.isCentred ? text.rect.width() - widthOf(line, text.pixels, text.weight) : 0;
        painter.drawText(QPointF(text.rect.left() + spare / 2, baseline), line);
        baseline += lineHeightOf(text.pixels);
    }
}

}  // namespace scalelab::canvas
