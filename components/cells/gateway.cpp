#include "components/cells/gateway.h"

#include <cmath>

#include "components/cells/cell_settings.h"
#include "components/cells/rollout.h"
#include "components/reporting.h"

namespace scalelab {

/// One call on its way through. It counts as failed unless it is told otherwise, and so also if the cell is killed.
class Gateway::Passage : scalelab::Pinned {
public:
    Passage(Gateway& gateway, const Request& request)
        : m_gateway(gateway), m_isMeasured(request.measured), m_start(gateway.component().now()) {
        gateway.m_meter.arrived(m_start);
    }
    ~Passage() {
        const Instant now = m_gateway.component().now();
        m_gateway.m_meter.finished(m_isMeasured, now - m_start, outcome, now);
    }

    Outcome outcome = Outcome::Unreachable;

private:
    Gateway& m_gateway;
    bool m_isMeasured;
    Instant m_start;
};

Gateway::Gateway(Component& cell, std::size_t copy, const std::optional<Link>& toEntry, Rollout& rollout)
    : Member(cell, copy),
      m_entry(toEntry),
      m_rollout(rollout),
      m_release(rollout.established()),
      m_bugStream(cell.stream("bug")),
      m_meter(cell.world().journal) {
    if (m_entry) m_toEntry = DirectChooser(*m_entry);
}

void Gateway::configure() {
    const Node& cell = *component().node().node;
    const auto number = static_cast<int>(index() + 1);
    const Settings settings = cell.settingsIn(number);
    m_isPilot = settings.get(kPilot);
    m_limit.setRate(settings.get(kCellRateLimit));
    m_pin = cell.overrideOf(number, kVersion.key) != nullptr ? std::optional(Release{settings.get(kVersion)})
                                                             : std::nullopt;
}

void Gateway::deploy(Release release) {
    if (std::exchange(m_release, release).bug != release.bug) component().world().domain->reachChanged(this);
}

// A gateway that is up in front of an entry that is not would only turn requests away.
Health Gateway::health() const {
    if (Member::health() != Health::Passes) return Member::health();
    Health best = Health::Refuses;
    if (!m_entry || isCatchingUp) return best;
    for (const Member* entry : m_entry->to->listed()) best = std::max(best, entry->healthAsEntry());
    return best;
}

void Gateway::recover() {
    if (release().bug > 0) m_rollout.rollBack();
    Member::recover();
}

Job Gateway::serve(Request request, Responder responder) {
    Passage passage(*this, request);
    if (const Outcome outcome = screen(request); outcome != Outcome::Ok) {
        responder.send({outcome});
        co_return;
    }
    const Reply reply = co_await Call(m_toEntry, request);
    passage.outcome = reply.outcome;
    responder.send(reply);
}

Outcome Gateway::screen(const Request& request) {
    if (isCatchingUp) return Outcome::Unreachable;
    if (!m_limit.take(component().now())) {
        m_limited += static_cast<std::int64_t>(request.measured);
        component().noteLimit(Limit::Rate);
        return Outcome::Rejected;
    }
    const double bug = release().bug;
    return bug > 0 && request.luck(m_bugStream).uniform() < bug ? Outcome::Error : Outcome::Ok;
}

void Gateway::turnedAway(const Request& request) {
    const Passage failure(*this, request);
}

std::string Gateway::badge() const {
    return release().version != m_rollout.established().version ? 'v' + std::to_string(release().version) : "";
}

std::vector<std::string_view> Gateway::resultFields() {
    return {"failed", "rate_limited", "mean_ms", "p99_ms", "calls_out", "version", "tenants"};
}

std::vector<double> Gateway::ownResults() const {
    const Tally& calls = m_meter.measured();
    return figures(calls.failed(), m_limited, calls.okMeanMs().value_or(std::nan("")),
                   calls.percentileMs(0.99).value_or(std::nan("")), callsOut(), release().version, tenants.served);
}

}  // namespace scalelab
