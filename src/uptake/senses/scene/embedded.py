"""The spotter and the viewer that run here: DETR, and SmolVLM."""

import asyncio
from collections.abc import Set
from dataclasses import dataclass
from functools import partial

from uptake.languages.english.showing import PERSON, bare, indefinite
from uptake.languages.glossed import in_english
from uptake.media.pictures import Picture, share_changed, thumbnail
from uptake.models import shelf
from uptake.models.catalog import Model
from uptake.models.detector import Detection, Detector
from uptake.models.smolvlm import Reading, SmolVlm
from uptake.senses.scene.sources import NICENESS
from uptake.threads import in_daemon_thread

SURE = 0.9  # The score from which a thing is taken to have come. It stays while it is found at all.
UNDISTURBED = 0.25  # The share of a thing's pixels that may change while it is taken to be there still.
OVERLAPPING = 0.5  # Of the smaller box, from which two of a kind are one.
FURNITURE = "bed|bench|chair|couch|dining table|microwave|oven|potted plant|refrigerator|sink|tie|toilet|tv"
NAME_TOKENS, ANSWER_TOKENS = 8, 40


@dataclass(frozen=True)
class _Held:
    detection: Detection
    looks: Picture  # Its box, when it was last found.


class DetectorSpotter:
    backdrop: Set[str] = frozenset({PERSON, *FURNITURE.split("|")})

    def __init__(self, model: Model) -> None:
        self._detector = partial(shelf.load, model, Detector)
        self._held: list[_Held] = []

    async def prepare(self) -> None:
        await in_daemon_thread(self._detector, NICENESS)

    async def spot(self, picture: Picture) -> tuple[str, ...]:
        return await in_daemon_thread(partial(self._spot, picture), NICENESS)

    def _spot(self, picture: Picture) -> tuple[str, ...]:
        """Scores flicker from frame to frame, so a thing leaves only when its pixels do."""
        known, held = {each.detection.kind for each in self._held}, list[_Held]()
        found = [each for each in self._detector().detect(picture) if each.score >= SURE or each.kind in known]
        fresh = [_Held(each, _looks(picture, each)) for each in sorted(found, key=lambda each: -each.score)]
        unmoved = [h for h in self._held if share_changed(h.looks, _looks(picture, h.detection)) < UNDISTURBED]
        for each in fresh + unmoved:
            if not any(_are_one(each.detection, other.detection) for other in held):
                held.append(each)
        self._held = sorted(held, key=lambda each: (each.detection.kind in self.backdrop, -each.detection.area))
        return tuple(each.detection.kind for each in self._held)


class SmallViewer:
    """Its prompts are those to which the model gave the best answers."""

    def __init__(self, model: Model) -> None:
        self._model = partial(shelf.load, model, SmolVlm)
        self._latest: tuple[Picture, asyncio.Future[Reading]] | None = None

    async def prepare(self) -> None:
        await in_daemon_thread(self._model, NICENESS)

    async def name(self, picture: Picture) -> str:
        return bare(await self._answer("What object is being shown? Answer briefly.", picture, NAME_TOKENS))

    async def answer(self, question: str, picture: Picture) -> str:
        return await self._answer(f"{in_english(question)} Answer briefly.", picture, ANSWER_TOKENS)

    async def chance_of(self, thing: str, picture: Picture) -> float:
        reading, question = await self._read(picture), f"Is there {indefinite(thing)} in the picture? Answer yes or no."
        return await in_daemon_thread(lambda: self._model().chance_of_yes(reading, question), NICENESS)

    async def _answer(self, question: str, picture: Picture, tokens: int) -> str:
        reading = await self._read(picture)
        return await in_daemon_thread(lambda: self._model().answer(reading, question, tokens), NICENESS)

    async def _read(self, picture: Picture) -> Reading:
        if self._latest is None or self._latest[0] is not picture:
            self._latest = picture, asyncio.create_task(in_daemon_thread(lambda: self._model().read(picture), NICENESS))
        return await asyncio.shield(self._latest[1])  # The next question is likely to be about the same picture.


def _looks(picture: Picture, detection: Detection) -> Picture:
    height, width, _ = picture.shape
    left, top, right, bottom = detection.box
    rows, columns = int(top * (height - 1)), int(left * (width - 1))
    return thumbnail(
        picture[rows : max(rows, int(bottom * height)) + 1, columns : max(columns, int(right * width)) + 1]
    )


def _are_one(one: Detection, other: Detection) -> bool:
    across, down = (min(one.box[n + 2], other.box[n + 2]) - max(one.box[n], other.box[n]) for n in (0, 1))
    return one.kind == other.kind and max(across, 0) * max(down, 0) >= OVERLAPPING * min(one.area, other.area)
