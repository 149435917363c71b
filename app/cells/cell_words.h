#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <cstdint>

#include "app/cells/tenant_marks.h"
#include "components/cells/federation_view.h"

namespace scalelab::app {

/// From best to worst. Each has the colour that it has on the canvas.
enum class CellCondition : std::uint8_t { Healthy, Troubled, CannotServe, Dead };

/// What the Cells panel says of a view. A list holds wordings of one thing, the fullest first, and is empty where there
/// is nothing to say. Cells are given by their places in the view.
class CellWords {
    Q_DECLARE_TR_FUNCTIONS(CellWords)

public:
    explicit CellWords(const cells::FederationView& view) : m_view(view) {}

    static CellCondition conditionOf(const cells::NodeState& node);
    static QStringList stateOf(const cells::NodeState& node);
    static QString labelOf(TenantMark mark);

    CellCondition conditionOf(std::size_t cell) const;
    /// Whether it goes by more than its number.
    bool isNamed(std::size_t cell) const;
    QStringList titleOf(std::size_t cell) const;
    QStringList stateOf(std::size_t cell) const;
    QStringList roleOf(std::size_t cell) const;
    /// Whether it is active, or has taken over, in an active and passive design.
    bool isActive(std::size_t cell) const;
    /// For the wire from the router.
    QStringList trafficTo(std::size_t cell) const;
    QString toolTipOf(std::size_t cell) const;

    TenantMark markOf(Tenant tenant) const;
    bool isPoisoned(Tenant tenant) const;
    QString storyOf(Tenant tenant) const;
    QString whatATenantIs(bool hasDots) const;
    /// The most important thing that is going on.
    QStringList news() const;

private:
    bool hasRoles() const;
    QString homeOf(Tenant tenant) const;
    QStringList unnoticedNews() const;

    const cells::FederationView& m_view;
};

}  // namespace scalelab::app
