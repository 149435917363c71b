#include <algorithm>
#include <cmath>

#include "app/course/steps.h"

namespace scalelab::course {
namespace {

bool takesPublishing(const Node& node) {
    return node.kind->wiring.serves == Protocol::Publish;
}

bool isConsumer(const Node& node) {
    return node.kind->wiring.serves == Protocol::Delivery || node.kind->key == "serverless";
}

Position midpointOf(const Edge& edge) {
    return {(edge.from->centre.x + edge.to->centre.x) / 2, (edge.from->centre.y + edge.to->centre.y) / 2};
}

class Wirer {
public:
    explicit Wirer(Draft& draft) : m_draft(draft) {}

    void wireAll() {
        for (Box& box : m_draft.diagram.boxes) {
            if (!box.is(Family::Side)) m_entries[&box] = &entryOf(box);
        }
        for (Box& box : m_draft.diagram.boxes) {
            if (box.kind == "cache") {
                wireMisses(box);
            } else if (!box.out.empty()) {
                wireCalls(box);
            }
        }
    }

private:
    void note(std::string_view place, Phrase phrase, const Node& added) {
        m_draft.report.push_back(about(place, phrase).with("node", added.id.name));
    }

    Node& entryOf(Box& box) {
        Node& node = *m_draft.nodeOf.at(&box);
        if (box.kind != "load_balancer" && box.kind != "app") return node;
        const double limit = box.number("rateLimit") + box.number("quota");
        if (limit == 0) return node;
        Node& limiter = m_draft.addBridge(box.id + "_limit", "gateway", box.centre);
        m_draft.settingsOf(limiter).set("rate_limit", limit);
        m_draft.addWire(limiter, node);
        note(box.id, SL_TEXT("{place}: {node} is added in front of it, to apply its rate limit"), limiter);
        return limiter;
    }

    void wireMisses(const Box& cache) {
        for (Edge* onwards : cache.out) {
            for (const Edge* call : cache.in) {
                const Box& app = *call->from;
                if (std::ranges::count(app.out, onwards->to, &Edge::to) == 0)
                    addTunedWire(m_draft, *onwards, *m_draft.nodeOf.at(&app), *m_entries.at(onwards->to));
            }
            m_draft.report.push_back(about(
                onwards->place(), SL_TEXT("{place}: on a miss it is the cache's caller that asks the database here")));
        }
    }

    void wireCalls(Box& box) {
        const Node* caller = m_draft.nodeOf.at(&box);
        const bool needsFan = fansOut(box);
        if (needsFan) {
            Node& fan = m_draft.addBridge(box.id + "_calls", "app", box.centre);
            m_draft.addWire(*caller, fan);
            note(box.id, SL_TEXT("{place}: {node} is added behind it, to call each of its targets"), fan);
            caller = &fan;
        }
        const auto isAwaited = [](const Edge* edge) { return !edge->isAsync && !edge->isSplit(); };
        if (!box.isMessaging() && box.params.flag("parallelCalls", box.is(Family::Client)) &&
            std::ranges::count_if(box.out, isAwaited) > 1) {
            m_draft.report.push_back(about(box.id, SL_TEXT("{place} makes its calls in turn, and not side by side")));
        }
        std::map<std::string_view, const Node*> splitters;
        for (Edge* edge : box.out) {
            if (!needsFan || !edge->isSplit()) {
                wireEdge(*edge, caller);
                continue;
            }
            const Node*& splitter = splitters[edge->group];
            if (splitter == nullptr) {
                splitter = &m_draft.addBridge(box.id + "_split", "gateway", box.centre);
                m_draft.addWire(*caller, *splitter);
                note(box.id, SL_TEXT("{place}: {node} is added behind it, to choose among targets of one type"),
                     *splitter);
            }
            wireEdge(*edge, splitter);
        }
    }

    /// An app publishes for each write of a fan's and for nothing else, while a proxy publishes all that it gets.
    static bool needsSampler(const Edge& edge, const Node& caller, const Node& target) {
        if (target.kind->key == "database" || target.kind->key == "cache") return false;
        const bool runsRoutes = caller.kind->key == "app" || caller.kind->key == "serverless";
        if (!runsRoutes || (!edge.isAsync && !takesPublishing(target))) return !edge.takesEverything();
        const bool isOwnNode = caller.id.name == edge.from->id;
        return !(isOwnNode && edge.from->isFront && edge.perRead == 0 && edge.perWrite == 1);
    }

    const Node& addSampler(const Edge& edge, const Node& caller) {
        const Node& sampler = m_draft.addBridge(edge.to->id + "_share", "gateway", midpointOf(edge));
        m_draft.addWire(caller, sampler);
        if (edge.share() < 1) {
            const Node& rest = m_draft.addBridge(edge.to->id + "_skip", "thirdparty", midpointOf(edge));
            m_draft.addWire(sampler, rest).set("weight", 1 - edge.share());
        }
        m_draft.report.push_back(
            about(edge.place(), SL_TEXT("{place}: {node} is added, to pass on {share}% of the requests at random"))
                .with("node", sampler.id.name)
                .with("share", numeral(edge.share() * 100)));
        return sampler;
    }

    Node& addQueue(Edge& edge) {
        Node& queue = m_draft.addBridge(edge.to->id + "_queue", "queue", midpointOf(edge));
        if (edge.from->isMessaging()) limitBacklog(m_draft.settingsOf(queue), *edge.from);
        note(edge.place(), SL_TEXT("{place}: {node} is added, to hold the calls that nobody waits for"), queue);
        return queue;
    }

    /// It takes no more messages at once than the target has threads, so that the backlog stays in the queue.
    Node& addRelay(const Edge& edge) {
        constexpr double kMostAtOnce = 10'000;
        Node& relay = m_draft.addBridge(edge.to->id + "_relay", "worker", midpointOf(edge));
        const double threads = edge.to->peek("threads") * edge.to->replicas();
        m_draft.settingsOf(relay).set("cores", std::clamp(std::round(threads), 1.0, kMostAtOnce));
        note(edge.place(), SL_TEXT("{place}: {node} is added, to make a call of each message"), relay);
        return relay;
    }

    void wireEdge(Edge& edge, const Node* caller) {
        const Node& target = *m_entries.at(edge.to);
        std::optional<double> weight;
        if (edge.isSplit() && edge.from->out.size() > 1) weight = edge.share();
        if (needsSampler(edge, *caller, target)) {
            caller = &addSampler(edge, *caller);
            weight = edge.share();
        }
        const auto stepTo = [&](const Node& next, SettingsWriter wire) {
            // A balancer gives a wire's weight to each replica.
            if (weight) wire.set("weight", *weight / (caller->kind->key == "load_balancer" ? next.size() : 1));
            weight.reset();
            caller = &next;
        };
        if (edge.isAsync || (caller->kind->key == "topic" && target.kind->key != "queue")) {
            const Node& queue = addQueue(edge);
            stepTo(queue, m_draft.addWire(*caller, queue));
        }
        if (caller->kind->key == "queue" && !isConsumer(target)) {
            const Node& relay = addRelay(edge);
            stepTo(relay, m_draft.addWire(*caller, relay));
        }
        stepTo(target, addTunedWire(m_draft, edge, *caller, target));
    }

    Draft& m_draft;
    /// The node at which the calls to each box arrive.
    std::map<const Box*, const Node*> m_entries;
};

}  // namespace

void addWires(Draft& draft) {
    Wirer(draft).wireAll();
}

}  // namespace scalelab::course
