#pragma once

#include <map>
#include <string>

#include "engine/model/result.h"
#include "engine/model/scenario.h"

namespace scalelab::test {

/// A run's result, and its `sale` and `audit` counted again without the audit.
struct SaleRecount {
    /// It is one number, except where lost edits cannot be told from those that no fan was told of.
    struct Range {
        std::int64_t least = 0;
        std::int64_t most = 0;
    };

    Result result;
    /// By result field.
    std::map<std::string, Range> figures{};
    std::int64_t editsLost = 0;
    /// The tenants that only a retry takes to a cell that answers.
    std::int64_t tenantsAnsweredByRetry = 0;
};

/// Runs the scenario, and counts from the databases as `run --db` saves them and from a plain log of what fans were
/// told and what providers did. It finds the cell that answers each tenant by sending it a request after the run.
SaleRecount recountSale(const Scenario& scenario);

}  // namespace scalelab::test
