"""One guarded conversation: each frame from either end, and each ruling, gives the moves that follow from it."""

import logging

from uptake.guard.proxy.events import ITEM_CREATE, Event, Protocol, part, text
from uptake.guard.proxy.holding import Holding
from uptake.guard.proxy.moves import Call, Check, Move, ToClient, ToUpstream
from uptake.guard.proxy.prompting import Prompting, is_aside
from uptake.wire.messages import new_id

log = logging.getLogger("uptake")

CUT_SHORT = "Not run: the response was cut short first. Call it again only if the user still wants it."
ALREADY_ACTIVE = "conversation_already_has_active_response"
CANCELLED = {"status": "cancelled", "status_details": {"type": "cancelled", "reason": "client_cancelled"}}
LIMITS = ("rate_limit", "quota")  # In the code of an error that is the client's business, whoever met it.
# Signs of the user, and whether each leaves their turn open.
USER_SIGNS = {
    "input_audio_buffer.speech_started": True,
    "input_audio_buffer.speech_stopped": False,
    "input_audio_buffer.committed": False,
    "input_audio_buffer.cleared": False,
    "session.input_transcript.delta": None,
}


class Relay:
    def __init__(self, protocol: Protocol) -> None:
        self._protocol = protocol
        self._moves: list[Move] = []
        self._holding = Holding(self._moves.append, lambda call: self._tell(call, CUT_SHORT))
        self._prompting = Prompting(protocol)
        self._own: set[str] = set()  # The ids of the events that the proxy has sent.
        self._unconfirmed: set[str] = set()  # Calls whose refusal is on its way.
        self._answered: Call | None = None  # The call whose output the client has just given.
        self._barging_in = self._closing = False

    @property
    def holds(self) -> bool:
        return bool(self._holding.held)

    def from_client(self, event: Event) -> list[Move]:
        if self._passes(event):
            self._moves.append(ToUpstream(event.frame))
        return self._take()

    def from_upstream(self, event: Event) -> list[Move]:
        if event.kind in USER_SIGNS:
            self._prompting.user_spoke(goes_on=USER_SIGNS[event.kind])
            self._barging_in = bool(USER_SIGNS[event.kind])
        elif event.kind == "session.closed":
            self._wind_up()
        elif event.item.get("type") == "function_call_output":
            self._note_arrival(text(event.item, "call_id"))

        if event.kind == "response.created":
            self._barging_in = False
            self._holding.begin(event, aside=self._prompting.began())
        elif event.kind == "error":
            self._error(event)
        elif event.nested or event.cause not in self._own or event.item:
            self._holding.receive(self._disowned(event))
        return self._take()

    def ruled(self, call: Call, refusal: str | None) -> list[Move]:
        if call.stage == "held" and refusal is None:
            self._prompting.released()
            self._holding.release(call)
        elif call.stage == "held" and refusal is not None:
            if self._tell(call, refusal):
                self._prompting.refused()
                self._unconfirmed.add(call.id)
            self._holding.drop(call)
        return self._take()

    def tick(self, now: float, *, user_speaks: bool = False) -> list[Move]:
        self._prompting.tick(now)
        if user_speaks:
            self._prompting.user_spoke()
        return self._take()

    def _passes(self, event: Event) -> bool:
        item = event.item
        if event.kind == "response.create":
            return self._may_ask(event)
        if event.kind == "response.cancel":
            return self._may_cancel(event)
        if event.kind.startswith("conversation.item.") and self._holding.hides(text(event.body, "item_id")):
            self._no_such_item(event)
            return False
        if event.kind == "session.close":
            self._wind_up()
        elif event.kind == "input_audio_buffer.commit" or item.get("role") == "user":
            self._answered = None
            self._prompting.user_spoke()
        elif item.get("type") == "function_call":
            self._holding.restored(item)
        elif item.get("type") == "function_call_output":
            self._answered = self._holding.call(text(item, "call_id"))
        return True

    def _may_ask(self, request: Event) -> bool:
        """A request waits only where the proxy has made it untimely, in a way that the client cannot know of."""
        if not is_aside(request.response):
            call, self._answered = self._answered, None
            has_a_held_sibling = call and any(each.stage == "held" for each in call.response.calls)
            came_late = call and call.shown_in is not call.response and self._holding.running
            if has_a_held_sibling or came_late or self._prompting.awaits_its_own:
                self._prompting.postpone(request)
                return False
        self._prompting.asked(request)
        return True

    def _may_cancel(self, request: Event) -> bool:
        """The upstream knows nothing of a response that only the proxy keeps open, so the proxy ends it."""
        wanted = text(request.body, "response_id")
        kept = [response for response in self._holding.open(wanted) if response.end]
        for response in self._holding.open(wanted):
            if not self._barging_in:
                response.end = response.end and response.end.changed(response=response.end.response | CANCELLED)
                self._holding.abandon(response.undecided)
            elif response.end:  # Some clients cancel at any sound. What that sound means is for the guard to say.
                self._holding.close(response)
        return not kept or (not wanted and self._holding.running)

    def _no_such_item(self, request: Event) -> None:
        code = f"item_{request.kind.rpartition('.')[2]}_invalid_item_id"
        error = {"type": "invalid_request_error", "code": code, "message": "There is no item with that id."}
        error |= {"param": "item_id", "event_id": text(request.body, "event_id")}
        self._moves.append(ToClient(Event.of({"type": "error", "event_id": new_id("event"), "error": error}).frame))

    def _error(self, event: Event) -> None:
        error = part(event.fields, "error") or event.fields
        code = text(error, "code")
        crossed = code == ALREADY_ACTIVE
        ours = event.cause in self._own if event.cause else crossed and self._prompting.was_last_to_ask
        self._prompting.failed(ours=ours, crossed=crossed)
        if any(limit in code for limit in LIMITS):
            self._moves.append(ToClient(self._disowned(event).frame))
        elif ours or self._holding.names_a_dropped_call(text(error, "message")):
            log.warning("The upstream refused an event of the guard's: %s", code[:80] or "it gave no code")
        else:
            self._moves.append(ToClient(event.frame))

    def _disowned(self, event: Event) -> Event:
        """Without the id of the proxy's own event."""
        if event.cause not in self._own:
            return event
        body = {key: value for key, value in event.body.items() if value != event.cause}
        error = {key: value for key, value in part(body, "error").items() if value != event.cause}
        return Event.of(body | ({"error": error} if error else {}))

    def _tell(self, call: Call, why: str) -> bool:
        if call.response.aside or self._closing or not call.id:
            return False
        item = {"type": "function_call_output", "call_id": call.id, "output": why}
        self._send(Event.of({"type": ITEM_CREATE[self._protocol], "event_id": new_id("event"), "item": item}))
        return True

    def _note_arrival(self, call_id: str) -> None:
        """A response that began by itself while the refusal was on its way has not seen it."""
        if call_id in self._unconfirmed:
            self._unconfirmed.remove(call_id)
            if self._holding.running and self._prompting.unprompted:
                self._prompting.refused()

    def _wind_up(self) -> None:
        self._closing = True
        self._holding.abandon(self._holding.held)

    def _send(self, event: Event) -> None:
        self._own.add(event.body["event_id"])
        self._moves.append(ToUpstream(event.frame))

    def _take(self) -> list[Move]:
        idle = self._prompting.wanted and not (self._closing or self._holding.running or self.holds)
        if idle and (request := self._prompting.due()):
            self._send(request) if self._prompting.awaits_its_own else self._moves.append(ToUpstream(request.frame))
        moves = self._moves.copy()
        self._moves.clear()
        return moves


class Watching(Relay):
    """Finds the same calls for the guard to judge, and changes nothing on the wire."""

    @property
    def holds(self) -> bool:
        return False

    def from_client(self, event: Event) -> list[Move]:
        return [ToUpstream(event.frame), *super().from_client(event)]

    def from_upstream(self, event: Event) -> list[Move]:
        return [ToClient(event.frame), *super().from_upstream(event)]

    def _take(self) -> list[Move]:
        return [move for move in super()._take() if isinstance(move, Check)]
