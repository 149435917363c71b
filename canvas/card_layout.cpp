#include "canvas/card_layout.h"

#include <algorithm>
#include <utility>

#include "canvas/theme.h"

namespace scalelab::canvas {
namespace {

constexpr double kWordGap = 5;
constexpr double kTagHeight = 4;
constexpr int kMostLinesOfOneText = 3;

int fontWithin(double wanted, int largest) {
    return std::clamp(static_cast<int>(wanted), kSmallestText, largest);
}

/// Fills a card from the top down.
class CardFiller {
public:
    CardFiller(const CardContent& content, const QRectF& area, QSizeF typical, int smallestFont)
        : m_content(content),
          m_area(area),
          m_typical(typical),
          m_smallest(smallestFont),
          m_nameFont(fontWithin(std::min(7 + typical.height() / 13, typical.width() / 5.5), 20)),
          m_figureFont(fontWithin(std::min(6 + typical.height() / 7.5, typical.width() / 3.4), 32)),
          m_lineFont(fontWithin(std::min(typical.height() / 12, typical.width() / 9.5), 14)),
          m_gap(std::clamp(typical.height() / 40, 1.5, 5.0)) {
        const double side = std::clamp(typical.width() / 16 - 1, 2.5, 9.0);
        m_free = area.adjusted(side, std::clamp(typical.height() / 26, 1.0, 7.0), -side, -m_gap * 0.6);
    }

    CardLayout fill() && {
        if (!addName()) {
            addSymbols();
            return std::move(m_layout);
        }
        addFigure();
        if (m_content.hasBar) m_layout.bar = takeRow(std::clamp(m_typical.height() / 30, 2.5, 6.0), m_gap);
        if (m_content.members != CardContent::Members::None) addMembers();
        for (const CardContent::Line& line : m_content.lines) addLine(line);
        return std::move(m_layout);
    }

private:
    /// Null if there is not that much room left.
    QRectF takeRow(double height, double gapBelow = 0) {
        if (height > m_free.height() + 1e-6) return {};
        const QRectF row(m_free.topLeft(), QSizeF(m_free.width(), height));
        m_free.setTop(row.bottom() + gapBelow);
        return row;
    }

    /// Returns the right end of the text.
    double put(const TextBlock& text, double left, const QRectF& row, const QColor* colour) {
        m_layout.texts.push_back({text.at({left, row.center().y() - text.rect.height() / 2}), colour});
        return left + text.rect.width();
    }

    bool addNameOnOneLine(const QString& name, bool hasIcon, const QString& count, int smallest) {
        for (int pixels = m_nameFont; pixels >= smallest; --pixels) {
            const double icon = hasIcon ? 1.1 * pixels + 3 : 0;
            const std::optional<TextBlock> counted = fitText(count, m_free.size(), {pixels, pixels, QFont::Bold});
            const QSizeF room = m_free.size() - QSizeF(icon + (counted ? counted->rect.width() + pixels / 4.0 : 0), 0);
            const std::optional<TextBlock> named = fitText(name, room, {pixels, pixels, QFont::Bold});
            if (!named) continue;
            const QRectF row = takeRow(std::min(lineHeightOf(m_nameFont), m_free.height()));
            if (hasIcon) m_layout.icon = {row.left(), row.center().y() - 0.55 * pixels, 1.1 * pixels, 1.1 * pixels};
            const double end = put(*named, row.left() + icon, row, &theme::kInk);
            if (counted) put(*counted, end + pixels / 4.0, row, &theme::kAccent);
            return true;
        }
        return false;
    }

    bool addNameOnTwoLines(const QString& name, int smallest) {
        const std::optional<TextBlock> text = fitText(name, m_free.size(), {kSmallestText, smallest, QFont::Bold}, 2);
        if (!text) return false;
        const QRectF row = takeRow(text->rect.height());
        put(*text, row.left(), row, &theme::kInk);
        return true;
    }

    // The icon gives way first, and then the count.
    bool addName() {
        const int reduced = std::max(kSmallestText, m_nameFont - 3);
        return std::ranges::any_of(m_content.name, [&](const QString& name) {
            return addNameOnOneLine(name, true, m_content.count, reduced) ||
                   addNameOnOneLine(name, false, m_content.count, kSmallestText) ||
                   addNameOnOneLine(name, false, {}, kSmallestText) || addNameOnTwoLines(name, m_smallest);
        });
    }

    /// A figure with no name above it would say nothing.
    void addSymbols() {
        const double strip = m_area.height() / 6;
        QRectF room = m_area.adjusted(strip / 2, strip / 3, -strip / 2, -strip / 2);
        const double side = std::min({room.width(), room.height() - 1.3 * strip, 32.0});
        m_layout.icon = {room.center().x() - side / 2, room.top(), side, side};
        if (m_content.members == CardContent::Members::FillingTheRoom) {
            m_layout.members = room.adjusted(0, side, 0, 0);
        } else if (m_content.hasBar) {
            m_layout.bar = room.adjusted(0, room.height() - strip, 0, 0);
        }
    }

    // Digits reach less far up and down than a line allows for, so the row is lower than a line.
    void addFigure() {
        if (m_content.figure.isEmpty()) return;
        const QRectF row = takeRow(std::min(1.15 * m_figureFont, std::max(m_free.height(), 1.1 * kSmallestText)));
        if (row.isNull()) return;
        const QSizeF room(row.width(), row.height() * 1.12);
        for (const int smallest : {std::max(kSmallestText, m_figureFont * 3 / 4), kSmallestText}) {
            for (const QString& wording : m_content.figure) {
                const std::optional<TextBlock> figure = fitText(wording, room, {m_figureFont, smallest, QFont::Bold});
                if (!figure) continue;
                put(*figure, row.left(), row, m_content.figureColour);
                return addNote(m_layout.texts.back().block);
            }
        }
    }

    void addNote(const TextBlock& figure) {
        const QSizeF room(m_free.right() - figure.rect.right() - kWordGap, figure.rect.height());
        for (const QString& wording : m_content.note) {
            const std::optional<TextBlock> note = fitText(wording, room, {m_lineFont, kSmallestText});
            if (!note) continue;
            const double toSameBaseline = 0.97 * (figure.pixels - note->pixels);
            const QPointF corner = figure.rect.topRight() + QPointF(kWordGap, toSameBaseline);
            m_layout.texts.push_back({note->at(corner), &theme::kMuted});
            return;
        }
    }

    double heightOfMembers() const {
        constexpr double kTwoLinesInATile = 38;
        if (m_content.members == CardContent::Members::Row)
            return std::min(std::clamp(m_typical.height() / 5 - 3, 8.0, 28.0), m_free.height());
        double height = m_free.height() - 2 * m_gap;
        for (const CardContent::Line& line : m_content.lines) {
            const double needed = lineHeightOf(m_lineFont) + (line.style == CardContent::Line::Style::Tag ? 6 : 0);
            if (height - needed >= kTwoLinesInATile) height -= needed;
        }
        return height;
    }

    void addMembers() {
        constexpr double kLowestRow = 5;
        const double height = heightOfMembers();
        if (height < kLowestRow) return;
        if (m_content.members == CardContent::Members::FillingTheRoom) m_free.adjust(0, m_gap, 0, 0);
        QRectF row = takeRow(height, m_gap * 0.7);
        const QSizeF button(std::clamp(height, 12.0, 21.0), std::min(height, 21.0));
        if (m_content.hasButtons && row.width() >= 4 * button.width()) {
            m_layout.more = {QPointF(row.right() - button.width(), row.center().y() - button.height() / 2), button};
            m_layout.fewer = m_layout.more.translated(-button.width() - 2, 0);
            row.setRight(m_layout.fewer.left() - 4);
        }
        m_layout.members = row;
    }

    void addLine(const CardContent::Line& line) {
        const bool isTag = line.style == CardContent::Line::Style::Tag;
        const QSizeF padding = isTag ? QSizeF(m_free.width() > 90 ? 10 : 4, kTagHeight) : QSizeF(0, 0);
        const TextStyle style{m_lineFont, kSmallestText,
                              line.style == CardContent::Line::Style::Plain ? QFont::Normal : QFont::DemiBold};
        for (int lines = 1; lines <= kMostLinesOfOneText; ++lines) {
            for (const QString& wording : line.wordings) {
                const std::optional<TextBlock> text = fitText(wording, m_free.size() - padding, style, lines);
                if (!text) continue;
                const QRectF row = takeRow(text->rect.height() + padding.height(), isTag ? 1.5 : 0);
                const double end = put(*text, row.left() + padding.width() / 2, row, line.colour);
                if (isTag) m_layout.texts.back().tag = {row.topLeft(), text->rect.size() + padding};
                if (const auto aside = fitText(line.aside, {row.right() - end - kWordGap, row.height()}, style))
                    put(*aside, row.right() - aside->rect.width(), row, line.colour);
                return;
            }
        }
    }

    const CardContent& m_content;
    QRectF m_area;
    QSizeF m_typical;
    int m_smallest;
    int m_nameFont;
    int m_figureFont;
    int m_lineFont;
    double m_gap;
    QRectF m_free;
    CardLayout m_layout;
};

}  // namespace

CardLayout layOutCard(const CardContent& content, const QRectF& area, QSizeF typical, int smallestFont) {
    return CardFiller(content, area, typical, smallestFont).fill();
}

}  // namespace scalelab::canvas
