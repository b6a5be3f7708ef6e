"""The usual voice pipeline, as a control: Uptake's recogniser, planner and voice, without its core.

A silence timer ends the turn, any speech stops the agent and empties its queue, and a call starts once it is proposed.
"""

from collections.abc import Iterator
from dataclasses import fields, replace

from uptake.agent import Agent
from uptake.core.entry import Entry
from uptake.languages.spacing import joined
from uptake.parts import Parts
from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.trace import Header
from uptake.timeline.values import Line, Phase, Plan, Proposal, Remark, Situation

SILENCE_TIMER = 0.5  # Seconds: the default of OpenAI's server VAD.
NEVER = 1e9


class Cascade(Agent):
    @classmethod
    def like(cls, agent: Agent) -> "Cascade":
        cascade = cls(**{field.name: getattr(agent, field.name) for field in fields(agent)})
        settings = replace(agent.settings, first_partial=NEVER, partial_every=NEVER)
        return replace(cascade, settings=settings, gate="off", owner=None, role="off")

    def _adapted(self, parts: Parts) -> Parts:
        return replace(parts, core=PlainCore, judges_onsets=False)


class PlainCore:
    attentive = False

    def __init__(self, header: Header) -> None:
        self._tools = header.tools
        self._turn_open = self._user_speaking = False
        self._speech_end = 0.0
        self._transcript: str | None = None
        self._unanswered = ""  # Words whose answer was interrupted stay in the context, as they do for a chat model.
        self._revision = 0
        self._planning = False
        self._entries: dict[str, Entry] = {}
        self._draft: Proposal | None = None
        self._history: list[Remark] = []
        self._queue: list[Line] = []
        self._speeches = 0
        self._talking = False
        self.ended = False

    @property
    def listening(self) -> bool:
        working = any(entry.working for entry in self._entries.values())
        return self.ended or not (self._turn_open or self._planning or self._queue or self._talking or working)

    @property
    def idle(self) -> bool:
        return self.listening

    @property
    def phase(self) -> Phase:
        return "speaking" if self._talking else "listening" if self.listening else "working"

    def situation(self) -> Situation:
        calls = tuple(entry.view(self._revision - 1) for entry in self._entries.values())
        return Situation(words=self._unanswered, history=tuple(self._history), calls=calls, draft=self._draft)

    def step(self, event: Event) -> list[Command]:
        return [] if self.ended else [*self._take(event), *self._advance(event.t)]

    def _take(self, event: Event) -> Iterator[Command]:
        match event:
            case events.SpeechStarted():
                self._turn_open = self._user_speaking = True
                self._transcript, self._queue = None, []
                if self._talking:
                    yield commands.Cut(t=event.t, speech=self._speeches, reason="the user made a sound")
                if self._planning:
                    self._planning = False
                    yield commands.PlanAbandoned(t=event.t, revision=self._revision, reason="the user made a sound")
            case events.SpeechStopped():
                self._user_speaking, self._speech_end = False, event.end
            case events.Heard(final=True) if not self._user_speaking:
                self._transcript = event.text
            case events.Planned() if self._planning and event.revision == self._revision:
                yield from self._act(event.t, event.plan)
            case events.Fault():
                self._turn_open, self._planning = self._user_speaking, False
            case events.Returned() if (entry := self._entries[event.call]).working:
                entry.result = event.result
                yield entry.move("failed" if event.error else "finished", event.t, event.error or "")
                self._queue.append(entry.line("failed" if event.error else "result"))
                for call, later in self._entries.items():
                    if later.state == "held" and later.proposal.after == entry.proposal.name and not event.error:
                        later.source = entry
                        yield commands.LinkWanted(t=event.t, call=call)
            case events.Linked(proposal=Proposal(missing=()) as linked) if self._entries[event.call].state == "held":
                self._entries[event.call].proposal = linked
                yield self._entries[event.call].move("running", event.t, "the call before it has its result")
            case events.Said():
                self._talking = False
                self._history += [Remark(by="agent", text=event.text)] if event.text else []
            case events.Pushed(channel="commentary"):
                self._queue.append(Line(kind="commentary", text=event.text))
            case events.HungUp():
                self.ended = True

    def _advance(self, now: float) -> Iterator[Command]:
        if self._turn_open and self._transcript is not None and now - self._speech_end >= SILENCE_TIMER:
            yield from self._end_turn(now, self._transcript)
        if self._queue and not self._talking and not self._turn_open:
            self._speeches, self._talking = self._speeches + 1, True
            yield commands.Say(t=now, speech=self._speeches, line=self._queue.pop(0))

    def _end_turn(self, now: float, text: str) -> Iterator[Command]:
        self._turn_open, self._unanswered = False, joined([self._unanswered, text]).strip()
        self._revision += bool(self._unanswered)
        if text:
            self._history.append(Remark(by="user", text=text))
            yield commands.TurnEnded(t=now, text=text, revision=self._revision, end=self._speech_end, reason="silence")
        else:
            yield commands.TurnIgnored(t=now, text="", reason="no words")
        if self._unanswered:
            self._planning = True
            yield commands.PlanWanted(t=now, revision=self._revision, by="reader")

    def _act(self, now: float, plan: Plan) -> Iterator[Command]:
        if plan.unsure:
            yield commands.PlanWanted(t=now, revision=self._revision, by="reasoner")
            return
        self._planning, self._unanswered = False, ""
        drafts = (proposal for proposal in plan.proposals if proposal.missing and not proposal.after)
        self._draft = next(drafts, self._draft if plan.keeps_draft else None)
        self._queue += [Line(kind="reply", text=plan.reply)] if plan.reply else []
        self._queue += [self._entries[call].line("already_done") for call in plan.retracts]
        self._queue += [Line(kind="ask", text=self._draft.question)] if self._draft else []
        for proposal in (proposal for proposal in plan.proposals if proposal.after or not proposal.missing):
            call = f"call_{len(self._entries) + 1}"
            self._entries[call] = Entry(call, proposal, self._tools[proposal.name], self._revision, self._revision)
            if not proposal.after:
                yield self._entries[call].move("running", now, "it was proposed")
