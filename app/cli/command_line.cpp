#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "engine/text/problem.h"

namespace scalelab {

namespace {

/// One value each time, taken as it is: CLI11 would split a YAML list into several.
CLI::Option* addRepeated(CLI::App& command, const char* name, std::vector<std::string>& values, const char* help) {
    return command
        .add_option_function<std::string>(
            name, [&values](const std::string& text) { values.push_back(text); }, help)
        ->trigger_on_parse();
}

void addExperiments(const auto& add, Options& options) {
    CLI::App* sweep = add("sweep", "Run every combination of some values, on several seeds", sweepCommand);
    addRepeated(*sweep, "--vary", options.axes, "A list or a range, as in api.replicas=8..16 or lb.policy=random,hash")
        ->type_name("SETTING=VALUES");
    addRepeated(*sweep, "--measure", options.measures, "A further number of the result, as in audit.double_sold")
        ->type_name("FIELD");
    CLI::Option* csv = sweep->add_flag("--csv", options.csv, "Print the points as CSV");
    sweep->add_flag("--json", options.json, "Print the points as JSON")->excludes(csv);
    sweep->add_option("--shard", options.shard, "Make only the Ith of N shares of the runs, and print it for merge")
        ->type_name("I/N")
        ->excludes(csv)
        ->excludes(sweep->add_option("--to", options.to, "Also save an .html report, or an .svg, .png or .pdf chart"));

    CLI::App* merge = add("merge", "Join the shards of a sweep, and print its JSON", mergeCommand);
    merge->add_option("PART", options.files, "What each sweep --shard printed")->required();
    merge->add_flag("--csv", options.csv, "Print CSV instead");

    CLI::App* size = add("size", "Find the fewest replicas that meet a p99 with one of them lost", sizeCommand);
    size->add_option("--p99", options.p99, "The goal, as in 150ms")->type_name("DURATION")->required();
    size->add_option("--node", options.node, "Whose replicas, if several nodes have them")->type_name("ID");

    CLI::App* hunt = add("hunt", "Search for faults that break an expect, or else the audit", huntCommand);
    hunt->add_option("--runs", options.runs, "How many fault schedules to try [200]")->type_name("N");
    hunt->add_option("--faults", options.faults, "The kinds to try, as in kill,hang [all]")->type_name("LIST");
    hunt->add_option("--to", options.to, "Save what it finds in this .yaml file");

    CLI::App* trace = add("trace", "Show where one request's time went, and where the tail's goes", traceCommand);
    CLI::Option* percentile =
        trace->add_option("--percentile", options.percentile, "Where the tail begins [99]")->type_name("P");
    trace->add_option("--request", options.request, "Trace the Nth request instead")
        ->type_name("N")
        ->excludes(percentile);

    for (CLI::App* command : {sweep, size})
        command->add_option("--seeds", options.seeds, "Runs for each point [5]")->type_name("N");
    for (CLI::App* command : {sweep, size, hunt})
        command->add_option("--jobs", options.jobs, "Runs at once [one a core]")->type_name("N");
    for (CLI::App* command : {size, trace}) command->add_flag("--json", options.json, "Print JSON");
}

}  // namespace

ExitStatus runCommandLine(int argc, const char* const* argv) {
    Options options;
    ExitStatus (*command)(const Options&) = windowCommand;

    CLI::App program("A playground for scale-out, failover and cells. With no command, it opens the window.",
                     "scalelab");
    program.set_version_flag("--version", "ScaleLab " SCALELAB_VERSION);
    program.require_subcommand(0, 1);
    program.add_option("FILE", options.file, "A scenario to open");

    const auto add = [&](const char* name, const char* description, ExitStatus (*function)(const Options&)) {
        CLI::App* sub = program.add_subcommand(name, description);
        sub->callback([&command, function] { command = function; });
        if (function == mergeCommand) return sub;
        addRepeated(*sub, "--set", options.overrides, "Replace a value before validation, as in api.replicas=9")
            ->type_name("SETTING=YAML");
        if (function == checkCommand) return sub;
        sub->add_option("FILE", options.file, "The scenario")->required();
        sub->add_option("--step", options.step, "Take the design of a lesson's Nth step, or of its solution")
            ->type_name("N|solution");
        return sub;
    };
    CLI::App* run = add("run", "Run as fast as possible and print a summary", runCommand);
    run->add_flag("--json", options.json, "Print the whole result as JSON");
    run->add_option("--db", options.databaseFolder, "Save each database in this folder, as ID.sqlite")
        ->type_name("DIR");
    add("check", "Validate files and print design warnings", checkCommand)
        ->add_option("FILE", options.files, "The scenarios")
        ->required();
    add("export", "Write a scenario in canonical form, its diagram, or a run's series or report", exportCommand)
        ->add_option("--to", options.to, "A .yaml; an .svg, .png, .pdf or .mmd; a .csv or .html")
        ->required();
    CLI::App* screenshot = add("screenshot", "Draw the window at a simulated time, with no display", screenshotCommand);
    screenshot->add_option("--to", options.to, "A .png file")->required();
    screenshot->add_option("--at", options.at, "The simulated time")->capture_default_str();
    screenshot->add_option("--size", options.size, "The window's size in pixels")->capture_default_str();
    screenshot->add_option("--panel", options.panels, "What to show under the canvas or beside it")
        ->allow_extra_args(false)
        ->transform(CLI::IsMember(
            {"charts", "seats", "cells", "sql", "timeline", "sweep", "compare", "trace", "events", "advice"},
            CLI::ignore_case));
    addExperiments(add, options);

    try {
        program.parse(argc, argv);
        return command(options);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::Fine : ExitStatus::BadInput;
    } catch (const BadInput& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "the run could not go on: " << error.what() << '\n';
    }
    return ExitStatus::BadInput;
}

}  // namespace scalelab
