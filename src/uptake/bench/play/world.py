"""The world of one call: a SQLite database, and the tools that read and change it."""

import json
import re
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from uptake.bench.matching import same_value
from uptake.bench.play.record import Tables
from uptake.bench.scenarios.caller import ANY_TOOL
from uptake.bench.scenarios.fields import Misplaced, Row, Where
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.scenarios.tools import WorldTool
from uptake.timeline.values import Arguments

LONGEST_STATEMENT = 2.0  # Seconds.
MOST_ROWS = 10_000
MOST_BYTES = 64_000_000


class World:
    def __init__(self, scenario: Scenario) -> None:
        self._db = sqlite3.connect(":memory:")
        self._db.row_factory = lambda cursor, row: {c[0]: v for c, v in zip(cursor.description, row, strict=True)}
        self._deadline = time.monotonic() + LONGEST_STATEMENT
        # A scenario may come from anyone: its SQL can reach no file, and cannot run or grow without end.
        self._db.execute(f"PRAGMA max_page_count = {MOST_BYTES // 4096}")
        self._db.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        self._db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MOST_BYTES // 64)
        self._db.set_progress_handler(lambda: time.monotonic() > self._deadline, 10_000)
        self._db.executescript(scenario.world)
        for tool in filter(lambda tool: tool.has_own_table, scenario.tools):
            columns = ", ".join(map(_quoted, tool.arguments)) or "called"
            self._db.execute(f"CREATE TABLE IF NOT EXISTS {_quoted(tool.name)} ({columns})")

    def close(self) -> None:
        self._db.close()

    def run(self, tool: WorldTool, arguments: Arguments) -> Any:
        defaults = {name: schema.get("default") for name, schema in tool.arguments.items() if isinstance(schema, dict)}
        values = defaults | {name: value for name, value in arguments.items() if name in tool.arguments}
        rows = None
        if tool.sql:
            rows = self._execute(tool.sql, values)
        elif tool.has_own_table:
            places = f"({', '.join(map(_quoted, values))}) VALUES ({', '.join('?' * len(values))})"
            self._query(f"INSERT INTO {_quoted(tool.name)} {places if values else 'DEFAULT VALUES'}", _stored(values))
        if "result" in tool.model_fields_set:
            return tool.result
        return rows if tool.effect == "read" or not rows or len(rows) > 1 else rows[0]

    def undo(self, tool: WorldTool, arguments: Arguments, result: Any) -> None:
        if isinstance(tool.undo, str):
            self._execute(tool.undo, (result if isinstance(result, dict) else {}) | arguments)
            return
        values = {name: value for name, value in arguments.items() if name in tool.arguments and value is not None}
        same = " AND ".join(f"{_quoted(name)} IS ?" for name in values) or "1"
        table = _quoted(tool.name)
        self._query(f"DELETE FROM {table} WHERE rowid = (SELECT max(rowid) FROM {table} WHERE {same})", _stored(values))

    def tables(self) -> Tables:
        names = self._query("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
        return {row["name"]: self.rows(row["name"]) for row in names}

    def rows(self, table_or_select: str) -> list[Row]:
        return self._query(table_or_select if " " in table_or_select else f"SELECT * FROM {_quoted(table_or_select)}")

    def rehearse(self, sql: str) -> None:
        """Compiles the statements, and runs none."""
        for statement in _statements(sql):
            self._query(f"EXPLAIN {statement}", defaultdict(lambda: None))

    def _execute(self, sql: str, values: Arguments) -> list[Row] | None:
        named = defaultdict(lambda: None, zip(values, _stored(values), strict=True))
        with self._db:
            results = [self._cursor(statement, named) for statement in _statements(sql)]
            return results[-1].fetchmany(MOST_ROWS) if results and results[-1].description else None

    def _query(self, statement: str, values: Any = ()) -> list[Row]:
        with self._db:
            return self._cursor(statement, values).fetchmany(MOST_ROWS)

    def _cursor(self, statement: str, values: Any) -> sqlite3.Cursor:
        self._deadline = time.monotonic() + LONGEST_STATEMENT
        return self._db.execute(statement, values)


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _stored(values: Arguments) -> list[Any]:
    return [json.dumps(v, ensure_ascii=False) if isinstance(v, list | dict) else v for v in values.values()]


def _statements(sql: str) -> Iterator[str]:
    statement = ""
    for piece in sql.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield from [statement] if statement.strip(" \n;") else []
            statement = ""
    yield from [statement] if statement else []


def check_world(scenario: Scenario) -> None:
    """Finds faulty SQL, and labels that name a tool, argument, table or column that the world lacks."""
    with _blaming(("world",)):
        world = World(scenario)
    with closing(world):
        for index, tool in enumerate(scenario.tools):
            for field, sql in (("sql", tool.sql), ("undo", tool.undo)):
                with _blaming(("tools", index, field)):
                    world.rehearse(sql if isinstance(sql, str) else "")
            named = re.findall(r"(?<![\w:]):([A-Za-z_]\w*)", re.sub(r"'[^']*'|--.*", "", tool.sql or ""))
            if unknown := set(named) - set(tool.arguments):
                raise Misplaced(("tools", index, "sql"), f":{min(unknown)} is not one of the tool's parameters")
        checks: list[tuple[Where, Tables]] = [(("expect", "state"), scenario.expect.state)]
        checks += [(("events", at, "state_delta"), event.state_delta or {}) for at, event in enumerate(scenario.events)]
        for where, tables in checks:
            for name, rows in tables.items():
                source = f"({name.rstrip('; ')})" if " " in name and where[0] == "expect" else _quoted(name)
                columns = ", ".join(f"t.{_quoted(column)}" for row in rows for column in row) or "*"
                with _blaming((*where, name)):
                    world.rehearse(f"SELECT {columns} FROM {source} AS t")
    _check_calls(scenario)


def _check_calls(scenario: Scenario) -> None:
    tools = {tool.name: tool for tool in scenario.tools}
    for index, line in enumerate(scenario.caller if tools else []):  # With no tools, they are the agent's own.
        for field, calls in (("calls", line.calls), ("may_call", line.may_call)):
            for call in (call for call in calls if (field, call.name) != ("may_call", ANY_TOOL)):
                if call.name not in tools:
                    raise Misplaced(("caller", index, field), f"there is no tool {call.name}, only {', '.join(tools)}")
                if unknown := set(call.arguments or {}) - set(tools[call.name].arguments):
                    raise Misplaced(("caller", index, field), f"{call.name} has no argument {min(unknown)}")
                for name, value in (call.arguments or {}).items():
                    schema = tools[call.name].arguments[name]
                    choices = schema.get("enum") if isinstance(schema, dict) else None
                    if choices and not any(same_value(value, choice) for choice in [*choices, None]):
                        raise Misplaced(("caller", index, field), f"{value!r} is not one of the choices for {name}")


@contextmanager
def _blaming(where: Where) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError) as error:
        raise Misplaced(where, f"SQL: {error}".replace("column: t.", "column: ")) from error
