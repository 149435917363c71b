"""Random transactions on a few rows, so that they often meet."""

import random
from typing import NamedTuple

SETUP = """\
CREATE TABLE items (id INTEGER PRIMARY KEY, tag TEXT UNIQUE, kind INTEGER NOT NULL, n INTEGER NOT NULL CHECK (n >= 0));
INSERT INTO items VALUES (1, 'a', 1, 10), (2, 'b', 1, 20), (3, 'c', 2, 30), (4, NULL, 2, 40);
CREATE TABLE pairs (name TEXT, place REAL, n INTEGER, PRIMARY KEY (name, place));
INSERT INTO pairs VALUES ('a', 0.5, 1), ('b', 1.5, 2);
CREATE TABLE notes (kind INTEGER, n INTEGER);
INSERT INTO notes VALUES (1, 5);
"""
TABLES = ["items", "pairs", "notes"]

# Each with its weight. A query's ORDER BY fixes the order of its rows.
STATEMENTS = {
    "SELECT * FROM items WHERE id = {id}": 5,
    "SELECT id, n FROM items WHERE tag = {tag}": 1,
    "SELECT id, tag, n FROM items WHERE n > {n} ORDER BY tag, id": 2,
    "SELECT kind, count(*), sum(n) FROM items GROUP BY kind ORDER BY 1": 2,
    "SELECT i.id, p.n FROM items i LEFT JOIN pairs p ON p.name = i.tag ORDER BY 1, 2": 1,
    "SELECT count(*), max(n) FROM notes WHERE kind = {kind}": 1,
    "SELECT n FROM items WHERE id = {id} FOR UPDATE": 3,
    "SELECT id FROM items WHERE kind = {kind} AND n >= {n} ORDER BY id DESC FOR UPDATE": 1,
    "SELECT id FROM items WHERE n >= {n} ORDER BY n, id LIMIT 1 FOR UPDATE": 1,
    "SELECT id FROM items WHERE id = {id} FOR UPDATE NOWAIT": 1,
    "SELECT id FROM items WHERE n >= {n} ORDER BY id LIMIT 2 FOR UPDATE SKIP LOCKED": 2,
    "UPDATE items SET n = n + {change} WHERE id = {id}": 8,
    "UPDATE items SET n = {n} WHERE id = {id} AND n >= {n} RETURNING n": 3,
    "UPDATE items SET n = n + 1 WHERE kind = {kind}": 2,
    "UPDATE items SET kind = {kind} WHERE id = {id}": 2,
    "UPDATE items SET tag = {tag} WHERE id = {id}": 2,
    "UPDATE items SET id = {new_id} WHERE id = {id}": 1,
    "UPDATE items SET n = 0 WHERE id = (SELECT min(id) FROM items WHERE n > 0) RETURNING id": 2,
    "UPDATE items SET n = (SELECT sum(n) FROM items WHERE kind = {kind}) WHERE id = {id}": 1,
    "UPDATE items SET n = 0 WHERE id = (SELECT id FROM items WHERE n > 0 ORDER BY id LIMIT 1 FOR UPDATE) "
    "RETURNING id": 1,
    "DELETE FROM items WHERE id = {id} RETURNING n": 2,
    "DELETE FROM items WHERE n = {n}": 1,
    "INSERT INTO items VALUES ({new_id}, {tag}, {kind}, {n})": 3,
    "INSERT INTO items VALUES ({new_id}, {tag}, {kind}, {n}) ON CONFLICT DO NOTHING": 2,
    "INSERT INTO items VALUES ({new_id}, NULL, {kind}, {n}) ON CONFLICT (id) DO UPDATE SET n = items.n + excluded.n "
    "RETURNING n": 2,
    "INSERT INTO pairs VALUES ({name}, {place}, {n})": 1,
    "INSERT INTO pairs VALUES ({name}, {place}, {n}) ON CONFLICT (name, place) DO UPDATE SET n = excluded.n "
    "WHERE pairs.n < 20": 2,
    "DELETE FROM pairs WHERE name = {name} AND place = {place}": 1,
    "INSERT INTO notes SELECT {kind}, count(*) FROM items WHERE kind = {kind}": 1,
    "DELETE FROM notes WHERE n = 5": 1,
}


class Step(NamedTuple):
    connection: str
    sql: str


def random_statement(rng: random.Random) -> str:
    template = rng.choices(list(STATEMENTS), list(STATEMENTS.values()))[0]
    return template.format(
        id=rng.choice([1, 1, 1, 2, 2, 3, 4, 5]), new_id=rng.choice([1, 2, 5, 5, 6]), kind=rng.randint(1, 2),
        n=rng.choice([0, 10, 20, 30]), change=rng.choice([1, 5, -10, -15]), tag=f"'{rng.choice('abxxy')}'",
        name=f"'{rng.choice('aac')}'", place=rng.choice([0.5, 0.1]))


def random_scripts(rng: random.Random) -> dict[str, list[str]]:
    """What each of two to four connections sends: one or two transactions, or lone statements."""
    scripts: dict[str, list[str]] = {}
    for connection in "ABCD"[:rng.choice([2, 2, 3, 3, 4])]:
        script = scripts[connection] = []
        for _ in range(rng.choice([1, 1, 2])):
            if rng.random() < 0.2:
                script.append(random_statement(rng))
            else:
                body = [random_statement(rng) for _ in range(rng.randint(1, 4))]
                script += ["BEGIN", *body, "COMMIT" if rng.random() < 0.85 else "ROLLBACK"]
    return scripts
