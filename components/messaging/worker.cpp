#include "components/compute/outlets.h"
#include "components/kinds.h"
#include "components/messaging/queue.h"
#include "components/work.h"
#include "engine/model/common_settings.h"

namespace scalelab {
namespace {

constexpr Setting<int> kCores = coresSetting(4, SL_TEXT("Messages that one replica can handle at once."));
constexpr Setting<Duration> kWork = workSetting(50ms, SL_TEXT("The mean time that a message keeps a core."));

class Worker final : public Component, public Consumer {
public:
    using Component::Component;

    void subscribe(Queue& queue, const Link& link) override { m_feeds.push_back({&queue, link.latency}); }
    bool hasRoom() const override { return !m_withRoom.empty(); }
    void pull() override;

private:
    class Replica;

    struct Feed {
        Queue* queue;
        Duration latency;
    };

    void connect() override {
        std::vector<const Link*> callees = linksTo(Protocol::Request);
        for (const Link* queue : linksTo(Protocol::Publish)) callees.push_back(queue);
        m_callees = Outlets(callees);
    }
    void configure(const Settings&) override { m_work = Work(*this, kWork); }
    std::unique_ptr<Member> makeMember(std::size_t index) override;

    /// The one with the oldest visible message, or null.
    const Feed* oldestFeed() const {
        const Feed* oldest = nullptr;
        for (const Feed& feed : m_feeds) {
            if (!feed.queue->canDeliver()) continue;
            if (oldest == nullptr || feed.queue->oldestPublishedAt() < oldest->queue->oldestPublishedAt())
                oldest = &feed;
        }
        return oldest;
    }

    void pullWhilePossible() {
        while (hasRoom() && oldestFeed() != nullptr) pull();
    }

    std::vector<Feed> m_feeds;
    Outlets m_callees;
    Work m_work;
    /// Ready replicas with a free core. They take messages in turn.
    List<Replica> m_withRoom;
    Timer m_poll{[this] { pullWhilePossible(); }};
};

class Worker::Replica final : public Member, public ListHook {
public:
    Replica(Worker& worker, std::size_t index) : Member(worker, index), m_worker(worker) {}

    void configure() override {
        m_cores.setCapacity(m_worker.node().settings().get(kCores));
        updateRoom();
    }

    void take(const Feed& feed) {
        const Delivery delivery = feed.queue->receive();
        count(delivery.request);
        ++m_handling;
        unlink();
        updateRoom();
        process().spawn(handle(feed, delivery));
    }

private:
    // A message keeps its core while it is fetched and while it makes calls, but the core is busy only for its work.
    Job handle(Feed feed, Delivery delivery) {
        const Request& request = delivery.request;
        m_worker.world().tracer.note(
            {request.trace, Hop::Move::Call, feed.queue->node().nodeIndex, m_worker.node().nodeIndex});
        co_await Sleep(feed.latency);
        co_await Claim(m_cores, m_worker.m_work.drawFor(request));
        const Reply reply = co_await m_worker.m_callees.callEach(request);
        co_await Sleep(feed.latency);
        if (reply.ok()) feed.queue->acknowledge(delivery.id);
        --m_handling;
        updateRoom();
    }

    void stateChanged() override {
        if (!process().hasJobs()) m_handling = 0;
        updateRoom();
    }

    void updateRoom() {
        if (state() != MemberState::Ready || m_handling >= m_cores.capacity()) return unlink();
        if (!is_linked()) m_worker.m_withRoom.push_back(*this);
        if (!m_worker.m_poll.isPending()) process().simulator().post(m_worker.m_poll);
    }

    Worker& m_worker;
    int m_handling = 0;
};

void Worker::pull() {
    m_withRoom.front().take(*oldestFeed());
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
    FlowOutput out{.capacity = throughputOf(1.0 * in.members * settings.get(kCores), fetching + work + in.callSeconds),
                   .ownSeconds = work};
    for (const PlanWire& wire : in.node.wires)
        out.onWires.push_back(wire.to->serves(Protocol::Statement) ? Load{} : in.load);
    return out;
}

}  // namespace

Kind workerKind() {
    return {.key = "worker",
            .title = SL_TEXT("Worker"),
            .category = kQueuesCategory,
            .summary = SL_TEXT("Pulls the oldest message whenever a core is free, and acknowledges it when done."),
            .shortName = "crew",
            .settings = {kReplicas, kCores, kWork, kStartup, kWorkDistribution, kWorkSigma},
            .presets = Settings().set(kReplicas, 4).set(kCores, 16).set(kWork, 10ms),
            .size = &kReplicas,
            .startup = &kStartup,
            .wiring = {.serves = Protocol::Delivery,
                       .calls = {Protocol::Request, Protocol::Statement, Protocol::Publish},
                       .rule = SL_TEXT("a worker is fed by a queue, so put one between them")},
            .faults = {FaultKind::Kill},
            .drawsChaos = true,
            .flow = flow,
            .create = createComponent<Worker>};
}

}  // namespace scalelab
