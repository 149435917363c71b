#include <algorithm>

#include "components/boxoffice/box_office.h"
#include "components/boxoffice/seat_database.h"
#include "components/kinds.h"
#include "components/work.h"

namespace scalelab {
namespace {

constexpr Setting<int> kCores = coresSetting(8, SL_TEXT("Statements that it can work on at once."));
constexpr Setting<Duration> kWork = workSetting(2ms, SL_TEXT("The mean time that a statement keeps a core."));
constexpr Setting<int> kQueueLimit =
    queueLimitSetting(SL_TEXT("Statements that may wait for a connection. The rest are rejected at once."));

constexpr Setting<int> kConnections{
    .key = "connections",
    .label = SL_TEXT("Connections"),
    .help = SL_TEXT("A statement keeps a connection while it waits for a core and while it runs."),
    .initial = 100,
    .min = 1,
    .max = 1'000'000,
    .live = true};

class Server final : public Member {
public:
    Server(Component& component, std::size_t index)
        : Member(component, index),
          m_boxOffice(BoxOffice::of(component.world())),
          m_connections(component.world().simulator),
          m_data(m_boxOffice.stadium(), m_boxOffice.placement().tenantsOf(component.node())) {
        m_boxOffice.addStore(m_data);
    }

    void configure() override {
        const Settings& settings = component().node().settings();
        m_cores.setCapacity(settings.get(kCores));
        m_connections.setCapacity(settings.get(kConnections));
        m_queueLimit = settings.get(kQueueLimit);
        m_work = Work(component(), kWork);
    }

    std::int64_t waiting() const override { return m_connections.waiting() + m_cores.waiting(); }
    bool drainedSince(Instant instant) const override {
        return m_connections.drainedSince(instant) && m_cores.drainedSince(instant);
    }

private:
    // The statement executes and commits at the end of its work, so one that is killed before then has no effect.
    Job serve(Request request, Responder responder) override {
        if (!m_connections.admits(m_queueLimit)) {
            responder.send({Outcome::Rejected});
            co_return;
        }
        Claim connection(m_connections);
        co_await connection;
        co_await Claim(m_cores, m_work.drawFor(request));
        const Answer answer = m_data.execute(request, component().now(), m_boxOffice.holdTerm());
        responder.send({Outcome::Ok, Payload::of(answer)});
    }

    BoxOffice& m_boxOffice;
    Resource m_connections;
    SeatDatabase m_data;
    Work m_work;
    int m_queueLimit = 0;
};

class Database final : public Component {
public:
    using Component::Component;

private:
    std::unique_ptr<Member> makeMember(std::size_t index) override { return std::make_unique<Server>(*this, index); }
};

FlowOutput flow(const FlowInput& in) {
    const Settings& settings = in.node.settings();
    const double work = toSeconds(settings.get(kWork));
    const int servers = std::min(settings.get(kCores), settings.get(kConnections));
    return {.capacity = throughputOf(in.members * servers, work), .ownSeconds = work};
}

std::vector<Message> review(const Flow& flow, const PlanNode& database) {
    const auto isBusy = [&](const PlanNode* caller) { return flow.at(*caller).offered > 0; };
    if (flow.at(database).offered == 0 && std::ranges::any_of(database.callers, isBusy)) {
        return {
            SL_TEXT("it gets no statements, because a request's sale happens once, in the first app on its path that "
                    "has a database")};
    }
    const auto isInCell = [](const PlanNode* caller) {
        return caller->cell != nullptr && caller->cell->node->size() > 1;
    };
    if (database.cell != nullptr || std::ranges::none_of(database.callers, isInCell)) return {};
    return {SL_TEXT("the cells share it, so its failure takes them all down")};
}

}  // namespace

Kind databaseKind() {
    return {.key = "database",
            .title = SL_TEXT("Database"),
            .category = kDataCategory,
            .summary = SL_TEXT("Keeps the seats in real SQL tables. What it has committed survives a kill."),
            .shortName = "db",
            .settings = {kCores, kWork, kConnections, kQueueLimit, kWorkDistribution, kWorkSigma},
            .presets = Settings().set(kCores, 40).set(kWork, 2ms).set(kConnections, 200),
            .wiring = {.serves = Protocol::Statement,
                       .rule = SL_TEXT("a database only answers; wire from its caller to it")},
            .faults = {FaultKind::Kill},
            .flow = flow,
            .review = review,
            .create = createComponent<Database>};
}

}  // namespace scalelab
