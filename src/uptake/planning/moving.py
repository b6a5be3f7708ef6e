"""Words for a body that is moving, or has just been stopped: stop, carry on, how is it going, and what to do next."""

from collections.abc import Callable

from uptake.core.settings import Settings
from uptake.languages.english import lines, words
from uptake.languages.english.clauses import phrases
from uptake.models.gist import Gist
from uptake.timeline.values import CallView, Plan, Proposal, Situation

STEERING = ("halt", "go_on", "progress")


class Mover:
    def __init__(self, gist: Callable[[], Gist], settings: Settings) -> None:
        self._model, self._settings = gist, settings

    def read(self, read: Callable[[Situation], Plan], situation: Situation) -> Plan:
        """`read` is for whatever else the words ask."""
        motions = [call for call in situation.calls if call.moves]
        live = [call for call in motions if call.state in ("held", "running")]
        stopped = [call for call in motions if call.recent and call.state in ("cancelled", "dropped")]
        stopped = stopped or [call for call in motions[-1:] if call.state == "cancelled"]
        if not (live or stopped) or any(call.wants_consent for call in situation.calls):
            return read(situation)
        kind, chance = (
            ("go_on", 1.0) if words.CARRY_ON.make_up(situation.words, words.PADDING) else self._gist(situation.words)
        )
        parts = [phrase.value for phrase in phrases(situation.words)]
        rest = "".join(part for part in parts if self._gist(part)[0] != "halt")
        halts = rest != situation.words or (kind == "halt" and chance >= self._settings.likely_gist)
        plan = read(situation) if words.LEAD_IN.after(rest) else Plan(unsure=True)
        if halts and not plan.proposals and words.LEAD_IN.after(rest):
            plan = read(situation.model_copy(update={"words": rest}))
        asks = [proposal for proposal in plan.proposals if not (halts and proposal.missing)]
        if asks and (
            chance < self._settings.sure_gist or kind not in STEERING or any(proposal.arguments for proposal in asks)
        ):
            queues = words.QUEUED.within(situation.words) and not words.CHANGE.within(situation.words)
            return plan.model_copy(update={"queues": queues and not halts, "floor": None})
        if kind == "go_on":
            again = () if live else tuple(map(_again, stopped))
            return Plan(proposals=again, reply="" if again else lines.CARRYING_ON, why="the user wants it to go on")
        if kind == "progress" and chance >= self._settings.likely_gist:
            reply = (live[0].progress or lines.STILL_WORKING) if live else lines.STANDING_STILL
            return Plan(reply=reply, keeps_draft=True, why="the user asked how it goes")
        if halts:
            return Plan(retracts=tuple(call.call for call in live), why="the user said stop")
        return plan

    def _gist(self, text: str) -> tuple[str, float]:
        return max(self._model().judge(text).items(), key=lambda each: each[1])


def _again(call: CallView) -> Proposal:
    return Proposal(name=call.name, arguments=call.arguments, request=call.request)
