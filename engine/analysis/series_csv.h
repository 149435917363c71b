#pragma once

#include "engine/model/result.h"
#include "engine/text/csv.h"

namespace scalelab::analysis {

/// Gives `visit` each number in a second, with its path.
void visitNumbers(const Result& group, const std::string& prefix, const auto& visit) {
    for (std::size_t i = 0; i < group.keys().size(); ++i) {
        const Result& child = group.children()[i];
        if (child.shape() == Result::Shape::Group) {
            visitNumbers(child, prefix + group.keys()[i] + '.', visit);
        } else {
            visit(prefix + group.keys()[i], child.number(""));
        }
    }
}

/// A run's `series`: a row for each second, and a column for each figure and for each node's ready replicas.
inline std::string seriesToCsv(const Result& result) {
    const Result& seconds = *result.find("series");
    Csv csv;
    if (seconds.size() > 0)
        visitNumbers(seconds.element(0), "",
                     [&](const std::string& path, std::optional<double>) { csv.addText(path); });
    csv.endRow();
    for (std::size_t i = 0; i < seconds.size(); ++i) {
        visitNumbers(seconds.element(i), "",
                     [&](const std::string&, std::optional<double> number) { csv.addNumber(number); });
        csv.endRow();
    }
    return csv.text();
}

}  // namespace scalelab::analysis
