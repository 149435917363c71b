#pragma once

#include <QAction>
#include <QWidget>
#include <optional>
#include <vector>
#include "app/session/session.h"
#include "app/timeline/entry_form.h"
#include "app/widgets/presentable.h"
#include "canvas/theme.h"

namespace scalelab::app {

class TimelineStrip;

/// Edits the scenario's timeline, also while it plays. The form changes the chosen entry, or else prepares a new one.
class TimelinePanel final : public QWidget, public Presentable {
    Q_OBJECT

public:
    explicit TimelinePanel(Session& session);

    void setPresenting(bool presenting) override;

private:
    void refresh();
    void choose(std::optional<std::size_t> row);
    void enterForm(std::optional<std::size_t> row);
    /// Puts `entry`, or nothing, in the place of the one in `row`, or of none.
    void replace(std::optional<std::size_t> row, const std::optional<TimelineEntry>& entry);
    Instant axisEnd() const;

    Session& m_session;
    EntryForm* m_form = new EntryForm;
    TimelineStrip* m_strip;
    QAction* m_remove = new QAction(theme::icon("clear"), tr("Remove"), this);
    QWidget* m_controls = new QWidget;
    QWidget* m_keepRow = new QWidget;
    bool m_isPresenting = false;
    std::optional<std::size_t> m_chosen;
    std::vector<TimelineEntry> m_shown;
    Instant m_shownEnd;
};

}  // namespace scalelab::app
