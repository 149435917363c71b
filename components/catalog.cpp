#include "components/catalog.h"

#include "components/boxoffice/box_office.h"
#include "components/kinds.h"

namespace scalelab {

const Catalog& standardCatalog() {
    static const Catalog kCatalog{boxOfficeDomain(),
                                  {clientsKind(), loadBalancerKind(), appKind(), databaseKind(), queueKind(),
                                   workerKind(), cellRouterKind(), cellKind()}};
    return kCatalog;
}

}  // namespace scalelab
