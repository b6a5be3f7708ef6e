"""Whatever a parser is given, it gives a value or a refusal. For a long run, set UPTAKE_FUZZ to 5000 examples or so."""

# ruff: noqa: RUF001

import copy
import json
import os
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from uptake import UptakeError, load_tools, read_trace
from uptake.background.knowledge.markup import html_blocks, markdown_blocks, text_blocks
from uptake.background.knowledge.passages import passages_of, title_of
from uptake.background.results import kept_result
from uptake.bench.recorded.tool_log import read_log
from uptake.bench.recorded.tools import as_described, tools_of
from uptake.bench.scenarios import notation
from uptake.bench.scenarios.loading import load_cases
from uptake.inputs.prose import tidied
from uptake.languages.english import dictation, spelling
from uptake.languages.language import supported
from uptake.media.g711 import from_g711, to_g711
from uptake.media.opus import OpusReader, OpusWriter
from uptake.planning.schema import forms_of
from uptake.timeline.roles import role_of
from uptake.wire import live, realtime, twilio
from uptake.wire.audio import Format, Transcoder
from uptake.wire.messages import WireError, choose, read_json

fuzzed = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("UPTAKE_FUZZ", "30")),
    suppress_health_check=list(HealthCheck),
)

HUGE = "9" * 400
ODD = ["", " ", "\n", "\0", "\ud83d", "\u0663", "\u00b2", "\u0130", "\u017f", "\u212a", "\u0301", "\U0001f600", HUGE]


def made_of(words, joints=("", " ")):
    """Random letters would seldom get past a parser's first step."""
    pieces = st.lists(st.sampled_from([*words.split("|"), *ODD]), max_size=12)
    return st.builds(str.join, st.sampled_from(joints), pieces)


LEAVES = [None, True, False, 0, -1, 1.5, 1e308, 10**30, float("nan"), *ODD, "object", "array", "#", "#/required", "("]
KEYS = "type enum const items $ref $id $schema anyOf allOf required properties pattern name time id use twin <<".split()
VALUES = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=2),
    max_leaves=3,
)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@st.composite
def spoilt(draw, *samples):
    """A sound value, with a part or two changed, added or taken out."""
    root = [copy.deepcopy(draw(st.sampled_from(samples)))]
    for _ in range(draw(st.integers(1, 2))):
        spots = list(places(root))
        holder, key = spots[draw(st.integers(0, len(spots) - 1))]
        change = draw(st.sampled_from(["replace", "replace", "add", "remove"]))
        if change == "remove" and holder is not root:
            del holder[key]
        else:
            holder[draw(st.sampled_from(KEYS)) if change == "add" and isinstance(holder, dict) else key] = draw(VALUES)
    return root[0]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def save(name, text):
        (folder / name).write_bytes(text.encode(errors="surrogatepass"))
        return folder / name

    folder = tmp_path_factory.mktemp("fuzzed")
    return save


SCHEMA = {
    "type": "object",
    "properties": {
        "city": {"type": "string", "enum": ["Rome"], "description": "Where"},
        "seats": {"anyOf": [{"type": "integer", "maximum": 9}, {"type": "null"}]},
        "bags": {"type": "array", "items": {"$ref": "#/$defs/bag"}},
    },
    "required": ["city"],
    "$defs": {"bag": {"properties": {"tag": {"type": "string", "pattern": "^A"}}}},
}
TOOL = {"type": "function", "name": "book", "description": "Book.", "parameters": SCHEMA}
PARTS = [{"type": "input_text", "text": "Hi"}, {"type": "input_image", "image_url": "data:image/png;base64,AAAA"}]
PCM = {"type": "audio/pcm", "rate": 24_000}
REALTIME = [
    {"type": "session.update", "session": {"tools": [TOOL], "audio": {"input": {"format": PCM, "transcription": {}}}}},
    {"type": "session.update", "session": {"input_audio_format": "pcm16", "turn_detection": {"threshold": 0.5}}},
    {"type": "input_audio_buffer.append", "audio": "AAAAAA=="},
    {"type": "conversation.item.create", "item": {"role": "user", "content": PARTS}},
    {"type": "response.create", "response": {"modalities": ["text"], "metadata": {"a": "b"}}},
]
LIVE = [
    {"type": "session.start", "session": {"model": "a", "audio": {"format": PCM}, "delegation": {"responses": {}}}},
    {"type": "session.thinking.append", "content": "Hi", "delegation_id": None},
    {"type": "response.item.create", "item": {"type": "function_call_output", "call_id": "a", "output": "{}"}},
]
TWILIO = [
    {"event": "start", "start": {"streamSid": "a", "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": 8000}}},
    {"event": "media", "media": {"payload": "AAAA", "track": "inbound"}},
    {"event": "dtmf", "dtmf": {"digit": "1"}},
]


@fuzzed
@given(spoilt(*REALTIME, *LIVE, *TWILIO), st.booleans())
def test_messages(message, flag):
    for key, events in (("type", realtime.CLIENT_EVENTS), ("type", live.CLIENT_EVENTS), ("event", twilio.EVENTS)):
        with suppress(WireError):
            event = choose(read_json(json.dumps(message, ensure_ascii=flag)), key, events)
            assert getattr(event, key) == message[key]
            if isinstance(event, realtime.SessionUpdate):
                session, _ = realtime.updated(realtime.Session(), event.session, beta=flag)
                to_json(realtime.described(session, "voice", beta=flag))


@fuzzed
@given(spoilt([TOOL | {"result": {"id": 1}, "delay_ms": 5}], [{"name": "a", "inputSchema": SCHEMA}]))
def test_tools_files(saved, entries):
    with suppress(UptakeError):
        tools = load_tools(saved("tools.json", json.dumps(entries)))
        assert len(tools) == len(entries)
        for form in forms_of(each.spec for each in tools):
            form.propose({}, "").model_dump_json()
            form.fault({"city": "Rome", "seats": 2, "bags": [{"tag": "A"}]})


SCENARIO = {
    "id": "a",
    "today": "2026-03-04",
    "tools": [{"name": "book", "parameters": {"city": "string", "seat?": ["A"]}, "undo": True}, {"name": "b"}],
    "caller": [{"say": "Rome [0.7] Milan [fix]", "calls": {"book": {"city": "Milan"}}}, {"say": "[$sweep] Hi"}],
    "sweep": {"from": 0.2, "to": 0.4, "step": 0.2},
    "events": [{"type": "other", "t_evidence": "fix + 0.1", "valid_actions": ["listen"]}],
    "expect": {"state": {"book": [{"city": "Milan"}]}},
    "twin": {"role": "tutor"},
}
YAML = 'caller:|version: 1|like:|use:|- |&a|*a|<<:|!!int|!!set|? |[|]|{|}|,|"\\U|"|%YAML 1.9|---|\n  |2026-13-45|1.5|x'


def test_the_scenario_that_is_spoilt_is_sound(saved):
    assert len(load_cases([saved("mine.yaml", json.dumps(SCENARIO))])) == 4


@fuzzed
@given(spoilt(SCENARIO, SCENARIO, {"version": 1, "like": "tutor", "pace": 1}).map(json.dumps) | made_of(YAML))
def test_scenarios_and_roles(saved, text):
    with suppress(UptakeError):
        for case in load_cases([saved("mine.yaml", text)]):
            case.scenario.model_dump_json()
    with suppress(UptakeError):
        role_of(saved("role.yaml", text)).model_dump_json()


@fuzzed
@given(made_of("agent.starts|fix|+|-|0.4|.|100 ms|s|$sweep|[|]|\uff3b|Rome|1e9"))
def test_notation(text):
    """Its ValueError is given a file and a line by the loader."""
    with suppress(ValueError):
        assert abs(notation.moment(text).offset) <= 12 * notation.LONGEST_WAIT
    with suppress(ValueError):
        assert "[" not in notation.text_of(notation.script(text))


LOGS = [
    [{"type": "trace", "tools": {"a": {"effect": "read"}}}, {"t": 1, "type": "tool.started", "name": "a"}],
    [{"call_start": "2026-03-04T10:00:00Z", "calls": [{"ts": 1772618401, "function": {"name": "a", "args": "{}"}}]}],
    [{"time": "0:01", "name": "book", "args": {"seats": "2"}, "end": 2, "status": "failed", "recording": "call"}],
]
CELLS = '1|1,5|1.250,5|1E+03|1e999|0:01|book|"|"{""a"": 1}"|{|TRUE|0001-01-01T00:00+23:00|31/31/2026 10:00:00'


@fuzzed
@given(
    spoilt(*LOGS).map(lambda rows: "\n".join(map(json.dumps, rows if isinstance(rows, list) else [rows])))
    | made_of(CELLS, ";").map("time;name;seats;end;call_start\n1;book;".__add__)
    | made_of(CELLS, ";").map("name;time;args;call_start\nbook;".__add__)
)
def test_tool_logs(saved, text):
    described = [each.spec for each in load_tools(saved("tools.json", json.dumps([SEATS])))]
    with suppress(UptakeError):
        log = as_described(read_log(saved("log", text), Path("call.wav"), 10), described)
        assert all(0 <= use.start <= 70 for use in log.uses)
        to_json([log.uses, tools_of(log, described)])


SEATS = {"name": "book", "parameters": {"properties": {"seats": {"type": "integer"}}}}
HEAD, *RECORDS = map(json.loads, (Path(__file__).parents[1] / "released" / "trace-1.jsonl").read_bytes().splitlines())


@fuzzed
@given(spoilt(*([HEAD, record] for record in {record["type"]: record for record in RECORDS}.values())))
def test_traces(saved, lines):
    lines = lines if isinstance(lines, list) else [lines]
    with suppress(UptakeError):
        trace = read_trace(saved("trace.jsonl", "".join(f"{json.dumps(line)}\n" for line in lines)))
        assert len(trace.records) == len(lines) - 1


OGG = OpusWriter(24_000).encode(np.sin(np.arange(2400, dtype=np.float32)))


@fuzzed
@given(st.lists(st.tuples(st.integers(0, len(OGG) - 1), st.integers(0, 255)), max_size=6), st.integers(1, 400))
def test_ogg_streams(changes, step):
    stream, reader = bytearray(OGG), OpusReader()
    for at, byte in changes:
        stream[at] = byte
    with suppress(UptakeError):
        for at in range(0, len(stream), step):
            assert np.isfinite(reader.decode(bytes(stream[at : at + step]))).all()


@fuzzed
@given(st.lists(st.binary(max_size=50), max_size=4), st.sampled_from(["pcm_mulaw", "pcm_alaw"]))
def test_telephone_audio_in_pieces_of_any_length(pieces, law):
    transcoder = Transcoder(Format(type="audio/pcmu"), 24_000)
    assert [len(transcoder.decode(piece)) for piece in pieces] == [3 * len(piece) for piece in pieces]
    samples = from_g711(b"".join(pieces), law)
    assert np.array_equal(from_g711(to_g711(samples, law), law), samples)


MARKUP = (
    "<table>|<tr>|<th>|<td>|<caption>|<ul>|<li>|<h1>|<pre>|<sup>|<title>|<!--|<![|<|>|&#|</|# |- |1. |---|\n\n|\n  |"
    "Q: |Why?|Yes.|Bring:|WORDS|a|\u3002|\u300c|\u3042|\uff1f|[^1]|```"
)


@fuzzed
@given(made_of(MARKUP), st.sampled_from([html_blocks, markdown_blocks, text_blocks]))
def test_documents(text, blocks_of):
    with suppress(UptakeError):
        blocks = blocks_of(tidied(text))
        assert all(passage.text.encode() for passage in passages_of(blocks, title_of(blocks)))


SIGNS = '0|00|1|2|13|29|31|99|2026|9999|0000|1.5|1,000|/|-|:|.|,|%|$|@|"|>|[|](|)|&#|A|B|'
WORDS = {
    "en": SIGNS + "one|twenty|hundred|billion|point|oh|a|half|and a half|third|3rd|the|of|minus|times|divided by|is|"
    "squared|square root of|more than|1/2|in|days|months|ago|hours|seconds|may|february|monday|next|since|tomorrow|"
    "past|to|pm|double|as in|india|twice|minutes|sixth|spelt|A-N-N|Ann|at|dot|said:|from:",
    "ja": SIGNS
    + "〇|一|二|十|千|万|兆|点|・|、|半|第|分の|割|倍|の|は|を|かける|わる|平方根|2乗|より大きい|円|個|年|月|日|時|分|"
    "時間|週|ヶ月|後|前|から|令和|元年|来|先|月曜|末|明日|クリスマス|午後|いち|にじゅう|ふつか|エー|アットマーク|ドット|「|」|度|目",
}
SUMS = {
    "en": ["# times # is #", "# divided by # is #", "# squared is #", "#/# of # is #", "#/# is more than #/#",
           "the square root of # is #", "# hours is # seconds", "in # months", "# past #", "may # #", "$# million"],
    "ja": ["#かける#は#", "#を#で割ると#", "#の2乗は#", "#の#分の#は#", "#分の#は#分の#より大きい",
           "#の#割引きは#", "#の平方根は#",
           "#時間は#秒", "#ヶ月後", "#年#月#日", "令和#年#月", "#時#分", "#分の#", "#度#分"],
}  # fmt: skip
FIGURES = st.sampled_from(
    ["0", "00", "1", "2.5", "1.2.3", "-4", "13", "99999999", "9" * 200, HUGE, "9" * 5000, "\u0663"]
)
INSTALLED = [language for language in supported().values() if language.installed]


@pytest.mark.parametrize("language", INSTALLED, ids=lambda language: language.code)
@fuzzed
@given(st.data(), st.sampled_from([date(2026, 3, 4), date(2028, 2, 29), date(2026, 12, 31)]), st.booleans())
def test_words(language, data, today, past):
    *before, last = data.draw(st.sampled_from(SUMS[language.code])).split("#")
    sum_ = "".join(part + data.draw(FIGURES) for part in before) + last
    words = tidied(data.draw(made_of(WORDS[language.code])))
    for text in {sum_, words, f"{sum_} {words}".replace("i", "ı")}:
        numbers = [*language.numbers.find_numbers(text), *language.numbers.find_durations(text)]
        found = [*language.dates.find_dates(text, today, past=past), *language.dates.find_times(text)]
        found += language.dictation.find_codes(text)
        if language.code == "en":
            for parse in (dictation.written_out, dictation.characters, spelling.as_code, spelling.as_email):
                parse(text)
        else:
            found += language.dictation.find_emails(text)
        assert all(0 <= each.start < each.end <= len(text) for each in (*numbers, *found))
        assert all(np.isfinite(float(each.value)) for each in numbers)
        assert not re.search("inf|nan", str(language.sums.checked_sum(text)))
        assert all(stretch in text for stretch in language.quoting.quotes(text))
        for breath in language.speakable.breaths(language.speakable.speakable(text)):
            language.speakable.pronounced(breath).encode()


@pytest.mark.parametrize("language", INSTALLED, ids=lambda language: language.code)
@fuzzed
@given(spoilt({"ok": True, "price_euros": 8.5, "message": "Done.", "rows": [{"id": "A"}, {"at": "09:40"}]}))
def test_results(language, result):
    kept = kept_result("book", result)
    assert json.loads(to_json(kept)) == kept
    language.speakable.speakable(language.results.describe(kept)).encode()
