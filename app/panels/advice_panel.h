#pragma once

#include <QAction>
#include <QFuture>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <QWidget>
#include <utility>

#include "app/session/session.h"
#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "engine/analysis/advice.h"
#include "engine/editing/review.h"
#include "engine/runtime/run.h"

namespace scalelab::app {

/// The diagnosis and the cost of the run, and the design's warnings, in plain words: at its end, or on request before
/// that.
class AdvicePanel final : public QScrollArea {
    Q_OBJECT

public:
    explicit AdvicePanel(Session& session) : m_session(session) {
        scrollVertically(*this);
        setWidget(makePanel());
        m_findings->setLayout(m_sections);

        auto* diagnose = new QAction(tr("Diagnose now"), this);
        connect(diagnose, &QAction::triggered, this, &AdvicePanel::diagnoseSoFar);
        QToolButton* button = named("diagnose", makeButton(*diagnose));
        QBoxLayout* top = makeRow({{m_caption, 1}, button});
        widget()->setLayout(makeColumn({top, m_findings, spacer()}, QMargins(14, 10, 12, 12)));

        const auto forget = [this, button] {
            m_hasShownResult = false;
            button->show();
            showCaption(tr("It comes when the run ends."));
        };
        connect(&session, &Session::restarted, this, forget);
        connect(&session.run(), &RunController::brokeDown, this, [this, button](const QString& reason) {
            m_hasShownResult = true;
            button->hide();
            showCaption(tr("No result: %1.").arg(reason));
        });
        connect(&session.run(), &RunController::advanced, this, [this, button](const runtime::Snapshot& snapshot) {
            if (!snapshot.result || std::exchange(m_hasShownResult, true)) return;
            button->hide();
            showAdvice(*snapshot.result, tr("From the whole run."));
        });
        forget();
    }

private:
    QLabel* addSection(const char* name, const QString& title) {
        QLabel* text = named(name, makeParagraph("finding"));
        auto* box = new QWidget;
        box->setLayout(makeColumn({makeLabel("heading", title), text}, QMargins(0, 8, 0, 0), 2));
        m_sections->addWidget(box);
        return text;
    }

    void diagnoseSoFar() {
        m_session.run()
            .inspect([](const runtime::Run& run) { return run.result(); })
            .then(this, [this](const Result& result) {
                if (m_hasShownResult) return;
                if (result.number("requests.sent") == 0) return showCaption(tr("Nothing has been measured yet."));
                showAdvice(result,
                           tr("From the run up to %1.")
                               .arg(displayClock(kStart + fromSeconds(result.number("duration_s").value_or(0)))));
            });
    }

    void showAdvice(const Result& result, const QString& caption) {
        const analysis::Advice advice(result);
        const QStringList sizes = textsOf(advice.sizing, [](const Message& line) { return display(line); });
        QStringList hints;
        if (advice.idle) hints << display(*advice.idle);
        const Plan plan(m_session.document().scenario());
        for (const editing::Warning& warning : editing::reviewDesign(plan, LoadEstimate(plan)))
            hints << display(warning.describe()) + '.';
        const auto showIfAny = [](QLabel& label, const QString& text) {
            label.setText(text);
            label.parentWidget()->setVisible(!text.isEmpty());
        };
        m_caption->setText(caption);
        QStringList failures;
        if (advice.failures) failures << display(*advice.failures);
        if (advice.greyFailure) failures << display(*advice.greyFailure);
        showIfAny(*m_failures, failures.join("\n\n"));
        showIfAny(*m_hints, hints.join("\n\n"));
        m_bottleneck->setText(display(advice.bottleneck));
        m_singlePoints->setText(display(advice.singlePoints));
        m_sizing->setText(sizes.isEmpty() ? tr("No node that has replicas did any work.") : sizes.join("\n\n"));
        m_cost->setText(display(advice.cost));
        m_findings->show();
    }

    void showCaption(const QString& caption) {
        m_caption->setText(caption);
        m_findings->hide();
    }

    Session& m_session;
    QLabel* m_caption = makeParagraph("caption");
    QWidget* m_findings = new QWidget;
    QBoxLayout* m_sections = makeColumn({}, kNoMargins, 2);
    QLabel* m_failures = addSection("failures", tr("Failures"));
    QLabel* m_bottleneck = addSection("bottleneck", tr("Bottleneck"));
    QLabel* m_singlePoints = addSection("single_points", tr("Single points of failure"));
    QLabel* m_sizing = addSection("sizing", tr("Replicas"));
    QLabel* m_hints = addSection("hints", tr("Hints"));
    QLabel* m_cost = addSection("cost", tr("Cost"));
    bool m_hasShownResult = false;
};

}  // namespace scalelab::app
