"""What is said in a random call, and what was meant by it. Only the text ever reaches the core."""

from dataclasses import dataclass

from simulation.planner import TOOLS
from simulation.world import NEVER

OWNER, GUEST, TELEVISION = "voice 1", "voice 2", "voice 3"
WRITES = {name for name, policy in TOOLS.items() if policy.effect != "read"}
_TOOLS = [*TOOLS, "send", "hold", "hold", "pay"]
_FOLLOWERS = ["send", "hold", "pay"]
_MOVES = {
    "request": 22,
    "two requests": 3,
    "chain": 5,
    "draft": 2,
    "repeat": 5,
    "correction": 17,
    "change back": 3,
    "retraction": 8,
    "yes": 3,
    "backchannel": 6,
    "noise": 5,
    "stop": 2,
    "question": 5,
    "hold on": 1,
    "slip": 4,
}
_BAG = [move for move, weight in _MOVES.items() for _ in range(weight)]
_PLAIN = {"yes": "yes", "backchannel": "mm", "noise": "", "stop": "stop", "hold on": "hold_on"}


@dataclass(eq=False)
class Utterance:
    move: str
    text: str
    asks: tuple = ()  # The values that are wanted from now on.
    revokes: str = ""  # The value that no longer is.
    by: str = OWNER
    framing: str = "request"  # Or "doubtful", or an "aside" to somebody else.
    typed: bool = False
    start: float = NEVER
    end: float = NEVER
    noticed: float = NEVER  # When the core was first told of it.

    @property
    def spoken_by_owner(self):
        return self.by == OWNER and not self.typed

    @property
    def for_the_agent(self):
        """Beyond doubt, and from the person in charge."""
        return self.by == OWNER and self.framing == "request" and self.move not in ("backchannel", "noise", "yes")


class Caller:
    """Every value is new, unless it is repeated on purpose, so a call shows which words it came from."""

    def __init__(self, random, *, among_others):
        self._random, self._among_others = random, among_others
        self._count, self._requests, self._swapped = 0, [], None

    def next(self, question=None):
        """`question` is the kind of the agent's last line, if that asked something."""
        random = self._random
        if self._among_others and random.random() < 0.22:
            return self._from_the_room(question)
        if question and random.random() < 0.75:
            return self._make("value" if question == "ask" else "yes")
        return self._make(random.choice(_BAG) if self._requests else "request")

    def _from_the_room(self, question):
        random, by = self._random, self._random.choice([OWNER, GUEST, GUEST, TELEVISION])
        if by == OWNER:
            value, framing = self._value(), random.choice(["aside", "doubtful"])
            return Utterance(framing, f"{random.choice(_TOOLS)} {value}", (value,), framing=framing)
        if question and random.random() < 0.7:
            return Utterance("yes", "yes", by=by)
        if self._requests and random.random() < 0.25:
            return Utterance("meddling", f"swap {self._requests[-1][1]} {(value := self._value())}", (value,), by=by)
        return Utterance("another's request", f"{random.choice(_TOOLS)} {(value := self._value())}", (value,), by=by)

    def _make(self, move):
        random, requests = self._random, self._requests
        match move:
            case "request" | "chain" | "slip":
                text, value = self._request(random.choice(["", "", "", "", "", "doubtful", "-"]))
                more = {"chain": f". {random.choice(_FOLLOWERS)} it", "slip": f". {random.choice(['slip', 'fire'])}"}
                return Utterance(move, text + more.get(move, ""), (value,))
            case "two requests":
                texts, values = zip(self._request(), self._request(), strict=True)
                return Utterance(move, ". ".join(texts), values)
            case "draft":
                return Utterance(move, random.choice(_FOLLOWERS))
            case "value":
                return Utterance(move, f"it's {(value := self._value())}", (value,))
            case "repeat":
                return Utterance(move, " ".join(requests[-1]), requests[-1][1:])
            case "correction" | "change back" | "retraction":
                return self._amend(move)
            case "question":
                return Utterance(move, f"why {self._value()}")
        return Utterance(move, _PLAIN[move])

    def _amend(self, move):
        place = -1 if self._random.random() < 0.8 else -min(2, len(self._requests))
        tool, old = self._requests[place]
        if move == "retraction":
            return Utterance(move, f"scrap {old}", revokes=old)
        back = move == "change back" and self._swapped and self._swapped[1] == old
        new = self._swapped[0] if back else self._value()
        self._requests[place], self._swapped = (tool, new), (old, new)
        return Utterance(move if back else "correction", f"swap {old} {new}", (new,), old)

    def _request(self, manner=""):
        value = self._value()
        value = {"doubtful": f"doubtful_{value}", "-": f"{value}-"}.get(manner, value)
        self._requests = [*self._requests[-1:], (self._random.choice(_TOOLS), value)]
        return " ".join(self._requests[-1]), value

    def _value(self):
        self._count += 1
        return f"v{self._count}x"


def origin(record):
    """The value that a call was made from. One that was filled in from a result has that result's 1 at its end."""
    return record.arguments["x"].rstrip("1")
