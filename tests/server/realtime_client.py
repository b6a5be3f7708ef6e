"""The official SDK's Realtime client. Every event must validate against the SDK's own types."""

import json
from contextlib import contextmanager

from openai import OpenAI
from openai.types.beta.realtime import RealtimeServerEvent as BetaEvent
from openai.types.realtime import RealtimeServerEvent
from pydantic import TypeAdapter
from serving import PATIENCE, spoken


class Client:
    def __init__(self, connection, types):
        self.connection, self.types, self.seen = connection, TypeAdapter(types), []

    def send(self, kind, **fields):
        self.connection.send({"type": kind, **fields})

    def until(self, kind):
        while True:
            event = json.loads(self.connection._connection.recv(PATIENCE))
            self.types.validate_python(event)
            self.seen.append(event)
            assert event["type"] != "error" or kind == "error", event
            if event["type"] == kind:
                return event

    def response(self):
        return self.until("response.done")["response"]

    def update(self, **session):
        self.send("session.update", session=session)
        return self.until("session.updated")

    def say(self, *script, **options):
        for piece in spoken(*script, **options):
            self.connection.input_audio_buffer.append(audio=piece)

    def write(self, text, **response):
        item = {"type": "message", "role": "user", "content": [{"type": "input_text", "text": text}]}
        self.send("conversation.item.create", item=item)
        self.send("response.create", response=response)

    def answer(self, call, output):
        self.send(
            "conversation.item.create",
            item={"type": "function_call_output", "call_id": call["call_id"], "output": output},
        )
        self.send("response.create", response={"metadata": {"mine": "yes"}})

    def add(self, item_id, text, role="user", **place):
        self.send("conversation.item.create", item={"id": item_id, "role": role, "content": text}, **place)

    def count(self, kind):
        return sum(event["type"] == kind for event in self.seen)


@contextmanager
def connected(server, beta=False):
    sdk = OpenAI(api_key="none", websocket_base_url=f"{server.ws}/v1")
    with (sdk.beta if beta else sdk).realtime.connect(model="gpt-realtime") as connection:
        client = Client(connection, BetaEvent if beta else RealtimeServerEvent)
        client.until("session.created")
        yield client
