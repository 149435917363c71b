#pragma once

#include <QFuture>
#include <memory>
#include <vector>

#include "components/cells/federation_view.h"
#include "engine/runtime/snapshot.h"

namespace scalelab::app {

class RunController;

/// The newest views of a run's cells. A snapshot has them, but while the run moves they are up to half a second old,
/// which is too long for writes to be seen to travel. So they can also be read from the run between two snapshots.
class FederationFeed {
public:
    using Views = std::vector<std::shared_ptr<const cells::FederationView>>;

    explicit FederationFeed(RunController& run) : m_run(run) {}

    const Views& views() const { return m_views; }
    /// The snapshot must have a report.
    void follow(const runtime::Snapshot& snapshot, bool wantsEveryFrame);

private:
    bool areCheap() const;

    RunController& m_run;
    Views m_views;
    /// The counts of loads and of rewinds, which tell one run from another.
    std::pair<std::uint64_t, std::uint64_t> m_runNumber;
    QFuture<Views> m_asked;
};

}  // namespace scalelab::app
