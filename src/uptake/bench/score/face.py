"""What the agent's own face did at an event."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from uptake.bench.play.record import Pose
from uptake.bench.score.scene import Scene
from uptake.bench.score.verdicts import Check

AT_REST = ("neutral", "none")
FAINT = 0.1  # A pose of less weight cannot be seen.
LAG = 0.2  # Seconds by which a face may outlast the voice: about the most that a viewer overlooks.


@dataclass(frozen=True)
class Held:
    """A pose other than rest, until the next one of its part."""

    part: str
    name: str
    start: float
    end: float


def held(poses: list[Pose]) -> list[Held]:
    spans, following = [], dict[str, float]()
    for pose in reversed(poses):
        end, following[pose.part] = following.get(pose.part, inf), pose.t
        if pose.name not in AT_REST and pose.weight >= FAINT and end > pose.t:
            spans.append(Held(pose.part.removeprefix("avatar."), pose.name, pose.t, end))
    return spans[::-1]


def face_checks(scene: Scene) -> Iterator[Check]:
    rubric, spans = scene.event.face_rubric, held(scene.call.record.poses)
    within = [e for e in spans if e.part != "mouth" and e.start <= scene.deadline and e.end > scene.evidence]
    shown = list(dict.fromkeys(each.name for each in within))
    window = f"between {scene.evidence:.2f} and {scene.deadline:.2f} s"
    happened = f"it showed {', '.join(shown)}" if shown else "its face was at rest"
    for names in rubric.required:
        expected = f"it shows {' or '.join(names)} {window}"
        yield Check(name="face", passed=any(name in shown for name in names), expected=expected, happened=happened)
    for name in rubric.forbidden:
        yield Check(name="face", passed=name not in shown, expected=f"it shows no {name} {window}", happened=happened)
    if rubric.stops_with_voice:
        yield _stops_with_voice(scene, spans)


def _stops_with_voice(scene: Scene, spans: list[Held]) -> Check:
    def check(fault: str, t: float | None = None) -> Check:
        expected = f"its mouth and gesture stop within {LAG:g} s of its voice"
        return Check(name="face", passed=not fault, expected=expected, happened=fault or "they did", t=t)

    if (speech := scene.going_on) is None:
        return check("it was not speaking")
    if not any(each.part == "mouth" and each.start < speech.end and each.end > speech.start for each in spans):
        return check("its mouth never moved with that speech", speech.start)
    still = speech.end + LAG
    # A mouth opens a little before its next sound. A gesture that begins in the silence is a listener's.
    resumes = min((start for start, _ in scene.call.record.sounds if start > speech.end), default=inf) - LAG
    begun_before = {"mouth": resumes, "gesture": speech.end}
    late = next((each for each in spans if each.start < begun_before.get(each.part, -inf) and each.end > still), None)
    return check(f"the voice stopped at {speech.end:.2f} s, and the {late.part} went on" if late else "", speech.end)
