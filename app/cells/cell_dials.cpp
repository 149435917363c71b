#include "app/cells/cell_dials.h"

#include <QAction>
#include <QSpinBox>
#include <algorithm>

#include "app/session/session.h"
#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "components/sharding/cell_settings.h"
#include "components/sharding/router_settings.h"

namespace scalelab::app {
namespace {

bool isKilledByTimeline(const Scenario& scenario, const MemberPath& cell) {
    return std::ranges::any_of(scenario.timeline, [&](const TimelineEntry& entry) {
        const auto* fault = std::get_if<Fault>(&entry.action);
        return fault != nullptr && fault->kind == FaultKind::Kill && fault->target == FaultTarget(cell);
    });
}

void showQuietly(QSpinBox& box, int value, int lowest, int highest) {
    const QSignalBlocker blocker(box);
    if (box.minimum() != lowest || box.maximum() != highest) box.setRange(lowest, highest);
    if (box.value() != value) box.setValue(value);
}

}  // namespace

CellDials::CellDials(Session& session)
    : m_session(session),
      m_count(makeSpinBox(
          "cellCount", tr("Changing it here starts the run again. Use + and − on the canvas to watch tenants move."))),
      m_shardSize(
          makeSpinBox("shardSize", tr("The cells that each tenant lives in. Changing it starts the run again."))),
      m_down(makeSpinBox("cellsDown", tr("Kills cells at random, or restarts them."))) {
    auto* others = named("killOthers", new QAction(theme::icon("reset"), tr("Kill others"), this));
    others->setToolTip(tr("Draw the dead cells again"));
    setLayout(makeRow({m_count, m_shardSize, m_down, makeIconButton(*others)}, kNoMargins));
    showLetters(false);

    connect(m_count, &QSpinBox::valueChanged, this, [this](int count) {
        redesign({{cellNodes().front()->id, std::string(sharding::kCellCount.key)}, toValue(count)});
    });
    connect(m_shardSize, &QSpinBox::valueChanged, this, [this](int size) {
        redesign({{m_router, std::string(sharding::kShardSize.key)}, toValue(size)});
    });
    connect(m_down, &QSpinBox::valueChanged, this, [this](int count) { killExactly(pickAtRandom(m_killed, count)); });
    connect(others, &QAction::triggered, this, [this] { killExactly(pickAtRandom({}, std::max(1, m_down->value()))); });
    connect(&session, &Session::designChanged, this, &CellDials::showDesign);
}

QSpinBox* CellDials::makeSpinBox(const char* name, const QString& help) {
    auto* box = named(name, theme::withRole(new QSpinBox(this), "large"));
    box->setToolTip(plainToolTip(help));
    box->setKeyboardTracking(false);
    return box;
}

void CellDials::showLetters(bool hasLetters) {
    const auto name = [hasLetters](QSpinBox& box, const QString& word, const char* letter) {
        box.setAccessibleName(word);
        box.setPrefix(hasLetters ? QString(letter) + " = " : word + ": ");
    };
    name(*m_count, tr("Cells"), "N");
    name(*m_shardSize, tr("Shard"), "k");
    name(*m_down, tr("Killed"), "f");
}

const Node* CellDials::router() const {
    return m_session.inForce().findNode(m_router);
}

std::vector<const Node*> CellDials::cellNodes() const {
    std::vector<const Node*> cells;
    const Node* from = router();
    for (const Wire& wire : m_session.inForce().wires) {
        const Node* to =
            from != nullptr && wire.id.from == from->id ? m_session.inForce().findNode(wire.id.to) : nullptr;
        if (to != nullptr && to->kind->isContainer()) cells.push_back(to);
    }
    return cells;
}

void CellDials::follow(const NodeId& router) {
    m_router = router;
    const std::vector<runtime::NodeView>& nodes = m_session.run().snapshot().nodes;
    if (m_session.run().isUpToDate() && nodes.size() == m_session.inForce().nodes.size()) {
        m_killed.clear();
        for (const Node* cell : cellNodes()) {
            for (const runtime::MemberView& member :
                 nodes[static_cast<std::size_t>(cell - m_session.inForce().nodes.data())].members) {
                if (member.state == MemberState::Dead)
                    m_killed.push_back({cell->id, std::nullopt, static_cast<int>(member.index + 1)});
            }
        }
    }
    showDesign();
}

void CellDials::showDesign() {
    const std::vector<const Node*> cells = cellNodes();
    setEnabled(!cells.empty());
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

void CellDials::redesign(const ChangeSetting& change) {
    // The timeline kills its cells again after the restart, so only those killed by hand are counted.
    const auto down = std::ranges::count_if(
        m_killed, [&](const MemberPath& cell) { return !isKilledByTimeline(m_session.inForce(), cell); });
    if (m_session.showIfRefused(m_session.change(change))) return showDesign();
    m_session.restartAfterEdit(Session::FaultsByHand::Forget);
    m_killed.clear();
    killExactly(pickAtRandom({}, static_cast<int>(down)));
}

std::vector<MemberPath> CellDials::pickAtRandom(std::vector<MemberPath> chosen, int count) {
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

void CellDials::killExactly(const std::vector<MemberPath>& cells) {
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

}  // namespace scalelab::app
