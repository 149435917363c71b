#pragma once

#include <stdexcept>
#include <utility>

#include "components/sql/statement.h"
#include "engine/text/message.h"

namespace scalelab::postgres {

/// A mistake that PostgreSQL would find before it ran the statement, or SQL that would not run here as it does there.
struct SqlError : std::runtime_error {
    SqlError(sql::SqlState code, Message why, int lineInText, bool isFromParser = false)
        : std::runtime_error(why.english()),
          state(code),
          cause(std::move(why)),
          line(lineInText),
          isInGrammar(isFromParser) {}

    bool isUnsupported() const { return state == sql::SqlState::FeatureNotSupported; }

    sql::SqlState state;
    Message cause;
    /// From 0.
    int line;
    /// Whether the parser found it. PostgreSQL looks for no other in a transaction that has failed.
    bool isInGrammar;
};

}  // namespace scalelab::postgres
