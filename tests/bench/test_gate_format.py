"""Typed lines, `gate` and `needs`. No model is loaded."""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from uptake import UptakeError
from uptake.bench.play.briefing import Briefing
from uptake.bench.results import read_results
from uptake.bench.scenarios.loading import load_cases, only
from uptake.bench.score.summary import summarise
from uptake.bench.score.verdicts import Check, Measures, RunVerdict, ScenarioResult
from uptake.bench.targets.embedded import Embedded

CHAT = """
tools: [{name: ring}]
patience: 1
gate: room
expect: {answer: false}
scenarios:
  - {id: asked, family: served, caller: {type: "ring [now]\\n> please", by: Ana, calls: ring}}
  - {id: missed, family: served, caller: {type: hello, calls: ring}}
  - {id: earned, family: quiet, needs: asked, caller: {type: hello, aside: true}}
  - {id: unearned, family: quiet, needs: [asked, missed], caller: {sound: knock}}
"""
READER = """
import asyncio
from contextlib import asynccontextmanager

@asynccontextmanager
async def connect(briefing):
    tasks = []

    {kind} read(text, by):
        if (text, by, briefing.gate) == ("ring [now]\\n> please", "Ana", "room"):
            tasks.append(asyncio.create_task(briefing.call_tool("ring", {{}})))

    async def exchange(heard):
        assert not tasks or not heard.any()

    {register}
    yield exchange
"""


def load(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    return load_cases([tmp_path / "mine.yaml"])


def bench(folder, kind="def", register="briefing.on_text(read)"):
    (folder / "chat.uptake.yaml").write_text(CHAT)
    (folder / "mine.py").write_text(READER.format(kind=kind, register=register))
    flags = ["chat.uptake.yaml", "--against", "mine.py", "--out", "out", "--junit", "junit.xml"]
    command = [Path(sys.executable).with_name("uptake"), "bench", *flags]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout, json.loads((folder / "out/results.json").read_bytes())


def result(name, passed, *needs, **more):
    checks = [Check(name="calls", passed=passed, expected="", happened="")]
    runs = [RunVerdict(folder="", events=[], checks=checks, measures=Measures())]
    fields = {"family": "quiet" if needs else "served", "role": "assistant", "needs": needs, "runs": runs}
    return ScenarioResult(id=name, **fields | more)


def shares(*results):
    quiet = summarise(list(results)).by_family["quiet"]
    return [(quiet[name].hits, quiet[name].n) for name in ("scenarios", "given_twins", "strict")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("caller: {say: Hi, type: Hi}", "line 1: caller[1]: a line needs `say`"),
        ("caller: {type: '  '}", "line 1: caller[1].type: it has no words"),
        ("caller: {say: Hi, by: Ana}", "line 1: caller[1].by: only a typed line"),
        ("caller: {type: Hi, gain_db: -6}", "line 1: caller[1].gain_db: a typed line makes no sound"),
        ("caller: Hi\ngate: everyone", "line 2: gate: Input should be 'wearer', 'room' or 'off'"),
        ("caller: Hi\nneeds: mine", "line 2: needs: a scenario cannot need itself"),
        ("caller: Hi\nneeds: other", "line 2: needs: no scenario has the id 'other'; if it is in another file"),
        ("caller: Hi\nneeds: mine/twn\ntwin: {role: tutor}", "line 2: needs: no scenario has the id 'mine/twn'; did"),
    ],
)
def test_a_fault_names_its_file_line_and_field(tmp_path, text, message):
    with pytest.raises(UptakeError, match=re.escape(f"mine.yaml, {message}")):
        load(tmp_path, text)


def test_a_faulty_twin_is_not_also_called_unknown(tmp_path):
    with pytest.raises(UptakeError) as raised:
        load(tmp_path, "scenarios: [{id: a, caller: []}, {id: b, caller: Hi, needs: a}]")
    assert "needs" not in str(raised.value)


def test_only_brings_the_twins_and_theirs(tmp_path):
    text = "caller: Hi\nscenarios: [{id: a, needs: b}, {id: b, needs: [a, c]}, {id: c}, {id: d, needs: a}, {id: e}]"
    cases = load(tmp_path, text)
    assert ["".join(case.id for case in only(cases, [word])) for word in "acd"] == ["abc", "c", "abcd"]


def test_silence_counts_only_where_the_twins_passed():
    twins = result("good", True), result("bad", False)
    quiet = result("a", True, "good"), result("b", False, "good"), result("c", True, "good", "bad")
    assert shares(*twins, *quiet) == [(2, 3), (1, 2), (1, 3)]
    assert summarise([*twins, *quiet]).by_family["served"]["strict"].n == 0


def test_a_twin_that_does_not_apply_is_left_out_and_one_that_was_not_run_proves_nothing():
    twins = result("good", True), result("typed", False, not_applicable="no text", runs=[])
    quiet = result("a", True, "good", "typed"), result("b", True, "typed"), result("c", True, "good", "absent")
    assert shares(*twins, *quiet) == [(3, 3), (1, 1), (1, 1)]


def test_a_twin_is_matched_by_hint_and_swept_value():
    twins = result("t@1", True, swept=1), result("t@2", False, swept=2), result("t+hint@2", True, swept=2, hinted=True)
    assert shares(*twins, result("a@1", True, "t", swept=1))[2] == (1, 1)
    assert shares(*twins, result("a+hint", True, "t", hinted=True))[2] == (1, 1)
    assert shares(*twins, result("a", True, "t"))[2] == (0, 1)


def test_results_from_before_these_keys_give_the_same_summary():
    old = read_results(Path(__file__).parent / "formats" / "results-1.json")
    again = summarise(old.scenarios).all
    assert {name: again[name] for name in old.summary.all} == old.summary.all
    assert again["strict"].n == 0 and not old.not_applicable


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["def", "async def"])
def test_typed_lines_reach_an_outside_agent(tmp_path, kind):
    shown, results = bench(tmp_path, kind)
    assert [each["id"] for each in results["scenarios"] if not each["passed"]] == ["missed"]
    assert re.search(r"quiet +1/1 +100% +1/2 +50%", shown)
    assert "given twins" in (tmp_path / "out/report.html").read_text()


@pytest.mark.slow
def test_typed_lines_do_not_apply_to_an_agent_with_no_text_channel(tmp_path):
    shown, results = bench(tmp_path, register="")
    assert list(results["not_applicable"]) == ["asked", "missed", "earned"]
    assert results["summary"]["all"]["scenarios"]["n"] == len(results["scenarios"]) == 1
    assert "3 more were not applicable" in shown and "Not applicable" in (tmp_path / "out/report.html").read_text()
    assert len(list(ElementTree.parse(tmp_path / "junit.xml").iter("skipped"))) == 3
    command = [sys.executable, "-m", "pytest", "-q", "--uptake-against=mine.py"]
    assert "1 passed, 3 skipped" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout


@dataclass(frozen=True)
class StandIn:
    """An agent, and its call too."""

    gate: str
    typed: list = field(default_factory=list)
    role: str = "assistant"
    instructions: str = ""
    tools: tuple = ()
    today: date | None = None
    avatar: bool = False
    language: str = "en"
    see = scene = None
    _assembly = SimpleNamespace(tools=())

    def load(self):
        pass

    @asynccontextmanager
    async def call(self, **options):
        yield self

    def type(self, text, *, by=None):
        self.typed.append((self.gate, text, by))

    async def __aiter__(self):
        yield


@pytest.mark.parametrize(
    ("own", "wanted", "used"),
    [("wearer", "room", "room"), ("room", "wearer", "wearer"), ("room", None, "room"), ("off", "wearer", "off")],
)
def test_a_scenario_sets_the_gate_unless_it_is_off(tmp_path, own, wanted, used):
    agent, readers = StandIn(own), []
    briefing = Briefing("assistant", "", date(2026, 5, 20), 16_000, [], None, None, tmp_path, wanted, readers.append)

    async def connect():
        async with Embedded(agent, "fast").connect(briefing, None):
            readers[0]("hello", "Ana")

    asyncio.run(connect())
    assert agent.typed == [(used, "hello", "Ana")]
