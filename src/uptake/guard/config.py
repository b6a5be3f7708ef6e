"""`Guard`: what is to be guarded and how, from which any number of calls can be made."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from uptake.background.tools import Function, Tool, tool
from uptake.background.tools_file import load_tools
from uptake.core.gate import check_gate
from uptake.core.settings import Settings
from uptake.errors import UptakeError
from uptake.guard.call import GuardClock, GuardedCall
from uptake.guard.case import Means
from uptake.guard.kit import Kit, Setup
from uptake.languages.language import Language, languages_for
from uptake.media.audio import RATE
from uptake.models import catalog, shelf
from uptake.planning.schema import Form
from uptake.senses import prints
from uptake.senses.marks import Marker
from uptake.timeline.values import Effect, GatePolicy, ToolPolicy, ToolSpec
from uptake.understanding import Brief, understanding

TOOL_SETS_KEPT = 16


@dataclass(frozen=True, kw_only=True)
class Guard:
    """Checks another agent's tool calls against what the user really said.

    Attributes:
        tools: What gives each tool's effect: a tools file, Uptake tools, or a mapping of names to effects. Any other
            tool is taken as a write.
        watch_only: Hold and refuse nothing, and only report what would have been refused.
        on_failure: Whether a write is refused or allowed when the guard's own checks fail or fall behind.
        unchecked: Tools, or arguments as "tool.argument", whose values are the agent's own and need not have been said.
        gate: Whose requests count: "wearer" (one owner, near by), "room" (anyone who addresses the agent), or "off".
        owner: The name of a voice from `uptake enroll`. Without one, the owner is the first to address the agent.
        name: What people call the agent.
        language: "en", "ja" or "auto".
        today: The user's day. Without it, "tomorrow" may be a day out, for their time zone.
        settings: Thresholds, such as the correction window.
        models: Replacements by name, as for `Agent`.
    """

    tools: str | Path | Mapping[str, Effect] | Iterable[Tool | Function] = ()
    watch_only: bool = False
    on_failure: Literal["refuse", "allow"] = "refuse"
    unchecked: Iterable[str] = ()
    gate: GatePolicy = "wearer"
    owner: str | None = None
    name: str = ""
    language: str = "en"
    today: date | None = None
    settings: Settings = field(default_factory=Settings)
    models: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.tools, str | Path | Mapping):
            object.__setattr__(self, "tools", tuple(self.tools))
        unchecked = (self.unchecked,) if isinstance(self.unchecked, str) else tuple(self.unchecked)
        object.__setattr__(self, "unchecked", unchecked)
        if self.on_failure not in ("refuse", "allow"):
            raise UptakeError(f"on_failure: {self.on_failure!r} is not 'refuse' or 'allow'")
        check_gate(self.gate, self.owner)
        catalog.choose(self.models)
        _ = self._specs, self._languages

    def load(self) -> None:
        """Fetch and warm the models now, and not in the first call."""
        setup = self._setup()
        for kit in setup.kits(tuple(self._specs.values())).values():
            kit.warm_up()

    def call(
        self, *, sample_rate: int = RATE, trace: str | Path | None = None, clock: GuardClock = "live"
    ) -> GuardedCall:
        """A new call, to be opened with `async with`.

        Args:
            sample_rate: Of the user's audio.
            trace: A file to write the call's trace to.
            clock: "live" keeps pace with the wall clock. "fast" is for a recording: models take no time on it.
        """
        return GuardedCall(self._setup, self._specs, sample_rate, clock, trace)

    @cached_property
    def _languages(self) -> list[Language]:
        return languages_for(self.language)

    @cached_property
    def _specs(self) -> dict[str, ToolSpec]:
        if isinstance(self.tools, Mapping):
            for name, effect in self.tools.items():
                if effect not in get_args(Effect):
                    raise UptakeError(f"{name}: the effect {effect!r} is not one of {', '.join(get_args(Effect))}")
            return {name: ToolSpec(name=name, policy=ToolPolicy(effect=each)) for name, each in self.tools.items()}
        given = load_tools(self.tools) if isinstance(self.tools, str | Path) else self.tools
        specs = [(each if isinstance(each, Tool) else tool(each)).spec for each in given]
        return {spec.name: spec for spec in specs}

    def _setup(self) -> Setup:
        shelf.run_on(None, None)
        models, today = catalog.choose(self.models), self.today or date.today()

        def kits(specs: Sequence[ToolSpec]) -> dict[Language, Kit]:
            kept: dict[Language, Kit] = self._kits(json.dumps([spec.model_dump() for spec in specs]), today)
            return kept

        return Setup(
            kits=kits,
            languages=self._languages,
            settings=self.settings.leaning(self._languages[0].settings),
            marker=shelf.load(models["speakers"], Marker) if self.gate != "off" else None,
            enrolled={} if self.owner is None else {self.owner: prints.load(self.owner)},
            gate=self.gate,
            today=today,
            enforcing=not self.watch_only,
            fails_open=self.on_failure == "allow",
        )

    @cached_property
    def _kits(self) -> Any:
        """Every call of one agent declares the same tools."""
        return lru_cache(TOOL_SETS_KEPT)(self._kits_for)

    def _kits_for(self, written: str, today: date) -> dict[Language, Kit]:
        specs = [ToolSpec(**each) for each in json.loads(written)]
        brief = Brief(models=catalog.choose(self.models), today=today, name=self.name, gated=self.gate != "off")
        kits = {}
        for language in self._languages:
            settings = self.settings.leaning(language.settings)
            known = understanding(language, [Form(spec, language) for spec in specs], settings, brief)
            means = Means(known.reader, known.encoder, today, int(self.today is None), frozenset(self.unchecked))
            kits[language] = Kit(known.hearing, known.cues, means)
        return kits
