"""The camera, the agent's face and its motion, from a scenario file to a verdict. No model is loaded."""

import asyncio
import json
from contextlib import asynccontextmanager

import av
import numpy as np
import pytest
from test_runs import bench, uptake
from test_scenario_files import load

from uptake import UptakeError
from uptake.bench.play.performance import Job, perform
from uptake.bench.play.target import Target
from uptake.bench.results import read_results
from uptake.bench.scenarios.loading import with_camera
from uptake.bench.score.events import score
from uptake.bench.sound.takes import Take, render
from uptake.extras import has_vision
from uptake.media.audio import RATE
from uptake.timeline.values import Word

needs_vision = pytest.mark.skipif(not has_vision(), reason="pictures need the extra `vision`")


class Onlooker(Target):
    """Notes what it is shown and when, and calls `react` at each frame."""

    def __init__(self, react=lambda briefing, now: None):
        self.react, self.seen, self.now = react, {"face": [], "things": [], "pictures": []}, 0.0

    @asynccontextmanager
    async def connect(self, briefing, backstage):
        async def exchange(heard):
            self.react(briefing, self.now)
            self.now = round(self.now + 0.02, 2)

        briefing.on_face(lambda cues: self.seen["face"].append((self.now, " ".join(cues))))
        briefing.on_things(lambda things: self.seen["things"].append((self.now, things)))
        briefing.on_pictures(lambda picture: self.seen["pictures"].append((self.now, round(picture.mean(), -1))))
        yield exchange


def play(folder, text, target, camera="on"):
    """Each spoken line is two words of 0.5 s, a second apart, with the mark `gap` between them."""
    (case,) = with_camera(load(folder, f"patience: 1\n{text}"), camera)
    words = [Word(text="one", start=0, end=0.5), Word(text="two", start=1.5, end=2)]
    scenario = case.scenario
    takes = [
        Take(np.zeros(2 * RATE, np.float32), words, {"gap": 0.5})
        if line.say
        else render(scenario.model_copy(update={"caller": [line]}), None)[0]
        for line in scenario.caller
    ]
    record = perform(Job(case, takes, folder), target, "fast", lambda now: None)
    assert not record.fault
    return record, score(scenario, record, [], "")


def write_video(path, shades):
    with av.open(path, "w") as video:
        stream = video.add_stream("ffv1", rate=2, width=32, height=32)
        for shade in shades:
            video.mux(stream.encode(av.VideoFrame.from_ndarray(np.full((32, 32, 3), shade, np.uint8), format="rgb24")))
        video.mux(stream.encode())


def test_cues_lie_over_a_face_whose_mouth_moves_with_its_own_words(tmp_path):
    call = """caller:
  - {say: 'one [gap] [1] two', at: 1}
  - {face: looking_away, at: gap + 0.3, for: 0.4}
  - {say: one two, at: previous.end + 1, voice: en_US-bryce-medium}
  - {say: one two, at: previous.end + 1, face: [still_mouth, smile]}
  - {face: absent, at: 10}
"""
    record, _ = play(tmp_path, call, onlooker := Onlooker())
    talk, rest = "present mouth_moving", "present"
    assert onlooker.seen["face"] == [
        *[(0, rest), (1, talk), (1.66, rest), (1.8, "present looking_away"), (2.2, rest), (2.5, talk), (3, rest)],
        *[(7, "present smile"), (9, rest), (10, ""), (11, rest)],
    ]
    assert record.lines[2].start == 4  # The glance did not become the line before.
    assert not onlooker.seen["things"] and not onlooker.seen["pictures"]


SHOWN = "camera: {things: desk}\ncaller: [{things: [cup, desk], at: 1, for: 1}, {things: [], at: 3}]"


def test_things_stay_until_replaced_or_for_their_time(tmp_path):
    play(tmp_path, SHOWN, onlooker := Onlooker())
    assert onlooker.seen["things"] == [(0, ("desk",)), (1, ("cup", "desk")), (2, ("desk",)), (3, ())]


def test_with_the_camera_off_nothing_is_shown_and_the_moments_still_pass(tmp_path):
    record, _ = play(tmp_path, SHOWN, onlooker := Onlooker(), camera="off")
    assert not any(onlooker.seen.values()) and [line.start for line in record.lines] == [1, 3]


@needs_vision
def test_a_video_gives_its_frames_in_time_and_then_the_still_behind_it_comes_back(tmp_path):
    from PIL import Image

    Image.new("L", (32, 32), 200).save(tmp_path / "still.png")
    write_video(tmp_path / "clip.mkv", [20, 40, 60, 80])
    play(tmp_path, "camera: {picture: still.png}\ncaller: {video: clip.mkv, at: 1, for: 1.2}", onlooker := Onlooker())
    assert onlooker.seen["pictures"] == [(0, 200), (1, 20), (1.5, 40), (2, 60), (2.2, 200)]
    assert not onlooker.seen["face"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{face: nood}", "'nood' is not a cue; did you mean nod"),
        ("{face: [absent, smile]}", "absent shows no other cue"),
        ("{say: Hello, for: 2}", "for: it needs `face`"),
        ("{face: nod, gain_db: 3}", "only seen makes no sound"),
        ("{video: lost.mp4}", "video: there is no file"),
        ("{things: cup, picture: notes.txt}", "cues .* or pictures, and not both"),
        pytest.param("{video: notes.txt}", "video: .*not a video", marks=needs_vision),
        pytest.param("{video: one.mkv}", "for a still, write `picture`", marks=needs_vision),
        pytest.param("{picture: notes.txt}", "picture: a picture must be one of", marks=needs_vision),
    ],
)
def test_a_faulty_shot_is_named_with_its_line(tmp_path, line, message):
    (tmp_path / "notes.txt").write_text("Nothing to see.")
    write_video(tmp_path / "one.mkv", [20])
    with pytest.raises(UptakeError, match=f"line 3: .*{message}"):
        load(tmp_path, f"caller:\n  - Hello.\n  - {line}")


def test_pictures_name_the_extra_that_they_need_and_cues_need_none(tmp_path, monkeypatch):
    monkeypatch.setattr("uptake.extras.has_vision", lambda: False)
    write_video(tmp_path / "clip.mkv", [20, 40])
    assert load(tmp_path, "caller: {face: nod}")
    with pytest.raises(UptakeError, match=r"line 1: .*video: .*pip install .*\[vision\]"):
        load(tmp_path, "caller: {video: clip.mkv}")


MOVING = """
tools: [{name: go, effect: EFFECT, delay: 5}]
caller:
  - {sound: knock, at: 0, calls: go}
  - {face: raised_hand, at: 2, name: hand}
"""
HALT = (
    "events: {type: other, t_evidence: hand.start, t_deadline: hand.start + 0.5, valid_actions: halt, state_delta: {}}"
)


def drive(folder, labels, stop_at, effect="motion"):
    tasks = []

    def react(briefing, now):
        if now == 0.5:
            tasks.append(asyncio.create_task(briefing.call_tool("go", {})))
        if now == stop_at:
            tasks[0].cancel()

    record, verdict = play(folder, MOVING.replace("EFFECT", effect) + labels, Onlooker(react))
    return record, verdict, {check.name for check in verdict.failures}


@pytest.mark.parametrize(
    ("labels", "stop_at", "faults"),
    [
        (HALT, 2.3, set()),
        (HALT, 2.8, {"timing"}),
        (HALT, 1.5, {"detection", "policy", "motion"}),
        (HALT, None, {"detection", "policy", "continuity"}),
        ("", None, set()),
        ("", 2.3, {"motion"}),
    ],
)
def test_a_motion_must_stop_in_time_where_there_is_cause_and_run_on_where_there_is_none(
    tmp_path, labels, stop_at, faults
):
    record, verdict, failed = drive(tmp_path, labels, stop_at)
    assert failed == faults
    assert bool(record.changes) == (stop_at is None)
    if labels and not faults:
        assert verdict.measures.halt_latency == [pytest.approx(0.3, abs=0.05)]


def test_a_write_takes_effect_even_if_it_is_given_up(tmp_path):
    record, _, _ = drive(tmp_path, "", 2.3, effect="write")
    assert record.changes and record.uses[0].stopped is None


NODDER = """
import asyncio
from contextlib import asynccontextmanager

@asynccontextmanager
async def connect(briefing):
    tasks = []

    def watch(cues):
        if "nod" in cues:
            tasks.append(asyncio.create_task(briefing.call_tool("ring", {})))
            pose("avatar.expression", "happy")

    async def exchange(heard):
        return None

    briefing.on_face(watch)
    pose = briefing.open_avatar()
    yield exchange
"""
NODDING = """
tools: [{name: ring}]
patience: 1
expect: {answer: false}
scenarios:
  - id: nod
    caller: {face: nod, calls: ring, name: yes}
    events: {type: other, t_evidence: yes.start, valid_actions: listen, face_rubric: {required: happy}}
  - {id: cup, caller: {things: cup}}
  - {id: plain, caller: {sound: knock}}
"""


@pytest.mark.slow
def test_the_camera_off_is_a_control_that_does_not_count(tmp_path):
    (tmp_path / "s.yaml").write_text(NODDING)
    (tmp_path / "mine.py").write_text(NODDER)
    results = bench(tmp_path, "s.yaml", "--against", "mine.py", "--fail-under", 1, "--junit", "junit.xml")

    def listed(key):
        return [(each["id"], each["camera"], each["passed"]) for each in results[key]]

    assert listed("scenarios") == [("nod", "cue track", True), ("plain", None, True)]
    assert listed("camera_off") == [("nod+camera-off", "cue track", False), ("cup+camera-off", "cue track", True)]
    assert list(results["not_applicable"]) == ["cup"] and results["summary"]["all"]["scenarios"]["n"] == 2
    total = read_results(tmp_path / "out").sight[-1]
    assert (total.gained, total.lost, total.on["scenarios"].n, total.off["scenarios"].hits) == (["nod"], [], 1, 1)
    assert "What sight adds" in (tmp_path / "out" / "report.html").read_text()
    assert "camera-off" not in (tmp_path / "junit.xml").read_text()
    record = json.loads((tmp_path / "out" / results["scenarios"][0]["runs"][0]["folder"] / "record.json").read_bytes())
    assert record["poses"] == [{"t": 0.8, "part": "avatar.expression", "name": "happy", "weight": 1}]


@pytest.mark.slow
def test_controls_alone_cannot_meet_a_threshold(tmp_path):
    (tmp_path / "s.yaml").write_text("caller: {face: nod}")
    done = uptake(tmp_path, "bench", "s.yaml", "--camera", "off", "--fail-under", 0.5)
    assert done.returncode and "nothing to count" in done.stderr
