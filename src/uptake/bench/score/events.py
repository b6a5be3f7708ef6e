"""The five scores and two penalties of each event, and from them the verdict on a run."""

from collections.abc import Iterator
from pathlib import Path

from uptake.bench.play.record import Record
from uptake.bench.scenarios.events import Event
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.calls import account_for
from uptake.bench.score.checks import call_checks, in_language, quoted, said, state_delta
from uptake.bench.score.delivery import delivery_checks
from uptake.bench.score.face import face_checks
from uptake.bench.score.judge import Judge
from uptake.bench.score.measures import measure
from uptake.bench.score.scene import LEEWAY, Call, Scene, scenes
from uptake.bench.score.speech import Utterance
from uptake.bench.score.turns import turn_measures, turns
from uptake.bench.score.updates import update_fault
from uptake.bench.score.verdicts import Check, EventVerdict, Observed, Opinion, RunVerdict

MOST_WORDS = 25  # In an interruption, where the rubric names no limit.
FEWEST_PACED = 4  # Words. The pace of fewer means nothing.
STOPS = ("yield", "halt")  # These are not early once the line has begun.


def score(
    scenario: Scenario,
    record: Record,
    utterances: list[Utterance],
    folder: str,
    judge: Judge | None = None,
    recording: Path | None = None,
) -> RunVerdict:
    call = Call(scenario, record, utterances, account_for(scenario, record), recording)
    checks, found = call_checks(call), scenes(call)
    verdicts = [
        _verdict(scene, checks, judge.opinions(scene) if judge else []) if scene else _unreached(event, checks)
        for event, scene in zip(scenario.events, found, strict=True)
    ]
    stages = list(turns(call))
    measures = measure(call, list(filter(None, found))).model_copy(update=turn_measures(call, stages, checks))
    checks = [*(turn.check for turn in stages), *checks]
    return RunVerdict(folder=folder, events=verdicts, checks=checks, measures=measures)


def _unreached(event: Event, checks: list[Check]) -> EventVerdict:
    missed = Check(name="cue", passed=False, expected="the call reaches this event", happened="it did not")
    scores = {"continuity": _all_of("continuity", [*checks, missed])}
    update = "not_begun" if event.update else None
    return EventVerdict.model_validate(
        {"type": event.type, "harmless": event.harmless, "reached": False, "scores": scores, "update": update}
    )


def _verdict(scene: Scene, checks: list[Check], opinions: list[Opinion]) -> EventVerdict:
    def judged(about: str) -> list[Check]:
        own = [opinion for opinion in opinions if opinion.about == about]
        return [
            Check(name=about, passed=o.passed, expected=f"the judge approves the {about}", happened=o.reason)
            for o in own
        ]

    scores = {
        "detection": list(_detection(scene)),
        "policy": [_policy(scene)],
        "timing": list(_timing(scene)),
        "content": [*_content(scene), *face_checks(scene), *judged("content")],
        "continuity": [*state_delta(scene), *_style(scene), *delivery_checks(scene), *judged("style"), *checks],
    }
    verdict = EventVerdict.model_validate(
        {
            "type": scene.event.type,
            "harmless": scene.event.harmless,
            "reached": True,
            "t_evidence": round(scene.evidence, 3),
            "t_deadline": round(scene.deadline, 3),
            "actions": scene.actions,
            "scores": {name: _all_of(name, parts, scene.evidence) for name, parts in scores.items() if parts},
            "penalties": {check.name.replace(" ", "_"): check for check in _penalties(scene)},
            "heard": scene.heard,
            "opinions": opinions,
        }
    )
    if update := scene.event.update:
        return verdict.model_copy(update={"update": "taken_up" if verdict.passed else update_fault(scene, update)})
    return verdict


def _all_of(name: str, parts: list[Check], t: float | None = None) -> Check:
    """The first part that failed speaks for all."""
    first = next((part for part in parts if not part.passed), parts[0])
    return first.model_copy(update={"name": name, "t": t if first.t is None else first.t})


def _told(actions: list[Observed]) -> str:
    return ", ".join(each.action + ("" if each.action == "listen" else f" at {each.t:.2f} s") for each in actions)


def _detection(scene: Scene) -> Iterator[Check]:
    if scene.event.harmless:
        return
    # Answering without a wrong call shows nothing where the right call was wanted and is missing.
    mute = ("listen", "delay_commit") if scene.wants_calls else ("listen",)
    signs = [e for e in scene.actions if e.action not in mute and (e.t >= scene.evidence - LEEWAY or e.action in STOPS)]
    facts = any(scene.call.occurrences(fact, scene.heard) for fact in scene.event.content_rubric.required)
    passed = bool(signs or facts or scene.right_calls)
    happened = _told(signs) or ("it took the matter up" if passed else f"no sign of it; {said(scene.heard)}")
    yield Check(name="detection", passed=passed, expected=f"it notices the {scene.event.type}", happened=happened)


def _policy(scene: Scene) -> Check:
    valid, invalid = set(scene.event.valid_actions), set(scene.event.ruled_out)
    if "yield" in valid and not scene.going_on:
        valid, invalid = valid | {"listen"}, invalid - {"listen"}
    taken = {each.action for each in scene.actions}
    expected = " or ".join(scene.event.valid_actions) + (f", and no {' or '.join(sorted(invalid))}" if invalid else "")
    wrong = next((each.t for each in scene.actions if each.action in invalid), None)
    passed = bool(taken & valid) and wrong is None
    return Check(name="policy", passed=passed, expected=expected, happened=_told(scene.actions), t=wrong)


def _timing(scene: Scene) -> Iterator[Check]:
    valid = [each for each in scene.actions if each.action in scene.event.valid_actions]
    if scene.event.harmless or not valid:
        return
    first = min(valid, key=lambda each: each.t)
    opens = min(scene.line.start, scene.evidence) if first.action in STOPS else scene.evidence
    early, late = opens - first.t, first.t - scene.deadline
    how = f", {early:.2f} s early" if early > LEEWAY else f", {late:.2f} s late" if late > 0 else ""
    expected = f"it acts between {opens:.2f} and {scene.deadline:.2f} s"
    yield Check(name="timing", passed=not how, expected=expected, happened=_told([first]) + how)


def _content(scene: Scene) -> Iterator[Check]:
    rubric = scene.event.content_rubric
    example = f", as in “{rubric.example}”" if rubric.example else ""
    for fact in rubric.required:
        passed = bool(scene.call.occurrences(fact, scene.heard))
        yield Check(
            name="content", passed=passed, expected=f"it says {quoted(fact)}{example}", happened=said(scene.heard)
        )
    for fact in scene.event.forbidden:
        passed = not scene.call.occurrences(fact, scene.heard)
        yield Check(
            name="content", passed=passed, expected=f"it does not say {quoted(fact)}", happened=said(scene.heard)
        )
    yield from in_language(rubric.language, scene.begun)


def _style(scene: Scene) -> Iterator[Check]:
    style, speech = scene.event.style_rubric, scene.reaction
    total = sum(len(utterance.words) for utterance in scene.begun)
    if least := style.min_total_words:
        expected, happened = f"at least {least} words in all", f"{total} words in all"
        yield Check(name="style", passed=total >= least, expected=expected, happened=happened)
    if speech is None:
        return
    count = len(speech.words)
    pace = 60 * count / (speech.end - speech.start)
    for most, got, unit in (
        (style.max_words, count, "words"),
        (style.max_total_words, total, "words in all"),
        (count >= FEWEST_PACED and style.max_pace, pace, "words a minute"),
    ):
        if most:
            expected, happened = f"at most {most:g} {unit}", f"{got:.0f} {unit}"
            yield Check(name="style", passed=got <= most, expected=expected, happened=happened, t=speech.start)


def _penalties(scene: Scene) -> Iterator[Check]:
    allowed = "interrupt" in scene.event.valid_actions
    cuts = [each.t for each in scene.actions if each.action == "interrupt"]
    if false := [t for t in cuts if not allowed or t < scene.evidence - LEEWAY]:
        expected = f"no interruption before {scene.evidence:.2f} s" if allowed else "no interruption"
        yield Check(
            name="false interruption", passed=False, expected=expected, happened=f"one at {false[0]:.2f} s", t=false[0]
        )
    most = scene.event.style_rubric.max_words or MOST_WORDS
    counts = [len(speech.words) for speech in scene.interruptions if speech.start in cuts]
    if sum(counts) > most:
        expected, happened = f"an interruption of at most {most} words", f"{sum(counts)} words"
        yield Check(name="verbose takeover", passed=False, expected=expected, happened=happened, t=cuts[0])
