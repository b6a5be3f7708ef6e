"""A turn, in a language that has a grammar: as steering, as more about the latest requests, or as new requests."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from uptake.core.settings import Settings
from uptake.languages.contract.reading import ASKING
from uptake.languages.language import Language
from uptake.models.head import probability
from uptake.planning.phrasal.filling import ASKED, Scored, fill
from uptake.planning.phrasal.finder import REFUSING, Finder
from uptake.planning.phrasal.mishearings import as_expected, with_a_count
from uptake.planning.proposals import proposals
from uptake.planning.quick import LONGEST_PARSED, Offers, QuickReader
from uptake.planning.reading import Candidate, Pointed
from uptake.planning.references import offer, with_references
from uptake.planning.requests import Request
from uptake.planning.schema import Flat, Form
from uptake.timeline.values import CallView, Plan, Proposal, Situation

EARLIER_WORDS = 200  # Characters of a request, from its end, that a later turn is read with.
# Log odds: that words are about a tool at all; that they ask for it so plainly that they are no answer or repair.
NEAR, PLAINLY = -3.0, 2.0
SAME_SOUND = 0.85
WHOLE_PHONE_NUMBER = 10  # Digits, or one more after 0 and a mobile's prefix.


@dataclass(frozen=True)
class _Change:
    earlier: Request
    request: Request
    odds: float

    @property
    def changes(self) -> bool:
        return self.request.values != self.earlier.values or bool(self.request.invalid)


class PhrasalReader(QuickReader):
    def __init__(self, finder: Finder, language: Language, settings: Settings, looks_up: bool) -> None:
        super().__init__({name: sheet.form for name, sheet in finder.sheets.items()}, language, looks_up)
        self._finder, self._settings = finder, settings

    def offers(self, text: str) -> Offers:
        ranked = self._finder.ranked(self.tidied(text))
        near = [sheet.form for sheet, odds in ranked if odds >= NEAR]
        return Offers(
            list(dict.fromkeys([*(sheet.form for sheet, _ in ranked), *self.forms.values()])), near, bool(near)
        )

    def vetted(self, form: Form, proposed: Flat, said: str, facts: str) -> Flat:
        weighing, sheet = self._finder.weigh(self.tidied(said)), self._finder.sheets[form.name]
        filling = fill(form, weighing.scored(sheet))
        own, likeness = filling.values(), self.language.sounds.likeness

        def is_supported(key: str, value: Any) -> bool:
            def heard(options: list[Any]) -> bool:
                return any(each == value or likeness(str(each), str(value)) >= SAME_SOUND for each in options)

            retracted = heard([each.option.value for each in filling.passed_over]) and not heard([own.get(key)])
            options = [each.option.value for each in weighing.scored(sheet) if each.key == key]
            options = [own.get(key)] if form.parameters[key].kind == "boolean" else options
            return form.parameters[key].accepts(value) and not retracted and (heard(options) or str(value) in facts)

        kept = {key: value for key, value in own.items() if form.parameters[key].required or key in proposed}
        for key, value in proposed.items():
            if all(is_supported(key, each) for each in (value if isinstance(value, list) else [value])):
                kept[key] = [value] if form.parameters[key].many and not isinstance(value, list) else value
        return kept

    def pointed(self, form: Form, tidied: str) -> Pointed:
        skipped = max(0, len(tidied) - LONGEST_PARSED)
        scored = self._finder.weigh(tidied[skipped:]).scored(self._finder.sheets[form.name])
        filling = fill(form, scored)

        def placed(each: Scored) -> Candidate:
            span = each.option.span
            return Candidate(span.start + skipped, span.end + skipped, each.option.value, probability(each.odds))

        return Pointed(
            {key: list(map(placed, found)) for key, found in filling.found.items()},
            {key: [placed(each) for each in filling.passed_over if each.key == key] for key in form.parameters},
            {each.key: placed(each) for each in sorted(scored, key=lambda each: each.odds)},
        )

    def tidied(self, text: str) -> str:
        return self.language.grammar.tidied(text)[-LONGEST_PARSED:]  # Tidying may spell a sign out.

    def _dictating(self, form: Form, values: Flat, text: str) -> Literal["maybe", "surely"] | None:
        """A code is over once the sentence has gone on past it."""
        codes = self.language.dictation.find_codes(text := self.tidied(text))
        if not codes or not self._finder.weigh(text).words.parse.span(codes[-1].start, codes[-1].end).left_open:
            return None
        phones = [str(values.get(key, "")) for key, each in form.parameters.items() if each.by_ear == "phone"]
        if any(len(phone) < WHOLE_PHONE_NUMBER for phone in phones):
            return "surely"
        return "maybe" if any(each.by_ear in ("code", "phone") for each in form.parameters.values()) else None

    def _first(self, situation: Situation) -> Plan | None:
        """Asked "with or without?", they may answer in the words that would otherwise give the request up."""
        draft, words = situation.draft, self.language.words
        if not (draft and draft.name in self.forms) or (words.CHANGE | words.UNDO).within(situation.words):
            return None
        if self.forms[draft.name].parameters[draft.missing[0]].kind in ("boolean", "choice"):
            change = self._change(draft, self.tidied(situation.words), situation)
            if draft.missing[0] in change.request.values and words.NEVER_MIND.make_up(situation.words, words.LEAD_IN):
                return Plan(proposals=tuple(proposals([change.request], situation)), why="an answer")
        return None

    def _calls(self, situation: Situation) -> Plan | None:
        text, draft = self.tidied(situation.words), situation.draft
        if not draft and self.language.words.BACKCHANNEL.make_up(text, self.language.words.PADDING):
            return None
        if situation.doubtful is not None:
            text = as_expected(text, self._finder.expected, self.language)
        if not (clauses := self._finder.weigh(text).words.parse.clauses):
            return None
        draft = draft if draft and draft.name in self.forms else None
        in_hand, alone = [] if draft else self._in_hand(situation), self._finder.requests(text)
        alone = self._counted(text, alone) if situation.doubtful is not None else alone
        if not alone and (refusal := self._refusal(text, in_hand, draft)):
            return refusal
        mends, adds = any(each.mends for each in clauses), clauses[0].adds
        earlier = [draft] if draft else in_hand if mends else in_hand[-1:]
        changes = [self._change(each, text, situation) for each in earlier]
        change = max(reversed(changes), key=lambda each: (each.changes, each.odds), default=None)
        last = next((call for call in in_hand if change and call.call == change.earlier.replaces), None)
        asks = any(each.mood in ASKING and each.has_a_verb for each in clauses)
        if change and change.changes and _continues(change, alone, last, mends=mends, adds=adds, asks=asks):
            why = "an answer" if draft else "a correction" if mends else "more about the same request"
            return Plan(proposals=tuple(proposals([change.request], situation)), why=why)
        whole = [] if all(each.missing for each in alone) else alone
        alone = whole or self._picked(text, situation) or alone or (self._another(change) if change and adds else [])
        if alone:
            if last and last.state in ("held", "running") and clauses[0].mends and not adds:
                alone[0] = replace(alone[0], replaces=last.call)
            earlier_requests = [self._request(call) for call in in_hand if call.recent]
            alone = [replace(each, values=each.values | each.borrowed(earlier_requests)) for each in alone]
            why = ", ".join(f"{request.form.name} with probability {request.probability:.2f}" for request in alone)
            # The verb comes last, so values alone are mostly the start of a request.
            verbless = situation.doubtful is not None and not in_hand and all(e.mood == "fragment" for e in clauses)
            return Plan(proposals=tuple(proposals(alone, situation)), why=why, dictating="maybe" if verbless else None)
        if last and last.state == "held" and mends and not (change and change.odds):
            reply = self.language.lines.NOT_CORRECTED
            return Plan(retracts=(last.call,), reply=reply, why="a correction that could not be read")
        if last and last.state == "held" and clauses[-1].mood != "question":
            return Plan(why="it changes nothing in the held call")
        return None

    def _counted(self, text: str, requests: list[Request]) -> list[Request]:
        """A number that is found only by its sound is said back."""
        if len(requests) != 1:
            return requests
        (request,), parameters = requests, requests[0].form.parameters
        key = next(
            (key for key in request.missing if parameters[key].kind == "number" and key not in request.invalid), ""
        )
        again = self._finder.requests((key and with_a_count(text, parameters[key], self.language)) or "")
        if len(again) == 1 and again[0].form is request.form and key in again[0].values:
            return [
                replace(request, values=request.values | {key: again[0].values[key]}, mended=(*request.mended, key))
            ]
        return requests

    def _refusal(self, text: str, in_hand: list[CallView], draft: Proposal | None) -> Plan | None:
        clauses, finder = self._finder.weigh(text).words.parse.clauses, self._finder
        refusals = [each for each in clauses if each.mood in REFUSING]

        def is_refused(earlier: CallView | Proposal) -> bool:
            request = self._request(earlier)
            return any(
                each.mood == "withdrawal" or finder.names_the_request(text[each.start : each.end], request)
                for each in refusals
            )

        # "I'm fine" undoes nothing, and nor do words that take back a request of their own.
        undoes = not self.language.words.NO_THANKS.closes(text) and clauses[0].mood not in ASKING
        live = [c for c in in_hand if c.state in ("held", "running") or (c.recent and c.writes and undoes)]
        if named := list(filter(is_refused, live)):
            return Plan(retracts=(named[-1].call,), why="the user took it back")
        about_an_argument = (in_hand or draft) and all(each.mood == "refusal" for each in refusals)
        if (draft and is_refused(draft)) or (refusals and not about_an_argument and clauses[-1].mood != "question"):
            return Plan(reply=self.language.lines.ALL_RIGHT, why="the user took it back")
        return None

    def _change(self, earlier: CallView | Proposal, new: str, situation: Situation) -> _Change:
        """Only the new words may change a value, so that a second reading cannot unsettle the first."""
        request = self._request(earlier)
        before = self.language.results.sentence(self.tidied(request.text)[-EARLIER_WORDS:])
        text, since, old = before + new, len(before), request.values
        scored = self._finder.weigh(text, since).scored(self._finder.sheets[earlier.name])
        asked = earlier.missing[0] if isinstance(earlier, Proposal) and earlier.missing else ""
        leanings = {each: ASKED for each in scored if each.key == asked and each.option.span.start >= since}
        filling = fill(request.form, scored, leanings)
        gone = {key: each.option.value for key, each in filling.withdrawn.items() if each.option.span.end > since}
        values = {
            key: value for key, value in old.items() if gone.get(key) != value and key not in filling.invalid(since)
        }
        values |= filling.values(since)
        if asked and request.form.parameters[asked].kind == "boolean" and asked not in values:
            words = self.language.words
            values |= {asked: words.YES.opens(new)} if (words.YES | words.NO | words.NEVER_MIND).opens(new) else {}
        fresh = {key: value for key, value in values.items() if old.get(key) != value}
        picked = with_references(request.form, fresh, new, situation, kept=values) if not request.after else fresh
        values = values if picked == fresh else old | picked
        mended = tuple(key for key in old if values.get(key, old[key]) != old[key])
        odds = max((each.odds for each in filling.taken if each.option.span.start >= since), default=0)
        changed = replace(request, text=text, values=values, invalid=filling.invalid(since), mended=mended)
        return _Change(request, changed, odds)

    def _picked(self, text: str, situation: Situation) -> list[Request]:
        """ "The second one, please" names no tool, but only one may take what was picked."""
        if not self.language.choosing.picks(text):
            return []
        told = [call.name for call in situation.calls if call.result][-1:]
        takers = [
            sheet
            for sheet in self._finder.sheets.values()
            if not sheet.form.looks_up and [sheet.form.name] != told
            if any(
                p.required and (p.by_ear == "code" or p.kind == "number") and offer(p, text, situation.calls)
                for p in sheet.form.parameters.values()
            )
        ]
        odds = dict(self._finder.ranked(text))
        filled = [fill(sheet.form, self._finder.weigh(text).scored(sheet)) for sheet in takers]
        requests = [
            Request(each.form, text, each.values(), odds=odds.get(s, NEAR))
            for each, s in zip(filled, takers, strict=True)
        ]
        return [replace(max(requests, key=lambda each: each.odds), odds=0, needs_yes=len(takers) > 1)] if takers else []

    def _another(self, change: _Change) -> list[Request]:
        """ "And one of these too" is a second call like the first."""
        return [replace(change.request, replaces=None, mended=())] if change.request.mended else []


def _continues(
    change: _Change, alone: list[Request], last: CallView | None, *, mends: bool, adds: bool, asks: bool
) -> bool:
    """Whether words that change a request in hand do mean that one. `alone` is what they ask for by themselves."""
    others = [each for each in alone if each.form is not change.request.form and not (mends and each.missing)]
    if len(alone) > 1 or (others and asks and (others[0].odds >= PLAINLY or not (mends or last is None))):
        return False
    if last is None:
        return True
    stands_alone = bool(alone) and alone[0].form is change.request.form and not alone[0].missing
    if adds and change.request.mended:
        return False
    if last.state == "held" or mends:
        return last.state == "held" or last.recent or change.odds >= PLAINLY
    return last.recent and not (stands_alone and asks) and (not last.writes or not change.request.mended)
