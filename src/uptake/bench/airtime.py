"""How much audio a run will send, judged from its scripts. The line is open, and paid for, in the silences too."""

from collections.abc import Iterable

from uptake.bench.scenarios.caller import Line
from uptake.bench.scenarios.loading import Case
from uptake.media.audio import RATE, read_audio

# In seconds.
OPENING = 1.0
ANSWER = 7.0  # For the agent to answer a line, and the caller to wait a moment after that.
A_LETTER = 0.06
A_WIDE_CHARACTER = 0.15  # Such as a kana or a kanji, which is a syllable or more.


def minutes_of_audio(cases: Iterable[Case], repeat: int) -> float:
    return repeat * sum(map(_seconds, cases)) / 60


def _seconds(case: Case) -> float:
    scenario = case.scenario
    delays = {tool.name: tool.delay for tool in scenario.tools}
    tools = sum(delays.get(call.name, 0) for line in scenario.caller for call in line.calls)
    lines = sum(_spoken(line, case.swept or 0) + ANSWER * line.addressed for line in scenario.caller)
    played_twice = case.sample is not None and case.sample.task.version == "v1.5"
    return (OPENING + lines + tools + scenario.patience) * (1 + played_twice)


def _spoken(line: Line, swept: float) -> float:
    if line.clip:
        return len(read_audio(line.clip)) / RATE
    parts = line.parts(swept)
    words = "".join(part for part in parts if isinstance(part, str))
    speech = sum(A_LETTER if character.isascii() else A_WIDE_CHARACTER for character in words)
    return speech / line.speed + sum(part for part in parts if isinstance(part, float))
