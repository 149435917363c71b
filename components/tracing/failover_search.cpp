#include "components/tracing/failover_search.h"

#include <algorithm>
#include <unordered_map>

#include "components/service_observer.h"
#include "components/tracing/transcript.h"
#include "components/workload/messages.h"
#include "engine/network/component.h"

namespace scalelab::tracing {
namespace {

/// How long after a failover the first answer is looked for.
constexpr Duration kLongestSearch = 1min;

/// Marks each request with its number, and watches how the calls to cells and to database servers end.
class FailoverSearch final : public ServiceObserver, NonMovable {
public:
    FailoverSearch(World& world, std::size_t place, Instant until) : m_world(world), m_left(place), m_until(until) {
        world.follow(this, 1);
    }
    ~FailoverSearch() override { m_world.follow(nullptr, 0); }

    bool isOver() const { return m_firstAnswer || now() > (m_from != nullptr ? m_at + kLongestSearch : m_until); }

    std::optional<FoundFailover> found() const {
        if (m_from == nullptr) return std::nullopt;
        FoundFailover failover = m_found;
        for (const std::optional<Ending>& ending : {m_before.lastAnswer, m_before.firstFailure, m_firstAnswer}) {
            if (ending && std::ranges::count(failover.requests, ending->request) == 0)
                failover.requests.push_back(ending->request);
        }
        if (m_before.lastAnswer && m_firstAnswer) failover.gap = m_firstAnswer->at - m_before.lastAnswer->at;
        return failover;
    }

private:
    struct Ending {
        std::int64_t request;
        Instant at;
    };
    struct Record {
        std::optional<Ending> lastAnswer;
        /// Since that answer.
        std::optional<Ending> firstFailure;
    };

    Instant now() const { return m_world.simulator.now(); }

    TraceId requestBegan(std::int64_t request, const PlanNode&) override { return static_cast<TraceId>(request); }
    void requestEnded(TraceId) override {}
    void waits(const Wakeup&, TraceId, Activity) override {}
    void resumes(const Wakeup&) override {}

    TraceId callBegan(const Call& call, TraceId caller, const Link& link, const Member* callee) override {
        const PlanNode& node = link.to->node();
        if (callee != nullptr && (node.kind().isContainer() || node.serves(Protocol::Statement))) {
            m_calls.insert_or_assign(&call, std::pair(caller, callee));
        } else {
            m_calls.erase(&call);
        }
        return caller;
    }

    void callEnded(const Call& call, Outcome outcome) override {
        const auto entry = m_calls.extract(&call);
        if (!entry || entry.mapped().first != call.request().trace || m_firstAnswer) return;
        const Member* callee = entry.mapped().second;
        const Ending ending{numberOf(call.request().trace), now()};
        if (outcome != Outcome::Ok) {
            Record& record = callee == m_from ? m_before : m_records[callee];
            if (!record.firstFailure) record.firstFailure = ending;
            return;
        }
        m_records[callee] = {ending, std::nullopt};
        const auto successor = m_successors.find(m_found.tenant ? tenantOf(call.request()) : Tenant{});
        if (successor == m_successors.end() || successor->second != callee) return;
        m_firstAnswer = ending;
        m_found.to = nameOf(Actor::of(*callee));
        if (m_found.tenant) m_found.tenant = successor->first;
    }

    void healthChanged(const Component&, const Member& checked, bool isHealthy) override {
        if (isHealthy) m_outages.erase(&checked);
    }

    void failedOver(const Member& from, const Member& to, std::optional<Tenant> tenant) override {
        const auto outage = m_outages.find(&from);
        const bool isNew = !tenant || outage == m_outages.end() || outage->second != from.incarnation();
        m_outages[&from] = from.incarnation();
        if (m_from == nullptr && isNew && now() <= m_until && m_left-- == 0) {
            m_from = &from;
            m_at = now();
            m_before = m_records[&from];
            m_found = {nameOf(Actor::of(from)), nameOf(Actor::of(to)), tenant};
        }
        if (m_from == &from) m_successors[tenant.value_or(Tenant{})] = &to;
    }

    World& m_world;
    /// The failovers that come before the one that is wanted.
    std::size_t m_left;
    Instant m_until;
    std::unordered_map<const Call*, std::pair<TraceId, const Member*>> m_calls;
    std::unordered_map<const Member*, Record> m_records;
    /// The cells that tenants have left, each with its incarnation then.
    std::unordered_map<const Member*, std::uint64_t> m_outages;

    const Member* m_from = nullptr;
    Instant m_at;
    Record m_before;
    /// By tenant. A database server has one successor for all, under tenant 0.
    std::unordered_map<Tenant, const Member*> m_successors;
    std::optional<Ending> m_firstAnswer;
    FoundFailover m_found;
};

}  // namespace

std::optional<FoundFailover> findFailover(const runtime::ReplayLog& replayLog, std::size_t place, Instant until,
                                          const experiments::ExperimentExecutor& executor) {
    runtime::Run run(replayLog);
    FailoverSearch search(run.world(), place, until);
    executor.advance(run, kNever, [&] {
        executor.onProgress(run.now() < until ? toSeconds(run.now()) / toSeconds(until) : 1);
        return search.isOver();
    });
    return search.found();
}

}  // namespace scalelab::tracing
