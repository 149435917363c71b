#include <array>
#include <queue>

#include "model.h"

namespace {

struct Departure {
    double at;
    double arrivedAt;
    std::size_t replica;

    bool operator<(const Departure& other) const { return at > other.at; }
};

struct Replica {
    int busy = 0;
    std::queue<double> waitingSince;
};

}  // namespace

int main() {
    Model model;
    std::array<Replica, Model::kReplicas> replicas;
    std::priority_queue<Departure> departures;
    for (double arrival = model.drawGap(); arrival < Model::kSeconds;) {
        if (departures.empty() || arrival < departures.top().at) {
            const std::size_t chosen = model.drawReplica();
            if (replicas[chosen].busy < Model::kCores) {
                ++replicas[chosen].busy;
                departures.push({arrival + model.drawWork(), arrival, chosen});
            } else {
                replicas[chosen].waitingSince.push(arrival);
            }
            arrival += model.drawGap();
            continue;
        }
        const Departure done = departures.top();
        departures.pop();
        model.finished(done.at - done.arrivedAt);
        Replica& replica = replicas[done.replica];
        if (replica.waitingSince.empty()) {
            --replica.busy;
        } else {
            departures.push({done.at + model.drawWork(), replica.waitingSince.front(), done.replica});
            replica.waitingSince.pop();
        }
    }
    model.report();
}
