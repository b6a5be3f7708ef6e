"""Whether an agent's models are here, whole and able to run."""

import asyncio
import re
import time
from collections.abc import Iterator
from datetime import date

from rapidfuzz.fuzz import ratio

from uptake.agent import Agent, assembly_of
from uptake.doctor.finding import Finding
from uptake.doctor.machine import room
from uptake.extras import has_vision
from uptake.inputs.text import in_units
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.media.audio import RATE
from uptake.models import catalog, contents, hardware, shelf, store
from uptake.models.catalog import Model
from uptake.models.download import given_voice
from uptake.models.scheduler import Priority
from uptake.voice.renderers import chosen_voice

ROOM_TO_CONVERT = 1.5  # Times the download. The largest is kept until its converted copy is whole.
ALIKE = 70  # Percent of characters. A word may be written otherwise even when all is well.
SLOWEST = 1.0  # Times real time, for speaking and hearing together.


def needed(agent: Agent) -> list[Model]:
    """For every call."""
    unused = {"voice", "caller"}
    unused |= {"addressee", "speakers"} if agent.gate == "off" else set()
    unused |= {"screen", "checker"} if agent.role == "off" else set()
    unused |= {"multi_words"} if agent.recogniser_url else set()
    languages = assembly_of(agent).languages
    names = [name for language in languages for name in catalog.SETS[language.code] if name not in unused]
    voices = [model for language in languages for model in _voice(agent, language)]
    return [*catalog.wanted(names, catalog.choose(agent.models)), *voices]


def on_first_need(agent: Agent) -> dict[str, list[Model]]:
    uses = {
        "reasoner": agent.llm == "embedded" and ENGLISH in assembly_of(agent).languages,
        "vision": has_vision() and not callable(agent.scene),
    }
    found = {use: catalog.wanted([use], catalog.choose(agent.models)) for use, used in uses.items() if used}
    if "vision" in found and agent.scene != "embedded":
        found["vision"] = [model for model in found["vision"] if model.name == "face"]
    return found


def presence(check: str, models: list[Model]) -> Iterator[Finding]:
    here = [model for model in models if store.is_here(model)]
    faults = [fault for model in here if (fault := store.fault(model, thorough=True))]
    yield from (Finding(check, "problem", *fault) for fault in faults)
    if missing := [model for model in models if model not in here]:
        yield _missing(check, missing)
    elif not faults:
        old = sum(not contents.is_sealed(store.folder(model)) for model in here)
        state = f"; {old} from an earlier release, with no checksums" if old else " and whole"
        yield Finding(check, "ok", f"{len(here)} in {store.home()}{state}")


def device(agent: Agent) -> Finding:
    shelf.run_on(agent.device, agent.threads, reasoner=agent.llm == "embedded")
    return Finding("device", "ok", hardware.device())


def loading(agent: Agent) -> Finding:
    began = time.perf_counter()
    agent.load()
    return Finding("loading", "ok", f"the models load and warm in {time.perf_counter() - began:.1f} s")


def self_test(agent: Agent) -> Finding:
    """The agent's voice says a sentence, and its recogniser hears it."""
    parts = assembly_of(agent).parts(date.today())
    language, ears = parts.language, parts.hearing.careful
    sentence = language.speakable.joined(language.lines.LINES[kind][0] for kind in ("check_in", "waiting"))
    began = time.perf_counter()
    sound = asyncio.run(parts.renderer.render(sentence, RATE, 1.0, Priority.FIRST_SOUND)).samples
    spoken = time.perf_counter()
    encoded = ears.encode_closely(sound)
    heard = language.speakable.joined(word.text for word in ears.align(encoded, ears.decode(encoded, "", language), 0))
    seconds, ended = len(sound) / RATE, time.perf_counter()
    if ratio(*(re.sub(r"\W", "", text.lower()) for text in (sentence, heard))) < ALIKE:
        cure = "try it without --model, --voice and --voice-url, to find which is at fault"
        return Finding("speech", "problem", f"said “{sentence}” and heard “{heard}”", cure)
    speeds = f"spoke at {seconds / (spoken - began):.1f} and heard at {seconds / (ended - spoken):.1f} times real time"
    if seconds / (ended - began) < SLOWEST:
        return Finding("speech", "note", f"“{heard}”: {speeds}", "answers will be late; give it cores that are idle")
    return Finding("speech", "ok", f"“{heard}”: {speeds}")


def _voice(agent: Agent, language: Language) -> list[Model]:
    voice, models = chosen_voice(agent.voice, language), catalog.choose(agent.models)
    if agent.voice_url or voice in language.voice.OWN:
        return []
    if re.fullmatch(catalog.KOKORO_VOICE, voice):
        return [model for model in catalog.wanted([voice], models) if not given_voice(model)]
    return [(catalog.choose({"voice": voice}) if voice else models)["voice"]]


def _missing(check: str, models: list[Model]) -> Finding:
    download = sum(model.megabytes for model in models) * 1e6
    names = ", ".join(model.name if model.title == model.source else model.title for model in models)
    detail, cure = f"not in {store.home()}: {names}", store.cure(*models)
    why, peak = next(filter(None, map(store.obstacle, models)), None), ROOM_TO_CONVERT * download
    if not why and (free := room(store.home())) < peak:
        why, cure = f"only {in_units(free)} is free", f"make room for {in_units(peak)}, and {cure}"
    if not why:
        return Finding(check, "note", f"{detail}; {in_units(download)} will be fetched on first need", cure)
    if check == "reasoner":
        cure += "; or use --llm URL|off"
    # The extra may have come for the bench, and then no call has a picture.
    return Finding(check, "note" if check == "vision" else "problem", f"{detail}; and {why}", cure)
