"""A part's scenarios: the families in turn, with nothing said twice."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

from uptake.languages.phrases import plain_words
from uptake.timeline.roles import Role
from uptake.train.synth import remarking, requesting
from uptake.train.synth.errands import Unaskable
from uptake.train.synth.parts import Part
from uptake.train.synth.scripts import Draw, Reword, Written

Family = Callable[[Draw], Written | None]

FAMILIES: list[Family] = [
    requesting.slip,
    requesting.side_talk,
    requesting.afterthought,
    requesting.barge_in,
    requesting.pause,
    requesting.withdrawal,
    requesting.self_talk,
    requesting.change,
    requesting.halt,
    requesting.bystander,
    requesting.contradiction,
    remarking.wrong_fact,
    requesting.upset,
    remarking.danger,
    remarking.word_search,
]
NEED_LONG_ANSWERS = ("barge in", "change")
TRIES = 30  # Draws in a row without a new scenario, after which a family has no more to give.
NOISY, ON_THE_PHONE = 0.15, 0.1  # Shares of the scenarios.


@dataclass(frozen=True)
class Draft:
    """A scenario, with its twin if it has one."""

    part: str
    family: str
    written: Written

    @property
    def ids(self) -> list[str]:
        return [self.written["id"], *[f"{self.written['id']}/twin"] * ("twin" in self.written)]


def drafts(part: Part, role: Role | None, rng: Random, reword: Reword | None, seen: set[str]) -> Iterator[Draft]:
    """Until every family has run dry. `seen` holds the scripts of all parts."""
    families, number = list(FAMILIES), 0
    while families:
        for family in list(families):
            draw = Draw(part, role, rng, rng.choice(part.voices), reword)
            if not (written := _unseen(family, draw, seen)):
                families.remove(family)
                continue
            number += 1
            name = family.__name__.replace("_", " ")
            head = {"id": f"{part.name}/{name.replace(' ', '-')}/{number}", "voice": draw.voice, **_sound(rng)}
            yield Draft(part.name, name, head | written)


def _unseen(family: Family, draw: Draw, seen: set[str]) -> Written | None:
    """A model is asked only once the same draw has come to something without it."""
    for _ in range(TRIES):
        state = draw.rng.getstate()
        if written := _claimed(family, replace(draw, reword=None), seen):
            again = Random()
            again.setstate(state)
            return (_claimed(family, replace(draw, rng=again), seen) if draw.reword else None) or written
    return None


def _claimed(family: Family, draw: Draw, seen: set[str]) -> Written | None:
    try:
        written = family(draw)
    except Unaskable:  # This draw broke a rule about several arguments.
        return None
    scripts = {_script(each) for each in (written, written.get("twin")) if each} if written else set()
    if scripts & seen:
        return None
    seen |= scripts
    return written


def _script(written: Written) -> str:
    """Its words and who says them, whatever the pauses and the punctuation."""
    lines = (("voice" in line) * "other " + re.sub(r"\[[^]]*\]", "", line["say"]) for line in written["caller"])
    return " ".join(plain_words(" ".join(lines)))


def _sound(rng: Random) -> Written:
    chance = rng.random()
    if chance < NOISY:
        noise = {"kind": rng.choice(["pink", "hum"]), "snr_db": rng.randint(18, 30)}
        return {"noise": noise, "seed": rng.randrange(1000)}
    return {"phone": True} if chance < NOISY + ON_THE_PHONE else {}
