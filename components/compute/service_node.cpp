#include "components/compute/service_node.h"

#include "components/protocols.h"
#include "components/workload/queued_requests.h"
#include "engine/text/lists.h"

namespace scalelab::compute {

void ServiceNode::connect() {
    databases = DirectChooser(linksTo(Protocol::Statement));
    caches = DirectChooser(linksTo(kCacheProtocol));
    payments = DirectChooser(linksTo(kPaymentProtocol));
    mailers = DirectChooser(linksTo(kMailProtocol));
    objectStores = DirectChooser(linksTo(kObjectProtocol));
    queues = FanOutLinks(linksTo(Protocol::Publish));

    const Roles roles = rolesOf(node());
    for (std::size_t i = 0; i < roles.size(); ++i) {
        const auto dependencies = transformed(roles[i].dependencies, [&](std::size_t wire) { return &links()[wire]; });
        const std::optional<std::size_t> delegate = roles[i].delegate;
        m_routing[i] = {roles[i].isServed, links().empty() && routes[static_cast<Route>(i)].needsWires,
                        delegate ? DirectChooser(links()[*delegate]) : DirectChooser(), FanOutLinks(dependencies),
                        dependencies};
    }
}

void ServiceNode::configure(const Settings& settings) {
    connections = {settings.get(data::kPoolSize), &world().timeouts.lane(settings.get(data::kPoolTimeout)),
                   data::connectsDirectly(settings), settings.get(data::kIsolation),
                   settings.get(data::kTransactionRetries)};
    sessionHome = settings.get(kSessions);
    if (sessionHome == SessionHome::Cache && !caches.isWired()) sessionHome = SessionHome::Replica;
    isIdempotent = settings.get(kIdempotent);
}

// Only now are the databases there to be connected to.
void ServiceNode::begin() {
    m_hasBegun = true;
    for (const auto& member : members()) member->configure();
}

}  // namespace scalelab::compute
