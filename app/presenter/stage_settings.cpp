#include "app/presenter/stage_settings.h"

#include <QAction>
#include <QGridLayout>
#include <algorithm>

#include "app/session/open_cell.h"
#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/model/wire_settings.h"

namespace scalelab::app {
namespace {

constexpr int kSettingColumns = 3;
constexpr std::size_t kMostMainSettings = 6;

/// Goes through the choices with two buttons. A drop-down list would open as a window, which is not magnified.
class ChoiceStepper final : public SettingEditor {
public:
    ChoiceStepper(const SettingSpec& spec, Commit commit) : SettingEditor(spec, std::move(commit)) {
        setObjectName(toQt(spec.key));
        m_label->setAlignment(Qt::AlignCenter);
        QToolButton* next = makeStep("next", "›", StageSettings::tr("Next choice"), 1);
        setFocusProxy(next);
        setLayout(makeRow({makeStep("previous", "‹", StageSettings::tr("Previous choice"), -1), {m_label, 1}, next},
                          kNoMargins, 0));
    }

    void showValue(const Value& value) override {
        m_chosen = static_cast<int>(std::get<ChoiceIndex>(value));
        m_label->setText(display(spec().choices[static_cast<std::size_t>(m_chosen)].label));
    }

private:
    QToolButton* makeStep(const char* name, const QString& sign, const QString& meaning, int way) {
        auto* action = new QAction(sign, this);
        connect(action, &QAction::triggered, this, [this, way] { step(way); });
        QToolButton* button = named(name, makeButton(*action, "step"));
        button->setAccessibleName(meaning);
        return button;
    }

    // A choice that the design refuses is passed over.
    void step(int way) {
        const int count = static_cast<int>(spec().choices.size());
        const int from = m_chosen;
        for (int distance = 1; distance < count; ++distance) {
            if (commit(static_cast<ChoiceIndex>((from + count + way * distance) % count))) return;
        }
    }

    QLabel* m_label = makeLabel("chosen");
    int m_chosen = 0;
};

bool fitsOnALine(const SettingSpec& spec) {
    using enum ValueType;
    return std::ranges::count(std::array{Count, Number, Rate, Share, Duration, Flag, Choice}, spec.type) > 0;
}

bool isVariedBy(const Lesson& lesson, const Variable& setting) {
    const auto isIn = [&](const std::vector<SettingOverride>& overrides) {
        return std::ranges::any_of(overrides, [&](const SettingOverride& each) {
            return each.variable.owner() == setting.owner() && each.variable.wire() == setting.wire() &&
                   each.variable.key() == setting.key();
        });
    };
    return isIn(lesson.solution.overrides) || std::ranges::any_of(lesson.steps, isIn, &LessonStep::overrides);
}

}  // namespace

StageSettings::StageSettings(Session& session) : m_session(session) {
    setLayout(makeRow({}, kNoMargins));
    connect(&session, &Session::designChanged, this, &StageSettings::refresh);
}

void StageSettings::inspect(const canvas::Selection& selection) {
    m_selection = selection;
    m_shown = mainSettings();
    rebuild();
    refresh();
}

bool StageSettings::hasSubject() const {
    const Scenario& design = m_session.inForce();
    if (m_selection.size() != 1 || !m_selection.annotations.empty()) return false;
    return m_selection.wires.empty() ? design.findNode(m_selection.nodes.front()) != nullptr
                                     : design.findWire(m_selection.wires.front()) != nullptr;
}

void StageSettings::focusFirst() {
    if (!m_editors.empty()) m_editors.front()->setFocus(Qt::TabFocusReason);
}

std::vector<Variable> StageSettings::allSettings() const {
    const Scenario& design = m_session.inForce();
    std::vector<Variable> settings;
    if (!hasSubject()) return settings;
    for (const WireId& wire : m_selection.wires) {
        for (const SettingSpec& spec : wireSettings()) {
            if (design.findNode(wire.from)->kind->usesWireSetting(*design.findNode(wire.to)->kind, spec.key))
                settings.emplace_back(wire, spec.key);
        }
    }
    for (const NodeId& node : m_selection.nodes) {
        const bool isOpenCell = m_session.openCell() && m_session.openCell()->node == node;
        for (const SettingSpec& spec : design.specsOf(node)) {
            const SettingPath path = pathToEdit(design, m_session.openCell(), node, spec.key);
            if (!isOpenCell || path.cellNumber) settings.emplace_back(path);
        }
    }
    return settings;
}

Settings StageSettings::valuesBeside(const Variable& setting) const {
    const Scenario& design = m_session.inForce();
    if (const std::optional<WireId> wire = setting.wire()) return design.findWire(*wire)->settings;
    return design.findNode(setting.owner())->settingsIn(setting.path()->cellNumber.value_or(0));
}

// Those that the lesson varies come first, then the node's size and those that the file sets. They are shown in the
// inspector's order, which does not give the solution away.
std::vector<Variable> StageSettings::mainSettings() const {
    const Scenario& design = m_session.inForce();
    const Lesson& lesson = m_session.document().scenario().lesson;
    std::vector<Variable> open = allSettings();
    std::erase_if(open, [&](const Variable& setting) {
        const SettingSpec& spec = setting.specIn(design);
        return !fitsOnALine(spec) || !spec.mattersAmong(valuesBeside(setting)) ||
               (m_session.document().isLocked() && lesson.locks(setting));
    });
    std::vector<Variable> ranked = open;
    std::ranges::stable_sort(ranked, std::greater(), [&](const Variable& setting) {
        return std::tuple(isVariedBy(lesson, setting), setting.isReplicaCountIn(design),
                          valuesBeside(setting).find(setting.key()) != nullptr);
    });
    std::erase_if(open, [&](const Variable& setting) {
        return std::cmp_greater_equal(std::ranges::find(ranked, setting) - ranked.begin(), kMostMainSettings);
    });
    return open;
}

void StageSettings::refresh() {
    if (!hasSubject()) return;
    if (const std::vector<Variable> wanted = mainSettings(); wanted != m_shown) {
        m_shown = wanted;
        rebuild();
    }
    for (std::size_t i = 0; i < m_shown.size(); ++i) m_editors[i]->showValue(m_shown[i].valueIn(m_session.inForce()));
}

void StageSettings::rebuild() {
    m_editors.clear();
    // The old form may be in the middle of the edit that led here.
    if (QWidget* old = std::exchange(m_form, nullptr)) {
        old->hide();
        old->deleteLater();
    }
    if (!hasSubject()) return;
    m_form = new QWidget;
    auto* grid = new QGridLayout(m_form);
    grid->setContentsMargins(16, 4, 16, 6);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(0);
    const QString name = m_selection.wires.empty() ? toQt(m_selection.nodes.front().text())
                                                   : toQt(m_selection.wires.front().from.text()) + " → " +
                                                         toQt(m_selection.wires.front().to.text());
    QLabel* heading = makeParagraph("heading", name);
    heading->setFixedWidth(110);
    grid->addWidget(heading, 0, 0, 5, 1);
    for (int place = 0; const Variable& setting : m_shown) {
        const int row = 2 * (place / kSettingColumns);
        const int column = 1 + place++ % kSettingColumns;
        grid->addWidget(makeLabel("stageCaption", display(setting.specIn(m_session.inForce()).label)), row, column);
        grid->addWidget(m_editors.emplace_back(makeEditor(setting)), row + 1, column);
    }
    if (m_shown.empty()) grid->addWidget(makeLabel("status", tr("It has no setting that you may change.")), 0, 1, 5, 3);
    for (int column = 1; column <= kSettingColumns; ++column) grid->setColumnStretch(column, 1);
    grid->setRowStretch(4, 1);
    layout()->addWidget(m_form);
}

SettingEditor* StageSettings::makeEditor(const Variable& setting) {
    const SettingSpec& spec = setting.specIn(m_session.inForce());
    // An editor commits when it loses the keyboard, which can be just after its subject was deleted.
    SettingEditor::Commit commit = [this, setting, &spec](const Value& value) -> Refusal {
        if (!setting.existsIn(m_session.inForce())) return std::nullopt;
        if (const std::optional<WireId> wire = setting.wire()) return m_session.changeWire(*wire, spec, value);
        return m_session.change({*setting.path(), value});
    };
    SettingEditor* editor = spec.type == ValueType::Choice ? new ChoiceStepper(spec, std::move(commit))
                                                           : makeSettingEditor(spec, std::move(commit));
    connect(editor, &SettingEditor::rejected, &m_session, &Session::refused);
    connect(editor, &SettingEditor::done, this, &StageSettings::done);
    return editor;
}

}  // namespace scalelab::app
