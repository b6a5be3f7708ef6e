"""A caller who has gone quiet is left alone if they asked for that, and otherwise checked on, and then let go."""

from typing import Literal

from uptake.core.settings import Settings


class Vigil:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._hold_until = 0.0
        self._stage: Literal["content", "checked", "leaving"] = "content"
        self._muted, self._unmuted_at = False, 0.0

    @property
    def is_kept(self) -> bool:
        return bool(self.settings.check_in_after) or self._stage == "leaving"

    def on_hold(self, now: float) -> bool:
        return now < self._hold_until

    def hold(self, now: float) -> None:
        self._hold_until = now + self.settings.hold_on

    def user_spoke(self) -> None:
        self._hold_until, self._stage = 0.0, "content"

    def mute(self, now: float, muted: bool) -> None:
        self._muted, self._unmuted_at = muted, now

    def due(self, now: float, lull: float) -> Literal["check_in", "let_go", "hang_up"] | None:
        """`lull` is how long nobody has spoken, with the next move the user's."""
        if self._stage == "leaving":
            return "hang_up"
        patience = self.settings.check_in_after
        if self._muted or min(lull, now - self._hold_until, now - self._unmuted_at) < patience:
            return None
        self._stage = "checked" if self._stage == "content" else "leaving"
        return "check_in" if self._stage == "checked" else "let_go"
