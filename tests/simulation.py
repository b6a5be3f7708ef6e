"""The core in a world without models: a scripted caller, and stand-ins for ears, planner, tools and mouth."""

import heapq
import itertools
from dataclasses import asdict, dataclass, field

from uptake.core.conversation import Core
from uptake.core.settings import Settings
from uptake.timeline import commands, events
from uptake.timeline.roles import ROLES
from uptake.timeline.sight import Lookout
from uptake.timeline.trace import Header, Trace
from uptake.timeline.values import Cues, Plan, Proposal, ToolPolicy, Voice

TOOLS = {
    "look": ToolPolicy(effect="read", timeout=8),
    "peek": ToolPolicy(effect="read", timeout=8, prefetch=True),
    "send": ToolPolicy(effect="write", timeout=8),
    "hold": ToolPolicy(effect="write", timeout=8, undoable=True),
    "pay": ToolPolicy(effect="confirm", timeout=8, undoable=True),
    "move": ToolPolicy(effect="motion", timeout=8),
    "leave": ToolPolicy(effect="write", timeout=8, after_speech=True),
}
STEP = 0.01
HANGOVER = 0.2
SECONDS_A_WORD = 0.25


@dataclass
class World:
    hearing: float = 0.2
    planning: float = 0.05
    reasoning: float = 2.0
    tool: float = 0.5
    undo: float = 0.3
    tool_error: str | None = None
    undo_error: str | None = None
    broken: set = field(default_factory=set)  # Of "hearing", "planning", "checking" and "voice".
    checking: float = 0.1
    findings: dict = field(default_factory=dict)  # By the word that gives rise to each.


def plan_for(situation, by):
    """The caller's language: "send a" asks, "send" leaves out the value, "no b" corrects, "why" needs the reasoner.

    "send it" takes its value from the call before it, "send doubtful" is spelt back, and "send 4-" is being dictated.
    """
    proposals, retracts, consent, reply = [], [], False, ""
    last = situation.calls[-1] if situation.calls else None
    for clause in filter(None, (part.strip() for part in situation.words.split("."))):
        verb, _, value = clause.partition(" ")
        if verb in TOOLS and value == "it" and proposals:
            proposals.append(Proposal(name=verb, arguments={"x": "?"}, missing=("x",), after=proposals[-1].name))
        elif verb in TOOLS and value == "doubtful":
            proposals.append(Proposal(name=verb, arguments={"x": value}, check="I have it so"))
        elif verb == "order":
            proposals.append(Proposal(name="send", arguments=dict(zip("xyz", value.split(), strict=False))))
        elif verb == "story":
            return Plan(reply="I cannot help.", at_a_loss=True, remark=True, keeps_draft=True)
        elif verb == "hint":
            proposals.append(Proposal(name=value, arguments={"x": ""}, fit=0.5))
        elif verb == "relook":
            proposals.append(Proposal(name="look", arguments={"x": value}, replaces=situation.calls[0].call))
        elif verb in TOOLS:
            missing = () if value else ("x",)
            arguments = {"x": value} if value else {}
            proposals.append(Proposal(name=verb, arguments=arguments, missing=missing, question="What x?"))
        elif verb == "no" and value and proposals:
            proposals[-1] = proposals[-1].model_copy(update={"arguments": {"x": value}, "missing": ()})
        elif verb == "no" and value and last:
            proposals.append(Proposal(name=last.name, arguments={"x": value}, replaces=last.call))
        elif verb == "it's" and situation.draft:
            proposals.append(Proposal(name=situation.draft.name, arguments={"x": value}))
        elif verb == "cancel":
            proposals, retracts = [], [last.call] if last else []
        elif verb == "see":
            return Plan(reply=f"I can see a {value} on the table over there.", rests_on=(value,))
        elif verb in ("gone", "there"):
            thing, _, already = value.partition(" ")
            return Plan(reply="Watching.", lookouts=(Lookout(thing=thing, until=verb, armed=not already),))
        elif verb == "unwatch":
            return Plan(lookouts=())
        elif verb == "maybe":
            return Plan(proposals=(Proposal(name="move", arguments={"x": value}, needs_yes=True),))
        elif verb == "then":
            return Plan(proposals=(Proposal(name="move", arguments={"x": value}, queues=True),))
        elif verb == "hold_on":
            return Plan(floor="hold", reply="Take your time.")
        elif verb == "yes":
            consent = any(call.wants_consent for call in situation.calls)
        elif verb == "why" and by == "reader":
            return Plan(unsure=True)
        elif verb == "why":
            reply = "Because it is so."
    proposals = [p.model_copy(update={"doubt": "quoted"}) for p in proposals] if situation.quoted else proposals
    plan = Plan(proposals=tuple(proposals), retracts=tuple(retracts), consent=consent, reply=reply, by=by)
    return plan.model_copy(update={"dictating": "surely" if situation.words.endswith("-.") else None})


class Simulation:
    def __init__(self, settings=(), gate="off", owner=None, role="assistant", policy=None, **world):
        self.world, role = World(**world), ROLES.get(role, role)
        self.core = Core(TOOLS, Settings(**dict(settings)), gate, owner, role, policy)
        self._gate = {"gate": gate, "owner": owner, "role": role}
        self.now = 0.0
        self.records = []
        self.played = []  # What really left the loudspeaker, a line at a time.
        self.speech = []  # When the caller really spoke, and what.
        self._agenda, self._order = [], itertools.count()
        self._turn, self._stretch, self._line = [], 0, None

    def says(self, at, text, seconds=0.6, finished=1.0, hesitant=False, like=None, **cues):
        """Empty text is a noise. `like` is how it sounds beside each known voice."""
        end = at + seconds
        self.speech.append((at, end, text))
        cues = Cues(finished=finished, hesitant=hesitant, **cues)
        if like is not None:
            for look in (at + 0.25, end + HANGOVER):
                self.tells(look, events.Sounded, voice=Voice(start=at, seconds=seconds, like=like))
        self._at(at + 0.07, lambda: self._speech_started(at))
        self._at(end + HANGOVER, lambda: self._speech_stopped(end, text, cues))
        return self

    def so_far(self, at, text, **cues):
        """A partial transcript."""
        return self.tells(at, events.Heard, text=text, through=at - 0.1, final=False, cues=Cues(**cues))

    def shows(self, at, *cues, seconds=None, rest=("present",)):
        """A face's cues, for good or for a while."""
        self.tells(at, events.Glimpsed, cues=(*rest, *cues))
        return self.tells(at + seconds, events.Glimpsed, cues=rest) if seconds else self

    def tells(self, at, kind, **fields):
        self._at(at, lambda: self._tell(kind, **fields))
        return self

    def run(self, until=None):
        """To a time, or else until nothing more will happen."""
        while self.now < (until or 300) and (until or self._agenda or not self.core.idle):
            self.now = round(self.now + STEP, 2)
            while self._agenda and self._agenda[0][0] <= self.now:
                heapq.heappop(self._agenda)[2]()
            self._tell(events.Tick)
        return self

    def of(self, *types):
        return [record for record in self.records if record.type in types]

    def tools(self):
        found = (record for record in self.records if isinstance(record, commands.ToolRecord))
        return [f"{record.type.removeprefix('tool.')} {record.name} {record.arguments['x']}" for record in found]

    def lines(self):
        return [say.line.kind for say in self.of("agent.say")]

    def trace(self):
        return Trace(Header(tools=TOOLS, settings=asdict(Settings()), **self._gate), self.records)

    def _at(self, time, action):
        heapq.heappush(self._agenda, (round(time, 2), next(self._order), action))

    def _tell(self, kind, **fields):
        event = kind(t=self.now, **fields)
        decided = self.core.step(event)
        if decided or kind is not events.Tick:
            self.records += [event, *decided]
        for command in decided:
            self._carry_out(command)

    def _speech_started(self, start):
        self._stretch += 1
        self._tell(events.SpeechStarted, start=start)

    def _speech_stopped(self, end, text, cues):
        self._turn += [f"{text}."] if text else []
        self._tell(events.SpeechStopped, end=end)
        words, through, stretch = " ".join(self._turn), self.now, self._stretch
        cues = cues.model_copy(update={"backchannel": set(self._turn) <= {"mm.", "yes."}, "stop": text == "stop"})
        if "hearing" in self.world.broken:
            self.tells(self.now + self.world.hearing, events.Fault, stage="hearing", message="broken")
            return

        def heard():
            if stretch == self._stretch:  # As the ears do, give up when speech begins again.
                self._tell(events.Heard, text=words, through=through, final=True, cues=cues)

        self._at(self.now + self.world.hearing, heard)

    def _carry_out(self, command):
        world, now = self.world, self.now
        match command:
            case commands.TurnEnded() | commands.TurnIgnored():
                self._turn = []
            case commands.PlanWanted() if "planning" in world.broken:
                self.tells(now + STEP, events.Fault, stage="planning", message="broken", revision=command.revision)
            case commands.PlanWanted():
                plan = plan_for(self.core.situation(), command.by)
                delay = world.planning if command.by == "reader" else world.reasoning
                self.tells(now + delay, events.Planned, revision=command.revision, plan=plan)
            case commands.CheckWanted() if "checking" not in world.broken:
                found = [each for word, each in world.findings.items() if word in command.text]
                found = tuple(each for each in found if each.matter in command.matters)
                self.tells(now + world.checking, events.Checked, check=command.check, findings=found)
            case commands.LinkWanted():
                calls = self.core.situation().calls
                waiting = next(call for call in calls if call.call == command.call)
                source = next(call for call in calls if call.call == waiting.source)
                linked = Proposal(name=waiting.name, arguments={"x": f"{source.arguments['x']}{source.result}"})
                self.tells(now + world.planning, events.Linked, call=command.call, proposal=linked)
            case commands.ToolStarted():
                self.tells(now + world.tool, events.Returned, call=command.call, result=1, error=world.tool_error)
            case commands.UndoStarted():
                self.tells(now + world.undo, events.Returned, call=command.call, undo=True, error=world.undo_error)
            case commands.Say():
                short = command.line.kind in ("looking", "acting", "thinking", "go_ahead")
                text = command.line.text or " ".join([command.line.kind] * (2 if short else 8))
                self._line = line = (command.speech, now + 0.05, [] if "voice" in world.broken else text.split())
                self._at(
                    now + 0.05, lambda: self._line is line and self._tell(events.Speaking, speech=line[0], text=text)
                )
                self._at(now + 0.06 + SECONDS_A_WORD * len(line[2]), lambda: self._end_line(line))
            case commands.Cut():
                line = self._line
                self._at(now + STEP, lambda: self._end_line(line))

    def _end_line(self, line):
        if line is self._line:
            speech, start, words = line
            count = max(0, int((self.now - start) / SECONDS_A_WORD))
            self._line = None
            self.played += [" ".join(words[:count])] if words[:count] else []
            rest = " ".join(words) if count < len(words) else ""
            self._tell(events.Said, speech=speech, text=" ".join(words[:count]), rest=rest)
