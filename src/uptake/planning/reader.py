"""The quick planner. It points at a tool and at words that were heard, so it can be wrong but cannot invent.

A turn is tried, in order, as steering, as more about the latest requests, and as new requests.
"""

from dataclasses import replace

from uptake.languages.english import choosing, lines, words
from uptake.languages.english.dictation import written_out
from uptake.languages.english.numbers import with_digits
from uptake.languages.english.results import found_nothing, reports_failure
from uptake.planning import by_ear, look_ups, steering
from uptake.planning.amending import LONGEST_REQUEST, Amender, Amendment, left_out
from uptake.planning.breath import Breath
from uptake.planning.narrowing import Narrower
from uptake.planning.proposals import proposals
from uptake.planning.references import with_references
from uptake.planning.requests import Request, is_question, opens_a_repair
from uptake.planning.respelling import put_right, sounds_spelt
from uptake.planning.schema import Form, Parameter
from uptake.planning.toolbox import Toolbox
from uptake.timeline.values import LOOK_UP, CallView, Plan, Proposal, Situation

MOST_IN_HAND = 3  # Calls that a correction may be about.


class Reader:
    def __init__(self, toolbox: Toolbox, breath: Breath, amender: Amender, narrower: Narrower, looks_up: bool) -> None:
        self._narrower = narrower
        self._forms, self._breath, self._amender, self._looks_up = toolbox.forms, breath, amender, looks_up

    def read(self, situation: Situation, delegating: bool = False) -> Plan:
        text = " ".join(situation.words.split())[-LONGEST_REQUEST:]
        calls = tuple(call for call in situation.calls if not call.offered or steering.answers_an_offer(call, text))
        situation = situation.model_copy(update={"words": text, "calls": calls})
        plan = (
            self._mend(situation)
            or steering.steer(situation)
            or steering.small_talk(situation, self._forms.values())
            or steering.second_thoughts(situation, self._forms.values())
            or self._calls(situation)
            or steering.leftover(situation, delegating=delegating)
            or Plan(unsure=True, why="no tool clearly fits")
        )
        if plan.proposals and not situation.draft and steering.breaks_off(situation.words):
            plan = plan.model_copy(update={"floor": "hold", "why": f"{plan.why}, but the user broke off"})
        if plan.proposals and situation.doubtful is not None:
            form, last = self._forms[plan.proposals[-1].name], plan.proposals[-1]
            dictating = by_ear.dictating(form, form.flat(last.arguments), written_out(situation.words))
            plan = plan.model_copy(update={"dictating": dictating})
        return look_ups.with_look_ups(plan, situation) if self._looks_up else plan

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
        form, key = self._forms.get(draft.name), "".join(draft.missing[-1:])
        if form is None or not key or form.parameters[key].kind != "text" or form.parameters[key].many or draft.after:
            return draft
        filled = form.propose(form.flat(draft.arguments) | {key: text}, f"{draft.request} {text}", draft.replaces)
        return filled.model_copy(update={"needs_yes": draft.needs_yes})

    def _request(self, earlier: CallView | Proposal) -> Request:
        form = self._forms[earlier.name]
        replaces = earlier.replaces if isinstance(earlier, Proposal) else earlier.call
        needs_yes = (
            earlier.needs_yes if isinstance(earlier, Proposal) else earlier.wants_consent and not earlier.disputed
        )
        values = form.flat(earlier.arguments)
        return Request(form, earlier.request, values, after=earlier.after, replaces=replaces, needs_yes=needs_yes)

    def _in_hand(self, situation: Situation) -> list[CallView]:
        """The latest call, and those that were asked for with it or are still at work."""
        known = [call for call in situation.calls if call.name in self._forms]  # An app may withdraw a tool.
        live = [call for call in known[:-1] if call.state in ("held", "running", "finished")][1 - MOST_IN_HAND :]
        others = [call for call in live if call.recent or call.state != "finished" or call.name != known[-1].name]
        latest = [call for call in situation.calls if call.name != LOOK_UP][-1:]
        return [*others, *latest] if known[-1:] == latest else []

    def _mend(self, situation: Situation) -> Plan | None:
        """The answer to a value that was spelt back or asked for, or any mending of one character."""
        text, draft = situation.words, situation.draft
        in_hand: list[CallView] | list[Proposal] = [draft] if draft else self._in_hand(situation)
        if (words.YES | words.BACKCHANNEL | words.STOP).make_up(text, words.PADDING):
            return None
        for earlier in (each for each in in_hand[::-1] if each.name in self._forms):
            request, (heard, expected) = self._request(earlier), _by_ear(earlier, self._forms[earlier.name])
            if not heard or not (expected or _repairs(text)):
                continue
            fix = put_right(heard, request.values, text, spelling=expected)
            if fix and not draft and self._changes_another_value(request, text):
                continue
            if fix:
                request = replace(request, text=f"{request.text} {text}", values=request.values | fix)
                made = proposals([request], situation, doubted=frozenset(fix if situation.doubtful is not None else ()))
                return Plan(proposals=tuple(made), why="the user spelt it")
            objects = words.NO.make_up(text, words.PADDING | words.APOLOGY) and not draft and len(heard) == 1
            # A spelling that could not be made out must not pass for a new request.
            if expected and (objects or sounds_spelt(text)):
                rest = {key: value for key, value in request.values.items() if key != heard[-1].key}
                again = request.form.propose(rest, request.text, request.replaces, invalid={heard[-1].key: None})
                # The old value is kept in the draft, since the user may spell only a part of it.
                again = again.model_copy(update={"arguments": earlier.arguments})
                return Plan(proposals=(again,), why="the value that was spelt back is wrong")
        return None

    def _changes_another_value(self, request: Request, text: str) -> bool:
        """ "Make it 3, not 2" is about a quantity of 2, even if the code beside it has a 2 in it."""
        if words.ABOUT_SPELLING.within(text) or sounds_spelt(text):
            return False
        changed = self._amender.amend(request, text).request.mended
        old = [str(request.values[key]) for key in changed if not request.form.parameters[key].by_ear]
        return any(value in with_digits(text) or not words.DENIAL.within(text) for value in old)

    def _calls(self, situation: Situation) -> Plan | None:
        text, draft = written_out(situation.words), situation.draft
        draft = draft if draft and draft.name in self._forms else None
        in_hand = [] if draft else self._in_hand(situation)
        earlier = [self._request(call) for call in in_hand]
        unwanted = [request.replaces or "" for request in left_out(earlier, text)]
        if any(call.call in unwanted and call.state in ("held", "running") for call in in_hand):
            return Plan(retracts=tuple(unwanted), why="the user took one back")
        amendment = self._answer(draft, text, situation) if draft else self._amend(earlier, text, situation)
        last = next((call for call in in_hand if amendment and call.call == amendment.earlier.replaces), None)
        if amendment and last and (narrowed := self._with_other_conditions(amendment, last, situation)):
            alone = [r for r in self._breath.requests(text) if r.values and not r.missing]
            if all(request.form is narrowed.form for request in alone):
                return self._amended(replace(amendment, request=narrowed), situation, last, "a condition on the search")
        if amendment and amendment.changed and amendment.explained and (draft or _repairs(text)):
            return self._amended(amendment, situation, last, "an answer" if draft else "a correction")

        told = [self._forms.get(call.name) for call in situation.calls if call.result and not call.writes]
        requests = self._breath.requests(text, told[-1] if told else None)
        if last and opens_a_repair(text):  # "No, the other one" is about that call, and no request of its own.
            requests = [r for r in requests if r.form.name != last.name or r.values or not r.missing]
        if amendment and amendment.changed and _continues(amendment, requests, text, last):
            return self._amended(amendment, situation, last, "more about the same request")
        if requests:
            if last and last.state in ("held", "running") and opens_a_repair(text) and not words.ADDITION.within(text):
                requests[0] = replace(requests[0], replaces=last.call)
            why = ", ".join(f"{request.form.name} with probability {request.probability:.2f}" for request in requests)
            return Plan(proposals=tuple(proposals(requests, situation)), why=why)
        if any(call.call in unwanted and call.writes for call in in_hand):
            return Plan(retracts=tuple(unwanted), why="the user took one back")
        if amendment and last and last.state == "held" and not steering.asks_for_time(text):
            if _repairs(text) and not amendment.explained:
                return Plan(retracts=(last.call,), reply=lines.NOT_CORRECTED, why="a correction that could not be read")
            if not is_question(text):
                return Plan(why="it changes nothing in the held call")
        return None

    def _with_other_conditions(self, amendment: Amendment, last: CallView, situation: Situation) -> Request | None:
        if last.writes or not (last.recent or last.state == "running") or amendment.request.invalid:
            return None
        widened = self._narrower.widened(amendment, situation.words)
        if widened or not situation.narrows:
            return widened
        return self._narrower.narrowed(amendment, situation.words)

    def _answer(self, draft: Proposal, text: str, situation: Situation) -> Amendment:
        request = self._request(draft)
        # What was refused, and then asked for, may be corrected in so many words: "no, four".
        asked = draft.missing[0] if not opens_a_repair(text) or draft.replaces else None
        return _pointed(self._amender.amend(request, text, asked), text, situation)

    def _amend(self, earlier: list[Request], text: str, situation: Situation) -> Amendment | None:
        if not earlier:
            return None
        amendment = _pointed(self._amender.choose(earlier if _repairs(text) else earlier[-1:], text), text, situation)
        if not amendment.changed and words.GO_BACK.within(text) and words.ORIGINAL.within(text):
            latest = earlier[-1]
            before = [call for call in situation.calls[:-1] if call.name == latest.form.name]
            for values in (latest.form.flat(call.arguments) for call in before[-1:]):
                mended = tuple(key for key in values if values[key] != latest.values.get(key))
                return Amendment(latest, replace(latest, values=values, mended=mended), explained=True, score=1)
        return amendment

    def _amended(self, amendment: Amendment, situation: Situation, last: CallView | None, why: str) -> Plan:
        requests, draft = [amendment.request], situation.draft
        rows = amendment.request.form.rows
        if last and rows and len(last.arguments.get(rows) or []) > 1:  # Only the first row was read as a request.
            again = self._breath.requests(amendment.request.text)
            requests = [replace(request, replaces=last.call) for request in again] or requests
        # A value stays in doubt until it has been spelt back.
        told = " ".join(remark.text for remark in situation.history if remark.by == "agent")
        began_to_spell = lines.SPELT_BACK.partition("{")[0] in told
        untold = draft.check if draft else last and last.spelt_back and not began_to_spell
        asked_again = draft and draft.replaces and situation.doubtful is not None
        doubted = frozenset(amendment.request.values if untold or asked_again else ())
        return Plan(proposals=tuple(proposals(requests, situation, doubted)), why=why)


def _by_ear(earlier: CallView | Proposal, form: Form) -> tuple[list[Parameter], bool]:
    """The arguments that could be spelt now, and whether the agent has given the user cause to."""
    if isinstance(earlier, Proposal):
        keys, expected = list(earlier.missing[:1]), True
    else:
        keys = list(form.flat(earlier.arguments))
        expected = earlier.spelt_back and (earlier.recent or earlier.state == "held")
    # A request holds only the first of several rows, so mending it would lose the others.
    keys = [] if len(earlier.arguments.get(form.rows) or []) > 1 else keys
    return [p for key in keys if (p := form.parameters[key]).by_ear and p.kind != "number" and not p.many], expected


def _pointed(amendment: Amendment, text: str, situation: Situation) -> Amendment:
    """ "No, the second one" changes the argument that came from a result."""
    request = amendment.request
    if request.after:
        repicks = choosing.picks(text) and bool(request.missing)
        return replace(amendment, explained=True, repicks=True) if repicks else amendment
    new = {key: value for key, value in request.values.items() if amendment.earlier.values.get(key) != value}
    picked = with_references(request.form, new, text, situation, kept=request.values)
    if picked == new:
        return amendment
    return replace(amendment, request=replace(request, values=amendment.earlier.values | picked), explained=True)


def _repairs(text: str) -> bool:
    return (words.REPAIR | words.SWAP).within(text) or words.FOLLOW_UP.opens(words.PADDING.after(text))


def _continues(amendment: Amendment, alone: list[Request], text: str, last: CallView | None) -> bool:
    """Whether words that change the latest request do mean that one. `alone` is what they ask for by themselves."""
    if len(alone) > 1 or any(request.form is not amendment.request.form for request in alone):
        return False
    if last is None:
        return bool(alone) or not is_question(text)
    stands_alone = bool(alone) and not alone[0].missing
    if stands_alone and words.ADDITION.within(text):
        old = amendment.earlier.values
        if amendment.contradicts or any(old.get(key, value) != value for key, value in alone[0].values.items()):
            return False
    if last.state == "held":
        return True
    if _repairs(text):  # A stray "no" or "sorry" in other talk must not undo what was done.
        return bool(alone) or not last.writes or (words.CHANGE | words.WRONG_VALUE).within(text)
    return last.recent and (amendment.explained or (bool(alone) and not last.writes)) and not stands_alone
