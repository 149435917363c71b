#include "app/exports/mermaid.h"

#include "canvas/display.h"
#include "canvas/wire_item.h"
#include "engine/text/controls.h"

namespace scalelab::app {

namespace {

/// Mermaid's own names for nodes, which users' ids could not all be.
QString nameOf(const Scenario& scenario, const NodeId& id) {
    return QString("n%1").arg(scenario.findNode(id) - scenario.nodes.data() + 1);
}

QString declaration(const Scenario& scenario, const Node& node) {
    const QString count = node.size() > 1 ? QString(" ×%1").arg(node.size()) : QString();
    return nameOf(scenario, node.id) + "[\"" + escapedForMermaid(toQt(node.label.empty() ? node.id.name : node.label)) +
           count + (node.kind->isContainer() ? " · " : "<br>") + escapedForMermaid(display(node.kind->title)) + "\"]\n";
}

}  // namespace

QString escapedForMermaid(const QString& text) {
    QString safe;
    for (const QChar letter : toQt(withoutControls(text.toStdString())).simplified()) {
        const bool isPlain = letter.unicode() > 127 || letter.isLetterOrNumber() || letter == ' ' || letter == ',';
        safe += isPlain ? QString(letter) : QString("#%1;").arg(static_cast<int>(letter.unicode()));
    }
    return safe;
}

QString toMermaid(const Scenario& scenario) {
    QString text = "flowchart LR\n";
    for (const Node& node : scenario.nodes) {
        if (node.id.isInner()) continue;
        text += (node.kind->isContainer() ? "    subgraph " : "    ") + declaration(scenario, node);
        if (!node.kind->isContainer()) continue;
        for (const Node& inner : scenario.nodes) {
            if (node.id.contains(inner.id)) text += "        " + declaration(scenario, inner);
        }
        text += "    end\n";
    }
    for (const Wire& wire : scenario.wires) {
        const QString label = escapedForMermaid(canvas::WireItem::labelFor(wire.settings).replace('\n', ", "));
        text += "    " + nameOf(scenario, wire.id.from) + (label.isEmpty() ? " --> " : " -->|\"" + label + "\"| ") +
                nameOf(scenario, wire.id.to) + '\n';
    }
    return text;
}

}  // namespace scalelab::app
