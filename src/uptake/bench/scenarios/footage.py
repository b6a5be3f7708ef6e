"""Faults in a scenario's pictures and videos that can be found without a model."""

from pathlib import Path

from uptake.bench.scenarios.fields import Misplaced
from uptake.bench.scenarios.scenario import Scenario
from uptake.errors import UptakeError
from uptake.extras import need_vision
from uptake.inputs.text import read_bytes
from uptake.media.video import Reel, video_in


def check_footage(scenario: Scenario) -> None:
    for where, shot in scenario.shots:
        for key, file, check in (("picture", shot.picture, _check_picture), ("video", shot.video, _check_video)):
            if file is None:
                continue
            try:
                need_vision()
                check(file)
            except (UptakeError, OSError) as error:
                raise Misplaced((*where, key), str(error)) from error


def _check_picture(file: Path) -> None:
    from uptake.media.pictures import LARGEST_FILE, as_picture

    as_picture(read_bytes(file, LARGEST_FILE))


def _check_video(file: Path) -> None:
    if (video := video_in(file)) is None:
        raise UptakeError(f"{file} is not a video: it has no pictures")
    reel = Reel(file)
    while reel.due is not None:
        if reel.at(reel.due) is not None:
            break
    if reel.due is None or not video.seconds:
        raise UptakeError(f"{file} is not a video: it has fewer than two frames; for a still, write `picture`")
