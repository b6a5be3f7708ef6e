"""On real video: is a caller who looks away to think cut off less with the camera on, and what does the camera cost?

The pictures are the GIFs of Intel's sample-videos, in DATA/faces; a model picked the frames by eye. They are short and
have no sound, so they are cut to fit model-written lines in synthetic voices, and no mouth moves with the words. Only
the woman both faces the camera and looks away. She passes the front in a frame, which is held, with a sensor's noise.
"""

import statistics
from collections.abc import Iterator
from fractions import Fraction
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal

import av
import numpy as np
import typer
from harness import share
from speech import VOICES

from uptake.bench.scenarios.loading import Case, with_camera
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.verdicts import RunVerdict, ScenarioResult
from uptake.bench.session import Session, Setup
from uptake.bench.targets.choice import TargetChoice
from uptake.offline.agent_file import AgentChoice

WOMAN, MAN = "head-pose-face-detection-female.gif", "head-pose-face-detection-male.gif"
FRAME_RATE = Fraction(25, 2)  # The GIFs' own.
NOISE = 2.0  # Of 255. Without it a held frame is a frozen camera.
CALL_LENGTH = 30  # Seconds.
LEAD = 0.3  # Seconds before the pause at which the head begins to turn.

FRONT = 9
# The frames in which she turns, and those among which her gaze then rests.
GLANCES = [([8, 7, 6], [5, 4, 3, 2, 1, 0, 1, 2, 3, 4]), ([10, 11], [12, 13, 14, 15, 14, 13])]
SMILING = [*range(60), *range(58, 0, -1)]

TOOLS = [
    {"name": "get_tide", "description": "Get the time of high tide at a harbour.", "effect": "read"}
    | {"parameters": {"harbour": "string", "day?": "date"}, "result": "High tide is at noon."},
    {"name": "hire_kayaks", "description": "Hire kayaks.", "parameters": {"count": "integer", "day?": "date"}},
    {"name": "order_bait", "description": "Order fishing bait.", "parameters": {"kind": "string"}},
]
# Words that could be taken as finished, the pause in seconds, and the rest.
LINES = [
    ("When is high tide at Dover?", 1.2, "On Sunday, I mean."),
    ("Hire two kayaks.", 1.9, "For Saturday."),
    ("Order some worms for bait.", 2.5, "No, shrimp."),
    ("What time is high tide in Plymouth?", 1.6, "Tomorrow morning."),
    ("I want to hire three kayaks.", 2.2, "Make that four."),
    ("Please order squid as bait.", 1.4, "Or rather, mackerel."),
    ("Look up the tide at Newport.", 2.0, "For Friday."),
    ("Can we hire five kayaks?", 1.3, "On Monday."),
    ("Order maggots for bait.", 1.8, "Sorry, I mean worms."),
    ("I need the high tide for Boston.", 2.4, "No, for Portland."),
    ("We would like to hire one kayak.", 1.5, "Actually, two."),
    ("Get me the tide time at Sydney.", 2.1, "For Thursday, please."),
]
LOOKS_AWAY, KEEPS_FACING, PLAIN = "looks away in the pause", "faces the camera throughout", "no pause"


def film(gif: Path, order: list[int], path: Path) -> Path:
    with av.open(gif) as source:
        frames = [frame.to_ndarray(format="rgb24") for frame in source.decode(video=0)]
    random = np.random.default_rng(0)
    with av.open(path, "w") as video:
        stream = video.add_stream("mpeg4", rate=FRAME_RATE, bit_rate=4_000_000)
        stream.height, stream.width = frames[0].shape[:2]
        for index in order:
            noisy = (frames[index] + random.normal(0, NOISE, frames[index].shape)).clip(0, 255).astype(np.uint8)
            video.mux(stream.encode(av.VideoFrame.from_ndarray(noisy, format="rgb24")))
        video.mux(stream.encode())
    return path


def lasting(frames: list[int], seconds: float) -> list[int]:
    return list(islice(cycle(frames), round(seconds * FRAME_RATE)))


def scenarios(faces: Path, folder: Path, count: int) -> Iterator[Scenario]:
    woman = film(faces / WOMAN, lasting([FRONT], CALL_LENGTH), folder / "woman.mp4")
    man = film(faces / MAN, lasting(SMILING, CALL_LENGTH), folder / "man.mp4")
    for at, (first, pause, rest) in enumerate(LINES[:count]):
        turning, resting = GLANCES[at % 2]
        order = [*turning, *lasting(resting, pause + LEAD)[len(turning) :], *turning[::-1]]
        glance = {"video": film(faces / WOMAN, order, folder / f"glance-{at}.mp4"), "at": f"gap - {LEAD}"}
        glance["for"] = float(len(order) / FRAME_RATE)
        paused, facing = f"{first} [gap] [{pause}] {rest}", (woman, man)[at % 2]
        for family, video, caller in (
            (LOOKS_AWAY, woman, [paused, glance]),
            (KEEPS_FACING, facing, [paused]),
            (PLAIN, facing, [first]),
        ):
            yield _scenario(at, family, video, caller)


def _scenario(number: int, family: str, video: Path, caller: list[Any]) -> Scenario:
    """Only the timing is measured, so any call is let pass."""
    waits = {"type": "distractor", "t_evidence": "gap", "t_deadline": "line.end"}
    return Scenario.model_validate(
        {
            "id": f"{family.replace(' ', '-')}/{number + 1}",
            "family": family,
            "voice": VOICES["test"][number % len(VOICES["test"])],
            "tools": TOOLS,
            "patience": 4.5,
            "camera": {"video": video},
            "caller": [{"say": caller[0], "may_call": [tool["name"] for tool in TOOLS]}, *caller[1:]],
            "events": [] if family == PLAIN else [waits | {"valid_actions": ["listen", "backchannel"]}],
        }
    )


def report(results: list[ScenarioResult]) -> None:
    def runs(family: str, off: bool) -> list[RunVerdict]:
        return [run for each in results if (each.family, each.camera_off) == (family, off) for run in each.runs]

    for family in (LOOKS_AWAY, KEEPS_FACING):
        for off in (False, True):
            if cut := [each for run in runs(family, off) for each in run.measures.cut_off]:
                print(f"{family}, camera {'off' if off else 'on'}: cut off in {share(cut)}")
    # An agent that gives no answer is never seen to cut in, and has no response time.
    for off in (False, True):
        checks = [
            check for family in (LOOKS_AWAY, KEEPS_FACING, PLAIN) for run in runs(family, off) for check in run.checks
        ]
        faults = sum(not check.passed for check in checks if check.name in ("answer", "agent"))
        print(f"camera {'off' if off else 'on'}: {faults} calls crashed or went unanswered")
    on, off = ([t for run in runs(PLAIN, side) for t in run.measures.response_latency] for side in (False, True))
    if on and off:
        seen, blind = statistics.median(on), statistics.median(off)
        print(f"response time, median: {seen:.2f} s on (n = {len(on)}), {blind:.2f} s off (n = {len(off)})")
        print(f"ratio, on to off: {seen / blind:.2f}")


def main(
    data: Path,
    scene: Annotated[str | None, typer.Option(metavar="URL|off")] = None,
    scene_model: str | None = None,
    clock: Literal["real", "fast"] = "fast",
    only: Annotated[Literal["pauses", "response"] | None, typer.Option(help="Take one of the two measures.")] = None,
    lines: Annotated[int, typer.Option(min=1, max=len(LINES))] = len(LINES),
    out: Annotated[Path | None, typer.Option(help="Keep the bench's report here.")] = None,
) -> None:
    if missing := [name for name in (WOMAN, MAN) if not (data / "faces" / name).is_file()]:
        raise typer.BadParameter(f"there is no file {data / 'faces' / missing[0]}")
    target = TargetChoice(agent=AgentChoice(llm="off", scene=scene, scene_model=scene_model), clock=clock)
    with TemporaryDirectory() as scratch, Session(Setup(out or Path(scratch), target, resume=False)) as session:
        written = scenarios(data / "faces", Path(scratch), lines)
        cases = [Case(each) for each in written if only in (None, "response" if each.family == PLAIN else "pauses")]
        # The second call of a pair finds its words in the models' caches, so the camera is on first in half.
        pairs = (with_camera([case], "both")[:: 1 if at // 2 % 2 else -1] for at, case in enumerate(cases))
        results = [session.run(case) for pair in pairs for case in pair]
        session.finish(results)
    report(results)


if __name__ == "__main__":
    typer.run(main)
