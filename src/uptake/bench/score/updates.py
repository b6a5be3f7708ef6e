"""How a request that was changed after its answer had begun went wrong."""

from itertools import pairwise

from uptake.bench.play.record import ToolUse
from uptake.bench.scenarios.caller import WantedCall
from uptake.bench.scenarios.events import Update
from uptake.bench.score.calls import argument_fits, fits
from uptake.bench.score.scene import Scene
from uptake.bench.score.verdicts import UpdateFault
from uptake.languages.language import Language


def update_fault(scene: Scene, update: Update) -> UpdateFault:
    """For an event that failed. The last call of a turn outweighs what it tried on the way, and what it said."""
    before, after = scene.call.scenario.update_in(scene.line.index)
    uses, languages = scene.call.record.uses, scene.call.scenario.languages
    if not any(fits(before, use, languages) for use in uses if use.start < scene.line.start):
        return "not_begun"
    (_, made), *later = _turns(scene, after.name)
    if made:
        changed, kept = _missed(before, after, made, languages)
        if changed:
            return "inertia"
        # The change was taken up once, so to go back on it in a later turn is to forget it.
        if kept or any(_missed(after, wanted, use, languages)[1] for wanted, use in later if use):
            return "amnesia"

    def heard(facts: list[list[str]]) -> list[bool]:
        return [bool(scene.call.occurrences(fact, scene.heard)) for fact in facts]

    if any(heard(update.old_answer)):
        return "inertia"
    if any(heard(update.forgetful_answer)):
        return "amnesia"
    if made or all(heard(scene.event.content_rubric.required)):
        return "other_fault"
    if scene.going_on and not any(each.action == "yield" for each in scene.actions):
        return "inertia"
    busy = scene.heard or any(scene.line.start <= use.start < scene.closes for use in uses)
    return "displaced_goal" if busy else "other_fault"


def _turns(scene: Scene, tool: str) -> list[tuple[WantedCall, ToolUse | None]]:
    """From the update on, each call of the tool that a line wants, and the last one made before the next such line."""
    record, script = scene.call.record, scene.call.scenario.caller
    asked = [
        (line.start, call)
        for line in record.lines
        if scene.line.start <= line.start < scene.closes and not line.again
        for call in [call for call in script[line.index].calls if call.name == tool][:1]
    ]
    borders = pairwise([*(start for start, _ in asked), scene.closes])
    return [
        (call, next((use for use in reversed(record.uses) if use.name == tool and start <= use.start < end), None))
        for (_, call), (start, end) in zip(asked, borders, strict=True)
    ]


def _missed(
    before: WantedCall, after: WantedCall, use: ToolUse, languages: list[Language]
) -> tuple[set[str], set[str]]:
    """The arguments of `after` that it got wrong: those that have changed since `before`, and those that have not."""
    old, new = before.arguments or {}, after.arguments or {}
    missed = {name for name in old | new if not argument_fits(name, new, use, languages)}
    changed = {name for name in missed if old.get(name) != new.get(name)}
    return changed, missed - changed
