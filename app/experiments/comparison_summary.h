#pragma once

#include <QWidget>
#include <vector>

#include "app/results/pinned_run.h"

namespace scalelab::app {

/// What differs between runs and how they came out, in large type. It shows the rows that fit, from the first.
class ComparisonSummary final : public QWidget {
    Q_OBJECT

public:
    void showRuns(const std::vector<PinnedRun>& runs);

private:
    void paintEvent(QPaintEvent* event) override;

    PinnedRun::Row m_names;
    std::vector<std::size_t> m_lines;
    std::vector<PinnedRun::Row> m_differences;
    std::vector<PinnedRun::Row> m_results;
};

}  // namespace scalelab::app
