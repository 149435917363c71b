#!/usr/bin/python3
"""Runs clang-tidy on everything that a finished build compiles."""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLANG = "clang++-22"
TIDY = "clang-tidy-22"
GENERATED = re.compile(r"_autogen/|/qrc_")


def passes(command: list[str]) -> bool:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout, flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("pattern", nargs="?", default="", help="only the files whose path matches")
    options = parser.parse_args()
    entries = json.loads((options.build / "compile_commands.json").read_text())
    # What stands between the compiler and `-o OBJECT -c SOURCE`.
    flags: dict[str, list[str]] = {entry["file"]: shlex.split(entry["command"])[1:-4] for entry in entries}
    sources = [path for path in flags
               if re.search(options.pattern, path) and "cmake_pch" not in path and not GENERATED.search(path)]

    def header_of(source: str) -> str:
        return next((flag for flag in flags[source] if flag.endswith("cmake_pch.hxx")), "")

    def without_header(source: str) -> list[str]:
        return [flag for flag in flags[source] if flag not in ("-include", header_of(source))]

    # clang cannot read the headers that g++ has precompiled, and parsing them anew would be a third of the time.
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = sorted({header_of(source) for source in sources} - {""})
        compiled = {header: f"{scratch}/{number}.pch" for number, header in enumerate(headers)}

        def precompile(header: str) -> bool:
            return passes([CLANG, *without_header(header + ".cxx"), "-w", "-fpch-instantiate-templates", header,
                           "-o", compiled[header]])

        def check(source: str) -> bool:
            header = ["-include-pch", compiled[header_of(source)]] if header_of(source) else []
            return passes([TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", source, "--",
                           *without_header(source), *header])

        if not all(pool.map(precompile, headers)):
            return 1
        failures = list(pool.map(check, sources)).count(False)
    print(f"clang-tidy: {failures} of {len(sources)} files have findings")
    return 0 if sources and failures == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
