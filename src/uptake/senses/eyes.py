"""Pictures in, from a call's camera, a video or the agent's own; the user's cues and the scene's changes out.

Each source has at most one job at a time, and a picture that comes meanwhile replaces the one that waits.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from uptake.media.video import Reel
from uptake.models import shelf
from uptake.models.catalog import Model
from uptake.senses.camera import Camera
from uptake.senses.scene.sources import Spotter, Viewer
from uptake.senses.scene.view import SceneView
from uptake.senses.scene.watcher import SceneWatcher
from uptake.threads import in_daemon_thread
from uptake.timeline.events import Glimpsed
from uptake.timeline.port import Port
from uptake.timeline.sight import FaceCue, Trouble

if TYPE_CHECKING:
    from uptake.media.pictures import Picture
    from uptake.senses.face.tracker import FaceTracker

# All in seconds.
FRAME_GAP = 0.07  # Between the frames that are looked at: 12 or so a second.
OWN_GAP = 0.2  # The same for the agent's own camera, which shows no face.
LOST_AFTER = 1.0  # Without a frame. A picture that comes after so long stays in view, unless another follows it.
RETRY_GAP = 10.0
NICENESS = 5  # A quarter of a core that sound wants too, which is about what a face needs.

_FACE_MODELS = threading.Lock()  # Every call shares them, and they are not safe between threads.


@dataclass(frozen=True)
class Optics:
    """What an agent lends to a call's eyes."""

    face: Model
    scene: Callable[[], tuple[Spotter | None, Viewer | None]]
    own_camera: Callable[[], Any] | None


class Eyes:
    def __init__(
        self,
        optics: Optics,
        camera: Camera,
        port: Port,
        loading: Callable[[], AbstractContextManager[None]],
        folder: Path | None,
    ) -> None:
        self._optics, self._camera, self._port, self._loading = optics, camera, port, loading
        self.scene = SceneWatcher(optics.scene, port, loading, folder)
        self.view = SceneView(self.scene)
        self.opened = optics.own_camera is not None
        self.own_view: Picture | None = None
        self._jobs: dict[str, asyncio.Future[None]] = {}
        self._due: dict[str, float] = {}
        self._reel: tuple[Reel, float] | None = None  # With the time at which it began.
        self._frame: Picture | None = None  # It waits for the face tracker.
        self._last_frame = -LOST_AFTER
        self._tracker: FaceTracker | None = None
        self._told: tuple[tuple[FaceCue, ...], Trouble] = ((), "")
        self._tracking = False

    @property
    def owe_news(self) -> bool:
        """About a picture that the call was given. The agent's own camera never runs out."""
        return self.scene.owes_news and self._optics.own_camera is None

    def step(self, *, hurried: bool) -> None:
        """`hurried`: sound needs the cores, or is about to, so no look at the scene is begun."""
        camera, now = self._camera, self._port.now
        self.opened |= camera.fresh
        if not self.opened:
            return
        if camera.cues is not None:
            self._tell(camera.cues, "" if camera.cues else "no_face")
        if camera.things is not None:
            self.scene.tell(camera.things)
        if camera.video:
            self._reel = Reel(camera.video), now
        if camera.picture is not None:
            self._take(camera.picture, still=camera.still, alone=camera.still or now - self._last_frame >= LOST_AFTER)
        camera.clear()
        if self._reel and self._reel[0].due is not None and now - self._reel[1] >= self._reel[0].due:
            self._start("reel", partial(self._wind, *self._reel), FRAME_GAP)
        if self._frame is not None:
            self._start("face", self._track, FRAME_GAP)
        elif self._tracking and now - self._last_frame >= LOST_AFTER:
            self._tracking = False
            self._tell((), "lost")
        if self._optics.own_camera:
            self._start("own", partial(self._poll, self._optics.own_camera), OWN_GAP)
        if not hurried:
            self.scene.step()

    def _start(self, name: str, work: Callable[[], Any], gap: float) -> None:
        def rest_if_it_failed(job: asyncio.Future[None]) -> None:
            if not job.cancelled() and job.exception():
                self._due[name] = self._port.now + RETRY_GAP

        if self._port.now >= self._due.get(name, 0) and (name not in self._jobs or self._jobs[name].done()):
            self._due[name], self._jobs[name] = self._port.now + gap, self._port.spawn(work(), "seeing")
            self._jobs[name].add_done_callback(rest_if_it_failed)

    def _take(self, picture: "Picture", *, still: bool = False, alone: bool = False) -> None:
        self._last_frame, self._frame = self._port.now, None if alone else picture
        if self._optics.own_camera is None:
            self.scene.show(picture, still=still, lasts=alone)

    async def _wind(self, reel: Reel, began: float) -> None:
        picture = await in_daemon_thread(partial(reel.at, self._port.now - began), NICENESS)
        if picture is not None:
            self._take(picture)

    async def _poll(self, own_camera: Callable[[], Any]) -> None:
        from uptake.media.pictures import as_picture

        picture = await in_daemon_thread(lambda: as_picture(own_camera()), NICENESS)
        if self.own_view is None or not np.array_equal(picture, self.own_view):
            self.own_view = picture
        self.scene.show(self.own_view)

    async def _track(self) -> None:
        if self._tracker is None:
            with self._loading():
                self._tracker = await in_daemon_thread(partial(_new_tracker, self._optics.face))
        (frame, self._frame), at = (self._frame, None), self._last_frame
        if frame is not None:
            self._tracking = True
            glimpse: tuple[tuple[FaceCue, ...], Trouble] = (), "lost"  # Old cues must not outlast a failure.
            try:
                glimpse = await in_daemon_thread(partial(_see, self._tracker, frame, at), NICENESS)
            finally:
                self._tell(*glimpse)

    def _tell(self, cues: tuple[FaceCue, ...], trouble: Trouble) -> None:
        if (cues, trouble) != self._told:
            self._told = cues, trouble
            self._port.post(Glimpsed, cues=cues, trouble=trouble)


def _new_tracker(model: Model) -> "FaceTracker":
    from uptake.senses.face.landmarks import Landmarker
    from uptake.senses.face.tracker import FaceTracker

    return FaceTracker(shelf.load(model, Landmarker))


def _see(tracker: "FaceTracker", frame: "Picture", at: float) -> tuple[tuple[FaceCue, ...], Trouble]:
    with _FACE_MODELS:
        return tracker.see(frame, at)
