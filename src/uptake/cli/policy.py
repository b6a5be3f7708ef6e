"""`uptake train record` and `uptake train policy`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from uptake.cli import options
from uptake.cli.agent_flags import with_agent_flags
from uptake.cli.output import printable, progress, say
from uptake.cli.tables import print_standings
from uptake.errors import UptakeError
from uptake.extras import need_train

if TYPE_CHECKING:
    from uptake.offline.agent_file import AgentChoice


@with_agent_flags
def record(
    names: Annotated[list[str], Argument(metavar="SUITE | FILE | DIR...", help="Scenarios, as for `uptake bench`.")],
    choice: "AgentChoice",
    out: Annotated[Path, Option(metavar="DIR", help="For the recordings. Those already there are kept.")] = Path(
        "out/recordings"
    ),
    only: Annotated[
        list[str] | None,
        Option(metavar="WORD", help="Record only those with this in their id, or as their family, role or tag."),
    ] = None,
    every: Annotated[int, Option(min=1, metavar="N", help="Take one scenario in N, with its twin.")] = 1,
    ray: options.Ray = None,
) -> None:
    """Play scenarios to the real senses once, so that a policy can train on them with no model."""
    from uptake.bench.scenarios import loading
    from uptake.bench.targets.choice import TargetChoice
    from uptake.train.policy import recorder
    from uptake.workers import Workers

    cases = loading.load_cases(map(loading.locate, names), choice.language)
    cases, made = recorder.every(every, loading.only(cases, only or [])), 0
    out.mkdir(parents=True, exist_ok=True)
    with Workers(ray) as workers, progress() as bars:
        bar = bars.add_task("scenarios", total=len(cases))
        for _ in recorder.record_all(cases, TargetChoice(agent=choice), out, workers):
            made += 1
            bars.advance(bar)
    if not made:
        raise UptakeError("no scenario could be recorded")
    say(f"{made} of {len(cases)} scenarios are recorded in {printable(out)}")


def policy(
    sources: Annotated[
        list[Path] | None,
        Argument(metavar="[RECORDINGS]...", help="From `uptake train record`. Default: those that Uptake ships."),
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="For the policy. A run that is already there is resumed.")] = Path(
        "out/policy"
    ),
    held_out: Annotated[
        Path | None,
        Option(metavar="RECORDINGS", help="Other recordings, on which to compare it with the hand-set policy."),
    ] = None,
    only: Annotated[
        Literal["floor", "gate"] | None, Option(help="Train just this one. The other stays with the rules.")
    ] = None,
    steps: Annotated[int, Option(min=0, metavar="N", help="Steps of GRPO, in all. With 0 it is only fitted.")] = 50,
    groups: Annotated[int, Option(min=1, metavar="N", help="Episodes in a step.")] = 24,
    group_size: Annotated[int, Option(min=2, max=1024, metavar="N", help="Rollouts of each episode.")] = 8,
    rate: Annotated[float, Option(min=0, metavar="X", help="GRPO's learning rate.")] = 0.01,
    clip: Annotated[float, Option(min=0, metavar="X", help="How far a step may change a probability.")] = 0.2,
    kl: Annotated[float, Option(min=0, metavar="X", help="The cost of leaving the supervised policy.")] = 0.02,
    weight: Annotated[
        list[str] | None, Option(metavar="PART=NUMBER", help="The weight of a part of the reward.")
    ] = None,
    seed: Annotated[int, Option(min=0, max=2**32, metavar="N", help="The same seed gives the same policy.")] = 0,
    fresh: Annotated[bool, Option("--fresh", help="Begin again, in place of the run in DIR.")] = False,
    ray: options.Ray = None,
) -> None:
    """Learn when to speak and what is meant for the agent: supervised, and then by GRPO. Try it with --policy."""
    need_train("uptake train policy", "torch", "matplotlib")
    from uptake.train.policy.recipe import Recipe
    from uptake.train.policy.recording import SHIPPED, read_recordings
    from uptake.train.rewards import RewardWeights
    from uptake.workers import Workers

    weights = RewardWeights.parse(weight or [])
    recipe = Recipe(seed, steps, groups=groups, group_size=group_size, rate=rate, clip=clip, kl=kl, weights=weights)
    recordings = [each for source in sources or [SHIPPED] for each in read_recordings(source)]
    others = read_recordings(held_out) if held_out else []
    if seen := {each.id for each in recordings} & {each.id for each in others}:
        raise UptakeError(f"--held-out {held_out}: {min(seen)} is among the recordings to train on too")

    from uptake.train.policy import run

    parts = (only,) if only else run.PARTS
    out.mkdir(parents=True, exist_ok=True)
    for part in run.PARTS if fresh else ():
        run.checkpoint(out, part).unlink(missing_ok=True)
    with Workers(ray) as workers, progress() as bars:
        bar = bars.add_task("steps", total=steps * len(parts))
        stages = run.train(recordings, recipe, out, workers, parts, lambda done: bars.update(bar, completed=done))
        standings = run.compare(stages, others, out, workers) if others else {}
    if standings:
        print_standings(standings)
    say(f"Wrote {printable(out / 'policy.json')}, and its learning curves to {printable(out / 'curves.png')}")
