"""A full-duplex voice agent that knows when to speak, when to act and when to keep still.

The names in `__all__` are the public API. Everything else may change.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from uptake.registration import register

if TYPE_CHECKING:
    from uptake.agent import Agent
    from uptake.background.mcp import mcp_tools
    from uptake.background.outcomes import Declined, OutcomeUnknown, Progress
    from uptake.background.tools import Tool, tool
    from uptake.background.tools_file import load_tools
    from uptake.bench.play.briefing import Briefing
    from uptake.call import Audio, Call
    from uptake.core.conversation import replay
    from uptake.core.settings import Settings
    from uptake.errors import UpstreamError, UptakeError
    from uptake.guard.call import GuardedCall
    from uptake.guard.config import Guard
    from uptake.guard.rulings import Ruling
    from uptake.media.audio import read_audio
    from uptake.timeline.roles import Role
    from uptake.timeline.trace import read_trace

# Before ONNX Runtime is imported, or it would report to its maker from a machine that holds people's calls.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
# Before CTranslate2 and NumPy are. Their idle threads would spin, and slow the next model by a third.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
register()

__all__ = [
    "Agent",
    "Audio",
    "Briefing",
    "Call",
    "Declined",
    "Guard",
    "GuardedCall",
    "OutcomeUnknown",
    "Progress",
    "Role",
    "Ruling",
    "Settings",
    "Tool",
    "UpstreamError",
    "UptakeError",
    "load_tools",
    "mcp_tools",
    "read_audio",
    "read_trace",
    "replay",
    "tool",
]

# Imported on first use, so that `uptake --help` does not wait for the model runtimes.
_MODULES = {
    "Agent": "agent",
    "Audio": "call",
    "Briefing": "bench.play.briefing",
    "Call": "call",
    "Declined": "background.outcomes",
    "Guard": "guard.config",
    "GuardedCall": "guard.call",
    "Ruling": "guard.rulings",
    "OutcomeUnknown": "background.outcomes",
    "Progress": "background.outcomes",
    "Role": "timeline.roles",
    "Settings": "core.settings",
    "Tool": "background.tools",
    "UpstreamError": "errors",
    "UptakeError": "errors",
    "load_tools": "background.tools_file",
    "mcp_tools": "background.mcp",
    "read_audio": "media.audio",
    "read_trace": "timeline.trace",
    "replay": "core.conversation",
    "tool": "background.tools",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'uptake' has no attribute {name!r}")
    return getattr(import_module(f"uptake.{_MODULES[name]}"), name)
