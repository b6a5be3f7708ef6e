"""`uptake run` and `uptake demo`. Heavy imports wait until a command runs, so that `--help` is quick."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from uptake.cli import options
from uptake.cli.agent_flags import with_agent_flags
from uptake.cli.output import complain, print_timeline, printable, progress, say
from uptake.errors import UptakeError

if TYPE_CHECKING:
    from rich.progress import Progress

    from uptake.agent import Agent
    from uptake.call import Output
    from uptake.offline.agent_file import AgentChoice
    from uptake.timeline.trace import Trace


@with_agent_flags
def run(
    choice: "AgentChoice",
    files: Annotated[
        list[Path],
        Argument(metavar="FILE...", help="Recordings, videos, or .txt files of typed messages.", readable=False),
    ],
    out: options.Out,
    clock: options.Clock = "fast",
) -> None:
    """Play each file as its own call, and keep the line open until the agent is idle."""
    from uptake.offline.inputs import folder_names

    chosen = choice.build()
    chosen = replace(chosen, settings=replace(chosen.settings, expected_echo=0))  # A recording holds no echo.
    chosen.load()
    failures = 0
    for number, (file, name) in enumerate(zip(files, folder_names(files), strict=True), start=1):
        try:
            with progress() as bars:
                bars.add_task("files", total=len(files), completed=number - 1)
                trace = _play_file(chosen, file, out / name, clock, bars)
        except UptakeError as error:
            complain(error)
            failures += 1
            continue
        say(f"{file} → {out / name / 'report.html'}", "bold")
        print_timeline(trace)
        failures += _complain_of_faults(trace, file)
    raise Exit(1 if failures else 0)


def _play_file(agent: "Agent", file: Path, folder: Path, clock: options.Clock, bars: "Progress") -> "Trace":
    import asyncio

    from uptake.offline.inputs import caller_from
    from uptake.offline.record import record_call

    caller, seconds = caller_from(file)
    if not agent.journal:
        agent = replace(agent, journal=folder / options.JOURNAL)
        agent.load()
    bar = bars.add_task(f"seconds of {printable(file.name)}", total=seconds and round(seconds))

    def watch(output: "Output") -> None:
        bars.update(bar, completed=min(output.t, seconds or output.t))

    return asyncio.run(record_call(agent, caller, folder, clock, watch))


def _complain_of_faults(trace: "Trace", source: object) -> bool:
    messages = dict.fromkeys(record.message for record in trace.records if record.type == "fault")
    for message in messages:
        complain(f"{source}: {message}")
    return bool(messages)


def demo(
    out: options.Out = Path("out/demo"),
    clock: options.Clock = "fast",
    language: options.Language = None,
    device: options.Device = None,
    threads: options.Threads = None,
) -> None:
    """Play a few spoken calls to a travel desk, print each timeline and write a report."""
    import asyncio

    from uptake.languages.language import AUTO
    from uptake.models import shelf
    from uptake.offline.agent_file import AgentChoice
    from uptake.offline.demo import CallerVoice, SceneCaller, demo_agent, demo_for
    from uptake.offline.record import record_call
    from uptake.report.page import write_summary

    shelf.run_on(device, threads)
    choice = language or "en"
    chosen, voice = demo_for(choice), CallerVoice(choice)
    agent = demo_agent(AgentChoice(language=choice, gate="off" if choice == AUTO else None))
    agent.load()
    say(chosen.note)
    calls, failures = [], 0
    for scene in chosen.scenes:
        caller, folder = SceneCaller(scene, voice), out / scene.name
        say("")
        say(scene.shows, "bold")
        trace = asyncio.run(record_call(agent, caller, folder, clock, caller.watch, chosen.note))
        print_timeline(trace)
        failures += _complain_of_faults(trace, scene.name)
        calls.append((folder, trace, scene.shows))
    write_summary(out / "report.html", chosen.title, calls, chosen.note)
    say("")
    say(f"Hear and see these calls in {out / 'report.html'}")
    raise Exit(1 if failures else 0)
