#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "engine/text/problem.h"

namespace scalelab {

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
        // One value each time, taken as it is: CLI11 would split a YAML list into several.
        sub->add_option_function<std::string>(
               "--set", [&](const std::string& text) { options.overrides.push_back(text); },
               "Replace a value before validation, as in api.replicas=9")
            ->type_name("SETTING=YAML")
            ->trigger_on_parse();
        if (function != checkCommand) sub->add_option("FILE", options.file, "The scenario")->required();
        return sub;
    };
    CLI::App* run = add("run", "Run as fast as possible and print a summary", runCommand);
    run->add_flag("--json", options.json, "Print the whole result as JSON");
    run->add_option("--db", options.databaseFolder, "Save each database in this folder, as ID.sqlite")
        ->type_name("DIR");
    add("check", "Validate files and print design warnings", checkCommand)
        ->add_option("FILE", options.files, "The scenarios")
        ->required();
    add("export", "Write a scenario in canonical form", exportCommand)
        ->add_option("--to", options.to, "A .yaml file")
        ->required();
    CLI::App* screenshot = add("screenshot", "Draw the window at a simulated time, with no display", screenshotCommand);
    screenshot->add_option("--to", options.to, "A .png file")->required();
    screenshot->add_option("--at", options.at, "The simulated time")->capture_default_str();
    screenshot->add_option("--size", options.size, "The window's size in pixels")->capture_default_str();
    screenshot->add_option("--panel", options.panels, "What to show under the canvas or beside it")
        ->allow_extra_args(false)
        ->transform(
            CLI::IsMember({"charts", "seats", "cells", "sql", "timeline", "events", "advice"}, CLI::ignore_case));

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
