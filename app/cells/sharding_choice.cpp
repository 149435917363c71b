#include "app/cells/sharding_choice.h"

#include <string>

#include "canvas/edits.h"
#include "components/sharding/router_settings.h"
#include "components/sharding/topology.h"

namespace scalelab::app {

Refusal changeWithShardSize(Session& session, const ChangeSetting& change) {
    const Node* node = session.inForce().findNode(change.path.owner);
    const bool needsShards =
        node != nullptr && sharding::isRouter(*node->kind) && change.path.key == sharding::kSharding.key &&
        change.value != session.inForce().valueOf(change.path) && node->settings.get(sharding::kShardSize) == 1;
    if (!needsShards) return session.change(change);

    const ChangeSetting size{{change.path.owner, std::string(sharding::kShardSize.key)}, toValue(2)};
    using canvas::Edits;
    if (Refusal refusal =
            session.document().edit(Edits::both(Edits::changeSetting(change), Edits::changeSetting(size))))
        return refusal;
    // The document has both values now, but a lesson's step may still have others in force.
    if (Refusal refusal = session.change(size)) return refusal;
    return session.change(change);
}

}  // namespace scalelab::app
