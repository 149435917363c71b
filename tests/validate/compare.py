#!/usr/bin/python3
"""Plays seeded random schedules on ScaleLab and on PostgreSQL, and prints each difference as a short race."""

import argparse
import collections
import json
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile

from postgres import Database, Outcome, Played, running_cluster
from schedules import SETUP, Step, random_scripts

LEVELS = ["read committed", "repeatable read", "serializable"]
SAME = "the same"
SAME_AT_REPLAY = "the same as PostgreSQL at a replay"
ONLY_OURS_FAILS = "ScaleLab gives a 40001 that PostgreSQL does not, or gives it sooner"
ONLY_THEIRS_FAILS = "PostgreSQL gives a 40001 that ScaleLab does not, or gives it sooner"
DIFFERENT = "DIFFERENT"
NOT_SERIAL = "NO SERIAL ORDER"
# Waiters that are woken together race in PostgreSQL, so it may answer one schedule in several ways.
REPLAYS = 12


class Comparison:
    def __init__(self, program: str, socket_folder: str) -> None:
        self.program = program
        self.database = Database(socket_folder, f"worker_{os.getpid()}")

    def play_ours(self, steps: list[Step], level: str) -> Played:
        """As far as it can: after a difference, a step may be for a connection that waits."""
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
            file.write(race_text(steps, level))
            file.flush()
            done = subprocess.run([self.program, "race", file.name, "--json"], capture_output=True, text=True,
                                  timeout=60)
        if "still waits" in done.stderr:
            return self.play_ours(steps[:-1], level)
        if done.returncode != 0 or done.stderr:
            raise RuntimeError(done.stderr + race_text(steps, level))
        played = json.loads(done.stdout)
        outcomes = [{key: value for key, value in step.items() if key not in ("tx", "sql")} for step in played["steps"]]
        return outcomes, played["final"]

    def agrees_at_replay(self, steps: list[Step], level: str, ours: Played) -> bool:
        """These wait longer, in case the machine was too slow."""
        usual = self.database.patience
        self.database.patience = 4 * usual
        agrees = any(self.database.play(steps, level) == ours for _ in range(REPLAYS))
        self.database.patience = usual
        return agrees

    def has_serial_order(self, steps: list[Step], ours: Played) -> bool:
        """Whether PostgreSQL, given what ScaleLab committed one transaction at a time, answers as ScaleLab did."""
        def answers(outcomes: list[Outcome], places: list[int]) -> list[object]:
            # What SKIP LOCKED passes over depends on others by design.
            return [[outcome.get(key) for key in ("rows", "changed", "error")]
                    for outcome, place in zip(outcomes, places) if "SKIP LOCKED" not in steps[place].sql]

        def extends(order: list[int], left: list[list[int]]) -> bool:
            played = self.database.play([steps[place] for place in order], LEVELS[0])
            if not played or answers(played[0], order) != answers([ours[0][place] for place in order], order):
                return False
            if not left:
                return played[1] == ours[1]
            firsts = {steps[places[0]].connection: places for places in reversed(left)}
            return any(extends(order + first, [other for other in left if other is not first])
                       for first in sorted(firsts.values(), key=max))

        return extends([], committed_transactions(steps, ours[0]))

    def judge(self, steps: list[Step], level: str, theirs: Played | None) -> str:
        ours = self.play_ours(steps, level)
        if theirs is None or ours == theirs:
            return SAME
        if level == "serializable":
            if not self.has_serial_order(steps, ours):
                return NOT_SERIAL
            if (reason := first_failure_of_one(ours[0], theirs[0])) is not None:
                return reason
        return SAME_AT_REPLAY if self.agrees_at_replay(steps[:len(ours[0])], level, ours) else DIFFERENT

    def shrink(self, steps: list[Step], level: str, verdict: str) -> list[Step]:
        for place in reversed(range(len(steps))):
            fewer = steps[:place] + steps[place + 1:]
            if self.judge(fewer, level, self.database.play(fewer, level)) == verdict:
                steps = fewer
        return steps

    def report(self, steps: list[Step], level: str) -> str:
        ours, theirs = self.play_ours(steps, level), self.database.play(steps, level) or ([], {})
        lines = [f"# step {place + 1}: {one}, and in PostgreSQL {other}\n"
                 for place, (one, other) in enumerate(zip(ours[0], theirs[0])) if one != other]
        return race_text(steps, level) + "".join(lines or [f"# {ours[1]}, and in PostgreSQL {theirs[1]}\n"])

    def compare(self, seed: int, level: str) -> tuple[str, str, str]:
        rng = random.Random(seed)
        steps, theirs = self.database.interleave(random_scripts(rng), level, rng)
        verdict = self.judge(steps, level, theirs)
        if verdict not in (DIFFERENT, NOT_SERIAL):
            return level, verdict, ""
        return level, verdict, f"# Seed {seed}: {verdict}\n" + self.report(self.shrink(steps, level, verdict), level)


def race_text(steps: list[Step], level: str) -> str:
    setup = "".join(f"  {line}\n" for line in SETUP.splitlines())
    return f"setup: |\n{setup}isolation: {level}\nsteps:\n" + "".join(f"  - {name}: {sql}\n" for name, sql in steps)


def committed_transactions(steps: list[Step], outcomes: list[Outcome]) -> list[list[int]]:
    """The places of each one's steps."""
    committed = []
    under_way: dict[str, list[int]] = {}
    for place, step in enumerate(steps[:len(outcomes)]):
        places = under_way.setdefault(step.connection, [])
        places.append(place)
        if steps[places[0]].sql == "BEGIN" and step.sql not in ("COMMIT", "ROLLBACK"):
            continue
        del under_way[step.connection]
        if step.sql != "ROLLBACK" and not any(outcomes[each].keys() & {"error", "waiting"} for each in places):
            committed.append(places)
    return committed


def first_failure_of_one(ours: list[Outcome], theirs: list[Outcome]) -> str | None:
    """Says who gave it, if the two first part at a serialization failure."""
    def ends_at(place: int, outcome: Outcome) -> int:
        return len(theirs) if "waiting" in outcome else int(outcome["waited_until"] or place)

    differing = [(ends_at(place, outcome), outcome.get("error") != "40001", reason)
                 for place, pair in enumerate(zip(ours, theirs)) if pair[0] != pair[1]
                 for outcome, reason in zip(pair, (ONLY_OURS_FAILS, ONLY_THEIRS_FAILS))]
    return min(differing)[2] if differing and not min(differing)[1] else None


# Each worker process has one.
comparisons: list[Comparison] = []


def start_worker(program: str, socket_folder: str) -> None:
    comparisons.append(Comparison(program, socket_folder))


def compare(case: tuple[int, str]) -> tuple[str, str, str]:
    return comparisons[0].compare(*case)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/scalelab")
    parser.add_argument("--schedules", type=int, default=2000, help="for each level")
    parser.add_argument("--seed", type=int, default=1, help="of the first")
    parser.add_argument("--jobs", type=int, default=2 * (os.cpu_count() or 1))
    options = parser.parse_args()
    cases = [(options.seed + number, level) for number in range(options.schedules) for level in LEVELS]
    counts: collections.Counter[tuple[str, str]] = collections.Counter()
    with running_cluster() as folder:
        with multiprocessing.Pool(options.jobs, start_worker, (options.program, folder)) as pool:
            for level, verdict, report in pool.imap_unordered(compare, cases):
                counts[level, verdict] += 1
                print(report, end="\n" if report else "", flush=True)
    for (level, verdict), count in sorted(counts.items()):
        print(f"{level:<16} {count:>5}  {verdict}")
    return int(any(verdict in (DIFFERENT, NOT_SERIAL) for _, verdict in counts))


if __name__ == "__main__":
    sys.exit(main())
