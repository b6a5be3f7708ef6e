"""`uptake serve` and `uptake talk`."""

import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from uptake.cli import options
from uptake.cli.agent_flags import with_agent_flags
from uptake.cli.logs import show_notices
from uptake.cli.output import STYLES, say
from uptake.errors import UptakeError
from uptake.extras import need_vision

if TYPE_CHECKING:
    from uptake.agent import Agent
    from uptake.call import Output
    from uptake.offline.agent_file import AgentChoice
    from uptake.server.proxy.guardian import Guardian

CHECK_IN_AFTER = 20.0  # Seconds.

Calls = Annotated[Path, Option("--out", metavar="DIR", help="Where each call leaves a folder with its trace.")]
Demo = Annotated[bool, Option("--demo", help="The demo's travel desk, in place of --agent.")]
CheckIn = Annotated[
    float | None,
    Option(
        min=0,
        metavar="SECONDS",
        help="Silence before a caller is checked on, and again before hanging up. Default: 20; 0 is never.",
    ),
]
Upstream = Annotated[
    str | None, Option(metavar="realtime:URL|live:URL", help="Guard that agent, in place of running one.")
]
WatchOnly = Annotated[
    bool, Option("--watch-only", help="Change nothing, and report what the guard would have stopped.")
]
OnFailure = Annotated[
    Literal["refuse", "allow"] | None,
    Option(help="What becomes of a write when the guard's own checks fail or fall behind. Default: refuse."),
]
Unchecked = Annotated[
    list[str] | None,
    Option(
        metavar="TOOL[.ARGUMENT]", help="For the guard: these values are the agent's own, and need not have been said."
    ),
]

# Of `AgentChoice`.
FOR_THE_GUARD = ("file", "tools", "mcp", "today", "models", "gate", "owner", "language", "device", "threads")


@with_agent_flags
def serve(
    choice: "AgentChoice",
    port: Annotated[int, Option(min=0, max=65535, help="The port to listen on. 0 takes any that is free.")] = 8000,
    host: Annotated[str, Option(help="Any address but this machine's own needs a key in UPTAKE_KEY.")] = "127.0.0.1",
    out: Calls = Path("out/calls"),
    record: Annotated[bool, Option("--record", help="Also keep each call's sound, and a report.")] = False,
    keep_pictures: Annotated[
        bool, Option("--keep-pictures", help="Also keep a picture of each change in what a call sees.")
    ] = False,
    max_calls: Annotated[
        int | None, Option(min=1, help="Calls at once; more are refused. Default: two for each core, up to eight.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, Option(metavar="ORIGIN", help="Another site whose pages may call.")
    ] = None,
    public_url: Annotated[str | None, Option(metavar="URL", help="How a proxy or tunnel shows this server.")] = None,
    check_in_after: CheckIn = None,
    demo: Demo = False,
    upstream: Upstream = None,
    watch_only: WatchOnly = False,
    on_failure: OnFailure = None,
    unchecked: Unchecked = None,
    drain: Annotated[float, Option(min=0, metavar="SECONDS", help="How long calls may go on after SIGTERM.")] = 25,
    max_call_minutes: Annotated[float, Option(min=0.01, max=360, help="A longer call is told so, and ended.")] = 240,
) -> None:
    """Serve the web page, OpenAI's Live and Realtime protocols, and Twilio's; or guard another agent."""
    from uptake.models.hardware import threads
    from uptake.server import app, keepalive, running
    from uptake.server.access import Access
    from uptake.server.host import Host
    from uptake.wire.client import is_loopback

    key = os.environ.get("UPTAKE_KEY", "").strip() or None
    if not key and (public_url or not is_loopback(host)):
        raise UptakeError(f"others could reach this server at {public_url or host}, so set a key in UPTAKE_KEY")
    if public_url and not public_url.startswith(("http://", "https://")):
        raise UptakeError(f"--public-url {public_url}: it must start with https:// or http://")
    guarding = {"watch_only": watch_only, "on_failure": on_failure, "unchecked": unchecked}
    guarding = {name: value for name, value in guarding.items() if value}
    if upstream is None and guarding:
        raise UptakeError(f"{_flags(guarding)}: that is for guarding another agent, so give --upstream")
    if upstream is not None and demo:
        raise UptakeError("--demo and --upstream each choose the agent; give one of them")
    if keep_pictures and upstream is None:
        need_vision()
    origins = frozenset(origin.rstrip("/").lower() for origin in allow_origin or [])
    access = Access(key, origins, public_url, os.environ.get("TWILIO_AUTH_TOKEN") or None)
    longest = 60 * max_call_minutes
    with running.reserve(host, port) as listener:
        out.mkdir(parents=True, exist_ok=True)
        address = f"{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        if upstream is None:
            chosen = _warm_agent(choice, demo, check_in_after, out)
            own = Host(chosen, out, record, keep_pictures, most_calls=max_calls or 2 * threads(), longest_call=longest)
            pings = keepalive.QUICK_PINGS if own.moves else keepalive.PINGS
            ready = partial(say, f"Uptake is at http://{address}", "bold")
            running.run(app.make_app(own, access), listener, own, ready, drain, pings)
            return

        from uptake.server.proxy.app import make_app
        from uptake.server.proxy.host import ProxyHost
        from uptake.server.proxy.remote import RemoteGuard, started
        from uptake.server.proxy.upstream import parse_upstream

        endpoint = parse_upstream(upstream)
        _name_idle_flags(choice, keep_pictures=keep_pictures, check_in_after=check_in_after)
        with started(partial(_guardian, choice, guarding, endpoint.protocol, out, record)) as channel:
            guard = RemoteGuard(channel, fails_open=on_failure == "allow")
            most_calls = max_calls or 2 * (choice.threads or threads())
            proxy = ProxyHost(guard, endpoint, watch_only, most_calls=most_calls, longest_call=longest)
            news = f"Uptake {'watches' if watch_only else 'guards'} {endpoint}, and is at http://{address}"
            running.run(make_app(proxy, access), listener, proxy, partial(say, news, "bold"), drain)


@with_agent_flags
def talk(
    choice: "AgentChoice",
    out: Calls = Path("out/calls"),
    microphone: Annotated[
        str | None, Option(metavar="DEVICE", help="The microphone's number, or part of its name.")
    ] = None,
    speaker: Annotated[
        str | None, Option(metavar="DEVICE", help="The loudspeaker's number, or part of its name.")
    ] = None,
    check_in_after: CheckIn = None,
    demo: Demo = False,
) -> None:
    """Talk to the agent with this machine's microphone and loudspeaker. Needs the extra `talk`."""
    import asyncio

    from uptake.server import terminal
    from uptake.server.host import new_folder

    terminal.sound_system()
    chosen = _warm_agent(choice, demo, check_in_after, out)
    chosen = replace(chosen, settings=replace(chosen.settings, expected_echo=1.0))
    trace = (folder := new_folder(out, "talk")) and folder / "trace.jsonl"
    heard, played = (int(device) if device and device.isdecimal() else device for device in (microphone, speaker))
    say("Speak when you like. Ctrl-C hangs up.", "bold")
    with suppress(KeyboardInterrupt):
        asyncio.run(terminal.talk(chosen, (heard, played), trace, _show))
    if trace:
        say(f"The trace is in {trace}")


def _warm_agent(choice: "AgentChoice", demo: bool, check_in_after: float | None, out: Path) -> "Agent":
    from uptake.offline.demo import demo_agent

    if demo and choice.file:
        raise UptakeError("--demo and --agent each choose the agent; give one of them")
    agent = demo_agent(choice) if demo else choice.build()
    if check_in_after is None:
        check_in_after = agent.settings.check_in_after or CHECK_IN_AFTER
    settings = replace(agent.settings, check_in_after=check_in_after)
    agent = replace(agent, settings=settings, journal=agent.journal or out / options.JOURNAL)
    agent.load()
    return agent


def _guardian(choice: "AgentChoice", guarding: dict[str, Any], protocol: str, out: Path, record: bool) -> "Guardian":
    """An agent's file, a tools file and MCP servers lend their tools' effects. None of those tools is run."""
    from uptake.guard.config import Guard
    from uptake.models import shelf
    from uptake.offline.agent_file import AgentChoice
    from uptake.server.proxy.guardian import Guardian

    show_notices()  # This is a new process.
    agent = AgentChoice(**{name: getattr(choice, name) for name in FOR_THE_GUARD}).build()
    shelf.run_on(agent.device, agent.threads)
    shared = {
        name: getattr(agent, name) for name in ("gate", "owner", "name", "language", "today", "settings", "models")
    }
    guard = Guard(tools=agent.tools, **guarding, **shared)
    guard.load()
    return Guardian(guard, protocol, out, record)


def _name_idle_flags(choice: "AgentChoice", **others: object) -> None:
    given = [name for name, value in (vars(choice) | others).items() if value and value != "off"]
    if idle := [name for name in given if name not in FOR_THE_GUARD]:
        logging.getLogger("uptake").warning("Without effect beside --upstream: %s", _flags(idle))


def _flags(names: Iterable[str]) -> str:
    return ", ".join(f"--{name.replace('_', '-')}" for name in names)


def _show(output: "Output") -> None:
    from uptake.report.story import event_name, explanation, language_row, signature
    from uptake.timeline import commands, events

    if isinstance(output, commands.TurnEnded | events.Said) and output.text:
        who = "user" if isinstance(output, commands.TurnEnded) else "agent"
        say(f"{output.t:7.2f} {who:9} {output.text}", STYLES[who])
    elif isinstance(output, commands.Gated) and output.decision == "silence":
        say(f"{output.t:7.2f} {'other':9} {output.text}  ignored: {output.reason}", STYLES["other"])
    elif isinstance(output, events.Switched):
        row = language_row(output)
        say(f"{row.t:7.2f} {row.what:9} {row.text}", STYLES[row.what])
    elif isinstance(output, commands.ToolRecord):
        what = event_name(output)
        say(f"{output.t:7.2f} {what:9} {signature(output)}  {explanation(output)[:200]}", STYLES.get(what, "red"))
