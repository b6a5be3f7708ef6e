"""How long each stand-in takes, and how its work turns out: as a test has set it, or by the throw of dice."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf

from simulation.planner import plan_for
from uptake.timeline.values import Plan

NEVER = inf


@dataclass
class World:
    hearing: float = 0.2
    planning: float = 0.05
    reasoning: float = 2.0
    tool: float = 0.5
    undo: float = 0.3
    checking: float = 0.1
    voice: float = 0.05
    tool_error: str | None = None
    undo_error: str | None = None
    broken: set = field(default_factory=set)  # Of "hearing", "planning", "checking" and "voice".
    findings: dict = field(default_factory=dict)  # By the word that gives rise to each.
    stalls_after: float = NEVER  # Words of a line.

    def takes(self, part):
        return getattr(self, part)

    def breaks(self, part):
        return ("planning" if part == "reasoning" else part) in self.broken

    def outcome(self, part):
        return {"error": self.tool_error, "result": 1} if part == "tool" else {"error": self.undo_error}

    def words_voiced(self):
        return self.stalls_after

    def plan(self, situation, by):
        return plan_for(situation, by)


# Seconds: as usual, and when slow. The last straddles the part's deadline, so that its answer comes just too late.
SPANS = {
    "hearing": [(0.02, 0.4), (0.4, 2.5), (9.0, 11.0)],
    "planning": [(0.01, 0.2), (0.2, 3.0), (9.0, 11.0)],
    "reasoning": [(0.5, 3.0), (3.0, 12.0), (44.0, 46.0)],
    "tool": [(0.01, 1.0), (1.0, 6.0), (7.5, 9.0)],
    "undo": [(0.01, 1.0), (1.0, 6.0), (7.5, 9.0)],
    "checking": [(0.02, 0.4), (0.4, 1.5), (1.5, 4.0)],
    "voice": [(0.02, 0.2), (0.2, 1.0), (1.0, 3.0)],
}
TROUBLE = [0.0, 0.01, 0.03, 0.1]  # The share of a part's jobs that break, and of those that stall, and that are late.
FAILURES = [{"error": "broken"}, {"error": "cut off", "unknown": True}, {"error": "sold out", "declined": True}]


class RandomWorld:
    """Each part has a good or a bad day, and each of its jobs its own luck."""

    def __init__(self, random, findings):
        self._random, self.findings, self.mishaps = random, findings, Counter()
        self._trouble = {part: random.choice(TROUBLE) for part in SPANS}
        self._trouble |= {part: 2 * self._trouble[part] for part in ("tool", "undo", "reasoning")}
        self._trouble["voice"] /= 4  # It has the most jobs.

    def takes(self, part):
        throw, trouble = self._random.random(), self._trouble[part]
        if throw < trouble:
            self.mishaps[f"stalls of {part}"] += 1
            return NEVER
        return self._random.uniform(*SPANS[part][(throw < 2 * trouble) + (throw < 2 * trouble + 0.15)])

    def breaks(self, part):
        if broken := self._random.random() < self._trouble[part]:
            self.mishaps[f"faults of {part}"] += 1
        return broken

    def outcome(self, part):
        return self._random.choice(FAILURES) if self.breaks(part) else {"result": 1}

    def words_voiced(self):
        if self._random.random() >= self._trouble["voice"]:
            return NEVER
        self.mishaps["stalls of voice"] += 1
        return 1

    def plan(self, situation, by):
        """As the real reader does, it answers words that find nothing to act on."""
        plan = plan_for(situation, by)
        acts = plan.proposals or plan.retracts or plan.consent or plan.reply or plan.unsure
        return plan if acts else Plan(reply="All right.", keeps_draft=True, by=by)
