#include "app/diagrams/sequence_export.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "app/diagrams/sequence_painter.h"
#include "app/exports/mermaid.h"
#include "app/exports/picture.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {
namespace {

QString participantName(std::size_t lane) {
    return QString("p%1").arg(lane + 1);
}

QString mermaidOf(const Message& message) {
    return escapedForMermaid(display(message));
}

QStringList mermaidLinesOf(const diagrams::Step& step, std::size_t lanes) {
    using Type = diagrams::Step::Type;
    const QString from = participantName(step.from);
    const QString to = participantName(step.to);
    const QString text = ": " + mermaidOf(step.text);
    const auto noteOver = [&](std::size_t first, std::size_t last) {
        return "Note over " + participantName(first) + (first != last ? ',' + participantName(last) : QString()) + text;
    };
    switch (step.type) {
        case Type::Call: return {from + "->>" + to + text};
        case Type::Answer: return {from + "-->>" + to + text};
        case Type::RoundTrip:
            return {from + "->>" + to + text, to + "-->>" + from + ": " + mermaidOf(step.answer.value_or(Message()))};
        case Type::Pending: return {from + "--)" + to + text};
        case Type::Lost: return {from + "-x" + to + text};
        case Type::Note:
        case Type::Wait: return {noteOver(step.from, step.from)};
        case Type::Down:
        case Type::Up: return {noteOver(std::ranges::min(step.lanes), std::ranges::max(step.lanes))};
        case Type::Announcement:
        case Type::Verdict: break;
    }
    return {noteOver(0, lanes - 1)};
}

QString mermaidOf(const diagrams::Sequence& sequence, bool withSql) {
    QStringList lines{"title " + mermaidOf(sequence.title)};
    for (std::size_t place = 0; place < sequence.lanes.size(); ++place) {
        const diagrams::Lane& lane = sequence.lanes[place];
        lines << (lane.party != diagrams::kNoParty ? "actor " : "participant ") + participantName(place) + " as " +
                     (lane.group.empty() ? QString() : escapedForMermaid(toQt(lane.group)) + "<br/>") +
                     mermaidOf(lane.name);
    }
    const auto noteValue = [&](std::size_t lane, const diagrams::Value& value) {
        lines << "Note over " + participantName(lane) + ": " + mermaidOf(value.text);
    };
    for (std::size_t lane = 0; lane < sequence.lanes.size(); ++lane) {
        if (const std::optional<diagrams::Value>& value = sequence.lanes[lane].value) noteValue(lane, *value);
    }
    for (const diagrams::Step& step : sequence.steps) {
        const bool isWrong = step.severity == diagrams::Step::Severity::Wrong;
        if (isWrong) lines << "rect rgba(220, 40, 90, 0.15)";
        QStringList own = mermaidLinesOf(step, sequence.lanes.size());
        if (withSql && !step.sql.empty()) own.front() += "<br/>" + escapedForMermaid(toQt(step.sql));
        lines << own;
        for (const diagrams::Step::ShownValue& shown : step.values) noteValue(shown.lane, shown.value);
        if (isWrong) lines << "end";
    }
    return "sequenceDiagram\n    " + lines.join("\n    ") + '\n';
}

}  // namespace

QByteArray encodeSequence(const diagrams::Sequence& sequence, const QString& format, bool withSql) {
    if (format == "mmd") return mermaidOf(sequence, withSql).toUtf8();
    constexpr double kBorder = 16;
    const theme::Override onPaper(theme::Scheme::Light);
    const double width = SequenceLayout::comfortableWidth(sequence);
    const SequenceLayout layout = SequenceLayout::of(sequence, {.width = width, .showsSql = withSql});
    const TextBlock title = TextBlock::of(display(sequence.title), theme::font(20, QFont::Bold), width);
    const double top = title.rect.height() + 10;
    const Picture picture{QSizeF(width + 2 * kBorder, std::ceil(top + layout.bottom + 2 * kBorder)).toSize(),
                          [&](QPainter& painter) {
                              painter.translate(kBorder, kBorder);
                              title.paint(painter, theme::kInk);
                              painter.translate(0, top);
                              paintSequence(painter, sequence, layout);
                          }};
    return picture.encode(format);
}

}  // namespace scalelab::app
