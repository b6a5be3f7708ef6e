"""A guarded LiveKit agent: `uptake bench smoke --against livekit:examples/livekit_agent.py --out out`.

It hears, thinks and speaks through the OpenAI-compatible server at OPENAI_BASE_URL, with OPENAI_API_KEY, and needs
livekit-plugins-openai. To see what the guard changes, run it again with WATCH_ONLY=1.
"""

import os

from livekit.agents import Agent, AgentSession
from livekit.plugins import openai

from uptake import Guard
from uptake.bench.targets.frameworks.livekit import BenchArguments
from uptake.guard.livekit import GuardedSession

URL = os.environ["OPENAI_BASE_URL"]


def make_session(bench: BenchArguments) -> tuple[AgentSession[None], Agent]:
    effects = {tool.name: tool.policy.effect for tool in bench.briefing.tools}
    guard = Guard(tools=effects, today=bench.briefing.today, watch_only="WATCH_ONLY" in os.environ)
    session = GuardedSession[None](
        guard=guard,
        trace=bench.briefing.folder / "trace.jsonl",
        stt=openai.STT(base_url=URL, use_realtime=False),
        llm=openai.LLM(base_url=URL),
        tts=openai.TTS(base_url=URL, model="tts-1", response_format="pcm"),
    )
    return session, Agent(instructions=bench.instructions, tools=bench.tools)
