#include "app/diagrams/sequence_painter.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "canvas/theme.h"

namespace scalelab::app {
namespace {

struct Shades {
    QColor strong;
    QColor middle;
    QColor soft;
};

// A party's lanes are on its own side too, so colour is not the only way to tell it.
Shades shadesOf(diagrams::Party party) {
    if (party == diagrams::kNoParty) return {theme::kInk, theme::kOutline, theme::kPaper};
    if (party == diagrams::Party{1}) return {theme::kAccent, theme::kAccentMid, theme::kAccentSoft};
    return {theme::kWarning, theme::kWarningMid, theme::kWarningSoft};
}

void paintBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline, double radius) {
    painter.setPen(QPen(outline, 1.2));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void paintCrossMark(QPainter& painter, QPointF centre, double arm) {
    painter.setPen(QPen(theme::kDanger, arm / 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

class SequencePainter {
public:
    using Step = diagrams::Step;
    using Row = SequenceLayout::Row;

    SequencePainter(QPainter& painter, const diagrams::Sequence& sequence, const SequenceLayout& layout,
                    SequenceMotion motion)
        : m_painter(painter), m_sequence(sequence), m_layout(layout), m_motion(motion) {}

    void paintAll() {
        m_painter.save();
        if (m_motion.slide != 0) {
            m_painter.setClipRect(QRectF(0, m_layout.top, m_layout.options.width, m_layout.bottom), Qt::IntersectClip);
            m_painter.translate(0, m_motion.slide);
        }
        for (const Row& row : m_layout.rows) m_painter.fillRect(row.band, backgroundOf(row));
        paintLifelines();
        for (const Row& row : m_layout.rows) paintRow(row);
        m_painter.restore();
        paintHeads();
    }

private:
    bool isCurrent(const Row& row) const { return m_layout.options.current == row.step; }
    double xOf(std::size_t lane) const { return m_layout.headOf(lane)->x; }

    QColor backgroundOf(const Row& row) const {
        const Step& step = m_sequence.steps[row.step];
        if (step.isAcrossLanes()) return theme::kCard;
        return step.severity == Step::Severity::Wrong ? theme::kDangerSoft
               : isCurrent(row)                       ? theme::kPaper
                                                      : theme::kCard;
    }

    static QColor inkOf(const Step& step) {
        return step.severity != Step::Severity::Normal ? theme::kDanger : shadesOf(step.party).strong;
    }

    void paintHeads() {
        const std::vector<diagrams::LaneState> states =
            diagrams::statesAfter(m_sequence, m_layout.options.current ? *m_layout.options.current + 1 : 0);
        for (const SequenceLayout::Group& group : m_layout.groups) {
            paintBox(m_painter, group.span, theme::kLine, theme::kLine, 8);
            group.name.paint(m_painter, theme::kInk);
        }
        for (const SequenceLayout::Head& head : m_layout.heads) {
            const diagrams::Party party = m_sequence.lanes[head.lane].party;
            const Shades shades = shadesOf(party);
            const bool isParty = party != diagrams::kNoParty;
            const bool isDown = states[head.lane].isDown;
            paintBox(m_painter, head.box,
                     isDown    ? theme::kDangerSoft
                     : isParty ? shades.strong
                               : theme::kCard,
                     isDown    ? theme::kDanger
                     : isParty ? shades.strong
                               : theme::kFaint,
                     isParty ? head.box.height() / 2 : 6);
            head.name.paint(m_painter, isDown ? theme::kDanger : isParty ? theme::kCard : theme::kInk);
            if (head.value)
                head.value->paint(m_painter,
                                  head.owner != diagrams::kNoParty ? shadesOf(head.owner).strong : theme::kMuted);
        }
    }

    // A lane that stores a value is a ribbon in the colour of that value's owner.
    void paintLifelines() {
        const std::vector<Row>& rows = m_layout.rows;
        for (std::size_t i = 0; i <= rows.size(); ++i) {
            const bool isLast = i == rows.size();
            const double from = i == 0 ? m_layout.top - 2 - std::max(0.0, m_motion.slide) : rows[i - 1].y;
            const double to = isLast ? m_layout.bottom : rows[i].y;
            if (isLast && m_sequence.steps[rows.back().step].type == Step::Type::Verdict) return;
            const auto states = diagrams::statesAfter(m_sequence, isLast ? rows.back().step + 1 : rows[i].step);
            for (const SequenceLayout::Head& head : m_layout.heads) {
                const diagrams::LaneState& state = states[head.lane];
                QPen pen(theme::kOutline, 1.5, Qt::SolidLine, Qt::FlatCap);
                if (state.value) pen = QPen(shadesOf(state.value->owner).middle, 5, Qt::SolidLine, Qt::FlatCap);
                if (state.isDown) pen = QPen(theme::translucent(theme::kDanger, 0.45), 1.5, Qt::DotLine);
                m_painter.setPen(pen);
                m_painter.drawLine(QLineF(head.x, from, head.x, to));
                if (!state.isWaiting) continue;
                m_painter.setPen(QPen(theme::kMuted, 11, Qt::SolidLine, Qt::FlatCap));
                m_painter.setOpacity(0.3);
                m_painter.drawLine(QLineF(head.x, from, head.x, isLast ? std::min(to, from + 24) : to));
                m_painter.setOpacity(1);
            }
        }
    }

    void paintRow(const Row& row) {
        const Step& step = m_sequence.steps[row.step];
        const bool isWrong = step.severity == Step::Severity::Wrong;
        if (step.isAcrossLanes()) {
            const QRectF box(m_layout.left, row.band.top() + 3, m_layout.right - m_layout.left, row.band.height() - 5);
            const QColor fill = isWrong ? theme::kDanger : theme::kInk;
            paintBox(m_painter, box, fill, fill, 6);
            row.text.paint(m_painter, theme::kCard);
        } else {
            m_painter.fillRect(row.text.rect.adjusted(-2, 0, 2, 0), backgroundOf(row));
            if (row.sql) m_painter.fillRect(row.sql->rect.adjusted(-2, 0, 2, 0), backgroundOf(row));
            step.isArrow() ? paintArrows(step, row) : paintMarks(step, row);
            row.text.paint(m_painter, inkOf(step));
        }
        for (const SequenceLayout::Pill& pill : row.pills) {
            const Shades shades = shadesOf(pill.owner);
            paintBox(m_painter, pill.box, shades.soft, pill.owner != diagrams::kNoParty ? shades.strong : theme::kFaint,
                     pill.box.height() / 2);
            pill.text.paint(m_painter, shades.strong);
        }
        if (row.sql) row.sql->paint(m_painter, theme::kMuted);
        if (row.time) row.time->paint(m_painter, isCurrent(row) ? theme::kInk : theme::kMuted);
    }

    /// Where an arrow meets `lane`, which is at the edge of its value if that is shown.
    double endAt(const Row& row, std::size_t lane, double inwards) const {
        const auto pill = std::ranges::find(row.pills, lane, &SequenceLayout::Pill::lane);
        return xOf(lane) + inwards * (pill != row.pills.end() ? pill->box.width() / 2 + 1 : 2);
    }

    void paintArrows(const Step& step, const Row& row) {
        const double direction = xOf(step.to) >= xOf(step.from) ? 1 : -1;
        const double from = endAt(row, step.from, direction);
        const double to = endAt(row, step.to, -direction);
        const double growth = isCurrent(row) ? m_motion.growth : 1;
        const double weight = isCurrent(row) ? 2.6 : 1.7;
        const QColor ink = inkOf(step);
        if (step.type == Step::Type::RoundTrip) {
            paintArrow(from, std::lerp(from, to, std::min(1.0, 2 * growth)), row.y, QPen(ink, weight));
            if (growth > 0.5)
                paintArrow(to, std::lerp(to, from, 2 * growth - 1), row.y + 5.5, QPen(ink, weight * 0.7, Qt::DashLine));
        } else if (step.type == Step::Type::Call || step.type == Step::Type::Answer) {
            const Qt::PenStyle style = step.type == Step::Type::Call ? Qt::SolidLine : Qt::DashLine;
            paintArrow(from, std::lerp(from, to, growth), row.y, QPen(ink, weight, style));
        } else {
            const QPointF end(std::lerp(from, to, growth * (step.type == Step::Type::Lost ? 0.7 : 0.45)), row.y);
            m_painter.setPen(QPen(theme::kOutline, 1.5, Qt::DotLine));
            m_painter.drawLine(end, QPointF(to, row.y));
            m_painter.setPen(QPen(ink, weight));
            m_painter.drawLine(QPointF(from, row.y), end);
            if (step.type == Step::Type::Lost) return paintCrossMark(m_painter, end, 4.5);
            m_painter.setBrush(theme::kCard);
            m_painter.drawEllipse(end, 4, 4);
        }
    }

    void paintArrow(double from, double to, double y, QPen pen) {
        const double length = std::copysign(std::min(5 + 2 * pen.widthF(), std::abs(to - from)), to - from);
        const double half = 2 + pen.widthF();
        pen.setCapStyle(Qt::FlatCap);
        m_painter.setPen(pen);
        m_painter.drawLine(QLineF(from, y, to - length, y));
        theme::setFill(m_painter, pen.color());
        m_painter.drawPolygon(QPolygonF{{to, y}, {to - length, y - half}, {to - length, y + half}});
    }

    void paintMarks(const Step& step, const Row& row) {
        for (const std::size_t lane : step.isOnOneLane() ? std::vector{step.from} : step.lanes) {
            if (m_layout.headOf(lane) == nullptr) continue;
            const QPointF centre(xOf(lane), row.y);
            if (step.type == Step::Type::Down) {
                paintCrossMark(m_painter, centre, isCurrent(row) ? 7.5 : 6);
            } else if (step.type == Step::Type::Wait) {
                m_painter.setPen(QPen(inkOf(step), 1.6, Qt::SolidLine, Qt::RoundCap));
                m_painter.setBrush(theme::kCard);
                m_painter.drawEllipse(centre, 7.5, 7.5);
                m_painter.drawPolyline(QPolygonF{centre - QPointF(0, 4.5), centre, centre + QPointF(3.5, 2)});
            } else {
                theme::setFill(m_painter, inkOf(step));
                m_painter.drawEllipse(centre, 5, 5);
            }
        }
    }

    QPainter& m_painter;
    const diagrams::Sequence& m_sequence;
    const SequenceLayout& m_layout;
    SequenceMotion m_motion;
};

}  // namespace

void paintSequence(QPainter& painter, const diagrams::Sequence& sequence, const SequenceLayout& layout,
                   SequenceMotion motion) {
    painter.setRenderHint(QPainter::Antialiasing);
    SequencePainter(painter, sequence, layout, motion).paintAll();
}

}  // namespace scalelab::app
