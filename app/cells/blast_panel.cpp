#include "app/cells/blast_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QSpinBox>

#include "app/session/session.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "components/sharding/cell_settings.h"
#include "components/sharding/router_settings.h"

namespace scalelab::app {

namespace {

QStringList namesOf(const cells::BlastRadius& blast, const Scenario& scenario) {
    QStringList names;
    for (const cells::BlastRadius::Cell& cell : blast.cells) {
        const Node* node = scenario.findNode(cell.path.node);
        const QString name =
            node != nullptr ? toQt(node->settingsIn(cell.path.number.value_or(1)).get(sharding::kCellName)) : QString();
        const bool isAmbiguous = blast.cells.front().path.node != blast.cells.back().path.node;
        names << (name.isEmpty() && isAmbiguous ? toQt(cell.path.node.text()) : name);
    }
    return names;
}

bool isKilledByTimeline(const Scenario& scenario, const MemberPath& cell) {
    return std::ranges::any_of(scenario.timeline, [&](const TimelineEntry& entry) {
        const auto* fault = std::get_if<Fault>(&entry.action);
        return fault != nullptr && fault->kind == FaultKind::Kill && fault->target == FaultTarget(cell);
    });
}

/// Empty if the router has noticed every cell that is down.
QString describeUnnoticed(const cells::BlastRadius& blast) {
    const auto count = std::ranges::count_if(blast.cells, &cells::BlastRadius::Cell::isUnnoticed);
    if (count == 0) return {};
    if (count > 1) return BlastPanel::tr("Unnoticed: %1 cells").arg(displayAmount(static_cast<double>(count)));
    const auto cell = std::ranges::find_if(blast.cells, &cells::BlastRadius::Cell::isUnnoticed);
    return BlastPanel::tr("Unnoticed: %1").arg(toQt(cell->path.text()));
}

void showQuietly(QSpinBox& box, int value, int lowest, int highest) {
    const QSignalBlocker blocker(box);
    if (box.minimum() != lowest || box.maximum() != highest) box.setRange(lowest, highest);
    if (box.value() != value) box.setValue(value);
}

}  // namespace

BlastPanel::BlastPanel(Session& session)
    : m_session(session),
      m_advice(makeParagraph("status",
                             tr("To see a blast radius, select a stack on the canvas and choose Edit, Wrap in Cell."))),
      m_count(
          makeSpinBox("cellCount", tr("Cells N = "),
                      tr("Changing it here starts the run again. Use + and − on the canvas to watch tenants move."))),
      m_shardSize(makeSpinBox("shardSize", tr("Shard k = "),
                              tr("The cells that each tenant lives in. Changing it starts the run again."))),
      m_down(makeSpinBox("cellsDown", tr("Killed f = "), tr("Kills cells at random, or restarts them."))) {
    paintAsPanel(*this);
    m_routers->setAccessibleName(tr("Router"));
    m_routers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_advice->setAlignment(Qt::AlignCenter);
    auto* others = named("killOthers", new QAction(tr("Kill others"), this));
    others->setToolTip(tr("Draw the f dead cells again"));

    QBoxLayout* header =
        makeRow({m_heading, m_routers, {m_news, 1}, spacer(), m_count, m_shardSize, m_down, makeButton(*others)});
    QBoxLayout* body = makeRow({{m_map, 1}, m_figures});
    m_content->setLayout(makeColumn({header, {body, 1}}, kNoMargins));
    setLayout(makeColumn({m_content, m_advice}, QMargins(12, 6, 10, 6)));
    m_content->hide();

    connect(m_count, &QSpinBox::valueChanged, this, [this](int count) {
        redesign({{cellNodes().front()->id, std::string(sharding::kCellCount.key)}, toValue(count)});
    });
    connect(m_shardSize, &QSpinBox::valueChanged, this, [this](int size) {
        redesign({{router()->id, std::string(sharding::kShardSize.key)}, toValue(size)});
    });
    connect(m_down, &QSpinBox::valueChanged, this, [this](int count) { killExactly(pickAtRandom(m_killed, count)); });
    connect(others, &QAction::triggered, this, [this] { killExactly(pickAtRandom({}, std::max(1, m_down->value()))); });
    connect(m_routers, &QComboBox::activated, this, &BlastPanel::showFindings);
    connect(m_map, &TenantMap::actionRequested, &session.run(), &RunController::perform);
    connect(m_map, &TenantMap::cellChosen, &session, &Session::open);
    connect(&session.run(), &RunController::advanced, this, &BlastPanel::showRun);
    connect(&session, &Session::designChanged, this, &BlastPanel::showDesign);
}

QSpinBox* BlastPanel::makeSpinBox(const char* name, const QString& prefix, const QString& help) {
    auto* box = named(name, theme::withRole(new QSpinBox(this), "large"));
    box->setPrefix(prefix);
    box->setAccessibleName(prefix);
    box->setToolTip(plainToolTip(help));
    box->setKeyboardTracking(false);
    return box;
}

const Node* BlastPanel::router() const {
    return m_session.inForce().findNode(NodeId::parse(m_routers->currentText().toStdString()));
}

std::vector<const Node*> BlastPanel::cellNodes() const {
    std::vector<const Node*> cells;
    const Node* from = router();
    for (const Wire& wire : m_session.inForce().wires) {
        const Node* to =
            from != nullptr && wire.id.from == from->id ? m_session.inForce().findNode(wire.id.to) : nullptr;
        if (to != nullptr && to->kind->isContainer()) cells.push_back(to);
    }
    return cells;
}

void BlastPanel::showRun(const runtime::Snapshot& snapshot) {
    // A run that has broken down may have nothing to show.
    if (!snapshot.report) return;
    if (snapshot.report != m_findings) {
        m_findings = std::dynamic_pointer_cast<const tickets::Findings>(snapshot.report);
        showFindings();
    }
    if (!m_session.run().isUpToDate()) return;
    m_killed.clear();
    for (const Node* cell : cellNodes()) {
        for (const runtime::MemberView& member :
             snapshot.nodes[static_cast<std::size_t>(cell - m_session.inForce().nodes.data())].members) {
            if (member.state == MemberState::Dead)
                m_killed.push_back({cell->id, std::nullopt, static_cast<int>(member.index + 1)});
        }
    }
    showDesign();
}

void BlastPanel::showFindings() {
    const QStringList names =
        textsOf(m_findings->blastRadii, [](const auto& each) { return toQt(each.router.text()); });
    if (m_routers->property("names") != names) {
        m_routers->setProperty("names", names);
        m_routers->clear();
        m_routers->addItems(names);
    }
    m_routers->setVisible(names.size() > 1);
    m_content->setVisible(!names.empty());
    m_advice->setVisible(names.empty());
    if (names.empty()) return;
    const cells::BlastRadius& blast = m_findings->blastRadii[static_cast<std::size_t>(m_routers->currentIndex())];
    m_map->showBlast({m_findings, &blast}, namesOf(blast, m_session.inForce()));
    m_figures->showBlast(blast);
    QString news = m_session.run().snapshot().isPoisoned ? tr("A poison pill is loose") : describeUnnoticed(blast);
    if (blast.moving > 0) news = tr("Tenants to move: %1").arg(displayAmount(static_cast<double>(blast.moving)));
    m_news->setText(news);
    showDesign();
}

void BlastPanel::showDesign() {
    const std::vector<const Node*> cells = cellNodes();
    m_content->setEnabled(!cells.empty());
    if (cells.empty()) return;
    int count = 0;
    for (const Node* cell : cells) count += cell->size();
    const int shardSize = router()->settings.get(sharding::kShardSize);
    // With several kinds of cell, it would not be clear which to add.
    m_count->setEnabled(cells.size() == 1);
    showQuietly(*m_count, count, shardSize, std::max(count, sharding::kCellCount.max));
    showQuietly(*m_shardSize, shardSize, 1, count);
    showQuietly(*m_down, static_cast<int>(m_killed.size()), 0, count);
}

void BlastPanel::redesign(const ChangeSetting& change) {
    // The timeline kills its cells again after the restart, so only those killed by hand are counted.
    const auto down = std::ranges::count_if(
        m_killed, [&](const MemberPath& cell) { return !isKilledByTimeline(m_session.inForce(), cell); });
    if (m_session.showIfRefused(m_session.change(change))) return showDesign();
    m_session.restartAfterEdit();
    m_killed.clear();
    killExactly(pickAtRandom({}, static_cast<int>(down)));
}

std::vector<MemberPath> BlastPanel::pickAtRandom(std::vector<MemberPath> chosen, int count) {
    std::vector<MemberPath> rest;
    for (const Node* cell : cellNodes()) {
        for (int number = 1; number <= cell->size(); ++number) {
            if (const MemberPath path{cell->id, std::nullopt, number}; std::ranges::count(chosen, path) == 0)
                rest.push_back(path);
        }
    }
    while (std::ssize(chosen) < count && !rest.empty()) {
        const auto next = rest.begin() + m_rng.below(rest.size());
        chosen.push_back(*next);
        rest.erase(next);
    }
    chosen.resize(std::min(chosen.size(), static_cast<std::size_t>(count)));
    return chosen;
}

void BlastPanel::killExactly(const std::vector<MemberPath>& cells) {
    const auto isSpared = [&](const MemberPath& cell) { return std::ranges::count(cells, cell) == 0; };
    // A restarted cell is down until its inside has started, and before Play no time would pass for that.
    if (m_session.run().snapshot().now == kStart && std::ranges::any_of(m_killed, isSpared)) {
        m_session.restart();
        m_killed.clear();
    }
    for (const MemberPath& cell : m_killed) {
        if (isSpared(cell)) m_session.run().perform(Recover{cell});
    }
    for (const MemberPath& cell : cells) {
        if (std::ranges::count(m_killed, cell) == 0) m_session.run().perform(Fault{FaultKind::Kill, cell});
    }
    m_killed = cells;
    showDesign();
}

// Beside a lesson's text the panel is too narrow for its heading.
void BlastPanel::resizeEvent(QResizeEvent*) {
    m_heading->setVisible(width() >= 760);
}

}  // namespace scalelab::app
