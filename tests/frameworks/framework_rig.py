"""Real Pipecat and LiveKit agents on the bench's line, with scripted services on this machine."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from functools import wraps
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from uptake import Briefing, Ruling
from uptake.bench.targets.choice import TargetChoice
from uptake.media.audio import RATE, to_pcm
from uptake.media.buffer import SampleBuffer
from uptake.timeline.values import ToolPolicy, ToolSpec

sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))

from peers.services.messages import call_delta, chunk, text_of

EXAMPLES = {
    "pipecat": Path(__file__).parents[2] / "examples" / "pipecat_bot.py",
    "livekit": Path(__file__).parents[2] / "examples" / "livekit_agent.py",
}
KEY = "sk-not-a-real-key-0123456789"
PATIENCE = 120  # Seconds, on a busy machine.
CAKES = {"cake": {"type": "string", "enum": ["lemon", "carrot"]}, "quantity": {"type": "integer"}}
TOOLS = [
    ToolSpec(
        name="order_cake",
        description="Order cakes.",
        parameters={"type": "object", "properties": CAKES, "required": ["cake", "quantity"]},
    ),
    ToolSpec(name="opening_hours", description="Get the opening hours.", policy=ToolPolicy(effect="read")),
]


def order(quantity, cake="lemon"):
    return "order_cake", {"cake": cake, "quantity": quantity}


@dataclass
class Services:
    """Each of the model's replies is words or a list of calls. Once they run out, it says "Done."."""

    replies: list
    transcript: str = ""
    status: int = 200
    seconds_of_speech: float = 0.3
    requests: list = field(default_factory=list)

    @property
    def results(self):
        """The tools' results, as the model last read them."""
        messages = self.requests[-1]["messages"] if self.requests else []
        return [text_of(message) for message in messages if message["role"] == "tool"]

    def app(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._chat)
        app.router.add_post("/v1/audio/transcriptions", self._transcribe)
        app.router.add_post("/v1/audio/speech", self._speak)
        return app

    async def _chat(self, request):
        self.requests.append(await request.json())
        if self.status != 200:
            return web.json_response({"error": {"message": f"No: {KEY}"}}, status=self.status)
        reply = self.replies.pop(0) if self.replies else "Done."
        if isinstance(reply, str):
            body = chunk({"role": "assistant", "content": reply}) + chunk({}, "stop")
        else:
            calls = [call_delta(*call)["tool_calls"][0] | {"index": at} for at, call in enumerate(reply)]
            body = b"".join(chunk({"tool_calls": [call]}) for call in calls) + chunk({}, "tool_calls")
        return web.Response(body=body + b"data: [DONE]\n\n", content_type="text/event-stream")

    async def _transcribe(self, request):
        await request.read()
        return web.json_response({"text": self.transcript})

    async def _speak(self, request):
        tone = 0.3 * np.sin(np.arange(round(24_000 * self.seconds_of_speech)) / 10)
        return web.Response(body=to_pcm(tone), content_type="audio/pcm", headers={"x-request-id": "1"})


class ScriptedGuard:
    """Notes what it is told, and holds each call until the test rules on it."""

    watch_only, on_failure = False, "refuse"

    def __init__(self):
        self.tools, self.known, self.typed, self.words, self.outcomes, self.withdrawn = [], [], [], "", [], []
        self.held, self.seconds_heard, self.is_open = [], 0.0, False

    @asynccontextmanager
    async def call(self, sample_rate, trace):
        self._rate, self.is_open = sample_rate, True
        yield self
        self.is_open = False

    def declare(self, tools):
        self.tools = [tool.get("function", tool) for tool in tools]

    def know(self, text):
        self.known.append(text)

    def hear(self, samples):
        self.seconds_heard += len(samples) / self._rate

    def type(self, text):
        self.typed.append(text)

    def said(self, text):
        self.words += text

    async def check(self, name, arguments):
        ruling = Ruling("1", name, json.loads(arguments) if isinstance(arguments, str) else arguments)
        self.held.append((ruling, answer := asyncio.get_running_loop().create_future()))
        try:
            return await answer
        except asyncio.CancelledError:
            self.withdrawn.append(name)
            raise

    def rule(self, number, refusal=None):
        ruling, answer = self.held[number]
        answer.set_result(replace(ruling, allowed=False, cause="unheard", reason=refusal) if refusal else ruling)

    def returned(self, ruling, result=None, *, error=None):
        self.outcomes.append((ruling.name, result, error))


class Line:
    """The caller's end."""

    def __init__(self, folder, rate):
        self.ran, self.loud_frames, self.silent_for = [], 0, 0
        self.microphone, self._readers, self._instructors = SampleBuffer(), [], []
        self.briefing = Briefing(
            role="assistant",
            instructions="You sell cakes.",
            today=date(2026, 5, 20),
            sample_rate=rate,
            tools=TOOLS,
            call_tool=self._run,
            undo_tool=None,
            folder=folder,
            gate=None,
            on_text=self._readers.append,
            on_instructions=self._instructors.append,
        )

    async def _run(self, name, arguments):
        self.ran.append((name, arguments))
        return "Order 57."

    async def type(self, text):
        if typing := self._readers[0](text, None):
            await typing

    async def instruct(self, text):
        await self._instructors[0](text)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self._frame()

    async def wait(self, seconds):
        for _ in range(round(seconds * 50)):
            await self._frame()

    async def _frame(self):
        spoken = await self.exchange(self.microphone.pop(self.briefing.sample_rate // 50))
        loud = spoken is not None and spoken.any()
        assert spoken is None or len(spoken) == self.briefing.sample_rate // 50
        self.loud_frames, self.silent_for = self.loud_frames + loud, 0 if loud else self.silent_for + 1
        await asyncio.sleep(0.02)


@dataclass
class Rig:
    framework: str
    folder: Path
    monkeypatch: object

    @asynccontextmanager
    async def call(self, services, guard=None, *, file=None, rate=RATE, own=None):
        """With the example, unless `file` is given. `own` has tools to take the place of the bench's, by name."""
        async with TestServer(services.app(), host="127.0.0.1") as server:
            self.monkeypatch.setenv("OPENAI_BASE_URL", str(server.make_url("/v1")))
            self.monkeypatch.setenv("OPENAI_API_KEY", KEY)
            if guard:
                self.monkeypatch.setattr("uptake.Guard", lambda **_: guard)
            if own:
                module = import_module(f"uptake.bench.targets.frameworks.{self.framework}")
                usual = module._at_the_desk
                self.monkeypatch.setattr(module, "_at_the_desk", lambda spec, b: own.get(spec.name) or usual(spec, b))
            line = Line(self.folder, rate)
            target = TargetChoice(f"{self.framework}:{file or EXAMPLES[self.framework]}").build()
            async with target.connect(line.briefing, None) as line.exchange:
                yield line


def in_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


def only_in(framework):
    return pytest.mark.parametrize("rig", [framework], indirect=True)
