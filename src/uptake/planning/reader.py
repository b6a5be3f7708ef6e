"""The reader for English, which has a pointer trained for it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Literal

from uptake.core.settings import Settings
from uptake.languages.english import ENGLISH, choosing, lines, words
from uptake.languages.english.asking import is_question
from uptake.languages.english.dictation import written_out
from uptake.languages.english.numbers import with_digits
from uptake.languages.phrases import stems
from uptake.models.pointer import Pointer
from uptake.models.sentences import SentenceEncoder
from uptake.planning import asides, by_ear
from uptake.planning.amending import Amender, Amendment, left_out
from uptake.planning.arguments import ArgumentReader
from uptake.planning.breath import Breath
from uptake.planning.grounding import grounded
from uptake.planning.narrowing import Narrower
from uptake.planning.proposals import proposals
from uptake.planning.quick import Offers, QuickReader
from uptake.planning.reading import Pointed
from uptake.planning.references import with_references
from uptake.planning.requests import Request, RequestFinder, could_ask_for, opens_a_repair
from uptake.planning.respelling import put_right, sounds_spelt
from uptake.planning.schema import Flat, Form, Parameter
from uptake.planning.toolbox import Toolbox
from uptake.timeline.values import CallView, Plan, Proposal, Situation


class Reader(QuickReader):
    def __init__(
        self,
        forms: Iterable[Form],
        encoder: SentenceEncoder,
        pointer: Pointer,
        settings: Settings,
        today: date,
        looks_up: bool,
    ) -> None:
        self._toolbox, self._arguments = Toolbox(forms, encoder), ArgumentReader(pointer, encoder, settings)
        super().__init__(self._toolbox.forms, ENGLISH, looks_up)
        finder = RequestFinder(self._toolbox, self._arguments, pointer, encoder, settings, today)
        self._amender, self._narrower = Amender(self._arguments, today), Narrower(encoder, settings, today)
        self._breath, self._settings, self._today = Breath(finder, self._amender, settings), settings, today

    def offers(self, text: str) -> Offers:
        ranked = self._toolbox.rank(text)
        near = [match for match in ranked if match.score >= self._settings.possible_tool]
        least = self._settings.separate_request if is_question(text) else 0  # Most questions want words.
        fitting = [match.form for match in near if match.score >= least and could_ask_for(match.form, text)]
        return Offers([match.form for match in ranked], fitting, bool(near))

    def vetted(self, form: Form, proposed: Flat, said: str, facts: str) -> Flat:
        return grounded(proposed, self._arguments.read(form, said, self._today), facts, self._today)

    def tidied(self, text: str) -> str:
        return written_out(text)

    def pointed(self, form: Form, tidied: str) -> Pointed:
        reading = self._arguments.read(form, tidied, self._today)
        denied = {key: [each] for key, each in reading.refused.items() if form.parameters[key].accepts(each.value)}
        return Pointed(reading.found, denied, self._arguments.words_about(form, tidied))

    def _dictating(self, form: Form, values: Flat, text: str) -> Literal["maybe", "surely"] | None:
        return by_ear.dictating(form, values, written_out(text))

    def _first(self, situation: Situation) -> Plan | None:
        return self._mend(situation) or asides.aside(situation)

    def _mend(self, situation: Situation) -> Plan | None:
        """The answer to a value that was spelt back or asked for, or any mending of one character."""
        text, draft = situation.words, situation.draft
        in_hand: list[CallView] | list[Proposal] = [draft] if draft else self._in_hand(situation)
        if (words.YES | words.BACKCHANNEL | words.STOP).make_up(text, words.PADDING):
            return None
        for earlier in (each for each in in_hand[::-1] if each.name in self.forms):
            request, (heard, expected) = self._request(earlier), _by_ear(earlier, self.forms[earlier.name])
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
        return asides.second_thoughts(situation, self.steering) or self._requests(situation)

    def _requests(self, situation: Situation) -> Plan | None:
        text, draft = written_out(situation.words), situation.draft
        draft = draft if draft and draft.name in self.forms else None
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

        told = [self.forms.get(call.name) for call in situation.calls if call.result and not call.writes]
        requests = self._breath.requests(text, told[-1] if told else None)
        if last and opens_a_repair(text):  # "No, the other one" is about that call, and no request of its own.
            requests = [r for r in requests if r.form.name != last.name or r.values or not r.missing]
        answers = draft and amendment and draft.missing[0] in amendment.request.values
        if amendment and (answers or (amendment.changed and words.HOLD_ON.opens(words.PADDING.after(text)))):
            # The new value would fit other tools too, but nothing in the words names them.
            named = stems(text) - stems(amendment.request.form.title)
            requests = [
                r
                for r in requests
                if r.form is amendment.request.form
                or is_question(text)
                or named & stems(r.form.title)
                or r.values.keys() - amendment.request.values.keys()
            ]
        if amendment and amendment.changed and _continues(amendment, requests, text, last):
            return self._amended(amendment, situation, last, "more about the same request")
        if requests:
            if last and last.state in ("held", "running") and opens_a_repair(text) and not words.ADDITION.within(text):
                requests[0] = replace(requests[0], replaces=last.call)
            why = ", ".join(f"{request.form.name} with probability {request.probability:.2f}" for request in requests)
            return Plan(proposals=tuple(proposals(requests, situation)), why=why)
        if any(call.call in unwanted and call.writes for call in in_hand):
            return Plan(retracts=tuple(unwanted), why="the user took one back")
        if amendment and last and last.state == "held" and not self.steering.asks_for_time(text):
            if _repairs(text) and not (amendment.explained or asides.is_an_excuse(situation, amendment.earlier)):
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
