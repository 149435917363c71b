#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/ids.h"

namespace scalelab {

/// One row of a Table setting: the tenants from `first` to `last` go to one cell.
struct Assignment {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    /// Its node has no name if only a number was written.
    MemberPath cell{};

    std::string tenantsText() const;
    std::string cellText() const;
};

/// From "0-9: shop#1, 42: 3", in order of tenant. Throws BadInput.
std::vector<Assignment> parseAssignments(std::string_view text);
std::string formatAssignments(const std::vector<Assignment>& rows);

}  // namespace scalelab
