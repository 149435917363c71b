#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace scalelab::app {

/// A style of text that is never shrunk, clipped or elided. It is given several wordings, the fullest first, and draws
/// the first that fits, or none.
struct FittedText {
    static constexpr int kSmallest = 12;

    QColor colour;
    int pixels = kSmallest;
    QFont::Weight weight = QFont::Normal;

    double widthOf(const QString& text) const;
    /// When it is wrapped at `width`. Infinite if a word is wider than that.
    double heightOf(const QString& text, double width) const;
    QString pick(const QStringList& wordings, double width) const;

    /// On one line. Returns the width that it took.
    double draw(QPainter& painter, const QRectF& room, const QStringList& wordings,
                Qt::Alignment alignment = Qt::AlignLeft) const;
    /// False if no wording fits.
    bool drawWrapped(QPainter& painter, const QRectF& room, const QStringList& wordings,
                     Qt::Alignment alignment = Qt::AlignLeft) const;
};

}  // namespace scalelab::app
