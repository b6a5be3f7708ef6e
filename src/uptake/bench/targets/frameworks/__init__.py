"""Agents built with Pipecat or LiveKit Agents, run in the bench's own process with no server."""

from pathlib import Path

from uptake.bench.play.target import Target
from uptake.extras import need_framework


def pipecat_target(file: Path) -> Target:
    need_framework("pipecat")
    from uptake.bench.targets.frameworks.pipecat import PipecatBot

    return PipecatBot(file)


def livekit_target(file: Path) -> Target:
    need_framework("livekit")
    from uptake.bench.targets.frameworks.livekit import LiveKitAgent

    return LiveKitAgent(file)
