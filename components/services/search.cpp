#include <algorithm>
#include <array>
#include <unordered_map>
#include "components/kinds.h"
#include "components/reporting.h"
#include "components/services/event_service.h"
#include "components/workload/messages.h"

namespace scalelab::services {
namespace {

constexpr Setting<Duration> kSearchWork =
    workSetting(10ms, SL_TEXT("The mean time that a search, or indexing an event, keeps a core."));

/// Its replicas share one index, which outlasts them.
class Search final : public EventService {
public:
    Search(World& world, const PlanNode& node) : EventService(world, node, kSearchWork) {
        workload.tenants.watchChanges();
    }

    static ResultFields<Search> resultFields() {
        return {{"queries", Unit::Count, &Search::m_queries, "Searches answered."},
                {"stale", Unit::Count, &Search::m_stale, "Those answered from an index that was behind."},
                {"indexed", Unit::Count, &Search::eventsHandled, "Events applied to the index."}};
    }
    std::vector<Message> status() override {
        return {describeLag(), counted(SL_TEXT("stale answers: {count}"), m_stale)};
    }

private:
    class Replica final : public compute::ConsumerPod {
    public:
        Replica(Search& search, std::size_t index) : compute::ConsumerPod(search, index), m_search(search) {}

    private:
        Job serve(Request request, Responder responder) override {
            const Route route = routeOf(request);
            if (!m_search.routes[route].isSearch && route != Route::Dependency) {
                responder.send(kRefusal);
                co_return;
            }
            co_await Claim(m_cores, workFor(request), request.deadline);
            if (route != Route::Dependency && !isOverdue(request)) m_search.answer(request);
            responder.send({isOverdue(request) ? Outcome::Timeout : Outcome::Ok});
        }

        Task<Reply> consume(const messaging::Delivery& event) override {
            m_search.addToIndex(event);
            co_return Reply{};
        }

        Search& m_search;
    };

    std::unique_ptr<Member> makeMember(std::size_t index) override { return std::make_unique<Replica>(*this, index); }

    void addToIndex(const messaging::Delivery& event) {
        Instant& newest = m_index[tenantOf(event.request)];
        newest = std::max(newest, event.request.arrival);
        recordHandled(event);
    }

    // An answer is stale if a client has been told of a change to its tenant that the index lacks.
    void answer(const Request& query) {
        if (!query.measured) return;
        const Tenant tenant = tenantOf(query);
        const auto found = m_index.find(tenant);
        ++m_queries;
        if ((found != m_index.end() ? found->second : kStart) < workload.tenants.lastChangeOf(tenant)) ++m_stale;
    }

    /// When the newest change that it has of each tenant was asked for.
    std::unordered_map<Tenant, Instant> m_index;
    std::int64_t m_queries = 0;
    std::int64_t m_stale = 0;
};

std::vector<Message> reviewSearch(const LoadEstimate& estimate, const PlanNode& search) {
    if (isFedByQueue(search)) return {};
    return joined(reviewRoutes(estimate, search, routesOf(search).searches()),
                  std::array<Message, 1>{SL_TEXT("no queue feeds it, so its index never learns of a change")});
}

}  // namespace

Kind searchKind() {
    return compute::asFleet(
        {.key = kSearchKey,
         .title = SL_TEXT("Search"),
         .category = kServicesCategory,
         .summary = SL_TEXT("Answers searches from an index of its own, which it builds from a queue of "
                            "events, and so a little late."),
         .standsFor = SL_TEXT("Elasticsearch or OpenSearch, fed by change events."),
         .shortName = "find",
         .settings = {kReplicas, compute::kPodCores, kSearchWork, kStartup, kWorkDistribution, kWorkSigma},
         .presets = Settings().set(kReplicas, 2),
         .wiring = {.serves = Protocol::Request,
                    .takesMessages = true,
                    .rule = SL_TEXT("a search service has its own index, and calls nothing")},
         .resultFields = joined(fieldsAs<Component>(Search::resultFields()), Search::lagFields()),
         .statusLines = 2,
         .analysis = {.estimateLoad =
                          [](const LoadInput& in) { return compute::estimateConsumerLoad(in, kSearchWork); }},
         .review = reviewSearch,
         .create = createComponent<Search>});
}

}  // namespace scalelab::services
