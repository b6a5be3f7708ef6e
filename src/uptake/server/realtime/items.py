"""The conversation as a Realtime client sees it: a list of items."""

from collections.abc import Callable
from dataclasses import dataclass, field

from uptake.languages.spacing import joined
from uptake.wire.messages import Json, WireError

Emit = Callable[..., None]

MOST_ITEMS = 5000


@dataclass
class Playback:
    """The sound of one of the agent's messages."""

    seconds: float = 0.0
    words: list[tuple[int, float, str]] = field(default_factory=list)  # Each with its speech, and where it ends.

    def heard_by(self, seconds: float) -> dict[int, str]:
        return {
            speech: joined(text for same, end, text in self.words if same == speech and end <= seconds)
            for speech, _, _ in self.words
        }


class Items:
    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._items: dict[str, Json] = {}
        self._order: list[str] = []
        self._previous: dict[str, str | None] = {}
        self.playbacks: dict[str, Playback] = {}

    @property
    def last(self) -> str | None:
        return self._order[-1] if self._order else None

    def __getitem__(self, item_id: str) -> Json:
        if item_id not in self._items:
            raise WireError("item_not_found", f"There is no item {item_id!r}.", "item_id")
        return self._items[item_id]

    def retrieve(self, item_id: str) -> Json:
        if item_id not in self._items:  # Pipecat survives only this code.
            raise WireError("item_retrieve_invalid_item_id", f"There is no item {item_id!r}.", "item_id")
        return self._items[item_id]

    def check_new(self, item_id: str, after: str | None) -> None:
        if item_id in self._items:
            raise WireError("item_create_duplicate_item_id", f"There is already an item {item_id!r}.", "item.id")
        if after and after != "root" and after not in self._items:
            raise WireError("item_not_found", f"There is no item {after!r}.", "previous_item_id")
        if len(self._items) >= MOST_ITEMS:
            raise WireError("conversation_full", f"A conversation may have {MOST_ITEMS} items.")

    def add(self, item: Json, after: str | None = None) -> None:
        item["object"] = "realtime.item"
        previous = self._previous[item["id"]] = None if after == "root" else after or self.last
        self._order.insert(self._order.index(previous) + 1 if previous else 0, item["id"])
        self._items[item["id"]] = item
        self._tell("conversation.item.added", item)
        if item["status"] != "in_progress":
            self.done(item)

    def done(self, item: Json) -> None:
        self._tell("conversation.item.done", item)

    def remove(self, item_id: str) -> Json:
        item = self[item_id]
        del self._items[item_id]
        self._order.remove(item_id)
        return item

    def _tell(self, kind: str, item: Json) -> None:
        self._emit(kind, previous_item_id=self._previous[item["id"]], item=item)
