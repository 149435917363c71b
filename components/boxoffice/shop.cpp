#include "components/boxoffice/shop.h"

#include "components/boxoffice/clerk.h"
#include "components/protocols.h"

namespace scalelab {

void Shop::connect() {
    databases = DirectChooser(linksTo(Protocol::Statement));
    caches = DirectChooser(linksTo(kCacheProtocol));
    payments = DirectChooser(linksTo(kPaymentProtocol));
    mailers = DirectChooser(linksTo(kMailProtocol));
    objectStores = DirectChooser(linksTo(kObjectProtocol));
    queues = Outlets(linksTo(Protocol::Publish));
}

// Only now are the databases there to be connected to.
void Shop::begin() {
    m_hasBegun = true;
    for (const auto& member : members()) static_cast<Clerk&>(*member).books().replicaChanged();
}

}  // namespace scalelab
