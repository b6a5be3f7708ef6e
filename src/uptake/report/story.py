"""A trace as the rows that a person wants to read: who said what, and why each call was held, dropped or started."""

import json
from dataclasses import dataclass

from uptake.core.floor import ANOTHER_VOICE
from uptake.languages.language import supported
from uptake.timeline import commands, events
from uptake.timeline.commands import ToolRecord
from uptake.timeline.trace import Trace

REDACTED = "A tool has a secret argument, so the words and results of this call are withheld."


@dataclass(frozen=True)
class Row:
    t: float
    what: str  # "user", "agent", "other", "gate", or a tool event such as "held".
    text: str
    why: str = ""


def signature(record: ToolRecord) -> str:
    arguments = ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in record.arguments.items())
    return f"{record.name}({arguments})"


def event_name(record: ToolRecord) -> str:
    return record.type.removeprefix("tool.").replace(".", " ")


def explanation(record: ToolRecord) -> str:
    if isinstance(record, commands.ToolFinished):
        return f"returned {json.dumps(record.result, ensure_ascii=False)}"
    return record.reason


def language_row(switch: events.Switched) -> Row:
    language = supported().get(switch.language)
    return Row(switch.t, "language", language.name if language else switch.language)


def _gate_rows(decided: commands.Gated, several: bool) -> list[Row]:
    """That one user was served is no news."""
    chance = f"{decided.probabilities['meant']:.0%} likely to be meant for the agent"
    if decided.decision == "silence":
        return [
            Row(decided.start, "other", f"{decided.speaker}: {decided.text}", f"ignored: {decided.reason}; {chance}")
        ]
    text = f"{decided.decision.replace('_', ' ')}, for {decided.speaker}"
    news = several or decided.decision in ("ask", "on_hold")
    return [Row(decided.t, "gate", text, f"{decided.reason}; {chance}")] if news else []


def _change(adapted: commands.Adapted) -> str:
    if directive := adapted.directive:
        return f"{directive.kind.replace('_', ' ')} {directive.about}".strip()
    style = adapted.style
    return ", ".join([f"pace {style.pace:g}", *["brief"] * style.brief, *["gentle"] * style.gentle])


def story(trace: Trace) -> list[Row]:
    rows: list[Row] = []
    turn_start: float | None = None
    began: dict[int, float] = {}
    looking = False
    cuts: dict[int, str] = {}
    trouble, in_view = "", list[str]()
    decisions = [record for record in trace.records if isinstance(record, commands.Gated)]
    passed_over = {(each.t, each.text) for each in decisions if each.decision == "silence"}
    several = len({each.speaker for each in decisions if each.decision != "silence"}) > 1
    for record in trace.records:
        match record:
            case events.SpeechStarted() if turn_start is None:
                turn_start = record.start
            case commands.TurnIgnored() if record.reason == ANOTHER_VOICE or (record.t, record.text) in passed_over:
                turn_start = None
            case commands.TurnEnded() | commands.TurnIgnored():
                ignored = isinstance(record, commands.TurnIgnored)
                why = f"ignored: {record.reason}" if ignored else record.reason
                start = record.end if isinstance(record, commands.TurnEnded) else record.t
                rows.append(Row(start if turn_start is None else turn_start, "user", record.text or "(a sound)", why))
                turn_start = None
            case commands.Gated():
                rows += _gate_rows(record, several)
            case events.Speaking():
                began[record.speech] = record.t
            case commands.Cut():
                cuts[record.speech] = f"cut off: {record.reason}"
            case events.Said() if record.speech in began:
                text = f"{record.text} …".strip() if record.rest else record.text
                rows.append(Row(began[record.speech], "agent", text, cuts.get(record.speech, "")))
            case commands.Ruled(allowed=False) if trace.header.redacted:
                verb = "stopped" if record.enforced else "would have stopped"
                rows.append(Row(record.t, "guard", f"{verb} {record.call}", (record.cause or "").replace("_", " ")))
            case ToolRecord():
                rows.append(Row(record.t, event_name(record), signature(record), explanation(record)))
            case commands.Ruled(enforced=False, allowed=False):
                rows.append(Row(record.t, "guard", f"would have stopped {record.call}", record.reason))
            case events.Recalled(by="agent") if trace.header.guard:
                rows.append(Row(record.t, "agent", record.text))
            case commands.Weighed(finding=finding):
                found = f"{finding.matter.replace('_', ' ')}: {finding.about}"
                action = record.action.replace("_", " ")
                rows.append(
                    Row(record.t, "noticed", found, f"{action}, since {record.reason}; {finding.confidence:.0%} sure")
                )
            case commands.Adapted():
                rows.append(Row(record.t, "adapted", _change(record), record.reason))
            case events.Pushed() if record.channel != "commentary":
                rows.append(Row(record.t, record.channel, record.text))
            case events.Planned(plan=plan) if plan.unsure:
                looking = plan.looks
            case commands.PlanWanted(by="reasoner") if looking:
                rows.append(Row(record.t, "looks", "at the picture"))
            case commands.PlanWanted(by="reasoner"):
                rows.append(Row(record.t, "reasoner", "takes over", "the reader was unsure"))
            case commands.Reacted():
                rows.append(
                    Row(record.t, "saw", record.cue.replace("_", " "), f"{record.action}, since {record.reason}")
                )
            case events.Glimpsed() if record.trouble != trouble:
                trouble = record.trouble
                rows.append(
                    Row(
                        record.t,
                        "camera",
                        trouble.replace("_", " ") or "a face",
                        "going by sound alone" * bool(trouble),
                    )
                )
            case events.Seen() if sorted(record.sighting.things) != in_view:
                in_view = sorted(record.sighting.things)
                rows.append(Row(record.t, "in view", ", ".join(record.sighting.things) or "nothing"))
            case events.Switched():
                rows.append(language_row(record))
            case events.Shed():
                doing = f"it does without: {', '.join(record.work)}" if record.work else "it does all its work again"
                rows.append(Row(record.t, "overload", doing, f"urgent work queued for {record.backlog:.2f} s"))
            case events.Fault():
                rows.append(Row(record.t, "fault", record.message, record.stage))
    return sorted(rows, key=lambda row: row.t)
