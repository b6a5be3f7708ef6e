"""A role, as the instructions so far have changed it."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from uptake.core.settings import Settings
from uptake.timeline.roles import Role
from uptake.timeline.signs import Directive, Style

PACES = {"slower": 0.8, "faster": 1.2}
SLOWEST, FASTEST = 0.6, 1.5

_ROLE_CHANGES: dict[str, dict[str, Any]] = {
    "correct": {"wrong_fact": "cut_in", "misunderstanding": "cut_in", "budget": 10, "hears_out": True},
    "correct_later": {"wrong_fact": "at_pause", "misunderstanding": "at_pause", "hears_out": True},
    "never_correct": {"wrong_fact": "let_pass", "misunderstanding": "let_pass"},
    "stop_on": {"budget": 10, "hears_out": True},
    "acknowledge": {"hears_out": True},
    "prompt": {"hears_out": True},
    "murmur": {"murmur_after": 2.0, "hears_out": True},
    "never_murmur": {"murmur_after": 0.0},
    "offer_words": {"word_search": "cut_in"},
    "never_offer_words": {"word_search": "let_pass"},
}
_SETTING_CHANGES: dict[str, dict[str, Any]] = {
    "never_cut_in": {"finished_pause": 0.9, "remark_pause": 2.0},
    "listen": {"finished_pause": 0.9, "remark_pause": 2.0, "murmur_after": 0.0},
    "prompt": {"finished_pause": 0.35, "unfinished_pause": 1.2, "remark_pause": 0.8},
    "acknowledge": {"remark_pause": 0.0, "interruptible": True},
    "murmur": {"remark_pause": 1.8},
    "talk_on": {"interruptible": False},
    "give_way": {"interruptible": True, "barge_in": 0.1, "longest_backchannel": 0.1},
}
_ON_TURNS = {*_ROLE_CHANGES, *_SETTING_CHANGES}


class Conduct:
    def __init__(self, role: Role) -> None:
        self._given = self.role = role
        self._standing: tuple[Directive, ...] = ()
        self._added: list[Directive] = []
        self.hush: Directive | None = None  # It is only to listen.

    @property
    def _directives(self) -> list[Directive]:
        return [*self._standing, *self._added]

    @property
    def instructed(self) -> bool:
        """It has been told how to take turns."""
        return bool(self.hush) or any(each.kind in _ON_TURNS for each in (*self._standing, *self._added))

    @property
    def cues(self) -> tuple[str, ...]:
        standing = takewhile(lambda each: each.kind != "never_cut_in", reversed(self._directives))
        return tuple(each.about for each in standing if each.kind == "stop_on" and each.about)

    @property
    def only_acknowledges(self) -> bool:
        return self._latest("acknowledge", "talk_on", "prompt") == "acknowledge"

    @property
    def talks_on(self) -> bool:
        return self._latest("talk_on", "give_way", "acknowledge") == "talk_on"

    def take_role(self, role: Role) -> None:
        self._given = role
        self._work_out()

    def stand_by(self, directives: tuple[Directive, ...]) -> tuple[Directive, ...]:
        """Returns those that count. Nearly every agent is told to be brief, and to keep to its role."""
        idle = {"briefer", "as_before"} | ({"never_correct"} if self._given.wrong_fact == "let_pass" else set())
        earlier, self._standing = self._standing, tuple(each for each in directives if each.kind not in idle)
        new = tuple(each for each in self._standing if each not in earlier)
        if self.hush in earlier and self.hush not in self._standing:
            self.hush = None
        # Without a word that ends it, a standing order to listen is a manner, and no vow of silence.
        self.hush = next((each for each in new if each.kind == "listen" and each.about), self.hush)
        self._work_out()
        return new

    def follow(self, directive: Directive) -> None:
        if directive.kind == "listen":
            self.hush = directive
        elif directive.kind != "as_before":
            self._added.append(directive)
            self.hush = None if directive.kind == "prompt" else self.hush
        elif self.hush:
            self.hush = None
        else:
            self._added.clear()
        self._work_out()

    def settings(self, base: Settings) -> Settings:
        changes: dict[str, Any] = {}
        if self.role.murmur_after is not None and base.murmur_after:
            changes["murmur_after"] = self.role.murmur_after
        for directive in self._directives:
            changes |= _SETTING_CHANGES.get(directive.kind, {})
        if self.hush:
            changes["murmur_after"] = 0
        return replace(base, **changes)

    def style(self, mood: Style) -> Style:
        pace = self.role.pace * mood.pace
        for directive in self._directives:
            pace = min(FASTEST, max(SLOWEST, pace * PACES.get(directive.kind, 1)))
        length = self._latest("briefer", "fuller")
        brief = length == "briefer" if length else mood.brief
        return mood.model_copy(update={"pace": round(pace, 2), "brief": brief})

    def _latest(self, *kinds: str) -> str:
        """Of instructions that undo each other, the one that stands."""
        return next((each.kind for each in reversed(self._directives) if each.kind in kinds), "")

    def _work_out(self) -> None:
        role = self._given
        for directive in self._directives:
            changes = _ROLE_CHANGES.get(directive.kind, {})
            if directive.kind in ("never_cut_in", "listen"):
                changes = {name: "at_pause" for name, stance in role if stance == "cut_in" and name != "danger"}
                changes["hears_out"] = True
            role = role.model_copy(update=changes)
        self.role = role
