#include "app/presenter/stage.h"

#include <QPainter>

#include "app/lessons/goal_board.h"
#include "app/presenter/caption.h"
#include "app/presenter/stage_header.h"
#include "app/presenter/stage_settings.h"
#include "app/widgets/widgets.h"

namespace scalelab::app {

Stage::Stage(Session& session, LessonNavigator& navigator)
    : m_navigator(navigator),
      m_header(new StageHeader(session)),
      m_caption(new Caption(navigator)),
      m_settings(new StageSettings(session)),
      m_goals(new GoalBoard(session, navigator, 16, 12)) {
    setFocusPolicy(Qt::ClickFocus);
    for (QWidget* part : std::initializer_list<QWidget*>{m_header, m_caption, m_settings}) part->setParent(this);
    QLabel* heading = makeLabel("status", tr("Goals"));
    heading->setIndent(14);
    m_goalColumn->setLayout(makeColumn({spacer(1), heading, m_goals, spacer(1)}, kNoMargins, 8));
    m_blankScreen->setAttribute(Qt::WA_StyledBackground);
    m_blankScreen->hide();
    connect(m_caption, &Caption::changed, this, &Stage::arrange);
}

void Stage::present(Layout layout) {
    const QWidgetList before = std::exchange(m_layout, std::move(layout)).evidence;
    for (QWidget* part : before) {
        if (!m_layout.evidence.contains(part)) part->hide();
    }
    for (QWidget* part : m_layout.evidence) {
        if (part->parentWidget() != this) part->setParent(this);
    }
    arrange();
    for (QWidget* part : m_layout.evidence) part->show();
    m_blankScreen->raise();
}

void Stage::setBlank(bool blank) {
    m_blankScreen->setVisible(blank);
    m_blankScreen->raise();
}

void Stage::arrange() {
    constexpr int kGoalsWidth = 270;
    const int captionHeight = m_caption->arrange(width());
    const int footerHeight = m_layout.footer == Footer::None       ? 0
                             : m_layout.footer == Footer::Settings ? Caption::kUsualHeight
                                                                   : captionHeight;
    const QRect footer(0, height() - footerHeight, width(), footerHeight);
    m_blankScreen->setGeometry(rect());
    m_header->setGeometry(0, 0, width(), StageHeader::kHeight);
    m_caption->setGeometry(footer);
    m_caption->setVisible(m_layout.footer == Footer::Caption);
    m_settings->setGeometry(footer);
    m_settings->setVisible(m_layout.footer == Footer::Settings);

    // Its edges are left for the lines that part it from the rest.
    m_evidenceArea = QRect(0, StageHeader::kHeight, width(), footer.top() - StageHeader::kHeight);
    QRect room = m_evidenceArea.adjusted(0, 1, 0, -1);
    m_goalColumn->setVisible(m_layout.showsGoals);
    if (m_layout.showsGoals) {
        m_goalColumn->setGeometry(room.adjusted(room.width() - kGoalsWidth, 0, 0, 0));
        room.setWidth(room.width() - kGoalsWidth);
    }
    const int count = static_cast<int>(m_layout.evidence.size());
    for (int place = 0; QWidget * part : m_layout.evidence) {
        const int share = room.width() / count;
        part->setGeometry(place++ * (share + 1), room.top(), share, room.height());
    }
    update();
}

void Stage::paintEvent(QPaintEvent*) {
    constexpr double kProgressHeight = 3;
    QPainter painter(this);
    painter.fillRect(rect(), theme::kCard);
    painter.fillRect(m_evidenceArea.x(), m_evidenceArea.top(), width(), 1, theme::kLine);
    if (m_layout.footer == Footer::None) return;
    painter.fillRect(m_evidenceArea.x(), m_evidenceArea.bottom(), width(), 1, theme::kLine);
    const double done = m_navigator.page() / std::max(1.0, m_navigator.pageCount() - 1.0);
    painter.fillRect(QRectF(0, height() - kProgressHeight, done * width(), kProgressHeight), theme::kAccentMid);
}

}  // namespace scalelab::app
