"""A guard that does as a test tells it, and notes what it was told."""

import asyncio
from concurrent.futures import Future
from queue import Queue

import numpy as np
from serving import PATIENCE

from uptake.guard.rulings import Ruling


class FakeCall:
    user_speaking = False

    def __init__(self):
        self.tools, self.known, self.typed, self.words, self.returns, self.rulings = [], [], [], "", [], []
        self.heard = np.zeros(0, np.float32)
        self._asked = Queue()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_): ...

    def end_turn(self): ...

    def missed(self):
        self.words += "(missed)"

    def declare(self, tools):
        self.tools = [tool["name"] for tool in tools]

    def know(self, text):
        self.known.append(text)

    def type(self, text):
        self.typed.append(text)

    def said(self, text):
        self.words += text

    def hear(self, audio):
        self.heard = np.concatenate([self.heard, audio])

    def returned(self, ruling, result=None, error=None):
        self.returns.append((result, error))

    async def check(self, name, arguments):
        self._asked.put(answer := Future())
        cause = await asyncio.wrap_future(answer)
        self.rulings.append(Ruling("c1", name, {}, allowed=not cause, cause=cause, reason="it is so"))
        return self.rulings[-1]

    def asked(self):
        """Its result is the cause of a refusal, or None."""
        return self._asked.get(timeout=PATIENCE)


class FakeGuard:
    watch_only = False

    def __init__(self):
        self.latest = FakeCall()

    def call(self, sample_rate, trace):
        return self.latest
