"""transcript.json: what the agent was told, and who said what in one call."""

from datetime import date
from pathlib import Path
from typing import Any, Literal

from uptake.bench.files import write_whole
from uptake.bench.play.record import Record, SpokenLine
from uptake.bench.scenarios.caller import Line
from uptake.bench.scenarios.loading import Case
from uptake.bench.score.speech import Utterance
from uptake.timeline.record import Value
from uptake.timeline.values import Word

FILE = "transcript.json"


class Turn(Value):
    speaker: Literal["user", "other", "agent"]
    kind: Literal["speech", "backchannel", "aside", "text"]  # An aside wants no answer, and text makes no sound.
    start: float
    end: float
    text: str
    words: list[Word] = []


class Transcript(Value):
    version: Literal[1] = 1
    instructions: str = ""
    today: date | None = None
    tools: list[dict[str, Any]] = []
    turns: list[Turn] = []


def write_transcript(folder: Path, case: Case, record: Record, utterances: list[Utterance]) -> None:
    scenario = case.scenario
    turns = [_callers(line, scenario.caller[line.index], scenario.voice) for line in record.lines]
    for each in utterances:
        kind: Literal["backchannel", "speech"] = "backchannel" if each.is_backchannel else "speech"
        turns.append(Turn(speaker="agent", kind=kind, start=each.start, end=each.end, text=each.text, words=each.words))
    transcript = Transcript(
        instructions=f"{scenario.instructions} {scenario.hint if case.hinted else ''}".strip(),
        today=scenario.today,
        tools=[tool.model_dump(include={"name", "description", "parameters", "effect"}) for tool in scenario.tools],
        turns=sorted(turns, key=lambda turn: turn.start),
    )
    write_whole(folder / FILE, transcript.model_dump_json().encode())


def _callers(spoken: SpokenLine, line: Line, own_voice: str) -> Turn:
    audible = line.say or line.clip or line.sound
    return Turn(
        speaker="user" if line.voice in (None, own_voice) and not (line.sound or line.instruct) else "other",
        kind="text" if not audible else "speech" if line.addressed else "aside",
        start=spoken.start,
        end=spoken.end,
        text=spoken.text,
        words=spoken.words if line.say else [],
    )
