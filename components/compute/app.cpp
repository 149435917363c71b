#include <algorithm>

#include "components/boxoffice/catalog_pages.h"
#include "components/boxoffice/checkout.h"
#include "components/boxoffice/roles.h"
#include "components/boxoffice/sessions.h"
#include "components/boxoffice/shop_flow.h"
#include "components/compute/scheduler_settings.h"
#include "components/kinds.h"
#include "components/protocols.h"
#include "components/reporting.h"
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

class App final : public Shop {
public:
    using Shop::Shop;

    std::vector<double> results() const override { return figures(sessionsLost()); }

    std::vector<Message> status() override {
        if (rules.sessions == SessionHome::Token) return {};
        return {counted(SL_TEXT("sessions lost: {count}"), sessionsLost())};
    }

private:
    class Replica;

    void connect() override {
        Shop::connect();
        std::vector<const Link*> services = linksTo(Protocol::Request);
        m_allServices = Outlets(services);
        if (const std::optional<std::size_t> wire = delegationWire(node())) {
            m_delegate = DirectChooser(links()[*wire]);
            std::erase(services, &links()[*wire]);
        }
        m_otherServices = Outlets(services);
    }

    void configure(const Settings& settings) override {
        Shop::configure(settings);
        m_work = Work(*this, kWork);
        m_queueLimit = settings.get(kQueueLimit);
    }

    std::unique_ptr<Member> makeMember(std::size_t index) override;
    std::int64_t sessionsLost() const;

    Outlets m_allServices;
    Outlets m_otherServices;
    DirectChooser m_delegate;
    Work m_work;
    int m_queueLimit = 0;
};

/// Names the hold or the order that the request is about to make.
Request named(Request request) {
    Purchase purchase = purchaseOf(request);
    if (routeOf(request) == Route::Reserve || routeOf(request) == Route::Buy)
        purchase.hold = static_cast<HoldId>(request.key);
    if (routeOf(request) == Route::Checkout) purchase.order = static_cast<OrderId>(request.key);
    request.payload.put(purchase);
    return request;
}

class App::Replica final : public Clerk {
public:
    Replica(App& app, std::size_t index) : Clerk(app, index), m_app(app), m_threads(app.world().simulator) {}

    void configure() override {
        Clerk::configure();
        m_cores.setCapacity(m_app.node().settings().get(kCores));
        m_threads.setCapacity(m_app.node().settings().get(kThreads));
    }

    std::int64_t waiting() const override { return m_threads.waiting() + m_cores.waiting(); }
    bool drainedSince(Instant instant) const override {
        return m_threads.drainedSince(instant) && m_cores.drainedSince(instant);
    }
    const Sessions& sessions() const { return m_sessions; }

private:
    Job serve(Request request, Responder responder) override {
        if (!m_threads.admits(m_app.m_queueLimit)) {
            responder.send({Outcome::Rejected});
            co_return;
        }
        Claim thread(m_threads);
        co_await thread;
        if (m_app.world().isPoisoned(request)) {
            crash();
            co_await Yield();
        }
        co_await Claim(m_cores, paced(m_app.m_work.drawFor(request)));
        if (m_app.links().empty() && routeOf(request) == Route::Browse) {
            responder.send({});
            co_return;
        }
        const Reply reply = co_await makeCalls(named(request));
        responder.send(reply);
    }

    Task<Reply> makeCalls(Request request) {
        const Route route = routeOf(request);
        Outlets& services = route == Route::Dependency ? m_app.m_allServices : m_app.m_otherServices;
        if (!services.isEmpty()) {
            const Reply fromServices = co_await services.callEach(request);
            if (!fromServices.ok()) co_return fromServices;
        }
        if (route == Route::Checkout) {
            const Reply session = co_await m_sessions.require(request);
            if (!session.ok()) co_return session;
        }
        const Reply sale = co_await sell(request);
        if (answerOf(sale).standing == Standing::Nothing) co_return sale;
        const Reply followed = co_await followUpSale(request, answerOf(sale));
        co_return followed.ok() ? sale : followed;
    }

    Task<Reply> sell(const Request& request) {
        const Route route = routeOf(request);
        if (route == Route::Dependency) return nothing();
        if (m_app.m_delegate.isWired()) return delegate(request);
        if (route == Route::Browse) return database() != nullptr ? m_pages.read(request) : nothing();
        if (route == Route::Checkout) return checkOut(*this, request);
        // A router can hand a paid order's message to a cell whose entry is an app.
        if (route == Route::Fulfil) return dispatchOrder(*this, request);
        return route == Route::Webhook ? takeWebhook(*this, request) : books().hold(request);
    }

    Task<Reply> delegate(Request request) {
        Purchase purchase = purchaseOf(request);
        purchase.callerPublishes = purchase.callerPublishes || !m_app.queues.isEmpty();
        request.payload.put(purchase);
        const Reply reply = co_await Call(m_app.m_delegate, request);
        co_return reply;
    }

    Task<Reply> followUpSale(const Request& request, const Answer& answer) {
        if (routeOf(request) == Route::Reserve) return m_app.queues.callEach(request);
        if (routeOf(request) == Route::Buy) return m_sessions.start(request, answer);
        return answer.isNews && m_app.m_delegate.isWired() ? m_app.queues.callEach(request, Route::Fulfil) : nothing();
    }

    static Task<Reply> nothing() { co_return Reply{}; }

    void stateChanged() override {
        Clerk::stateChanged();
        if (state() != MemberState::Dead && state() != MemberState::Starting) return;
        m_sessions.forget();
        if (!process().hasJobs()) m_pages.forget();
    }

    App& m_app;
    Resource m_threads;
    CatalogPages m_pages{*this};
    Sessions m_sessions{*this};
};

std::unique_ptr<Member> App::makeMember(std::size_t index) {
    return std::make_unique<Replica>(*this, index);
}

std::int64_t App::sessionsLost() const {
    std::int64_t lost = 0;
    for (const auto& member : members()) lost += static_cast<const Replica&>(*member).sessions().lost();
    return lost;
}

FlowOutput flow(const FlowInput& in) {
    const Settings& settings = in.node.settings();
    const std::optional<std::size_t> delegate = delegationWire(in.node);
    const auto rate = [&](Route route) { return rateOf(in.load, route); };
    ShopFlow shop(in);
    shop.broadcast(Protocol::Request, loadOf(Route::Dependency, in.load.total()));
    shop.broadcast(Protocol::Publish, loadOf(Route::Dependency, rate(Route::Reserve)));
    if (settings.get(kSessions) == SessionHome::Cache)
        shop.share(kCacheProtocol, rate(Route::Buy) + rate(Route::Checkout));
    if (delegate) {
        shop.broadcast(Protocol::Publish, loadOf(Route::Fulfil, rate(Route::Checkout)));
    } else {
        shop.browse(rate(Route::Browse));
        shop.hold(rate(Route::Reserve) + rate(Route::Buy));
        shop.checkOut(rate(Route::Checkout));
        shop.settle(rate(Route::Webhook));
        shop.dispatch(rate(Route::Fulfil));
    }
    const double work = toSeconds(settings.get(kWork));
    FlowOutput out{.capacity = std::min(throughputOf(1.0 * in.members * settings.get(kCores), work),
                                        throughputOf(1.0 * in.members * settings.get(kThreads), work + in.callSeconds)),
                   .ownSeconds = work,
                   .onWires = shop.take()};
    if (delegate) out.onWires[*delegate] = in.load;
    return out;
}

std::vector<Message> review(const Flow&, const PlanNode& app) {
    std::vector<Message> found;
    const Settings& settings = app.settings();
    if (settings.get(kSessions) == SessionHome::Cache && !app.calls(kCacheProtocol)) {
        found.emplace_back(SL_TEXT("it is wired to no cache, so its sessions stay in each replica"));
    }
    for (const SettingSpec& spec :
         std::initializer_list<SettingSpec>{kLocking, kLockOrder, kPoolSize, kReplicaReads, kCoalesce, kOutbox}) {
        if (app.calls(Protocol::Statement) || settings.valueOf(spec) == spec.initial) continue;
        found.push_back(Message(SL_TEXT("it is wired to no database, so {key} does nothing")).with("key", spec.key));
    }
    const auto lacksRelay = [](const PlanWire& wire) {
        return wire.to->serves(Protocol::Statement) && !hasScheduler(*wire.to, Chore::RelayOutbox);
    };
    if (settings.get(kOutbox) && std::ranges::any_of(app.wires, lacksRelay)) {
        found.emplace_back(SL_TEXT("no scheduler relays its outbox, so no ticket is ever issued"));
    }
    return found;
}

}  // namespace

Kind appKind() {
    return {
        .key = "app",
        .title = SL_TEXT("App"),
        .category = kComputeCategory,
        .summary = SL_TEXT("Replicas that run the box office. Each serves its requests first come, first served."),
        .shortName = "api",
        .settings = {kReplicas, kCores, kWork, kThreads, kQueueLimit, kStartup, kWorkDistribution, kWorkSigma, kLocking,
                     kLockOrder, kSessions, kOutbox, kVerifyWebhooks, kIdempotentWebhooks, kPoolSize, kPoolTimeout,
                     kReplicaReads, kCoalesce},
        .presets = Settings().set(kReplicas, 4).set(kCores, 32).set(kWork, 20ms),
        .size = &kReplicas,
        .startup = &kStartup,
        .wiring = {.serves = Protocol::Request,
                   .calls = {Protocol::Request, Protocol::Statement, Protocol::Publish, kCacheProtocol,
                             kPaymentProtocol, kMailProtocol, kObjectProtocol},
                   .weighs = {Protocol::Statement, kCacheProtocol, kPaymentProtocol, kMailProtocol, kObjectProtocol},
                   .readsKeys = true,
                   .rule = SL_TEXT("a worker is fed by a queue, so put one between them")},
        .faults = kWorkFaults,
        .drawsChaos = true,
        .resultFields = {"sessions_lost"},
        .flow = flow,
        .review = review,
        .create = createComponent<App>};
}

}  // namespace scalelab
