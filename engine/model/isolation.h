#pragma once

#include <array>

#include "engine/model/setting.h"

namespace scalelab {

enum class Isolation : std::uint8_t { ReadCommitted, RepeatableRead, Serializable };

inline constexpr auto kIsolations = std::to_array<Choice>({{"read_committed", SL_TEXT("Read committed")},
                                                           {"repeatable_read", SL_TEXT("Repeatable read")},
                                                           {"serializable", SL_TEXT("Serializable")}});

}  // namespace scalelab
