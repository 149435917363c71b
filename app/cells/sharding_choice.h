#pragma once

#include "app/session/session.h"

namespace scalelab::app {

/// As `Session::change`. But a way of sharding needs two cells to a shard, so choosing one for a router whose shards
/// have one also raises the shard size, in the same step.
Refusal changeWithShardSize(Session& session, const ChangeSetting& change);

}  // namespace scalelab::app
