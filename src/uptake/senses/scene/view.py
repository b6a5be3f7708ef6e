"""The scene as the planner asks about it."""

from uptake.senses.scene.glances import Glance
from uptake.senses.scene.watcher import SceneWatcher
from uptake.timeline.sight import Trouble

LIKELY = 0.5
HELD_UP = 0.04  # Of the picture. Something that the spotter does not know changes at least so much.


class SceneView:
    def __init__(self, watcher: SceneWatcher) -> None:
        self._watcher, self._glances = watcher, watcher.glances

    async def catch_up(self) -> Trouble:
        return await self._watcher.catch_up()

    def things(self) -> tuple[str, ...]:
        return self._glances.latest.things

    async def shown(self) -> str:
        return await self._named(now := self._glances.latest, self._glances.foremost(now))

    async def shown_earlier(self) -> list[str]:
        showings = self._glances.showings or [(self._glances.foremost(glance := self._oddest()), glance)]
        names = [await self._named(glance, thing) for thing, glance in showings]
        return list(dict.fromkeys(filter(None, names)))

    async def holds(self, thing: str) -> bool:
        return await self._watcher.chance_of(thing, self._glances.latest) >= LIKELY

    async def answer(self, question: str) -> str:
        viewer = await self._watcher.viewer_for(now := self._glances.latest)
        return await viewer.answer(question, now.picture) if viewer and now.picture is not None else ""

    async def _named(self, glance: Glance, spotted: str) -> str:
        """A detector has a confident wrong name for whatever it does not know, so the viewer has the last word."""
        viewer = await self._watcher.viewer_for(glance)
        if viewer and glance.picture is not None and not glance.name:
            glance.name = await viewer.name(glance.picture)
        return glance.name or spotted

    def _oddest(self) -> Glance:
        """The kept picture that is least like the latest, unless they are all much the same."""
        now = self._glances.latest
        if now.picture is None:
            return now
        from uptake.media.pictures import share_changed

        changes = {g: share_changed(g.picture, now.picture) for g in self._glances.kept if g.picture is not None}
        oddest = max(changes, key=changes.__getitem__)
        return oddest if changes[oddest] >= HELD_UP else now
