#pragma once

#include <memory>

#include "engine/diagrams/sequence.h"
#include "engine/experiments/executor.h"
#include "workloads/tickets/diagram_subject.h"

namespace scalelab::tickets {

/// A run as it stands, in a form that another thread can replay.
struct RunSoFar {
    runtime::ReplayLog replayLog;
    Instant now;
    std::shared_ptr<const Findings> findings;

    static RunSoFar of(runtime::Run& run);
};

/// The place among its kind of the finding that `subject` picks.
std::size_t placeOf(const FindingSubject& subject, const Findings& findings);

/// Replays `run` with tracing. Throws BadInput, with words for the reader, if it has no such subject so far.
diagrams::Sequence drawDiagram(const RunSoFar& run, const DiagramSubject& subject,
                               const experiments::ExperimentExecutor& executor);

}  // namespace scalelab::tickets
