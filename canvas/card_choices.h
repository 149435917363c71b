#pragma once

#include <QStringList>
#include <set>
#include <string>
#include <vector>

#include "engine/model/catalog.h"
#include "engine/model/lesson.h"

namespace scalelab::canvas {

/// A setting that a card shows, with its value.
struct CardChoice {
    /// From the best to the shortest, such as "Locking: Row lock" and "Row lock".
    QStringList wordings;
    /// Whether the lesson's steps or its solution set it.
    bool isOfLesson = false;
};

/// The settings of `node` that `lesson` is about. If there are none, the first of its choices and switches that is
/// not at its default: a kind lists its settings from the most important down.
std::vector<CardChoice> choicesOf(const Node& node, const Lesson& lesson, const Catalog& catalog);
/// The settings of `wire` that a step or the solution changes.
std::set<std::string> keysChangedBy(const Lesson& lesson, const WireId& wire);

}  // namespace scalelab::canvas
