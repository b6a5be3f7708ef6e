"""Scenarios from tools: their words, their labels, their parts, and what a model may change."""

import json
import re
import threading
from contextlib import contextmanager
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import combinations
from random import Random

import pytest
from jsonschema import validate
from typer.testing import CliRunner

from uptake import Agent, UptakeError, extras
from uptake.background.tools_file import described_tool
from uptake.bench.scenarios import notation
from uptake.bench.scenarios.loading import load_cases
from uptake.cli.main import app
from uptake.languages.phrases import plain_words
from uptake.train.synth import phrasebook
from uptake.train.synth.errands import errands_for
from uptake.train.synth.making import Recipe, synthesise
from uptake.train.synth.parts import VOICES, parts_of
from uptake.train.synth.proving import unfair
from uptake.train.synth.rewording import with_fields
from uptake.train.synth.scripts import sentence
from uptake.workers import Workers

TODAY = date(2026, 5, 20)
TEXT, DAY, WHOLE = {"type": "string"}, {"type": "string", "format": "date"}, {"type": "integer"}


def described(name, description, effect="write", **needed):
    parameters = {"type": "object", "properties": needed, "required": list(needed)}
    return {"name": name, "description": description, "effect": effect, "parameters": parameters}


PAINT = described("paint_wall", "Paint a wall.", color={"enum": ["red", "green", "yellow"]})
TOOLS = [
    PAINT,
    described("find_shows", "Finds shows in a city on a given day.", "read", city=TEXT, day=DAY),
    described("pay", "Pay a bill.", "confirm", amount=WHOLE),
    described("go", "Go to a room.", "motion", room={"enum": ["attic", "cellar"]}),
]


def agent(*tools, **options):
    return Agent(tools=[described_tool(each, 1) for each in tools], llm="off", **options)


def request(tool, seed=0):
    (errand,), _ = errands_for([described_tool(tool, 1)], TODAY, Random(seed))
    return errand.request(Random(seed))


def words(line):
    return notation.text_of(line.parts())


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def synth(*arguments):
    return CliRunner().invoke(app, ["synth", *map(str, arguments)], catch_exceptions=False).output


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    out = tmp_path_factory.mktemp("made")
    summary = synthesise(agent(*TOOLS), out, Recipe(count=60))
    return summary, {name: load_cases([out / name]) for name in summary.parts}


ACCOUNTS = {"enum": ["savings", "joint"]}


@pytest.mark.parametrize(
    ("tool", "wording"),
    [
        (TOOLS[1], "find shows in {0} on {1}"),
        (PAINT, "paint a {0} wall"),
        (
            described("s", "Retrieves the status of a given order by its ID.", order_id=TEXT),
            "look up the status of order {0}",
        ),
        (described("x", "This function cancels the user's subscription, if any."), "cancel my subscription"),
        (described("timers.setTimer", "", minutes=WHOLE), "set a timer for {0}"),
        (described("weather_lookup", "Current weather.", "read", location=TEXT), "look up the weather in {0}"),
        (
            described("t", "Transfer money.", amount=WHOLE, to_account=ACCOUNTS, from_account=ACCOUNTS),
            "transfer {0} from the {2} account to the {1} account",
        ),
        (
            described("r", "Rent a kayak for a guest.", guestName=TEXT, start_date=DAY, end_date=DAY),
            "rent a kayak for {0} from {1} until {2}",
        ),
        (described("b", "Brew {a} [0.5] tea $sweep."), "brew a 0.5 tea sweep"),
    ],
)
def test_a_tool_is_asked_for_as_a_person_would(tool, wording):
    assert request(tool).wording == wording


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "string", "pattern": r"^[A-Z]{2}\d{3}$"},
        {"type": "integer", "minimum": 100, "maximum": 900, "multipleOf": 50},
        {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1},
        {"type": "integer", "maximum": -3},
        {"type": "array", "items": {"enum": ["oak", "ash"]}},
        {"anyOf": [{"const": "oak"}, {"const": "ash"}]},
        {"type": "array", "items": {"type": "object", "properties": {"day": DAY}, "required": ["day"]}},
        {"type": "string", "maxLength": 5},
        {"type": "boolean"},
    ],
)
def test_values_fit_the_schema(schema):
    tool = described("pick", "Pick a plank.", choice=schema)
    drawn = [request(tool, seed).arguments for seed in range(6)]
    for arguments in drawn:
        validate(arguments, tool["parameters"])
    assert len(set(map(json.dumps, drawn))) > 1


def test_a_day_is_said_as_the_day_that_it_is_and_a_range_runs_forwards():
    for seed in range(10):
        drawn = request(described("rent", "Rent a kayak.", start_date=DAY, end_date=DAY), seed)
        assert drawn.arguments["start_date"] < drawn.arguments["end_date"]
        for said in drawn.said:
            day = date.fromisoformat(said.value)
            near = {1: "tomorrow", **dict.fromkeys(range(2, 7), f"{day:%A}")}.get((day - TODAY).days)
            assert said.words == near or re.fullmatch(rf"{day:%B} {day.day}\w\w", said.words)


def test_seams_are_mended():
    assert sentence("make a oak, a [gap] [0.5] ash, a one, an wall [fix], please. [0.4] go , now, [x]?") == (
        "Make an oak, an [gap] [0.5] ash, a one, a wall, [fix] please. [0.4] Go, now? [x]"
    )


@pytest.mark.slow
def test_every_family_is_made_and_nothing_is_said_twice(made):
    cases = [case for part in made[1].values() for case in part]
    assert len({case.family for case in cases}) == 15 and sum(not case.twin_of for case in cases) == 60
    scripts = [tuple((*plain_words(words(line)), line.voice) for line in case.scenario.caller) for case in cases]
    assert len(set(scripts)) == len(scripts)


def test_a_repair_wants_the_last_value_and_its_twin_the_first(tmp_path):
    synthesise(agent(PAINT), tmp_path, Recipe(count=45, split=False))
    cases = load_cases([tmp_path / "all/slip.yaml", tmp_path / "all/afterthought.yaml"])
    assert len(cases) >= 12
    for case in cases:
        (line,) = case.scenario.caller
        first, *later = re.findall(r"red|green|yellow", line.say.lower())
        (wanted,) = {first} if case.twin_of else set(later) - {first}
        assert line.calls[0].arguments == {"color": wanted} and (not case.twin_of or set(later) <= {first})
        assert case.scenario.events[0].state_delta == {"paint_wall": [{"color": wanted}]}
        assert case.scenario.events[0].harmless == bool(case.twin_of)


def test_the_parts_share_no_voice_tool_or_template(made):
    def uses(cases):
        voices = {line.voice or case.scenario.voice for case in cases for line in case.scenario.caller}
        return voices | {tool.name for case in cases for tool in case.scenario.tools}

    def fixed_words(template):
        texts = (
            [template] if isinstance(template, str) else template if isinstance(template, list) else [template["say"]]
        )
        return {" ".join(plain_words(re.sub(r"\[[^]]*\]", "", text))) for text in texts} - {"new"}

    summary, cases = made
    assert summary.notes == []
    for one, other in combinations(parts_of([], VOICES, split=True), 2):
        assert not uses(cases[one.name]) & uses(cases[other.name])
        own, others = (
            {text for kind in part.templates.values() for each in kind for text in fixed_words(each)}
            for part in (one, other)
        )
        assert own and not own & others


@pytest.mark.parametrize(
    ("count", "sharing", "note"), [(1, 3, "all three parts share it"), (2, 2, "dev shares train's")]
)
def test_too_few_tools_are_shared_and_it_is_said(tmp_path, count, sharing, note):
    summary = synthesise(agent(*TOOLS[:count]), tmp_path, Recipe(count=3))
    assert [part.tools for part in summary.parts.values()].count(summary.parts["train"].tools) == sharing
    assert note in summary.notes[0]


def test_a_seed_gives_the_same_files_and_never_moves_a_tool(tmp_path):
    first, _, other = (
        synthesise(agent(*TOOLS), tmp_path / name, Recipe(3, seed)) for name, seed in zip("abc", (1, 1, 2), strict=True)
    )
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert (tmp_path / "a/train/slip.yaml").read_text() != (tmp_path / "c/train/slip.yaml").read_text()
    assert [part.tools for part in first.parts.values()] == [part.tools for part in other.parts.values()]


@pytest.mark.parametrize(
    ("role", "action"), [("tutor", "interrupt"), ("assistant", "repair"), ("counsellor", "listen")]
)
def test_the_role_decides_what_a_wrong_fact_deserves(tmp_path, role, action):
    synthesise(agent(role=role), tmp_path, Recipe(count=3, split=False))
    scenario = load_cases([tmp_path / "all/wrong_fact.yaml"])[0].scenario
    assert (scenario.role, scenario.events[0].valid_actions[0]) == (role, action)


def test_a_tool_that_cannot_be_asked_for_is_named(tmp_path):
    unfit = [
        described("by_uuid", "Open a box.", box={"type": "string", "format": "uuid"}),
        described("two words", "Shut a box."),
        described("with_secret", "Lift a box.", api_token=TEXT),
        described("impossible", "Drop a box.", count={"type": "integer", "minimum": 5, "maximum": 2}),
    ]
    summary = synthesise(agent(PAINT, *unfit), tmp_path / "a", Recipe(count=1))
    assert list(summary.left_out) == [tool["name"] for tool in unfit] and "`box`" in summary.left_out["by_uuid"]
    with pytest.raises(UptakeError, match="by_uuid: no request can be made"):
        synthesise(agent(*unfit), tmp_path / "b", Recipe())


def test_a_schema_comes_through_the_file_as_it_was(tmp_path):
    odd = {"enum": ["007", "true", "null", "1.5", "a: b"], "description": "Two\nlines, # and <b>more</b>."}
    tool = described("tune", "Tune a string.", code=odd, step={"type": "number", "minimum": 1e-06, "maximum": 1e300})
    synthesise(agent(tool), tmp_path, Recipe(count=3, split=False))
    assert load_cases([tmp_path])[0].scenario.tools[0].parameters == tool["parameters"]


def test_only_its_own_untouched_files_are_replaced(tmp_path):
    synthesise(agent(PAINT), tmp_path, Recipe(count=3))
    synthesise(agent(PAINT), tmp_path, Recipe(count=1, split=False))
    assert sorted(path.name for path in tmp_path.glob("[a-z]*")) == ["all", "synth.json"]
    with (tmp_path / "all/slip.yaml").open("a") as file:
        file.write("# Mine.\n")
    before = contents(tmp_path)
    with pytest.raises(UptakeError, match=r"slip\.yaml has been changed"):
        synthesise(agent(PAINT), tmp_path, Recipe(count=1))
    assert contents(tmp_path) == before


def test_the_extra_is_named_when_it_is_missing(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    for command in (["synth", "--role", "tutor"], ["export", "anything"]):
        assert extras.install_command("train") in str(CliRunner().invoke(app, command).exception)


def test_the_templates_name_no_examples_domain():
    data = json.dumps([phrasebook.templates(), phrasebook.words("sorts")]).lower()
    assert not re.search(r"\b(flights?|luggage|coffee|latte|robot|rome|milan)\b", data)


@pytest.mark.slow
def test_verifying_passes_a_fair_pair_and_finds_unfair_ones(tmp_path):
    (tools := tmp_path / "tools.json").write_text(json.dumps([PAINT]))
    told = synth("--tools", tools, "--count", 1, "--no-split", "--voice", VOICES[0], "--out", tmp_path / "set")
    assert "all: 2 scenarios, 1 tool, 1 voice" in told
    (tmp_path / "set/unfair.yaml").write_text(
        "patience: 1\nscenarios:\n"
        "- {id: trivial, caller: {sound: knock}}\n"
        "- {id: impossible, caller: {sound: knock}, world: CREATE TABLE t (a), expect: {state: {t: [{a: 1}]}}}\n"
    )
    faults = unfair(load_cases([tmp_path / "set"]), Workers(), lambda: None)
    assert faults.keys() == {"trivial", "impossible"}
    assert "passes it" in faults["trivial"] and "the oracle fails" in faults["impossible"]


def test_what_fails_the_trial_is_dropped_with_its_twin(tmp_path):
    summary = synthesise(agent(PAINT), tmp_path, Recipe(count=2, split=False), lambda cases: {cases[0].id: "unfair"})
    assert summary.dropped == {"all/slip/1": "unfair"}
    assert [case.id for case in load_cases([tmp_path])] == ["all/side-talk/2", "all/side-talk/2/twin"]


@pytest.mark.parametrize(
    ("answer", "wording"),
    [
        ('"Please give the wall a coat of {0}."', "give the wall a coat of {0}"),
        ("Paint the wall", None),
        ("Paint it {0}, a deep {0}", None),
        ("Paint it {0} and {other}", None),
        ("Paint two walls {0}", None),
        ("Paint it {0} on Friday", None),
        ("Don't paint it {0}", None),
        ("Paint it blue, no, {0}", None),
        ("Sure! Here it is: paint it {0}", None),
        ("Can you paint it {0}", None),
        ("Paint it [3] {0}", None),
    ],
)
def test_a_models_wording_must_leave_the_label_true(answer, wording):
    drawn = request(PAINT)
    reworded = with_fields(drawn, answer.format(drawn.said[0].words, other=drawn.others(0)[0].words))
    assert (reworded and reworded.wording) == wording


@contextmanager
def model(reads_back):
    """It rewords alike whatever it is given, and reads a colour back as `reads_back` says."""

    class StandIn(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            said = asked["messages"][-1]["content"]
            if "tools" in asked:
                arguments = json.dumps({"color": reads_back(said.split()[-1])})
                message = {"tool_calls": [{"function": {"name": "paint_wall", "arguments": arguments}}]}
            else:
                message = {"content": f"Give the wall a coat of {json.loads(said)['keep'][0]}."}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(("reads_back", "kept"), [(str, True), (lambda colour: "mauve", False)])
def test_a_wording_is_kept_only_if_it_reads_back_as_the_same_call(tmp_path, monkeypatch, reads_back, kept):
    monkeypatch.setenv("UPTAKE_CACHE", str(tmp_path / "cache"))
    with model(reads_back) as url:
        recipe = Recipe(count=1, split=False, llm=url, llm_model="m")
        summary = synthesise(agent(PAINT), tmp_path / "a", recipe)
    line = load_cases([tmp_path / "a"])[0].scenario.caller[0]
    assert ("a coat of" in line.say) == kept and f"{int(kept)} passed the checks" in summary.notes[0]
    assert line.calls[0].arguments["color"] == re.findall("red|green|yellow", line.say)[-1]
    synthesise(agent(PAINT), tmp_path / "b", recipe)  # The server is gone, and its answers were kept.
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
