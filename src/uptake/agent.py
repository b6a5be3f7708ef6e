"""`Agent`: tools, instructions and models, from which any number of calls can be made."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from uptake.background.journal import Journal
from uptake.background.tools import Function, Tool, tool
from uptake.call import Call
from uptake.clock import ClockName
from uptake.core.gate import check_gate
from uptake.core.policy import Learned
from uptake.core.settings import Settings
from uptake.errors import UptakeError
from uptake.extras import need_vision
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language, languages_for, written_in
from uptake.media.audio import RATE
from uptake.models import catalog, shelf
from uptake.models.hardware import Device, check_device, check_threads
from uptake.models.meanings import MeaningEncoder
from uptake.models.sentences import SentenceEncoder
from uptake.parts import Parts
from uptake.planning.chat import ChatModel, EmbeddedChat, RemoteChat
from uptake.planning.checker import Facts
from uptake.planning.delegation import DELEGATE
from uptake.planning.looking import Looker
from uptake.planning.moving import Mover
from uptake.planning.planner import Planner
from uptake.planning.schema import Form
from uptake.senses import prints
from uptake.senses.eyes import Optics
from uptake.senses.marks import Marker
from uptake.senses.recogniser import Recogniser
from uptake.senses.remote_recogniser import recogniser_at
from uptake.senses.scene.sources import OwnSpotter, Spotter, Viewer
from uptake.timeline.policy import PolicyWeights, read_policy
from uptake.timeline.roles import Role, role_of
from uptake.timeline.values import LOOK_UP, GatePolicy
from uptake.understanding import Brief, understanding
from uptake.voice.names import voice_language
from uptake.voice.renderers import Renderer, check_voice, renderer_for

log = logging.getLogger("uptake")

_WARM: set[tuple[Recogniser, Renderer]] = set()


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
        for name, count in Counter(form.name for form in self._forms[self._languages[0]]).items():
            if count > 1:
                raise UptakeError(f"{name}: {count} tools have this name")
        if self._looks_up and any(each.spec.name == LOOK_UP for each in self._tools):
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
        _ = self._policy

    def load(self) -> None:
        """Fetch and warm the models now, and not in the first call. The reasoner still waits until it is needed."""
        parts = self._parts(self.today or date.today())
        codes = [each.code for each in self._languages]
        if self.voice and not self.voice_url and (spoken := voice_language(self.voice)) not in codes:
            log.warning("The voice %s speaks %r, so it is not used in a call in %r", self.voice, spoken, self.language)
        for write in self._journal.unknown():
            log.warning(
                "The outcome of %s at %s is unknown: see `uptake journal %s`", write.name, write.at, self.journal
            )
        for each in (parts, *parts.others):
            for recogniser in (each.hearing.quick, each.hearing.careful):
                if (recogniser, each.renderer) not in _WARM:  # A model's first run is much slower than the rest.
                    _WARM.add((recogniser, each.renderer))
                    recogniser.warm_up(each.renderer.warm_up(), each.language)
                    each.cues.read(each.language.voice.FIRST_WORDS)
                    each.planner.warm_up(each.language.voice.FIRST_WORDS)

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
        parts = partial(self._parts, self.today or date.today())
        return Call(parts, sample_rate, clock, trace, pictures, self._languages)

    @cached_property
    def _tools(self) -> list[Tool]:
        return [each if isinstance(each, Tool) else tool(each) for each in self.tools]

    @cached_property
    def _languages(self) -> list[Language]:
        """A call opens in the first."""
        languages = languages_for(self.language)
        opening = written_in(self.greeting or self.instructions, languages, languages[0])
        return sorted(languages, key=lambda language: language is not opening)

    @cached_property
    def _forms(self) -> dict[Language, list[Form]]:
        specs = [each.spec for each in self._tools if each.spec.name not in (DELEGATE, self.search)]
        return {language: [Form(spec, language) for spec in specs] for language in self._languages}

    @property
    def _looks_up(self) -> bool:
        return bool(self.knowledge or self.search)

    @cached_property
    def _policy(self) -> PolicyWeights | None:
        if self.policy is None:
            return None
        weights = read_policy(Path(self.policy))
        try:
            Learned(weights)
        except UptakeError as error:
            raise UptakeError(f"{self.policy}: {error}") from error
        return weights

    @cached_property
    def _journal(self) -> Journal:
        return Journal(Path(self.journal) if self.journal else None)

    def _look_up(self, encoder: SentenceEncoder | MeaningEncoder, language: Language) -> dict[str, Tool]:
        if not self._looks_up:
            return {}
        from uptake.background.knowledge.look_up import look_up_tool  # Its readers are slow to import.

        search = next((each for each in self._tools if each.spec.name == self.search), self.search)
        return {LOOK_UP: look_up_tool(Path(self.knowledge) if self.knowledge else None, search, encoder, language)}

    def _facts(self, encoder: SentenceEncoder | MeaningEncoder, language: Language) -> Facts | None:
        if not self.knowledge:
            return None
        from uptake.background.knowledge.look_up import facts_in

        return facts_in(Path(self.knowledge), encoder, language)

    def _parts(self, today: date) -> Parts:
        shelf.run_on(self.device, self.threads, reasoner=self.llm == "embedded")
        first, *others = (self._parts_in(language, today) for language in self._languages)
        # Instructions are in one language, and hold in all.
        directives = tuple(each for parts in (first, *others) for each in parts.directives)
        return replace(first, directives=directives, others=tuple(replace(p, directives=directives) for p in others))

    def _parts_in(self, language: Language, today: date) -> Parts:
        models, gated, role = catalog.choose(self.models), self.gate != "off", role_of(self.role)
        enrolled = {} if self.owner is None else {self.owner: prints.load(self.owner)}
        motions = {each.spec.name for each in self._tools if each.spec.policy.effect == "motion"}
        settings, scheduler = self.settings.leaning(language.settings), shelf.SCHEDULER
        brief = Brief(
            models,
            today,
            self.name,
            self.instructions,
            gated,
            bool(role),
            bool(motions),
            self._looks_up,
            self._facts,
            recogniser_at(self.recogniser_url, self.recogniser_model) if self.recogniser_url else None,
        )
        known = understanding(language, self._forms[language], settings, brief)
        if motions:
            _ = known.hearing.quick.long_silence  # Made now, and not at the first "stop".
        # The embedded model knows only English.
        chat = self._chat if language is ENGLISH or self.llm != "embedded" else None
        instructed = written_in(self.instructions, self._languages, self._languages[0]) is language
        return Parts(
            tools={each.spec.name: each for each in self._tools} | self._look_up(known.encoder, language),
            hearing=known.hearing,
            cues=known.cues,
            planner=Planner(
                known.reader,
                chat,
                scheduler,
                self.instructions,
                today,
                Looker(known.reader.forms, known.reader, known.gist, scheduler, settings, language),
                Mover(known.gist, motions, settings, language),
                any(each.spec.name == DELEGATE for each in self._tools),
                self._languages,
            ),
            renderer=renderer_for(
                self.voice, self.voice_url, self.voice_model, models["voice"], models["kokoro"], language
            ),
            scheduler=scheduler,
            settings=settings,
            greeting=self.greeting,
            greeting_skippable=self.greeting_skippable,
            judges_onsets=language is ENGLISH and models["words"] == catalog.CATALOG["words"],
            today=today,
            journal=self._journal,
            gate=self.gate,
            marker=shelf.load(models["speakers"], Marker) if gated else None,
            enrolled=enrolled,
            role=role or Role(name="off"),
            checker=known.checker,
            chat=chat,
            directives=known.cues.signs.instructions(self.instructions) if known.cues.signs and instructed else (),
            gists=known.gists,
            optics=Optics(models["face"], self._scene_sources, self.camera),
            avatar=self.avatar,
            policy=self._policy,
        )

    def _scene_sources(self) -> tuple[Spotter | None, Viewer | None]:
        """Asked for at a call's first picture, since they need the extra."""
        if callable(self.scene):
            return OwnSpotter(self.scene), None
        if self.scene == "off":
            return None, None
        from uptake.senses.scene.embedded import DetectorSpotter, SmallViewer
        from uptake.senses.scene.remote import RemoteSight

        if self.scene == "embedded":
            models = catalog.choose(self.models)
            return DetectorSpotter(models["detector"]), SmallViewer(models["viewer"])
        chat = RemoteChat(self.scene, self.scene_model, "UPTAKE_SCENE_KEY")
        return (remote := RemoteSight(chat.say)), remote

    @cached_property
    def _chat(self) -> ChatModel | None:
        if self.llm == "embedded":
            return EmbeddedChat(catalog.choose(self.models)["reasoner"])
        return None if self.llm == "off" else RemoteChat(self.llm, self.llm_model)
