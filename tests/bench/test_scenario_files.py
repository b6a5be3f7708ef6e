import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import jsonschema
import pytest

from uptake import UptakeError
from uptake.bench.scenarios.loading import SUITES, load_cases, locate, only, with_hints
from uptake.bench.scenarios.schema import file_schema
from uptake.inputs.yaml_source import read_source

DOCS = Path(__file__).parents[2] / "docs"
TOOL = "tools:\n  - name: book\n    parameters: {day: date}\n"


def load(tmp_path, content):
    file = tmp_path / "mine.yaml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_cases([file])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("role: tutor\ncaler: Hello", "line 2: caler: no such field here; did you mean caller?"),
        (
            "caller:\n  - Hi\n  - say: Oh\n    at: agent.sneezes",
            "line 4: caller[2].at: 'agent.sneezes' is not a moment",
        ),
        ("caller:\n  - say: Hi [0.7 there", "line 2: caller[1].say: a square bracket"),
        (
            "caller: Hi\nevents:\n  - {type: other, t_evidence: x, valid_actions: listen}",
            "line 3: events[1].t_evidence",
        ),
        (
            "caller: Hi [x]\nevents:\n  - type: other\n    t_evidence: x\n    valid_actions: [shout]",
            "line 5: events[1]",
        ),
        (
            TOOL + "caller:\n  - say: Hi\n    calls: {book: {dya: 1}}",
            "line 6: caller[1].calls: book has no argument dya",
        ),
        (TOOL + "    sql: SELECT * FROM nowhere\ncaller: Hi", "line 4: tools[1].sql: SQL: no such table: nowhere"),
        (TOOL + "    sql: SELECT :dya\ncaller: Hi", "line 4: tools[1].sql: :dya is not one of"),
        ("caller:\n  - clip: gone.wav", "line 2: caller[1].clip: there is no file"),
        ("caller:\n  - clip: mine.yaml", "line 2: caller[1].clip: "),
        ("caller: Hi\ncaller: Ho", "line 2: 'caller' is given twice"),
        ("caller:\n\t- Hi", "line 2: not valid YAML"),
        ("caller: Hi\nsweep: {from: 0, to: 1, step: 0.5}", "line 2: sweep: no line uses $sweep"),
        ("caller: Hi\nversion: 2", "line 2: version"),
        ("caller: Hi\nworld: ATTACH 'other.db' AS other", "line 2: world: SQL"),
        ("caller: Hi\nroom: {size: [40, 40, 20], rt60: 0.2}", "line 2: room.rt60"),
        ("", "line 1: the file is empty"),
    ],
)
def test_a_fault_names_its_file_line_and_field(tmp_path, text, message):
    with pytest.raises(UptakeError, match=re.escape(f"mine.yaml, {message}")):
        load(tmp_path, text)


def test_every_faulty_scenario_is_named_and_no_model_is_imported(tmp_path):
    (tmp_path / "two.yaml").write_text("scenarios:\n  - {id: a, caller: []}\n  - {id: b, caller: Hi, seed: x}\n")
    code = "import sys, atexit; atexit.register(lambda: print('ctranslate2' in sys.modules)); "
    code += "from uptake.cli.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "bench", "two.yaml"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (1, "False\n")
    assert [line.split(": ")[1:3] for line in done.stderr.splitlines()] == [
        ["two.yaml, line 2", "caller"],
        ["two.yaml, line 3", "seed"],
    ]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    text = "about: Café\ncaller:\n  - No\n  - say: Yes\n"
    assert load(tmp_path, text.replace("\n", newline).encode(encoding)) == load(tmp_path, text)


def test_aliases_cannot_multiply_a_file_without_end(tmp_path):
    levels = "".join(f"k{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(9))
    with pytest.raises(UptakeError, match="limit"):
        load(tmp_path, f"k0: &a0 [x]\n{levels}")


def test_sweeps_twins_and_hints_multiply_a_scenario(tmp_path):
    text = "hint: Wait.\nsweep: {from: 0.2, to: 0.6, step: 0.4}\ncaller: A [$sweep] B\ntwin: {role: tutor}"
    cases = with_hints(load(tmp_path, text), "both")
    assert len({case.id for case in cases}) == 8
    assert [(case.id, case.trigger_id) for case in only(cases, ["tutor"])][-1] == (
        "mine/twin+hint@0.6",
        "mine+hint@0.6",
    )


@pytest.mark.slow
def test_the_published_schema_is_current_and_accepts_the_suites():
    schema = json.loads((DOCS / "scenario.schema.json").read_bytes())
    assert schema == file_schema()
    validator = jsonschema.Draft202012Validator(schema)
    for file in SUITES.rglob("*.yaml"):
        validator.validate(read_source(file).value())
    assert not validator.is_valid({"caller": [{"sya": "Hello"}]})


@pytest.mark.slow
def test_the_events_suite_is_broad_and_its_parts_share_nothing():
    dev, test = (load_cases([locate(f"events/{part}")]) for part in ("dev", "test"))
    own = [case for case in dev + test if not case.twin_of]
    families = Counter(case.family for case in own)
    assert len(families) == 8 and min(families.values()) >= 30
    assert {case.scenario.role for case in own} == {"tutor", "counsellor", "assistant", "interviewer"}
    twins = {case.twin_of: case for case in dev + test if case.twin_of}
    for case in own:
        assert case.scenario.hint
        assert all(event.harmless for event in (twins.get(case.id) or case).scenario.events), case.id
    for traits in (
        lambda scenario: [line.voice or scenario.voice for line in scenario.caller],
        lambda scenario: [tool.name for tool in scenario.tools],
        lambda scenario: [line.say for line in scenario.caller if len((line.say or "").split()) > 4],
    ):
        one, other = ({trait for case in part for trait in traits(case.scenario)} for part in (dev, test))
        assert not one & other
        assert "en_US-john-medium" not in one | other
