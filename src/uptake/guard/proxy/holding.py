"""The agent's events on their way to the client, less every call that has not been released.

- Only a call's own events, and the end of its response, are ever kept back. All else passes at once.
- A client sees one response at a time, and each call inside one. So if another begins while a call is held, the first
  is closed without it. Released later, the call is shown in the response that is open then, or in one of its own.
"""

from collections.abc import Callable

from uptake.guard.proxy.events import Event, objects, text
from uptake.guard.proxy.moves import Call, Check, Move, Response, ToClient, Withdraw
from uptake.wire.messages import Json, new_id

ENDS = frozenset(f"response.{how}" for how in ("done", "completed", "failed", "incomplete", "cancelled"))
ARGUMENTS = "response.function_call_arguments."
WHOLE_AT = frozenset({f"{ARGUMENTS}done", "response.output_item.done", "conversation.item.done"})
ONCE_A_CALL = WHOLE_AT | {"response.output_item.added"}


class Holding:
    def __init__(self, emit: Callable[[Move], None], abandoned: Callable[[Call], object]) -> None:
        self._emit, self._abandoned = emit, abandoned
        self._open: list[Response] = []
        self._calls: dict[str, Call] = {}  # By the id of the call, and by that of its item.
        self._restored: set[str] = set()  # Calls that the client itself put into the history.
        self._unseen: dict[str, str | None] = {}  # Items that the client does not know, and what comes before each.
        self._last_seen: str | None = None

    @property
    def held(self) -> list[Call]:
        return [call for call in dict.fromkeys(self._calls.values()) if call.stage == "held"]

    @property
    def running(self) -> bool:
        return any(response.running and not response.aside for response in self._open)

    def call(self, key: str) -> Call | None:
        return self._calls.get(key)

    def hides(self, item_id: str) -> bool:
        return item_id in self._unseen

    def names_a_dropped_call(self, message: str) -> bool:
        words = {word.strip("'\"`.,:()") for word in message.split()}
        return any(self._calls[word].stage == "dropped" for word in words & self._calls.keys())

    def restored(self, item: Json) -> None:
        self._restored |= {text(item, "call_id"), text(item, "id")} - {""}

    def open(self, response_id: str = "") -> list[Response]:
        return [each for each in self._open if response_id in ("", each.id)]

    def begin(self, event: Event, *, aside: bool) -> None:
        for earlier in [each for each in self._open if each.delegation == event.delegation and not each.running]:
            self.close(earlier)
        self._open.append(Response(event.response_id, event.delegation, announced=True, aside=aside))
        self._show(event)

    def receive(self, event: Event) -> None:
        if event.kind in ENDS:
            self._end(event)
        elif event.item.get("type") == "function_call_output":
            call = self.call(text(event.item, "call_id"))
            self._hide(event) if call and call.stage == "dropped" else self._show(event)
        elif call := self._call_in(event):
            self._follow(call, event)
        elif not self.hides(text(event.fields, "item_id")):
            if isinstance(index := event.fields.get("output_index"), int) and (response := self._response_of(event)):
                response.length = max(response.length, index + 1)
            self._show(event)

    def release(self, call: Call) -> None:
        call.stage, home = "released", call.response
        if home.closed:
            home = self._host_for(call)
            home.guests.append(call)
            call.index = home.make_room(home.length)
        if call.index is not None:
            home.vacant.remove(place := min(home.vacant))
            call.index = place
        call.shown_in = home
        self._unseen.pop(text(call.item, "id"), None)
        while call.events:
            self._follow(call, call.events.pop(0))
        self._close_if_settled(home)

    def drop(self, call: Call) -> None:
        call.stage = "dropped"
        call.events.clear()
        self._close_if_settled(call.response)

    def abandon(self, calls: list[Call]) -> None:
        """Drop them without a ruling."""
        for call in calls:
            if call.stage == "held":
                self._emit(Withdraw(call))
            self._abandoned(call)
            self.drop(call)

    def close(self, response: Response) -> None:
        self._open.remove(response)
        if response.end:
            response.closed = True
            self._show(response.end.changed(response=self._as_seen(response, response.end.response)))

    def _end(self, event: Event) -> None:
        response = self._response_for(event)
        for index, item in enumerate(objects(event.response, "output")):
            if item.get("type") == "function_call":
                call = self._known(_keys(item), response) or self._add(response)
                self._learn(call, item, index)
                if item.get("status") not in ("incomplete", "in_progress"):
                    self._check(call)
        cancelled = event.response.get("status") == "cancelled"
        self.abandon([call for call in response.undecided if cancelled or call.stage == "arriving"])
        response.end = event
        self._close_if_settled(response)

    def _call_in(self, event: Event) -> Call | None:
        keys = _keys(event.item) or [text(event.fields, "call_id"), text(event.fields, "item_id")]
        if event.item.get("type") != "function_call" and not event.kind.startswith(ARGUMENTS):
            return self._known(keys)
        if not event.kind.startswith("response."):
            restored = self._restored.intersection(keys)
            return self._known(keys) or (None if restored else self._add(self._response_for(event)))
        call = self._known(keys, self._response_of(event))
        # Whatever its ids say, a call that comes again is judged again.
        if call is None or event.kind in call.kinds & ONCE_A_CALL:
            call = self._add(self._response_for(event))
        call.kinds.add(event.kind)
        return call

    def _known(self, keys: list[str], within: Response | None = None) -> Call | None:
        """An id that is used again in another response is another call."""
        calls = (self._calls[key] for key in keys if key in self._calls)
        return next((call for call in calls if within in (None, call.response)), None)

    def _add(self, response: Response) -> Call:
        response.calls.append(call := Call(response))
        return call

    def _follow(self, call: Call, event: Event) -> None:
        if call.shown_in:
            moved = {"response_id": call.shown_in.id} if call.shown_in is not call.response else {}
            self._show(event.changed(**moved, **({} if call.index is None else {"output_index": call.index})))
            return
        told = {key: event.fields.get(key) for key in ("call_id", "name", "arguments")}
        self._learn(call, told | {"id": event.fields.get("item_id")} | event.item, event.fields.get("output_index"))
        self._hide(event)
        if call.stage == "dropped":
            return
        call.events.append(event)
        if event.item.get("status") == "incomplete":
            self.abandon([call])
        elif event.kind in WHOLE_AT:
            self._check(call)

    def _learn(self, call: Call, item: Json, index: object) -> None:
        if call.shown_in:
            return
        call.item |= {key: value for key, value in item.items() if value}
        self._calls |= dict.fromkeys(_keys(call.item), call)
        if item_id := text(call.item, "id"):
            self._unseen.setdefault(item_id, self._last_seen)
        if call.index is None and isinstance(index, int):
            call.index = call.response.make_room(index)

    def _check(self, call: Call) -> None:
        if call.stage == "arriving" and call.name:
            call.stage = "held"
            self._emit(Check(call))

    def _response_of(self, event: Event) -> Response | None:
        def fits(response: Response) -> bool:
            same = not (event.response_id and response.id) or event.response_id == response.id
            return same and event.delegation in ("", response.delegation)

        return next(filter(fits, reversed(self._open)), None)

    def _response_for(self, event: Event) -> Response:
        if not (response := self._response_of(event)):
            self._open.append(response := Response(event.response_id, event.delegation))
        return response

    def _host_for(self, call: Call) -> Response:
        origin = call.response
        for response in reversed(self._open):
            if response.announced and not response.aside and response.delegation == origin.delegation:
                return response
        assert origin.end, "only a response that has ended is closed"
        own = Response(new_id("resp"), origin.delegation, announced=True)
        # The usage and the client's own marks were told with the first response, and must not count twice.
        described: Json = origin.end.response | {"id": own.id, "output": [], "usage": None, "metadata": None}

        def announce(kind: str, status: str) -> Event:
            assert origin.end
            body = origin.end.changed(type=kind, response=described | {"status": status}).body
            return Event.of(body | {"event_id": new_id("event")})

        own.end = announce("response.completed" if origin.end.nested else "response.done", "completed")
        self._open.append(own)
        self._show(announce("response.created", "in_progress"))
        return own

    def _close_if_settled(self, response: Response) -> None:
        if response.end and not response.closed and not response.undecided:
            self.close(response)

    def _as_seen(self, response: Response, described: Json) -> Json:
        if not (response.calls or response.guests):
            return described
        placed = []
        for index, item in enumerate(objects(described, "output")):
            call = self._known(_keys(item), response)
            if call is None or call.shown_in is response:
                placed.append((index if call is None or call.index is None else call.index, item))
        placed += [(call.index or 0, call.item) for call in response.guests]
        output = [item for _, item in sorted(placed, key=lambda pair: pair[0])]
        return described | {"output": output} if output or described.get("output") else described

    def _hide(self, event: Event) -> None:
        if item_id := text(event.item, "id"):
            self._unseen.setdefault(item_id, self._last_seen)
            if "previous_item_id" in event.fields:
                self._unseen[item_id] = text(event.fields, "previous_item_id") or None

    def _show(self, event: Event) -> None:
        before: str | None = text(event.fields, "previous_item_id")
        if before in self._unseen:
            for _ in self._unseen:  # At most once round, whatever the upstream has said.
                before = self._unseen.get(before or "", before)
            event = event.changed(previous_item_id=before)
        if event.kind in ("conversation.item.added", "conversation.item.created"):
            self._last_seen = text(event.item, "id") or self._last_seen
        self._emit(ToClient(event.frame))


def _keys(item: Json) -> list[str]:
    return [key for key in (text(item, "call_id"), text(item, "id")) if key]
