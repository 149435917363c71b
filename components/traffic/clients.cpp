#include <cmath>

#include "components/boxoffice/box_office.h"
#include "components/kinds.h"
#include "components/traffic/breaking_point.h"
#include "components/traffic/load_profile.h"
#include "engine/model/common_settings.h"
#include "engine/model/quantities.h"
#include "engine/model/rules.h"
#include "engine/network/choosers.h"
#include "engine/network/component.h"

namespace scalelab {
namespace {

constexpr Setting<double> kRate{.key = "rate",
                                .label = SL_TEXT("Rate"),
                                .help = SL_TEXT("Arrivals a second. They keep coming however slow the answers are."),
                                .initial = 100,
                                .max = kMaxLoad,
                                .type = ValueType::Rate,
                                .live = true};

constexpr Setting<Mix> kMix{
    .key = "mix",
    .label = SL_TEXT("Mix"),
    .help = SL_TEXT("What fans ask for: browse reads the catalog, reserve tries to hold a seat."),
    .initial = {{0.9, 0.1}},
    .choices = kFanRoutes,
    .live = true};

constexpr Setting<int> kHotSeats{
    .key = "hot_seats",
    .label = SL_TEXT("Hot seats"),
    .help = SL_TEXT("Fans who reserve crowd onto this many seats: the best that they believe to be free. With 0, "
                    "every seat is as likely as any other."),
    .max = 100'000,
    .live = true};

constexpr Setting<double> kHotShare{
    .key = "hot_share",
    .label = SL_TEXT("Hot share"),
    .help = SL_TEXT("The share of reservations that go for a hot seat, if there are any."),
    .initial = 0.8,
    .max = 1,
    .type = ValueType::Share,
    .live = true};

constexpr Setting<Duration> kTimeout{
    .key = "timeout",
    .label = SL_TEXT("Timeout"),
    .help = SL_TEXT("How long a fan waits for an answer. The work goes on without them."),
    .initial = 30s,
    .min = 1us,
    .max = kLongestRun,
    .live = true};

constexpr Setting<ProfileShape> kProfile{.key = "profile",
                                         .label = SL_TEXT("Profile"),
                                         .help = SL_TEXT("The shape of the load over time, scaled by the rate."),
                                         .choices = kProfileShapes};

constexpr Setting<double> kSpikeFactor{
    .key = "spike_factor",
    .label = SL_TEXT("Spike factor"),
    .help = SL_TEXT("The spike profile multiplies the rate by this from 60 to 90 s."),
    .initial = 5,
    .min = 1,
    .max = 100,
    .live = true};

constexpr Setting<Duration> kP99Goal{
    .key = "p99_goal",
    .label = SL_TEXT("p99 goal"),
    .help = SL_TEXT("The breakpoint profile stops after 3 s with a p99 over ten times this, or with over 5% errors."),
    .initial = 500ms,
    .min = 1us,
    .max = 1h,
    .live = true};

LoadProfile profileOf(const Settings& settings) {
    return {settings.get(kProfile), settings.get(kRate), settings.get(kSpikeFactor)};
}

class Clients final : public Source {
public:
    Clients(World& world, const PlanNode& node)
        : Source(world, node),
          m_boxOffice(BoxOffice::of(world)),
          m_warmupEnd(kStart + world.plan.scenario().settings.get(kWarmup)) {
        m_boxOffice.addCrowd(m_crowd);
    }

    void stopArrivals() override {
        m_stopped = true;
        m_nextArrival.cancel();
    }

    void giveUp() override { m_timeouts.expireAll(); }

    void secondEnded() override {
        if (m_profile.shape != ProfileShape::Breakpoint || m_stopped || !m_breakingPoint.closeSecond()) return;
        stopArrivals();
        m_breakingRate = m_profile.rateAt(now());
        world().journal.note(Happening::Sort::Observation,
                             Message(SL_TEXT("{node} stops: the design broke at {rate} a second"))
                                 .with("node", node().path)
                                 .with("rate", formatRounded(m_breakingRate)));
    }

    bool isExhausted() const override { return m_stopped; }
    bool holdsRateAt(Instant instant) const override { return m_profile.holdsRateAt(instant); }
    std::vector<double> results() const override { return {static_cast<double>(m_sent), m_breakingRate}; }

private:
    static constexpr std::size_t kNotHot = SIZE_MAX;

    std::unique_ptr<Member> makeMember(std::size_t index) override { return std::make_unique<Member>(*this, index); }

    void connect() override {
        std::vector<const Link*> all;
        for (const Link& link : links()) all.push_back(&link);
        m_out = DirectChooser(std::move(all));
    }

    void configure(const Settings& settings) override {
        const Mix mix = settings.get(kMix);
        m_mix.assign(mix.weights.begin(), mix.weights.begin() + kFanRoutes.size());
        m_crowd.resize(static_cast<std::size_t>(settings.get(kHotSeats)));
        m_hotShare = settings.get(kHotShare);
        m_timeout = &m_timeouts.lane(settings.get(kTimeout));
        m_breakingPoint.setGoal(settings.get(kP99Goal));

        m_profile = profileOf(settings);
        if (std::exchange(m_peakRate, m_profile.peakRate()) == m_peakRate) return;
        // Poisson arrivals have no memory, so the wait for the next one can start again at the new rate.
        m_nextArrival.cancel();
        ++m_rateChanges;
        scheduleArrival();
    }

    void scheduleArrival() {
        if (m_stopped || m_peakRate == 0) return;
        const RandomKey gap = m_gapStream / (m_candidates + (m_rateChanges << 44U));
        world().simulator.schedule(m_nextArrival, fromSeconds(Random(gap).exponential(1 / m_peakRate)));
    }

    // Candidates come at the peak rate and are thinned to the current one, which gives a Poisson process of any shape.
    void arrive() {
        const std::uint64_t number = m_candidates++;
        scheduleArrival();
        Random luck(m_fanStream / number);
        const bool isSteady = m_profile.shape == ProfileShape::Steady;
        if (!isSteady && Random(m_thinningStream / number).uniform() * m_peakRate >= m_profile.rateAt(now())) return;

        const Stadium& stadium = m_boxOffice.stadium();
        Request request{.id = RequestId{m_firstId + number},
                        .arrival = now(),
                        .client = luck.below(stadium.fans),
                        .trace = world().tracer.sample(node().nodeIndex),
                        .measured = now() >= m_warmupEnd};
        Seat seat{luck.below(stadium.seats)};
        request.route = static_cast<std::uint8_t>(drawByWeight(m_mix, luck));
        std::size_t hotPlace = kNotHot;
        if (routeOf(request) == Route::Reserve && !m_crowd.isEmpty() && luck.uniform() < m_hotShare) {
            hotPlace = luck.below(m_crowd.size());
            seat = m_crowd.seatAt(hotPlace);
        }
        request.routingKey = numberOf(stadium.tenantOf(seat));
        request.payload = Payload::of(Ask{seat});

        m_sent += static_cast<std::int64_t>(request.measured);
        world().recorder.arrived();
        members().front()->process().spawn(ask(request, hotPlace));
    }

    Job ask(Request request, std::size_t hotPlace) {
        const Reply reply = co_await Call(m_out, request, m_timeout);
        world().recorder.finished(request, reply.outcome, now());
        world().tracer.end(request.trace, node().nodeIndex);
        m_boxOffice.audit().observe(request, reply, now());
        m_breakingPoint.record(now() - request.arrival, reply.ok());
        if (reply.ok()) m_crowd.seatHasGone(hotPlace, request.payload.as<Ask>().seat);
    }

    BoxOffice& m_boxOffice;
    Instant m_warmupEnd;
    RandomKey m_gapStream = stream("arrival");
    RandomKey m_thinningStream = stream("thinning");
    RandomKey m_fanStream = stream("fan");
    /// Each node counts from a hash of its name, so ids do not depend on what other sources there are.
    std::uint64_t m_firstId = stream("id").bits() >> 1U;

    DirectChooser m_out;
    LoadProfile m_profile;
    double m_peakRate = 0;
    std::vector<double> m_mix;
    double m_hotShare = 0;
    Timeouts m_timeouts{world().simulator};
    TimeoutLane* m_timeout = nullptr;

    Timer m_nextArrival{[this] { arrive(); }};
    Crowd m_crowd{m_boxOffice.stadium()};
    BreakingPoint m_breakingPoint;
    double m_breakingRate = std::nan("");
    std::uint64_t m_candidates = 0;
    std::uint64_t m_rateChanges = 0;
    std::int64_t m_sent = 0;
    bool m_stopped = false;
};

FlowOutput flow(const FlowInput& in) {
    const Mix mix = in.node.settings().get(kMix);
    const Load sent = Load{mix.weights} * (profileOf(in.node.settings()).nominalRate() / mix.total());
    return {.generated = sent, .onWires = splitLoad(sent, wireWeights(in.node))};
}

std::vector<Message> review(const Flow&, const PlanNode& node) {
    std::vector<Message> found;
    if (node.wires.empty()) found.emplace_back(SL_TEXT("it is wired to nothing, so every request fails"));
    const Mix mix = node.settings().get(kMix);
    if (std::abs(mix.total() - 1) > 1e-3) {
        found.push_back(Message(SL_TEXT("its mix adds up to {total}%, so the shares are taken as proportions"))
                            .with("total", formatRounded(mix.total() * 100)));
    }
    if (node.settings().get(kHotSeats) > 0 && rateOf(Load{mix.weights}, Route::Reserve) == 0) {
        found.emplace_back(SL_TEXT("it has hot seats, but no reserve in its mix"));
    }
    return found;
}

}  // namespace

Kind clientsKind() {
    return {.key = "clients",
            .title = SL_TEXT("Fans"),
            .category = kTrafficCategory,
            .summary = SL_TEXT("Fans who arrive at random, browse and reserve seats."),
            .shortName = "fans",
            .settings = {kRate, kMix, kHotSeats, kHotShare, kTimeout, kProfile, kSpikeFactor, kP99Goal},
            .presets = Settings().set(kRate, 4'000).set(kMix, {{1}}),
            .load = &kRate,
            .loadLength = [](const Settings& settings) { return profileOf(settings).length(); },
            .wiring = {.calls = {Protocol::Request, Protocol::Publish},
                       .weighs = {Protocol::Request, Protocol::Publish},
                       .rule = SL_TEXT("fans send only requests; put an app before a database, and a "
                                       "queue before a worker")},
            .fitsInCell = false,
            .resultFields = {"sent", "breaking_rate"},
            .flow = flow,
            .review = review,
            .create = createComponent<Clients>};
}

}  // namespace scalelab
