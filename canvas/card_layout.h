#pragma once

#include <QColor>
#include <QStringList>
#include <cstdint>
#include <vector>

#include "canvas/text_block.h"

namespace scalelab::canvas {

/// Ways to say one thing, from the best to the shortest.
using Wordings = QStringList;

/// All that a card would show if it had the room. Colours are the theme's, which change with the scheme.
struct CardContent {
    struct Line {
        enum class Style : std::uint8_t { Plain, Bold, Tag };

        Wordings wordings;
        const QColor* colour = nullptr;
        Style style = Style::Plain;
        /// Stands at the right end of the line, if there is room left.
        QString aside{};
    };
    enum class Members : std::uint8_t { None, Row, FillingTheRoom };

    Wordings name;
    QString count{};
    Wordings figure{};
    const QColor* figureColour = nullptr;
    /// Beside the figure.
    Wordings note{};
    bool hasBar = false;
    Members members = Members::None;
    bool hasButtons = false;
    /// The most important first.
    std::vector<Line> lines{};
};

/// Where the parts of a card go, in layout units. A part for which there is no room has a null rectangle.
struct CardLayout {
    struct Text {
        TextBlock block;
        const QColor* colour = nullptr;
        /// The rounded box behind it, if it has one.
        QRectF tag{};
    };

    QRectF icon;
    QRectF bar;
    QRectF members;
    QRectF fewer;
    QRectF more;
    std::vector<Text> texts;
};

/// Gives `area` first to the name, then to the figure and the members, and what is left to the lines.
/// The sizes of the type follow `typical`, the size of a card with replicas, so that they are the same on every card.
CardLayout layOutCard(const CardContent& content, const QRectF& area, QSizeF typical, int smallestFont);

}  // namespace scalelab::canvas
