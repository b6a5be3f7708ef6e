"""A relay with no sockets, and all that has come out of it."""

import json

from agent_events import Realtime, call_item, inner, output_item

from uptake.guard.proxy.events import Event
from uptake.guard.proxy.moves import Check, ToClient, ToUpstream, Withdraw
from uptake.guard.proxy.relay import Relay

ROME, MILAN, LOOK = call_item("a", city="Rome"), call_item("b", city="Milan"), call_item("r", "look")
ASK = {"type": "response.create"}
WHY = "The user said Milan."
GA = Realtime()


class Wire:
    def __init__(self, dialect=GA, kind=Relay):
        self.dialect, self.relay, self.now = dialect, kind(dialect.protocol), 100.0
        self.frames = {ToClient: [], ToUpstream: []}
        self.checks, self.withdrawn = {}, []
        self.wait(0)

    @property
    def client(self):
        return [json.loads(frame) for frame in self.frames[ToClient]]

    @property
    def upstream(self):
        return [json.loads(frame) for frame in self.frames[ToUpstream]]

    @property
    def requests(self):
        return [each for each in self.upstream if each["type"] == "response.create"]

    def agent(self, *messages):
        for message in messages:
            self._make(self.relay.from_upstream(Event.read(as_frame(message))))

    def app(self, *messages):
        for message in messages:
            self._make(self.relay.from_client(Event.read(as_frame(message))))

    def answer(self, key):
        self.app({"type": self.dialect.create_item, "item": output_item(key)})

    def rule(self, key, refusal=None):
        self._make(self.relay.ruled(self.checks.pop(f"call_{key}"), refusal))

    def wait(self, seconds, user_speaks=False):
        self.now += seconds
        self._make(self.relay.tick(self.now, user_speaks=user_speaks))

    def knows_of(self, key):
        return any(f'"{kind}_{key}"' in frame for frame in self.frames[ToClient] for kind in ("call", "item"))

    def _make(self, moves):
        for move in moves:
            if isinstance(move, Check):
                self.checks[move.call.id] = move.call
            elif isinstance(move, Withdraw):
                self.withdrawn.append(self.checks.pop(move.call.id).id)
            else:
                self.frames[type(move)].append(move.frame)


def as_frame(message):
    """Spaced as no serialiser would, so that a frame which was written anew is found out."""
    return json.dumps(message, separators=(" ,", " :  ")) if isinstance(message, dict) else message


def assert_well_formed(messages):
    """As LiveKit needs it: one response at a time, and every item within its own."""
    current, items = None, {}
    for each in map(inner, messages):
        if each["type"] == "response.created":
            assert current is None
            current, items = each["response"]["id"], {}
        elif each["type"] in ("response.done", "response.completed"):
            assert each["response"]["id"] == current
            if each["type"] == "response.done":
                assert [item["id"] for item in each["response"]["output"]] == [items[at] for at in range(len(items))]
            current = None
        elif each["type"].startswith("response."):
            assert current and each.get("response_id", current) == current
            if "item" in each:
                assert items.setdefault(each["output_index"], each["item"]["id"]) == each["item"]["id"]
    assert current is None
