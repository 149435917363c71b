#include "app/experiments/figures.h"

#include <QLocale>

#include "canvas/display.h"
#include "components/boxoffice/findings.h"

namespace scalelab {

QString Figure::text(std::optional<double> value) const {
    if (!value) return "–";
    switch (unit) {
        case Unit::Milliseconds: return displayLatency(*value);
        case Unit::Share: return displayShare(*value);
        case Unit::Dollars: return '$' + QLocale().toString(*value, 'f', 2);
        case Unit::Count: break;
    }
    return displayAmount(*value);
}

std::vector<Figure> Figure::all() {
    using enum Unit;
    std::vector<Figure> figures{{"ok_latency_ms.mean", tr("Mean of successes"), Milliseconds},
                                {"latency_ms.p99", tr("p99"), Milliseconds},
                                {"requests.error_rate", tr("Errors"), Share},
                                {"requests.goodput", tr("Served a second"), Count},
                                {"cost.per_hour", tr("Cost an hour"), Dollars},
                                {"sale.sold", tr("Seats sold"), Count},
                                {"tenants.affected", tr("Tenants affected"), Count}};
    for (const MistakeName& mistake : kMistakes)
        figures.push_back({std::string(mistake.field), display(mistake.label), Count});
    return figures;
}

}  // namespace scalelab
