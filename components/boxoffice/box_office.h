#pragma once

#include <vector>

#include "components/boxoffice/audit.h"
#include "components/boxoffice/crowd.h"
#include "components/boxoffice/seat_store.h"
#include "components/cells/placement.h"
#include "engine/network/world.h"

namespace scalelab {

inline constexpr std::string_view kRestock = "restock";

Domain boxOfficeDomain();

/// One run's sale: what its components share.
class BoxOffice final : public DomainState {
public:
    explicit BoxOffice(World& world);

    static BoxOffice& of(const World& world) { return static_cast<BoxOffice&>(*world.domain); }

    const Stadium& stadium() const { return m_stadium; }
    const Placement& placement() const { return m_placement; }
    Duration holdTerm() const { return m_holdTerm; }
    Audit& audit() { return m_audit; }

    /// Both last as long as the run.
    void addStore(SeatStore& store) { m_stores.push_back(&store); }
    void addCrowd(Crowd& crowd) { m_crowds.push_back(&crowd); }

    void configure(const Settings& sale) override;
    void perform(const DomainAction& action) override;
    std::vector<double> results() const override;

private:
    const Simulator& m_simulator;
    Stadium m_stadium;
    Placement m_placement;
    Duration m_holdTerm;
    Audit m_audit;
    std::vector<SeatStore*> m_stores;
    std::vector<Crowd*> m_crowds;
};

}  // namespace scalelab
