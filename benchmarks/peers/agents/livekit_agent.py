"""A LiveKit AgentSession with its local turn detector, preemptive generation, and recovery from false interruptions."""

import logging
from typing import Any

import openai as sdk
from aiohttp import WSMsgType, web
from line import READY, CallersTools, flags
from livekit import local_inference
from livekit.agents import Agent, AgentSession, APIConnectOptions, function_tool, inference, llm
from livekit.agents.voice.agent_session import SessionConnectOptions
from livekit.plugins import openai
from livekit_audio import Microphone, Speaker

FLAGS = flags()
# Its timeouts suit a cloud. Giving up on a slow local model, and asking again, would only make it slower.
PATIENT = APIConnectOptions(timeout=120)


def tool_for(described: dict[str, Any], tools: CallersTools) -> llm.Tool:
    async def handle(raw_arguments: dict[str, object]) -> Any:
        return await tools.run(described["name"], raw_arguments)

    return function_tool(handle, raw_schema={key: described[key] for key in ("name", "description", "parameters")})


def new_session(client: sdk.AsyncClient) -> AgentSession:
    return AgentSession(
        stt=openai.STT(client=client, use_realtime=False),
        llm=openai.LLM(client=client, model="local"),
        tts=openai.TTS(client=client, model="tts-1", response_format="pcm"),  # MP3 would have to be decoded.
        turn_handling={
            "turn_detection": inference.TurnDetector(version="v1-mini"),
            "endpointing": FLAGS.options,
            "interruption": {"mode": "vad"},  # The adaptive mode runs in LiveKit's cloud.
            "preemptive_generation": {"enabled": True, "preemptive_tts": True},
        },
        aec_warmup_duration=None,  # The line has no echo, so it need not ignore the caller at first.
        conn_options=SessionConnectOptions(PATIENT, PATIENT, PATIENT),
    )


async def call(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    instructions, tools = (await socket.receive_json())["instructions"], CallersTools(socket.send_str)
    agent = Agent(instructions=instructions, tools=[tool_for(each, tools) for each in FLAGS.tools])
    client = sdk.AsyncClient(base_url=FLAGS.services, api_key=f"livekit-{FLAGS.port}", max_retries=0)
    async with client, Speaker(socket) as speaker, new_session(client) as session:
        session.input.audio, session.output.audio = (microphone := Microphone()), speaker
        await session.start(agent, record=False)
        await socket.send_str(READY)
        async for message in socket:
            if message.type == WSMsgType.BINARY:
                microphone.hear(message.data)
            elif message.type == WSMsgType.TEXT:
                tools.returned(message.data)
    return socket


if __name__ == "__main__":
    logging.basicConfig(level=logging.WARNING)
    local_inference.init_vad()  # As its worker does before it takes a job.
    local_inference.init_eot()
    app = web.Application()
    app.router.add_get("/call", call)
    web.run_app(app, host="127.0.0.1", port=FLAGS.port, access_log=None)
