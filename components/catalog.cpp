#include "components/catalog.h"

#include "components/boxoffice/box_office.h"
#include "components/kinds.h"

namespace scalelab {

const Catalog& standardCatalog() {
    static const Catalog kCatalog{
        boxOfficeDomain(),
        {clientsKind(), loadBalancerKind(), appKind(), schedulerKind(), databaseKind(), readReplicaKind(),
         standbyKind(), cacheKind(), objectStoreKind(), queueKind(), topicKind(), workerKind(), paymentKind(),
         emailKind(), thirdPartyKind(), cellRouterKind(), cellKind()}};
    return kCatalog;
}

}  // namespace scalelab
