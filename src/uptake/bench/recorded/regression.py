"""A moment of a recorded call as a scenario: the caller's own sound up to it, and what should have happened."""

import io
from pathlib import Path

from ruamel.yaml import YAML

from uptake.bench.files import write_whole
from uptake.bench.recorded.conversation import Conversation
from uptake.bench.recorded.results import Moment, Scores
from uptake.bench.recorded.script import Turn, Written, scripted, turns_before
from uptake.bench.recorded.sound import APART, CALLER
from uptake.bench.results import read_results
from uptake.bench.scenarios.loading import load_cases
from uptake.bench.scenarios.notation import LONGEST_WAIT
from uptake.bench.score.speech import MARGIN
from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.media.audio import StereoFile, to_wav
from uptake.timeline.stored import read_stored
from uptake.timeline.values import Arguments, ToolSpec

TURNS = 4  # Of the caller's, up to the moment.


def write_scenario(scored: Path, number: int, path: Path, turns: int = TURNS, right: Arguments | None = None) -> Moment:
    """Its clips go in a folder beside it. `right` are the arguments that a stale write should have had."""
    if path.suffix not in (".yaml", ".yml"):
        raise UptakeError(f"--out {path}: a scenario's name must end in .yaml")
    moment, call, folder = _moment(scored, number)
    if not call.apart or moment.cause is None:
        why = "no words of the caller's led to it" if call.apart else "in a mono recording the caller has no channel"
        raise UptakeError(f"moment {number} cannot be played again: {why}")
    if moment.remedy and right is not None:
        moment = moment.model_copy(update={"remedy": moment.remedy.model_copy(update={"arguments": right})})
    name = path.name.partition(".")[0]
    clips = path.with_name(f"_{name}")
    if taken := next((each for each in (path, clips) if each.exists()), None):
        raise UptakeError(f"{taken}: it is there already; choose another --out")

    chosen = turns_before(call, moment)[-turns:]
    expectations = scripted(call, moment, chosen)
    sound = StereoFile(folder / APART if (folder / APART).exists() else folder / "call.wav")
    for at, turn in enumerate(chosen, 1):
        write_whole(
            clips / f"{at}.wav", to_wav(sound.between(turn.start - MARGIN, turn.end + MARGIN)[CALLER], sound.rate)
        )
        turn.line = {"clip": f"{clips.name}/{at}.wav"} | turn.line
    scenario = {"version": 1, "id": name, "about": f"{moment.call}, at {moment.t:.1f} s: {moment.happened}"}
    scenario |= {"family": moment.title} | ({"language": call.language} if call.language != ENGLISH.code else {})
    at_fault = [] if moment.use is None else [(call.uses or [])[moment.use]]
    today = call.day_for([*at_fault, *(use for turn in chosen for use in turn.uses)])
    scenario |= {"today": today} if today else {}
    scenario |= {"tools": [_tool(spec, chosen) for spec in call.tools]} if call.tools else {}
    text, yaml = io.StringIO(), YAML()
    yaml.width = 120
    yaml.indent(sequence=4, offset=2)
    yaml.representer.ignore_aliases = lambda data: True
    yaml.dump(scenario | {"caller": [turn.line for turn in chosen]} | expectations, text)
    write_whole(path, text.getvalue().encode())
    load_cases([path])
    return moment


def _moment(scored: Path, number: int) -> tuple[Moment, Conversation, Path]:
    out = scored if scored.is_dir() else scored.parent
    if (scores := read_results(scored, Scores)).target != "recorded calls":
        raise UptakeError(f"{scored}: these are not the results of `uptake score`")
    if not 1 <= number <= len(scores.moments):
        raise UptakeError(f"{scored}: there is no moment {number}; it has {len(scores.moments)}")
    moment = scores.moments[number - 1]
    return moment, read_stored(out / moment.folder / "heard.json", Conversation, "heard call"), out / moment.folder


def _tool(spec: ToolSpec, turns: list[Turn]) -> Written:
    """A stand-in that answers as the real one did, and as slowly."""
    tool: Written = {"name": spec.name} | ({"description": spec.description} if spec.description else {})
    tool |= {"effect": spec.policy.effect, "parameters": {"type": "object"} | spec.parameters}
    tool |= {"undo": True} if spec.policy.effect in ("write", "confirm") else {}
    if use := next((use for turn in turns for use in turn.uses if use.name == spec.name and use.end is not None), None):
        tool |= {"delay": round(min(max(0.0, (use.end or 0) - use.start), LONGEST_WAIT), 2)}
        tool |= {"fails": use.error} if use.error else {"result": use.result} if use.result is not None else {}
    return tool
