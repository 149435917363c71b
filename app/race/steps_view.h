#pragma once

#include <QWidget>

#include "app/diagrams/sequence_layout.h"
#include "app/race/race_lab.h"

namespace scalelab::app {

/// The connections side by side, with time running down: each step, and what it has been answered.
class RaceStepsView final : public QWidget {
    Q_OBJECT

public:
    explicit RaceStepsView(RaceLab& lab);

private:
    struct Card {
        std::size_t step = 0;
        qsizetype lane = 0;
        QRectF box{};
        TextBlock sql{};
        std::optional<TextBlock> outcome{};
        QColor outcomeColour{};
    };

    struct Style {
        int pixels;
        /// The most that a card takes of the width.
        double share;
    };

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    double centreOf(qsizetype lane, qsizetype lanes) const;
    /// As it is once `sentSteps` are sent, which is now or the end.
    Card cardFor(std::size_t step, std::size_t sentSteps, Style style, const QStringList& lanes) const;
    Style chooseStyle(const QStringList& lanes) const;
    /// All of them, or else those round the last that was sent.
    std::vector<Card> laidOut() const;
    void paintHeads(QPainter& painter) const;
    void moveBy(int steps);

    RaceLab& m_lab;
    int m_wheelTurn = 0;
};

}  // namespace scalelab::app
