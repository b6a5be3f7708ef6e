"""Each cue from made-up measurements, and then the whole path from the pixels of real clips."""

import math
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

import av
import numpy as np
import pytest

pytest.importorskip("ai_edge_litert", reason="faces need the extra `vision`")

from PIL import Image

from uptake.media.pictures import resized
from uptake.models import catalog, shelf
from uptake.senses.face.expressions import Expressions
from uptake.senses.face.gaze import Gaze
from uptake.senses.face.gestures import Gestures
from uptake.senses.face.hands import Hands
from uptake.senses.face.landmarks import Landmarker, hand_region
from uptake.senses.face.measures import CHIN, FOREHEAD, Features, Glance, Pose
from uptake.senses.face.regions import Region, rotation
from uptake.senses.face.tracker import FaceTracker

FACES = Path(__file__).parents[2] / "shared" / "data" / "faces"
TURNING, SMILING, PAIR = (f"head-pose-face-detection-{who}.gif" for who in ("female", "male", "female-and-male"))
real = pytest.mark.skipif(not FACES.exists(), reason="Intel's sample videos are not in ../shared/data/faces")

Timeline = dict[float, set[str]]


def moments(seconds: float, rate: int = 10) -> list[float]:
    """As uneven as a camera's."""
    count = round(seconds * rate)
    return ((np.arange(count) + np.random.default_rng(rate).uniform(0, 0.3, count)) / rate).tolist()


def when(cue: str, timeline: Timeline) -> list[float]:
    return [at for at, cues in timeline.items() if cue in cues]


def ever(timeline: Timeline) -> set[str]:
    return set().union(*timeline.values())


def ramp(at: float, start: float, seconds: float = 0.25) -> float:
    return (1 - math.cos(math.pi * min(max((at - start) / seconds, 0), 1))) / 2


def there_and_back(at: float, stay: float = 0, start: float = 1) -> float:
    return ramp(at, start) - ramp(at, start + 0.25 + stay)


def to_and_fro(at: float, hertz: float = 2, until: float = 2.5) -> float:
    return math.sin(2 * math.pi * hertz * (at - 1)) if 1 < at < until else 0


def head(yaw: float = 0, pitch: float = 0, roll: float = 0, travel: float = 1, width: float = 120) -> Pose:
    return Pose(yaw, pitch, roll, travel * width * np.radians([yaw, pitch]), width)


def gestures(move: Callable[[float], Pose], times: list[float], busy: bool = False) -> Timeline:
    detector = Gestures()
    return {at: {detector.update(move(at), at, busy)} - {None} for at in times}


@pytest.mark.parametrize("rate", [8, 10, 15])
def test_one_nod_is_found_as_it_ends_and_is_held_a_little(rate):
    nod = when("nod", gestures(lambda at: head(pitch=10 * there_and_back(at)), moments(3, rate)))
    assert nod[0] < 1.6
    assert 1.65 < nod[-1] < 1.9


@pytest.mark.parametrize("hertz", [1, 2, 3])
@pytest.mark.parametrize(("axis", "gesture"), [("pitch", "nod"), ("yaw", "shake")])
def test_a_repeated_gesture_is_held_without_a_break(axis, gesture, hertz):
    timeline = gestures(lambda at: head(**{axis: 12 * to_and_fro(at, hertz, until=4)}), moments(5, 15))
    assert ever(timeline) == {gesture}
    assert all(cues for at, cues in timeline.items() if 2.1 < at < 4)
    assert when(gesture, timeline)[-1] < 4.7


NO_GESTURES = {
    "a look at the keyboard": lambda at: head(pitch=15 * there_and_back(at, stay=0.35)),
    "two of them": lambda at: head(pitch=15 * (there_and_back(at, 0.6) + there_and_back(at, 0.6, start=2.3))),
    "a look at the floor": lambda at: head(pitch=35 * there_and_back(at)),
    "a look up": lambda at: head(pitch=-12 * there_and_back(at)),
    "a glance aside": lambda at: head(yaw=30 * there_and_back(at)),
    "a glance down and aside": lambda at: head(yaw=15 * there_and_back(at), pitch=10 * there_and_back(at)),
    "a look each way": lambda at: head(yaw=25 * (there_and_back(at, 0.7) - there_and_back(at, 0.7, start=2.1))),
    "a hitch in lifting the chin": lambda at: head(pitch=7 * ramp(at, 1.25) - 11 * ramp(at, 1) - 8 * ramp(at, 1.5)),
    "leaning in": lambda at: head(pitch=10 * there_and_back(at), width=120 + 40 * there_and_back(at)),
    "walking": lambda at: head(pitch=5 * to_and_fro(at), travel=4),
    "a swaying camera": lambda at: head(yaw=8 * to_and_fro(at), travel=3),
    "landmarks that slip on a still face": lambda at: head(pitch=6 * to_and_fro(at), travel=0.1),
}


@pytest.mark.parametrize("rate", [8, 10, 15])
@pytest.mark.parametrize("move", NO_GESTURES)
def test_other_moves_are_no_gestures(move, rate):
    assert not ever(gestures(NO_GESTURES[move], moments(4.5, rate)))


def test_a_busy_head_must_nod_harder():
    assert ever(gestures(lambda at: head(pitch=6 * to_and_fro(at)), moments(3))) == {"nod"}
    assert not ever(gestures(lambda at: head(pitch=6 * to_and_fro(at)), moments(3), busy=True))
    assert ever(gestures(lambda at: head(pitch=14 * to_and_fro(at)), moments(3), busy=True)) == {"nod"}


def test_one_wrong_picture_or_a_gap_makes_no_nod():
    times = moments(3)
    assert not ever(gestures(lambda at: head(pitch=10 * (at == times[10])), times))
    with_gap = [at for at in times if not 1.4 < at < 1.8]
    assert not ever(gestures(lambda at: head(pitch=10 * there_and_back(at)), with_gap))


def gazes(seconds: float, move=lambda _: head(), eyes=lambda _: Glance(0, 0, 0.35)) -> Timeline:
    gaze, detector = Gaze(move(0), 0), Gestures()
    return {at: gaze.update(move(at), eyes(at), at, {detector.update(move(at), at)}) for at in moments(seconds)}


@pytest.mark.parametrize(
    "look",
    [
        {"move": lambda at: head(yaw=-30 * (1 < at < 3))},
        {"move": lambda at: head(pitch=22 * (1 < at < 3))},
        {"eyes": lambda at: Glance(26 * (1 < at < 3), 0, 0.35)},
        {"eyes": lambda at: Glance(0, -20 * (1 < at < 3), 0.35)},
    ],
)
def test_a_look_away_is_seen_at_once(look):
    timeline = gazes(4, **look)
    away = when("looking_away", timeline)
    assert ever(timeline) == {"looking_away"}
    assert 1 < away[0] < 1.3
    assert 3 < away[-1] < 3.3


def test_eyes_that_stay_on_the_agent_make_up_for_a_turned_head():
    assert not ever(gazes(3, lambda _: head(yaw=24), lambda _: Glance(-22, 0, 0.35)))


def test_lowered_lids_are_a_look_down_but_a_blink_or_a_shake_is_none():
    assert when("looking_away", gazes(4, eyes=lambda at: Glance(0, 0, 0.2 if at > 3 else 0.35)))
    assert not ever(gazes(4, eyes=lambda at: Glance(40, 40, 0.1) if 3 < at < 3.3 else Glance(0, 0, 0.35)))
    assert not ever(gazes(4, lambda at: head(yaw=27 * to_and_fro(at, hertz=1.3, until=3.3))))


def test_a_camera_to_one_side_is_learned_but_facing_someone_else_is_not():
    aside = when("looking_away", gazes(40, lambda _: head(yaw=26)))
    assert aside[0] < 0.3
    assert 8 < aside[-1] < 20
    turned = gazes(60, lambda at: head(yaw=45 * (at < 59)))
    assert all(cues == {"looking_away", "turned_away"} for at, cues in turned.items() if 0.3 < at < 59)
    assert when("looking_away", turned)[-1] < 59.3


def expressions(gap=lambda _: 0.0, grin=lambda _: 0.55, brows=lambda _: 0.53, move=lambda _: head()) -> Timeline:
    reader = Expressions()
    return {at: reader.update(Features(gap(at), grin(at), brows(at)), move(at), at) for at in moments(5)}


def syllables(at: float) -> float:
    return 0.08 * max(0, to_and_fro(at, hertz=3, until=3))


def test_a_mouth_moves_through_speech_but_not_for_a_yawn():
    speech = expressions(gap=syllables)
    assert all(cues == {"mouth_moving"} for at, cues in speech.items() if 1.4 < at < 3)
    assert when("mouth_moving", speech)[-1] < 3.8
    assert not ever(expressions(gap=lambda at: 0.3 * there_and_back(at, stay=1.5)))


def test_a_laugh_is_a_smile_that_pulses_and_stays_open():
    assert ever(expressions(grin=lambda at: 0.55 + 0.25 * ramp(at, 1), gap=lambda at: 0.18 * ramp(at, 1))) == {"smile"}
    assert ever(expressions(grin=lambda _: 0.8, gap=syllables)) == {"smile", "mouth_moving"}
    assert "laugh" in ever(expressions(grin=lambda _: 0.8, gap=lambda at: 0.15 + syllables(at)))


def test_a_puzzled_look_is_a_held_change_in_that_persons_brows():
    assert 3.4 < when("puzzled", expressions(brows=lambda at: 0.53 - 0.04 * (at > 3)))[0] < 3.8
    assert not ever(expressions(brows=lambda _: 0.45))
    assert not ever(expressions(brows=lambda at: 0.53 - 0.04 * (3 < at < 3.3)))
    assert not ever(expressions(brows=lambda at: 0.53 - 0.04 * (at > 3), move=lambda at: head(pitch=14 * (at > 3))))


@pytest.mark.parametrize(("tilt", "cues"), [(0, set()), (14, {"puzzled"})])
def test_a_slight_frown_needs_a_tilt(tilt, cues):
    assert (
        ever(expressions(brows=lambda at: 0.53 - 0.026 * (at > 3), move=lambda at: head(roll=tilt * (at > 3)))) == cues
    )


def hand(x: float, y: float, reach: float = 1.8, angle: float = 0) -> np.ndarray:
    """With its wrist so far from the middle of a face that is 100 pixels high."""
    knuckles = np.column_stack([np.linspace(-25, 25, 5), np.full(5, -55)])
    fingers = knuckles[:, None] * np.linspace(1, reach, 4)[:, None]
    return np.vstack([(0, 0), fingers.reshape(-1, 2)]) @ rotation(angle).T + (x, y)


@pytest.mark.parametrize(
    ("held", "cues"),
    [
        (lambda _: hand(120, 100), {"raised_hand"}),
        (lambda _: hand(120, 100, reach=1), set()),
        (lambda _: hand(120, 100, angle=math.pi / 2), set()),
        (lambda _: hand(120, 260), set()),
        (lambda _: hand(30, 100), {"fidget"}),
        (lambda _: hand(45, 10), {"fidget"}),
        (lambda at: hand(170 + 50 * math.sin(6 * at), 100 + 50 * math.cos(6 * at)), {"fidget"}),
    ],
    ids=["held up", "a fist", "on its side", "low", "at the chin", "in the hair", "moving about"],
)
def test_only_an_open_hand_that_is_held_up_clear_of_the_head_is_raised(held, cues):
    mesh, reader = np.zeros((468, 3)), Hands()
    mesh[[FOREHEAD, CHIN], 1] = -50, 50
    assert ever({at: reader.update([held(at)], mesh, at) for at in moments(2)}) == cues


def landmarker() -> Landmarker:
    return shelf.load(catalog.CATALOG["face"], Landmarker)


@cache
def clip(name: str) -> list[np.ndarray]:
    with av.open(FACES / name) as container:
        return [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]


def watch(pictures: list[np.ndarray], rate: float = 10) -> Timeline:
    tracker, timeline = FaceTracker(landmarker()), {}
    for number, picture in enumerate(pictures):
        cues, trouble = tracker.see(picture, number / rate)
        assert cues[:1] == (() if trouble else ("present",))
        timeline[number / rate] = set(cues) or {trouble}
    return timeline


def pasted(picture: np.ndarray, patch: np.ndarray, x: int, y: int) -> np.ndarray:
    image = Image.fromarray(picture)
    image.paste(Image.fromarray(patch), (x, y))
    return np.asarray(image)


def test_loading_the_models_prints_nothing():
    landmarker()
    load = "from uptake.models import catalog, shelf; from uptake.senses.face.landmarks import Landmarker as L; "
    load += "shelf.load(catalog.CATALOG['face'], L); raise SystemExit('still heard')"
    assert subprocess.run([sys.executable, "-c", load], capture_output=True, text=True).stderr == "still heard\n"


@pytest.mark.parametrize("shape", [(16, 16, 3), (16, 960, 3), (480, 640, 3)])
def test_a_picture_without_a_face_says_why(shape):
    noise = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)
    assert ever(watch([noise // 20] * 5, rate=1)) == {"dark"}
    assert list(watch([noise] * 5 + [255 - noise], rate=1).values()) == [{"no_face"}] * 4 + [{"frozen"}, {"no_face"}]


@pytest.mark.slow
@real
@pytest.mark.parametrize(
    "camera",
    [lambda p: p, lambda p: p[:, ::-1], lambda p: p // 5, lambda p: resized(p, 960, 540), lambda p: p[20:150, 140:300]],
    ids=["as recorded", "mirrored", "dim", "larger", "close"],
)
def test_a_real_turn_and_a_real_smile(camera):
    turning = watch([camera(picture) for picture in clip(TURNING)], rate=12)
    assert ever(turning) == {"present", "looking_away", "turned_away"}
    assert when("turned_away", turning)[0] < 0.2
    assert turning[10 / 12] == {"present"} or turning[11 / 12] == {"present"}
    assert ever(watch([camera(picture) for picture in clip(SMILING)[:18]], rate=12)) == {"present", "smile"}


@pytest.mark.slow
@real
@pytest.mark.parametrize("name", ["yes.mkv", "no.mkv", "thanks.mkv"])
@pytest.mark.parametrize("step", [2, 3])
def test_a_hand_sign_is_no_gesture_of_the_head(name, step):
    assert ever(watch(clip(name)[::step], rate=30 / step)) <= {"present", "fidget", "mouth_moving"}


@real
def test_real_frames_in_another_order_nod_and_shake():
    assert "nod" in ever(watch([clip("no.mkv")[n] for n in (48, 48, 48, 48, 54, 59, 59, 54, 48, 48, 48)]))
    assert ever(watch([clip(TURNING)[n] for n in (9, 9, 9, *(10, 10, 9, 8, 8, 9) * 2, 9, 9)])) == {"present", "shake"}


@real
def test_a_swaying_camera_changes_nothing():
    swaying = [np.roll(picture, round(12 * math.sin(n)), axis=0) for n, picture in enumerate(clip(SMILING)[:24])]
    assert ever(watch(swaying, rate=12)) == {"present", "smile"}


@real
def test_a_real_hand_that_is_put_beside_a_face_is_raised():
    signing = Image.fromarray(clip("thanks.mkv")[30])
    [palm, *_] = landmarker().palms(signing, Region.whole(signing))
    upright = hand_region(landmarker().hand(signing, palm)).cut(signing, 120)
    pictures = [pasted(p, upright, 310, 70) if 6 <= n < 18 else p for n, p in enumerate(clip(SMILING)[:26])]
    raised = when("raised_hand", watch(pictures))
    assert 0.8 <= raised[0] <= 1.3
    assert 1.8 <= raised[-1] <= 2.2


@pytest.mark.slow
@real
def test_a_second_face_is_trouble_unless_it_is_far_behind():
    assert ever(watch(clip(PAIR)[::3], rate=4)) == {"several_faces"}
    other = clip(TURNING)[9][20:150, 160:290]
    visited = watch([pasted(p, other, 20, 40) if 3 <= n < 20 else p for n, p in enumerate(clip(SMILING)[:32])])
    assert "several_faces" in visited[1.9]
    assert "present" in visited[3.1]
    close, behind = [resized(p[20:200, 120:360], 480, 360) for p in clip(SMILING)[:12]], resized(other, 110, 110)
    assert len(landmarker().faces(Image.fromarray(pasted(close[0] * 0, behind, 10, 40)))) > 0
    assert ever(watch([pasted(picture, behind, 10, 40) for picture in close])) == {"present", "smile"}


@real
def test_a_face_may_be_missed_for_a_moment():
    wall = np.full_like(clip(SMILING)[0], 150)
    timeline = watch(clip(SMILING)[:5] + [wall] * 2 + clip(SMILING)[7:10] + [wall] * 8)
    assert 1.3 <= when("no_face", timeline)[0] <= 1.5
