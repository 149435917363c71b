#include "app/experiments/compare_panel.h"

#include <QHeaderView>
#include <QPainter>

#include "app/widgets/dialogs.h"

namespace scalelab::app {

namespace {

constexpr std::size_t kCurrentLine = OverlayChart::kLines - 1;
constexpr QSize kSwatch(30, 14);

QIcon swatchOf(std::size_t line) {
    QPixmap picture(kSwatch * 2);
    picture.setDevicePixelRatio(2);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setPen(OverlayChart::penOf(line));
    painter.drawLine(0, kSwatch.height() / 2, kSwatch.width(), kSwatch.height() / 2);
    painter.end();
    return picture;
}

}  // namespace

ComparePanel::ComparePanel(Session& session, QAction& pin)
    : m_session(session),
      m_hint(makeParagraph("status",
                           tr("Pin this run. Then drag the time slider back, or reset, change something, and play."))) {
    paintAsPanel(*this);
    m_table->setAccessibleName(tr("What differs"));
    m_table->setFont(theme::font(15));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setShowGrid(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(22);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setIconSize(kSwatch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    QWidget* charts = makePanel();
    charts->setLayout(makeColumn({{m_latency, 1}, {m_errors, 1}}, QMargins(0, 4, 0, 0), 0));
    QBoxLayout* buttons = makeRow({makeButton(pin), makeButton(*m_unpin), spacer()});
    m_controls->setLayout(makeColumn({buttons, m_hint, {m_table, 1}}, kNoMargins));
    m_side->setLayout(makeColumn({{m_controls, 1}, {m_summary, 1}}, QMargins(10, 6, 6, 2)));
    m_summary->hide();
    m_errors->standUnder(*m_latency);
    setLayout(makeColumn({split(Qt::Horizontal, charts, 45, m_side, 55)}, kNoMargins));

    connect(&pin, &QAction::triggered, this, &ComparePanel::pin);
    connect(m_unpin, &QAction::triggered, this, [this] {
        m_pins.clear();
        m_pinned = 0;
        redraw();
    });
    connect(&session.run(), &RunController::advanced, this,
            [this](const runtime::Snapshot& snapshot) { m_isStale = !snapshot.failure; });
    connect(&session.run(), &RunController::brokeDown, this, [this] {
        m_current.reset();
        redraw();
    });
    connect(&m_ticker, &QTimer::timeout, this, &ComparePanel::refresh);
    m_ticker.start(500ms);
    redraw();
}

void ComparePanel::setPresenting(bool presenting) {
    m_isPresenting = presenting;
    arrange();
}

// Beside another panel there is room only for the charts, which have the runs' names and error rates.
void ComparePanel::arrange() {
    constexpr int kWidthForSummary = 700;
    m_controls->setVisible(!m_isPresenting);
    m_summary->setVisible(m_isPresenting);
    m_side->setVisible(!m_isPresenting || width() >= kWidthForSummary);
}

void ComparePanel::settle() {
    m_session.run().waitForRun();
    if (m_session.run().snapshot().failure) return;
    for (const PinnedRun& run : m_session.run().inspect(&PinnedRun::of).results()) showCurrent(run);
}

void ComparePanel::pin() {
    m_session.run().inspect(&PinnedRun::of).then(this, [this](PinnedRun run) {
        if (run.until == kStart) return emit m_session.noticed(tr("There is no run to pin yet. Play first."));
        if (m_pins.size() == kCurrentLine) {
            PlainMessageBox box(
                *this, QMessageBox::Question, tr("Pin This Run"),
                tr("Compare has no room for another run. Unpin %1, the oldest?").arg(m_pins.front().name));
            if (box.ask({tr("Unpin"), tr("Cancel")}) != 0) return;
            m_pins.erase(m_pins.begin());
        }
        run.line = static_cast<std::size_t>(m_pinned) % kCurrentLine;
        run.name = QChar('A' + m_pinned++ % 26);
        emit m_session.noticed(tr("Pinned as %1, under Compare.").arg(run.name));
        m_pins.push_back(std::move(run));
        redraw();
    });
}

void ComparePanel::refresh() {
    if (!isVisible() || !std::exchange(m_isStale, false)) return;
    m_session.run().inspect(&PinnedRun::of).then(this, [this](PinnedRun run) { showCurrent(std::move(run)); });
}

void ComparePanel::showCurrent(PinnedRun run) {
    if (m_session.run().snapshot().failure) return;
    run.name = tr("Now");
    run.line = kCurrentLine;
    m_current = std::move(run);
    redraw();
}

void ComparePanel::redraw() {
    std::vector<PinnedRun> runs = m_pins;
    if (m_current) runs.push_back(*m_current);
    m_hint->setVisible(m_pins.empty());
    m_unpin->setEnabled(!m_pins.empty());
    m_errors->showRuns(runs);
    m_errors->setVisible(!m_errors->isEmpty());
    m_latency->showRuns(runs);
    m_summary->showRuns(runs);
    fillTable(runs);
}

void ComparePanel::fillTable(const std::vector<PinnedRun>& runs) {
    std::vector<PinnedRun::Row> rows = PinnedRun::differences(runs);
    const auto firstResult = static_cast<int>(rows.size());
    std::ranges::move(PinnedRun::results(runs), std::back_inserter(rows));
    m_table->setRowCount(static_cast<int>(rows.size()));
    m_table->setColumnCount(1 + static_cast<int>(runs.size()));
    m_table->setHorizontalHeaderItem(0, new QTableWidgetItem);
    for (int column = 0; const PinnedRun& run : runs)
        m_table->setHorizontalHeaderItem(++column, new QTableWidgetItem(swatchOf(run.line), run.name));
    for (int row = 0; const auto& [label, cells] : rows) {
        for (int column = 0; column <= cells.size(); ++column) {
            auto* item = new QTableWidgetItem(column == 0 ? label : cells[column - 1]);
            if (row < firstResult) item->setBackground(theme::kWarningSoft);
            if (row >= firstResult && column > 0) item->setFont(theme::font(15, QFont::Bold));
            m_table->setItem(row, column, item);
        }
        ++row;
    }
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

}  // namespace scalelab::app
