"""What OpenAI's two protocols share: typed events, function calls, and which errors spoil a call."""

import json
from abc import abstractmethod

from uptake.bench.play.briefing import Briefing
from uptake.bench.targets.remote.call import RemoteCall
from uptake.bench.targets.remote.tools import Tools
from uptake.errors import UpstreamError
from uptake.wire.client import ABOUT_A_KEY, ABOUT_A_LIMIT, Endpoint
from uptake.wire.messages import Json, new_id

MOST_COMPLAINTS = 25  # In one call. So many mean that the audio itself is refused.
ANSWERING = 2.0  # Seconds for a response that was asked for to begin, before another is asked for.
# What a client and a server say when their events cross.
CROSSED = ("conversation_already_has_active_response", "response_cancel_not_active")


def message_item(role: str, text: str, by: str | None = None) -> Json:
    return {
        "type": "message",
        "role": role,
        "content": [{"type": "input_text", "text": f"{by}: {text}" if by else text}],
    }


class OpenAICall(RemoteCall):
    def __init__(self, endpoint: Endpoint, briefing: Briefing) -> None:
        super().__init__(endpoint, briefing)
        self.tools = Tools(briefing)
        self.begun = False
        self.owes_a_response = False
        self.running: dict[str, str] = {}  # By call: the response that asked for it.
        self._calls: set[str] = set()
        self._essential: dict[str, str] = {}  # By event: its type.
        self._complaints: list[str] = []
        self._asked_at = -ANSWERING

    @abstractmethod
    def take(self, event: Json) -> None: ...

    @abstractmethod
    def returned(self, output: Json, response: str) -> None: ...

    def receive(self, data: str | bytes) -> None:
        event = json.loads(data)
        if event.get("type") == "error":
            self._complaint(event)
        else:
            self.take(event)

    def send_essential(self, kind: str, **fields: object) -> None:
        """If this is refused, the agent has not been given the scenario."""
        self._essential[event_id := new_id("event")] = kind
        self.send({"type": kind, "event_id": event_id, **fields})

    def start_call(self, call: Json, response: str) -> None:
        """Several events may tell of one call."""

        async def run() -> None:
            output = await self.tools.output_item(call)
            del self.running[call["call_id"]]
            self.returned(output, response)

        whole = call.get("type") == "function_call" and call.get("status") in (None, "completed")
        if whole and call["call_id"] not in self._calls:
            self._calls.add(call["call_id"])
            self.running[call["call_id"]] = response
            self.start(run())

    def ask_for_the_response(self) -> None:
        if self.owes_a_response and self.now - self._asked_at >= ANSWERING:
            self.owes_a_response, self._asked_at = False, self.now
            self.send({"type": "response.create"})

    def response_began(self) -> None:
        self._asked_at = -ANSWERING

    def failure(self, problem: str, error: object) -> UpstreamError:
        return self.endpoint.failure(problem, _words(error))

    def _complaint(self, event: Json) -> None:
        error = event.get("error") or event
        details = error if isinstance(error, dict) else {}
        cause = details.get("event_id") or details.get("client_event_id") or event.get("client_event_id")
        words = _words(error)
        if details.get("code") in CROSSED:
            self.owes_a_response |= details["code"] == CROSSED[0]
            return
        if cause in self._essential:
            raise self.failure(f"it refused {self._essential[cause]}", error)
        self._complaints.append(words)
        about_one_event = details.get("type") == "invalid_request_error" and details.get("code") != "session_expired"
        grave = ABOUT_A_KEY.search(words) or ABOUT_A_LIMIT.search(words) or len(self._complaints) > MOST_COMPLAINTS
        if grave or not (self.begun and about_one_event):
            raise self.failure("it reported an error", error)
        if self._complaints.count(words) == 1:
            self.warn("it refused an event, and the call goes on", words)


def _words(error: object) -> str:
    if not isinstance(error, dict):
        return str(error or "")
    kinds = dict.fromkeys(str(error[name]) for name in ("type", "code") if error.get(name))
    return f"{error.get('message') or ''} ({', '.join(kinds)})" if kinds else str(error.get("message") or "")
