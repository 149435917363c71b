#pragma once

#include <cstdint>
#include <string>

namespace scalelab::test {

/// Whether a design has capacity to spare everywhere, or one tight limit and perhaps a spike of load.
enum class Strain : std::uint8_t { None, OneLimit };

/// The file of a small design that serves its fans, drawn from `seed`: proxies, cells, apps, data, queues and
/// providers.
std::string workingDesign(std::uint64_t seed, Strain strain);

}  // namespace scalelab::test
