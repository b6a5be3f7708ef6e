"""Files as editors, Windows and spreadsheets save them."""

import json
import struct
from unicodedata import normalize

import numpy as np
import pytest

from uptake import UptakeError, load_tools
from uptake.background.knowledge.documents import read_document
from uptake.bench.recorded.tool_log import read_log
from uptake.bench.recorded.tools import as_described
from uptake.bench.scenarios.loading import load_cases
from uptake.media.audio import RATE, read_audio, to_mp3, to_wav
from uptake.offline.inputs import _by_sender, _read_messages
from uptake.timeline.roles import role_of
from uptake.timeline.values import ToolSpec

SAID = "Café for Zoë."


def log_of(path):
    return read_log(path, path.with_name("call.wav"), 2000)


READERS = {
    "tools.json": (f'[\n {{"name": "a", "description": "{SAID}"}}\n]\n', lambda p: load_tools(p)[0].spec.description),
    "mine.yaml": (f"caller:\n  - say: {SAID}\n", lambda p: load_cases([p])[0].scenario.caller[0].say),
    "role.yaml": (f"version: 1\nname: {SAID}\n", lambda p: role_of(p).name),
    "chat.txt": (f"Ann: Hello. \nZoë: {SAID} \n", lambda p: dict(_by_sender(_read_messages(p)))["Zoë"]),
    "log.csv": (f"time,name,note\n1,book,{SAID}\n", lambda p: log_of(p).uses[0].arguments["note"]),
    "log.jsonl": (f'{{"t": 1, "name": "a", "result": "{SAID}"}}\n', lambda p: log_of(p).uses[0].result),
    "menu.md": (f"---\ntitle: Menu\n---\n# Menu\n\n{SAID}\n", lambda p: read_document(p)[0].text),
    "menu.html": (f"<h1>Menu</h1>\n<p>{SAID}</p>\n", lambda p: read_document(p)[0].text),
}
HABITS = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "accents apart": lambda text: normalize("NFD", text).encode(),
    "from a web page": lambda text: text.replace(" ", "\xa0").encode(),
    "from a terminal": lambda text: f"\x1b[32m{text}\x1b[0m".encode(),
}


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", READERS)
def test_every_reader_gets_the_same_words_however_they_were_saved(tmp_path, name, habit):
    text, read = READERS[name]
    assert read(saved(tmp_path, name, HABITS[habit](text))) == SAID


@pytest.mark.parametrize("name", READERS)
def test_every_reader_refuses_a_legacy_encoding_with_the_remedy(tmp_path, name):
    text, read = READERS[name]
    with pytest.raises(UptakeError, match=rf"{name}: not UTF-8 text \(at byte \d+\); save it as UTF-8"):
        read(saved(tmp_path, name, text.encode("cp1252")))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("tools.json", '```json\n[{"name": "a"}]\n```', "line 1 column 1 .* near '```json"),
        ("tools.json", '// mine\n[{"name": "a"}]', "near '// mine"),
        ("tools.json", "", "the file is empty"),
        ("mine.yaml", "```yaml\ncaller: Hi\n```", "line 1: .* take out the lines that start with ```"),
        ("mine.yaml", "caller: Hi\ntoday: 04/03/2026", "line 2: today: '04/03/2026' is not a day; .* YYYY-MM-DD"),
        ("role.yaml", "version: 1\nname:\n\t- x", "line 3: .* indent with spaces"),
        ("log.csv", "time,call_start,name\n3/4/2026 10:00:12,3/4/2026 10:00:00,a", "'3/4/2026 10:00:00' is not a time"),
    ],
)
def test_what_cannot_be_read_gets_the_cause(tmp_path, name, text, cause):
    with pytest.raises(UptakeError, match=cause):
        READERS[name][1](saved(tmp_path, name, text))


@pytest.mark.parametrize(
    "table",
    [
        'time,name\n12.5,a\n"1,100",a',
        "time;name\n12,5;a\n1.100;a",
        "time;name\n12,5;a\n1\xa0100;a",
        "time;name\n12,500;a\n1100,000;a",
        "time,name\n\uff11\uff12\uff0e\uff15,a\n1.1E+03,a",
        "call_start,time,name\n2026/03/04 10:00:00,2026/03/04 10:00:12.5,a\n,2026/03/04 10:18:20,a",
        "call_start,time,name\n3/14/2026 10:00:00 AM,14 Mar 2026 10:00:12.5,a\n,14.03.2026 10:18:20,a",
        '```json\n// exported\n{"t": 12.5, "name": "a"}\n{"t": 1100, "name": "a"}\n```',
    ],
)
def test_times_as_spreadsheets_write_them(tmp_path, table):
    assert [use.start for use in log_of(saved(tmp_path, "log.csv", table)).uses] == [12.5, 1100]


def test_a_tables_arguments_take_the_names_and_types_of_their_schema(tmp_path):
    table = "time;name;Max Price;SEATS;window;at\u00e9;code\n1;book;1.250,5;1.200;TRUE;10.30;007\n2;book;1.300;2;;;"
    kinds = {"max_price": "number", "seats": "integer", "window": "boolean", "at\u00e9": "string"}
    book = ToolSpec(name="book", parameters={"properties": {name: {"type": kind} for name, kind in kinds.items()}})
    assert [use.arguments for use in as_described(log_of(saved(tmp_path, "log.csv", table)), [book]).uses] == [
        {"max_price": 1250.5, "seats": 1200, "window": True, "at\u00e9": "10.30", "code": "007"},
        {"max_price": 1300, "seats": 2},
    ]


def test_a_number_that_could_be_either_stays_as_it_was_written(tmp_path):
    book = ToolSpec(name="book", parameters={"properties": {"price": {"type": "number"}}})
    log = log_of(saved(tmp_path, "log.csv", "time;name;price\n1;book;1,250"))
    assert as_described(log, [book]).uses[0].arguments == {"price": "1,250"}


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_file_that_a_scenario_names_is_found_with_its_accents_either_way(tmp_path, form):
    saved(tmp_path, normalize(form, "_café.yaml"), "about: Shared")
    scenario = saved(tmp_path, "mine.yaml", normalize("NFD", "use: _café.yaml\ncaller: Hi"))
    assert load_cases([scenario])[0].scenario.about == "Shared"


def test_half_an_emoji_in_a_tools_file_can_be_written_out_again(tmp_path):
    (tool,) = load_tools(saved(tmp_path, "tools.json", json.dumps([{"name": "a", "result": "cut \ud83d"}])))
    assert tool.body.result == "cut ?"


def test_a_recording_with_tags_in_a_legacy_encoding(tmp_path):
    wav, tags = to_wav(np.zeros(RATE, np.float32), RATE), b"INFOINAM\6\0\0\0Caf\xe9\0\0"
    tagged = wav[:36] + b"LIST" + struct.pack("<I", len(tags)) + tags + wav[36:]
    assert len(read_audio(saved(tmp_path, "call.wav", tagged))) == RATE


def test_recordings_of_two_rates_that_were_joined(tmp_path):
    parts = [to_mp3(np.sin(np.arange(rate, dtype=np.float32)) / 2, rate) for rate in (16_000, 24_000)]
    joined = b"".join(part[part.index(b"\xff\xf3") :] for part in parts)
    assert len(read_audio(saved(tmp_path, "call.mp3", joined))) / RATE == pytest.approx(2.1, abs=0.15)
