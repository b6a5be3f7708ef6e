"""`Agent`: tools, instructions and models, from which any number of calls can be made."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from uptake.assembly import Assembly
from uptake.background.tools import Function, Tool
from uptake.call import Call
from uptake.clock import ClockName
from uptake.core.gate import check_gate
from uptake.core.settings import Settings
from uptake.errors import UptakeError
from uptake.extras import need_vision
from uptake.media.audio import RATE
from uptake.models import catalog
from uptake.models.hardware import Device, check_device, check_threads
from uptake.parts import Parts
from uptake.timeline.roles import Role, role_of
from uptake.timeline.values import LOOK_UP, GatePolicy
from uptake.voice.renderers import check_voice


def _is_a_url(given: object) -> bool:
    return isinstance(given, str) and given.startswith(("http://", "https://"))


@dataclass(frozen=True, kw_only=True)
class Agent:
    """A voice agent.

    Attributes:
        instructions: Who the agent is, for the reasoner.
        tools: Made with `@tool` or `load_tools`. A plain function is taken as a write.
        greeting: Said as a call opens. Without one the agent waits for the user.
        greeting_skippable: If false, as for a legal notice, it is said whole whatever the user says meanwhile.
        llm: The reasoner: "embedded", "off", or the base URL of an OpenAI-compatible server.
        llm_model: The model to ask that server for. By default, the first that it lists.
        today: The day that "tomorrow" counts from. By default, the day on which each call starts.
        models: Replacements by name (see `uptake models`): a hub repository, a folder, or a Piper voice.
        settings: Thresholds, such as the correction window.
        journal: A SQLite file in which every write is noted before it starts. Without one, a crash leaves no record.
        knowledge: A folder of documents to answer questions from.
        search: For questions that the documents do not answer: a SearXNG server's URL, or the name of a read tool.
        gate: Whom it serves: "wearer" (one owner, near by), "room" (anyone who addresses it), or "off" (any speech).
        owner: The name of a voice from `uptake enroll`. Without one, the owner is the first to address the agent.
        name: What people call it. Words that call any other name are taken as said to that person.
        role: What it speaks up about: "assistant", "tutor", "counsellor", "interviewer", a `Role`, or a role's YAML
            file. With "off" it notices nothing, and follows no instruction on taking turns.
        voice: A Piper voice's name or .onnx file, a Kokoro voice such as "af_heart", or a voice of `voice_url`.
        voice_url: The base URL of an OpenAI-compatible speech server.
        voice_model: The model to ask that server for. By default, "tts-1".
        scene: What names the things in view: "embedded", "off", the base URL of an OpenAI-compatible vision model, or
            a function from a picture to their names.
        scene_model: The model to ask that server for. By default, the first that it lists.
        camera: Gives the picture from the agent's own eyes, such as a robot's. It is called a few times a second, from
            another thread. A call's own pictures then serve only for the user's face.
        avatar: Give the events of the agent's face in every call, and not only in those with a camera.
        language: "en", "ja", or "auto", which opens in the language of the greeting, or else of the instructions, and
            then follows the user.
        recogniser_url: The base URL of an OpenAI-compatible transcription server, which gives each turn's final words.
        recogniser_model: The model to ask that server for. By default, "whisper-1".
        device: "cpu" or "cuda". By default, UPTAKE_DEVICE, or else the CPU.
        threads: For each model. By default, UPTAKE_THREADS, or else one a core, up to four. Agents share their models,
            so this and `device` hold for the whole process, and cannot change once a model is loaded.
        policy: A file from `uptake train policy`, which then decides when to speak and what was meant for the agent.
    """

    instructions: str = ""
    tools: Iterable[Tool | Function] = ()
    greeting: str = ""
    greeting_skippable: bool = True
    llm: str = "embedded"
    llm_model: str | None = None
    today: date | None = None
    models: Mapping[str, str] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    journal: str | Path | None = None
    knowledge: str | Path | None = None
    search: str | None = None
    gate: GatePolicy = "wearer"
    owner: str | None = None
    name: str = ""
    role: Role | str | Path = "assistant"
    voice: str | None = None
    voice_url: str | None = None
    voice_model: str | None = None
    scene: str | Callable[[Any], Iterable[str]] = "embedded"
    scene_model: str | None = None
    camera: Callable[[], Any] | None = None
    avatar: bool = False
    language: str = "en"
    recogniser_url: str | None = None
    recogniser_model: str | None = None
    device: Device | None = None
    threads: int | None = None
    policy: str | Path | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "tools", tuple(self.tools))
        if self.llm not in ("embedded", "off") and not _is_a_url(self.llm):
            raise UptakeError(f"llm: {self.llm!r} is not 'embedded', 'off' or a URL that starts with http")
        check_gate(self.gate, self.owner)
        assembly = self._assembly
        for name, count in Counter(form.name for form in assembly.forms[assembly.languages[0]]).items():
            if count > 1:
                raise UptakeError(f"{name}: {count} tools have this name")
        if assembly.looks_up and any(each.spec.name == LOOK_UP for each in assembly.tools):
            raise UptakeError(f"{LOOK_UP}: this name is taken by the tool that answers from documents and the web")
        if self.voice_url is not None and not _is_a_url(self.voice_url):
            raise UptakeError(f"voice_url: {self.voice_url!r} is not a URL that starts with http")
        if self.recogniser_url is not None and not _is_a_url(self.recogniser_url):
            raise UptakeError(f"recogniser_url: {self.recogniser_url!r} is not a URL that starts with http")
        if self.recogniser_model and not self.recogniser_url:
            raise UptakeError("recogniser_model: it names a server's model, so it needs recogniser_url")
        if self.device is not None:
            check_device(self.device)
        if self.threads is not None:
            check_threads(self.threads)
        if self.voice and not self.voice_url:
            check_voice(self.voice)
        if not (callable(self.scene) or self.scene in ("embedded", "off") or _is_a_url(self.scene)):
            raise UptakeError(
                f"scene: {self.scene!r} is not 'embedded', 'off', a URL that starts with http or a function"
            )
        if self.camera is not None:
            if not callable(self.camera):
                raise UptakeError(f"camera: {self.camera!r} is not a function that gives a picture")
            need_vision()
        catalog.choose(self.models)
        role_of(self.role)
        _ = assembly.policy

    def load(self) -> None:
        """Fetch and warm the models now, and not in the first call. The reasoner still waits until it is needed."""
        self._assembly.warm_up(self.today or date.today())

    def call(
        self,
        *,
        sample_rate: int = RATE,
        clock: ClockName = "real",
        trace: str | Path | None = None,
        pictures: str | Path | None = None,
    ) -> Call:
        """A new call, to be opened with `async with`.

        Args:
            sample_rate: Of the audio in both directions.
            clock: "real" keeps pace with the wall clock. "fast" skips idle time, but not the time that work takes.
                "live" is "real", but catches up when audio has come late or all at once.
            trace: A file to write the call's trace to.
            pictures: A folder in which to keep a picture of each change in the scene. Without one, none is stored.
        """
        parts = partial(self._assembly.parts, self.today or date.today())
        return Call(parts, sample_rate, clock, trace, pictures, self._assembly.languages)

    @cached_property
    def _assembly(self) -> Assembly:
        return Assembly(self, self._adapted)

    def _adapted(self, parts: Parts) -> Parts:
        """For a subclass that puts another core in."""
        return parts


def assembly_of(agent: Agent) -> Assembly:
    """For the rest of the package. It is no attribute, since those are public."""
    return agent._assembly
