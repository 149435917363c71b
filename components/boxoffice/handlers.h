#pragma once

#include "components/boxoffice/messages.h"
#include "engine/kernel/task.h"
#include "engine/network/call.h"

// What an app asks of its database for each route.

namespace scalelab {

enum class Locking : std::uint8_t { ConditionalUpdate, CheckThenWrite };

inline constexpr auto kLockings = std::to_array<Choice>(
    {{"conditional_update", SL_TEXT("Conditional update")}, {"check_then_write", SL_TEXT("Check, then write")}});

Task<Reply> browse(Chooser& database, Request request);
Task<Reply> reserve(Chooser& database, Request request, Locking locking);

/// The statements that `load` makes while seats are still free.
double statementRate(const Load& load, Locking locking);

}  // namespace scalelab
