#include "canvas/fault_menu.h"

#include <QMenu>

#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab {
namespace {

constexpr Duration kBriefly = 20s;

bool needsMending(const MemberView& member) {
    return member.isAfflicted() || member.failing > 0 || member.isHurtInside;
}

class FaultMenu {
    Q_DECLARE_TR_FUNCTIONS(FaultMenu)

public:
    FaultMenu(const Kind& kind, const std::function<void(const Action&)>& perform) : m_kind(kind), m_perform(perform) {}

    void addFor(QMenu& menu, const MemberPath& target, const QString& name, bool anyAlive, bool anyDead,
                bool anyAfflicted) const {
        const auto offer = [&](const QString& text, const Fault& fault) {
            if (!anyAlive || std::ranges::count(m_kind.faults, fault.kind) == 0) return;
            const QColor colour = fault.kind == FaultKind::Kill ? theme::kDanger : theme::kWarning;
            add(menu, fault.length ? QIcon() : theme::icon(choiceOf(fault.kind).key, colour), text.arg(name), fault);
        };
        if (anyDead || anyAfflicted) {
            add(menu, theme::icon("reset"), (anyDead ? tr("Restart %1") : tr("Mend %1")).arg(name), Recover{target});
        }
        offer(tr("Kill %1"), {FaultKind::Kill, target});
        offer(tr("Kill %1 for 20 s"), {FaultKind::Kill, target, kBriefly});
        offer(tr("Hang %1"), {FaultKind::Hang, target});
        offer(tr("Hang %1 for 20 s"), {FaultKind::Hang, target, kBriefly});
        offer(tr("Make %1 5 times as slow"), {FaultKind::Slow, target, std::nullopt, 5});
        offer(tr("Make %1 fail 30% of calls"), {FaultKind::Errors, target, std::nullopt, 0.3});
        offer(tr("Flush %1"), {FaultKind::Flush, target});
        offer(tr("Cut %1 off from other cells"), {FaultKind::Partition, target});
        offer(tr("Roll a bad version out to %1"), {FaultKind::BadVersion, target, std::nullopt, 0.5});
    }

    void add(QMenu& menu, const QIcon& icon, QString text, const Action& action) const {
        menu.addAction(icon, text.replace('&', "&&"), &menu, [perform = m_perform, action] { perform(action); });
    }

private:
    const Kind& m_kind;
    const std::function<void(const Action&)>& m_perform;
};

}  // namespace

void addFaultActions(QMenu& menu, const NodeItem& node, QPointF point,
                     const std::function<void(const Action&)>& perform) {
    const Kind& kind = *node.node().kind;
    const FaultMenu faults(kind, perform);
    const NodeView& view = node.view();
    QMenu* whole = &menu;
    if (const MemberView* member = node.viewOfMemberAt(point)) {
        const MemberPath path = *node.memberAt(point);
        const bool isDead = member->state == MemberState::Dead;
        faults.addFor(menu, path, toQt(path.text()), !isDead, isDead, needsMending(*member));
        menu.addSeparator();
        whole = menu.addMenu(FaultMenu::tr("All of them"));
    }
    const QString name = toQt(node.path().text());
    faults.addFor(*whole, node.path(), view.memberCount > 1 ? FaultMenu::tr("all of %1").arg(name) : name,
                  std::cmp_less(view.dead, view.memberCount), view.dead > 0,
                  std::ranges::any_of(view.members, needsMending));
    for (const Choice& action : kind.actions)
        faults.add(menu, {}, display(action.label), NodeAction{std::string(action.key), node.path()});
    menu.addSeparator();
}

}  // namespace scalelab
