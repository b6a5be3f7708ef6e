"""`uptake bench` and `uptake compare`."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Exit, Option

from uptake.cli import options
from uptake.cli.output import complain, printable, progress, say
from uptake.cli.tables import print_comparison, print_results
from uptake.errors import UpstreamError, UptakeError

if TYPE_CHECKING:
    from uptake.bench.scenarios.loading import Case
    from uptake.bench.score.verdicts import ScenarioResult
    from uptake.bench.session import Session
    from uptake.wire.client import Endpoint

SECOND_THOUGHTS = 3  # Seconds between the notice of a paid run and its start.

Against = Annotated[
    str,
    Option(
        metavar="TARGET",
        help="uptake, cascade, oracle, oracle+SECONDS, silent, interrupter, or a FILE.py; "
        "or realtime:URL, live:URL, gemini:URL, moshi:URL, twilio:URL, pipecat:FILE.py or livekit:FILE.py.",
    ),
]


def bench(
    names: Annotated[
        list[str] | None,
        Argument(
            metavar="[SUITE | FILE | DIR]...",
            help="Suites: smoke (default) and field; and events, gate, instructions, updates, examiner and video, "
            "which have /dev and /test. "
            "In Japanese: ja, or its events, gate, requests and switching, such as ja/gate/dev. "
            "A DIR holds scenarios, or Full-Duplex-Bench samples.",
        ),
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="For report.html, results.json and each call.")] = Path(
        "out/bench"
    ),
    against: Against = "uptake",
    check: Annotated[
        bool, Option("--check", help="Only read the scenarios and name their faults. Loads no model.")
    ] = False,
    only: Annotated[
        list[str] | None,
        Option(metavar="WORD", help="Play only those with this in their id, or as their family, role or tag."),
    ] = None,
    hints: Annotated[
        Literal["off", "on", "both"], Option(help="Add each scenario's hint to the agent's instructions.")
    ] = "off",
    camera: Annotated[
        Literal["on", "off", "both"],
        Option(help="How scenarios with a camera are played. Off is a control, and does not count."),
    ] = "both",
    repeat: Annotated[
        int, Option(min=1, max=1000, metavar="N", help="Play each N times. It passes only if all N runs do.")
    ] = 1,
    fail_under: Annotated[
        float | None,
        Option(min=0, max=100, metavar="SHARE", help="Exit with 1 if a smaller share passes: 0.9 or 90. 1 is all."),
    ] = None,
    junit: Annotated[
        Path | None, Option(metavar="FILE.xml", help="Also write JUnit XML, with a test for each scenario.")
    ] = None,
    judge: Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible server that judges content.")] = None,
    judge_model: Annotated[str | None, Option(metavar="NAME", help="The model to ask the --judge server for.")] = None,
    examiner: Annotated[
        str | None, Option(metavar="URL", help="An OpenAI-compatible server that words the caller's stages.")
    ] = None,
    examiner_model: Annotated[
        str | None, Option(metavar="NAME", help="The model to ask the --examiner server for.")
    ] = None,
    resume: Annotated[
        bool | None, Option("--resume/--fresh", help="Keep the calls already in DIR. Default: if its run was stopped.")
    ] = None,
    hang_after: Annotated[
        float, Option(min=1, metavar="SECONDS", help="An agent that gives no frame for so long has hung.")
    ] = 30,
    agent: options.AgentFile = None,
    tools: options.ToolsFile = None,
    knowledge: options.Knowledge = None,
    clock: options.Clock = "fast",
    today: options.Today = None,
    llm: options.Llm = None,
    llm_model: options.LlmModel = None,
    model: options.Models = None,
    scene: options.Scene = None,
    scene_model: options.SceneModel = None,
    role: options.Role = None,
    gate: options.Gate = None,
    language: options.Language = None,
    recogniser_url: options.RecogniserUrl = None,
    recogniser_model: options.RecogniserModel = None,
    device: options.Device = None,
    threads: options.Threads = None,
    policy: options.Policy = None,
    world_port: Annotated[
        int | None,
        Option(
            min=0,
            max=65535,
            metavar="N",
            help="Serve the tools on this port, by HTTP and MCP. For moshi and twilio: 8770.",
        ),
    ] = None,
    wait: Annotated[
        float, Option(min=0, max=3600, metavar="SECONDS", help="How long an agent at a URL may take to start.")
    ] = 0,
    ray: options.Ray = None,
) -> None:
    """Play scenarios against an agent, and score it event by event."""
    from uptake.bench.scenarios import loading

    cases = loading.load_cases(map(loading.locate, names or ["smoke"]), language)
    cases = loading.with_hints(loading.only(cases, only or []), hints)
    knowledge = knowledge and loading.locate_knowledge(knowledge)
    if check:
        say(f"No fault found in {len(cases)} scenario{'s' * (len(cases) != 1)}.")
        return
    cases = loading.with_camera(cases, camera)
    if fail_under and all(case.camera_off for case in cases):
        raise UptakeError("--fail-under has nothing to count: with --camera off, all these calls are controls")

    from uptake.bench.play.wording import ExaminerModel
    from uptake.bench.report.text import write_junit
    from uptake.bench.score.judge import Judge
    from uptake.bench.session import Session, Setup
    from uptake.bench.targets.choice import TargetChoice
    from uptake.models import shelf

    shelf.run_on(device, threads)  # The callers' voices and the scoring are in this process.
    others = {"gate": gate, "knowledge": knowledge, "role": role, "scene": scene, "scene_model": scene_model}
    others |= {"recogniser_url": recogniser_url, "recogniser_model": recogniser_model, "policy": policy}
    chosen = options.choose_agent(
        agent, tools, today, llm, llm_model, model, language=language, device=device, threads=threads, **others
    )
    target = TargetChoice(against, chosen, clock, world_port, wait)
    if examiner_model and not examiner:
        raise UptakeError("--examiner-model needs --examiner URL")
    wording = ExaminerModel(examiner, examiner_model) if examiner else None
    setup = Setup(out, target, repeat, Judge(judge, judge_model) if judge else None, hang_after, resume, wording)
    with Session(setup) as session:
        if endpoint := target.endpoint:
            _announce(endpoint, cases, repeat)
        try:
            results = session.finish(_play(session, cases, ray))
        except UpstreamError as error:
            raise UpstreamError(*error.args, "That call has no score. The same command resumes the run.") from None
    if junit:
        write_junit(junit, results, out)
    print_results(results, out)
    if session.resumed:
        say(f"{session.resumed} of the calls were kept from the run before; --fresh plays them again.")
    passed = results.summary.all["scenarios"]
    if fail_under and (passed.value or 0) < (least := fail_under if fail_under <= 1 else fail_under / 100) - 1e-9:
        complain(f"{passed.brief} of the scenarios passed, which is under {least * 100:g}%")
        raise Exit(1)


def _announce(endpoint: "Endpoint", cases: list["Case"], repeat: int) -> None:
    from uptake.bench.airtime import minutes_of_audio

    minutes, calls = minutes_of_audio(cases, repeat), len(cases) * repeat
    amount = f"about {minutes:.{int(minutes < 10)}f} minutes of audio, in {calls} call{'s' * (calls != 1)},"
    say(f"This run will send {amount} to {endpoint}" + ("" if endpoint.is_local else ", which may charge for them."))
    if not endpoint.is_local:
        say(f"It begins in {SECOND_THOUGHTS} s. Ctrl-C stops it.")
        time.sleep(SECOND_THOUGHTS)


def _play(session: "Session", cases: list["Case"], ray: str | None) -> list["ScenarioResult"]:
    from uptake.bench.cluster import run_cases
    from uptake.workers import Workers

    results = []
    with Workers(ray) as workers, progress() as bars:
        bar = bars.add_task("scenarios", total=len(cases))
        for case, result in zip(cases, run_cases(session, cases, workers), strict=True):
            results.append(result)
            failed = "fail" if case.camera_off else "FAIL"  # A control is often meant to.
            outcome = "n/a " if results[-1].not_applicable else "pass" if results[-1].passed else failed
            say(f"{outcome}  {printable(case.id)}", "red" if outcome == "FAIL" else "")
            bars.advance(bar)
    return results


def compare(
    first: Annotated[Path, Argument(metavar="A", help="A folder that `uptake bench` wrote, or its results.json.")],
    second: Annotated[Path, Argument(metavar="B", help="The run to set against it.")],
) -> None:
    """Show what changed from one run of the bench to another, scenario by scenario."""
    from uptake.bench.compare import compare
    from uptake.bench.results import Results, read_results

    one, other = read_results(first, Results), read_results(second, Results)
    say(f"A: {first} ({one.target})")
    say(f"B: {second} ({other.target})")
    print_comparison(compare(one, other))
