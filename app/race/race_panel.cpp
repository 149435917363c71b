#include "app/race/race_panel.h"

#include "app/race/steps_view.h"
#include "app/race/tables_view.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {
namespace {

constexpr qsizetype kMostConnectionsAdded = 4;

}  // namespace

RacePanel::RacePanel(Session& session, const LessonNavigator& navigator)
    : m_navigator(navigator), m_commands(*this, m_lab, session) {
    paintAsPanel(*this);
    m_pages->addWidget(new RaceStepsView(m_lab));
    m_pages->addWidget(m_diagram);
    m_addConnection->setIcon(theme::icon("plus"));
    m_inputRow->setLayout(
        makeRow({{m_inputLayout, 1}, named("race_add", makeIconButton(*m_addConnection))}, QMargins(6, 2, 0, 2), 2));
    m_level->setContentsMargins(8, 4, 0, 0);
    m_level->hide();
    m_verdict->setContentsMargins(8, 0, 8, 2);
    QBoxLayout* steps = makeColumn({{m_pages, 1}, m_inputRow}, kNoMargins, 0);
    QBoxLayout* rows = makeColumn({m_level, {new RaceTablesView(m_lab), 1}}, kNoMargins, 0);
    setLayout(makeColumn({m_bar, {makeRow({{steps, 73}, {rows, 27}}, kNoMargins, 0), 1}, m_verdict}, kNoMargins, 0));

    connect(&m_lab, &RaceLab::changed, this, &RacePanel::refresh);
    connect(m_addConnection, &QAction::triggered, &m_lab, &RaceLab::addConnection);
    connect(&navigator, &LessonNavigator::pageTurned, this, &RacePanel::followPage);
    connect(&navigator, &LessonNavigator::changed, this, [this, wasRevealed = false]() mutable {
        const bool isRevealed = m_navigator.phase() == LessonNavigator::Phase::Revealed &&
                                m_navigator.step() != nullptr && m_navigator.step()->race;
        if (isRevealed && !wasRevealed) m_lab.goTo(SIZE_MAX);
        wasRevealed = isRevealed;
    });
    refresh();
}

RacePanel::~RacePanel() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QToolButton* RacePanel::makeMenuButton(const char* name, const QString& text, void (RaceCommands::*fill)(QMenu&)) {
    auto* action = new QAction(text, this);
    QToolButton* button = named(name, makeButton(*action));
    auto* menu = new QMenu(button);
    connect(action, &QAction::triggered, menu, [this, button, menu, fill] {
        menu->clear();
        (m_commands.*fill)(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QWidget* RacePanel::makeBar() {
    m_isolation->setAccessibleName(tr("Isolation"));
    m_isolation->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Choice& level : kIsolations) m_isolation->addItem(display(level.label));
    connect(m_isolation, &QComboBox::activated, this,
            [this](int level) { m_lab.setIsolation(static_cast<Isolation>(level)); });
    connect(m_back, &QAction::triggered, this, [this] { m_lab.goTo(m_lab.sentSteps() - 1); });
    connect(m_next, &QAction::triggered, this, [this] { m_lab.goTo(m_lab.sentSteps() + 1); });
    m_showsDiagram->setCheckable(true);
    connect(m_showsDiagram, &QAction::toggled, this, &RacePanel::refresh);
    auto* explore = new QAction(tr("Explore"), this);
    explore->setToolTip(tr("Try every interleaving, up to 500,000, and show the shortest that goes wrong"));
    connect(explore, &QAction::triggered, this, [this] {
        const QString found = m_commands.explore();
        if (!found.isEmpty()) showVerdict(found + '\n' + m_verdict->text(), m_verdict->property("alarm").toBool());
    });

    auto* bar = new QWidget;
    bar->setLayout(makeRow(
        {makeMenuButton("race_examples", tr("Examples"), &RaceCommands::fillExamples), m_isolation,
         named("race_back", makeButton(*m_back)), named("race_next", makeButton(*m_next)),
         named("race_explore", makeButton(*explore)), spacer(1), named("race_diagram", makeButton(*m_showsDiagram)),
         makeMenuButton("race_edit", tr("Edit"), &RaceCommands::fillEditing),
         makeMenuButton("race_file", tr("File"), &RaceCommands::fillFiles)},
        QMargins(8, 4, 8, 0), 4));
    return bar;
}

void RacePanel::followPage() {
    const LessonStep* step = m_navigator.step();
    if (step == nullptr || !step->race) return;
    Race race = *step->race;
    race.title = displayProse(race.title).toStdString();
    m_lab.open(std::move(race), 0);
}

void RacePanel::refresh() {
    m_isolation->setCurrentIndex(static_cast<int>(m_lab.race().isolation));
    m_level->setText(m_isolation->currentText());
    m_back->setEnabled(m_lab.sentSteps() > 0);
    m_next->setEnabled(!m_lab.isAtEnd());
    m_pages->setCurrentIndex(static_cast<int>(m_showsDiagram->isChecked()));
    if (m_showsDiagram->isChecked()) {
        Race sent = m_lab.playback().race->race;
        sent.steps.resize(m_lab.sentSteps());
        m_diagram->showSequence(
            std::make_shared<const diagrams::Sequence>(race::sequenceOf(race::Playback(std::move(sent)))));
        m_diagram->moveBy(static_cast<int>(m_diagram->sequence()->steps.size()) - 1);
        m_diagram->finishMoving();
    }
    refreshInputs();
    refreshVerdict();
}

void RacePanel::refreshInputs() {
    const QStringList names = m_lab.connections();
    while (std::ssize(m_inputs) < names.size()) {
        QLineEdit* input = m_inputs.emplace_back(named("race_input", new QLineEdit));
        m_inputLayout->addWidget(input, 1);
        connect(input, &QLineEdit::returnPressed, this, [this, input] { send(*input); });
    }
    for (qsizetype place = 0; QLineEdit * input : m_inputs) {
        const QString name = names.value(place);
        input->setVisible(place++ < names.size());
        input->setProperty("connection", name);
        input->setAccessibleName(tr("SQL for %1").arg(name));
        input->setPlaceholderText(tr("SQL for %1, then Enter").arg(name));
    }
    m_addConnection->setEnabled(names.size() < kMostConnectionsAdded);
}

void RacePanel::refreshVerdict() {
    const race::Playback& playback = m_lab.playback();
    QStringList lines;
    for (const race::Playback::Breach& breach : playback.breaches) {
        if (breach.afterSteps <= m_lab.sentSteps()) lines << display(playback.describe(breach)) + '.';
    }
    bool isAlarm = !lines.isEmpty();
    if (m_lab.isAtEnd() && !m_lab.refusal().isEmpty()) return showVerdict(m_lab.refusal(), true);
    if (m_lab.isAtEnd() && m_lab.sentSteps() > 0) {
        lines << display(playback.describeSerialOrder());
        isAlarm = isAlarm || playback.serialOrder.verdict == race::SerialOrder::Verdict::None;
    }
    showVerdict(lines.join(' '), isAlarm);
}

void RacePanel::showVerdict(const QString& text, bool isAlarm) {
    m_verdict->setText(text);
    theme::setFlag(*m_verdict, "alarm", isAlarm);
}

void RacePanel::send(QLineEdit& input) {
    if (input.text().trimmed().isEmpty()) return;
    try {
        m_lab.send(input.property("connection").toString(), input.text().trimmed());
        input.clear();
    } catch (const BadInput& error) {
        showVerdict(display(error.problems().front().describe()), true);
    }
}

void RacePanel::setPresenting(bool presenting) {
    m_bar->setVisible(!presenting);
    m_inputRow->setVisible(!presenting);
    m_level->setVisible(presenting);
}

// A BEGIN changes nothing that a class could see, so it takes no click of its own.
bool RacePanel::showNext() {
    if (m_lab.isAtEnd()) return false;
    const std::vector<race::CompiledStatement>& steps = m_lab.playback().race->steps;
    std::size_t next = m_lab.sentSteps();
    while (next + 1 < steps.size() && steps[next].command.verb == postgres::Command::Verb::Begin) ++next;
    m_lab.goTo(next + 1);
    return true;
}

bool RacePanel::showPrevious() {
    if (m_lab.sentSteps() == 0) return false;
    const std::vector<race::CompiledStatement>& steps = m_lab.playback().race->steps;
    std::size_t sent = m_lab.sentSteps() - 1;
    while (sent > 0 && steps[sent - 1].command.verb == postgres::Command::Verb::Begin) --sent;
    m_lab.goTo(sent);
    return true;
}

}  // namespace scalelab::app
