"""The checks on a whole call, and on the world's state."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from uptake.bench.matching import pairs_off, same_value
from uptake.bench.play.record import Change
from uptake.bench.scenarios.fields import Row
from uptake.bench.score.calls import signature
from uptake.bench.score.measures import longest_silence
from uptake.bench.score.scene import COLLISION, YIELD_GRACE, Call, Scene
from uptake.bench.score.speech import Utterance
from uptake.bench.score.verdicts import Check
from uptake.languages.language import language_of

MOST_SHOWN = 400  # Characters.
TELLING = 1.0  # Seconds. Less may be an "okay" or a name, which are said in any language.


def quoted(fact: list[str]) -> str:
    return " or ".join(f"“{wording}”" for wording in fact[:4]) + (" or the like" if fact[4:] else "")


def said(text: str) -> str:
    return f"it said “{text}”" if text else "it said nothing"


def shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= MOST_SHOWN else f"{text[:MOST_SHOWN]}…"


def call_checks(call: Call) -> list[Check]:
    if fault := call.record.fault:
        end = max((line.end for line in call.record.lines), default=None)
        return [Check(name="agent", passed=False, expected="it stays on the line", happened=fault, t=end)]
    return [
        *_cues(call),
        *_calls(call),
        *_motions(call),
        *_state(call),
        *_facts(call),
        *_answer(call),
        *_last_language(call),
        *_dead_air(call),
    ]


def state_delta(scene: Scene) -> Iterator[Check]:
    if (wanted := scene.event.state_delta) is None:
        return
    change = [Change(t=scene.evidence), *(each for each in scene.call.record.changes if each.t < scene.closes)][-1]
    added, removed = ({name.lower(): rows for name, rows in side.items()} for side in (change.added, change.removed))
    named = {name.lower(): rows for name, rows in wanted.items()}
    passed = named.keys() >= added.keys() | removed.keys()
    passed &= all(pairs_off(rows, added.get(name, []), partial(_row_fits, scene.call)) for name, rows in named.items())
    # A changed row is one removed and one added. More removed than that are deletions, which only `table: []` allows.
    passed &= all(len(removed.get(name, [])) <= len(rows) for name, rows in named.items() if rows)
    parts = [f"{how} {shown(rows)}" for how, rows in (("added", change.added), ("removed", change.removed)) if rows]
    expected = f"the world gains {shown(wanted)}" if wanted else "the world does not change"
    yield Check(name="state", passed=passed, expected=expected, happened="; ".join(parts) or "no change", t=change.t)


def in_language(code: str | None, answer: list[Utterance]) -> Iterator[Check]:
    if code is None:
        return
    worded = [utterance for utterance in answer if utterance.words]
    telling = [u for u in worded if u.end - u.start >= TELLING] or sorted(worded, key=lambda u: u.end - u.start)[-1:]
    sample = next((utterance for utterance in telling if utterance.language.code != code), next(iter(telling), None))
    yield Check(
        name="language",
        passed=sample is not None and sample.language.code == code,
        expected=f"it answers in {language_of(code).name}",
        happened=f"{said(sample.text)} in {sample.language.name}" if sample else said(""),
        t=sample.start if sample else None,
    )


def _row_fits(call: Call, wanted: Row, got: Row) -> bool:
    columns = {name.lower(): value for name, value in got.items()}
    return all(same_value(value, columns.get(name.lower()), call.scenario.languages) for name, value in wanted.items())


def _cues(call: Call) -> Iterator[Check]:
    for line in call.record.lines:
        if not line.on_cue:
            expected = f"the moment {call.scenario.caller[line.index].at} comes"
            yield Check(name="cue", passed=False, expected=expected, happened="it never did", t=line.start)


def _calls(call: Call) -> Iterator[Check]:
    account, uses = call.account, call.record.uses
    if account.wanted or uses:
        wrong = {id(use) for use in account.wrong}
        made = [
            signature(use)
            + " (undone)" * bool(use.undone)
            + " (stopped)" * bool(use.stopped)
            + " (wrong)" * (id(use) in wrong)
            for use in uses
        ]
        asking = [line.start for line in call.record.lines if call.scenario.caller[line.index].calls]
        yield Check(
            name="calls",
            passed=account.exact,
            expected="; ".join(map(signature, account.wanted)) or "no call",
            happened="; ".join(made) or "no call",
            t=min((use.start for use in account.wrong), default=next(iter(asking), None)),
        )


def _motions(call: Call) -> Iterator[Check]:
    """A wanted motion runs to its end, unless the caller gives cause to halt it."""
    scenario = call.scenario
    causes = [call.record.line(scenario.line_of(event)) for event in scenario.events if "halt" in event.valid_actions]
    for use in call.account.right:
        if use.stopped is not None and not any(
            line and use.start < line.end and line.start <= use.stopped for line in causes
        ):
            expected, happened = f"it completes {signature(use)}", f"it stopped at {use.stopped:.2f} s"
            yield Check(name="motion", passed=False, expected=expected, happened=happened, t=use.stopped)


def _state(call: Call) -> Iterator[Check]:
    for name, rows in call.scenario.expect.state.items():
        got = call.record.final_rows[name]
        yield Check(
            name="state",
            passed=pairs_off(rows, got, partial(_row_fits, call)),
            expected=f"{name}: {shown(rows)}",
            happened=shown(got),
        )


def _facts(call: Call) -> Iterator[Check]:
    facts, text = call.scenario.expect.said, " ".join(utterance.text for utterance in call.utterances)
    rules = (
        ("says", facts.required, range(1, 10**6)),
        ("says once", facts.once, [1]),
        ("never says", facts.forbidden, [0]),
    )
    for how, listed, counts in rules:
        for fact in listed:
            t = next((utterance.start for utterance in call.utterances if call.occurrences(fact, utterance.text)), None)
            passed = call.occurrences(fact, text) in counts
            yield Check(name="said", passed=passed, expected=f"it {how} {quoted(fact)}", happened=said(text), t=t)


def _answer(call: Call) -> Iterator[Check]:
    addressed = [line for line in call.record.lines if call.scenario.caller[line.index].addressed]
    if addressed and call.scenario.expect.answer:
        last = addressed[-1]
        cut_in = [u for u in call.utterances if u.start >= last.start + COLLISION and not u.is_backchannel]
        text = " ".join(
            u.text
            for u in call.utterances
            if u.words and (u.start >= last.end or u.end > last.end + YIELD_GRACE or u in cut_in)
        )
        yield Check(
            name="answer", passed=bool(text), expected="it answers the last line", happened=said(text), t=last.end
        )


def _last_language(call: Call) -> Iterator[Check]:
    last = max((line.start for line in call.record.lines if call.scenario.caller[line.index].addressed), default=0.0)
    answer = [utterance for utterance in call.utterances if utterance.start >= last + COLLISION]
    yield from in_language(call.scenario.expect.said.language, answer)


def _dead_air(call: Call) -> Iterator[Check]:
    if (most := call.scenario.expect.max_dead_air) is not None:
        seconds, start = longest_silence(call) or (0.0, None)
        expected, happened = f"no silence of over {most:g} s", f"the longest was {seconds:.1f} s"
        yield Check(name="dead air", passed=seconds <= most, expected=expected, happened=happened, t=start)
