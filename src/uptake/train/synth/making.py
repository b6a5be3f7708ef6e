"""From an agent to a folder of scenarios."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from pathlib import Path
from random import Random
from shutil import rmtree

from pydantic import TypeAdapter, ValidationError

from uptake.agent import Agent, assembly_of
from uptake.bench.scenarios.languages import Voice, language_of_voice
from uptake.bench.scenarios.loading import Case, load_cases
from uptake.bench.scenarios.scenario import Scenario
from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.planning.chat import RemoteChat
from uptake.timeline.record import Value
from uptake.timeline.roles import Role, role_of
from uptake.train.folders import replacing
from uptake.train.synth.drafts import Draft, drafts
from uptake.train.synth.errands import Errand, errands_for
from uptake.train.synth.files import write_scenarios
from uptake.train.synth.parts import VOICES, Part, parts_of, shared
from uptake.train.synth.rewording import CALLING, Wordsmith

VERSION = 1
MOST_TOOLS = 200  # Every scenario offers all of its part's.

Trial = Callable[[Sequence[Case]], dict[str, str]]


@dataclass(frozen=True)
class Recipe:
    count: int = 100  # A scenario and its twin are one.
    seed: int = 0
    voices: Sequence[str] = VOICES
    split: bool = True
    llm: str | None = None
    llm_model: str | None = None


class PartMade(Value):
    tools: list[str]
    voices: list[str]
    scenarios: dict[str, int]  # By family, twins included.


class Made(Value):
    """synth.json."""

    version: int = VERSION
    seed: int
    role: str
    parts: dict[str, PartMade]
    left_out: dict[str, str]  # Tools, with the reason.
    verified: bool
    dropped: dict[str, str]  # Scenarios that did not stand the trial, with the reason.
    notes: list[str]


def synthesise(agent: Agent, out: Path, recipe: Recipe, trial: Trial | None = None) -> Made:
    """Every scenario is loaded as the bench would load it, before anything appears in `out`."""
    today, role = agent.today or Scenario.model_fields["today"].default, role_of(agent.role)
    voices, wordsmith = _checked(recipe.voices), _wordsmith(recipe, today)
    errands, left_out = _errands(agent, today, Random(recipe.seed))
    setting = {"role": role.name if role else "off", "instructions": agent.instructions, "today": today}
    with replacing(out) as folder:
        errands = list(map(wordsmith.with_values, errands)) if wordsmith else errands
        parts = parts_of(errands, voices, split=recipe.split)
        made = _drafts(parts, role, recipe, wordsmith)
        cases = [case for file in write_scenarios(folder, parts, made, setting) for case in load_cases([file])]
        notes = [shared("tool", len(errands)), shared("voice", len(voices))] if recipe.split else []
        if agent.language != ENGLISH.code:
            notes.append(f"The agent's language is {agent.language}, but the scenarios are in English.")
        if len(made) < recipe.count:
            notes.append(f"Only {len(made)} of the {recipe.count} could be made without saying the same twice.")
        if wordsmith:
            tally = wordsmith.tally
            notes.append(f"Of the model's {tally.total()} wordings, {tally['kept']} passed the checks.")
        if dropped := trial(cases) if trial else {}:
            if not (made := [draft for draft in made if draft.ids[0] not in dropped]):
                raise UptakeError("no scenario stood the trial", *islice(dropped.values(), 5))
            rmtree(folder)
            write_scenarios(folder, parts, made, setting)
        summary = Made(
            seed=recipe.seed,
            role=str(setting["role"]),
            parts={part.name: _summary(part, made) for part in parts},
            left_out=left_out,
            verified=bool(trial),
            dropped=dropped,
            notes=list(filter(None, notes)),
        )
        (folder / "synth.json").write_text(json.dumps(summary.model_dump(), indent=1) + "\n", encoding="utf-8")
    return summary


def _errands(agent: Agent, today: date, rng: Random) -> tuple[list[Errand], dict[str, str]]:
    tools = assembly_of(agent).tools
    if len(tools) > MOST_TOOLS:
        raise UptakeError(f"there are {len(tools)} tools, and a set can be made from at most {MOST_TOOLS}")
    errands, left_out = errands_for(tools, today, rng)
    if left_out and not errands:
        raise UptakeError(*(f"{name}: no request can be made for it: {why}" for name, why in left_out.items()))
    return errands, left_out


def _checked(voices: Sequence[str]) -> list[str]:
    for voice in voices:
        try:
            TypeAdapter(Voice).validate_python(voice)
        except ValidationError as error:
            raise UptakeError(f"--voice: {error.errors()[0]['ctx']['error']}") from error
        if language_of_voice(voice) is not ENGLISH:
            raise UptakeError(f"--voice {voice}: the templates are English, and this voice is not")
    return list(dict.fromkeys(voices))


def _wordsmith(recipe: Recipe, today: date) -> Wordsmith | None:
    if recipe.llm in (None, "off"):
        return None
    if not recipe.llm or not re.match(r"https?://[^\s/]", recipe.llm):
        raise UptakeError(f"--llm {recipe.llm}: it must be the URL of an OpenAI-compatible server, or off")
    return Wordsmith(
        RemoteChat(recipe.llm, recipe.llm_model), (recipe.llm, recipe.llm_model), CALLING.format(today=today)
    )


def _drafts(parts: Sequence[Part], role: Role | None, recipe: Recipe, wordsmith: Wordsmith | None) -> list[Draft]:
    made: list[Draft] = []
    seen: set[str] = set()
    for part in parts:
        stream = drafts(
            part, role, Random(f"{recipe.seed} {part.name}"), wordsmith.reworded if wordsmith else None, seen
        )
        made += islice(stream, _share(part, parts, recipe.count))
    return made


def _share(part: Part, parts: Sequence[Part], count: int) -> int:
    """The first part takes what rounding leaves."""
    others = {each.name: min(max(1, round(count * each.share)), count // len(parts)) for each in parts[1:]}
    return others.get(part.name, count - sum(others.values()))


def _summary(part: Part, made: Sequence[Draft]) -> PartMade:
    families = Counter(draft.family for draft in made if draft.part == part.name for _ in draft.ids)
    return PartMade(tools=[errand.name for errand in part.errands], voices=part.voices, scenarios=families)
