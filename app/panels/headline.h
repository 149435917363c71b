#pragma once

#include <QCoreApplication>

#include "engine/runtime/snapshot.h"

class QLabel;

namespace scalelab {

/// The p99 and the error rate that a run is summed up by: of its last second, or of all of it once it has finished.
struct Headline {
    Q_DECLARE_TR_FUNCTIONS(Headline)

public:
    /// Nothing if the snapshot has no news of them.
    static std::optional<Headline> of(const Snapshot& snapshot);

    QString p99Caption() const { return isOfWholeRun ? tr("p99, whole run") : tr("p99, last second"); }
    void showIn(QLabel& p99, QLabel& errors) const;

    bool isOfWholeRun = false;
    std::optional<double> p99Ms{};
    std::optional<double> errorRate{};
};

}  // namespace scalelab
