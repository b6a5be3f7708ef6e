"""The demo's calls, from each language's folder. The callers are a synthetic voice; the rest is the real pipeline."""

import asyncio
from dataclasses import replace
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from uptake.agent import Agent
from uptake.call import Call, Output
from uptake.errors import UptakeError
from uptake.languages.language import AUTO, Language, languages_for, written_in
from uptake.media.audio import RATE, Samples
from uptake.models import catalog, shelf
from uptake.offline.agent_file import AgentChoice, load_agent
from uptake.timeline.commands import Say, TurnIgnored
from uptake.timeline.record import Value
from uptake.voice import callers
from uptake.voice.synthesis import Sound, Synthesiser

SWITCHING_NOTE = "The caller has a different synthetic voice in each language, so the gate is off. The data is made up."

Script = tuple[str | float, ...]  # Words to say, and seconds to pause.


class Scene(Value):
    name: str
    shows: str
    opening: Script
    over_the_answer: Script = ()  # Begins when the agent starts to tell a result.
    after_the_answer: Script = ()


class Demo(Value):
    title: str
    note: str
    scenes: tuple[Scene, ...]
    switching: tuple[Scene, ...] = ()  # Calls that change between this language and English.
    agent: str = ""  # A file beside this one. By default, the travel desk.
    voice: str = ""  # The caller's. By default, the catalog's.


def demo_of(language: Language) -> Demo:
    if not (file := language.path / "demo" / "calls.yaml").exists():
        raise UptakeError(f"{language.name} has no demo: {file} is missing")
    return Demo.model_validate(YAML(typ="safe").load(file))


def demo_for(choice: str) -> Demo:
    demos = [demo_of(language) for language in languages_for(choice)]
    if choice != AUTO:
        return demos[0]
    scenes = tuple(scene for demo in demos for scene in demo.switching)
    return Demo(title="Changing language in mid-call", note=SWITCHING_NOTE, scenes=scenes)


def demo_agent(choice: AgentChoice) -> Agent:
    """With the tools of each language that the call may be held in."""
    first, *others = dict.fromkeys(map(_agent_file, languages_for(choice.language or "en")))
    agent = replace(choice, file=first, llm=choice.llm or "off").build()
    return replace(agent, tools=[*agent.tools, *(tool for file in others for tool in load_agent(file).tools)])


def _agent_file(language: Language) -> Path:
    if name := demo_of(language).agent:
        return language.path / "demo" / name
    package = Path(__file__).parents[1]  # The wheel has a copy of the checkout's example.
    files = [package / "examples" / "travel_desk.py", package.parents[1] / "examples" / "travel_desk.py"]
    return next(filter(Path.exists, files), files[0])


class CallerVoice:
    """Says each line in the voice of the language that it is written in."""

    def __init__(self, choice: str) -> None:
        self._languages = languages_for(choice)

    def speak(self, text: str, rate: int) -> Sound:
        language = written_in(text, self._languages, self._languages[0])
        if voice := demo_of(language).voice:
            return callers.speak(language.writing.words(text), voice, rate=rate)
        return shelf.load(catalog.CATALOG["caller"], Synthesiser).speak(text, rate)


def render(script: Script, voice: Synthesiser | CallerVoice) -> Samples:
    """Each pause is exact: the voice's own silence around its words is cut off."""
    pieces = []
    for part in script:
        if isinstance(part, str):
            sound = voice.speak(part, RATE)
            pieces.append(sound.samples[int(sound.words[0].start * RATE) : int(sound.words[-1].end * RATE)])
        else:
            pieces.append(np.zeros(int(part * RATE), np.float32))
    return np.concatenate([*pieces, np.zeros(0, np.float32)])


class SceneCaller:
    def __init__(self, scene: Scene, voice: CallerVoice) -> None:
        scripts = (0.4, *scene.opening), scene.over_the_answer, scene.after_the_answer
        self._opening, self._interruption, self._sequel = (render(script, voice) for script in scripts)
        self._answered = asyncio.Event()

    def watch(self, output: Output) -> None:
        answers = isinstance(output, Say) and output.line.kind not in ("looking", "thinking", "waiting", "murmur")
        if answers or isinstance(output, TurnIgnored):  # No answer will come to that.
            self._answered.set()

    async def __call__(self, call: Call) -> None:
        call.hear(self._opening)
        if len(self._interruption):
            await self._answered.wait()
            call.hear(self._interruption)
        if len(self._sequel):
            await call.listening()
            call.hear(self._sequel)
