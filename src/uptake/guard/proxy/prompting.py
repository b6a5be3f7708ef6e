"""Who asks the model to go on after a refusal, so that it is asked once and at a fit moment.

The client asks after every call that it has run. So the proxy asks only where the client has been given none.
"""

from uptake.guard.proxy.events import Event, Protocol
from uptake.wire.messages import Json, new_id

MOST_RETRIES = 3  # Responses that the proxy asks for with no word from the user between. The last may call no tool.
AFTER_SPEECH = 1.0  # Seconds in which the end of the user's turn usually brings a response by itself.
UNANSWERED = 2.0  # Seconds after which a request that brought neither a response nor an error is taken to be lost.
CARRIED_OVER = ("instructions", "tools", "output_modalities", "modalities", "audio", "voice")


class Prompting:
    def __init__(self, protocol: Protocol) -> None:
        self._protocol = protocol
        self._now = self._quiet_from = self._asked_until = 0.0
        self._owed = False  # There is a refusal that no response has seen.
        self._client_will_ask = self._in_turn = False
        self._postponed: Event | None = None
        self._retries = 0
        self._asked: Json = {}  # The options of the response that has been asked for,
        self._options: Json = {}  # and of the latest that began.
        self.was_last_to_ask = False
        self.unprompted = False  # The latest response began by itself.

    @property
    def wanted(self) -> bool:
        return self._owed or self._postponed is not None

    @property
    def awaits_its_own(self) -> bool:
        return self.was_last_to_ask and self._now < self._asked_until

    def tick(self, now: float) -> None:
        self._now = now

    def user_spoke(self, *, goes_on: bool | None = None) -> None:
        """`goes_on` is the upstream's word on whether the turn is still open."""
        self._retries, self._quiet_from = 0, self._now + AFTER_SPEECH
        self._in_turn = self._in_turn if goes_on is None else goes_on

    def refused(self) -> None:
        self._owed = True

    def released(self) -> None:
        self._client_will_ask, self._postponed = True, None

    def postpone(self, request: Event) -> None:
        self._client_will_ask, self._postponed = False, request

    def asked(self, request: Event, *, ours: bool = False) -> None:
        self._asked, self._asked_until, self.was_last_to_ask = request.response, self._now + UNANSWERED, ours
        if not is_aside(request.response):
            self._owed, self._client_will_ask, self._postponed = False, False, None

    def failed(self, *, ours: bool, crossed: bool) -> None:
        """`crossed` with a response that was beginning, and so may not have seen the refusal."""
        if ours and crossed:
            self._owed = True
        elif ours == self.was_last_to_ask:
            self._asked, self._asked_until = {}, 0.0

    def began(self) -> bool:
        """Whether the response is outside the conversation."""
        self.unprompted = self._now >= self._asked_until
        asked, self._asked, self._asked_until = self._asked, {}, 0.0
        if is_aside(asked):
            return True
        self._options = {key: asked[key] for key in CARRIED_OVER if key in asked}
        self._client_will_ask = self._in_turn = False
        if self.unprompted:
            self._owed, self._postponed = False, None
        return False

    def due(self) -> Event | None:
        """To be asked only while no response runs and no call is held."""
        if self._in_turn or self._now < max(self._quiet_from, self._asked_until):
            return None
        if request := self._postponed:
            self.asked(request)
        elif self._owed and not self._client_will_ask and self._retries < MOST_RETRIES:
            self._retries += 1
            options = self._options | ({"tool_choice": "none"} if self._retries == MOST_RETRIES else {})
            chosen = {"response": options} if options and self._protocol == "realtime" else {}
            self.asked(
                request := Event.of({"type": "response.create", "event_id": new_id("event")} | chosen), ours=True
            )
        return request


def is_aside(options: Json) -> bool:
    return options.get("conversation") == "none"
