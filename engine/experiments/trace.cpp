#include "engine/experiments/trace.h"

#include "engine/experiments/span_log.h"
#include "engine/text/problem.h"

namespace scalelab {

namespace {

/// Finding the percentile is quicker than following requests.
constexpr double kFirstPass = 0.25;

Histogram latenciesOf(const Script& script, Instant until, const Effort& effort) {
    Run run(script);
    effort.advanceWithProgress(run, until, 0, kFirstPass);
    Totals totals = run.world().recorder.totals();
    return totals.ok += totals.failed;
}

}  // namespace

Waterfall traceRequest(const Script& script, std::int64_t number, const Effort& effort) {
    Run run(script);
    std::optional<Waterfall> found;
    SpanLog log(
        run.world(), number, [&](std::int64_t each) { return each == number; },
        [&](Waterfall waterfall) { found = std::move(waterfall); });
    effort.advance(run, kNever, [&] {
        effort.onProgress(std::min(1.0, static_cast<double>(run.world().tracer.sent()) / static_cast<double>(number)));
        return found.has_value();
    });
    if (found) return std::move(*found);
    throw BadInput(Message(SL_TEXT("the run has only {count} requests")).with("count", run.world().tracer.sent()));
}

Tail Tail::of(const Script& script, double share, Instant until, const Effort& effort) {
    const Histogram latencies = latenciesOf(script, until, effort);
    Tail tail{latencies.count() > 0 ? latencies.percentileMs(share) : 0};
    const auto distance = [&](const Waterfall& each) { return std::abs(toMilliseconds(each.latency()) - tail.fromMs); };
    const auto take = [&](Waterfall each) {
        each.addTo(tail.all);
        if (toMilliseconds(each.latency()) >= tail.fromMs) each.addTo(tail.slow);
        if (!tail.example || distance(each) < distance(*tail.example)) tail.example = std::move(each);
    };
    Run run(script);
    // By lot, since round robin deals requests out in cycles, and every nth could miss some replicas altogether.
    const double chance =
        static_cast<double>(kMostFollowed) / static_cast<double>(std::max<std::int64_t>(1, latencies.count()));
    const auto wants = [&](std::int64_t number) {
        return run.world().isPastWarmup() && Random(RandomKey(static_cast<std::uint64_t>(number))).uniform() < chance;
    };
    SpanLog log(run.world(), 1, wants, take);
    effort.advanceWithProgress(run, until, kFirstPass, 1);
    if (!tail.example) throw BadInput(SL_TEXT("no request has been answered since the warm-up"));
    if (tail.slow.requests == 0) tail.example->addTo(tail.slow);
    return tail;
}

Result Tail::report() const {
    Result result = Result::group();
    result.add("from_ms", fromMs);
    result.add("request", example->report());
    result.add("tail", slow.report());
    result.add("all", all.report());
    return result;
}

}  // namespace scalelab
