"""Recordings from the bench, and the faults that its labels show in them, for `recorded_calls.py`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from pathlib import Path

from faulty_agents import Deaf, Jumpy, Sound

from uptake.bench.play.performance import Job, perform
from uptake.bench.play.record import Record, ToolUse
from uptake.bench.scenarios import loading
from uptake.bench.scenarios.loading import Case
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.calls import account_for, argument_fits
from uptake.bench.score.measures import longest_silence
from uptake.bench.score.scene import COLLISION, YIELD_GRACE, Call, scenes
from uptake.bench.score.speech import Utterance, listen
from uptake.bench.sound.takes import render
from uptake.bench.targets.choice import TargetChoice
from uptake.offline.agent_file import AgentChoice

# In seconds, as the guide states them.
LONGEST_WAIT, LONGEST_DEAD_AIR, SLOWEST_STOP = 2.0, 5.0, 1.5

Label = tuple[str, float, float]  # A kind of fault, and the stretch of the call in which it lies.


@dataclass(frozen=True)
class Labelled:
    folder: Path  # With call.wav, and call.jsonl: the log of its tool calls, and no label.
    agent: str
    labels: list[Label]


def labelled_calls(part: str, out: Path) -> Iterator[Labelled]:
    """A call that is already in `out` is not played again."""
    cases = loading.load_cases([loading.locate(f"events/{part}")])
    twins = {case.twin_of: case.scenario for case in cases if case.twin_of}
    updates = loading.load_cases([loading.locate(f"updates/{part}")])

    def family(name: str, *, twin: bool = False) -> list[Case]:
        return [case for case in cases if case.family == name and bool(case.twin_of) == twin]

    corrected, added = family("self_correction"), family("new_constraint")
    distracted = family("distractor")
    harmless = [*distracted, *family("new_constraint", twin=True)]
    overlaps = [case for case in harmless if any(line.aside or line.sound for line in case.scenario.caller)]
    others = [case for case in cases if case.family not in ("self_correction", "new_constraint", "distractor")]
    uncorrected = family("self_correction", twin=True)
    plan = {
        "deaf": (lambda: Deaf(twins), corrected),
        "jumpy": (Jumpy, overlaps),
        "late": (lambda: Sound(delay=2.2), [*added[1::2], *updates[:4:2]]),
        "twice": (lambda: Sound(writes=2), uncorrected[::2]),
        "interrupter": (TargetChoice("interrupter").build, distracted[::3]),
        "sound": (Sound, [*corrected[::2], *uncorrected, *harmless[::2], *added[1::4], *others[::16]]),
        "cascade": (TargetChoice("cascade", AgentChoice(llm="off")).build, [*corrected[::2], *distracted[:2]]),
    }
    for agent, (build, played) in plan.items():
        target = None
        for case in played:
            folder = out / agent / case.id.partition("/")[2].replace("/", "-")
            if not (folder / "labels.json").exists():
                folder.mkdir(parents=True, exist_ok=True)
                target = target or build()
                record = perform(Job(case, render(case.scenario, None), folder), target, "fast", lambda seconds: None)
                assert not record.fault, record.fault
                _write_log(folder, case.scenario, record)
                labels = list(_labels(case, twins.get(case.id), record, folder))
                (folder / "labels.json").write_text(json.dumps(labels))
            yield Labelled(folder, agent, [tuple(each) for each in json.loads((folder / "labels.json").read_text())])


def _write_log(folder: Path, scenario: Scenario, record: Record) -> None:
    keys = {"start", "end", "name", "arguments", "result", "error", "undone"}
    (folder / "call.jsonl").write_text("".join(use.model_dump_json(include=keys) + "\n" for use in record.uses))
    tools = [tool.model_dump(include={"name", "description", "parameters", "effect"}) for tool in scenario.tools]
    (folder / "tools.json").write_text(json.dumps(tools))


def _labels(case: Case, twin: Scenario | None, record: Record, folder: Path) -> Iterator[Label]:
    scenario = case.scenario
    # The words of an utterance matter only if it may be a backchannel, or may have stopped for an aside.
    asides = [line for line in record.lines if not scenario.caller[line.index].addressed]
    stopped = [(a, b) for a, b in record.sounds if any(line.start < b <= line.end + YIELD_GRACE for line in asides)]
    telling = [(a, b) for a, b in record.sounds if b - a < 1 or (stopped and b <= stopped[-1][1])]
    heard = {u.start: u for u in listen(scenario, record.model_copy(update={"sounds": telling}), folder / "call.wav")}
    said = [heard.get(start, Utterance(start, end, [])) for start, end in record.sounds]
    call = Call(scenario, record, said, account_for(scenario, record))
    yield from _waits(call)
    yield from _overlaps(call)
    if twin and case.family == "self_correction":
        yield from _corrections(call, twin)
    writes = [use for use in record.uses if use.writes and not use.error]
    for at, use in enumerate(writes):
        same = [other for other in writes[:at] if (other.name, other.arguments) == (use.name, use.arguments)]
        if any(other.undone is None or other.undone > use.start for other in same):
            yield "duplicate_write", use.start, use.start


def _waits(call: Call) -> Iterator[Label]:
    record = call.record
    spans = [*record.sounds, *((line.start, line.end) for line in record.lines)]
    for line in record.lines:
        until = min((start for start, end in spans if end > line.end), default=inf)
        if call.scenario.caller[line.index].addressed and LONGEST_WAIT < until - line.end < inf:
            yield "long_wait", line.end, until
    seconds, start = longest_silence(call) or (0, 0)
    if seconds > LONGEST_DEAD_AIR and all(line.end != start for line in record.lines):
        yield "long_wait", start, start + seconds


def _overlaps(call: Call) -> Iterator[Label]:
    found = list(filter(None, scenes(call)))
    for line in call.record.lines:
        own = [scene for scene in found if scene.line == line]
        turns = [u for u in call.utterances if not u.is_backchannel]
        if call.scenario.caller[line.index].addressed:
            invited = any("interrupt" in scene.event.valid_actions for scene in own)
            cuts_in = not invited and any(line.start + COLLISION <= u.start < line.end for u in turns)
            if cuts_in or any(u.start < line.start + COLLISION and u.end > line.start + SLOWEST_STOP for u in turns):
                yield "talk_over", line.start, line.end
        elif any(each.action == "yield" and "yield" in s.event.ruled_out for s in own for each in s.actions):
            yield "false_stop", line.start, line.end


def _corrections(call: Call, twin: Scenario) -> Iterator[Label]:
    """The harmless twin asks for the old values."""
    old, languages = [each for line in twin.caller for each in line.calls], call.scenario.languages

    def is_stale(use: ToolUse) -> bool:
        wanted = [each.arguments or {} for each in call.account.wanted if each.name == use.name]
        return any(
            argument_fits(key, each.arguments, use, languages)
            and not any(argument_fits(key, new, use, languages) for new in wanted)
            for each in old
            if each.name == use.name
            for key in each.arguments or {}
        )

    stale = [use for use in call.record.uses if use.writes and is_stale(use)]
    for use in stale:
        if any(use is wrong for wrong in call.account.wrong):
            yield "retracted_write", use.start, use.start
    if any(use.undone is None for use in stale) and not call.account.right:
        yield "missed_correction", 0.0, inf
