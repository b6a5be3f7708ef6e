"""Logs of tool calls as teams keep them, and the recordings that they go with."""

import json
from datetime import date
from pathlib import Path

import pytest

from uptake.bench.recorded.inputs import MARKER, recordings
from uptake.bench.recorded.tool_log import NotALog, read_log
from uptake.bench.recorded.tools import tools_of
from uptake.errors import UptakeError
from uptake.timeline.values import ToolPolicy, ToolSpec

ARGUMENTS = {"city": "Zürich", "seats": 2}
TEXT = json.dumps(ARGUMENTS, ensure_ascii=False)
CELL = '"' + TEXT.replace('"', '""') + '"'
BEGAN = "2026-05-20T10:00:00+02:00"

SAME_CALL = {
    "lines": f'{{"t": 4.5, "name": "book", "arguments": {TEXT}}}\n\n',
    "list": json.dumps([{"time": "4.5", "tool": "book", "args": ARGUMENTS}], indent=1),
    "openai": json.dumps({"offset_ms": 4500, "type": "function", "function": {"name": "book", "arguments": TEXT}}),
    "clock": json.dumps(
        {"startedAt": BEGAN, "toolCalls": [{"ts": "2026-05-20T08:00:04.5Z", "name": "book", "input": TEXT}]}
    ),
    "epoch": f'{{"event": "call.started", "ts": 1779264000000}}\n'
    f'{{"ts": 1779264004500, "name": "book", "args": {TEXT}}}',
    "events": f'{{"t": 1, "type": "transcript", "name": "Ana"}}\n{{"t": 4.5, "type": "tool_call", "name": "book", '
    f'"args": {TEXT}}}\n{{"t": 5, "type": "tool_result", "name": "book"}}',
    "table": f"Time (s),Tool Name,Arguments\r\n4.5,book,{CELL}\r\n,,\r\n",
    "european": f"Calls of May;;\nname;time;arguments\nbook;4,5;{CELL}\n",
    "thousands": "time_ms;name;city;seats\n4.500;book;Zürich;2.0\n",
    "columns": "time\tname\tcity\tseats\tnote\n00:04.5\tbook\tZürich\t2\t\n",
}


def read(tmp_path, text, encoding="utf-8", **options):
    (tmp_path / "log").write_bytes(text.encode(encoding))
    return read_log(tmp_path / "log", tmp_path / "a" / "call.wav", 20.0, **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", SAME_CALL)
def test_each_form_gives_the_same_call(tmp_path, form, encoding):
    uses = read(tmp_path, SAME_CALL[form], encoding).uses
    assert [(use.start, use.name, use.arguments) for use in uses] == [(4.5, "book", ARGUMENTS)]


def test_a_trace_gives_the_calls_that_started_and_not_those_that_were_dropped():
    path = Path(__file__).parents[1] / "released" / "trace-1.jsonl"
    head, *lines = map(json.loads, path.read_bytes().splitlines())
    log = read_log(path, path.with_name("call.wav"), 60.0)
    started = [(line["t"], line["arguments"]) for line in lines if line["type"] == "tool.started"]
    assert started and [(use.start, use.arguments) for use in log.uses] == started
    assert all(use.end >= use.start for use in log.uses)
    assert log.effects == {name: policy["effect"] for name, policy in head["tools"].items()}


def test_the_day_of_the_call_is_the_logs(tmp_path):
    assert read(tmp_path, '{"type": "trace", "version": 1, "today": "2026-05-20"}').today == date(2026, 5, 20)
    assert read(tmp_path, SAME_CALL["clock"]).today == date(2026, 5, 20)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"t": 1, "name": "a"}\n{"t": 4500, "name": "book"}', "line 2: 4500 s is not within .* `time_ms`"),
        ('{"ts": "2026-05-20T08:00:04Z", "name": "book"}', "`call_start` must say"),
        ('{"t": "soon", "name": "book"}', "'soon' is not a time"),
        ('{"t": NaN, "name": "book"}', "is not a time"),
        ('{"name": "book", "args": {"a": 1}}', "it has no `time`"),
        ('{"t": 1, "name": "a"}\n{"t": 2, "args": {"a": 1}}', "line 2: it has no `name`"),
        ('{"t": 1, "name": "book", "args": "Rome"}', "not a JSON object"),
        ('{"t": 1, "name": "book"}\n{"t": 2, "na', "not valid JSON.*line 2"),
        ('time,name,arguments\n1,book,{"a": 1, "b": 2}', "line 2: it has more cells"),
    ],
)
def test_a_faulty_log_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(UptakeError, match=cause) as raised:
        read(tmp_path, text)
    assert not isinstance(raised.value, NotALog)


@pytest.mark.parametrize(
    "text", ['{"sid": "CA1", "duration": 20}', '{"name": "Ana"}', "speaker,text\nAna,Hello", "[1]"]
)
def test_another_file_of_the_same_name_is_not_taken_for_a_call_without_tools(tmp_path, text):
    with pytest.raises(NotALog):
        read(tmp_path, text)


def test_a_log_of_many_calls_gives_each_its_own(tmp_path):
    table = "recording,time,name\na/call.wav,1,mine\nb/call.wav,2,theirs\na,3,also_mine\n"
    assert [use.name for use in read(tmp_path, table, shared=True).uses] == ["mine", "also_mine"]
    with pytest.raises(UptakeError, match="each row needs `recording`"):
        read(tmp_path, "time,name\n1,whose\n", shared=True)


def test_effects_come_from_the_tools_file_and_else_from_the_name(tmp_path):
    log = read(tmp_path, "time,name\n1,searchFlights\n2,book_list\n3,quote\n4,get_out\n")
    described = [ToolSpec(name="quote", policy=ToolPolicy(effect="read")), ToolSpec(name="get_out")]
    effects = {tool.name: tool.policy.effect for tool in tools_of(log, described)}
    assert effects == {"searchFlights": "read", "book_list": "write", "quote": "read", "get_out": "write"}


def test_recordings_of_one_name_are_told_apart_and_each_finds_its_log(tmp_path):
    names = "a/call.wav a/trace.jsonl b/call.wav b/call.MP3 c/v1.2.flac c/v1.2.tools.csv c/notes.txt c/._v1.2.flac"
    for name in [*names.split(), "out/calls/a/call.wav", f"out/calls/a/{MARKER}"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    found = {each.id: [log.name for log in each.logs] for each in recordings([tmp_path, tmp_path / "a" / "call.wav"])}
    assert found == {"a/call": ["trace.jsonl"], "b/call.MP3": [], "b/call.wav": [], "c/v1.2": ["v1.2.tools.csv"]}
