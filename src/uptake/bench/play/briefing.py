"""All that an agent is given for a call. No label is in it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from uptake.bench.scenarios.scenario import Policy
from uptake.media.audio import Samples
from uptake.timeline.values import Arguments, ToolSpec

# Takes 20 ms of the microphone, or None while it is muted, and gives what the agent says meanwhile, or None.
Exchange = Callable[[Samples | None], Awaitable[Samples | None]]
# Takes a typed message, and the name of its writer in a group chat. It may be async.
TextReader = Callable[[str, str | None], Awaitable[None] | None]
# Takes an instruction that the app adds in mid-call. It may be async.
InstructionsReader = Callable[[str], Awaitable[None] | None]


@dataclass(frozen=True)
class Briefing:
    role: str
    instructions: str
    today: date
    sample_rate: int
    tools: list[ToolSpec]
    call_tool: Callable[[str, Arguments], Awaitable[Any]]
    undo_tool: Callable[[str, Arguments], Awaitable[None]]  # Given the name and arguments of the call to take back.
    folder: Path  # For the agent's own logs.
    gate: Policy | None  # Who is to be served, where the scenario says.
    on_text: Callable[[TextReader], None]  # An agent with a text channel calls this as it connects.
    on_instructions: Callable[[InstructionsReader], None] = lambda reader: None  # Likewise.
