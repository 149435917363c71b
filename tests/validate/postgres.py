"""A PostgreSQL cluster of its own, and schedules played on it."""

import contextlib
import os
import random
import select
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psycopg2
import psycopg2.extensions

from schedules import SETUP, TABLES, Step

# In the form of `scalelab race --json`: the outcome of each step, and the tables at the end.
Outcome = dict[str, Any]
Played = tuple[list[Outcome], dict[str, list[list[Any]]]]


@contextlib.contextmanager
def running_cluster() -> Iterator[str]:
    """Gives the folder of its socket. It listens on no port."""
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: int(path.parent.name))
    with tempfile.TemporaryDirectory() as folder:
        # PostgreSQL refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            subprocess.run([programs / program, "-D", f"{folder}/data", *arguments], check=True, user=user, cwd=folder,
                           stdout=subprocess.DEVNULL)

        run("initdb", "--locale=C", "--encoding=UTF8", "--auth=trust", "--username=postgres", "--no-sync")
        options = f"-c listen_addresses='' -c unix_socket_directories={folder} -c fsync=off -c autovacuum=off"
        run("pg_ctl", "start", "--wait", "-l", f"{folder}/log", "-o", options)
        try:
            yield folder
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


class Connection:
    def __init__(self, socket_folder: str, database: str) -> None:
        self.link: Any = psycopg2.connect(host=socket_folder, dbname=database, user="postgres", async_=True)
        while not self.has_answered(0.01):
            pass
        self.cursor = self.link.cursor()
        self.pid: int = self.link.get_backend_pid()

    def has_answered(self, patience: float) -> bool:
        if self.link.poll() != psycopg2.extensions.POLL_OK:
            select.select([self.link], [], [], patience)
        return bool(self.link.poll() == psycopg2.extensions.POLL_OK)

    def run(self, sql: str) -> list[list[Any]]:
        self.cursor.execute(sql)
        while not self.has_answered(1):
            pass
        return [list(row) for row in self.cursor.fetchall()] if self.cursor.description else []

    def outcome(self, sql: str) -> Outcome | None:
        """Of the statement that was sent, if it has ended."""
        try:
            if not self.has_answered(0.001):
                return None
        except psycopg2.Error as error:
            return {"error": error.pgcode}
        if self.cursor.description:
            return {"rows": [list(row) for row in self.cursor.fetchall()]}
        if sql == "COMMIT" and self.cursor.statusmessage == "ROLLBACK":
            return {"changed": 0, "rolled_back": True}
        return {"changed": max(0, self.cursor.rowcount)}


class Database:
    """Each plays one schedule at a time. `patience` is its deadlock_timeout, in seconds."""

    def __init__(self, socket_folder: str, name: str) -> None:
        Connection(socket_folder, "postgres").run(f"CREATE DATABASE {name} STRATEGY FILE_COPY")
        self.observer = Connection(socket_folder, name)
        self.connections = {letter: Connection(socket_folder, name) for letter in "ABCD"}
        self.observer.run(SETUP)
        self.patience = 0.005
        self.outcomes: list[Outcome] = []
        self.waiting: dict[str, tuple[int, str]] = {}

    def start(self, level: str) -> None:
        for letter in self.waiting:
            self.connections[letter].link.cancel()
        while self.waiting:
            self.collect()
        for connection in self.connections.values():
            connection.run(f"ROLLBACK; SET default_transaction_isolation = '{level}'; "
                           f"SET deadlock_timeout = {round(self.patience * 1000)}")
        rows = "".join(line for line in SETUP.splitlines() if line.startswith("INSERT"))
        self.observer.run(f"TRUNCATE {', '.join(TABLES)}; {rows}")
        self.outcomes = []

    def collect(self) -> bool:
        """Whether any step has ended."""
        count = len(self.waiting)
        for letter, (place, sql) in list(self.waiting.items()):
            if (outcome := self.connections[letter].outcome(sql)) is not None:
                last = len(self.outcomes) - 1
                has_waited = place < last or outcome.get("error") == "40P01"
                self.outcomes[place] = {**outcome, "waited_until": last if has_waited else None}
                del self.waiting[letter]
        return len(self.waiting) < count

    def waits(self) -> list[list[Any]]:
        pids = ", ".join(str(self.connections[letter].pid) for letter in self.waiting)
        return self.observer.run(f"SELECT pg_blocking_pids(pid) FROM unnest(ARRAY[{pids}]) AS pid")

    def send(self, step: Step) -> None:
        """Returns once every step has ended or waits, and has looked for a deadlock."""
        self.waiting[step.connection] = (len(self.outcomes), step.sql)
        self.outcomes.append({"waiting": True, "waited_until": None})
        self.connections[step.connection].cursor.execute(step.sql)
        while self.waiting:
            if self.collect():
                continue
            before = self.waits()
            if not all(blockers for blockers, in before):
                continue
            time.sleep(2 * self.patience)
            if not self.collect() and self.waits() == before:
                return

    def tables(self) -> dict[str, list[list[Any]]]:
        return {table: self.observer.run(f"SELECT * FROM {table} AS t ORDER BY t") for table in TABLES}

    def play(self, steps: list[Step], level: str) -> Played | None:
        """Nothing if a step is for a connection that waits."""
        self.start(level)
        for step in steps:
            if step.connection in self.waiting:
                return None
            self.send(step)
        return list(self.outcomes), self.tables()

    def interleave(self, scripts: dict[str, list[str]], level: str, rng: random.Random) -> tuple[list[Step], Played]:
        """Picks each next step from the connections that do not wait."""
        self.start(level)
        left = {letter: script[::-1] for letter, script in scripts.items()}
        steps: list[Step] = []
        while able := [letter for letter, script in left.items() if script and letter not in self.waiting]:
            letter = rng.choice(able)
            steps.append(Step(letter, left[letter].pop()))
            self.send(steps[-1])
        return steps, (list(self.outcomes), self.tables())
