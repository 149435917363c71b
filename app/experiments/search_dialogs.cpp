#include "app/experiments/search_dialogs.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

#include "app/widgets/background.h"
#include "canvas/display.h"
#include "canvas/edits.h"
#include "engine/experiments/hunt.h"
#include "engine/experiments/sizing.h"
#include "engine/experiments/sweep.h"
#include "engine/model/value_text.h"
#include "engine/text/problem.h"

namespace scalelab::app {

bool SearchDialogs::showConclusion(const QString& title, const QStringList& lines, const QString& offer) {
    QMessageBox box(QMessageBox::NoIcon, title, lines.join('\n'), QMessageBox::Close, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setStyleSheet("QLabel { font-size: 17px; }");
    QPushButton* take = offer.isEmpty() ? nullptr : box.addButton(offer, QMessageBox::AcceptRole);
    box.setDefaultButton(take);
    box.exec();
    return take != nullptr && box.clickedButton() == take;
}

void SearchDialogs::findFewestReplicas(const NodeId& node) {
    const Refusal failure = experiments::failureOf([&] {
        const Scenario scenario = m_session.document().scenario();
        if (scenario.findNode(node) == nullptr) throw BadInput(SL_TEXT("Add an app or a worker first."));
        bool isGiven = false;
        const QString typed =
            QInputDialog::getText(&m_window, tr("Fewest Replicas"),
                                  tr("The p99 to meet, with one replica of %1 lost:").arg(toQt(node.text())),
                                  QLineEdit::Normal, m_goal, &isGiven);
        if (!isGiven) return;
        m_goal = typed;
        const auto goal = fromValue<Duration>(parseValue(experiments::kLatencyGoal, typed.toStdString()));
        const std::optional<experiments::Sizing> sizing = computeInBackground(
            m_window, tr("Trying replica counts, each with one killed…"),
            [scenario, node, goal](const experiments::ExperimentExecutor& executor) {
                return experiments::Sizing::find(scenario, node, goal, experiments::kSeeds.initial, executor);
            });
        if (!sizing) return;
        QStringList lines{display(sizing->verdict()), {}};
        for (const auto& [count, trial] : sizing->trials) {
            lines << tr("%1 %2 replicas: p99 %3, errors %4")
                         .arg(trial.meetsGoal ? "✓" : "✗", displayAmount(count),
                              trial.p99Ms.mean ? displayLatency(*trial.p99Ms.mean) : "–",
                              displayShare(trial.errorRate.mean.value_or(0)));
        }
        if (!showConclusion(tr("Fewest Replicas"), lines,
                            sizing->fewest ? tr("Use %1").arg(*sizing->fewest) : QString()))
            return;
        const SettingPath replicas{node, std::string(scenario.findNode(node)->kind->members.count->key)};
        if (const Refusal refusal = m_session.change({replicas, toValue(*sizing->fewest)})) throw BadInput(*refusal);
    });
    m_session.showIfRefused(failure);
}

bool SearchDialogs::breakDesign() {
    bool isReady = false;
    const Refusal failure = experiments::failureOf([&] {
        Scenario scenario = m_session.document().scenario();
        const QString title = tr("Break My Design");
        const QString label = scenario.expectations.empty() ? tr("Looking for faults that spoil the audit…")
                                                            : tr("Looking for faults that break an expectation…");
        const auto search =
            computeInBackground(m_window, label, [scenario](const experiments::ExperimentExecutor& executor) {
                return experiments::hunt(scenario, experiments::kHuntRuns.initial, experiments::kHuntFaults.initial,
                                         executor);
            });
        if (!search) return;
        if (!*search) {
            showConclusion(title, {tr("It held under all %1 fault schedules.").arg(experiments::kHuntRuns.initial)});
            return;
        }
        const experiments::Counterexample& found = **search;
        QStringList lines{found.faults.empty() ? tr("It fails as it stands, with no fault added.")
                                               : tr("This breaks it:")};
        for (const TimelineEntry& entry : found.faults)
            lines << displayClock(entry.at) + "  " + display(std::get<Fault>(entry.action).describe());
        lines << QString();
        for (const Message& line : found.unmet) lines << display(line);
        if (!showConclusion(title, lines, tr("Set up the replay"))) return;
        m_session.reset();
        if (const Refusal refusal = m_session.document().edit(canvas::Edits::changeTimeline(found.scenario.timeline)))
            throw BadInput(*refusal);
        emit m_session.noticed(found.faults.empty()
                                   ? tr("Press Space to watch.")
                                   : tr("It is on the timeline. Press Space to watch, or undo to take it off."));
        isReady = true;
    });
    m_session.showIfRefused(failure);
    return isReady;
}

}  // namespace scalelab::app
