"""The calls that the agent has made, from being held to being ruled on. Each gets one ruling."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from uptake.core.settings import Settings
from uptake.guard.consent import duplicate
from uptake.guard.listener import Listener
from uptake.guard.minutes import Attempt, Minutes
from uptake.guard.rulings import Objection, Ruling
from uptake.languages.language import Language
from uptake.timeline import commands
from uptake.timeline.commands import Command
from uptake.timeline.values import ToolPolicy

ATTEMPTS_KEPT, NOTES_KEPT = 200, 20


@dataclass(eq=False)
class Hold:
    attempt: Attempt
    policy: ToolPolicy
    since: float
    examining: int | None = None  # The revision of the words that it was last sent to be examined against.
    examined: int | None = None
    objection: Objection | None = None


class Docket:
    def __init__(self, listener: Listener, settings: Settings, *, enforcing: bool, fails_open: bool) -> None:
        self._listener, self._settings, self._enforcing, self._fails_open = listener, settings, enforcing, fails_open
        self._attempts: dict[str, Attempt] = {}
        self._made = 0
        self.notes: deque[str] = deque(maxlen=NOTES_KEPT)
        self.holds: list[Hold] = []
        self.rulings: list[Ruling] = []

    def minutes(self, now: float) -> Minutes:
        return Minutes(self._listener.lines(now), tuple(self._attempts.values()), tuple(self.notes))

    def enter(self, attempt: Attempt, policy: ToolPolicy, now: float) -> tuple[Hold, Command]:
        self._made += 1
        attempt = replace(attempt, call=f"call_{self._made}")
        self._attempts = dict([*self._attempts.items(), (attempt.call, attempt)][-ATTEMPTS_KEPT:])
        self.holds.append(hold := Hold(attempt, policy, now))
        if not self._enforcing:
            return hold, _record(commands.ToolStarted, attempt, now, "the guard only watches")
        why = "the user may still correct it" if attempt.writes else "it may have been asked for by someone else"
        return hold, _record(commands.ToolHeld, attempt, now, why)

    def to_examine(self, now: float) -> Iterator[Hold]:
        """This goes on inside the correction window, and again if more is said."""
        for hold in self.holds:
            if self._has_the_words(hold, now) and hold.examining != self._listener.revision:
                hold.examining = self._listener.revision
                yield hold

    def examined(self, hold: Hold, revision: int, objection: Objection | None) -> None:
        if revision == hold.examining:
            hold.examined, hold.objection = revision, objection

    def advance(self, now: float, language: Language, *, overhearing: bool) -> Iterator[Command]:
        listener, settings = self._listener, self._settings
        for hold in list(self.holds):
            waited, writes = now - max(hold.since, hold.attempt.at), hold.attempt.writes
            calm = not writes or listener.silence(now) >= listener.window
            known = hold.examined == listener.revision and self._has_the_words(hold, now)
            if known and calm and not (overhearing and waited < settings.overhearing_wait):
                repeatable = hold.policy.repeatable or hold.policy.effect == "motion"
                again = duplicate(hold.attempt, self.minutes(now), language, repeatable=repeatable) if writes else None
                yield from self.rule(hold, now, again if again and not _goes_first(hold.objection) else hold.objection)
            elif not writes and waited >= settings.read_hold:
                yield from self.rule(hold, now, None)
            elif waited >= settings.longest_hold and not calm:
                yield from self.rule(hold, now, Objection("unfinished", "the user is still speaking"))

    def rule(self, hold: Hold, now: float, objection: Objection | None) -> Iterator[Command]:
        if hold not in self.holds:
            return
        self.holds.remove(hold)
        attempt, waited = hold.attempt, round(now - hold.since, 2)
        forgiven = objection is not None and objection.cause == "failure" and (self._fails_open or not attempt.writes)
        allowed = objection is None or forgiven
        cause, reason = (objection.cause, objection.reason) if objection else (None, "")
        self.rulings.append(Ruling(attempt.call, attempt.name, attempt.arguments, allowed, cause, reason, waited))
        if (latest := self._attempts.get(attempt.call)) and latest.state == "held":
            state = "running" if allowed or not self._enforcing else "refused"
            self._attempts[attempt.call] = replace(latest, state=state, cause=cause)  # type: ignore[arg-type]
        yield commands.Ruled(
            t=now, call=attempt.call, allowed=allowed, cause=cause, reason=reason, enforced=self._enforcing
        )
        if self._enforcing:
            why = f"it went unchecked: {reason}" if forgiven else reason or "nothing speaks against it"
            yield _record(commands.ToolStarted if allowed else commands.ToolDropped, attempt, now, why)

    def returned(self, call: str, now: float, result: Any, error: str | None) -> Iterator[Command]:
        attempt = self._attempts.get(call)
        if attempt is None or not (attempt.state == "running" or (attempt.state == "held" and not self._enforcing)):
            return
        self._attempts[call] = replace(attempt, state="finished" if error is None else "failed", result=result)
        if error is None:
            yield commands.ToolFinished(t=now, call=call, name=attempt.name, arguments=attempt.arguments, result=result)
        else:
            yield _record(commands.ToolFailed, attempt, now, error)

    def _has_the_words(self, hold: Hold, now: float) -> bool:
        return now >= hold.attempt.at and self._listener.settled


def _goes_first(objection: Objection | None) -> bool:
    return objection is not None and objection.cause in ("corrected", "retracted", "other_voice", "not_addressed")


def _record(kind: Callable[..., Command], attempt: Attempt, now: float, reason: str) -> Command:
    return kind(t=now, call=attempt.call, name=attempt.name, arguments=attempt.arguments, reason=reason)
