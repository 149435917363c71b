#include "canvas/node_item.h"

#include <QCache>
#include <QPainter>

#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/analysis/advice.h"
#include "engine/editing/layout.h"
#include "engine/model/common_settings.h"

namespace scalelab::canvas {
namespace {

constexpr double kPad = 14;
constexpr double kPortY = 32;
constexpr double kPortReach = 15;
constexpr double kLoadTop = 56;
constexpr double kBarTop = 82;
constexpr double kGridTop = 92;
constexpr double kGridHeight = 44;
constexpr double kCellGridHeight = editing::kCellInterior.y - kLoadTop - 18;
constexpr double kFootHeight = 34;
constexpr double kStatusHeight = 22;
constexpr double kButtonWidth = 32;
constexpr double kRadius = 12;

/// Shaping text is most of what a card costs, and most of its text stays the same.
double advanceOf(const QString& text, const QFont& font) {
    static QCache<QString, double> known(10'000);
    const QString key = font.key() + '\n' + text;
    if (const double* advance = known.object(key)) return *advance;
    const double advance = QFontMetricsF(font).horizontalAdvance(text);
    known.insert(key, new double(advance));
    return advance;
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& colour,
               Qt::Alignment side = Qt::AlignLeft) {
    // A line that is a little too long is set smaller, and only beyond that cut short.
    const double scale = std::clamp((rect.width() - 4) / std::max(1.0, advanceOf(text, font)), 0.78, 1.0);
    font.setPixelSize(static_cast<int>(font.pixelSize() * scale));
    const bool fits = advanceOf(text, font) <= rect.width();
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter),
                     fits ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width()));
}

double widthOf(const QString& text, const QFont& font) {
    return text.isEmpty() ? 0 : advanceOf(text, font) + 6;
}

}  // namespace

bool isTooSmallToRead(const QPainter& painter) {
    return painter.worldTransform().m11() < 0.25;
}

NodeItem::NodeItem(Node node) : m_design{std::move(node)} {
    setFlag(ItemIsSelectable);
    setZValue(isCell() ? -2 : 0);
    // Dots move at every frame, and cards change far less often.
    if (!isCell()) setCacheMode(DeviceCoordinateCache);
}

void NodeItem::setDesign(Design design) {
    prepareGeometryChange();
    m_design = std::move(design);
    update();
}

void NodeItem::prepareForPrint(int members) {
    m_isForPrint = true;
    runtime::NodeView view;
    view.ready = members;
    view.memberCount = static_cast<std::size_t>(members);
    for (std::size_t i = 0; i < view.memberCount && (isCell() || i < runtime::NodeView::kMostMembers); ++i)
        view.members.push_back({.index = i});
    setView(view, CardFigures::Planned);
}

void NodeItem::setView(const runtime::NodeView& view, CardFigures figures) {
    if (view.status.size() != m_view.status.size() ||
        view.load.utilization.has_value() != m_view.load.utilization.has_value())
        prepareGeometryChange();
    m_view = view;
    m_figures = figures;
    update();
}

void NodeItem::setHint(Hint hint) {
    if (std::exchange(m_hint, hint) != hint) update();
}

void NodeItem::setInterior(QSizeF size) {
    prepareGeometryChange();
    m_interior = size;
}

QRectF NodeItem::card() const {
    if (isCell())
        return {0, 0, editing::kCellInterior.x + m_interior.width() + editing::kCellMargin,
                editing::kCellInterior.y + m_interior.height() + editing::kCellMargin};
    return {0, 0, editing::kNodeExtent.width,
            footTop() + kFootHeight + kStatusHeight * static_cast<double>(extraLines().size())};
}

double NodeItem::footTop() const {
    return node().kind->hasReplicas() ? editing::kNodeExtent.height - kFootHeight : kBarTop + (hasCapacity() ? 6 : -4);
}

// The first status line takes the place of the load or of the foot, where those have nothing else to show.
std::span<const Message> NodeItem::extraLines() const {
    const bool hasRoom = isSelfDriven() || (!queues() && !has(Part::More));
    return std::span(m_view.status).subspan(hasRoom && !m_view.status.empty() ? 1 : 0);
}

bool NodeItem::has(Part part) const {
    switch (part) {
        case Part::InPort: return node().kind->wiring.serves.has_value();
        case Part::OutPort: return !node().kind->wiring.calls.empty();
        case Part::Fewer:
        case Part::More: return node().kind->members.count != nullptr;
        case Part::Body: break;
    }
    return true;
}

QRectF NodeItem::rectOf(Part part) const {
    const QRectF whole = card();
    const QRectF port(-kPortReach, kPortY - kPortReach, 2 * kPortReach, 2 * kPortReach);
    const QRectF more(whole.right() - kPad - kButtonWidth + (isCell() ? -6 : 4), isCell() ? 14 : footTop(),
                      kButtonWidth, 26);
    switch (part) {
        case Part::InPort: return port;
        case Part::OutPort: return port.translated(whole.width(), 0);
        case Part::Fewer: return more.translated(-kButtonWidth - 4, 0);
        case Part::More: return more;
        case Part::Body: break;
    }
    return {0, 0, whole.width(), 2 * kPortY};
}

MemberGrid NodeItem::grid() const {
    const double width = card().width() - 2 * kPad;
    if (isCell())
        return {QRectF(editing::kCellInterior.x, kLoadTop + 4,
                       card().width() - editing::kCellInterior.x - editing::kCellMargin, kCellGridHeight),
                m_view.members, true};
    return {QRectF(kPad, kGridTop, width, kGridHeight), m_view.members};
}

QPointF NodeItem::centreOf(Part part) const {
    return mapToScene(rectOf(part).center());
}

QPointF NodeItem::exit() const {
    return mapToScene(card().right(), editing::kCellInterior.y + kPortY);
}

NodeItem::Part NodeItem::partAt(QPointF point) const {
    for (const Part part : {Part::InPort, Part::OutPort, Part::Fewer, Part::More}) {
        if (has(part) && rectOf(part).contains(mapFromScene(point))) return part;
    }
    return Part::Body;
}

const runtime::MemberView* NodeItem::viewOfMemberAt(QPointF point) const {
    return has(Part::More) ? grid().memberAt(mapFromScene(point)) : nullptr;
}

std::optional<MemberPath> NodeItem::memberAt(QPointF point) const {
    const runtime::MemberView* member = viewOfMemberAt(point);
    return member != nullptr ? std::optional(pathOf(*member)) : std::nullopt;
}

MemberPath NodeItem::pathOf(const runtime::MemberView& member) const {
    const std::optional cell = id().isInner() ? std::optional(static_cast<int>(member.copy + 1)) : std::nullopt;
    return {id(), cell, static_cast<int>(member.index + 1)};
}

std::vector<QRectF> NodeItem::framesOfMembers(const MemberPath& members) const {
    std::vector<QRectF> frames;
    if (!has(Part::More)) return frames;
    const MemberGrid squares = grid();
    for (std::size_t place = 0; place < m_view.members.size(); ++place) {
        const runtime::MemberView& member = m_view.members[place];
        if (members.picksCell(member.copy) && members.picksMember(member.index))
            frames.push_back(mapRectToScene(squares.square(place)));
    }
    return frames;
}

QString NodeItem::name() const {
    return toQt(node().label.empty() ? id().name : node().label);
}

QString NodeItem::nameOfCopy(int number) const {
    const QString name = toQt(node().settingsIn(number).get(*node().kind->container.copyName));
    return toQt(MemberPath{id(), std::nullopt, number}.text()) + (name.isEmpty() ? name : " · " + name);
}

QString NodeItem::caption() const {
    QString title = display(node().kind->title);
    if (isCell()) {
        if (m_design.openNumber) return tr("This cell alone. Esc shows them all.");
        const QString status = m_view.status.empty() ? title : display(m_view.status.front());
        return tr("%1 in all, %2").arg(loadText(), status);
    }
    if (m_view.memberCount > m_view.members.size() && !showsOneOfMany())
        return tr("First %1 shown").arg(m_view.members.size());
    if (m_design.openNumber) return tr("In cell %1").arg(*m_design.openNumber);
    if (!showsOneOfMany()) return title;
    return hasStarted() || m_design.isUneven ? tr("Busiest cell") : tr("In each cell");
}

QString NodeItem::priceText() const {
    if (node().kind->tariff.billsUse && node().settings.get(kPrice) == 0) return tr("by use");
    const double price = hasStarted() ? m_view.load.hourlyCost + m_design.priceOfCalls : m_design.price;
    return price > 0 ? tr("%1/h").arg(display(analysis::formatDollars(price))) : QString();
}

QString NodeItem::toolTipAt(QPointF point) const {
    if (const std::optional<MemberPath> path = memberAt(point)) {
        if (isCell())
            return tr("%1: %2\nClick to look inside. Right-click to break or mend it.")
                .arg(nameOfCopy(path->number.value_or(1)), MemberGrid::describe(*viewOfMemberAt(point)));
        return tr("%1: %2\nRight-click to break or mend it.")
            .arg(toQt(path->text()), MemberGrid::describe(*viewOfMemberAt(point)));
    }
    switch (partAt(point)) {
        case Part::InPort: return tr("Drag to a node that should call this one.");
        case Part::OutPort: return tr("Drag to a node that this one should call.");
        case Part::Fewer: return tr("One fewer (−)");
        case Part::More: return tr("One more (+)");
        case Part::Body: break;
    }
    QStringList lines{toQt(id().text()) + ": " +
                      (m_design.warnings.isEmpty() ? display(node().kind->summary) : m_design.warnings.join("; "))};
    if (showsOneOfMany() && hasStarted()) lines << tr("The figures are those of cell %1.").arg(m_view.load.copy + 1);
    if (m_view.memberCount > m_view.members.size()) lines << tr("First %1 shown").arg(m_view.members.size());
    return lines.join('\n');
}

QString NodeItem::loadText() const {
    if (isSelfDriven()) return m_view.status.empty() ? QString() : display(m_view.status.front());
    // A source's load estimate also counts the requests that follow from each arrival.
    const double planned = node().kind->isSource()
                               ? std::min(m_design.estimate.offered, node().settings.get(*node().kind->source.rate))
                               : m_design.estimate.offered;
    const QString load = displayAmount(hasStarted() ? m_view.load.callsPerSecond : planned);
    // The members that are ready at the end say nothing of what it could serve before.
    if (m_figures == CardFigures::WholeRun) return tr("mean %1/s").arg(load);
    if (!hasCapacity()) return tr("%1/s").arg(load);
    double capacity = m_design.estimate.capacity;
    if (hasStarted() && m_view.load.copy < m_design.capacities.size()) {
        const auto [perSecond, members] = m_design.capacities[m_view.load.copy];
        capacity = (perSecond != kUnlimited ? perSecond : capacity) * std::min(1.0 * m_view.load.ready / members, 1.0);
    }
    return tr("%1 of %2/s").arg(load, displayAmount(capacity));
}

bool NodeItem::hasFault() const {
    return !m_view.members.empty() && std::ranges::all_of(m_view.members, &runtime::MemberView::hasFault);
}

QString NodeItem::footText() const {
    if (isDown())
        return std::ranges::all_of(m_view.members, &runtime::MemberView::isPoweredOff) ? tr("No power") : tr("Down");
    if (m_view.copiesDown > 0) return tr("Down in %1 of %2").arg(m_view.copiesDown).arg(m_design.capacities.size());
    if (hasFault() && !has(Part::More)) return MemberGrid::describeFault(m_view.members.front());
    if (!hasStarted() && m_design.estimate.isOverloaded()) return tr("Overloaded");
    if (extraLines().size() < m_view.status.size() && !isSelfDriven()) return display(m_view.status.front());
    return hasStarted() && queues() ? tr("%1 waiting").arg(displayAmount(static_cast<double>(m_view.load.waiting)))
                                    : QString();
}

QRectF NodeItem::boundingRect() const {
    return card().adjusted(-kPortReach, -kPortReach, kPortReach + 8, kPortReach);
}

QPainterPath NodeItem::shape() const {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRect(card());
    for (const Part port : {Part::InPort, Part::OutPort}) {
        if (has(port)) path.addRect(rectOf(port));
    }
    return path;
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    painter->setRenderHint(QPainter::Antialiasing);
    paintCard(*painter);
    if (!isCell() && !m_isForPrint && isTooSmallToRead(*painter)) return paintZoomedOut(*painter);
    paintHeader(*painter);
    if (!isCell()) paintLoad(*painter);
    if (has(Part::More)) grid().paint(*painter);
    if (isCell()) grid().paintMarks(*painter, m_design.customised, m_design.openNumber);
    paintControls(*painter);
}

void NodeItem::paintCard(QPainter& painter) const {
    using namespace theme;
    // A cell is drawn as a stack when there are several.
    painter.setPen(isCell() ? QPen(kOutline, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(isCell() ? kPaper : kLine);
    for (int layer = isCell() ? std::min(node().size() - 1, 2) : 0; layer > 0; --layer) {
        painter.drawRoundedRect(card().translated(7 * layer, 7 * layer), kRadius, kRadius);
    }
    if (!isCell()) painter.drawRoundedRect(card().translated(0, 3), kRadius, kRadius);

    QPen border(kOutline, 1.5);
    if (hasFault()) border = QPen(kWarning, 3, Qt::DotLine);
    if (isDown()) border = QPen(kDanger, 2.5, Qt::DashLine);
    if (isSelected()) border = QPen(kAccent, 3);
    if (m_hint != Hint::None) border = QPen(m_hint == Hint::Accepts ? kAccent : kDanger, 4);
    painter.setPen(border);
    painter.setBrush(isDown() ? kDangerSoft : kCard);
    painter.drawRoundedRect(card(), kRadius, kRadius);
    painter.setBrush(translucent(kAccentSoft, 0.55));
    if (isCell() && !isDown()) painter.drawRoundedRect(card(), kRadius, kRadius);

    if (isCell() && node().settings.get(*node().kind->container.entry).empty()) {
        const QRectF interior(QPointF(editing::kCellInterior.x, editing::kCellInterior.y), m_interior);
        paintText(painter, interior.adjusted(0, interior.height() - 40, 0, 0), tr("Drop an app here"), font(17), kMuted,
                  Qt::AlignHCenter);
    }
}

void NodeItem::paintHeader(QPainter& painter) const {
    using namespace theme;
    paintIcon(painter, {kPad + 2, kPortY - 16, 32, 32}, node().kind->key, isDown() ? kDanger : kAccent);

    const QFont large = font(25, QFont::Bold);
    const QString name = isCell() && m_design.openNumber ? nameOfCopy(*m_design.openNumber) : this->name();
    const QString size = has(Part::More) ? "×" + displayAmount(node().size()) : QString();
    const QRectF line(kPad + 44, 8, (isCell() ? rectOf(Part::Fewer).left() + 6 : card().width()) - 2 * kPad - 46, 28);
    paintText(painter, line.translated(0, 4), size, large, kAccent, Qt::AlignRight);
    paintText(painter, line.adjusted(0, 0, -widthOf(size, large), 0), name, font(22, QFont::Bold), kInk);

    const QRectF below(line.left(), 36, line.width(), 18);
    const QFont small = font(isCell() ? 16 : 14);
    paintText(painter, below, priceText(), small, kMuted, Qt::AlignRight);
    paintText(painter, below.adjusted(0, 0, -widthOf(priceText(), small), 0), caption(), small, kMuted);
    if (m_design.warnings.isEmpty()) return;
    const QRectF badge(card().right() - 20, -12, 28, 28);
    theme::setFill(painter, kWarning);
    painter.drawEllipse(badge);
    paintIcon(painter, badge.adjusted(5, 4, -5, -6), "warning", kCard);
}

double NodeItem::busyShare() const {
    return hasStarted() ? m_view.load.utilization.value_or(0) : m_design.estimate.utilization();
}

bool NodeItem::isSaturated() const {
    return (m_design.estimate.isOverloaded() && (!hasStarted() || m_view.load.waiting > 0)) || busyShare() > 0.995;
}

QColor NodeItem::loadColour() const {
    return isSaturated() ? theme::kDanger : busyShare() >= theme::kBusyShare ? theme::kWarning : theme::kAccent;
}

void NodeItem::paintZoomedOut(QPainter& painter) const {
    const QRectF inside = card().adjusted(kPad, 6, -kPad, -kPad);
    theme::paintIcon(painter, {inside.topLeft() + QPointF(0, 6), QSizeF(64, 64)}, node().kind->key, theme::kAccent);
    paintText(painter, {inside.topLeft() + QPointF(72, 6), QSizeF(inside.width() - 64, 64)}, name(),
              theme::font(48, QFont::Bold), theme::kInk);
    const QRectF bar(inside.left(), inside.bottom() - 22, inside.width(), 22);
    painter.fillRect(bar, theme::kLine);
    painter.fillRect(bar.adjusted(0, 0, -bar.width() * (1 - std::min(busyShare(), 1.0)), 0), loadColour());
}

void NodeItem::paintLoad(QPainter& painter) const {
    using namespace theme;
    const QRectF line(kPad, kLoadTop, card().width() - 2 * kPad, 24);
    const double busy = busyShare();
    const QColor colour = loadColour();
    const QFont bold = font(20, QFont::Bold);
    const QString share = hasCapacity() ? displayAmount(std::round(busy * 100)) + '%' : QString();
    paintText(painter, line, share, bold, colour, Qt::AlignRight);
    paintText(painter, line.adjusted(0, 0, -widthOf(share, bold), 0), loadText(),
              font(hasCapacity() ? 17 : 20, QFont::Medium), kInk);

    if (hasCapacity()) {
        const QRectF bar(kPad, kBarTop, line.width(), 6);
        theme::setFill(painter, kLine);
        painter.drawRoundedRect(bar, 3, 3);
        painter.setBrush(colour);
        painter.drawRoundedRect(bar.adjusted(0, 0, -bar.width() * (1 - std::min(busy, 1.0)), 0), 3, 3);
    }
    const double right = has(Part::Fewer) ? rectOf(Part::Fewer).left() - 4 : line.right();
    const bool isAlarming = isDown() || m_view.copiesDown > 0 || (hasCapacity() && isSaturated());
    paintText(painter, {kPad, footTop(), right - kPad, 26}, footText(),
              font(17, isAlarming || hasFault() ? QFont::Bold : QFont::Normal),
              hasFault() && !isDown() ? kWarning
              : isAlarming            ? kDanger
                                      : kMuted);
    QRectF below(kPad, footTop() + 26, line.width(), kStatusHeight);
    for (const Message& status : extraLines()) {
        paintText(painter, below, display(status), font(16), kMuted);
        below.translate(0, kStatusHeight);
    }
}

void NodeItem::paintControls(QPainter& painter) const {
    using namespace theme;
    for (const Part port : {Part::InPort, Part::OutPort}) {
        if (!has(port)) continue;
        painter.setPen(QPen(kMuted, 2));
        painter.setBrush(port == Part::InPort ? kCard : kMuted);
        painter.drawEllipse(rectOf(port).center(), 6, 6);
    }
    for (const Part button : {Part::Fewer, Part::More}) {
        if (!has(button) || m_isForPrint) continue;
        const QRectF rect = rectOf(button);
        theme::setFill(painter, kAccentSoft);
        painter.drawRoundedRect(rect, 6, 6);
        const bool isAtLimit =
            node().size() == (button == Part::More ? node().kind->members.count->max : node().kind->members.count->min);
        painter.setPen(QPen(isAtLimit ? kOutline : kAccent, 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(rect.center() - QPointF(6, 0), rect.center() + QPointF(6, 0));
        if (button == Part::More) painter.drawLine(rect.center() - QPointF(0, 6), rect.center() + QPointF(0, 6));
    }
}

}  // namespace scalelab::canvas
