"""Japanese scenarios: their format, their sound, and how a call is heard and scored."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from uptake import UptakeError
from uptake.bench.play.record import Record, SpokenLine, ToolUse
from uptake.bench.scenarios import notation
from uptake.bench.scenarios.loading import load_cases, locate, suite_names
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.events import score
from uptake.bench.score.speech import Utterance
from uptake.bench.sound.takes import render
from uptake.extras import install_command
from uptake.languages.english import ENGLISH
from uptake.languages.japanese import JAPANESE
from uptake.languages.language import Language
from uptake.timeline.values import Word

UPTAKE = Path(sys.executable).with_name("uptake")
TAXI = {"name": "taxi", "parameters": {"to": "string"}}


def load(tmp_path, text, language=None):
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    return load_cases([tmp_path / "mine.yaml"], language)


def take(line):
    return render(Scenario(id="s", language="ja", caller=[line]), None)[0]


def says(start, end, text, language=JAPANESE):
    words = language.writing.words(text)
    edges = np.linspace(start, end, len(words) + 1)
    return Utterance(
        start, end, [Word(text=w, start=edges[i], end=edges[i + 1]) for i, w in enumerate(words)], language
    )


def scored(*speech, uses=(), calls=(), **keys):
    """One line, from 1 to 8 s, with its mark at 4 s."""
    line = {"say": "えーと[here]神戸まで", "voice": "mei", "calls": list(calls)}
    scenario = Scenario(id="s", caller=[line], **{"language": "ja", **keys})
    lines = [SpokenLine(index=0, words=says(1, 8, "神戸まで").words)]
    record = Record(lines=lines, moments={"here": 4}, sounds=[(u.start, u.end) for u in speech], uses=list(uses))
    return score(scenario, record, list(speech), "")


def test_the_flag_is_the_agents_language_and_the_default_of_scenarios_that_name_none(tmp_path):
    text = "scenarios: [{id: plain, caller: こんにちは。}, {id: own, language: en, caller: Hello.}]"
    assert [(c.scenario.language, c.scenario.voice, c.agent_language) for c in load(tmp_path, text, "ja-JP")] == [
        ("ja", "mei", "ja"),
        ("en", "en_US-kristin-medium", "ja"),
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("caller: 神戸まで。", r"line 1: caller\[1\].say: .* is an English voice.*Japanese \(`language: ja`\)"),
        ("language: ja\ncaller: {say: 神戸まで。, voice: af_heart}", "af_heart is an English voice"),
        ("language: auto\ncaller: {say: Hi., stage: {goal: g, again: もう一度。}}", "stage.again: .* English voice"),
        ("language: fr\ncaller: Salut.", r"line 1: language: 'fr' .* en \(English\), ja \(Japanese\), auto$"),
        ("caller: Hi.\nexpect: {said: {language: auto}}", r"line 2: expect.said.language: 'auto' .*\(Japanese\)$"),
        ("language: ja\nvoice: may\ncaller: はい。", "line 2: voice: 'may' is neither .* mei, mei-low, mei-high"),
        ("language: ja\ncaller: 大阪［0.6いや", "bracket is not closed"),
    ],
)
def test_a_fault_is_placed_and_explained(tmp_path, text, fault):
    with pytest.raises(UptakeError, match=fault):
        load(tmp_path, text)


def test_without_the_extra_a_japanese_suite_names_it_once_and_an_english_one_loads(monkeypatch):
    monkeypatch.setattr(Language, "installed", property(lambda language: language is ENGLISH))
    with pytest.raises(UptakeError) as error:
        load_cases([locate("ja/switching/dev")])
    assert error.value.args == (f"Japanese needs an extra: {install_command('ja')}",)
    assert load_cases([locate("smoke")]) and "ja" in suite_names()


@pytest.mark.parametrize("written", ["番号はK[a]47、神戸[b]まで", "番号はK［a］47、神戸 [b] まで"])
def test_marks_leave_the_text_as_it_was(written):
    assert notation.text_of(notation.script(written)) == "番号はK47、神戸まで"


def test_a_mark_inside_a_phrase_changes_no_sound_and_falls_between_its_parts():
    marked, plain = (
        take("大阪、［０．６］[go]いや、神戸[fix]までお願いします。"),
        take("大阪、[0.6]いや、神戸までお願いします。"),
    )
    assert np.array_equal(marked.samples, plain.samples)
    first, second, third, _ = marked.words
    assert marked.marks["go"] == second.start == pytest.approx(first.end + 0.6, abs=0.002)
    # Three of its five morae.
    assert marked.marks["fix"] == pytest.approx(third.start + 0.6 * (third.end - third.start), abs=0.08)


@pytest.mark.parametrize(
    ("speech", "action"),
    [
        (says(4, 4.5, "なるほど"), "backchannel"),
        (says(4, 4.8, "はい、ええ。"), "backchannel"),
        (says(4, 4.25, "がや"), "backchannel"),  # What the recogniser made of ええ.
        (says(4, 4.25, "いえ"), "interrupt"),
        (says(4, 4.6, "危ない"), "interrupt"),
    ],
)
def test_an_aizuchi_takes_no_turn(speech, action):
    (event,) = scored(speech, events={"type": "other", "t_evidence": "here", "valid_actions": "backchannel"}).events
    assert [each.action for each in event.actions] == [action]


@pytest.mark.parametrize(("most", "passed"), [(3, False), (4, True)])
def test_length_is_counted_in_phrases(most, passed):
    event = {"type": "other", "t_evidence": "here", "valid_actions": "listen", "style_rubric": {"max_words": most}}
    assert scored(says(9, 12, "明日の神戸は朝から晴れです。"), events=event).passed == passed


@pytest.mark.parametrize(
    ("language", "to", "passed"), [("ja", "こうべ", True), ("ja", "神戸まで", False), ("auto", "Kobe", True)]
)
def test_a_call_is_judged_by_reading(language, to, passed):
    use = ToolUse(name="taxi", arguments={"to": to}, writes=True, start=9, end=9.2)
    keys = {"language": language, "tools": [TAXI], "calls": [{"taxi": {"to": "神戸"}}]}
    assert scored(says(10, 12, "手配しました。"), uses=[use], **keys).passed == passed


@pytest.mark.parametrize(
    ("speech", "passed"),
    [
        ([says(9, 11, "手配しました。")], True),
        ([says(8.5, 9, "Okay.", ENGLISH), says(10, 12, "手配しました。")], True),
        ([says(9, 12, "手配しました。"), says(13, 15, "It is on its way.", ENGLISH)], False),
        ([says(9, 9.5, "Okay.", ENGLISH)], False),
        ([], False),
    ],
)
def test_an_answer_may_be_held_to_a_language(speech, passed):
    event = {"type": "other", "t_evidence": "here", "valid_actions": "listen", "content_rubric": {"language": "ja"}}
    for labels in ({"events": event, "expect": {"answer": False}}, {"expect": {"said": {"language": "ja"}}}):
        assert scored(*speech, language="auto", **labels).passed == passed


@pytest.mark.slow
def test_the_oracle_passes_a_call_that_changes_language(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        """
        language: auto
        patience: 2
        tools: [{name: taxi, parameters: {to: string}, result: 料金は3000円です。}]
        caller:
          - I need a taxi.
          - {say: '大阪、[0.6]いや、神戸[fix]まで。', voice: mei, calls: {taxi: {to: 神戸}}}
        events:
          - {type: self_correction, t_evidence: fix, valid_actions: delay_commit,
             content_rubric: {required: 三千, language: ja}}
        """,
        encoding="utf-8",
    )
    subprocess.run([UPTAKE, "bench", "mine.yaml", "--against", "oracle", "--out", "out"], cwd=tmp_path, check=True)
    (result,) = json.loads((tmp_path / "out" / "results.json").read_bytes())["scenarios"]
    assert result["passed"] and result["language"] == "auto"
    assert 'lang="ja"' in (tmp_path / "out" / result["runs"][0]["folder"] / "report.html").read_text(encoding="utf-8")
