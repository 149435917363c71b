#pragma once

#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "workloads/tickets/incident.h"

namespace scalelab::tickets {

/// Which edits each version of a catalog page contains. A page's row names only its last edit, and its `revision` also
/// counts edits that no fan was told of and those that a retry made twice, so the row alone cannot tell what it lacks.
class EditLog {
public:
    /// For a statement that is about to edit a page.
    EditId newId() {
        m_executions.emplace_back();
        return static_cast<EditId>(m_executions.size() - 1);
    }

    /// The statement `id` has edited, for `request`, a page whose last edit was `previous`. It may never commit.
    void noteExecuted(EditId id, EditId previous, const Request& request) {
        const EditId first = m_unconfirmed.try_emplace(request.id, id).first->second;
        m_executions[numberOf(id)] = {previous, first, Tenant{request.routingKey}};
    }

    /// The fan has been told that the edit was made. One that no database executed is not followed.
    void noteConfirmed(const Request& request) {
        if (const auto edit = m_unconfirmed.extract(request.id))
            m_executions[numberOf(edit.mapped())].isConfirmed = true;
    }

    /// The confirmed edits that are in none of the pages whose last edits are `lastEdits`.
    std::vector<Incident> lackingFrom(std::span<const EditId> lastEdits) const {
        std::vector<bool> isKept(m_executions.size());
        for (EditId id : lastEdits) {
            for (; id != EditId{}; id = m_executions[numberOf(id)].previous)
                isKept[numberOf(m_executions[numberOf(id)].first)] = true;
        }
        std::vector<Incident> lacking;
        for (std::uint32_t number = 0; const Execution& execution : m_executions) {
            if (execution.isConfirmed && !isKept[number])
                lacking.push_back({.edit = EditId{number}, .tenant = execution.tenant});
            ++number;
        }
        return lacking;
    }

private:
    struct Execution {
        EditId previous{};
        /// The first execution for the same request, which stands for them all.
        EditId first{};
        Tenant tenant{};
        bool isConfirmed = false;
    };

    /// By id, from the zero that stands for no edit.
    std::deque<Execution> m_executions{Execution{}};
    /// The first execution of each request that has yet to be confirmed.
    std::unordered_map<RequestId, EditId> m_unconfirmed;
};

}  // namespace scalelab::tickets
