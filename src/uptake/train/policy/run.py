"""A whole run of `uptake train policy`, and what it leaves in its folder."""

import json
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from uptake.bench.files import write_whole
from uptake.errors import UptakeError
from uptake.timeline.policy import PolicyWeights
from uptake.train.policy.curves import plot
from uptake.train.policy.evaluation import Contender, Standing, hand_set, judged, learned, standing
from uptake.train.policy.recipe import Recipe
from uptake.train.policy.recording import Recording
from uptake.train.policy.rehearsal import Episode, episodes_of
from uptake.train.policy.rollouts import Part, gate_paths
from uptake.train.policy.training import Training
from uptake.workers import Workers

log = logging.getLogger("uptake")

PARTS: tuple[Part, ...] = ("floor", "gate")
STAGES = {"supervised": "supervised.json", "supervised and GRPO": "policy.json"}
VERSION = 1  # Of training.json and standings.json.


def checkpoint(out: Path, part: Part) -> Path:
    return out / f"{part}.checkpoint"


def episodes_for(part: Part, recordings: list[Recording], workers: Workers) -> list[Episode]:
    if part == "floor":
        return episodes_of(recordings)
    last_lines = [Episode(each, None) for each in recordings]
    said = [each for each, (view, _) in zip(last_lines, workers.map(gate_paths, last_lines), strict=True) if view]
    # With only one of the two, it would learn to serve everyone or no one.
    return said if len({each.recording.scenario.caller[each.line].addressed for each in said}) == 2 else []


def train(
    recordings: list[Recording],
    recipe: Recipe,
    out: Path,
    workers: Workers,
    parts: tuple[Part, ...] = PARTS,
    stepped: Callable[[int], None] = lambda done: None,
) -> dict[str, PolicyWeights]:
    """Returns the weights after each stage. A part with nothing to learn from is left to the rules."""
    needs = {"floor": "a scenario with an event", "gate": "scenarios that end in speech for the agent, and in asides"}
    sets = {part: episodes_for(part, recordings, workers) for part in parts}
    if not any(sets.values()):
        raise UptakeError(f"there is nothing to train on: {'; '.join(f'the {p} needs {needs[p]}' for p in parts)}")
    for part in (part for part in parts if not sets[part]):
        log.warning("The %s is left to the rules: it needs %s", part, needs[part])
    trainings = [Training(part, own, recipe, checkpoint(out, part), workers) for part, own in sets.items() if own]
    for training in trainings:
        for _ in training.run():
            stepped(sum(len(each.curve[1:]) for each in trainings))
        if training.curve[1:] and all(point.tied == 1 for point in training.curve[1:]):
            log.warning("GRPO taught the %s nothing: within every group, the rewards were all equal", training.part)
    fitted = PolicyWeights.model_validate({each.part: each.reference.network() for each in trainings})
    improved = PolicyWeights.model_validate({each.part: each.learner.network() for each in trainings})
    stages = dict(zip(STAGES, (fitted, improved), strict=True))
    for stage, weights in stages.items():
        write_whole(out / STAGES[stage], weights.model_dump_json().encode())
    curves = {each.part: {"losses": each.losses, "steps": [p.model_dump() for p in each.curve]} for each in trainings}
    write_whole(out / "training.json", json.dumps({"version": VERSION, **curves}).encode())
    plot(trainings, out / "curves.png")
    return stages


def compare(
    stages: dict[str, PolicyWeights], recordings: list[Recording], out: Path, workers: Workers
) -> dict[str, Standing]:
    contenders: dict[str, Contender] = {"hand-set": hand_set}
    contenders |= {stage: partial(learned, weights) for stage, weights in stages.items()}
    standings = {name: standing(judged(contender, recordings, workers)) for name, contender in contenders.items()}
    written = {"version": VERSION, "standings": {name: each.model_dump() for name, each in standings.items()}}
    write_whole(out / "standings.json", json.dumps(written, indent=1).encode())
    return standings
