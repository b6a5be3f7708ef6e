"""Words that need the picture: questions about it, standing requests, and arguments that are shown and not said."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from uptake.core.settings import Settings
from uptake.languages.contract.seeing import Showing
from uptake.languages.english import ENGLISH
from uptake.languages.glossed import in_english
from uptake.languages.language import Language
from uptake.languages.phrases import stems
from uptake.languages.spacing import joined
from uptake.models.gist import FOR_THE_EYES
from uptake.models.scheduler import Priority, Scheduler
from uptake.models.wording import Judge
from uptake.planning.amending import LONGEST_REQUEST
from uptake.planning.schema import Form, Parameter
from uptake.timeline.sight import Lookout, Trouble
from uptake.timeline.values import LOOK_UP, Plan, Proposal, Situation

Look = Callable[[], Coroutine[Any, Any, Plan]]

_say = partial(Plan, keeps_draft=True, why="it is about the picture")


class Reads(Protocol):
    def read(self, situation: Situation, /) -> Plan: ...


class View(Protocol):
    async def catch_up(self) -> Trouble:
        """The other questions are about the picture that this has waited for."""

    def things(self) -> tuple[str, ...]: ...

    async def shown(self) -> str: ...

    async def shown_earlier(self) -> list[str]:
        """The latest first."""

    async def holds(self, thing: str) -> bool: ...

    async def answer(self, question: str) -> str:
        """Empty where there is no model for open questions."""


@dataclass(frozen=True)
class Looker:
    forms: dict[str, Form]
    reader: Reads
    gist: Callable[[], Judge]
    scheduler: Scheduler
    settings: Settings
    language: Language = ENGLISH

    @property
    def _showing(self) -> Showing:
        return self.language.showing

    async def needs(self, situation: Situation, plan: Plan, view: View) -> Look | None:
        """What makes the plan with the picture's help. None if `plan`, from the words alone, will do."""
        if plan.consent or plan.retracts or situation.quoted:
            return None
        kind, chance, asked = await self.scheduler.run(Priority.PLAN, self._gist, situation.words[-LONGEST_REQUEST:])
        surely = chance >= self.settings.sure_gist
        calls = [proposal for proposal in plan.proposals if proposal.name != LOOK_UP]
        gaps = [(call, gap) for call in calls if (gap := self._gap(call, situation))]
        if gaps and not (surely and kind != "detail"):
            return partial(self._fill, plan, *gaps[0], view)
        if len(calls) == 1 and chance < self.settings.likely_gist and (unknown := self._unknown_thing(calls[0])):
            return partial(self._check, plan, unknown, view)
        if (
            calls
            and surely
            and asked != situation.words
            and all(asked not in call.request or call.arguments for call in calls)
        ):
            return partial(self._answer_too, plan, kind, asked, view)
        served = any(not call.missing for call in calls)
        if chance < self.settings.likely_gist or (served and not surely):
            return None
        return partial(self._answer, kind, asked, view, plan if served else None)

    def _gist(self, text: str) -> tuple[str, float, str]:
        """Of the whole, or else of its last sentence."""
        judged = {said: self.gist().judge(said) for said in [text, *self.language.speakable.sentences(text)[-1:]]}
        found = [
            (max(FOR_THE_EYES, key=j.__getitem__), sum(j[k] for k in FOR_THE_EYES), said) for said, j in judged.items()
        ]
        return max(found, key=lambda each: each[1])

    def _gap(self, call: Proposal, situation: Situation) -> Parameter | None:
        """The argument that the user points at."""
        form = self.forms.get(call.name)
        if form is None or call.after or not self._showing.POINTING.within(situation.words):
            return None
        pointed = [key for key, value in form.flat(call.arguments).items() if self._only_points(value)]
        showable = [key for key in call.missing if form.parameters[key].kind in ("text", "choice", "email", "number")]
        return next((form.parameters[key] for key in pointed + showable), None)

    async def _fill(self, plan: Plan, call: Proposal, gap: Parameter, view: View) -> Plan:
        """What is shown is read as the answer to a question, so it is parsed and checked as any value is."""
        form, shown = self.forms[call.name], ""
        values = {key: value for key, value in form.flat(call.arguments).items() if key != gap.key}
        draft = form.propose(values, call.request, call.replaces, invalid={gap.key: None})
        if not await view.catch_up():
            written = gap.by_ear not in ("", "name") or gap.kind == "number"
            question = f"What {gap.label} is written in the picture?"
            shown = await view.answer(question) if written else self._showing.called(await view.shown())
        filled = draft.model_copy(update={"question": gap.question()})
        if shown and gap.kind == "text" and not gap.by_ear and gap.accepts(shown):
            filled = form.propose(values | {gap.key: [shown] if gap.many else shown}, call.request, call.replaces)
        elif shown:
            answer = await self.scheduler.run(Priority.PLAN, self.reader.read, Situation(words=shown, draft=draft))
            filled = next((p for p in answer.proposals if p.name == call.name and gap.key not in p.missing), filled)
        if gap.key not in filled.missing:  # A picture is easily misread, so the user gets a moment to object.
            said = self.language.results.in_full(form.flat(filled.arguments)[gap.key])
            check = self._showing.TAKEN_FROM_THE_PICTURE.format(argument=gap.spoken, value=said)
            filled = filled.model_copy(update={"check": joined([call.check, check])})
        filled = filled.model_copy(update=call.model_dump(include={"needs_yes", "fit", "queues"}))
        proposals = tuple(filled if each is call else each for each in plan.proposals)
        return plan.model_copy(update={"proposals": proposals, "why": f"{plan.why}, with {gap.key} from the picture"})

    async def _answer(self, kind: str, text: str, view: View, if_blind: Plan | None) -> Plan:
        showing = self._showing
        if kind == "unwatch":
            return _say(reply=showing.NOT_WATCHING, lookouts=())
        trouble = await view.catch_up()
        if kind == "earlier" and (earlier := await view.shown_earlier()):
            told = zip((showing.SHOWN_EARLIER, showing.AND_BEFORE), earlier, strict=False)
            return _say(reply=joined(showing.about(line, thing, known=False) for line, thing in told))
        if trouble:
            return if_blind or _say(reply=showing.BLIND[trouble])
        if kind in ("presence", "gone", "there"):
            return await self._about_a_thing(kind, text, view)
        if kind == "detail" and (answer := await view.answer(text)):
            return _say(reply=showing.relayed(answer))
        if (kind == "naming" or not view.things()) and (thing := await view.shown()):
            return _say(reply=showing.about(showing.SHOWN, thing, known=False), rests_on=(thing,))
        if things := view.things():
            told_of = tuple(dict.fromkeys(things))[: showing.MOST_TOLD]
            return _say(reply=showing.IN_VIEW.format(things=showing.counted(things)), rests_on=told_of)
        return _say(reply=showing.NOTHING_IN_VIEW)

    async def _answer_too(self, plan: Plan, kind: str, text: str, view: View) -> Plan:
        """The question came after a request."""
        answer = await self._answer(kind, text, view, None)
        return plan.model_copy(update={name: getattr(answer, name) for name in ("reply", "rests_on", "lookouts")})

    async def _about_a_thing(self, kind: str, text: str, view: View) -> Plan:
        showing = self._showing
        thing = _as_spotted(showing.sought(text, kind), view)
        if not thing and showing.means_what_is_shown(text):
            thing = await view.shown()
        if not thing:
            return _say(reply=showing.WATCH_WHAT)
        there = await view.holds(thing)
        if kind == "presence":
            line = showing.IS_THERE if there else showing.IS_NOT_THERE
            return _say(reply=showing.about(line, thing, known=False), rests_on=(thing,) * there)
        lookout = Lookout(thing=thing, until="gone" if kind == "gone" else "there", armed=there == (kind == "gone"))
        line = (showing.WATCHING if lookout.armed else showing.WATCHING_ANYWAY)[kind]
        return _say(reply=showing.about(line, thing, known=kind == "gone"), lookouts=(lookout,))

    async def _check(self, plan: Plan, thing: str, view: View) -> Plan:
        """A body was told to do something with a thing that its tool does not know."""
        if (
            await view.catch_up()
            or any(stems(thing) & stems(in_english(each)) for each in view.things())
            or await view.holds(thing)
        ):
            return plan
        reply = self._showing.about(self._showing.NOT_IN_VIEW, thing, known=False)
        return Plan(reply=reply, why="what it names is not in view")

    def _unknown_thing(self, call: Proposal) -> str:
        form = self.forms.get(call.name)
        if not (form and call.missing and form.moves and form.parameters[call.missing[0]].choices):
            return ""
        choices = (choice for each in form.parameters.values() for choice in each.named_choices)
        known = form.own_words | stems(" ".join(choices))
        return next((thing for thing in self._showing.things_named(call.request) if not stems(thing) & known), "")

    def _only_points(self, value: object) -> bool:
        value = value[0] if isinstance(value, list) and len(value) == 1 else value
        return isinstance(value, str) and self._showing.only_points(value)


def _as_spotted(thing: str, view: View) -> str:
    """An app's own spotter may name things in another language."""
    return next((each for each in view.things() if thing and in_english(each) == thing), thing)
