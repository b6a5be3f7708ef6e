"""Turns that steer the conversation and ask for no tool: yes, no, stop, never mind, thanks."""

import re
from collections.abc import Sequence
from typing import Literal

from uptake.languages.english.words import DENIAL
from uptake.languages.language import Language
from uptake.languages.phrases import Phrases
from uptake.planning.schema import Form
from uptake.timeline.values import CallView, Plan, Situation

MOST_ABILITIES_ALOUD = 4

_MARKS = re.compile("[,.!]+ |[\u3001\u3002]+(?=.)")


class Steering:
    def __init__(self, language: Language, forms: Sequence[Form]) -> None:
        self.forms, self._language = forms, language
        self._words, self._lines = words, lines = language.words, language.lines
        self.lead_in = words.PADDING | words.REPAIR | words.NO | words.HOLD_ON | words.ASKING
        self.take_back = words.NEVER_MIND | words.UNDO
        self._pause = words.REPAIR | words.NO | words.HOLD_ON | words.STOP | words.PROHIBITION
        self._small_words = words.PADDING | words.BACKCHANNEL | words.APOLOGY | words.ASKING
        self._wait = Plan(floor="hold", reply=lines.TAKE_YOUR_TIME, keeps_draft=True, why="the user asked for time")

    def steer(self, situation: Situation) -> Plan | None:
        """What acts on the calls in hand. These words mean the same whatever the tools are."""
        text, words, lines = situation.words, self._words, self._lines
        held = [call for call in situation.calls if call.state == "held"]
        running = [call for call in situation.calls if call.state == "running" or call in held]
        if running and words.HOW_IS_IT_GOING.make_up(text, self._small_words | words.GREETING):
            reply = "" if running[-1].wants_consent else running[-1].progress or lines.STILL_WORKING
            return Plan(reply=reply, keeps_draft=True, why="the user asked how it goes")
        if any(call.wants_consent for call in held) and words.YES.make_up(text, words.PADDING):
            if words.only_sounds_like_yes(text):
                return Plan(reply=lines.YES_OR_NO, why="it could be a yes or a no")
            return Plan(consent=True, why="the user said yes")
        if any(call.wants_consent and self._agrees_at_length(text, call) for call in held):
            return Plan(consent=True, why="the user said yes")
        if not running and words.LEAVE_IT.make_up(text, self.lead_in):
            return Plan(reply=lines.ALL_RIGHT, keeps_draft=True, why="the user wants nothing undone")
        if plan := self._declined(situation, running) or self._taken_back(situation, held):
            return plan
        if held and self._pause.make_up(text, words.PADDING):
            floor: Literal["hold"] | None = "hold" if words.HOLD_ON.closes(text) else None
            return Plan(retracts=tuple(call.call for call in held), floor=floor, why="the user objected")
        if words.HOLD_ON.make_up(text, self._small_words):
            return self._wait
        if words.CARRY_ON.make_up(text, self._small_words) and not words.YES.make_up(text, words.PADDING):
            reply = "" if situation.draft else lines.LISTENING
            return Plan(floor="resume", reply=reply, keeps_draft=True, why="the user is ready to go on")
        return None

    def _agrees_at_length(self, text: str, call: CallView) -> bool:
        """ "Yes, that's what I want, book it." Any word that could add or change something makes it no yes."""
        words, language = self._words, self._language
        opening = _MARKS.split(text)[0]
        form = next((form for form in self.forms if form.name == call.name), None)
        if not (form and words.YES.make_up(opening, words.PADDING)) or words.only_sounds_like_yes(opening):
            return False
        named = [word for word in form.title.split() if not DENIAL.within(word)]  # Tools are named in English.
        named += [each for word in named for each in language.glossary.from_english(word)]
        named += [term for term in language.writing.terms(form.purpose) if not term.isascii()]
        deed = "|".join(rf"\b{re.escape(n)}\b" if n.isascii() else re.escape(n) for n in sorted(named, key=len)[::-1])
        rest = re.sub(deed, " ", text, flags=re.IGNORECASE) if deed else text
        asks = text.endswith(("?", "\uff1f"))
        return not asks and words.YES.make_up(rest, words.PADDING | words.THANKS | words.AFTER_A_YES)

    def _declined(self, situation: Situation, running: list[CallView]) -> Plan | None:
        """ "I'm fine" declines what is still to come, and undoes nothing. Said bare, it may as well agree."""
        text, words, lines = situation.words, self._words, self._lines
        politely = words.PADDING | words.THANKS | words.APOLOGY | words.BACKCHANNEL
        bare = not words.NO_THANKS.make_up(text, politely | words.NO)
        if bare and not words.YES_OR_NO.make_up(text, politely):
            return None
        said_back = _said_last(situation, fillers=True).endswith(lines.MENDED.partition("}")[2])
        if bare and any(call.wants_consent and not call.offered for call in running):
            return Plan(reply=lines.YES_OR_NO, why="it could be a yes or a no")
        if running and bare and (said_back or words.YES.make_up(text, words.PADDING)):
            return Plan(keeps_draft=True, why="the user agreed")
        unwanted = tuple(call.call for call in running if call.recent or call.state == "held")
        return Plan(retracts=unwanted, reply="" if unwanted else lines.ALL_RIGHT, why="the user declined")

    def _taken_back(self, situation: Situation, held: list[CallView]) -> Plan | None:
        text, words = situation.words, self._words
        if not self.take_back.make_up(text, self.lead_in | words.STOP):
            return None
        if situation.draft:
            return Plan(reply=self._lines.ALL_RIGHT, why="the user gave up the request")
        # "Never mind" reaches back one turn. Only "cancel that" and its like reach further.
        latest = [call for call in situation.calls[-1:] if words.UNDO.within(text)]
        live = [call for call in situation.calls if call.recent or call in held + latest or call.state == "running"]
        open_to_it = [c for c in live if c.state in ("held", "running") or (c.state == "finished" and c.writes)]
        chosen = [call for call in open_to_it if call.recent] or open_to_it[-1:]
        return Plan(retracts=tuple(call.call for call in chosen), why="the user took it back") if chosen else None

    def answers_an_offer(self, call: CallView, text: str) -> bool:
        """A call that nobody surely asked for must not colour the reading of whatever is said next."""
        words = self._words
        answers = words.YES | words.YES_OR_NO | self.take_back | self._pause
        said = answers.opens(words.PADDING.after(text)) or words.YES.make_up(text, words.PADDING)
        return (call.state == "held" or call.recent) and said

    def small_talk(self, situation: Situation) -> Plan | None:
        text, words, lines = situation.words, self._words, self._lines
        working = any(call.state in ("held", "running") for call in situation.calls)
        replies: list[tuple[Phrases, str]] = [
            (words.REPEAT, "" if situation.draft else _said_last(situation) or lines.GREETING),
            (words.FAREWELL, "" if working else lines.FAREWELL),
            (words.THANKS, "" if working else lines.WELCOME),
            (words.GREETING, "" if working else lines.GREETING),
            (words.ABILITIES, self.abilities() or lines.GREETING),
            (words.HOLD_ON | words.FILLER, "" if working else lines.TAKE_YOUR_TIME),
        ]
        for phrases, reply in replies:
            if phrases.make_up(text, words.PADDING | words.BACKCHANNEL | words.NO | words.GREETING):
                return Plan(reply=reply, keeps_draft=phrases is not words.FAREWELL, why="small talk")
        return None

    def breaks_off(self, text: str) -> bool:
        """A request that ends "no, wait" is not yet one to act on."""
        *request, ending = _MARKS.split(text)
        return bool(request) and (self._words.HOLD_ON | self._words.NO).make_up(ending, self.lead_in)

    def leftover(self, situation: Situation, *, delegating: bool) -> Plan | None:
        """Steering words that found nothing to act on, and that no tool claimed. An app may know what they mean."""
        text, words = situation.words, self._words
        if words.STOP.make_up(text, self.lead_in):
            reads = tuple(call.call for call in situation.calls if call.state == "running" and not call.writes)
            return Plan(retracts=reads, why="the user asked for quiet")
        if delegating:
            return None
        if self.asks_for_time(text):
            return self._wait
        if words.UNDO.make_up(text, self.lead_in):
            return Plan(reply=self._lines.NOTHING_TO_UNDO, why="there is no call to take back")
        if (words.NEVER_MIND | words.NO).make_up(text, self.lead_in):
            return Plan(reply=self._lines.ALL_RIGHT, why="the user wants nothing")
        return None

    def asks_for_time(self, text: str) -> bool:
        """ "Hang on, I need to find a pen." After a mere "wait" comes what the user really wants to say."""
        words, opening = self._words, self._small_words.after(text)
        goes_on = opening.startswith("wait") or words.REPAIR.within(words.HOLD_ON.after(opening)) or text.endswith("?")
        return words.HOLD_ON.opens(opening) and not goes_on

    def abilities(self) -> str:
        lines = self._lines
        tasks = [lines.task_phrase(form.name, form.spec.description) for form in self.forms]
        told = tasks[:MOST_ABILITIES_ALOUD] + [lines.MORE_ABILITIES] * (len(tasks) > MOST_ABILITIES_ALOUD)
        return lines.ABILITIES.format(tasks=self._language.results.listed(told)) if tasks else ""


def _said_last(situation: Situation, *, fillers: bool = False) -> str:
    return next((r.text for r in reversed(situation.history) if r.by == "agent" and (fillers or not r.filler)), "")
