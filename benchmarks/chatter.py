"""Talk between two people (PriMock57) beside a home assistant, and requests to that assistant (SLURP), both spoken."""

import re
from collections import Counter
from pathlib import Path
from random import Random
from typing import Literal

import numpy as np
import typer
from harness import play, read_lines, share

from uptake import Agent, Settings, load_tools
from uptake.bench.sound.voices import synthesised
from uptake.media.audio import RATE, Samples
from uptake.timeline.values import GatePolicy
from uptake.train.consultations import Turn, consultations

Part = Literal["dev", "test"]
VOICES = {
    "dev": ["en_US-kristin-medium", "en_US-bryce-medium"],
    "test": ["en_US-ljspeech-medium", "en_US-norman-medium", "en_GB-cori-high"],
}
TOOLS = Path(__file__).with_name("home_tools.json")  # Each is named as the SLURP intent that it serves.
DEV_CONSULTATIONS = 10  # The first of those that are held out from training.


def assistant(gate: GatePolicy) -> Agent:
    return Agent(tools=load_tools(TOOLS), llm="off", gate=gate, settings=Settings(expected_echo=0))


def spoken(turns: list[Turn], doctor: str, patient: str) -> Samples:
    """Both are near the microphone. Each turn keeps its time, overlaps included, unless its speaker is not done."""
    track, free = np.zeros(int(turns[-1].end + 120) * RATE, np.float32), {"doctor": 0, "patient": 0}
    for turn in turns:
        at = max(int(turn.start * RATE), free[turn.by])
        for sentence in (s for s in re.split(r"(?<=[.?!]) ", turn.text) if re.search(r"\w", s)):
            sound = synthesised(sentence.split(), doctor if turn.by == "doctor" else patient).samples
            track[at : at + len(sound)] += sound
            free[turn.by] = at = at + len(sound) + int(0.35 * RATE)
    return track[: max(free.values())]


def talk(
    data: Path, part: Part = "test", gate: Literal["wearer", "room", "off"] = "wearer", first: int = 0, count: int = 12
) -> None:
    """Nothing in it is for the agent, so every call and every cut-in is a wrong one."""
    held_out = consultations(data / "text_conversations", held_out=True)
    chosen = held_out[:DEV_CONSULTATIONS] if part == "dev" else held_out[DEV_CONSULTATIONS:]
    agent, voices, hours, calls, answers = assistant(gate), VOICES[part], 0.0, 0, 0
    remarks: Counter[str] = Counter()
    for number, turns in list(enumerate(chosen))[first : first + count]:
        audio = spoken(turns, voices[number % 2], voices[1 - number % 2])
        outcome = play(agent, audio)
        for started in outcome.of("tool.started"):
            print(
                f"  {started.name} after {[turn.text for turn in outcome.of('turn.ended') if turn.t <= started.t][-2:]}"
            )
        for weighed in (each for each in outcome.of("watch.decided") if each.action in ("interrupt", "repair")):
            print(f"  {weighed.action}, {weighed.finding.matter}: {weighed.finding.said[-150:]!r}")
            remarks[weighed.action] += 1
        hours, calls = hours + len(audio) / RATE / 3600, calls + len(outcome.calls)
        answers += len(outcome.of("turn.ended"))
        print(
            f"{hours:.2f} h: {calls} tool calls, {calls / hours:.1f} an hour; {answers} turns taken as meant; "
            f"{remarks['interrupt']} cut-ins, {remarks['repair']} remarks at a pause",
            flush=True,
        )


def commands(
    data: Path, part: Part = "test", gate: Literal["wearer", "room", "off"] = "wearer", count: int = 200
) -> None:
    """Each in a call of its own. They come from the half of SLURP's development set that the gate never saw."""
    agent, voices = assistant(gate), VOICES[part]
    names = {each.spec.name for each in load_tools(TOOLS)}
    rows = [row for row in read_lines(data / "text_commands" / "devel.jsonl")[1::2] if row["intent"] in names]
    rows = rows[::4] if part == "dev" else [row for n, row in enumerate(rows) if n % 4]
    passed, served = [], []
    for number, row in enumerate(Random(0).sample(rows, min(count, len(rows)))):
        outcome = play(agent, synthesised(row["sentence"].split(), voices[number % len(voices)]).samples)
        decided = outcome.of("gate.decided")
        passed.append(bool(outcome.of("turn.ended")) and all(each.decision != "ask" for each in decided))
        served.append([call["name"] for call in outcome.calls] == [row["intent"]])
        if not passed[-1]:
            print(
                f"{row['sentence']!r}: {[(each.text, each.decision, each.probabilities['meant']) for each in decided]}"
            )
    print(f"let through by the gate: {share(passed)}")
    print(f"served, with the right tool alone: {share(served)}")


if __name__ == "__main__":
    app = typer.Typer(help="DATA holds text_conversations (PriMock57) and text_commands (SLURP).")
    app.command()(talk)
    app.command()(commands)
    app()
