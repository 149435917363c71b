#include "engine/model/kind.h"

#include "engine/model/common_settings.h"

namespace scalelab {

bool Kind::heedsOnWireTo(const Kind& callee, std::string_view setting) const {
    if (setting == kLatency.key) return true;
    if (setting == kWeight.key)
        return std::ranges::count(wiring.weighs, feeds(callee) ? Protocol::Delivery : callee.wiring.serves) > 0;
    if (setting == kIdempotencyKey.key) return wiring.outflow == Outflow::Calls && callee.wiring.readsKeys;
    return wiring.outflow != Outflow::Stream;
}

}  // namespace scalelab
