#include "components/catalog.h"

#include "components/boxoffice/box_office.h"
#include "components/kinds.h"
#include "components/unused_settings.h"
#include "components/work.h"
#include "engine/model/common_settings.h"

namespace scalelab {

namespace {

std::vector<Kind> priced(std::vector<Kind> kinds) {
    for (Kind& kind : kinds) {
        if (!kind.isSource() && !kind.isContainer()) kind.settings.emplace_back(kPrice);
    }
    return kinds;
}

}  // namespace

const Catalog& standardCatalog() {
    static const Catalog kCatalog{
        boxOfficeDomain(),
        priced({clientsKind(),     loadBalancerKind(),  apiGatewayKind(),  appKind(),     serverlessKind(),
                schedulerKind(),   databaseKind(),      readReplicaKind(), standbyKind(), cacheKind(),
                objectStoreKind(), queueKind(),         topicKind(),       workerKind(),  authKind(),
                searchKind(),      notificationsKind(), analyticsKind(),   paymentKind(), emailKind(),
                thirdPartyKind(),  cellRouterKind(),    cellKind()}),
        {"work",
         kWorkDistribution.key,
         kWorkSigma.key,
         kPrice.key,
         "startup",
         "cold_start",
         "cold_requests",
         "cold_factor",
         "deregister_delay",
         "lag",
         "replication_lag",
         "cell_latency",
         "copy_work",
         "declines",
         "quota",
         "quota_period",
         "webhook_delay",
         "webhook_duplicates",
         "webhook_loss",
         "webhook_forgeries",
         "latency",
         "fetches"},
        whySettingIsUnused};
    return kCatalog;
}

}  // namespace scalelab
