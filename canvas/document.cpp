#include "canvas/document.h"

#include "canvas/display.h"
#include "engine/editing/layout.h"
#include "engine/editing/repair.h"

namespace scalelab::canvas {

/// Holds the whole scenario from the other side of an edit. Scenarios are small, and an undo that is a swap cannot
/// miss one of an edit's consequences.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, Scenario after, const Edit& edit)
        : QUndoCommand(edit.name),
          m_document(document),
          m_other(std::move(after)),
          m_mergeKey(edit.mergeKey),
          m_isAuthors(!document.m_isLocked) {}

    void redo() override { swap(); }
    void undo() override { swap(); }

    const Scenario& other() const { return m_other; }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* later) override {
        if (static_cast<const Step*>(later)->m_mergeKey != m_mergeKey) return false;
        setObsolete(m_other == m_document.m_scenario);
        return true;
    }

private:
    void swap() {
        emit m_document.aboutToChange();
        std::swap(m_document.m_scenario, m_other);
        if (m_isAuthors) emit m_document.authored();
        emit m_document.changed();
    }

    Document& m_document;
    Scenario m_other;
    QString m_mergeKey;
    bool m_isAuthors;
};

Document::Document(Scenario scenario) : m_scenario(std::move(scenario)) {
    editing::layOut(m_scenario);
}

const Scenario* Document::otherSideOf(int step) const {
    const QUndoCommand* command = m_history.command(step);
    return command != nullptr ? &static_cast<const Step*>(command)->other() : nullptr;
}

void Document::replace(Scenario scenario) {
    emit aboutToBeReplaced();
    m_scenario = std::move(scenario);
    editing::layOut(m_scenario);
    m_history.clear();
    emit replaced();
}

Refusal Document::edit(const Edit& edit) {
    Scenario after = m_scenario;
    Refusal refusal = edit.apply(after);
    if (!refusal && m_isLocked && edit.heedsLocks) refusal = refuseLocked(m_scenario, after);
    // Before the repair, which expands the cells.
    if (!refusal) refusal = refuseTotals(after);
    const std::vector<Message> consequences = refusal ? std::vector<Message>() : editing::repair(after);
    if (!refusal) refusal = refuseSettings(after);
    if (refusal) return refusal;
    if (after != m_scenario) m_history.push(new Step(*this, std::move(after), edit));
    const QStringList lines = textsOf(consequences, [](const Message& each) { return display(each); });
    if (!lines.isEmpty()) emit noticed(lines.join('\n'));
    return std::nullopt;
}

}  // namespace scalelab::canvas
