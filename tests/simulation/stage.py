"""One call: the real core between a scripted caller and stand-ins for ears, planner, tools and mouth."""

import heapq
import itertools
from collections import defaultdict
from dataclasses import dataclass

from simulation.planner import TOOLS, link_for
from simulation.world import NEVER, World
from uptake.core.conversation import Core
from uptake.core.settings import Settings
from uptake.timeline import commands, events
from uptake.timeline.roles import ROLES
from uptake.timeline.trace import Header, Trace
from uptake.timeline.values import Cues, Line, Voice, Word

STEP = 0.01
DETECTION = 0.07
HANGOVER = 0.2
SECONDS_A_WORD = 0.25


@dataclass(eq=False)
class Playback:
    """What really became of a line."""

    speech: int
    line: Line
    asked: float
    start: float  # Of its sound.
    words: list  # None at all if the voice broke.
    voiced: float  # How many of them the voice makes before it stalls.
    end: float = NEVER
    played: str = ""

    @property
    def whole(self):
        return bool(self.words) and self.played == " ".join(self.words)

    @property
    def stalled(self):
        return self.start == NEVER or self.voiced < len(self.words)


class Simulation:
    def __init__(self, settings=(), gate="off", owner=None, role="assistant", policy=None, **world):
        self.world, self.settings, role = World(**world), Settings(**dict(settings)), ROLES.get(role, role)
        self.core = Core(TOOLS, self.settings, gate, owner, role, policy)
        self.gate, self._header = gate, {"gate": gate, "owner": owner, "role": role}
        self.now = 0.0
        self.records, self._by_type = [], defaultdict(list)
        self.playbacks = []
        self.read = {}  # The words that the planner was given, by revision.
        self._due, self._order = [], itertools.count()
        self._turn, self._stretch, self._playing = [], 0, None

    def says(self, at, text, seconds=0.6, finished=1.0, hesitant=False, like=None, **cues):
        """Empty text is a noise. `like` is how it sounds beside each known voice."""
        end = at + seconds
        cues = Cues(finished=finished, hesitant=hesitant, **cues)
        if like is not None:
            for look in (at + 0.25, end + HANGOVER):
                self.tells(look, events.Sounded, voice=Voice(start=at, seconds=seconds, like=like))
        self._at(at + DETECTION, self._speech_started, at)
        self._at(end + HANGOVER, self._sentence_over, end, text, cues)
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
        while self.now < (until or 300) and (until or not self.at_rest):
            self._pass_to(round(self.now + STEP, 2))
            self._tell(events.Tick)
        return self

    @property
    def at_rest(self):
        return not self._due and self.core.idle

    @property
    def played(self):
        """What really left the loudspeaker, a line at a time."""
        return [playback.played for playback in self.playbacks if playback.played]

    def of(self, *types):
        return self._by_type[types[0]][:] if len(types) == 1 else [r for r in self.records if r.type in types]

    def tools(self):
        found = (record for record in self.records if isinstance(record, commands.ToolRecord))
        return [f"{record.type.removeprefix('tool.')} {record.name} {record.arguments['x']}" for record in found]

    def lines(self):
        return [say.line.kind for say in self.of("agent.say")]

    def trace(self):
        return Trace(Header(tools=TOOLS, settings=vars(self.settings), **self._header), self.records)

    def _at(self, time, action, *arguments):
        if time != NEVER:
            heapq.heappush(self._due, (round(time, 2), next(self._order), action, arguments))

    def _pass_to(self, time):
        self.now = time
        while self._due and self._due[0][0] <= time:
            _, _, action, arguments = heapq.heappop(self._due)
            action(*arguments)

    def _tell(self, kind, **fields):
        event = kind(t=self.now, **fields)
        decided = self.core.step(event)
        if decided or kind is not events.Tick:
            for record in (event, *decided):
                self.records.append(record)
                self._by_type[record.type].append(record)
        for command in decided:
            self._carry_out(command)

    def _speech_started(self, start):
        self._stretch += 1
        self._tell(events.SpeechStarted, start=start)

    def _sentence_over(self, end, text, cues):
        self._turn += [f"{text}."] if text else []
        cues = cues.model_copy(update={"backchannel": set(self._turn) <= {"mm.", "yes."}, "stop": text == "stop"})
        self._speech_stopped(end, " ".join(self._turn), cues)

    def _speech_stopped(self, end, words, cues):
        self._tell(events.SpeechStopped, end=end)
        ready = self.now + self.world.takes("hearing")
        if self.world.breaks("hearing"):
            self._hears(ready, events.Fault, stage="hearing", message="broken")
        else:
            self._hears(ready, events.Heard, text=words, through=self.now, final=True, cues=cues)

    def _hears(self, at, kind, **fields):
        """As the ears do, it gives up when speech begins again."""
        stretch = self._stretch
        self._at(at, lambda: stretch == self._stretch and self._tell(kind, **fields))

    def _carry_out(self, command):
        world, now = self.world, self.now
        match command.type:
            case "turn.ended" | "turn.ignored":
                self._turn = []
            case "plan.wanted":
                self._plan(command.revision, command.by)
            case "watch.wanted" if not world.breaks("checking"):
                found = [each for word, each in world.findings.items() if word in command.text]
                found = tuple(each for each in found if each.matter in command.matters)
                self.tells(now + world.takes("checking"), events.Checked, check=command.check, findings=found)
            case "plan.link_wanted":
                linked = None if world.breaks("planning") else link_for(self.core.situation(), command.call)
                self.tells(now + world.takes("planning"), events.Linked, call=command.call, proposal=linked)
            case "tool.started":
                self.tells(now + world.takes("tool"), events.Returned, call=command.call, **world.outcome("tool"))
            case "undo.started":
                outcome = world.outcome("undo")
                self.tells(now + world.takes("undo"), events.Returned, call=command.call, undo=True, **outcome)
            case "agent.say":
                self._say(command.speech, command.line)
            case "agent.cut":
                self._at(now + STEP, self._end_line, self._playing)

    def _plan(self, revision, by):
        part = "planning" if by == "reader" else "reasoning"
        if self.world.breaks(part):
            self.tells(self.now + STEP, events.Fault, stage="planning", message="broken", revision=revision)
            return
        situation = self.core.situation()
        self.read[revision], plan = situation.words, self.world.plan(situation, by)
        self.tells(self.now + self.world.takes(part), events.Planned, revision=revision, plan=plan)

    def _say(self, speech, line):
        short = line.kind in ("looking", "acting", "thinking", "go_ahead")
        text = line.text or " ".join([line.kind] * (2 if short else 8))
        start, words = self.now + self.world.takes("voice"), [] if self.world.breaks("voice") else text.split()
        playback = self._playing = Playback(speech, line, self.now, start, words, self.world.words_voiced())
        self.playbacks.append(playback)
        self._at(start, self._sounds, playback, events.Speaking, {"text": text})
        if playback.stalled:
            last = {"word": Word(text=text.split()[0], start=0, end=0)}
            self._at(start + SECONDS_A_WORD * playback.voiced, self._sounds, playback, events.Uttered, last)
        else:
            self._at(start + STEP + SECONDS_A_WORD * len(words), self._end_line, playback)

    def _sounds(self, playback, kind, fields):
        if playback is self._playing:
            self._tell(kind, speech=playback.speech, **fields)

    def _end_line(self, playback):
        if playback is self._playing:
            count = int(min(playback.voiced, max(0, (self.now - playback.start) / SECONDS_A_WORD)))
            self._playing, playback.end, playback.played = None, self.now, " ".join(playback.words[:count])
            rest = " ".join(playback.words) if count < len(playback.words) else ""
            self._tell(events.Said, speech=playback.speech, text=playback.played, rest=rest)
