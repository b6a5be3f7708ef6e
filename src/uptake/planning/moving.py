"""Words for a body: stop, carry on, how is it going, and in what order to do things."""

from collections.abc import Callable, Set

from uptake.core.settings import Settings
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.models.wording import Judge
from uptake.timeline.values import CallView, Plan, Proposal, Situation

Read = Callable[[Situation], Plan]

STEERING = ("halt", "go_on", "progress")
FRESH = 2  # Turns since a stop: that one, and one more.


class Mover:
    def __init__(
        self, gist: Callable[[], Judge], motions: Set[str], settings: Settings, language: Language = ENGLISH
    ) -> None:
        self._model, self._motions, self._settings, self._language = gist, motions, settings, language

    def read(self, read: Read, situation: Situation) -> Plan:
        """`read` is for whatever else the words ask."""
        live = [call for call in situation.calls if call.moves and call.state in ("held", "running")]
        stopped = [call for call in situation.calls if call.halted is not None]
        if not (live or stopped) or situation.draft or any(call.wants_consent for call in situation.calls):
            return self._in_order(read(situation), queues=bool(situation.draft and situation.draft.queues))
        text, guiding, lines = situation.words, self._language.guiding, self._language.lines
        (kind, chance), parts = self._gist(text), guiding.phrases(text)
        rest = "".join(part for part in parts if self._gist(part)[0] != "halt")
        halts = rest != text or kind == "halt"
        plan = self._requests(read, situation, rest, halts=halts)
        steers = kind in STEERING and chance >= self._settings.sure_gist
        if plan.proposals and (not steers or any(proposal.arguments for proposal in plan.proposals)):
            queues = guiding.queues(text) and not (halts or self._language.words.CHANGE.within(text))
            mends_the_queue = any(proposal.replaces == call.call for proposal in plan.proposals for call in live[1:])
            return self._in_order(plan.model_copy(update={"floor": None}), queues=queues or mends_the_queue)
        if kind == "go_on" and not self._language.asking.is_question(text):
            again = () if live else tuple(map(_again, stopped))
            return Plan(proposals=again, reply="" if again else lines.CARRYING_ON, why="the user wants it to go on")
        if kind in ("progress", "go_on") and chance >= self._settings.likely_gist:
            reply = (live[0].progress or lines.STILL_WORKING) if live else lines.STANDING_STILL
            return Plan(reply=reply, why="the user asked how it goes")
        return Plan(retracts=tuple(call.call for call in live), why="the user said stop") if halts else plan

    def _requests(self, read: Read, situation: Situation, rest: str, *, halts: bool) -> Plan:
        """A remark beside a motion, or the reason for a stop, must not be read as where to go next."""
        words = self._language.words
        if not words.LEAD_IN.after(rest):
            return Plan() if halts else read(situation)
        plan = read(situation)
        if halts and not plan.proposals:
            plan = read(situation.model_copy(update={"words": rest}))
        repairs = words.CHANGE.within(rest) or self._language.guiding.redirects(rest)
        if repairs or self._gist(rest)[0] == "move":
            return plan
        kept = tuple(p for p in plan.proposals if p.name not in self._motions or not (halts or p.replaces))
        return plan if kept == plan.proposals else Plan(proposals=kept, why="it changes nothing in the motion")

    def _in_order(self, plan: Plan, *, queues: bool) -> Plan:
        """What follows a motion that lacks a value waits for that one."""
        ordered, draft = [], ""
        for proposal in plan.proposals:
            follows = draft and proposal.name in self._motions and not proposal.after
            ordered.append(
                proposal.model_copy(update={"after": draft if follows else proposal.after, "queues": queues})
            )
            draft = proposal.name if proposal.name in self._motions and (proposal.missing or draft) else draft
        return plan.model_copy(update={"proposals": tuple(ordered)})

    def _gist(self, text: str) -> tuple[str, float]:
        if plain := self._language.guiding.plain_gist(text):
            return plain, 1.0
        return max(self._model().judge(text).items(), key=lambda each: each[1])


def _again(call: CallView) -> Proposal:
    """After other talk, "go on" may be about that."""
    stale = (call.halted or 0) > FRESH
    return Proposal(name=call.name, arguments=call.arguments, request=call.request, needs_yes=stale)
