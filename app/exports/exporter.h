#pragma once

#include <QCoreApplication>
#include <QWidgetList>

#include "app/session/session.h"

namespace scalelab::app {

/// The window's exports. Each takes its format from the path, does nothing with none, and reports through the session.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    Exporter(QWidget& window, Session& session) : m_window(window), m_session(session) {}

    void exportDiagram(const QString& path);
    /// The charts that are visible in `panel`, and have something on them.
    static QWidgetList chartsIn(const QWidget& panel);
    void exportCharts(const QString& path, const QWidgetList& charts);
    /// The run so far, as a scenario that repeats it.
    void exportReplay(const QString& path);
    /// The run so far, replayed, so that the report's figures are those of the scenario inside it.
    void exportRun(const QString& path);

    /// `encode` may give nothing, if the user has cancelled.
    void save(const QString& path, const QStringList& formats,
              const std::function<QByteArray(const QString& format)>& encode);

private:
    /// False if the user cancels.
    bool resolveUnmetExpectations(Scenario& exported);

    QWidget& m_window;
    Session& m_session;
};

}  // namespace scalelab::app
