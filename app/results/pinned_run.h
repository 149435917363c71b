#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "canvas/display.h"
#include "engine/experiments/executor.h"

namespace scalelab::app {

/// A run's design, actions and results up to one moment, kept for comparing and exporting.
struct PinnedRun {
    Q_DECLARE_TR_FUNCTIONS(PinnedRun)

public:
    struct Row {
        QString label;
        /// One for each run.
        QStringList cells;
    };

    static PinnedRun of(const runtime::Run& run);
    /// Runs it to its end.
    static PinnedRun ofWhole(const Scenario& scenario, const experiments::ExperimentExecutor& executor);
    /// What differs in how they were set up and in what was done to them, and then their results side by side.
    static std::vector<Row> differences(const std::vector<PinnedRun>& runs);
    static std::vector<Row> results(const std::vector<PinnedRun>& runs);

    QString measuredSpan() const { return displaySpan(from, until); }
    /// Whether its design answers requests on acceptance.
    bool hasCompletion() const { return !series.completions.empty(); }

    /// The scenario that the run started from.
    Scenario design;
    /// The actions performed up to that moment, by the timeline or by hand.
    std::vector<TimelineEntry> done;
    /// Its requests were counted between these two.
    Instant from;
    Instant until;
    Result result;
    Series series;
    QString name{};
    /// Which of the chart's lines is its own.
    std::size_t line = 0;
};

}  // namespace scalelab::app
