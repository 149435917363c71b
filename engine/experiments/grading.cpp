#include "engine/experiments/grading.h"

#include <fmt/format.h>
#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>

#include "engine/model/common_settings.h"
#include "engine/model/flow.h"
#include "engine/model/quantities.h"

namespace scalelab {
namespace {

void imposeValue(Node& node, const SettingSpec& spec, const Node* model) {
    node.settings.set(spec.key, model != nullptr ? model->settings.valueOf(spec) : spec.initial);
    for (auto& [number, own] : node.overrides) own.erase(spec.key);
    std::erase_if(node.overrides, [](const auto& each) { return each.second.empty(); });
    if (model == nullptr || model->id != node.id) return;
    for (const auto& [number, own] : model->overrides) {
        if (const Value* value = own.find(spec.key)) node.overrides[number].set(spec.key, *value);
    }
}

/// Brings a submission under a lesson's rules, and notes those that it cannot be made to keep.
class Invigilator {
public:
    Invigilator(const Scenario& lesson, Scenario& design) : m_lesson(lesson), m_design(design) {}

    std::vector<Problem> enforce() && {
        m_design.settings = m_lesson.settings;
        m_design.domainSettings = m_lesson.domainSettings;
        m_design.timeline = m_lesson.timeline;
        m_design.expectations = m_lesson.lesson.goals;
        m_design.lesson = {};
        imposeLoad();
        imposeSettings();
        countKinds();
        if (m_problems.empty()) object(refuseSettings(m_design));
        if (m_problems.empty()) object(refuseTimeline(m_design));
        if (m_problems.empty()) requireTargetsInUse();
        return std::move(m_problems);
    }

private:
    void object(const Refusal& refusal) {
        if (refusal) m_problems.push_back({{}, *refusal});
    }

    /// The lesson's node of that id and kind, if it has one.
    const Node* originalOf(const Node& node) const {
        const Node* original = m_lesson.findNode(node.id);
        return original != nullptr && original->kind == node.kind ? original : nullptr;
    }

    Node* requireNode(const Node& original) {
        Node* node = m_design.findNode(original.id);
        if (node != nullptr && node->kind == original.kind) return node;
        object(Message(SL_TEXT("the lesson's {node} ({kind}) is missing"))
                   .with("node", original.id.text())
                   .with("kind", original.kind->key));
        return nullptr;
    }

    void imposeLoad() {
        std::vector<NodeId> strangers;
        for (const Node& node : m_design.nodes) {
            if (node.kind->isSource() && originalOf(node) == nullptr) strangers.push_back(node.id);
        }
        m_design.remove(strangers, {});
        for (const Node& original : m_lesson.nodes) {
            const auto isOfIt = [&](const Variable& setting) {
                return setting.owner() == original.id && !setting.wire();
            };
            const bool isNeeded = original.kind->isSource() ||
                                  std::ranges::count(m_lesson.lesson.lockedNodes, original.id) > 0 ||
                                  std::ranges::any_of(m_lesson.lesson.lockedSettings, isOfIt);
            Node* node = isNeeded ? requireNode(original) : nullptr;
            if (node != nullptr && original.kind->isSource()) node->settings = original.settings;
        }
    }

    bool isFixed(const Node& original, const SettingSpec& spec) const {
        return std::ranges::count(m_lesson.catalog->givens, spec.key) > 0 ||
               m_lesson.lesson.locks(Variable(SettingPath{original.id, std::string(spec.key)}));
    }

    // A node that the student has added is held to the lesson's first of its kind, or a lock would be no bar at all.
    void imposeSettings() {
        for (Node& node : m_design.nodes) {
            const Node* model = originalOf(node);
            if (const auto first = std::ranges::find(m_lesson.nodes, node.kind, &Node::kind);
                model == nullptr && first != m_lesson.nodes.end())
                model = &*first;
            for (const SettingSpec& spec : node.kind->settings) {
                const bool namesOwnPart = spec.type == ValueType::InnerNode && originalOf(node) == nullptr;
                if (isFixed(model != nullptr ? *model : node, spec) && !namesOwnPart) imposeValue(node, spec, model);
            }
        }
        for (const Variable& setting : m_lesson.lesson.lockedSettings) {
            if (setting.existsIn(m_design)) {
                if (setting.wire() || setting.isOfOneCell()) setting.setIn(m_design, setting.valueIn(m_lesson));
            } else if (setting.wire()) {
                object(Message(SL_TEXT("the lesson's wire {wire} is missing")).with("wire", setting.wire()->text()));
            }
        }
    }

    void countKinds() {
        for (const KindQuota& quota : m_lesson.lesson.quotas) {
            const auto count = std::ranges::count(m_design.nodes, quota.kind, &Node::kind);
            if (count >= quota.fewest && count <= quota.most) continue;
            object(Message(count < quota.fewest
                               ? SL_TEXT("the lesson needs at least {limit} of the kind {kind}, and there are {count}")
                               : SL_TEXT("the lesson allows at most {limit} of the kind {kind}, and there are {count}"))
                       .with("limit", count < quota.fewest ? quota.fewest : quota.most)
                       .with("kind", quota.kind->key)
                       .with("count", count));
        }
    }

    // A decoy that has the target's name and none of its work would take the fault for it.
    void requireTargetsInUse() {
        std::set<NodeId> targets;
        for (const TimelineEntry& entry : m_lesson.timeline) {
            const auto* fault = std::get_if<Fault>(&entry.action);
            if (fault != nullptr && !fault->target.isEverywhere())
                targets.insert(fault->target.far ? fault->target.far->node : fault->target.node);
        }
        const Plan lessonPlan(m_lesson);
        const Plan plan(m_design);
        const Flow lessonFlow(lessonPlan);
        const Flow flow(plan);
        for (const NodeId& id : targets) {
            const Node& original = *m_lesson.findNode(id);
            const Node* node = requireNode(original);
            if (node != nullptr && lessonFlow.busiestCopy(lessonPlan, original).offered > 0 &&
                flow.busiestCopy(plan, *node).offered == 0)
                object(
                    Message(SL_TEXT("a fault strikes {node}, but nothing calls it any more")).with("node", id.text()));
        }
    }

    const Scenario& m_lesson;
    Scenario& m_design;
    std::vector<Problem> m_problems;
};

/// How far `actual` is on the wrong side of the goal.
double shortfall(const Expectation& goal, std::optional<double> actual) {
    using enum Expectation::Comparison;
    if (!actual) return std::numeric_limits<double>::infinity();
    if (goal.comparison == Equal) return std::abs(*actual - goal.bound);
    return goal.comparison == AtMost || goal.comparison == Below ? *actual - goal.bound : goal.bound - *actual;
}

Result runInTime(Scenario scenario, Duration patience, const Effort& effort) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    Run run(std::move(scenario));
    effort.advance(run, kNever, [&] { return std::chrono::steady_clock::now() > deadline; });
    if (run.phase() == Run::Phase::Finished) return run.result();
    throw BadInput(Message(SL_TEXT("its run had not ended after {time}")).with("time", formatRoughly(patience)));
}

}  // namespace

Scenario underLesson(const Scenario& lesson, Scenario submission) {
    if (std::vector<Problem> problems = Invigilator(lesson, submission).enforce(); !problems.empty())
        throw BadInput(std::move(problems));
    return submission;
}

bool Grade::isPass() const {
    return failings().empty();
}

std::vector<Message> Grade::failings() const {
    std::vector<Message> lines = objections;
    for (const auto& [goal, worst, seedsMet] : goals) {
        if (seedsMet == seeds) continue;
        lines.push_back(Message(worst ? SL_TEXT("{goal} is missed on {missed} of {seeds} seeds, at worst with {actual}")
                                      : SL_TEXT("{goal} has no value"))
                            .with("goal", goal.text)
                            .with("missed", seeds - seedsMet)
                            .with("seeds", seeds)
                            .with("actual", Numeral{fmt::format("{:.4g}", worst.value_or(0))}));
    }
    return lines;
}

Grade gradeSubmission(const Scenario& lesson, const Scenario& submission, const GradingTerms& terms,
                      const Effort& effort) {
    Grade grade{terms.seeds};
    const std::vector<Expectation>& goals = lesson.lesson.goals;
    std::vector figures(static_cast<std::size_t>(terms.seeds), std::vector<std::optional<double>>());
    try {
        const Scenario design = underLesson(lesson, submission);
        std::atomic<int> done = 0;
        effort.forEach(figures.size(), [&](std::size_t seed) {
            Scenario seeded = design;
            seeded.settings.set(kSeed, design.settings.get(kSeed) + static_cast<std::int64_t>(seed));
            const Result result = runInTime(std::move(seeded), terms.patience, effort);
            for (const Expectation& goal : goals) figures[seed].push_back(result.number(goal.path));
            effort.onProgress(1.0 * ++done / terms.seeds);
        });
    } catch (const BadInput& error) {
        for (const Problem& problem : error.problems()) grade.objections.push_back(problem.cause);
    } catch (const std::exception& error) {
        grade.objections.push_back(describeFailure(error));
    }
    for (std::size_t i = 0; i < goals.size() && grade.objections.empty(); ++i) {
        Grade::Goal& outcome = grade.goals.emplace_back(Grade::Goal{goals[i], figures.front()[i]});
        for (const auto& ofSeed : figures) {
            outcome.seedsMet += static_cast<int>(goals[i].isMetBy(ofSeed[i]));
            if (shortfall(goals[i], ofSeed[i]) > shortfall(goals[i], outcome.worst)) outcome.worst = ofSeed[i];
        }
    }
    return grade;
}

}  // namespace scalelab
