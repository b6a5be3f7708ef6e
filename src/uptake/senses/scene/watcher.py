"""Looks again whenever the picture has changed, and tells the core what came and went."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from uptake.languages.english.showing import is_called
from uptake.senses.scene.glances import Glance, Glances
from uptake.senses.scene.sources import Spotter, Viewer, tidied
from uptake.timeline.events import Seen
from uptake.timeline.port import Port
from uptake.timeline.sight import Sighting, Trouble

if TYPE_CHECKING:
    from uptake.media.pictures import Picture

# Seconds from one look to the next: usually, while something is sought, and after a look has failed.
IDLE_GAP, KEEN_GAP, RETRY_GAP = 1.0, 0.2, 10.0
STALE = 5.0  # Seconds after a camera's last frame, from which that no longer shows what is there.
CHANGED = 0.003  # Of the picture: a cup across a room.
SURELY_THERE, SURELY_NOT = 0.6, 0.15  # The viewer's probabilities. Between the two, it is neither found nor missing.


class SceneWatcher:
    def __init__(
        self,
        sources: Callable[[], tuple[Spotter | None, Viewer | None]],
        port: Port,
        loading: Callable[[], AbstractContextManager[None]],
        folder: Path | None,
    ) -> None:
        self._sources, self._port, self._loading, self._folder = cache(sources), port, loading, folder
        self._spotter: Spotter | None = None
        self._viewer: Viewer | None = None
        self.glances = Glances()
        self._waiting: Glance | None = None
        self._sought: tuple[str, ...] = ()
        self._spotted: set[str] = set()  # Sought things that the spotter has seen, and so would miss.
        self._hidden: set[str] = set()  # Of those, what it has missed just once. A hand may have passed before them.
        self._told: Sighting | None = None
        self._job: asyncio.Future[None] | None = None
        self._looked_at, self._good_until = -IDLE_GAP, 0.0
        self._trouble: Trouble = ""

    @property
    def owes_news(self) -> bool:
        return bool(self._sought) and (self._busy or bool(self._waiting and not self._trouble))

    def show(self, picture: "Picture", *, still: bool = False, lasts: bool = False) -> None:
        self._spotter, self._viewer = self._sources()
        if self._spotter:
            self.glances.backdrop = self._spotter.backdrop
            self._waiting = Glance(self._port.now, picture, still)
            self._good_until = float("inf") if lasts else self._port.now + STALE

    def tell(self, things: Iterable[str]) -> None:
        self._waiting, self._good_until, self._trouble = None, float("inf"), ""
        self.glances.add(Glance(self._port.now, things=tidied(things)))
        self._report()

    def seek(self, things: tuple[str, ...]) -> None:
        self._sought = things
        self._spotted &= set(things)
        if self.glances.kept:
            self._report()

    def step(self) -> None:
        gap = RETRY_GAP if self._trouble == "lost" else KEEN_GAP if self._sought else IDLE_GAP
        if self._port.now - self._looked_at >= gap:
            self._begin()

    async def catch_up(self) -> Trouble:
        """Waits until the latest glance is of the newest picture, or says why it cannot be."""
        asked = self._port.now
        while True:
            self._begin()
            if not (self._job and self._busy):
                break
            await asyncio.wait([self._job])
            if self._looked_at >= asked:
                break
        return self._trouble or ("lost" if asked > self._good_until else "")

    async def viewer_for(self, glance: Glance) -> Viewer | None:
        if self._viewer is None or glance.picture is None:
            return None
        with self._loading():
            await self._viewer.prepare()
        return self._viewer

    async def chance_of(self, thing: str, glance: Glance) -> float:
        if (known := _known_chance(thing, glance)) is not None:
            return known
        viewer = await self.viewer_for(glance)
        glance.chances[thing] = (
            await viewer.chance_of(thing, glance.picture) if viewer and glance.picture is not None else 0
        )
        return glance.chances[thing]

    @property
    def _busy(self) -> bool:
        return self._job is not None and not self._job.done()

    def _begin(self) -> None:
        if self._waiting and not self._busy:
            glance, self._waiting, self._looked_at = self._waiting, None, self._port.now
            self._job = self._port.spawn(self._look(glance), "seeing")

    async def _look(self, glance: Glance) -> None:
        from uptake.media.pictures import is_dark, share_changed

        assert self._spotter and glance.picture is not None, "only a spotter's pictures wait"
        if is_dark(glance.picture):  # Things are not gone because the light is.
            self._trouble = "dark"
            return
        before, self._trouble = self.glances.latest, "lost"
        if before.picture is None or glance.still or share_changed(before.picture, glance.picture) >= CHANGED:
            try:
                with self._loading():
                    await self._spotter.prepare()
                glance.things = await self._spotter.spot(glance.picture)
            except Exception:
                self._waiting = self._waiting or glance  # No other picture may come.
                raise
            self.glances.add(glance)
            if glance.things != before.things or before.picture is None or glance.still:
                await self._keep(glance.picture, glance.taken)
        self._trouble, latest = "", self.glances.latest
        missed = {thing for thing in self._spotted if not _is_listed(thing, latest)}
        first_missed, self._hidden = missed - self._hidden, missed
        if first_missed and not self._waiting:  # No other picture may come.
            self._waiting = replace(glance, still=False)
        self._report(unsure=first_missed)
        for thing in set(self._sought) - self._spotted:
            await self.chance_of(thing, latest)
            self._report(unsure=first_missed)

    async def _keep(self, picture: "Picture", taken: float) -> None:
        from uptake.media.pictures import to_jpeg

        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)
            file = self._folder / f"{taken:08.2f}.jpg"
            await asyncio.to_thread(lambda: file.write_bytes(to_jpeg(picture)))

    def _report(self, unsure: Iterable[str] = ()) -> None:
        glance = self.glances.latest
        self._spotted |= {thing for thing in self._sought if _is_listed(thing, glance)}
        blind = self._viewer is None or glance.picture is None
        chances = {
            thing: float(_is_listed(thing, glance)) if blind or thing in self._spotted else _known_chance(thing, glance)
            for thing in self._sought
            if thing not in unsure
        }
        sighting = Sighting(
            taken=glance.taken,
            things=glance.things,
            found=tuple(thing for thing, chance in chances.items() if chance is not None and chance >= SURELY_THERE),
            missing=tuple(thing for thing, chance in chances.items() if chance is not None and chance < SURELY_NOT),
        )
        if self._told is None or _gist(sighting) != _gist(self._told):
            self._told = sighting
            self._port.post(Seen, sighting=sighting)


def _is_listed(thing: str, glance: Glance) -> bool:
    return any(is_called(each, thing) for each in glance.things)


def _known_chance(thing: str, glance: Glance) -> float | None:
    return 1.0 if _is_listed(thing, glance) or thing == glance.name else glance.chances.get(thing)


def _gist(sighting: Sighting) -> tuple[object, ...]:
    return sorted(sighting.things), sighting.found, sighting.missing
