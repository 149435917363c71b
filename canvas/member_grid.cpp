#include "canvas/member_grid.h"

#include <QPainter>
#include <cmath>

#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab {
namespace {

constexpr double kLargestPitch = 30;
constexpr double kFilledShare = 0.84;

void paintBox(QPainter& painter, const QRectF& box, const QPen& pen, const QBrush& brush) {
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, box.width() / 7, box.width() / 7);
}

FaultKind worstFaultOf(const MemberView& member) {
    return member.isHung ? FaultKind::Hang : member.errorShare > 0 ? FaultKind::Errors : FaultKind::Slow;
}

void paintMember(QPainter& painter, const QRectF& box, const MemberView& member) {
    using namespace theme;
    const double stroke = std::max(1.0, box.width() / 13);
    switch (member.state) {
        case MemberState::Dead:
            // Solid while it is still being sent requests, and faded once the health checks have noticed.
            paintBox(painter, box, member.isDistrusted ? QPen(kFaint, stroke) : QPen(kDanger, stroke),
                     member.isDistrusted ? kLine : kDanger);
            return paintIcon(painter, box, "kill", member.isDistrusted ? kMuted : kCard);
        case MemberState::Starting: return paintBox(painter, box, QPen(kAccent, stroke, Qt::DotLine), kCard);
        case MemberState::Retired:
            paintBox(painter, box, QPen(kFaint, stroke, Qt::DotLine), kCard);
            return paintIcon(painter, box, "chevron", kMuted);
        case MemberState::Ready: break;
    }
    if (member.isAfflicted()) {
        // Hollow once the health checks have taken it out of rotation.
        paintBox(painter, box, QPen(kWarning, stroke), member.isDistrusted ? kCard : kWarning);
        const double inset = box.width() / 8;
        return paintIcon(painter, box.adjusted(inset, inset, -inset, -inset), choiceOf(worstFaultOf(member)).key,
                         member.isDistrusted ? kWarning : kCard);
    }
    if (member.isDistrusted) {
        paintBox(painter, box, QPen(kAccent, stroke), kCard);
        return paintIcon(painter, box, "note", kAccent);
    }
    paintBox(painter, box, QPen(kAccent, stroke), kAccentSoft);
    if (member.utilization > 0.02)
        paintBox(painter, box.adjusted(0, box.height() * (1 - member.utilization), 0, 0), Qt::NoPen, kAccent);
}

}  // namespace

MemberGrid::MemberGrid(const QRectF& area, const std::vector<MemberView>& members)
    : m_area(area), m_members(members), m_pitch(kLargestPitch) {
    const auto fitting = [&](double length) { return static_cast<std::size_t>(length / m_pitch + 1 - kFilledShare); };
    while (m_pitch > 2 && fitting(area.width()) * fitting(area.height()) < members.size()) m_pitch -= 0.5;
    m_columns = std::max<std::size_t>(1, fitting(area.width()));
}

QRectF MemberGrid::square(std::size_t place) const {
    const std::size_t rows = (m_members.size() + m_columns - 1) / m_columns;
    const std::size_t row = place / m_columns;
    const double top = m_area.center().y() - (static_cast<double>(rows) - 1 + kFilledShare) * m_pitch / 2;
    return {m_area.left() + static_cast<double>(place % m_columns) * m_pitch, top + static_cast<double>(row) * m_pitch,
            m_pitch * kFilledShare, m_pitch * kFilledShare};
}

const MemberView* MemberGrid::memberAt(QPointF point) const {
    const double slack = m_pitch * (1 - kFilledShare) / 2;
    for (std::size_t place = 0; place < m_members.size(); ++place) {
        if (square(place).adjusted(-slack, -slack, slack, slack).contains(point)) return &m_members[place];
    }
    return nullptr;
}

void MemberGrid::paint(QPainter& painter) const {
    for (std::size_t place = 0; place < m_members.size(); ++place)
        paintMember(painter, square(place), m_members[place]);
}

QString MemberGrid::describeFault(const MemberView& member) {
    const FaultKind fault = worstFaultOf(member);
    if (fault == FaultKind::Hang) return tr("Hung");
    if (fault == FaultKind::Errors) return tr("Fails %1").arg(displayShare(member.errorShare));
    return tr("%1× as slow").arg(displayAmount(member.slowdown));
}

QString MemberGrid::describe(const MemberView& member) {
    switch (member.state) {
        case MemberState::Dead: return member.isDistrusted ? tr("dead, and out of rotation") : tr("dead");
        case MemberState::Starting: return tr("starting");
        case MemberState::Retired: return tr("removed, and finishing its work");
        case MemberState::Ready: break;
    }
    if (member.isAfflicted()) return describeFault(member);
    if (member.isDistrusted) return tr("ready, and waiting to pass its health checks");
    return member.utilization > 0 ? tr("ready, %1 busy").arg(displayShare(member.utilization)) : tr("ready");
}

}  // namespace scalelab
