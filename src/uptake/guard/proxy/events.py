"""A frame and what it says. Nothing is validated or refused here: that is the business of the two ends."""

import json
from dataclasses import dataclass
from typing import Any, Literal, Self

from uptake.wire.messages import Json

Frame = str | bytes
Protocol = Literal["realtime", "live"]

ITEM_CREATE: dict[Protocol, str] = {"realtime": "conversation.item.create", "live": "response.item.create"}
ENVELOPE = "response.event"  # In which Live nests its backend's events.


def part(value: Any, *path: str) -> Json:
    """The object at that path, or an empty one."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def text(holder: Json, key: str) -> str:
    return value if isinstance(value := holder.get(key), str) else ""


def objects(holder: Json, key: str) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value := holder.get(key), list) else []


@dataclass(frozen=True)
class Event:
    frame: Frame  # Exactly as it came.
    body: Json  # Empty if the frame is not a JSON object.

    @classmethod
    def read(cls, frame: Frame) -> Self:
        # Clients take JSON from binary frames too, so a call in one must not slip by.
        try:
            return cls(frame, part(json.loads(frame)))
        except (ValueError, RecursionError):
            return cls(frame, {})

    @classmethod
    def of(cls, body: Json) -> Self:
        return cls(json.dumps(body), body)

    @property
    def nested(self) -> bool:
        return self.body.get("type") == ENVELOPE

    @property
    def fields(self) -> Json:
        return part(self.body, "event") if self.nested else self.body

    @property
    def kind(self) -> str:
        return text(self.fields, "type")

    @property
    def item(self) -> Json:
        return part(self.fields, "item")

    @property
    def response(self) -> Json:
        return part(self.fields, "response")

    @property
    def response_id(self) -> str:
        return text(self.fields, "response_id") or text(self.response, "id")

    @property
    def delegation(self) -> str:
        return text(self.body, "delegation_id")

    @property
    def cause(self) -> str:
        """The id of the client's event that this answers."""
        error = part(self.fields, "error")
        return text(error, "event_id") or text(error, "client_event_id") or text(self.body, "client_event_id")

    def changed(self, **values: Any) -> Self:
        """With other values in those of the fields that it has. If none differs, its frame is kept."""
        fields = self.fields | {key: value for key, value in values.items() if key in self.fields}
        if fields == self.fields:
            return self
        return self.of(self.body | {"event": fields} if self.nested else fields)
