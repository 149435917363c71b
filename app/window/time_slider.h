#pragma once

#include <QAction>
#include <QGuiApplication>
#include <QProgressBar>
#include <QProxyStyle>
#include <QSlider>
#include <QToolButton>
#include <QWidget>

#include "app/session/session.h"
#include "app/widgets/widgets.h"

namespace scalelab::app {

/// Goes to any moment of the run. While it is held it shows what was recorded then; letting go makes it the present.
class TimeSlider final : public QWidget {
    Q_OBJECT

public:
    explicit TimeSlider(Session& session) : m_session(session) {
        auto* style = new JumpingStyle;
        style->setParent(this);
        m_slider->setStyle(style);
        m_slider->setObjectName("time");
        m_slider->setAccessibleName(tr("Time"));
        m_slider->setToolTip(
            tr("Drag back to any moment, change something, and play on with the same arrivals and faults"));
        m_slider->setFocusPolicy(Qt::TabFocus);
        m_slider->setSingleStep(10);
        m_slider->setPageStep(100);
        m_slider->setTracking(false);
        m_progress->setFormat(tr("Replaying… %p%"));
        auto* cancel = new QAction(tr("Cancel"), this);
        m_cancel = named("cancel_seek", makeButton(*cancel));

        setLayout(makeRow({makeLabel("caption", tr("Time")), {m_slider, 1}, {m_progress, 1}, m_cancel},
                          QMargins(10, 0, 12, 0)));

        connect(cancel, &QAction::triggered, &session.run(), &RunController::cancelSeek);
        connect(m_slider, &QSlider::sliderPressed, this, &TimeSlider::showHeld);
        connect(m_slider, &QSlider::sliderMoved, this, &TimeSlider::showHeld);
        connect(m_slider, &QSlider::sliderReleased, this, [this] {
            emit m_session.run().scrubbed(std::nullopt);
            go();
        });
        // The keys and the wheel. A press on the groove only begins a drag.
        connect(m_slider, &QSlider::actionTriggered, this, [this] {
            if (QGuiApplication::mouseButtons() == Qt::NoButton) go();
        });
        connect(&session.run(), &RunController::advanced, this, &TimeSlider::showRun);
        showRun({});
    }

private:
    static constexpr Duration kNotch = 100ms;

    /// A click on the groove takes the handle there.
    class JumpingStyle final : public QProxyStyle {
        int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                      QStyleHintReturn* data) const override {
            return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                        : QProxyStyle::styleHint(hint, option, widget, data);
        }
    };

    static int notchOf(Instant instant) { return static_cast<int>((instant - kStart) / kNotch); }

    void showRun(const runtime::Snapshot& snapshot) {
        const bool isUnderWay = snapshot.rewinding || snapshot.playback == runtime::Playback::Skipping;
        if (!isUnderWay && m_session.run().isUpToDate()) m_sought.reset();
        const bool showsProgress = m_sought && isUnderWay && !m_slider->isSliderDown() && !m_slider->hasFocus();
        m_slider->setVisible(!showsProgress);
        m_progress->setVisible(showsProgress);
        m_cancel->setVisible(m_sought && isUnderWay);
        if (showsProgress) {
            const double ahead = toSeconds(snapshot.now - m_soughtFrom) / toSeconds(*m_sought - m_soughtFrom + 1ns);
            m_progress->setValue(static_cast<int>(100 * snapshot.rewinding.value_or(ahead)));
        }
        if (m_sought || m_slider->isSliderDown()) return;
        // A run with no end gets room a minute at a time, so that the handle does not stand still.
        const Instant end = snapshot.hasEnd()
                                ? snapshot.arrivalsEnd
                                : std::chrono::ceil<std::chrono::minutes>(m_session.run().furthest() + 1ns);
        const QSignalBlocker blocker(m_slider);
        m_slider->setMaximum(notchOf(end));
        m_slider->setValue(notchOf(snapshot.now));
    }

    void showHeld() {
        if (m_session.run().isPlaying()) m_session.run().setPlaying(false);
        emit m_session.run().scrubbed(chosen());
    }

    void go() {
        if (m_slider->sliderPosition() == notchOf(m_sought.value_or(m_session.run().snapshot().now))) return;
        m_sought = chosen();
        m_soughtFrom = m_session.run().snapshot().now;
        m_session.run().seek(chosen());
    }

    Instant chosen() const { return kStart + m_slider->sliderPosition() * kNotch; }

    Session& m_session;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QProgressBar* m_progress = new QProgressBar;
    QToolButton* m_cancel;
    /// The moment at which the handle was released, until the run has reached it.
    std::optional<Instant> m_sought;
    Instant m_soughtFrom;
};

}  // namespace scalelab::app
