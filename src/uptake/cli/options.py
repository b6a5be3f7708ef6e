"""The flags that choose the agent."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from uptake.errors import UptakeError

if TYPE_CHECKING:
    from uptake.offline.agent_file import AgentChoice

JOURNAL = "journal.sqlite"

Out = Annotated[Path, Option(metavar="DIR", help="Where to write each call's trace, recording and report.")]
Clock = Annotated[Literal["real", "fast"], Option(help="fast skips idle time, but not the time that work takes.")]
AgentFile = Annotated[
    Path | None,
    Option("--agent", metavar="FILE.py", help="A Python file that sets `agent`. The other flags override it."),
]
ToolsFile = Annotated[
    Path | None, Option("--tools", metavar="FILE.json", help="A tools file. Stand-ins answer its tools.")
]
Today = Annotated[
    datetime | None, Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The day that 'tomorrow' counts from.")
]
Llm = Annotated[
    str | None,
    Option(metavar="URL|off", help="The reasoner: an OpenAI-compatible server, or none. Default: the embedded model."),
]
LlmModel = Annotated[str | None, Option(metavar="NAME", help="The model to ask the --llm server for.")]
Models = Annotated[list[str] | None, Option("--model", metavar="NAME=SOURCE", help="Replace one of `uptake models`.")]
Mcp = Annotated[list[str] | None, Option(metavar="URL|COMMAND", help="An MCP server whose tools to add.")]
Knowledge = Annotated[Path | None, Option(metavar="DIR", help="Documents to answer questions from.")]
Search = Annotated[str | None, Option(metavar="URL|TOOL", help="A SearXNG server, or a read tool that searches.")]
Journal = Annotated[Path | None, Option(metavar="FILE", help="Where writes are noted. Default: beside the traces.")]
Role = Annotated[
    str | None,
    Option(
        metavar="NAME|FILE",
        help="What it speaks up about: assistant (the default), tutor, counsellor, interviewer, off.",
    ),
]
Voice = Annotated[str | None, Option(metavar="NAME", help="A Piper or Kokoro voice, or one of --voice-url.")]
VoiceUrl = Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible speech server.")]
VoiceModel = Annotated[str | None, Option(metavar="NAME", help="The model to ask --voice-url for. Default: tts-1.")]
RecogniserUrl = Annotated[
    str | None, Option(metavar="URL", help="An OpenAI-compatible transcription server, for final words.")
]
RecogniserModel = Annotated[
    str | None, Option(metavar="NAME", help="The model to ask --recogniser-url for. Default: whisper-1.")
]
Device = Annotated[Literal["cpu", "cuda"] | None, Option(help="Where models run. Default: UPTAKE_DEVICE, or cpu.")]
Threads = Annotated[
    int | None,
    Option(min=1, metavar="N", help="Threads for each model. Default: UPTAKE_THREADS, or one a core, up to four."),
]
Policy = Annotated[
    Path | None,
    Option(metavar="FILE", help="A policy from `uptake train policy`, in place of the hand-set turn taking."),
]
Gate = Annotated[
    Literal["wearer", "room", "off"] | None,
    Option(help="Whom it serves: one owner near by (the default), anyone who addresses it, or any speech."),
]
Owner = Annotated[
    str | None, Option(metavar="NAME", help="A voice from `uptake enroll`. Default: the first to address it.")
]
Scene = Annotated[
    str | None,
    Option(
        metavar="URL|off", help="An OpenAI-compatible vision model, to name what is in view. Default: the embedded one."
    ),
]
SceneModel = Annotated[str | None, Option(metavar="NAME", help="The model to ask the --scene server for.")]
Ray = Annotated[str | None, Option(metavar="ADDRESS", help="A Ray cluster to do the work on. Default: this process.")]
Avatar = Annotated[bool, Option("--avatar", help="Give the events of the agent's face even without a camera.")]
Language = Annotated[
    str | None,
    Option(metavar="CODE|auto", help="The call's language: en (the default), ja, or auto to follow the user."),
]


def replacements(models: list[str] | None) -> dict[str, str]:
    pairs = [model.partition("=") for model in models or []]
    for name, _, source in pairs:
        if not source:
            raise UptakeError(f"--model {name}: write it as NAME=SOURCE, such as words=openai/whisper-small")
    return {name: source for name, _, source in pairs}


def choose_agent(
    file: Path | None,
    tools: Path | None,
    today: datetime | None,
    llm: str | None,
    llm_model: str | None,
    models: list[str] | None,
    **sources: Any,
) -> "AgentChoice":
    from uptake.offline.agent_file import AgentChoice

    return AgentChoice(file, tools, today.date() if today else None, llm, llm_model, replacements(models), **sources)
