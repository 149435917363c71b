#include <fmt/format.h>
#include <sys/resource.h>
#include <chrono>

#include "components/catalog.h"
#include "engine/runtime/run.h"
#include "engine/yaml/scenario_reader.h"

namespace {

constexpr double kFewestRequestsPerSecond = 1e6;
constexpr double kMostMegabytes = 100;

constexpr const char* kNineReplicas = R"(
duration: 1h
nodes:
  fans: {kind: clients, rate: 4000, mix: {browse: 100%}}
  lb: {kind: load_balancer, policy: random}
  api: {kind: app, replicas: 9, cores: 10, work: 20ms}
wires: [fans -> lb -> api]
)";

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace

int main() {
    using namespace scalelab;
    const Scenario scenario = readScenario(standardCatalog(), kNineReplicas, "bench");
    const auto started = std::chrono::steady_clock::now();
    const Result result = runToEnd(scenario);
    const double seconds = toSeconds(std::chrono::steady_clock::now() - started);

    const double requests = result.number("requests.sent").value_or(0);
    const bool isFast = requests / seconds >= kFewestRequestsPerSecond;
    const bool isSmall = peakMegabytes() < kMostMegabytes;
    fmt::print("Nine replicas at 4,000 requests a second, for a simulated hour, on one thread\n");
    fmt::print("  {:.0f} requests in {:.2f} s; mean {:.2f} ms, p99 {:.1f} ms\n", requests, seconds,
               result.number("latency_ms.mean").value_or(0), result.number("latency_ms.p99").value_or(0));
    fmt::print("  speed   {:.2f} million requests a second (target: at least 1) {}\n", requests / seconds / 1e6,
               isFast ? "met" : "MISSED");
    fmt::print("  memory  {:.1f} MB at its peak (target: under 100) {}\n", peakMegabytes(), isSmall ? "met" : "MISSED");
    return isFast && isSmall ? 0 : 1;
}
