"""Face cues: gestures in recorded keypoints, the cues of real clips, what survives a worse camera, and the cost."""

import io
import itertools
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import typer
from PIL import Image

from uptake.media.pictures import Picture, resized, to_jpeg
from uptake.media.video import Reel
from uptake.models import catalog, shelf
from uptake.senses.face.gestures import Gestures
from uptake.senses.face.landmarks import Landmarker
from uptake.senses.face.measures import Pose
from uptake.senses.face.tracker import FaceTracker

RECORDED_RATE, ASPECT = 30, 4 / 3  # head_gestures states neither. These are a webcam's, and make its boxes square.
EXPECTED = {"nodding": {"nod"}, "turning": {"shake"}, "stationary": set()}
WINDOWS = (2.0, 1.5)  # Seconds.
STRIDE = 5  # Frames between the starts of windows. They overlap, so they are not independent trials.
RATES = (8, 10, 15)
NOISE = np.random.default_rng(0)


def _dim(picture: Picture) -> Picture:
    return (picture * 0.25 + NOISE.normal(0, 2, picture.shape)).clip(0, 255).astype(np.uint8)


def _scaled(factor: float) -> Callable[[Picture], Picture]:
    return lambda picture: resized(picture, round(picture.shape[1] * factor), round(picture.shape[0] * factor))


CAMERAS: dict[str, Callable[[Picture], Picture]] = {
    "as recorded": lambda picture: picture,
    "mirrored": lambda picture: picture[:, ::-1],
    "smaller": _scaled(0.6),
    "larger": _scaled(1.5),
    "dim and noisy": _dim,
    "coarse JPEG": lambda picture: np.asarray(Image.open(io.BytesIO(to_jpeg(picture, quality=25)))),
}


def gestures_in(rows: np.ndarray, rate: int) -> set[str]:
    """Each row is a box, and then six keypoints' x and their y, as shares of the picture."""
    keypoints = np.stack([rows[:, 4:10] * ASPECT, rows[:, 10:16]], axis=-1)
    gestures, frames = Gestures(), range(0, len(rows), RECORDED_RATE // rate)
    return {found for n in frames if (found := gestures.update(Pose.of_keypoints(keypoints[n]), n / RECORDED_RATE))}


def score_gestures(path: Path, held_out: bool) -> None:
    print(f"head_gestures, {'held-out second' if held_out else 'first'} half: windows with just the right gesture")
    with np.load(path) as recordings:
        halves = {label: np.split(recordings[label], 2)[held_out] for label in EXPECTED}
    for seconds, rate in itertools.product(WINDOWS, (10, 15)):
        length, scores, false_nods = round(seconds * RECORDED_RATE), [], 0
        for label, rows in halves.items():
            found = [gestures_in(rows[n : n + length], rate) for n in range(0, len(rows) - length + 1, STRIDE)]
            right = found.count(EXPECTED[label])
            scores.append(f"{label} {right} of {len(found)} ({right / len(found):.0%})")
            false_nods += sum("nod" in gestures - EXPECTED[label] for gestures in found)
        print(f"  {seconds} s at {rate} a second: {', '.join(scores)}; false nods {false_nods}")


def frames(clip: Path, rate: int) -> Iterator[tuple[float, Picture]]:
    reel = Reel(clip)
    for tick in itertools.takewhile(lambda _: reel.due is not None, itertools.count()):
        if (picture := reel.at(tick / rate)) is not None:
            yield tick / rate, picture


def watch(clip: Path, rate: int, camera: str, costs: list[float]) -> list[tuple[float, tuple[str, ...]]]:
    """The cues, or the trouble, at each change."""
    tracker, changes = FaceTracker(shelf.load(catalog.CATALOG["face"], Landmarker)), []
    for at, recorded in frames(clip, rate):
        picture, began = CAMERAS[camera](recorded), time.thread_time()
        cues, trouble = tracker.see(picture, at)
        costs.append(time.thread_time() - began)
        if not changes or changes[-1][1] != (cues or (trouble,)):
            changes.append((at, cues or (trouble,)))
    return changes


def main(data: Path, held_out: bool = True) -> None:
    """DATA holds head_gestures (nodding-pigeon) and faces (Intel's sample-videos). Tune with --no-held-out."""
    score_gestures(data / "head_gestures" / "landmarks.npz", held_out)
    costs: list[float] = []
    for clip in sorted(path for path in (data / "faces").iterdir() if path.suffix in (".gif", ".mkv")):
        changes = watch(clip, 10, "as recorded", costs)
        print(f"{clip.name}\n  " + "; ".join(f"{at:.1f} s {' '.join(cues)}" for at, cues in changes))
        runs = [{cue for _, cues in watch(clip, *way, []) for cue in cues} for way in itertools.product(RATES, CAMERAS)]
        counts = (f"{cue} {sum(cue in run for run in runs)}" for cue in sorted({"nod", "shake"}.union(*runs)))
        print(f"  in {len(runs)} runs with other cameras and rates: {', '.join(counts)}")
    mean, slow = 1000 * np.mean(costs), 1000 * np.percentile(costs, 95)
    print(f"a frame takes {mean:.0f} ms of a core, {slow:.0f} ms at the 95th percentile: {mean:.0f}% at 10 a second")


if __name__ == "__main__":
    typer.run(main)
