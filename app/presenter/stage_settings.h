#pragma once

#include <QWidget>
#include <vector>

#include "app/session/session.h"
#include "app/widgets/setting_editor.h"
#include "canvas/edits.h"

namespace scalelab::app {

/// The main settings of the selected node or wire, in the caption's place, so that the class's idea can be tried there
/// and then. Each change is an edit of the document.
class StageSettings final : public QWidget {
    Q_OBJECT

public:
    explicit StageSettings(Session& session);

    void inspect(const canvas::Selection& selection);
    /// Whether one node or wire is selected.
    bool hasSubject() const;
    void focusFirst();

signals:
    /// The keyboard can go back to the canvas.
    void done();

private:
    std::vector<Variable> allSettings() const;
    std::vector<Variable> mainSettings() const;
    Settings valuesBeside(const Variable& setting) const;
    void refresh();
    void rebuild();
    SettingEditor* makeEditor(const Variable& setting);

    Session& m_session;
    canvas::Selection m_selection;
    std::vector<Variable> m_shown;
    /// One for each of `m_shown`.
    std::vector<SettingEditor*> m_editors;
    QWidget* m_form = nullptr;
};

}  // namespace scalelab::app
