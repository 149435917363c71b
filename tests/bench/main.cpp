#include "measuring.h"

int main() {
    using namespace scalelab::bench;
    const std::array verdicts{measureWholeRuns(), compareWithPeers(), measureScaling()};
    return std::ranges::count(verdicts, false) == 0 ? 0 : 1;
}
