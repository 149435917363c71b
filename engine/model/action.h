#pragma once

#include <variant>

#include "engine/model/fault.h"
#include "engine/model/ids.h"
#include "engine/model/setting.h"

namespace scalelab {

/// Ends every fault on its target, or with an unnamed target every fault there is.
struct Recover {
    static constexpr std::string_view kKey = "recover";
    FaultTarget target;

    bool operator==(const Recover&) const = default;
};

struct ChangeSetting {
    SettingPath path;
    Value value;

    bool operator==(const ChangeSetting&) const = default;
};

/// One of the domain's own actions, or with a subject one of its requests, by its key.
struct DomainAction {
    std::string key;
    std::optional<int> subject{};

    bool operator==(const DomainAction&) const = default;
};

/// One of the actions of a node's kind, by its key.
struct NodeAction {
    std::string key;
    MemberPath target;

    bool operator==(const NodeAction&) const = default;
};

/// Anything done to a run under way, whether from a file's timeline or from the window.
using Action = std::variant<Fault, Recover, ChangeSetting, DomainAction, NodeAction>;

/// Who does an action. What an autoscaler does follows from the rest, so a replay leaves it out.
/// `Repeat` is what was done by hand before a rewind, and now happens again.
enum class Cause : std::uint8_t { Hand, Repeat, Timeline, Autoscaler };

inline constexpr Setting<Duration> kAt{{"at"}, {.max = kLongestRun}};
inline constexpr Setting<std::optional<Duration>> kFor{{"for"}, {.min = 1ns, .max = kLongestRun, .noneWord = "ever"}};

struct TimelineEntry {
    Instant at;
    Action action;

    bool operator==(const TimelineEntry&) const = default;
};

template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace scalelab
