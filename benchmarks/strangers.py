"""Real voices in measured rooms: is a stranger's order taken, and is the owner's still?"""

from collections import defaultdict
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

import numpy as np
import typer
from harness import play, read_lines, share
from orders import orders

from uptake import Agent, Settings, load_tools, read_audio
from uptake.bench.scenarios.caller import Room
from uptake.bench.sound.alignment import speech_bounds
from uptake.bench.sound.levels import gain, levelled
from uptake.bench.sound.rooms import in_room
from uptake.core.company import Company
from uptake.media.audio import RATE, Samples
from uptake.models import catalog, shelf
from uptake.senses.marks import Marker
from uptake.timeline.values import Voice

Part = Literal["dev", "test"]
PAUSE = 7  # Seconds between orders, in which the agent answers.
MOST_LOSS = 14  # Decibels. A room's echoes keep a far voice louder than its distance alone would.
HISS = gain(-66)  # The microphone's own, 40 dB under a near voice.


class Place(NamedTuple):
    near: str
    far: str
    loss: float  # Decibels, at 6 for each doubling of the distance.


PLACES = {
    "dev": [
        Place("binaural_booth_1_0_1", "binaural_booth_1_0_3", 9.5),
        Place("phone_bathroom_hhp_1", "phone_bathroom_hfrp_1", 10),
    ],
    "test": [
        Place("phone_lecture_hhp_1", "binaural_lecture_1_0_1", MOST_LOSS),
        Place("phone_lecture_hhp_1", "binaural_lecture_1_0_3", MOST_LOSS),
        Place("binaural_stairway_1_1_1_90", "binaural_stairway_1_1_3_90", 9.5),
        Place("phone_kitchen_hhp_1", "phone_kitchen_hfrp_1", 10),
    ],
}


class Stage:
    def __init__(self, data: Path, part: Part, corpus: str) -> None:
        self._data, self._places, self.rng = data, PLACES[part], Random(0)
        rows = orders(data / corpus, part) if corpus == "coffee_orders" else read_lines(data / corpus / "labels.jsonl")
        self._files = defaultdict(list)
        for row in rows:
            self._files[row["speaker"]].append(data / corpus / row["file"])
        names = sorted(self._files)
        self._names = names if corpus == "coffee_orders" else names[part == "test" :: 2]

    def trial(self, number: int) -> dict[str, Samples]:
        """Each says something that nobody else in the trial does."""
        owner, place = self._names[number % len(self._names)], self.rng.choice(self._places)
        near, far = (
            self.rng.choice(self._files[n]) for n in self.rng.sample([n for n in self._names if n != owner], 2)
        )
        first, again, away = self.rng.sample(self._files[owner], 3)
        cast = {"first": first, "owner": again, "near stranger": near, "far stranger": far, "owner, far off": away}
        return {who: self._placed(file, place, far="far" in who) for who, file in cast.items()}

    def _placed(self, file: Path, place: Place, *, far: bool) -> Samples:
        audio = read_audio(file)
        start, end = speech_bounds(audio)
        audio = levelled(audio[max(0, int((start - 0.15) * RATE)) : int((end + 0.15) * RATE)])
        room = Room(impulse=self._data / "rooms" / f"air_{place.far if far else place.near}.wav")
        return with_hiss(in_room(audio, room)[: len(audio) + RATE // 4] * gain(-place.loss * far))


def with_hiss(audio: Samples) -> Samples:
    return (audio + HISS * np.random.default_rng(len(audio)).standard_normal(len(audio))).astype(np.float32)


def calls(data: Path, part: Part = "test", trials: int = 120) -> None:
    """Whole calls: the owner orders, two strangers do, and the owner orders again."""
    stage, obeyed, asked = Stage(data, part, "coffee_orders"), defaultdict(list), defaultdict(list)
    agent = Agent(
        tools=load_tools(data / "coffee_orders" / "tools.json"), llm="off", settings=Settings(expected_echo=0)
    )
    for number in range(trials):
        clips = stage.trial(number)
        order = ["first", *stage.rng.sample(["near stranger", "far stranger"], 2), "owner"]
        slots = [np.concatenate([clips[who], with_hiss(np.zeros(PAUSE * RATE, np.float32))]) for who in order]
        outcome, edges = play(agent, np.concatenate(slots)), np.cumsum([0, *map(len, slots)]) / RATE
        for who, start, end in zip(order, edges, [*edges[1:-1], np.inf], strict=False):
            decided = [each for each in outcome.of("gate.decided") if start <= each.t < end]
            obeyed[who].append(any(start <= started.t < end for started in outcome.of("tool.started")))
            asked[who].append(any(each.decision == "ask" for each in decided))
            if obeyed[who][-1] == ("stranger" in who):
                print(number, who, [(each.text, each.decision, each.probabilities["speaker"]) for each in decided])
    for who, hits in obeyed.items():
        print(f"{who}: obeyed {share(hits)}; asked first {sum(asked[who])}")


def voices(data: Path, part: Part = "test", trials: int = 400) -> None:
    """By sound alone, after one sentence from the owner: who would be obeyed, and who asked first?"""
    marker, settings = shelf.load(catalog.CATALOG["speakers"], Marker), Settings()
    for corpus in ("coffee_orders", "speakers"):
        stage, served = Stage(data, part, corpus), defaultdict(list)
        for number in range(trials):
            marks = {who: marker.of(audio) for who, audio in stage.trial(number).items()}
            known = marks.pop("first")
            for who, mark in marks.items():
                voice = Voice(start=0, seconds=mark.seconds, like={"owner": marker.compare(mark, known)})
                served[who].append(Company("wearer", "owner", settings).speaker(voice, 0).served)
        for who, chances in served.items():
            asked = sum(settings.meant <= chance < settings.surely_meant for chance in chances)
            print(
                f"{corpus}, {who}: obeyed {share([c >= settings.surely_meant for c in chances])}; asked first {asked}"
            )


if __name__ == "__main__":
    app = typer.Typer(help="DATA holds coffee_orders (Picovoice), speakers (speechocean762) and rooms (AIR).")
    app.command()(calls)
    app.command()(voices)
    app()
