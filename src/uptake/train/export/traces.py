"""A call that `uptake run` or `uptake serve --record` left, from its trace."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

from uptake.bench.transcript import Transcript, Turn
from uptake.errors import UptakeError
from uptake.timeline import commands, events
from uptake.timeline.trace import Trace, read_trace
from uptake.train.export.calls import Act, Call, ToolCall

ACTS = {"tool.held": "delay_commit", "tool.dropped": "repair", "undo.started": "repair"}
OUTCOMES = ("tool.finished", "tool.failed", "tool.cancelled", "tool.undone")


def recorded_call(folder: Path, name: str) -> Call:
    trace = read_trace(folder / "trace.jsonl")
    if trace.header.redacted:
        raise UptakeError(f"{folder}: a tool of this call has a secret argument, so its trace has no words to export")
    header, turns = trace.header, sorted([*_users(trace), *_agents(trace)], key=lambda turn: turn.start)
    transcript = Transcript(
        today=date.fromisoformat(header.today) if header.today else None,
        tools=[{"name": name, "effect": policy.effect} for name, policy in header.tools.items()],
        turns=turns,
    )
    about = {"target": "uptake", "role": header.role.name, "language": header.language}
    return Call(name, folder / "call.wav", transcript, _tool_calls(trace), list(_acts(trace)), about)


def _users(trace: Trace) -> Iterator[Turn]:
    began: float | None = None
    heard: events.Heard | None = None
    stopped = 0.0
    for record in trace.records:
        match record:
            case events.SpeechStarted() if began is None:
                began = record.start
            case events.SpeechStopped():
                stopped = record.end
            case events.Heard():
                heard = record
            case events.Typed():
                yield Turn(speaker="user", kind="text", start=record.t, end=record.t, text=record.text)
            case events.Overheard():
                words = list(record.words)
                start = words[0].start if words else record.end
                yield Turn(speaker="other", kind="aside", start=start, end=record.end, text=record.text, words=words)
            case commands.TurnEnded() | commands.TurnIgnored() | events.HungUp() if began is not None:
                if heard and heard.text:
                    yield Turn(
                        speaker="user",
                        kind="aside" if isinstance(record, commands.TurnIgnored) else "speech",
                        start=began,
                        end=stopped if stopped > began else record.t,
                        text=heard.text,
                        words=list(heard.words),
                    )
                began, heard = None, None


def _agents(trace: Trace) -> Iterator[Turn]:
    """Only what was played."""
    began = {each.speech: each.t for each in trace.records if isinstance(each, events.Speaking)}
    murmurs = {each.speech for each in trace.records if isinstance(each, commands.Say) and each.line.kind == "murmur"}
    for said in trace.records:
        if isinstance(said, events.Said) and said.speech in began:
            yield Turn(
                speaker="agent",
                kind="backchannel" if said.speech in murmurs else "speech",
                start=began[said.speech],
                end=said.t,
                text=said.text,
                words=list(said.words),
            )


def _tool_calls(trace: Trace) -> list[ToolCall]:
    calls: dict[str, ToolCall] = {}
    for record in trace.records:
        if isinstance(record, commands.ToolStarted):
            calls[record.call] = ToolCall(record.name, record.arguments, record.t)
        elif isinstance(record, commands.ToolRecord) and record.type in OUTCOMES and (call := calls.get(record.call)):
            result = record.result if isinstance(record, commands.ToolFinished) else call.result
            outcome = record.type.removeprefix("tool.")
            calls[record.call] = replace(call, end=call.end or record.t, outcome=outcome, result=result)
    return list(calls.values())


def _acts(trace: Trace) -> Iterator[Act]:
    effects = {name: policy.effect for name, policy in trace.header.tools.items()}
    for record in trace.records:
        if isinstance(record, commands.ToolCancelled):
            yield record.t, "halt" if effects.get(record.name) == "motion" else "repair"
        elif isinstance(record, commands.ToolRecord) and record.type in ACTS and effects.get(record.name) != "read":
            yield record.t, ACTS[record.type]
        elif isinstance(record, events.Said) and record.rest and _user_speaks(trace, record.t):
            yield record.t, "yield"


def _user_speaks(trace: Trace, moment: float) -> bool:
    """A line may also be cut to make way for a better one."""
    marks = (events.SpeechStarted, commands.TurnEnded, commands.TurnIgnored)
    latest = [record for record in trace.records if record.t <= moment and isinstance(record, marks)][-1:]
    return any(isinstance(record, events.SpeechStarted) for record in latest)
