#include "app/cells/tenant_legend.h"

#include <algorithm>
#include <array>

#include "app/cells/cell_words.h"
#include "app/cells/fitted_text.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {
namespace {

constexpr double kMarkRoom = 19;
constexpr double kWordSpace = 5;

}  // namespace

TenantLegend::TenantLegend(const cells::FederationView& view, QSizeF picture) {
    const bool isLarge = picture.width() >= 600 && picture.height() >= 260;
    m_countPixels = isLarge ? 21 : 16;
    m_labelPixels = isLarge ? 15 : 13;
    m_lineHeight = m_countPixels + 5;

    const CellWords words(view);
    std::array<std::int64_t, kTenantMarks> counts{};
    for (std::uint32_t number = 0; number < view.tenants.size(); ++number)
        ++counts[static_cast<std::size_t>(words.markOf(Tenant{number}))];
    // A tenant that has moved, or is about to, is served all the same.
    counts[static_cast<std::size_t>(TenantMark::Served)] = view.blast.count(cells::TenantStatus::Served);

    QPointF place;
    using enum TenantMark;
    for (const TenantMark mark : {Served, FailedOver, CutOff, Unnoticed, Failing, ToMove, Moved}) {
        const std::int64_t count = counts[static_cast<std::size_t>(mark)];
        if (count == 0 && (mark != Served || view.blast.count(cells::TenantStatus::FailedOver) > 0)) continue;
        const QString text = displayAmount(static_cast<double>(count));
        const double width = kMarkRoom + FittedText{{}, m_countPixels, QFont::Bold}.widthOf(text) + kWordSpace +
                             FittedText{{}, m_labelPixels}.widthOf(CellWords::labelOf(mark));
        if (place.x() > 0 && place.x() + width > picture.width()) place = {0, place.y() + m_lineHeight};
        m_entries.push_back({mark, text, place});
        place.rx() += width + m_labelPixels;
    }
}

void TenantLegend::paint(QPainter& painter, QPointF corner) const {
    constexpr double kAnyWidth = 1'000;
    for (const Entry& entry : m_entries) {
        QRectF rest(corner + entry.place, QSizeF(kAnyWidth, m_lineHeight));
        paintTenantMark(painter, {rest.left() + 8, rest.center().y()}, 15, entry.mark);
        rest.setLeft(rest.left() + kMarkRoom);
        const FittedText count{entry.mark == TenantMark::CutOff ? theme::kDanger : theme::kInk, m_countPixels,
                               QFont::Bold};
        rest.setLeft(rest.left() + count.draw(painter, rest, {entry.count}) + kWordSpace);
        FittedText{theme::kMuted, m_labelPixels}.draw(painter, rest, {CellWords::labelOf(entry.mark)});
    }
}

}  // namespace scalelab::app
