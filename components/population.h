#pragma once

#include <cstdint>

namespace scalelab {

/// A customer whose rows stay together. It is a request's `routingKey`.
enum class Tenant : std::uint32_t {};

constexpr std::uint32_t numberOf(auto id) {
    return static_cast<std::uint32_t>(id);
}

/// Who sends requests, and about what. Each request is about one item, and each tenant has an equal block of those.
struct Population {
    std::uint32_t users = 1;
    std::uint32_t tenants = 1;
    /// No fewer than the tenants.
    std::uint32_t items = 1;

    Tenant ownerOf(std::uint32_t item) const { return static_cast<Tenant>(std::uint64_t{item} * tenants / items); }
    /// A tenant's items are numbered from its first up to, but not including, its end.
    std::uint32_t firstItem(Tenant tenant) const {
        return static_cast<std::uint32_t>((std::uint64_t{numberOf(tenant)} * items + tenants - 1) / tenants);
    }
    std::uint32_t endItem(Tenant tenant) const { return firstItem(Tenant{numberOf(tenant) + 1}); }
};

}  // namespace scalelab
