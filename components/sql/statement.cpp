#include "components/sql/statement.h"

#include <algorithm>

#include "components/sql/sql_tokens.h"

namespace scalelab::sql {

Statement::Statement(std::string_view sql, std::uint32_t drawNumber, Verb verb)
    : m_text(sql), m_verb(verb), m_drawNumber(drawNumber) {
    const std::vector<Token> tokens = tokensOf(sql);
    const std::size_t clause = findOutside(tokens, {"for"});
    m_locksRows = clause + 1 < tokens.size() && tokens[clause + 1].is("update");
}

bool hasOwnConflictRule(const std::string& sql) {
    const std::vector<Token> tokens = tokensOf(sql);
    return std::ranges::adjacent_find(tokens, [](const Token& one, const Token& next) {
               return one.isAny({"or", "conflict"}) && next.isAny({"rollback", "fail", "ignore", "replace"});
           }) != tokens.end();
}

}  // namespace scalelab::sql
