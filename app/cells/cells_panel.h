#pragma once

#include <QWidget>
#include <memory>
#include <optional>

#include "app/cells/federation_feed.h"
#include "app/widgets/presentable.h"
#include "canvas/lit_path.h"

class QComboBox;
class QLabel;
class QMenu;
class QSpinBox;

namespace scalelab::app {

class BlastFigures;
class CellDials;
class CellPicture;
class LessonNavigator;
class Session;
class ShardComparison;

/// The cells behind a router and what becomes of their tenants. On demand it compares shuffled shards with fixed ones,
/// and gives the formulas of the blast radius.
class CellsPanel final : public QWidget, public Presentable {
    Q_OBJECT

public:
    CellsPanel(Session& session, const LessonNavigator& navigator);

    void setPresenting(bool presenting) override;
    /// A step that names a tenant has the comparison of shards as its second part, where the design has one.
    bool showNext() override;
    bool showPrevious() override;

signals:
    /// The way of the lit tenant's requests. It is empty while there is none, or the panel is hidden.
    void pathLit(const scalelab::canvas::LitPath& path);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    void followRun(const runtime::Snapshot& snapshot);
    void followPage();
    std::optional<Tenant> tenantOfStep() const;
    void pick(std::optional<Tenant> tenant);
    void showRouters();
    void refresh();
    void lightPath();
    void offerFaults(QMenu& menu, QPointF pointInPicture);

    Session& m_session;
    const LessonNavigator& m_navigator;
    FederationFeed m_feed;
    /// That of the chosen router. Null if the design has no cells.
    std::shared_ptr<const cells::FederationView> m_view;
    canvas::LitPath m_litPath;
    bool m_isPresenting = false;

    QAction* m_compares;
    QAction* m_showsFormulas;
    QWidget* m_controls;
    QComboBox* m_routers;
    QSpinBox* m_tenant;
    CellDials* m_dials;
    CellPicture* m_picture;
    ShardComparison* m_comparison;
    BlastFigures* m_figures;
    QLabel* m_advice;
};

}  // namespace scalelab::app
