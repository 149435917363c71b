#include "app/cli/command_files.h"

#include <QFileInfo>
#include <iostream>

#include "app/cli/terminal.h"
#include "app/lessons/built_in.h"
#include "app/window/panel_types.h"
#include "engine/editing/lesson_runs.h"
#include "engine/text/names.h"
#include "engine/text/problem.h"

namespace scalelab::app {

ScenarioFile openNamed(const std::string& name, const std::vector<std::string>& overrides) {
    ScenarioFile file = openScenario(programCatalog(), fileOrLesson(QString::fromStdString(name)), overrides);
    for (const Message& line : file.importReport.value_or(std::vector<Message>()))
        std::cerr << name << ": import: " << line.english() << '\n';
    return file;
}

Scenario scenarioOf(const Options& options) {
    Scenario scenario = openNamed(options.file, options.overrides).scenario;
    if (!options.step) return scenario;
    return parseOption("--step", [&] {
        const Lesson& lesson = scenario.lesson;
        if (cleanName(*options.step) == "solution") {
            if (!lesson.solution.changesDesign()) throw BadInput(SL_TEXT("this scenario has no solution"));
            return editing::runOfSolution(scenario);
        }
        if (lesson.steps.empty()) throw BadInput(SL_TEXT("this scenario has no steps"));
        const Setting<int> number{{"step"}, {.min = 1, .max = static_cast<int>(lesson.steps.size())}};
        return editing::runOfStep(scenario,
                                  lesson.steps[fromValue<std::size_t>(parseValue(number, *options.step)) - 1]);
    });
}

void requireNotAnInput(const QString& output, const Options& options) {
    std::vector<std::string> inputs = options.files;
    inputs.push_back(options.file);
    for (const std::string& input : inputs) {
        if (!isSameFile(output, QString::fromStdString(input))) continue;
        throw BadInput(
            Message(SL_TEXT("this is the input {input}, and some or all of it would be lost; write to another file"))
                .with("input", input),
            {output.toStdString()});
    }
}

void reportUnwritten(const Options& options) {
    if (options.to.empty()) return;
    const bool exists = QFileInfo::exists(QString::fromStdString(options.to));
    std::cerr << options.to << (exists ? ": not written, and left as it was\n" : ": not written\n");
}

}  // namespace scalelab::app
