#pragma once

#include "components/boxoffice/books.h"
#include "components/data/database_client.h"

namespace scalelab {

/// The books of a replica that has a database.
class SqlBooks final : public Books {
public:
    SqlBooks(Member& member, DirectChooser& databases, const ShopRules& rules)
        : m_database(member, databases, rules), m_rules(rules) {}

    DatabaseClient& database() { return m_database; }

    Task<Reply> hold(Request request) override;
    Task<Reply> openOrder(Request request) override;
    Task<Reply> markPaid(Request request, Guard guard) override;
    Task<Reply> beginRefund(Request request) override;
    Task<Reply> markOrder(Request request, OrderState state, Guard guard) override;
    Task<Reply> issueTicket(Request request) override;
    void replicaChanged(MemberState state) override { m_database.adjustPools(state); }

private:
    DatabaseClient m_database;
    const ShopRules& m_rules;
    LockTable m_memoryLocks;
};

/// A procedure of one statement. It replies with the SqlResult.
Task<Reply> runStatement(SqlSession& database, Sql sql);

}  // namespace scalelab
