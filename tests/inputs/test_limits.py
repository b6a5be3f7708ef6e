import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from uptake import UptakeError, call
from uptake.background import mcp_connection, results, tools_file
from uptake.background.knowledge import documents, index_file, marks, markup
from uptake.bench.recorded import tool_log
from uptake.bench.scenarios import loading
from uptake.guard import call as guarded
from uptake.guard import roster
from uptake.inputs import schemas, shape, yaml_source
from uptake.media import audio, pictures, video
from uptake.offline import inputs
from uptake.planning import schema
from uptake.server import capacity, connection, served
from uptake.server.realtime import items as conversation
from uptake.timeline import policy, roles, trace
from uptake.timeline.values import ToolSpec
from uptake.wire import items, messages, rate

STATED = {
    "a call": capacity.LONGEST_CALL,
    "a message": messages.LARGEST_MESSAGE,
    "a message, beside its audio and images": messages.LARGEST_WITHOUT_AUDIO,
    "a message's nesting": shape.DEEPEST,
    "a typed or pushed text": call.LONGEST_TEXT,
    "a client's tools": items.MOST_TOOLS,
    "all of their schemas": items.MOST_OBJECTS,
    "a conversation's items": conversation.MOST_ITEMS,
    "audio that waits to be heard": served.LONGEST_BACKLOG,
    "messages that a client has not read": connection.MOST_UNSENT,
    "rate of messages": rate.MESSAGES[1:],
    "rate of bytes": rate.BYTES[1:],
    "rate of texts, items and keys": rate.TEXTS[1:],
    "rate of pictures": rate.PICTURES[1:],
    "rate of session updates, commits and responses": rate.CHANGES[1:],
    "tools": schemas.MOST_TOOLS,
    "a schema's size": schemas.LARGEST_SCHEMA,
    "a name, in a file or from a client": tools_file.LONGEST_NAME,
    "a schema's parts": schemas.MOST_PARTS,
    "a schema's nesting": shape.DEEPEST,
    "a union": schemas.MOST_BRANCHES,
    "a tool's arguments": schema.MOST_ARGUMENTS,
    "a tool's enum values": schema.MOST_CHOICES,
    "schemas that a tool's references stand for": schema.MOST_SCHEMAS_READ,
    "all tools' arguments": schema.MOST_ARGUMENTS_IN_ALL,
    "all tools' enum values": schema.MOST_CHOICES_IN_ALL,
    "pages in an MCP server's list": mcp_connection.MOST_PAGES,
    "a result": results.LARGEST_RESULT,
    "tools that a guard knows": roster.MOST_TOOLS,
    "arguments that a guard checks": guarded.LONGEST_ARGUMENTS,
    "a tools file": tools_file.LARGEST_FILE,
    "a tools file's parts": tools_file.MOST_OBJECTS,
    "typed messages": inputs.LARGEST_SCRIPT,
    "a scenario file": yaml_source.LARGEST_FILE,
    "scenarios in one run": loading.MOST_CASES,
    "a role": roles.LARGEST_FILE,
    "YAML's values, with aliases written out": yaml_source.MOST_VALUES,
    "YAML's text, with aliases written out": yaml_source.MOST_CHARACTERS,
    "nesting of JSON or YAML": shape.DEEPEST,
    "a log of tool calls": tool_log.LARGEST_LOG,
    "a log's columns": tool_log.MOST_COLUMNS,
    "a trace": trace.LARGEST_TRACE,
    "a policy": policy.LARGEST_FILE,
    "a knowledge folder's files": documents.MOST_FILES,
    "its passages": index_file.MOST_PASSAGES,
    "a text document": documents.LARGEST_TEXT,
    "a PDF": documents.LARGEST_PDF,
    "a PDF's length": documents.MOST_PAGES,
    "a PDF's pages, unpacked": documents.LARGEST_UNPACKED,
    "tables within tables": markup.DEEPEST_TAGS,
    "a list or table, with its opening or header in every row": marks.MOST_REPEATED,
    "a recording or a video": audio.LONGEST_FILE,
    "its lowest sample rate": audio.LOWEST_RATE,
    "a video's frame": video.MOST_PIXELS,
    "a picture's file": pictures.LARGEST_FILE,
    "a picture": pictures.MOST_PIXELS,
    "a picture's shortest side": pictures.SHORTEST_SIDE,
}
UNITS = {"MB": 1_000_000, "kB": 1000, "hours": 3600, "minutes": 60}


def test_the_manual_states_the_limits_that_hold():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    written = {
        what: tuple(int(n.replace(",", "")) * UNITS.get(unit, 1) for n, unit in re.findall(r"(\d[\d,]*) ?(\w*)", limit))
        for what, limit in re.findall(r"^\| (.+?) \| (\d.*?) \|", page, re.MULTILINE)
    }
    assert written == {what: limit if isinstance(limit, tuple) else (limit,) for what, limit in STATED.items()}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_just_past_and_far_past_each_limit_is_refused_under_caps_on_memory_and_time(tmp_path):
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("past_limits.py")], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, (done.stdout.splitlines()[-1:], done.stderr)
    tried = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(name, said) for name, words, tries in tried for said, _ in tries if not re.search(words, said)] == []
    assert tried[-1][0] == "long runs"


def test_large_inputs_of_a_real_kind_are_within_the_limits():
    operators = {"properties": {name: {"type": "string"} for name in "eq ne gt ge lt le in like".split()}}
    where = {f"field{n}": {"$ref": "#/$defs/operators"} for n in range(20)}
    where |= {name: {"type": "array", "items": {"$ref": "#"}} for name in ("AND", "OR", "NOT")}
    airports = {"properties": {"to": {"enum": [f"A{n}" for n in range(10_000)]}}}
    specs = [{"properties": where, "$defs": {"operators": operators}}, airports]
    search, fly = schema.forms_of(ToolSpec(name="a", parameters=each) for each in specs)
    assert "AND.OR.field3.like" in search.parameters and len(fly.parameters["to"].choices) == 10_000
    rows = [{"id": n, "name": "Zoë"} for n in range(20_000)]
    assert results.whole_result(rows) == rows
    assert len(messages.read_json(json.dumps({"audio": "A" * 20_000_000}))["audio"]) == 20_000_000


def test_of_too_large_a_result_the_short_fields_are_kept():
    result = {"id": "A1", "ok": True, "ticket": "a" * 50_000_000, "rows": [1]}
    assert results.kept_result("book", result) == {"id": "A1", "ok": True}
    assert results.kept_result("book", [result]) is None
    with pytest.raises(UptakeError, match="limit of 5 MB"):
        results.whole_result(result)


def test_a_result_that_no_writer_would_take_is_made_fit():
    circle, deep = [], json.loads("[" * 220 + "]" * 220)
    circle.append(circle)
    assert results.whole_result(circle) == "[[...]]"
    assert results.whole_result(deep) == "[" * 220 + "]" * 220
    assert results.whole_result({"note": "cut \ud83d"}) == {"note": "cut ?"}
