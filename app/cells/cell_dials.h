#pragma once

#include <QWidget>
#include <vector>

#include "engine/kernel/random.h"
#include "engine/model/scenario.h"

class QSpinBox;

namespace scalelab::app {

class Session;

/// The count of a router's cells, its shard size and how many cells are dead. They change the design and kill real
/// cells.
class CellDials final : public QWidget {
    Q_OBJECT

public:
    explicit CellDials(Session& session);

    /// Shows how that router's cells stand in the newest snapshot.
    void follow(const NodeId& router);
    /// Whether the dials go by the formulas' N, k and f instead of by words.
    void showLetters(bool hasLetters);

private:
    QSpinBox* makeSpinBox(const char* name, const QString& help);
    void showDesign();
    const Node* router() const;
    std::vector<const Node*> cellNodes() const;
    /// Starts the run again with this change, and with as many cells down as before.
    void redesign(const ChangeSetting& change);
    /// `chosen`, cut short or filled up at random to `count` cells.
    std::vector<MemberPath> pickAtRandom(std::vector<MemberPath> chosen, int count);
    /// Kills these, and restarts the rest.
    void killExactly(const std::vector<MemberPath>& cells);

    Session& m_session;
    NodeId m_router;
    QSpinBox* m_count;
    QSpinBox* m_shardSize;
    QSpinBox* m_down;
    /// The cells that are killed in the run, or will be once it has caught up.
    std::vector<MemberPath> m_killed;
    Random m_rng{RandomKey()};
};

}  // namespace scalelab::app
