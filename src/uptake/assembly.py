"""Puts together the models, tools and voice that an agent's configuration asks for."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from uptake.background.journal import Journal
from uptake.background.tools import Tool, tool
from uptake.core.policy import Learned
from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language, languages_for, written_in
from uptake.models import catalog, shelf
from uptake.models.meanings import MeaningEncoder
from uptake.models.sentences import SentenceEncoder
from uptake.parts import Parts
from uptake.planning.chat import ChatModel, EmbeddedChat, RemoteChat
from uptake.planning.checker import Facts
from uptake.planning.delegation import DELEGATE
from uptake.planning.looking import Looker
from uptake.planning.moving import Mover
from uptake.planning.planner import Planner
from uptake.planning.schema import Form, forms_of
from uptake.senses import prints
from uptake.senses.eyes import Optics
from uptake.senses.marks import Marker
from uptake.senses.recogniser import Recogniser
from uptake.senses.remote_recogniser import recogniser_at
from uptake.senses.scene.sources import OwnSpotter, Spotter, Viewer
from uptake.timeline.policy import PolicyWeights, read_policy
from uptake.timeline.roles import Role, role_of
from uptake.timeline.values import LOOK_UP
from uptake.understanding import Brief, understanding
from uptake.voice.names import voice_language
from uptake.voice.renderers import Renderer, renderer_for

if TYPE_CHECKING:
    from uptake.agent import Agent

log = logging.getLogger("uptake")

_WARM: set[tuple[Recogniser, Renderer]] = set()


class Assembly:
    """One for each agent, since its calls share a journal and a reasoner. Only `parts` and `warm_up` load models."""

    def __init__(self, agent: "Agent", adapted: Callable[[Parts], Parts]) -> None:
        self._agent, self._adapted = agent, adapted

    @cached_property
    def tools(self) -> list[Tool]:
        return [each if isinstance(each, Tool) else tool(each) for each in self._agent.tools]

    @cached_property
    def languages(self) -> list[Language]:
        """A call opens in the first."""
        languages = languages_for(self._agent.language)
        opening = written_in(self._agent.greeting or self._agent.instructions, languages, languages[0])
        return sorted(languages, key=lambda language: language is not opening)

    @cached_property
    def forms(self) -> dict[Language, list[Form]]:
        specs = [each.spec for each in self.tools if each.spec.name not in (DELEGATE, self._agent.search)]
        return {language: forms_of(specs, language) for language in self.languages}

    @property
    def looks_up(self) -> bool:
        return bool(self._agent.knowledge or self._agent.search)

    @cached_property
    def policy(self) -> PolicyWeights | None:
        if self._agent.policy is None:
            return None
        weights = read_policy(Path(self._agent.policy))
        try:
            Learned(weights)
        except UptakeError as error:
            raise UptakeError(f"{self._agent.policy}: {error}") from error
        return weights

    def parts(self, today: date) -> Parts:
        shelf.run_on(self._agent.device, self._agent.threads, reasoner=self._agent.llm == "embedded")
        first, *others = (self._adapted(self._parts_in(language, today)) for language in self.languages)
        # Instructions are in one language, and hold in all.
        directives = tuple(each for parts in (first, *others) for each in parts.directives)
        return replace(first, directives=directives, others=tuple(replace(p, directives=directives) for p in others))

    def warm_up(self, today: date) -> None:
        """A model's first run is much slower than the rest."""
        parts = self.parts(today)
        self._warn()
        for each in (parts, *parts.others):
            recognisers = dict.fromkeys((each.hearing.quick, each.hearing.careful))
            if cold := [recogniser for recogniser in recognisers if (recogniser, each.renderer) not in _WARM]:
                _WARM.update((recogniser, each.renderer) for recogniser in cold)
                sound = each.renderer.warm_up()
                for recogniser in cold:
                    recogniser.warm_up(sound, each.language)
                each.cues.read(each.language.voice.FIRST_WORDS)
                each.planner.warm_up(each.language.voice.FIRST_WORDS)

    def _warn(self) -> None:
        agent, codes = self._agent, [each.code for each in self.languages]
        if agent.voice and not agent.voice_url and (spoken := voice_language(agent.voice)) not in codes:
            log.warning(
                "The voice %s speaks %r, so it is not used in a call in %r", agent.voice, spoken, agent.language
            )
        for write in self._journal.unknown():
            log.warning(
                "The outcome of %s at %s is unknown: see `uptake journal %s`", write.name, write.at, agent.journal
            )

    @cached_property
    def _journal(self) -> Journal:
        return Journal(Path(self._agent.journal) if self._agent.journal else None)

    def _look_up(self, encoder: SentenceEncoder | MeaningEncoder, language: Language) -> dict[str, Tool]:
        if not self.looks_up:
            return {}
        from uptake.background.knowledge.look_up import look_up_tool  # Its readers are slow to import.

        knowledge, named = self._agent.knowledge, self._agent.search
        search = next((each for each in self.tools if each.spec.name == named), named)
        return {LOOK_UP: look_up_tool(Path(knowledge) if knowledge else None, search, encoder, language)}

    def _facts(self, encoder: SentenceEncoder | MeaningEncoder, language: Language) -> Facts | None:
        if not self._agent.knowledge:
            return None
        from uptake.background.knowledge.look_up import facts_in

        return facts_in(Path(self._agent.knowledge), encoder, language)

    def _parts_in(self, language: Language, today: date) -> Parts:
        agent = self._agent
        models, gated, role = catalog.choose(agent.models), agent.gate != "off", role_of(agent.role)
        enrolled = {} if agent.owner is None else {agent.owner: prints.load(agent.owner)}
        motions = {each.spec.name for each in self.tools if each.spec.policy.effect == "motion"}
        settings, scheduler = agent.settings.leaning(language.settings), shelf.SCHEDULER
        brief = Brief(
            models=models,
            today=today,
            name=agent.name,
            instructions=agent.instructions,
            gated=gated,
            watches=bool(role),
            moves=bool(motions),
            looks_up=self.looks_up,
            facts=self._facts,
            remote=recogniser_at(agent.recogniser_url, agent.recogniser_model) if agent.recogniser_url else None,
        )
        known = understanding(language, self.forms[language], settings, brief)
        if motions:
            _ = known.hearing.quick.long_silence  # Made now, and not at the first "stop".
        # The embedded model knows only English.
        chat = self._chat if language is ENGLISH or agent.llm != "embedded" else None
        instructed = written_in(agent.instructions, self.languages, self.languages[0]) is language
        return Parts(
            tools={each.spec.name: each for each in self.tools} | self._look_up(known.encoder, language),
            hearing=known.hearing,
            cues=known.cues,
            planner=Planner(
                known.reader,
                chat,
                scheduler,
                agent.instructions,
                today,
                Looker(known.reader.forms, known.reader, known.gist, scheduler, settings, language),
                Mover(known.gist, motions, settings, language),
                any(each.spec.name == DELEGATE for each in self.tools),
                self.languages,
            ),
            renderer=renderer_for(
                agent.voice, agent.voice_url, agent.voice_model, models["voice"], models["kokoro"], language
            ),
            scheduler=scheduler,
            settings=settings,
            greeting=agent.greeting,
            greeting_skippable=agent.greeting_skippable,
            judges_onsets=language is ENGLISH and models["words"] == catalog.CATALOG["words"],
            today=today,
            journal=self._journal,
            gate=agent.gate,
            marker=shelf.load(models["speakers"], Marker) if gated else None,
            enrolled=enrolled,
            role=role or Role(name="off"),
            checker=known.checker,
            chat=chat,
            directives=known.cues.signs.instructions(agent.instructions) if known.cues.signs and instructed else (),
            gists=known.gists,
            optics=Optics(models["face"], self._scene_sources, agent.camera),
            avatar=agent.avatar,
            policy=self.policy,
        )

    def _scene_sources(self) -> tuple[Spotter | None, Viewer | None]:
        """Asked for at a call's first picture, since they need the extra."""
        agent = self._agent
        if callable(agent.scene):
            return OwnSpotter(agent.scene), None
        if agent.scene == "off":
            return None, None
        from uptake.senses.scene.embedded import DetectorSpotter, SmallViewer
        from uptake.senses.scene.remote import RemoteSight

        if agent.scene == "embedded":
            models = catalog.choose(agent.models)
            return DetectorSpotter(models["detector"]), SmallViewer(models["viewer"])
        chat = RemoteChat(agent.scene, agent.scene_model, "UPTAKE_SCENE_KEY")
        return (remote := RemoteSight(chat.say)), remote

    @cached_property
    def _chat(self) -> ChatModel | None:
        if self._agent.llm == "embedded":
            return EmbeddedChat(catalog.choose(self._agent.models)["reasoner"])
        return None if self._agent.llm == "off" else RemoteChat(self._agent.llm, self._agent.llm_model)
