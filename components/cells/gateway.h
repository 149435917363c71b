#pragma once

#include <optional>

#include "components/token_bucket.h"
#include "engine/metrics/call_meter.h"
#include "engine/network/choosers.h"
#include "engine/network/component.h"

namespace scalelab {

/// A build of a cell's software.
struct Release {
    int version = 0;
    /// The share of its calls that a bad one fails.
    double bug = 0;

    bool operator==(const Release&) const = default;
};

class Rollout;

/// The way into and out of one copy of a cell. To the engine it stands for that copy.
class Gateway final : public Member {
public:
    /// `toEntry` is nothing if the cell has no entry.
    Gateway(Component& cell, std::size_t copy, const std::optional<Link>& toEntry, Rollout& rollout);

    /// Kept by the routers' directories.
    struct Tenants {
        std::int64_t resident = 0;
        std::int64_t served = 0;
    } tenants;
    /// While it is, it fails its checks and refuses calls.
    bool isCatchingUp = false;

    bool isPilot() const { return m_isPilot; }
    /// Whether it has a version of its own, which rollouts leave alone.
    bool isPinned() const { return m_pin.has_value(); }
    Release release() const { return m_pin.value_or(m_release); }
    void deploy(Release release);
    /// Nothing if the cell has no entry.
    const std::optional<Link>& toEntry() const { return m_entry; }

    Health health() const override;
    void configure() override;
    void recover() override;
    CallMeter* meter() override { return &m_meter; }
    std::string badge() const override;
    std::vector<double> ownResults() const override;
    static std::vector<std::string_view> resultFields();

private:
    class Passage;

    Job serve(Request request, Responder responder) override;
    Outcome screen(const Request& request);
    void turnedAway(const Request& request) override;

    std::optional<Link> m_entry;
    DirectChooser m_toEntry;
    Rollout& m_rollout;
    Release m_release;
    std::optional<Release> m_pin;
    bool m_isPilot = false;
    RandomKey m_bugStream;
    TokenBucket m_limit;
    std::int64_t m_limited = 0;
    CallMeter m_meter;
};

}  // namespace scalelab
