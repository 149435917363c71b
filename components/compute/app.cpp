#include <algorithm>

#include "components/boxoffice/box_office.h"
#include "components/boxoffice/handlers.h"
#include "components/boxoffice/private_seats.h"
#include "components/boxoffice/roles.h"
#include "components/compute/outlets.h"
#include "components/kinds.h"
#include "components/work.h"

namespace scalelab {
namespace {

constexpr Setting<int> kCores = coresSetting(4, SL_TEXT("Requests that one replica can work on at once."));
constexpr Setting<Duration> kWork = workSetting(20ms, SL_TEXT("The mean time that a request keeps a core."));
constexpr Setting<int> kQueueLimit =
    queueLimitSetting(SL_TEXT("Requests that may wait for a thread in each replica. The rest are rejected at once."));

constexpr Setting<int> kThreads{
    .key = "threads",
    .label = SL_TEXT("Threads"),
    .help = SL_TEXT("A request keeps a thread from start to answer, also while it waits for a core or a database."),
    .initial = 200,
    .min = 1,
    .max = 1'000'000,
    .live = true};

constexpr Setting<Locking> kLocking{
    .key = "locking",
    .label = SL_TEXT("Locking"),
    .help = SL_TEXT("How a seat is held in the database. Checking and writing in two statements lets two fans both "
                    "find it free."),
    .choices = kLockings,
    .live = true};

class App final : public Component {
public:
    using Component::Component;

private:
    class Replica;

    void connect() override {
        std::vector<const Link*> services = linksTo(Protocol::Request);
        m_allServices = Outlets(services);
        if (const std::optional<std::size_t> wire = delegationWire(node())) {
            m_delegate = DirectChooser(links()[*wire]);
            std::erase(services, &links()[*wire]);
        }
        m_otherServices = Outlets(services);
        m_database = DirectChooser(linksTo(Protocol::Statement));
        m_queues = Outlets(linksTo(Protocol::Publish));
    }

    void configure(const Settings& settings) override {
        m_work = Work(*this, kWork);
        m_queueLimit = settings.get(kQueueLimit);
        m_locking = settings.get(kLocking);
    }

    std::unique_ptr<Member> makeMember(std::size_t index) override;

    BoxOffice& m_boxOffice = BoxOffice::of(world());
    Outlets m_allServices;
    Outlets m_otherServices;
    DirectChooser m_delegate;
    DirectChooser m_database;
    Outlets m_queues;
    Work m_work;
    int m_queueLimit = 0;
    Locking m_locking{};
};

class App::Replica final : public Member {
public:
    Replica(App& app, std::size_t index) : Member(app, index), m_app(app), m_threads(app.world().simulator) {
        app.m_boxOffice.addStore(m_seats);
    }

    void configure() override {
        m_cores.setCapacity(m_app.node().settings().get(kCores));
        m_threads.setCapacity(m_app.node().settings().get(kThreads));
    }

    std::int64_t waiting() const override { return m_threads.waiting() + m_cores.waiting(); }
    bool drainedSince(Instant instant) const override {
        return m_threads.drainedSince(instant) && m_cores.drainedSince(instant);
    }

private:
    Job serve(Request request, Responder responder) override {
        if (!m_threads.admits(m_app.m_queueLimit)) {
            responder.send({Outcome::Rejected});
            co_return;
        }
        Claim thread(m_threads);
        co_await thread;
        co_await Claim(m_cores, m_app.m_work.drawFor(request));

        if (m_app.links().empty()) {
            responder.send(sellFromMemory(request));
            co_return;
        }
        const Reply reply = co_await makeCalls(request);
        responder.send(reply);
    }

    Task<Reply> makeCalls(Request request) {
        const bool isSale = routeOf(request) != Route::Dependency;
        Outlets& services = isSale ? m_app.m_otherServices : m_app.m_allServices;
        const Reply fromServices = co_await services.callEach(request);
        if (!fromServices.ok() || !isSale) co_return fromServices;

        const Reply sale = co_await sell(request);
        const bool isWon = sale.ok() && routeOf(request) == Route::Reserve && sale.payload.as<Answer>().yes;
        if (!isWon) co_return sale;
        const Reply published = co_await m_app.m_queues.callEach(request);
        co_return published.ok() ? sale : published;
    }

    Task<Reply> sell(const Request& request) {
        if (!m_app.m_database.isWired()) return sellWithoutDatabase(request);
        if (routeOf(request) == Route::Browse) return browse(m_app.m_database, request);
        return reserve(m_app.m_database, request, m_app.m_locking);
    }

    Task<Reply> sellWithoutDatabase(Request request) {
        if (!m_app.m_delegate.isWired()) co_return sellFromMemory(request);
        const Reply reply = co_await Call(m_app.m_delegate, request);
        co_return reply;
    }

    Reply sellFromMemory(const Request& request) {
        if (routeOf(request) != Route::Reserve) return {};
        const Answer answer = m_seats.hold(request.payload.as<Ask>().seat, m_app.now(), m_app.m_boxOffice.holdTerm());
        return {Outcome::Ok, Payload::of(answer)};
    }

    // A replica that starts, or dies, remembers nothing.
    void stateChanged() override {
        m_seats.setCounted(state() != MemberState::Retired);
        if (state() != MemberState::Retired) m_seats.freeAll();
    }

    App& m_app;
    Resource m_threads;
    PrivateSeats m_seats;
};

std::unique_ptr<Member> App::makeMember(std::size_t index) {
    return std::make_unique<Replica>(*this, index);
}

FlowOutput flow(const FlowInput& in) {
    const Settings& settings = in.node.settings();
    const double work = toSeconds(settings.get(kWork));
    FlowOutput out{.capacity = std::min(throughputOf(1.0 * in.members * settings.get(kCores), work),
                                        throughputOf(1.0 * in.members * settings.get(kThreads), work + in.callSeconds)),
                   .ownSeconds = work};

    std::vector<double> databases = wireWeights(in.node);
    for (std::size_t i = 0; i < databases.size(); ++i) {
        if (!in.node.wires[i].to->serves(Protocol::Statement)) databases[i] = 0;
    }
    out.onWires = splitLoad(loadOf(Route::Statement, statementRate(in.load, settings.get(kLocking))), databases);

    const std::optional<std::size_t> delegate = delegationWire(in.node);
    for (std::size_t i = 0; i < out.onWires.size(); ++i) {
        const PlanNode& callee = *in.node.wires[i].to;
        if (callee.serves(Protocol::Publish))
            out.onWires[i] = loadOf(Route::Dependency, rateOf(in.load, Route::Reserve));
        if (callee.serves(Protocol::Request))
            out.onWires[i] = i == delegate ? in.load : loadOf(Route::Dependency, in.load.total());
    }
    return out;
}

}  // namespace

Kind appKind() {
    return {.key = "app",
            .title = SL_TEXT("App"),
            .category = kComputeCategory,
            .summary = SL_TEXT("Replicas that run the box office. Each serves its requests first come, first served."),
            .shortName = "api",
            .settings = {kReplicas, kCores, kWork, kLocking, kThreads, kQueueLimit, kStartup, kWorkDistribution,
                         kWorkSigma},
            .presets = Settings().set(kReplicas, 4).set(kCores, 32).set(kWork, 20ms),
            .size = &kReplicas,
            .startup = &kStartup,
            .wiring = {.serves = Protocol::Request,
                       .calls = {Protocol::Request, Protocol::Statement, Protocol::Publish},
                       .weighs = {Protocol::Statement},
                       .rule = SL_TEXT("a worker is fed by a queue, so put one between them")},
            .faults = {FaultKind::Kill},
            .drawsChaos = true,
            .flow = flow,
            .create = createComponent<App>};
}

}  // namespace scalelab
