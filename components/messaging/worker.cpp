#include "components/boxoffice/checkout.h"
#include "components/boxoffice/roles.h"
#include "components/boxoffice/shop_flow.h"
#include "components/kinds.h"
#include "components/messaging/queue.h"
#include "components/protocols.h"
#include "components/work.h"
#include "engine/model/common_settings.h"

namespace scalelab {
namespace {

constexpr Setting<int> kCores = coresSetting(4, SL_TEXT("Messages that one replica can handle at once."));
constexpr Setting<Duration> kWork = workSetting(50ms, SL_TEXT("The mean time that a message keeps a core."));

constexpr Setting<bool> kIdempotent{
    .key = "idempotent",
    .label = SL_TEXT("Idempotent"),
    .help =
        SL_TEXT("Names the ticket and the e-mail after the order, so that a message that comes twice does no harm."),
    .live = true};

class Worker final : public Shop, public Consumer {
public:
    using Shop::Shop;

    void subscribe(Queue& queue, const Link& link) override { m_feeds.push_back({&queue, link.latency}); }
    bool hasRoom() const override { return !m_withRoom.empty(); }
    void pull() override;

private:
    class Replica;

    void connect() override {
        Shop::connect();
        m_services = Outlets(linksTo(Protocol::Request));
        m_issuesTickets = issuesTickets(world().plan, node());
    }

    void configure(const Settings& settings) override {
        Shop::configure(settings);
        m_work = Work(*this, kWork);
        m_isIdempotent = settings.get(kIdempotent);
    }

    std::unique_ptr<Member> makeMember(std::size_t index) override;

    void pullWhilePossible() {
        while (hasRoom() && oldestOf(m_feeds) != nullptr) pull();
    }

    std::vector<Feed> m_feeds;
    Outlets m_services;
    bool m_issuesTickets = false;
    bool m_isIdempotent = false;
    Work m_work;
    /// Ready replicas with a free core. They take messages in turn.
    List<Replica> m_withRoom;
    Timer m_poll{[this] { pullWhilePossible(); }};
};

class Worker::Replica final : public Clerk, public ListHook {
public:
    Replica(Worker& worker, std::size_t index) : Clerk(worker, index), m_worker(worker) {}

    void configure() override {
        Clerk::configure();
        m_cores.setCapacity(m_worker.node().settings().get(kCores));
        updateRoom();
    }

    void take(const Feed& feed) {
        const Delivery delivery = feed.queue->receive();
        count(delivery.request);
        if (failsByFault(delivery.request)) return;
        ++m_handling;
        unlink();
        updateRoom();
        process().spawn(handle(feed, delivery));
    }

private:
    // A message keeps its core while it is fetched and while it makes calls, but the core is busy only for its work.
    Job handle(Feed feed, Delivery delivery) {
        const Request& request = delivery.request;
        m_worker.world().tracer.note(request.trace, Hop::Move::Call, feed.queue->node(), m_worker.node());
        co_await Sleep(feed.latency);
        co_await Claim(m_cores, paced(m_worker.m_work.drawFor(request)));
        const Reply reply = co_await makeCalls(request);
        co_await Sleep(feed.latency);
        if (reply.ok()) feed.queue->acknowledge(delivery.id);
        --m_handling;
        updateRoom();
    }

    Task<Reply> makeCalls(Request request) {
        const Reply fromServices = co_await m_worker.m_services.callEach(request);
        if (!fromServices.ok()) co_return fromServices;
        const bool isOrder = routeOf(request) == Route::Fulfil;
        if (isOrder) {
            m_worker.boxOffice.history().note(*this, request, Deed::Delivered);
            request.key = m_worker.m_isIdempotent ? static_cast<IdempotencyKey>(purchaseOf(request).order)
                                                  : m_worker.world().newKey();
            const Reply fulfilled = co_await fulfilOrder(*this, request, m_worker.m_issuesTickets);
            if (!fulfilled.ok()) co_return fulfilled;
        }
        const Route onwards = isOrder ? Route::Fulfil : Route::Dependency;
        const Reply published = co_await m_worker.queues.callEach(request, onwards);
        co_return published;
    }

    void stateChanged() override {
        Clerk::stateChanged();
        if (!process().hasJobs()) m_handling = 0;
        updateRoom();
    }

    void updateRoom() {
        if (state() != MemberState::Ready || isHung() || m_handling >= m_cores.capacity()) return unlink();
        if (!is_linked()) m_worker.m_withRoom.push_back(*this);
        if (!m_worker.m_poll.isPending()) process().simulator().post(m_worker.m_poll);
    }

    Worker& m_worker;
    int m_handling = 0;
};

void Worker::pull() {
    m_withRoom.front().take(*oldestOf(m_feeds));
}

std::unique_ptr<Member> Worker::makeMember(std::size_t index) {
    return std::make_unique<Replica>(*this, index);
}

FlowOutput flow(const FlowInput& in) {
    const Settings& settings = in.node.settings();
    const double work = toSeconds(settings.get(kWork));
    double fetching = 0;
    for (const PlanNode* queue : in.node.callers) {
        const PlanWire& wire = *std::ranges::find(queue->wires, &in.node, &PlanWire::to);
        fetching += 2 * toSeconds(wire.settings->get(kLatency)) / static_cast<double>(in.node.callers.size());
    }
    ShopFlow shop(in);
    shop.broadcast(Protocol::Request, loadOf(Route::Dependency, in.load.total()));
    shop.broadcast(Protocol::Publish, in.load);
    shop.fulfil(rateOf(in.load, Route::Fulfil));
    return {.capacity = throughputOf(1.0 * in.members * settings.get(kCores), fetching + work + in.callSeconds),
            .ownSeconds = work,
            .onWires = shop.take()};
}

}  // namespace

Kind workerKind() {
    return {
        .key = "worker",
        .title = SL_TEXT("Worker"),
        .category = kQueuesCategory,
        .summary = SL_TEXT(
            "Pulls the oldest message whenever a core is free. For a sale it writes the ticket and sends the e-mail."),
        .shortName = "crew",
        .settings = {kReplicas, kCores, kWork, kIdempotent, kStartup, kWorkDistribution, kWorkSigma, kPoolSize,
                     kPoolTimeout},
        .presets = Settings().set(kReplicas, 4).set(kCores, 16).set(kWork, 10ms),
        .size = &kReplicas,
        .startup = &kStartup,
        .wiring = {.serves = Protocol::Delivery,
                   .calls = {Protocol::Request, Protocol::Statement, Protocol::Publish, kMailProtocol, kObjectProtocol},
                   .weighs = {Protocol::Statement, kMailProtocol, kObjectProtocol},
                   .rule = SL_TEXT("a worker is fed by a queue, so put one between them")},
        .faults = kWorkFaults,
        .drawsChaos = true,
        .flow = flow,
        .create = createComponent<Worker>};
}

}  // namespace scalelab
