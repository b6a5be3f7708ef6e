"""Files that release 0.1 wrote or read, which every later one must open. Never make them again: add a folder.

The calls in them are synthetic. Their sound was left out, or silenced, to keep them small.
"""

import gzip
import json
import shutil
import sqlite3
import wave
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from uptake import Agent, UptakeError, load_tools, read_trace
from uptake.agent import assembly_of
from uptake.background.journal import Journal
from uptake.background.knowledge.documents import File
from uptake.background.knowledge.index_file import updated_copy
from uptake.bench.compare import compare
from uptake.bench.play.record import Record
from uptake.bench.recorded.conversation import Conversation
from uptake.bench.recorded.regression import write_scenario
from uptake.bench.recorded.results import Scores
from uptake.bench.results import read_results
from uptake.bench.scenarios.loading import load_cases
from uptake.bench.session import Session, Setup
from uptake.bench.transcript import Transcript
from uptake.languages.english import ENGLISH
from uptake.report.page import write_report
from uptake.senses import prints
from uptake.timeline.policy import read_policy
from uptake.timeline.roles import role_of
from uptake.timeline.stored import read_stored
from uptake.train.export.sources import find_calls
from uptake.train.folders import replacing
from uptake.train.policy.recording import read_recordings

PLAYED, SCORED = "bench/runs/table-4d38e4-1", "score/calls/call-73aed6"
HUM = np.resize(np.repeat([3000, -3000], 80), 2 * 16_000 * 12).astype("<i2").tobytes()
REQUEST = "Book a table for four people. No, sorry, six people."


@pytest.fixture
def old(tmp_path, monkeypatch):
    folder = shutil.copytree(Path(__file__).with_name("0.1"), tmp_path / "old")
    for call in (PLAYED, SCORED):
        with wave.open(str(folder / call / "call.wav"), "wb") as sound:
            sound.setparams((2, 2, 16_000, 0, "NONE", ""))
            sound.writeframes(HUM)
    monkeypatch.setenv("UPTAKE_VOICES", str(folder / "voices"))
    return folder


def assert_nothing_lost(read, written, where=""):
    """A reader passes over a field that it does not know, so one that was renamed would go unnoticed."""
    read = read.model_dump(mode="json") if hasattr(read, "model_dump") else read
    if isinstance(written, dict):
        for key, inner in written.items():
            assert key in read, f"{where}.{key}"
            assert_nothing_lost(read[key], inner, f"{where}.{key}")
    elif isinstance(written, list):
        for at, pair in enumerate(zip(read, written, strict=True)):
            assert_nothing_lost(*pair, f"{where}[{at}]")
    else:
        assert read == written, where


def lines_of(content):
    return [json.loads(line) for line in content.splitlines()]


@pytest.mark.parametrize(("name", "guard"), [(f"{PLAYED}/trace.jsonl", None), ("guard-trace.jsonl", "enforcing")])
def test_a_trace(old, name, guard):
    trace = read_trace(old / name)
    assert_nothing_lost([trace.header, *trace.records], lines_of((old / name).read_bytes()))
    assert trace.header.guard == guard
    assert [each.arguments for each in trace.records if each.type == "tool.started"] == [{"people": 6}]
    write_report(old / PLAYED, trace)
    assert "book_table" in (old / PLAYED / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("bench/results.json", read_results),
        ("score/results.json", lambda file: read_results(file, Scores)),
        (f"{PLAYED}/record.json", lambda file: read_stored(file, Record, "")),
        (f"{PLAYED}/transcript.json", lambda file: read_stored(file, Transcript, "")),
        (f"{SCORED}/heard.json", lambda file: read_stored(file, Conversation, "")),
        ("policy/policy.json", lambda file: assembly_of(Agent(policy=file)).policy),
    ],
)
def test_every_field_is_read(old, name, read):
    assert_nothing_lost(read(old / name), json.loads((old / name).read_bytes()))


def test_a_run_of_the_bench_can_be_compared_and_exported(old):
    results = read_results(old / "bench")
    assert [(each.id, each.passed) for each in results.scenarios] == [("table", True)]
    assert not compare(results, results).fixed
    (call,), left_out = find_calls([old / "bench"])
    assert not left_out and call.transcript.turns[0].text == REQUEST
    assert [(use.arguments, use.outcome) for use in call.tool_calls] == [({"people": 6}, "finished")]


def test_a_stopped_run_of_the_bench_is_taken_up(old):
    runs = old / "bench" / "runs"
    (runs / ".unfinished").touch()
    token = (runs / ".token").read_bytes()
    with Session(Setup(old / "bench")) as session:
        assert session.folder_of(load_cases([old / "table.yaml"])[0], 1) == old / PLAYED
    assert (runs / ".token").read_bytes() == token


def test_a_moment_of_a_scored_call_becomes_a_scenario(old):
    moment = write_scenario(old / "score", 1, old / "again.yaml")
    assert (moment.kind, moment.t, moment.remedy.arguments) == ("retracted_write", 2.96, {"people": 6})
    (case,) = load_cases([old / "again.yaml"])
    assert [tool.name for tool in case.scenario.tools] == ["book_table"]


def test_scenarios(old):
    written, made = load_cases([old / "table.yaml"]), load_cases([old / "synth"])
    assert [case.id for case in written + made] == ["table", "table/twin", "all/slip/1", "all/slip/1/twin"]
    events = [case.scenario.events[0] for case in (written[0], *made)]
    assert [event.state_delta for event in events] == [{"book_table": [{"people": n}]} for n in (6, 5, 6)]
    assert (written[0].scenario.tools[0].result, made[0].scenario.voice) == ({"table": 12}, "en_GB-cori-high")


def test_a_tools_file(old):
    (tool,) = load_tools(old / "tools.json")
    assert (tool.spec.name, tool.spec.policy.effect, tool.body.result) == ("book_table", "write", {"table": 12})
    assert tool.spec.parameters["required"] == ["people"]


def test_a_role(old):
    changed = {"name": "coach", "word_search": "let_pass", "budget": 2, "pace": 0.9}
    assert role_of(old / "coach.yaml") == role_of("tutor").model_copy(update=changed)


def test_a_journal(old):
    journal = Journal(old / "journal.sqlite")
    writes = [(each.arguments["people"], each.state) for each in journal.writes()]
    assert writes == [(4, "undone"), (6, "finished"), (40, "failed"), (2, "unknown")]
    (cut_short,) = journal.unknown()
    assert journal.begin("book_table", {"people": 2}) == cut_short.key


def test_a_voice_print(old):
    mark, written = prints.load("owner"), json.loads((old / "voices" / "owner.json").read_bytes())
    assert (mark.seconds, mark.pitch, mark.voice.tolist()) == (12.5, 5, pytest.approx(written["voice"]))


def passages_in(index):
    """There is no document and no encoder, so the index is of use only as it stands."""
    with closing(sqlite3.connect(index)) as db:
        files = [File(index.parent / name.decode(), stamp) for name, stamp, _ in db.execute("SELECT * FROM files")]
    with closing(updated_copy(index, index.parent, files, None, ENGLISH)) as db:
        return db.execute("SELECT heading, text FROM passages('parks')").fetchall()


def test_an_index_of_documents_is_used_and_a_newer_one_is_made_again(old):
    index = old / "knowledge.sqlite"
    assert passages_in(index) == [("Parking", "The car park is behind the church.")]
    make_newer(index)
    with pytest.raises(UptakeError, match="no readable"):
        passages_in(index)


def test_recordings_for_training(old):
    recordings = read_recordings(file := old / "recordings.jsonl.gz")
    assert_nothing_lost(recordings, lines_of(gzip.decompress(file.read_bytes())))
    assert recordings[1].lines[0].text == "Maggie, turn on the porch lights, would you?"


@pytest.mark.slow
def test_training_goes_on_from_a_checkpoint(old):
    pytest.importorskip("torch")
    from uptake.train.policy.recipe import Recipe
    from uptake.train.policy.rehearsal import episodes_of
    from uptake.train.policy.training import Training
    from uptake.workers import Workers

    episodes, recipe = episodes_of(read_recordings(old / "recordings.jsonl.gz")), Recipe(0, 2, groups=2, group_size=2)
    training = Training("floor", episodes, recipe, old / "policy" / "floor.checkpoint", Workers(None))
    assert training.learner.network() == read_policy(old / "policy").floor
    assert [point.step for point in training.run()] == [2]


@pytest.mark.slow
def test_an_exported_data_set_has_the_columns_of_a_new_one(old):
    datasets = pytest.importorskip("datasets")
    from uptake.train.export.rows import CALLS, PAIRS

    rows = {}
    for table, now in {"calls": CALLS, "pairs": PAIRS}.items():
        rows[table] = datasets.load_dataset(str(old / "dataset"), table, split="train", cache_dir=old / "cache")
        assert rows[table].features == {column: now[column] for column in rows[table].features}
    assert [(row["version"], row["passed"]) for row in rows["calls"]] == [(1, True), (1, False)]
    assert [row["chosen_id"] for row in rows["pairs"]] == ["bench/table-4d38e4-1"]


@pytest.mark.parametrize("name", ["dataset", "synth"])
def test_an_output_folder_is_known_as_uptakes_own_and_so_replaced(old, name):
    replace_it(old / name)
    assert [file.name for file in (old / name).rglob("*") if file.is_file()] == [".written.json"]


def replace_it(out):
    with replacing(out):
        pass


def export_it(old):
    raise UptakeError(*find_calls([old / "bench"])[1].values())


def make_newer(file):
    """Nothing but its version is as it is today."""
    content = b'{"type": "%s", "version": 2, "tools": 0}' % (b"policy" if file.stem == "policy" else b"trace")
    if file.suffix == ".sqlite":
        with closing(sqlite3.connect(file)) as db:
            db.execute("PRAGMA user_version = 2")
    else:
        file.write_bytes(gzip.compress(content) if file.suffix == ".gz" else content)


USES = {
    "guard-trace.jsonl": lambda old: read_trace(old / "guard-trace.jsonl"),
    "table.yaml": lambda old: load_cases([old / "table.yaml"]),
    "coach.yaml": lambda old: Agent(role=old / "coach.yaml"),
    "bench/results.json": lambda old: read_results(old / "bench"),
    f"{PLAYED}/record.json": export_it,
    f"{PLAYED}/transcript.json": export_it,
    "score/results.json": lambda old: write_scenario(old / "score", 1, old / "again.yaml"),
    f"{SCORED}/heard.json": lambda old: write_scenario(old / "score", 1, old / "again.yaml"),
    "journal.sqlite": lambda old: Journal(old / "journal.sqlite").writes(),
    "voices/owner.json": lambda old: prints.load("owner"),
    "policy/policy.json": lambda old: Agent(policy=old / "policy"),
    "recordings.jsonl.gz": lambda old: read_recordings(old / "recordings.jsonl.gz"),
    "dataset/.written.json": lambda old: replace_it(old / "dataset"),
}


@pytest.mark.parametrize("name", USES)
def test_a_newer_version_is_refused_as_such_and_left_as_it_is(old, name):
    make_newer(file := old / name)
    content = file.read_bytes()
    with pytest.raises(UptakeError, match=rf"{file.name}.* version 2 (needs a newer Uptake|is not)"):
        USES[name](old)
    assert file.read_bytes() == content
