"""A whole call from one seed: when people speak, what the ears make of it, what the app does, and when it hangs up.

The core must keep its rules whenever its ticks come, so here they come at random: close together after anything has
happened, and up to `LONGEST_TICK` apart in a long wait. One call in `FRAME_BY_FRAME` has one every 20 ms.
"""

from collections import Counter
from functools import cache
from random import Random

from simulation.caller import GUEST, OWNER, TELEVISION, WRITES, Caller, Utterance
from simulation.stage import DETECTION, HANGOVER, Simulation
from simulation.world import NEVER, RandomWorld
from uptake.core.agenda import QUESTIONS
from uptake.timeline import events
from uptake.timeline.signs import Finding, Signs
from uptake.timeline.values import Cues, Framing, Likeness, Voice

FRAME, LONGEST_TICK, FRAME_BY_FRAME = 0.02, 1.0, 200
PATIENCE = 200.0  # Seconds after the last word, by which every deadline has long passed.

# What a call is dealt one of: its gate, the share of words that are typed, and how much news the app pushes.
GATES, TYPING, NEWS = ["off", "off", "wearer", "room"], [0, 0, 0.15, 0.9], [0, 0, 1, 2]
STEERED, DROPS_OUT, HUNG_UP = 0.05, 0.2, 0.2  # Shares of calls.

_SAME = Likeness(same=0.97, moved=0.01, other=0.02, distant=0)
_OTHER = Likeness(same=0.01, moved=0, other=0.98, distant=0.01)
_DISTANT = Likeness(same=0, moved=0.01, other=0.01, distant=0.98, louder=-12)
_LIKE = {
    OWNER: {OWNER: _SAME, GUEST: _OTHER, TELEVISION: _OTHER},
    GUEST: {OWNER: _OTHER, GUEST: _SAME, TELEVISION: _OTHER},
    TELEVISION: {OWNER: _DISTANT, GUEST: _DISTANT, TELEVISION: _SAME},
}
_REQUESTED = {"request": 0.99, "doubtful": 0.35, "aside": 0.005}  # How the wording sounds, as a probability.
_SLIP = Finding(matter="wrong_fact", confidence=0.95, about="It is so.", said="slip", source="documents")
_COUNTED = {
    "turn.ended": "turns taken",
    "turn.ignored": "turns ignored",
    "agent.say": "lines begun",
    "agent.cut": "lines cut",
    "tool.started": "tools started",
    "tool.dropped": "calls dropped",
    "tool.cancelled": "calls cancelled",
    "tool.failed": "calls failed",
    "undo.started": "undos started",
    "undo.failed": "undos failed",
    "plan.linked": "calls filled in from a result",
    "background.pushed": "news pushed",
    "app.steered": "pauses, resumptions and cancels by the app",
    "call.ended": "hang-ups",
    "agent.hung_up": "silent callers let go",
}
_SHORT = ("yes", "backchannel", "noise", "stop")


class RandomCall(Simulation):
    def __init__(self, seed, utterances=None, policy=None, gate=None):
        random = self._random = Random(seed)
        gate, role = gate or random.choice(GATES), random.choice(["assistant", "assistant", "tutor"])
        settings = {"check_in_after": 6.0} if random.random() < 0.1 and not utterances else {}
        super().__init__(settings, gate, None if gate == "off" else OWNER, role, policy)
        self.world, self._caller = RandomWorld(random, {"slip": _SLIP}), Caller(random, among_others=gate != "off")
        self.utterances, self._left = [], utterances or random.randint(3, 8)
        self._typing, self._screened = random.choice(TYPING), random.random() < 0.5
        self._longest_tick = FRAME if seed % FRAME_BY_FRAME == FRAME_BY_FRAME - 1 else LONGEST_TICK
        self._next_tick = self._last_word = 0.0
        self._awaited = None
        self._at(random.uniform(0, 0.5), self._move, 0)
        self._meddle(4.0 * self._left, hangs_up=not utterances)

    def run(self, until=NEVER):
        while self.now < min(until, self._last_word + PATIENCE) and not self.at_rest:
            self._pass_to(min(self._next_tick, self._due[0][0]) if self._due else self._next_tick)
            if self.now >= self._next_tick:
                self._tell(events.Tick)
                lull = self.now - (self.records[-1].t if self.records else 0)
                reach = min(self._longest_tick, 0.6 + lull)
                self._next_tick = round(self.now + self._random.uniform(FRAME, reach), 2)
        return self

    def contents(self):
        """What really happened in it."""
        counts = Counter(f"the caller: {each.move}" for each in self.utterances if each.by == OWNER)
        counts += self.world.mishaps
        for each in self.utterances:
            over = not each.typed and any(p.start < each.start < p.end for p in self.playbacks)
            counts["utterances"] += 1
            counts["typed"] += each.typed
            counts["in other voices"] += each.by != OWNER
            counts["barge-ins"] += over and each.for_the_agent
            counts["backchannels over the agent"] += over and each.move == "backchannel"
        counts.update({name: len(self.of(kind)) for kind, name in _COUNTED.items()})
        started, failed = self.of("tool.started"), self.of("tool.failed", "undo.failed")
        counts["writes started"] = sum(each.name in WRITES for each in started)
        counts["confirmed writes"] = sum(each.name == "pay" for each in started)
        counts["dropouts of the line"] = len(self.of("line.dropout")) // 2
        counts["timeouts"] = sum(each.reason.startswith("no answer") for each in failed)
        counts["unknown outcomes"] = self.lines().count("unknown")
        counts["repeats questioned"] = sum(kind in ("again", "maybe_again") for kind in self.lines())
        gone = {each.revision: each.t for each in reversed(self.of("plan.abandoned"))}
        counts["stale plans"] = sum(gone.get(each.revision, NEVER) <= each.t for each in self.of("plan.made"))
        ended = {each.call: each.t for each in (*self.of("tool.failed"), *self.of("tool.cancelled"))}
        counts["stale results"] = sum(ended.get(each.call, NEVER) < each.t for each in self.of("work.returned"))
        counts[f"calls with the gate {self.gate}"], counts["seconds"] = 1, round(self.now)
        return counts

    def _meddle(self, span, *, hangs_up):
        """What the app and the line do, whatever the talk is at."""
        random = self._random
        for number in range(random.choice(NEWS)):
            manner = random.choice(["commentary", "commentary", "urgent", "notice"])
            text = f"here is news number {number}"
            self.tells(random.uniform(0, span), events.Pushed, channel="commentary", text=text, manner=manner)
        if random.random() < STEERED:
            self.tells(at := random.uniform(0, span), events.Steered, action="pause")
            self.tells(at + random.uniform(0.1, 12), events.Steered, action="proceed")
        if random.random() < STEERED:
            self.tells(random.uniform(0, span), events.Steered, action="cancel")
        if random.random() < DROPS_OUT:
            self.tells(at := random.uniform(0, span), events.Dropout)
            self.tells(at + random.uniform(0.1, 4), events.Dropout, over=True)
        if hangs_up and random.random() < HUNG_UP:
            self.tells(random.uniform(0, span), events.HungUp)
        if self.settings.check_in_after:
            self._at(span + 30, lambda: None)

    def _wait(self, end):
        """The next words come at once, or later, or when the agent begins a line, asks something or starts a tool."""
        random, turn = self._random, len(self.utterances)
        self._awaited = random.choice([None, None, "agent.say", "agent.say", "tool.started", "question", "question"])
        longest = (4.0, 9.0) if self._awaited else random.choice([(0.0, 0.6), (0.5, 1.5), (1.0, 4.0), (4.0, 14.0)])
        self._at(end + HANGOVER + random.uniform(*longest), self._move, turn)

    def _carry_out(self, command):
        super()._carry_out(command)
        asks = command.type == "agent.say" and command.line.kind in QUESTIONS
        if command.type == self._awaited or (asks and self._awaited == "question"):
            self._awaited = None
            self._at(self.now + self._random.uniform(0.0, 3.0 if asks else 1.5), self._move, len(self.utterances))

    def _move(self, turn):
        if turn != len(self.utterances) or turn == self._left or self.core.ended:
            return
        random, now, last = self._random, self.now, self.playbacks[-1].line.kind if self.playbacks else None
        said = self._caller.next(last if last in QUESTIONS else None)
        said.typed = bool(said.text) and said.by != TELEVISION and random.random() < self._typing
        if (
            self._turn
            and said.by == OWNER
            and any(each.typed and each.start > self._turn[0].start for each in self.utterances[-8:])
        ):
            # Where a message falls inside one spoken turn cannot be told, so the caller does not go back to it.
            said = said if said.text else Utterance("backchannel", "mm")
            said.typed = True
        seconds = 0 if said.typed else random.uniform(*(0.15, 0.6) if said.move in _SHORT else (0.5, 2.0))
        said.start, said.end, self._awaited, self._last_word = now, round(now + seconds, 2), None, now
        self.utterances.append(said)
        self._at(now if said.typed else now + DETECTION, self._types if said.typed else self._begins, said)

    def _types(self, said):
        text, said.noticed, cues = f"{said.text}.", self.now, self._cues([said], 1.0)
        bare = cues.model_copy(update={"framing": None, "signs": None})
        self._tell(events.Typed, text=text, cues=bare, by=None if said.by == OWNER else said.by)
        if self.gate != "off" or self._screened:
            self.tells(self.now + self.world.takes("planning"), events.Framed, text=text, cues=cues)
        self._wait(said.end)

    def _begins(self, said):
        """The ears follow one voice. The owner's takes over from any other, and the rest is overheard."""
        random, before = self._random, self._turn
        if before and before[0].by != said.by:
            if said.by != OWNER:
                self._at(said.end + HANGOVER, self._overhears, [said])
                self._at(said.end + HANGOVER, self._wait, said.end)
                return
            self._turn = []
            self._at(self.now + HANGOVER, self._overhears, before)
        said.noticed, over_the_agent = self.now, self._playing is not None
        self._turn = [*self._turn, said]
        self._speech_started(said.start)
        if self.gate != "off":
            self.tells(said.start + 0.16, events.Sounded, voice=_voice(self._turn))
        if over_the_agent and random.random() < 0.6:
            # A correction may sound like a murmur. A request that did would be taken for one, by design.
            least = 0.0 if said.revokes or not any(each.for_the_agent for each in self._turn) else 0.1
            self.tells(said.start + 0.17, events.Onset, start=said.start, breaking_in=random.uniform(least, 1))
        if said.end - said.start > 0.9 and random.random() < 0.4:
            text = f"{_text(self._turn[:-1])} {said.text.split()[0]}.".strip()
            cues = self._cues(self._turn, 0.1, meant=False)
            self._hears(said.start + 0.7, events.Heard, text=text, through=said.start + 0.5, final=False, cues=cues)
        self._at(said.end + HANGOVER, self._ends, said)

    def _ends(self, said):
        self._speech_stopped(said.end, _text(self._turn), self._cues(self._turn, self._random.choice([1, 1, 1, 0.1])))
        self._wait(said.end)

    def _overhears(self, turn):
        for said in turn:
            said.noticed = min(said.noticed, self.now)
        if text := _text(turn):
            self._tell(events.Overheard, text=text, end=turn[-1].end, voice=_voice(turn), cues=self._cues(turn, 1.0))

    def _cues(self, turn, finished, *, meant=True):
        moves, text = frozenset(each.move for each in turn if each.text), _text(turn)
        heeded = [each for each in turn if each.framing != "aside" and each.move not in ("noise", "backchannel")]
        request = max((_REQUESTED[each.framing] for each in heeded), default=_REQUESTED["aside"])
        sign = "" if not self._screened else "fire" if "fire" in text else "slip" if "slip" in text else "calm"
        cues = _cues_of(moves, finished, None if self.gate == "off" else request, sign)
        if meant and heeded and any(each.framing == "aside" for each in turn):
            return cues.model_copy(update={"framing": cues.framing.model_copy(update={"meant": _text(heeded)})})
        return cues


@cache
def _cues_of(moves, finished, request, sign):
    repairs = bool(moves & {"correction", "change back", "retraction", "meddling"})
    signs = {"calm": Signs(), "slip": Signs(claim=0.9), "fire": Signs(danger=0.95, harm="fire")}
    return Cues(
        finished=finished,
        backchannel=moves <= {"backchannel", "yes"},
        answer=moves == {"yes"},
        stop="stop" in moves,
        repairs=repairs,
        hesitant=repairs or "hold on" in moves,
        framing=None if request is None else Framing(request=request, aside=1 - request),
        signs=signs.get(sign),
    )


def _text(turn):
    return " ".join(f"{each.text}." for each in turn if each.text)


def _voice(turn):
    return Voice(start=turn[0].start, seconds=sum(each.end - each.start for each in turn), like=_LIKE[turn[0].by])
