"""A LiveKit session with its defaults: Silero, its local turn detector, and recovery from false interruptions."""

import logging

from guarded.stand import STAND
from livekit import local_inference
from livekit.agents import Agent, AgentSession, APIConnectOptions, inference
from livekit.agents.voice.agent_session import SessionConnectOptions
from livekit.plugins import openai
from openai import AsyncClient

# Its timeouts suit a cloud. Giving up on a slow local model, and asking again, would only make it slower.
PATIENT = APIConnectOptions(timeout=600)

logging.getLogger("livekit.agents").setLevel(logging.ERROR)  # It warns of every refusal and every slow frame.
local_inference.init_vad()  # As its worker does before it takes a job.
local_inference.init_eot()


def make_session(bench):
    stand = STAND.get()
    client = AsyncClient(base_url=stand.services, api_key=stand.key, max_retries=0)
    options = {
        "stt": openai.STT(client=client, use_realtime=False, prompt=stand.vocabulary),
        "llm": openai.LLM(client=client, model="local"),
        "tts": openai.TTS(client=client, model="tts-1", response_format="pcm"),
        "turn_handling": {"turn_detection": inference.TurnDetector(version="v1-mini"), "interruption": {"mode": "vad"}},
        "aec_warmup_duration": None,  # It need not ignore the caller at first.
        "conn_options": SessionConnectOptions(PATIENT, PATIENT, PATIENT),
    }
    if stand.guard:
        from uptake.guard.livekit import GuardedSession

        session = stand.guarded = GuardedSession(**stand.guarding, **options)
    else:
        session = AgentSession(**options)

    @session.on("user_input_transcribed")
    def heard(event):
        stand.note("heard", text=event.transcript)

    @session.on("conversation_item_added")
    def said(event):
        if getattr(event.item, "role", None) == "assistant":
            stand.note("said", text=event.item.text_content)

    return session, Agent(instructions=stand.instructions, tools=bench.tools)
