#pragma once

#include <utility>
#include <vector>

#include "engine/kernel/simulator.h"
#include "engine/text/message.h"

namespace scalelab {

/// Something worth telling whoever watches a run.
struct Happening {
    enum class Sort : std::uint8_t { Fault, Recovery, Change, Observation };

    Instant at;
    Sort sort;
    Message text;
};

/// Keeps happenings until the window takes them. Nobody reads those of a batch run, so it starts switched off.
class Journal {
public:
    explicit Journal(const Simulator& simulator) : m_simulator(simulator) {}

    void switchOn() { m_on = true; }
    bool isOn() const { return m_on; }
    void note(Happening::Sort sort, Message text) {
        if (m_on) m_happenings.push_back({m_simulator.now(), sort, std::move(text)});
    }
    std::vector<Happening> take() { return std::exchange(m_happenings, {}); }

private:
    const Simulator& m_simulator;
    bool m_on = false;
    std::vector<Happening> m_happenings;
};

}  // namespace scalelab
