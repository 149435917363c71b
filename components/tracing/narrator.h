#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "components/tracing/transcript.h"
#include "engine/diagrams/sequence.h"

namespace scalelab::tracing {

/// The clients that a diagram is about, in the order of their parties.
struct Parties {
    std::vector<std::uint32_t> clients;

    diagrams::Party of(std::uint32_t client) const {
        const auto found = std::ranges::find(clients, client);
        return found != clients.end() ? static_cast<diagrams::Party>(found - clients.begin() + 1) : diagrams::kNoParty;
    }
    diagrams::Party of(const Request& request) const {
        return request.routingKey != kNoRoutingKey ? of(request.client) : diagrams::kNoParty;
    }
};

/// One exchange in plain words.
struct Wording {
    Message call;
    /// For a success.
    Message answer = SL_TEXT("done");
    /// Whether the watched row is worth showing beside it even if that has not changed.
    bool readsRow = false;
    /// Whether this is the moment at which it went wrong.
    bool isWrong = false;
};

/// What a workload supplies to make a diagram of a transcript.
class Narrator {
public:
    virtual ~Narrator() = default;

    /// Whether the work for this request belongs in the diagram.
    virtual bool includes(const Request& request) const = 0;
    /// Nothing leaves it out. It is not asked about what `wordingOfInfrastructure` knows.
    virtual std::optional<Wording> describe(const Exchange& exchange, const Parties& parties) const = 0;
    /// What a queue's message asks for.
    virtual Message describeMessage(const Request& message) const = 0;
    virtual diagrams::Value describeRow(const Row& row, Instant now, const Parties& parties) const = 0;
    /// With no party, it is a client that has no lane.
    virtual Message nameOf(diagrams::Party party) const = 0;
};

/// For the calls that mean the same in any workload: those to caches and auth services, polls, and the statements that
/// end a transaction in other cells.
std::optional<Wording> wordingOfInfrastructure(const Exchange& exchange);
/// What a caller hears of an exchange that has failed.
Message describeFailure(const Exchange& exchange);

}  // namespace scalelab::tracing
