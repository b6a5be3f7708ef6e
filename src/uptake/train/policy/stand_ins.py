"""What answers the core's commands in a rehearsal: the recorded models, a mouth with no sound, and the world."""

from collections.abc import Iterator
from functools import lru_cache, partial

from uptake.bench.play.desk import Desk, ToolError, ToolRefusal
from uptake.bench.play.record import ToolUse
from uptake.bench.play.sounds import GAP
from uptake.bench.play.world import World
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.speech import Utterance
from uptake.clock import FRAME
from uptake.core.conversation import Core
from uptake.languages.language import Language, language_of
from uptake.timeline import commands, events
from uptake.timeline.events import Event
from uptake.timeline.values import Plan, Word
from uptake.train.policy.recording import Answer, Recording, Voiced
from uptake.voice.wording import Wording

# Seconds, for a line that the recording does not hold: what the default voice takes to begin, and for each character.
LEAD, A_CHARACTER = 0.16, 0.062

Wanted = commands.PlanWanted | commands.CheckWanted | commands.LinkWanted


def question_of(wanted: Wanted, core: Core) -> tuple[str, str]:
    """What is asked, and about which words."""
    if isinstance(wanted, commands.CheckWanted):
        return "final check" if wanted.final else "check", wanted.text
    situation = core.situation()
    if isinstance(wanted, commands.LinkWanted):
        return "link", next((call.name for call in situation.calls if call.call == wanted.call), "")
    return wanted.by, situation.words


def answers_to(wanted: Wanted, core: Core, recording: Recording) -> Iterator[Event]:
    """As late as they came. Words that were never asked about get the answer to the latest that were."""
    question, words = question_of(wanted, core)
    alike = [each for each in recording.answers if each.question == question]
    same = [each for each in alike if each.words == words]
    earlier = [each for each in alike if each.t <= wanted.t and not isinstance(wanted, commands.LinkWanted)]
    asked = min((each.t for each in same), key=lambda t: abs(t - wanted.t), default=earlier[-1].t if earlier else None)
    found = [each for each in alike if each.t == asked]
    for answer in found or [_no_answer(wanted, language_of(recording.header.language))]:
        t = wanted.t + answer.event.t - answer.t
        match answer.event, wanted:
            case events.Planned(plan=plan), commands.PlanWanted():
                yield events.Planned(t=t, revision=wanted.revision, plan=_for_this_call(plan, core))
            case events.Checked(findings=findings, slow=slow), commands.CheckWanted():
                asked_for = tuple(each for each in findings if each.matter in wanted.matters)
                yield events.Checked(t=t, check=wanted.check, findings=asked_for, slow=slow)
            case events.Linked(proposal=proposal), commands.LinkWanted():
                yield events.Linked(t=t, call=wanted.call, proposal=proposal)


def _no_answer(wanted: Wanted, language: Language) -> Answer:
    event: Event = events.Linked(t=FRAME, call="", proposal=None)
    if isinstance(wanted, commands.PlanWanted):
        event = events.Planned(t=FRAME, revision=0, plan=Plan(reply=language.lines.NOT_UNDERSTOOD, at_a_loss=True))
    elif isinstance(wanted, commands.CheckWanted):
        event = events.Checked(t=FRAME, check=0)
    return Answer(t=0, question="", words="", event=event)


def _for_this_call(plan: Plan, core: Core) -> Plan:
    """It may speak of calls that were made in the recording, and not here."""
    if not (plan.retracts or any(each.replaces for each in plan.proposals)):
        return plan
    known = {call.call for call in core.situation().calls}
    proposals = (p if p.replaces in known else p.model_copy(update={"replaces": None}) for p in plan.proposals)
    retracts = tuple(call for call in plan.retracts if call in known)
    return plan.model_copy(update={"proposals": tuple(proposals), "retracts": retracts})


@lru_cache(4096)
def _words_of(text: str, language: Language) -> tuple[str, ...]:
    return tuple(language.writing.words(language.speakable.speakable(text)))


def spoken(text: str, start: float, language: Language, length: float | None = None) -> list[Word]:
    """Each word takes its share of the time, by its length."""
    texts, words = _words_of(text, language), []
    characters = sum(len(each) + 1 for each in texts)
    for each in texts:
        end = start + (len(each) + 1) * (length / characters if length else A_CHARACTER)
        words.append(Word(text=each, start=start, end=end))
        start = end
    return words


class SilentMouth:
    """Says the real words at the voice's pace. The bench is taken to hear each of them rightly."""

    def __init__(self, recording: Recording, wording: Wording, language: Language) -> None:
        self._voiced, self._wording, self._language = recording.voiced, wording, language
        self._words: list[Word] = []
        self.utterances: list[Utterance] = []
        self.due: list[events.Speaking | events.Said] = []

    def say(self, say: commands.Say) -> None:
        text, joined = self._wording(say.line), self._language.speakable.joined
        whole = joined(_words_of(text, self._language))
        voiced = self._voiced.get(whole) or Voiced(lead=LEAD, length=0)
        self._words = spoken(text, say.t + voiced.lead, self._language, voiced.length)
        end = self._words[-1].end if self._words else say.t + voiced.lead
        speaking = events.Speaking(t=say.t + voiced.lead, speech=say.speech, text=whole)
        self.due = [speaking, events.Said(t=end + FRAME, speech=say.speech, text=whole)]

    def cut(self, cut: commands.Cut) -> None:
        stop = next((word.end for word in self._words if cut.after_word and word.start < cut.t < word.end), cut.t)
        texts, heard = [word.text for word in self._words], sum(word.end <= stop for word in self._words)
        joined = self._language.speakable.joined
        said = events.Said(t=stop + FRAME, speech=cut.speech, text=joined(texts[:heard]), rest=joined(texts[heard:]))
        self.due = [*(each for each in self.due[:-1] if each.t < stop), said]

    def take(self) -> Event:
        event = self.due.pop(0)
        if isinstance(event, events.Said):
            self.sounded_until(event.t - FRAME)
        return event

    def sounded_until(self, end: float) -> None:
        words, self._words = self._words, []
        if not words or words[0].start >= end:
            return
        start, words = words[0].start, [word for word in words if word.end <= end + FRAME]
        if self.utterances and start - self.utterances[-1].end < GAP:
            before = self.utterances.pop()
            start, words = before.start, before.words + words
        self.utterances.append(Utterance(start, end, words, self._language))


class InstantDesk(Desk):
    """The bench's desk, for a caller that keeps its own time."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, World(scenario), ())
        self._scenario, self._by_call = scenario, dict[str, ToolUse]()
        self._world_tools = {tool.name: tool for tool in scenario.tools}

    def start(self, record: commands.ToolRecord) -> float:
        """Returns when it is due."""
        self._now, tool = record.t, self._world_tools.get(record.name)
        self._by_call[record.call] = self._noted(record.name, record.arguments)
        return record.t + FRAME + (tool.delay if tool and tool.declines is None else 0)

    def finish(self, call: str, now: float) -> Event:
        self._now, use = now, self._by_call[call]
        if use.stopped is not None:
            return events.Tick(t=now)
        try:
            if use.name not in self._world_tools:
                use.end = now
                raise ToolError(f"there is no tool {use.name}")
            self._run(self._world_tools[use.name], use)
        except ToolError as error:
            return events.Returned(t=now, call=call, error=str(error), declined=isinstance(error, ToolRefusal))
        return events.Returned(t=now, call=call, result=use.result)

    def take_back(self, call: str, now: float) -> Event:
        self._now, use = now, self._by_call[call]
        try:
            self._change(partial(self._world.undo, self._world_tools[use.name], use.arguments, use.result))
        except ToolError as error:
            return events.Returned(t=now, call=call, undo=True, error=str(error))
        use.undone = now
        return events.Returned(t=now, call=call, undo=True)

    def cancel(self, record: commands.ToolRecord) -> None:
        self._now, tool = record.t, self._world_tools.get(record.name)
        if tool and tool.effect == "motion" and record.call in self._by_call:
            self._stop(self._by_call[record.call])

    def close(self) -> dict[str, list[dict[str, object]]]:
        """Returns the rows that the scenario asks about."""
        rows = {name: self._world.rows(name) for name in self._scenario.expect.state}
        self._world.close()
        return rows
