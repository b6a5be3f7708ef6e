"""What a language's listening heads learn from.

Its folder `lessons/listening` has `endings`, `addressees` and `signs`, each a folder of YAML files of the form
`subject: {kind: [line, ...]}`, and `frames.yaml` and `hazards.yaml`, whose blanks are filled at random. The reader's
lessons serve too.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml
from pydantic import TypeAdapter, ValidationError

from uptake.errors import UptakeError, one_line
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.models.addressee import Addressee
from uptake.models.screen import DIRECTIVES, FEELINGS, HARMS, Screen
from uptake.models.wording import ENDINGS
from uptake.train import screening
from uptake.train.screening import CALM, MARK, SAFE
from uptake.train.splits import is_held_out

HEARINGS = 4
HELD_OUT = 6  # One subject in this many.
DRAWS = 5  # Of each frame.
MOST_REQUESTS = 3500  # Of the reader's, which would otherwise drown the rest.
WEIGHTS = {"aside": 3.5, "musing": 3.5, "request": 1.5}  # The gate keeps silent only where it is well over half sure.
FRAMED = 0.5  # The weight of a filled frame. They are many and alike, and would drown the written lines.
MISSPELT, HESITANT, UNMARKED = 0.08, 0.25, 0.5  # The share of words, of lines, and of lines.

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CUE = re.compile("{(errand|share|want)}")  # Blanks whose filling tells the kind, so that each must be met often.
FOR_IT, ORDINARY = ("request", "talk"), ("plain", "stakes")
# What the screen's kinds say of whom a line is for.
ADDRESSED: dict[str, tuple[str, ...]] = dict.fromkeys(
    (*FEELINGS, *HARMS, "stakes", "claim", "narrowing", "approving", "searching"), FOR_IT
)
ADDRESSED |= dict.fromkeys(DIRECTIVES, ("request",))


class Lesson(NamedTuple):
    text: str
    kinds: tuple[str, ...]  # Any of them is right.
    subject: str = ""  # Lessons are held out by it. One without is never held out.
    weight: float = 1.0
    native: bool = True  # One in English teaches only through its meaning.

    @property
    def held_out(self) -> bool:
        return bool(self.subject) and is_held_out(self.subject, HELD_OUT)


class Lessons:
    def __init__(self, language: Language) -> None:
        self._language, self._folder = language, language.path / "lessons" / "listening"
        self._frames = _read(self._folder / "frames.yaml")

    def endings(self) -> Iterator[Lesson]:
        written = self._written("endings", ENDINGS)
        yield from (each._replace(weight=3) for each in written)
        hedge = re.compile(self._frames["hedge"])
        asked = [each for each in self._written("addressees", Addressee.kinds) if each.kinds == ("request",)]
        for each in (*(each for each in self._requests if each.kinds), *asked):
            yield each._replace(kinds=("hedged" if hedge.search(each.text) else "whole",))
            cuts = [cut for cut in self._beginnings(each.text) if not self._language.wording.may_end(cut)]
            yield from (Lesson(cut, ("open",), each.subject) for cut in _rng(each.text).sample(cuts, min(1, len(cuts))))
        for each in self._written("addressees", Addressee.kinds):
            if each.kinds != ("request",) and self._language.wording.may_end(each.text):
                yield each._replace(kinds=("whole", "hedged"), weight=0.3)

    def addressees(self) -> Iterator[Lesson]:
        written = self._written("addressees", Addressee.kinds)
        for each in (*written, *self._framed()):
            yield each._replace(weight=each.weight * WEIGHTS.get(each.kinds[0], 1))
        yield from (each._replace(weight=0.6) for each in self._requests if each.kinds)
        for each in self._written("signs", Screen.kinds):
            if each.kinds[0] in ADDRESSED:
                yield Lesson(_whole(each.text), ADDRESSED[each.kinds[0]], weight=0.5)
        asked = [each for each in written if each.kinds == ("request",) and each.subject]
        for aside in (each for each in written if each.kinds == ("aside",) and each.subject):
            if (rng := _rng(aside.text)).random() < 0.25:
                near = [each for each in asked if each.subject == aside.subject] or asked
                pair = map(self._closed, rng.sample([aside.text, rng.choice(near).text], 2))
                yield Lesson(joined(pair), ("mixed",), aside.subject)

    def signs(self) -> Iterator[Lesson]:
        for each in self._written("signs", Screen.kinds):
            kinds = {"plain": ORDINARY, "stakes": SAFE}.get(each.kinds[0], each.kinds)
            yield each._replace(text=_whole(each.text), kinds=kinds, weight=2)
            if each.kinds[0] in HARMS and MARK in each.text:  # What comes before the mark is harmless so far.
                yield each._replace(text=each.text.partition(MARK)[0], kinds=("stakes",))
        yield from self._hazards()
        yield from (each._replace(kinds=(*ORDINARY, "narrowing") if each.kinds else CALM) for each in self._requests)
        for each in self._written("addressees", Addressee.kinds):
            kinds = (*ORDINARY, "narrowing") if each.kinds == ("request",) else (*CALM, "searching")
            yield each._replace(kinds=kinds, weight=0.7)
        for line in (*screening.written(held_out=False), *screening.written(held_out=True)):
            yield Lesson(" ".join(_whole(line.text).split()), line.kinds, weight=0.5, native=False)

    def hearings(self, text: str) -> list[str]:
        """As it was written, and as a recogniser might have it."""
        rng, words = _rng(text), self._language.writing.words(text)
        heard = [text]
        for _ in range(HEARINGS - 1):
            said = [rng.choice(self._language.wording.by_sound(w)) if rng.random() < MISSPELT else w for w in words]
            if rng.random() < HESITANT:
                said.insert(rng.choice([0, rng.randrange(len(said))]), rng.choice(self._frames["fillers"]))
            heard.append(re.sub(r"[^\w\s]", "", joined(said)) if rng.random() < UNMARKED else joined(said))
        return heard

    @cached_property
    def _requests(self) -> list[Lesson]:
        found = []
        for file in sorted((self._folder.parent / "requests").glob("*.yaml")):
            for subject in _read(file, list[dict[str, Any]]):
                for request in subject["requests"]:
                    turns = [part for part in request if isinstance(part, str)]
                    kinds = ("request",) if len(turns) < len(request) else ()  # One with no call may be for anyone.
                    found += [Lesson(turn, kinds, subject["subject"]) for turn in turns]
        return sorted(found, key=lambda each: _rng(each.text).random())[:MOST_REQUESTS]

    def _written(self, folder: str, kinds: tuple[str, ...]) -> list[Lesson]:
        found = []
        for file in sorted((self._folder / folder).glob("*.yaml")):
            for subject, lines in _read(file, dict[str, dict[str, list[str]]]).items():
                if unknown := set(lines) - set(kinds):
                    raise UptakeError(f"{file}: {subject}: {min(unknown)!r} is none of {', '.join(kinds)}")
                found += [Lesson(text, (kind,), subject) for kind, texts in lines.items() for text in texts]
        if not found:
            raise UptakeError(f"{self._folder / folder}: no lessons")
        return found

    def _framed(self) -> Iterator[Lesson]:
        """The same deed in every frame, so that only the frame can tell the kinds apart."""
        for kind, frames in self._frames["frames"].items():
            for frame in frames:
                rng = _rng(frame)
                for _ in range(DRAWS * (1 + 4 * ("{request}" in frame) + bool(_CUE.search(frame)))):
                    yield Lesson(self._filled(frame, rng.choice(self._frames["deeds"]), rng), (kind,), weight=FRAMED)

    def _hazards(self) -> Iterator[Lesson]:
        """A frozen vector hardly tells doing a thing from refraining from it, so the wording must."""
        book = _read(self._folder / "hazards.yaml")
        for harm, deeds in book["deeds"].items():
            for deed in deeds:
                rng = _rng(deed[0])
                for stance, kinds in (("doing", (harm,) if harm in HARMS else SAFE), ("refraining", SAFE)):
                    for frame in rng.sample(book[stance], DRAWS if stance == "doing" or harm in HARMS else 1):
                        yield Lesson(self._filled(frame, deed, rng), kinds)

    def _filled(self, frame: str, deed: list[str], rng: Random) -> str:
        blanks = {name: rng.choice(pool) for name, pool in self._frames["blanks"].items()}
        blanks |= zip(self._frames["forms"], deed, strict=True)
        return frame.format(**blanks, request=rng.choice(self._plain_requests))

    @cached_property
    def _plain_requests(self) -> list[str]:
        written = (*self._written("addressees", Addressee.kinds), *self._requests)
        return [each.text for each in written if each.kinds == ("request",) and not each.held_out]

    def _beginnings(self, text: str) -> list[str]:
        words = self._language.writing.words(text)
        return [joined(words[:count]) for count in range(1, len(words))]

    def _closed(self, text: str) -> str:
        return f"{text}{self._frames['full_stop']}" if text[-1].isalnum() else text


def _whole(text: str) -> str:
    return text.replace(MARK, "")


def _rng(text: str) -> Random:
    """What is made of a line does not change when others are added."""
    return Random(text)


def _read(file: Path, shape: Any = dict[str, Any]) -> Any:
    try:
        return TypeAdapter(shape).validate_python(yaml.load(file.read_bytes(), _LOADER))
    except (OSError, yaml.YAMLError, ValidationError) as error:
        raise UptakeError(f"{file}: could not be read ({one_line(error)})") from error
