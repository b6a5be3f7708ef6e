"""The quick planner, in any language. It points at a tool and at words that were heard, so it cannot invent.

A turn is tried, in order, as steering, as more about the latest requests, and as new requests.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Literal, NamedTuple

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.telling import found_nothing, reports_failure
from uptake.planning import look_ups
from uptake.planning.amending import LONGEST_REQUEST
from uptake.planning.proposals import proposals
from uptake.planning.reading import Pointed
from uptake.planning.requests import Request
from uptake.planning.schema import Flat, Form
from uptake.planning.steering import Steering
from uptake.timeline.values import LOOK_UP, CallView, Plan, Proposal, Situation

MOST_IN_HAND = 3  # Calls that a correction may be about.
LONGEST_PARSED = 400  # Characters. A grammar's work grows with their square, and holds up every other call.


class Offers(NamedTuple):
    """The tools for words that the reader was unsure of."""

    ranked: list[Form]
    fitting: list[Form]
    near: bool  # The words are on some tool's subject.


class QuickReader(ABC):
    def __init__(self, forms: dict[str, Form], language: Language, looks_up: bool) -> None:
        self.forms, self.language, self._looks_up = forms, language, looks_up
        self.steering = Steering(language, list(forms.values()))
        self._longest = LONGEST_REQUEST if language is ENGLISH else LONGEST_PARSED

    @abstractmethod
    def offers(self, text: str) -> Offers: ...

    @abstractmethod
    def vetted(self, form: Form, proposed: Flat, said: str, facts: str) -> Flat:
        """Of another model's values, those that were heard or returned, and not retracted. Else the reader's own."""

    @abstractmethod
    def tidied(self, text: str) -> str: ...

    @abstractmethod
    def pointed(self, form: Form, tidied: str) -> Pointed: ...

    @abstractmethod
    def _calls(self, situation: Situation) -> Plan | None: ...

    @abstractmethod
    def _dictating(self, form: Form, values: Flat, text: str) -> Literal["maybe", "surely"] | None:
        """Whether the words stop in the middle of a value."""

    @abstractmethod
    def _first(self, situation: Situation) -> Plan | None:
        """For words that would be mistaken for steering."""

    def read(self, situation: Situation, delegating: bool = False) -> Plan:
        text, steering = " ".join(situation.words.split())[-self._longest :], self.steering
        calls = tuple(call for call in situation.calls if not call.offered or steering.answers_an_offer(call, text))
        situation = situation.model_copy(update={"words": text, "calls": calls})
        plan = (
            self._first(situation)
            or steering.steer(situation)
            or steering.small_talk(situation)
            or self._calls(situation)
            or steering.leftover(situation, delegating=delegating)
            or Plan(unsure=True, why="no tool clearly fits")
        )
        if plan.proposals and not situation.draft and steering.breaks_off(situation.words):
            plan = plan.model_copy(update={"floor": "hold", "why": f"{plan.why}, but the user broke off"})
        if plan.proposals and situation.doubtful is not None:
            form, last = self.forms[plan.proposals[-1].name], plan.proposals[-1]
            plan = plan.model_copy(
                update={"dictating": self._dictating(form, form.flat(last.arguments), text) or plan.dictating}
            )
        return look_ups.with_look_ups(plan, situation, self.language) if self._looks_up else plan

    def link(self, call: str, situation: Situation) -> Proposal | None:
        """A call that waited for another, now that that one has its result."""
        view = next(view for view in situation.calls if view.call == call)
        source = next(other for other in situation.calls if other.call == view.source)
        request = replace(self._request(view), after="", replaces=None)
        if reports_failure(source.result) or (request.missing and not source.writes and found_nothing(source.result)):
            return None
        calls = (*(other for other in situation.calls if other not in (source, view)), source)
        # It was asked for before any result was told, so it means the whole of the result.
        (proposal,) = proposals([request], Situation(words="", calls=calls))
        return proposal

    def with_text(self, draft: Proposal, text: str) -> Proposal:
        """The same, with these words as its last missing argument, if that one is free text."""
        form, key = self.forms.get(draft.name), "".join(draft.missing[-1:])
        if form is None or not key or form.parameters[key].kind != "text" or form.parameters[key].many or draft.after:
            return draft
        filled = form.propose(form.flat(draft.arguments) | {key: text}, f"{draft.request} {text}", draft.replaces)
        return filled.model_copy(update={"needs_yes": draft.needs_yes})

    def _request(self, earlier: CallView | Proposal) -> Request:
        form = self.forms[earlier.name]
        replaces = earlier.replaces if isinstance(earlier, Proposal) else earlier.call
        needs_yes = (
            earlier.needs_yes if isinstance(earlier, Proposal) else earlier.wants_consent and not earlier.disputed
        )
        values = form.flat(earlier.arguments)
        return Request(form, earlier.request, values, after=earlier.after, replaces=replaces, needs_yes=needs_yes)

    def _in_hand(self, situation: Situation) -> list[CallView]:
        """The latest call, and those that were asked for with it or are still at work."""
        known = [call for call in situation.calls if call.name in self.forms]  # An app may withdraw a tool.
        live = [call for call in known[:-1] if call.state in ("held", "running", "finished")][1 - MOST_IN_HAND :]
        others = [call for call in live if call.recent or call.state != "finished" or call.name != known[-1].name]
        latest = [call for call in situation.calls if call.name != LOOK_UP][-1:]
        return [*others, *latest] if known[-1:] == latest else []
