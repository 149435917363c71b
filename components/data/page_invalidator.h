#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <span>
#include <vector>

#include "components/data/cache_calls.h"
#include "components/data/cache_settings.h"
#include "components/population.h"
#include "components/protocols.h"
#include "engine/kernel/task.h"
#include "engine/network/choosers.h"
#include "engine/network/component.h"

namespace scalelab::data {

using ChangedPages = boost::container::small_vector<Tenant, 2>;

/// Deletes the pages that one writer's commits have changed, from each of its caches that has `on_write: invalidate`.
class PageInvalidator {
public:
    explicit PageInvalidator(const Component& writer) {
        for (const Link* link : writer.linksTo(kCacheProtocol)) m_caches.emplace_back(*link);
    }

    bool isOn() const { return std::ranges::any_of(m_caches, takesDeletes); }

    /// The write stands whether or not a delete gets through, so a failure only leaves the page as it is.
    Task<Reply> invalidate(Request request, std::span<const Tenant> pages) {
        constexpr std::uint32_t kFirstDelete = 0xde1e00;
        for (std::uint32_t sent = 0; const Tenant page : pages) {
            for (DirectChooser& cache : m_caches) {
                if (!takesDeletes(cache)) continue;
                Request call = followUp(request, kFirstDelete + sent++);
                call.payload.put(CacheCall{CacheCall::Verb::Delete, {CacheKey::Space::Page, numberOf(page)}});
                co_await Call(cache, call);
            }
        }
        co_return Reply{};
    }

private:
    static bool takesDeletes(const DirectChooser& cache) {
        return invalidatesOnWrite(cache.links().front()->to->node().settings());
    }

    std::vector<DirectChooser> m_caches;
};

}  // namespace scalelab::data
