"""Can the embedded models name a thing that is shown, and tell when it has gone?

STAMPS is Tux Paint's folder of stamps (Debian's tuxpaint-stamps-default). Its photographs of food and household things
are pasted, with no hand, before the people in Intel's sample videos. Every other one was used to choose the prompts.
"""

import asyncio
import time
from itertools import cycle
from pathlib import Path
from typing import Literal

import numpy as np
import typer
from harness import share
from PIL import Image

from uptake.languages.english.showing import bare
from uptake.languages.phrases import stems
from uptake.media.video import Reel
from uptake.models.catalog import CATALOG
from uptake.senses.scene.embedded import DetectorSpotter, SmallViewer
from uptake.senses.scene.watcher import SURELY_NOT, SURELY_THERE

PEOPLE = ("no.mkv", "thanks.mkv", "head-pose-face-detection-male.gif", "head-pose-face-detection-female.gif")
HEIGHT, SIZE = 480, 260  # Pixels, of the picture and of the thing.


def empty_handed(video: Path) -> Image.Image:
    frame = Image.fromarray(Reel(video).at(0))
    return frame.resize((frame.width * HEIGHT // frame.height, HEIGHT))


def showing(person: Image.Image, stamp: Path) -> np.ndarray:
    thing, picture = Image.open(stamp).convert("RGBA"), person.copy()
    thing = thing.resize([side * SIZE // max(thing.size) for side in thing.size])
    picture.paste(thing, ((picture.width - thing.width) // 2, HEIGHT - SIZE), thing)
    return np.asarray(picture)


def is_right(name: str, stamp: Path, caption: str) -> bool:
    """Its noun is in the stamp's own caption or its file's name."""
    return bool(stems(name.rpartition(" ")[2]) & stems(f"{caption} {stamp.stem}"))


async def measure(stamps: list[Path], people: list[Image.Image], each: bool) -> None:
    viewer, rows = SmallViewer(CATALOG["viewer"]), []
    await asyncio.gather(viewer.prepare(), DetectorSpotter(CATALOG["detector"]).prepare())
    captions = {stamp: stamp.with_suffix(".txt").read_text().partition("\n")[0] for stamp in stamps}
    for stamp, person in zip(stamps, cycle(people)):
        picture, spotter, began = showing(person, stamp), DetectorSpotter(CATALOG["detector"]), time.monotonic()
        spotted = next((thing for thing in await spotter.spot(picture) if thing not in spotter.backdrop), "")
        between, name = time.monotonic(), await viewer.name(picture)
        seconds, caption = (between - began, time.monotonic() - between), captions[stamp]
        there = await viewer.chance_of(bare(caption), picture)
        rows.append((is_right(spotted, stamp, caption), is_right(name, stamp, caption), there, *seconds))
        if each:
            print(f"{caption} {spotted or '-'} / {name} / {there:.2f}", flush=True)
    by_detector, by_viewer, chances, *seconds = map(np.array, zip(*rows, strict=True))
    print(f"named by the detector: {share(list(by_detector))}; by the viewer: {share(list(by_viewer))}")
    print(f"the viewer finds it when asked for: {share(list(chances >= SURELY_THERE))}")
    absent = []
    for at, picture in enumerate(map(np.asarray, people)):
        absent += [await viewer.chance_of(bare(captions[stamp]), picture) for stamp in stamps[at :: len(people)]]
    print(f"and misses it once it has gone: {share([chance < SURELY_NOT for chance in absent])}")
    print("median seconds: detector {:.2f}, viewer {:.2f}".format(*map(np.median, seconds)))


def main(data: Path, stamps: Path, part: Literal["dev", "test"] = "test", each: bool = False) -> None:
    found = sorted(path for folder in ("household", "food") for path in (stamps / folder).rglob("*.png"))
    photographs = [path for path in found if "cartoon" not in path.parts and "mirror" not in path.stem]
    people = [empty_handed(data / "faces" / name) for name in PEOPLE]
    asyncio.run(measure(photographs[part == "test" :: 2], people, each))


if __name__ == "__main__":
    typer.run(main)
