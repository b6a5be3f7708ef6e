"""Japanese: errors on real speech (Common Voice), false calls on real chat (RealPersonaChat), and response time.

The tools and requests in japanese/ are model-written. The tools are those of home_tools.json, described in Japanese.
"""

import json
import re
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from typing import Annotated, Literal, NamedTuple
from unicodedata import normalize

import numpy as np
import typer
from harness import play, read_lines, share
from rapidfuzz.distance import Levenshtein
from speech import silence

from uptake import Agent, Settings, load_tools, read_audio
from uptake.bench.sound.voices import synthesised
from uptake.languages.language import language_of
from uptake.media.audio import RATE, Samples
from uptake.models import catalog, shelf
from uptake.senses.recogniser import Recogniser

Size = Literal["tiny", "base", "small"]
HERE = Path(__file__).parent
TOOLS = {"en": HERE / "home_tools.json", "ja": HERE / "japanese" / "home_tools.json"}
MASKED = r"<\w+>|＊＊"  # Where the corpus hides a name.
WARM_UP = {"en": "What is the weather like in Paris today?", "ja": "今日の大阪の天気はどうですか？"}


class Delays(NamedTuple):
    """Seconds from the end of a request."""

    first_sound: float | None
    tool_start: float | None


def recogniser_of(size: Size) -> dict[str, str]:
    source = f"openai/whisper-{size}"
    return {} if source == catalog.CATALOG["multi_words"].source else {"multi_words": source}


def assistant(described_in: str, language: str, size: Size = "small") -> Agent:
    tools, models = load_tools(TOOLS[described_in]), recogniser_of(size)
    return Agent(tools=tools, language=language, models=models, llm="off", settings=Settings(expected_echo=0))


def spoken(text: str, code: str, voice: str) -> Samples:
    language = language_of(code)
    words = language.writing.words(language.speakable.speakable(text))
    return np.concatenate([silence(0.2), synthesised(words, voice).samples])


def as_written(text: str) -> str:
    return re.sub(r"[\W_]", "", normalize("NFKC", text))


def error_rate(pairs: list[tuple[str, str]], form: Callable[[str], str]) -> str:
    wrong = sum(Levenshtein.distance(form(said), form(heard)) for said, heard in pairs)
    total = sum(len(form(said)) for said, _ in pairs)
    return f"{wrong} in {total} characters, {wrong / total:.1%}"


def errors(data: Path, size: Size = "small", count: int | None = None) -> None:
    """The recogniser alone, on each whole recording and with no prompt."""
    folder, japanese = data / "japanese_speech", language_of("ja")
    recogniser = shelf.load(catalog.choose(recogniser_of(size))["multi_words"], Recogniser)
    pairs, seconds, began = [], 0.0, time.process_time()
    for row in read_lines(folder / "labels.jsonl")[:count]:
        audio = read_audio(folder / row["file"])
        decoded = recogniser.decode(recogniser.encode(audio), "", japanese)
        if decoded.looped:
            decoded = recogniser.decode(recogniser.encode(audio, full=True), "", japanese)
        pairs.append((row["text"], decoded.text))
        seconds += len(audio) / RATE
        print(*pairs[-1], sep="\n  ", flush=True)
    print(f"{size}, {len(pairs)} recordings, {seconds:.0f} s, heard in {time.process_time() - began:.0f} s of one core")
    print(f"errors as written: {error_rate(pairs, as_written)}")
    print(f"errors by reading: {error_rate(pairs, japanese.sounds.key)}")


def chat(
    data: Path,
    count: int = 200,
    size: Annotated[Size | None, typer.Option(help="Voice the turns for this recogniser. Default: type them.")] = None,
    voices: tuple[str, str] = ("mei", "jm_kumo"),
    log: Annotated[Path | None, typer.Option(help="Keeps each outcome, so that a stopped run can go on.")] = None,
) -> None:
    """Turns of small talk, each in a call of its own. A smaller count takes the first of the same turns."""
    dialogues = read_lines(data / "text_japanese_chat" / "dialogues.jsonl")
    turns = [text for row in dialogues for _, text in row["turns"] if as_written(text) and not re.search(MASKED, text)]
    Random(0).shuffle(turns)
    agent, started = assistant("ja", "ja", size or "small"), []
    kept = {tuple(row["trial"]): row["calls"] for row in read_lines(log)} if log and log.exists() else {}
    for number, text in enumerate(turns[:count]):
        voice = size and voices[number % len(voices)]
        if (calls := kept.get((text, size, voice))) is None:
            outcome = play(agent, spoken(text, "ja", voice) if voice else text)
            calls = [call["name"] for call in outcome.calls]
            if calls:
                print(f"{text} ({outcome.heard}): {outcome.calls}", flush=True)
            if log:
                with log.open("a") as file:
                    print(json.dumps({"trial": (text, size, voice), "calls": calls}), file=file)
        started.append(calls)
    writes = {each.spec.name for each in load_tools(TOOLS["ja"]) if each.spec.policy.effect != "read"}
    print(f"{f'heard by {size}' if size else 'typed'}, turns that start a tool: {share(list(map(bool, started)))}")
    print(f"that start a write: {share([not writes.isdisjoint(calls) for calls in started])}")


def delays(agent: Agent, audio: Samples, tool: str) -> Delays:
    outcome, end = play(agent, audio, clock="real"), len(audio) / RATE
    sounds = (moment - end for moment in outcome.sounds if moment > end)
    starts = (started.t - end for started in outcome.of("tool.started") if started.name == tool)
    return Delays(next(sounds, None), next(starts, None))


def response(
    language: Annotated[Literal["own", "auto"], typer.Option(help="With auto, every call opens in English.")] = "own",
    size: Size = "small",
    count: int | None = None,
    voices: tuple[str, str] = ("en_US-kristin-medium", "mei"),
) -> None:
    """On the real clock, so keep the machine idle. No words are said twice, as the models would remember them."""
    voice_of = dict(zip(TOOLS, voices, strict=True))
    agents = {code: assistant(code, code if language == "own" else language, size) for code in TOOLS}
    for code, agent in agents.items():
        agent.load()
        play(agent, spoken(WARM_UP[code], code, voice_of[code]))
    pairs, lengths = [], []
    for number, request in enumerate(json.loads((HERE / "japanese" / "requests.json").read_bytes())[:count]):
        audio = {code: spoken(request[code], code, voice_of[code]) for code in TOOLS}
        order = sorted(TOOLS, reverse=bool(number % 2))
        pairs.append({code: delays(agents[code], audio[code], request["tool"]) for code in order})
        lengths.append([len(audio[code]) / RATE for code in TOOLS])
        print(request["tool"], {code: [t and round(t, 2) for t in pairs[-1][code]] for code in TOOLS}, flush=True)
    print("median request: English {:.2f} s, Japanese {:.2f} s".format(*np.median(lengths, axis=0)))
    for name in Delays._fields:
        both = [times for pair in pairs if None not in (times := [getattr(pair[code], name) for code in TOOLS])]
        english, japanese = map(median, zip(*both, strict=True)) if both else (np.nan, np.nan)
        print(
            f"{name.replace('_', ' ')}, in the {len(both)} of {len(pairs)} pairs where both had one: "
            f"English {english:.2f} s, Japanese {japanese:.2f} s, ratio {japanese / english:.2f}"
        )


if __name__ == "__main__":
    app = typer.Typer(help="DATA holds japanese_speech and text_japanese_chat.")
    for command in (errors, chat, response):
        app.command()(command)
    app()
