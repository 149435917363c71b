#pragma once

#include "engine/model/plan.h"
#include "engine/model/wire_settings.h"

namespace scalelab {

/// How a caller uses one wire. A setting that means nothing between its two kinds has its default here.
struct WireRules {
    WireRules(const PlanNode& from, const PlanWire& wire) {
        const auto get = [&](const auto& setting) {
            return from.kind().usesWireSetting(wire.to->kind(), setting.key) ? wire.settings->get(setting)
                                                                             : setting.initial;
        };
        timeout = get(kAttemptTimeout);
        retries = get(kRetries);
        backoff = get(kBackoff);
        maxBackoff = get(kMaxBackoff).value_or(2 * kLongestRun);
        jitter = get(kJitter);
        retryBudget = get(kRetryBudget);
        keepsKey = get(kIdempotencyKey);
        deadline = get(kDeadline);
        hedgeAfter = get(kHedgeAfter);
        bulkhead = get(kBulkhead);
        fallsBack = get(kFallback);
        if (get(kBreaker))
            breaker = {get(kBreakerThreshold), get(kBreakerWindow), get(kBreakerOpen), get(kBreakerProbes)};
        ejectAfter = get(kEjectAfter);
        ejectionTime = get(kEjectionTime);
        maxEjected = get(kMaxEjected);
        api = get(kApi);
        fetches = get(kBatching) ? std::min(get(kFetches), 1) : get(kFetches);
        pollInterval = get(kPollInterval);
        connectionAge = get(kConnectionAge);
    }

    /// Whether a call is one plain attempt, which needs no layer.
    bool isBare() const {
        return !timeout && retries == 0 && keepsKey && !deadline && !hedgeAfter && bulkhead == 0 && !fallsBack &&
               !breaker && ejectAfter == 0 && api == ApiStyle::Rest && fetches == 0;
    }

    struct Breaker {
        double threshold;
        int window;
        Duration openFor;
        int probes;
    };

    std::optional<Duration> timeout;
    int retries = 0;
    Duration backoff{};
    Duration maxBackoff{};
    Jitter jitter{};
    double retryBudget = 1;
    /// Otherwise each attempt looks to the callee like a new request.
    bool keepsKey = true;
    std::optional<Duration> deadline;
    std::optional<Duration> hedgeAfter;
    int bulkhead = 0;
    bool fallsBack = false;
    std::optional<Breaker> breaker;
    int ejectAfter = 0;
    Duration ejectionTime{};
    double maxEjected = 0;
    ApiStyle api{};
    /// Further calls, or for GraphQL look-ups, after batching.
    int fetches = 0;
    Duration pollInterval{};
    std::optional<Duration> connectionAge;
};

}  // namespace scalelab
