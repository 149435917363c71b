#pragma once

#include <chrono>
#include <set>

#include "engine/experiments/executor.h"

namespace scalelab::experiments {

/// A student's design with the lesson's load, faults, locked settings and facts, and its goals
/// as the expectations. Throws BadInput with every way in which the design breaks the lesson's rules.
Scenario applyLessonRules(const Scenario& lesson, Scenario submission);

/// A submission is read with these overrides, so that a mistake in a part that the lesson replaces cannot fail it.
inline const std::vector<std::string> kSubmissionOverrides{"timeline=", "expect=", "lesson=", "warmup=0"};

struct Grade {
    struct Goal {
        Expectation goal;
        /// On the seed that was furthest from meeting it. Nothing if it had no value on one.
        std::optional<double> worst{};
        int seedsMet = 0;
    };

    int seeds = 0;
    /// Why it could not be run to its end.
    std::vector<Message> objections{};
    std::vector<Goal> goals{};

    bool isPass() const { return failureReasons().empty(); }
    /// The objections, and then a line for each goal that was missed.
    std::vector<Message> failureReasons() const;
};

struct GradingOptions {
    int seeds = 5;
    /// Wall time for each run.
    Duration timeLimit = 1min;
};

/// Runs it on the lesson's seed and those after it. Whatever is wrong with it goes into the grade.
Grade gradeSubmission(const Scenario& lesson, const Scenario& submission, const GradingOptions& options,
                      const ExperimentExecutor& executor);

/// The nodes that a lesson is about: its sources, and those that its locks, its goals and its timeline name.
std::set<NodeId> essentialNodes(const Scenario& lesson);

/// The ways in which `design` bypasses the lesson's problem, such as by leaving a fault's target with no work.
/// It must be valid, and have every essential node.
std::vector<Message> bypassesOf(const Scenario& lesson, const Scenario& design);

}  // namespace scalelab::experiments
