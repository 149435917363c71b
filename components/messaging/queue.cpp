#include "components/messaging/queue.h"

#include <cmath>

#include "components/boxoffice/messages.h"
#include "components/kinds.h"
#include "engine/model/quantities.h"
#include "engine/network/choosers.h"

namespace scalelab {
namespace {

constexpr Setting<Duration> kVisibilityTimeout{
    .key = "visibility_timeout",
    .label = SL_TEXT("Visibility timeout"),
    .help = SL_TEXT("A delivered message that is not acknowledged within this time is delivered again."),
    .initial = 30s,
    .min = 1ms,
    .max = 12h,
    .live = true};

constexpr Setting<int> kMaxReceives{
    .key = "max_receives",
    .label = SL_TEXT("Max deliveries"),
    .help = SL_TEXT("After this many deliveries a message goes to the dead-letter queue."),
    .initial = 5,
    .min = 1,
    .max = 1'000,
    .live = true};

// Consumers pull, so in the long run each takes a share in proportion to what it can serve.
FlowOutput flow(const FlowInput& in) {
    constexpr double kAsGoodAsUnlimited = 1e15;
    std::vector<double> weights = wireWeights(in.node);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const PlanNode& consumer = *in.node.wires[i].to;
        const double capacity = consumer.kind().flow({in.plan, consumer, consumer.node->size(), {}, 0}).capacity;
        if (weights[i] > 0) weights[i] = std::min(capacity, kAsGoodAsUnlimited);
    }
    return {.waitsForCalls = false, .onWires = splitLoad(loadOf(Route::Dependency, in.load.total()), weights)};
}

std::vector<Message> review(const Flow&, const PlanNode& queue) {
    if (!queue.wires.empty()) return {};
    return {SL_TEXT("it has no worker, so its messages only pile up")};
}

}  // namespace

class Queue::Broker final : public Member {
public:
    Broker(Queue& queue, std::size_t index) : Member(queue, index), m_queue(queue) {}

    std::int64_t waiting() const override { return m_queue.m_store.visible(); }
    bool drainedSince(Instant instant) const override {
        return m_queue.links().empty() || m_queue.m_store.drainedSince(instant);
    }

private:
    Job serve(Request request, Responder responder) override {
        m_queue.m_store.publish(request);
        m_queue.wake();
        responder.send({});
        co_return;
    }

    void stateChanged() override { m_queue.wake(); }

    Queue& m_queue;
};

Queue::Queue(World& world, const PlanNode& node)
    : Component(world, node),
      m_store(world, node.nodeIndex, [this] { wake(); }),
      m_offer([this] { offer(); }),
      m_luck(stream("consumer")) {}

void Queue::acknowledge(MessageId id) {
    if (isUp()) m_store.acknowledge(id);
}

std::vector<double> Queue::results() const {
    const MessageStore::Counts& counts = m_store.counts();
    return {static_cast<double>(counts.published), static_cast<double>(counts.acked),
            static_cast<double>(counts.deadLettered),
            static_cast<double>(counts.published - counts.acked - counts.deadLettered),
            counts.firstDeliveries > 0 ? counts.waitMs / static_cast<double>(counts.firstDeliveries) : std::nan("")};
}

std::optional<Message> Queue::status() const {
    if (m_store.deadLetters() == 0) return std::nullopt;
    return Message(SL_TEXT("{count} dead-lettered"))
        .with("count", formatRounded(static_cast<double>(m_store.deadLetters())));
}

void Queue::connect() {
    for (const Link& link : links()) {
        auto& consumer = dynamic_cast<Consumer&>(*link.to);
        if (link.weight > 0) consumer.subscribe(*this, link);
        m_consumers.push_back(&consumer);
    }
    m_weights.resize(m_consumers.size());
}

void Queue::configure(const Settings& settings) {
    m_store.configure(settings.get(kVisibilityTimeout), settings.get(kMaxReceives));
}

std::unique_ptr<Member> Queue::makeMember(std::size_t index) {
    return std::make_unique<Broker>(*this, index);
}

void Queue::wake() {
    if (!m_offer.isPending()) world().simulator.post(m_offer);
}

// Consumers that all have room are racing for the message, and the wires' weights decide who wins.
void Queue::offer() {
    while (canDeliver()) {
        for (std::size_t i = 0; i < m_consumers.size(); ++i)
            m_weights[i] = m_consumers[i]->hasRoom() ? links()[i].weight : 0;
        const std::size_t winner = drawByWeight(m_weights, m_luck);
        if (winner == m_consumers.size()) return;
        m_consumers[winner]->pull();
    }
}

Kind queueKind() {
    return {
        .key = "queue",
        .title = SL_TEXT("Queue"),
        .category = kQueuesCategory,
        .summary = SL_TEXT("Holds messages until a worker has finished them. An app publishes one for each seat won."),
        .shortName = "jobs",
        .settings = {kVisibilityTimeout, kMaxReceives},
        .wiring = {.serves = Protocol::Publish,
                   .calls = {Protocol::Delivery},
                   .weighs = {Protocol::Delivery},
                   .rule = SL_TEXT("only a worker takes messages from a queue")},
        .faults = {FaultKind::Kill},
        .resultFields = {"published", "acked", "dead_lettered", "depth", "wait_ms.mean"},
        .flow = flow,
        .review = review,
        .create = createComponent<Queue>};
}

}  // namespace scalelab
