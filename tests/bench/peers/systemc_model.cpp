#define SC_INCLUDE_DYNAMIC_PROCESSES
#include <array>
#include <queue>
#include <systemc>

#include "model.h"

using namespace sc_core;

namespace {

/// A thread for each core. An arrival wakes only one that is idle, where an sc_fifo would wake them all.
struct Replica {
    std::queue<sc_time> waitingSince;
    std::vector<sc_event*> idle;
};

void sendFans(Model& model, std::array<Replica, Model::kReplicas>& replicas) {
    while (true) {
        wait(model.drawGap(), SC_SEC);
        Replica& replica = replicas[model.drawReplica()];
        replica.waitingSince.push(sc_time_stamp());
        if (replica.idle.empty()) continue;
        replica.idle.back()->notify();
        replica.idle.pop_back();
    }
}

void serve(Model& model, Replica& replica) {
    for (sc_event woken;;) {
        while (replica.waitingSince.empty()) {
            replica.idle.push_back(&woken);
            wait(woken);
        }
        const sc_time arrivedAt = replica.waitingSince.front();
        replica.waitingSince.pop();
        wait(model.drawWork(), SC_SEC);
        model.finished((sc_time_stamp() - arrivedAt).to_seconds());
    }
}

}  // namespace

int sc_main(int, char**) {
    Model model;
    std::array<Replica, Model::kReplicas> replicas;
    sc_spawn([&] { sendFans(model, replicas); });
    for (Replica& replica : replicas) {
        for (int core = 0; core < Model::kCores; ++core) sc_spawn([&] { serve(model, replica); });
    }
    sc_start(Model::kSeconds, SC_SEC);
    model.report();
    return 0;
}
