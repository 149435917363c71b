#include "components/postgres/translation.h"

#include "components/postgres/clauses.h"
#include "components/postgres/definitions.h"
#include "engine/text/lists.h"

namespace scalelab::postgres {
namespace {

Command withOptions(Command::Verb verb, const Syntax& options) {
    Command command{verb};
    for (const Syntax& option : options.items()) {
        const std::string name = option["defname"].text();
        const std::string level = option["arg"]["sval"]["sval"].text();
        if (name == "transaction_read_only") {
            command.isReadOnly = static_cast<bool>(option["arg"]["ival"]["ival"]);
        } else if (name == "transaction_isolation") {
            command.isolation = level == "serializable"      ? Isolation::Serializable
                                : level == "repeatable read" ? Isolation::RepeatableRead
                                                             : Isolation::ReadCommitted;
        } else {
            option.refuse();
        }
    }
    return command;
}

Command transactionCommandOf(const Syntax& statement) {
    const std::string kind = statement["kind"].text();
    if (statement["savepoint_name"]) statement.refuse("SAVEPOINT");
    statement.allowOnly({"kind", "options"});
    if (kind == "TRANS_STMT_COMMIT") return {Command::Verb::Commit};
    if (kind == "TRANS_STMT_ROLLBACK") return {Command::Verb::Rollback};
    if (kind != "TRANS_STMT_BEGIN" && kind != "TRANS_STMT_START") statement.refuse();
    return withOptions(Command::Verb::Begin, statement["options"]);
}

Command commandOf(const Syntax& statement, std::span<const Table> tables) {
    const std::string_view kind = statement.kind();
    if (kind == "TransactionStmt") return transactionCommandOf(statement);
    if (kind == "VariableSetStmt" && statement["name"].text() == "TRANSACTION")
        return withOptions(Command::Verb::SetTransaction, statement["args"]);
    const bool isSelect = kind == "SelectStmt";
    if (!isSelect && kind != "InsertStmt" && kind != "UpdateStmt" && kind != "DeleteStmt") statement.refuse();
    Context context{tables};
    Scope scope(context);
    const Select select = isSelect ? selectOf(statement, scope, false) : writeOf(statement, scope);
    if (context.lockingSubqueries > 1) statement.refuse("(… FOR UPDATE) … (… FOR UPDATE)");
    const bool onlyReads = isSelect && !select.locksRows && context.lockingSubqueries == 0;
    const auto columnOf = [](const Field& field) { return Column{field.name, field.value.type}; };
    return {onlyReads ? Command::Verb::Read : Command::Verb::Write, select.sql, transformed(select.fields, columnOf)};
}

}  // namespace

Setup translateSetup(const std::string& text) {
    const ParseTree tree(text);
    Definitions definitions;
    std::vector<Command> commands;
    for (const Syntax& statement : tree.statements()) {
        if (definitions.add(statement)) continue;
        Command command = commandOf(statement, definitions.tables());
        if (command.verb == Command::Verb::Rollback) statement.refuse();
        command.line = statement.line();
        if (command.usesRows()) commands.push_back(std::move(command));
    }
    return {definitions.tables(), definitions.sqliteSchema(), std::move(commands)};
}

Command translateStatement(const std::string& text, std::span<const Table> tables) {
    const ParseTree tree(text);
    const std::vector<Syntax> statements = tree.statements();
    if (statements.size() != 1) {
        throw SqlError(sql::SqlState::FeatureNotSupported, SL_TEXT("write one statement here"),
                       statements.empty() ? 0 : statements[1].line());
    }
    return commandOf(statements.front(), tables);
}

}  // namespace scalelab::postgres
