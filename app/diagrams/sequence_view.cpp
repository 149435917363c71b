#include "app/diagrams/sequence_view.h"

#include <QKeyEvent>
#include <QPainter>

#include "app/diagrams/sequence_painter.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {

SequenceView::SequenceView() {
    setAccessibleName(tr("Sequence diagram"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(320, 110);
    m_motion.setDuration(350);
    m_motion.setEasingCurve(QEasingCurve::OutCubic);
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_motion, &QVariantAnimation::stateChanged, this, qOverload<>(&QWidget::update));
}

void SequenceView::showSequence(std::shared_ptr<const diagrams::Sequence> sequence) {
    m_sequence = std::move(sequence);
    m_current = 0;
    m_motion.stop();
    announce();
}

void SequenceView::announce() {
    setAccessibleDescription(m_sequence ? display(m_sequence->steps[m_current].text) : QString());
    update();
    emit currentChanged();
}

SequenceLayout SequenceView::laidOut() const {
    return SequenceLayout::of(*m_sequence,
                              {static_cast<double>(width()), height(), m_current, m_hidesLaterSteps, m_showsSql});
}

bool SequenceView::moveBy(int steps) {
    const std::ptrdiff_t wanted = static_cast<std::ptrdiff_t>(m_current) + steps;
    if (!m_sequence || wanted < 0 || wanted >= std::ssize(m_sequence->steps)) return false;
    const SequenceLayout before = laidOut();
    m_current = static_cast<std::size_t>(wanted);
    const SequenceLayout after = laidOut();
    const SequenceLayout::Row* kept = before.rowOf(after.rows.front().step);
    m_shift = kept != nullptr ? kept->band.top() - after.rows.front().band.top() : 0;
    m_motion.stop();
    if (steps > 0) m_motion.start();
    announce();
    return true;
}

void SequenceView::setHidesLaterSteps(bool hides) {
    m_hidesLaterSteps = hides;
    update();
}

void SequenceView::setShowsSql(bool shows) {
    m_showsSql = shows;
    update();
}

void SequenceView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::kCard);
    if (!m_sequence) return;
    const double done = m_motion.state() == QAbstractAnimation::Running ? m_motion.currentValue().toDouble() : 1;
    paintSequence(painter, *m_sequence, laidOut(), {done, (1 - done) * m_shift});
}

void SequenceView::mousePressEvent(QMouseEvent* event) {
    if (!m_sequence) return;
    const SequenceLayout shown = laidOut();
    for (const SequenceLayout::Row& row : shown.rows) {
        if (!row.band.contains(event->position())) continue;
        if (row.step != m_current) {
            moveBy(static_cast<int>(row.step) - static_cast<int>(m_current));
        } else if (!m_sequence->steps[m_current].sql.empty()) {
            emit sqlRequested();
        }
        return;
    }
}

void SequenceView::wheelEvent(QWheelEvent* event) {
    m_wheelTurn += event->angleDelta().y();
    for (; m_wheelTurn >= QWheelEvent::DefaultDeltasPerStep; m_wheelTurn -= QWheelEvent::DefaultDeltasPerStep)
        moveBy(-1);
    for (; m_wheelTurn <= -QWheelEvent::DefaultDeltasPerStep; m_wheelTurn += QWheelEvent::DefaultDeltasPerStep)
        moveBy(1);
}

void SequenceView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QWidget::keyPressEvent(event);
    moveBy(event->key() == Qt::Key_Up ? -1 : 1);
}

}  // namespace scalelab::app
