#include "app/sale/seat_map.h"

#include <QHelpEvent>
#include <QImage>
#include <QPainter>
#include <QToolTip>

#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {
namespace {

constexpr double kSmallestDrawnSeat = 6;
/// Beyond this many, crosses would hide the stadium and each other.
constexpr std::size_t kMostLargeCrosses = 300;

/// By SeatState.
const std::array kColours{&theme::kLine, &theme::kWarning, &theme::kAccentMid, &theme::kAccentDeep};

QString labelOf(tickets::SeatState state) {
    const std::array labels{SeatMap::tr("free"), SeatMap::tr("expired"), SeatMap::tr("held"), SeatMap::tr("sold")};
    return labels[static_cast<std::size_t>(state)];
}

double legendWidth() {
    return std::max(150.0, 54 + QFontMetricsF(theme::font(14)).horizontalAdvance(SeatMap::tr("sold twice")));
}

// A seat that may yet come free is round, and one that is sold is square.
void paintSeat(QPainter& painter, QPointF centre, double size, tickets::SeatState state) {
    const double half = size * (state == tickets::SeatState::Free ? 0.3 : 0.42);
    theme::setFill(painter, *kColours[static_cast<std::size_t>(state)]);
    const double rounding = state == tickets::SeatState::Sold ? half / 3 : half;
    painter.drawRoundedRect(QRectF(centre - QPointF(half, half), centre + QPointF(half, half)), rounding, rounding);
}

void paintCross(QPainter& painter, QPointF centre, double radius) {
    painter.setPen(QPen(theme::kCard, radius / 5));
    painter.setBrush(theme::kDanger);
    painter.drawEllipse(centre, radius, radius);
    const double arm = radius * 0.38;
    painter.setPen(QPen(theme::kCard, radius / 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

void paintPitch(QPainter& painter, const QRectF& pitch) {
    painter.setPen(QPen(theme::kOutline, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(pitch, 3, 3);
    painter.drawLine(QLineF(pitch.center().x(), pitch.top(), pitch.center().x(), pitch.bottom()));
    painter.drawEllipse(pitch.center(), pitch.height() / 4, pitch.height() / 4);
}

double crossRadius(const StadiumLayout& stadiumLayout, std::size_t crosses) {
    return std::max(stadiumLayout.spacing() * 0.6, crosses > kMostLargeCrosses ? 5.0 : 9.0);
}

}  // namespace

SeatMap::SeatMap() {
    setAccessibleName(tr("Seat map"));
    setMinimumSize(320, 140);
}

void SeatMap::showFindings(std::shared_ptr<const tickets::Findings> findings) {
    if (findings == m_findings) return;
    if (!findings || !m_findings || findings->seats.size() != m_findings->seats.size()) m_seatByPixel.clear();
    m_findings = std::move(findings);
    update();
}

StadiumLayout SeatMap::stadiumLayout() const {
    return {QRectF(rect()).adjusted(12, 12, -legendWidth(), -12), static_cast<std::uint32_t>(m_findings->seats.size())};
}

void SeatMap::paintEvent(QPaintEvent*) {
    if (!m_findings) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const StadiumLayout seats = stadiumLayout();
    seats.spacing() < kSmallestDrawnSeat ? paintPixels(painter, seats) : paintSeats(painter, seats);
    paintPitch(painter, seats.pitch());

    // One cross for each spot, however many seats share it.
    const double radius = crossRadius(seats, m_findings->soldTwice.size());
    QSet<QPoint> marked;
    for (const tickets::Seat seat : m_findings->soldTwice) {
        const QPointF centre = seats.centreOf(seat);
        const qsizetype before = marked.size();
        marked.insert((centre / radius).toPoint());
        if (marked.size() > before) paintCross(painter, centre, radius);
    }
    paintLegend(painter);
}

void SeatMap::paintSeats(QPainter& painter, const StadiumLayout& stadiumLayout) const {
    for (std::uint32_t number = 0; const tickets::SeatState state : m_findings->seats)
        paintSeat(painter, stadiumLayout.centreOf(tickets::Seat{number++}), stadiumLayout.spacing(), state);
}

void SeatMap::paintPixels(QPainter& painter, const StadiumLayout& stadiumLayout) {
    if (m_seatByPixel.empty()) {
        for (int y = 0; y < height(); ++y) {
            for (int x = 0; x < width(); ++x) m_seatByPixel.push_back(stadiumLayout.seatAt({x + 0.5, y + 0.5}));
        }
    }
    std::array<QRgb, std::tuple_size_v<decltype(kColours)>> colours{};
    std::ranges::transform(kColours, colours.begin(), &QColor::rgb);
    QImage image(size(), QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(m_seatByPixel, reinterpret_cast<QRgb*>(image.bits()),
                           [&](std::optional<tickets::Seat> seat) {
                               return seat ? colours[static_cast<std::size_t>(m_findings->seats[numberOf(*seat)])] : 0;
                           });
    painter.drawImage(0, 0, image);
}

void SeatMap::paintLegend(QPainter& painter) const {
    constexpr double kRow = 50;
    const auto count = [&](tickets::SeatState state) {
        return static_cast<std::size_t>(std::ranges::count(m_findings->seats, state));
    };
    std::vector states{tickets::SeatState::Free, tickets::SeatState::Held, tickets::SeatState::Sold};
    if (count(tickets::SeatState::Expired) > 0) states.push_back(tickets::SeatState::Expired);

    QPointF mark(width() - legendWidth() + 26, (height() - kRow * static_cast<double>(states.size())) / 2);
    const auto caption = [&](std::size_t number, const QString& label, const QColor& colour) {
        theme::setTextStyle(painter, colour, 20, QFont::Bold);
        painter.drawText(mark + QPointF(20, 0), displayAmount(static_cast<double>(number)));
        theme::setTextStyle(painter, theme::kMuted, 14);
        painter.drawText(mark + QPointF(20, 17), label);
        mark.ry() += kRow;
    };
    for (const tickets::SeatState state : states) {
        paintSeat(painter, mark, 24, state);
        caption(count(state), labelOf(state), theme::kInk);
    }
    paintCross(painter, mark, 12);
    caption(m_findings->soldTwice.size(), tr("sold twice"),
            m_findings->soldTwice.empty() ? theme::kInk : theme::kDanger);
}

std::optional<tickets::Seat> SeatMap::crossAt(QPointF point) const {
    if (!m_findings || m_findings->soldTwice.empty()) return std::nullopt;
    const StadiumLayout seats = stadiumLayout();
    const auto distance = [&](tickets::Seat seat) { return QLineF(seats.centreOf(seat), point).length(); };
    const tickets::Seat nearest = std::ranges::min(m_findings->soldTwice, {}, distance);
    return distance(nearest) <= crossRadius(seats, 0) ? std::optional(nearest) : std::nullopt;
}

void SeatMap::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<tickets::Seat> seat = crossAt(event->position())) emit crossClicked(*seat);
}

bool SeatMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !m_findings) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<tickets::Seat> crossed = crossAt(help->pos())) {
        text = tr("%1: sold twice. Click to see how.").arg(toQt(tickets::nameOf(*crossed)));
    } else if (const std::optional<tickets::Seat> seat = stadiumLayout().seatAt(help->pos())) {
        text = tr("%1: %2").arg(toQt(tickets::nameOf(*seat)), labelOf(m_findings->seats[numberOf(*seat)]));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

}  // namespace scalelab::app
