#pragma once

#include <QWidget>

#include "app/window/session.h"

class QLabel;
class QProgressBar;

namespace scalelab {

/// The few figures that the back row should be able to read: of the last second, or of the run once it has finished.
class Scoreboard final : public QWidget {
    Q_OBJECT

public:
    Scoreboard(Session& session, QAction& restock, QWidget* parent = nullptr);

private:
    void showRun(const Snapshot& snapshot);
    void showRequests(const QString& span, std::optional<double> p99Ms, std::optional<double> errorRate);

    QLabel* m_p99Caption;
    QLabel* m_p99;
    QLabel* m_errors;
    QLabel* m_seatsLeft;
    QLabel* m_soldTwice;
    QProgressBar* m_seatsBar;
};

}  // namespace scalelab
