#pragma once

#include <deque>
#include <functional>
#include <string>
#include <variant>

#include "components/data/query.h"
#include "components/workload/workload_run.h"
#include "engine/metrics/event_log.h"
#include "workloads/tickets/incident.h"

namespace scalelab::tickets {

/// What the sale's own code has done. A ServiceEvent is what a component has.
enum class SaleEvent : std::uint8_t {
    HeldInMemory,
    SoldInMemory,
    HandedTicket,
    ToldHeld,
    ToldAwaiting,
    ToldSold,
    ToldNo,
    ToldFailed,
    RefusedWebhook,
    Delivered,
    Edited,
    /// Any other statement.
    Executed,
};

/// One line of an incident's story.
struct StoryLine {
    Instant at;
    /// Nothing for what a periodic job did to many seats at once.
    std::optional<Fan> fan;
    /// The replica or provider that acted.
    std::string actor;
    Message what;
    std::string sql{};
};

/// What has lately been done to purchases, so that an incident can be explained. Only a window's run keeps any.
class History {
public:
    History(const Simulator& simulator, const EventLog& eventLog) : m_simulator(simulator), m_eventLog(eventLog) {}

    using Event = std::variant<SaleEvent, ServiceEvent>;
    /// `listener` is told of all that `note` and `noteEdit` are, whether or not any is kept.
    using Listener = std::function<void(const Member& actor, const Request&, Event)>;
    void setListener(Listener listener) { m_listener = std::move(listener); }
    bool isWatched() const { return m_eventLog.isOn(); }

    void note(const Member& actor, const Request& request, Event event) {
        if (m_listener) m_listener(actor, request, event);
        if (isWatched()) add(actor, request, event);
    }
    /// A fan's request for a seat, or their checkout, has ended.
    void noteAnswer(const Member& fans, Request request, const Reply& reply);
    /// The payload of these two is a StatementLabel.
    void noteEdit(const Member& server, const Request& request, const data::Query& query);
    void noteStatement(const Member& server, const Request& request, const data::Query& query, bool hasFailed);

    /// In order of time. The oldest lines may have been forgotten.
    std::vector<StoryLine> storyOf(const Incident& incident) const;

private:
    /// A statement's parameter in eight bytes. A text is the place of an order's state, or else a list.
    struct Argument {
        enum Type : std::uint8_t { kNumber, kTime, kText };
        std::int64_t value : 62;
        std::uint64_t type : 2;
    };

    struct Entry {
        Instant at;
        const Member* actor;
        StatementLabel label;
        Fan fan;
        Event event;
        bool hasRows = true;
        bool hasFailed = false;
        /// The rest are only for a statement.
        bool beginsTransaction = false;
        const sql::Statement* statement = nullptr;
        const Member* caller = nullptr;
        std::array<Argument, 7> arguments{};
    };

    Entry& add(const Member& actor, const Request& request, Event event);
    Entry& add(const Member& server, const Request& request, const data::Query& query, SaleEvent event);
    static StoryLine lineOf(const Entry& entry);
    /// Its statement with the values filled in, and times in seconds.
    static std::string spellOut(const Entry& entry);

    const Simulator& m_simulator;
    const EventLog& m_eventLog;
    Listener m_listener;
    std::deque<Entry> m_entries;
};

}  // namespace scalelab::tickets
