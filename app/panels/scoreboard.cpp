#include "app/panels/scoreboard.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <QMouseEvent>
#include "app/panels/widgets.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab {
namespace {

QLabel* makeFigure(const char* name) {
    QLabel* figure = makeLabel("figure", "–");
    figure->setObjectName(name);
    return figure;
}

}  // namespace

Scoreboard::Scoreboard(Session& session, QAction& restock, QWidget* parent)
    : QWidget(parent),
      m_p99Caption(makeLabel("caption")),
      m_p99(makeFigure("p99")),
      m_errors(makeFigure("errors")),
      m_seatsLeft(makeFigure("seatsLeft")),
      m_soldTwice(makeFigure("soldTwice")),
      m_others(theme::withRole(new QToolButton, "alarm")),
      m_seatsBar(theme::withRole(new QProgressBar, "meter")) {
    m_seatsBar->setTextVisible(false);
    m_seatsBar->setAccessibleName(tr("Seats left"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 10, 14, 2);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(0, 6);
    grid->setColumnStretch(1, 5);
    grid->addWidget(m_p99Caption, 0, 0);
    grid->addWidget(makeLabel("caption", tr("Errors")), 0, 1);
    grid->addWidget(m_p99, 1, 0);
    grid->addWidget(m_errors, 1, 1);
    grid->setRowMinimumHeight(2, 6);
    grid->addWidget(makeLabel("caption", tr("Seats left")), 3, 0);
    grid->addWidget(makeLabel("caption", tr("Sold twice")), 3, 1);
    grid->addWidget(m_seatsLeft, 4, 0);
    grid->addWidget(m_soldTwice, 4, 1);
    grid->addWidget(m_seatsBar, 5, 0);
    grid->addWidget(makeButton(restock), 5, 1, Qt::AlignLeft);

    grid->addWidget(m_others, 6, 0, 1, 2);
    m_others->setObjectName("otherMistakes");
    m_others->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_others->setFocusPolicy(Qt::TabFocus);
    m_others->hide();
    connect(m_others, &QToolButton::clicked, this, [this] { emit chosen(m_firstOther); });
    m_soldTwice->setCursor(Qt::PointingHandCursor);
    m_soldTwice->setToolTip(tr("Click to see how it happened."));

    const auto clear = [this] { showRequests({}); };
    connect(&session, &Session::restarted, this, clear);
    connect(&session, &Session::advanced, this, &Scoreboard::showRun);
    clear();
}

void Scoreboard::showRun(const Snapshot& snapshot) {
    if (const std::optional<Headline> headline = Headline::of(snapshot)) showRequests(*headline);

    const double free = snapshot.domain.number("sale.free").value_or(0);
    const double soldTwice = snapshot.domain.number("audit.double_sold").value_or(0);
    m_seatsLeft->setText(displayAmount(free));
    m_seatsBar->setMaximum(static_cast<int>(snapshot.domain.number("sale.seats").value_or(1)));
    m_seatsBar->setValue(static_cast<int>(free));
    m_soldTwice->setText(displayAmount(soldTwice));
    theme::setFlag(*m_soldTwice, "alarm", soldTwice > 0);
    showOtherMistakes(snapshot.domain);
}

void Scoreboard::showOtherMistakes(const Result& figures) {
    QStringList lines;
    for (std::size_t i = 1; i < kMistakes.size(); ++i) {
        const double count = figures.number(kMistakes[i].field).value_or(0);
        if (count == 0) continue;
        if (lines.isEmpty()) m_firstOther = static_cast<Mistake>(i);
        lines << tr("%1: %2").arg(display(kMistakes[i].label), displayAmount(count));
    }
    m_others->setText(lines.join('\n'));
    m_others->setVisible(!lines.isEmpty());
}

void Scoreboard::mousePressEvent(QMouseEvent* event) {
    if (m_soldTwice->geometry().contains(event->pos())) emit chosen(Mistake::DoubleSold);
}

void Scoreboard::showRequests(const Headline& headline) {
    m_p99Caption->setText(headline.p99Caption());
    headline.showIn(*m_p99, *m_errors);
}

}  // namespace scalelab
