#pragma once

#include <QWidget>

#include "app/lessons/guide.h"

class QLabel;

namespace scalelab {

/// A window for the presenter alone: the step's answer, its result and its notes, and what comes next.
class SpeakerNotes final : public QWidget {
    Q_OBJECT

public:
    SpeakerNotes(Guide& guide, QWidget* parent);

private:
    void refresh();

    Guide& m_guide;
    QLabel* m_title;
    QLabel* m_notes;
    QLabel* m_answer;
    QLabel* m_next;
};

}  // namespace scalelab
