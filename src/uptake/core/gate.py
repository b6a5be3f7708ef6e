"""Whether an utterance was meant for the agent, and so whether it gets silence, an answer or a tool.

Two things must both be so: that the speaker is one whom the policy serves, and that they were addressing the agent.
The wording speaks to the second, and the conversation so far sets how readily it is believed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf, log
from typing import Literal, get_args

from uptake.core.company import OWNER, Company, Placing, chance
from uptake.core.policy import GateView, Policy
from uptake.core.regard import NOT_SEEN, Bearing, Regard
from uptake.core.settings import Settings
from uptake.errors import UptakeError
from uptake.timeline.commands import Command, Gated, Recognised
from uptake.timeline.values import Cues, Doubt, Framing, GateDecision, GatePolicy, Plan, Proposal, Remark, Voice

OVERHEARD_KEPT = 3
LONG_UTTERANCE = 5.0  # Seconds, at which a policy's measure of length reaches 1.
SUREST = 0.98  # That sound and wording can be, when the picture says otherwise.

# What the agent is waiting for: nothing, a reply to a general question, a value or a yes.
# Or else the words would start a call unprompted, order one in detail, mend one, or halt one that is about to start.
Expecting = Literal["nothing", "reply", "value", "start", "order", "mend", "halt"]

_ANYONE = Placing("", OWNER)


@dataclass(frozen=True)
class Utterance:
    text: str
    cues: Cues
    voice: Voice | None = None  # None if it was typed.
    by: str | None = None
    quoted: tuple[str, ...] = ()


@dataclass(frozen=True)
class Verdict:
    utterance: Utterance
    who: Placing
    addressed: float
    passes: bool
    reason: str
    bearing: Bearing = NOT_SEEN
    view: GateView | None = None  # What a policy was shown.

    @property
    def meant(self) -> float:
        return self.who.served * self.addressed


def check_gate(policy: GatePolicy, owner: str | None) -> None:
    if policy not in get_args(GatePolicy):
        raise UptakeError(f"gate: {policy!r} is not 'wearer', 'room' or 'off'")
    if owner is not None and policy == "off":
        raise UptakeError(f"owner: with the gate off anyone is served, so {owner!r} would not be told apart")


class Gate:
    def __init__(self, policy: GatePolicy, owner: str | None, settings: Settings) -> None:
        self.on = policy != "off"
        self.company = Company(policy, owner, settings)
        self.regard = Regard(settings)
        self.learned: Policy | None = None
        self.last_view: GateView | None = None  # Of the utterance that was last ruled on.
        # What has been seen of the user in speech that was served, and so would be missed.
        self._lips_known = self._faces_it = False
        self.hears_out = False  # Thinking aloud is for a tutor to hear.
        self.overheard: list[Remark] = []
        self._fresh = 0  # Of those, how many came since it was last addressed. Older ones lapse at the next turn.
        self._party = OWNER  # Who was served last.
        self._asides: list[float] = []  # When those near by have talked past the agent, since it was last addressed.
        self._aside_at = -inf
        self._asked_at: float | None = None  # When it last asked "was that for me?" and got no yes.

    @property
    def _settings(self) -> Settings:
        return self.company.settings

    def weigh(self, utterance: Utterance, now: float, expecting: Expecting) -> Verdict:
        if not self.on:
            return Verdict(utterance, _ANYONE, 1.0, True, "")
        settings, voice = self._settings, utterance.voice
        follows_on = expecting in ("value", "mend", "halt") and not utterance.cues.answer
        who = self.company.speaker(voice, now, follows_on) if voice else self.company.typist(utterance.by)
        framing = utterance.cues.framing or Framing(request=1)
        spelt_out = follows_on and utterance.cues.spells  # To the classifier, a row of letters is a murmur.
        if utterance.cues.answer or utterance.cues.stop:  # Such words are the same to anyone.
            framing = Framing(request=utterance.cues.stop, talk=not utterance.cues.stop)
        elif utterance.cues.signs and utterance.cues.signs.directives:  # Nobody tells themselves how to take turns.
            framing = Framing(request=1 - framing.aside, aside=framing.aside)
        elif self.hears_out or spelt_out or (voice is None and self._is_worth_watching(utterance.cues)):
            framing = Framing(request=framing.request, talk=framing.talk + framing.musing, aside=framing.aside)

        asides = sum(now - at < settings.company_memory for at in self._asides)
        private = voice is None and utterance.by is None
        among_others = bool(asides) or who.party != self._party or utterance.by is not None
        lean = settings.context_odds ** ((-1 if among_others and not private else 1) + _LEANS.get(expecting, 0))
        for_it = framing.request + framing.talk * chance(lean, 1)
        setting = 1 if private else (0 if among_others else 0.5) - asides / 3
        if voice and voice.start < self._aside_at + settings.aside_lingers:
            setting -= 2 * bool(settings.aside_lingers and expecting != "halt")
        boost = settings.context_odds ** (_BOOSTS.get(expecting, 0) + setting)
        addressed = chance(boost * for_it, max(0.0, 1 - for_it))
        if expecting == "halt" and (utterance.cues.repairs or utterance.cues.hesitant):
            # Better to ask than to act on what the user may have taken back.
            addressed = max(addressed, settings.meant + 0.1)

        reasons = {
            "it was worded for someone else": framing.aside,
            "it was worded as thinking aloud": framing.musing,
            "it was a remark that asked for nothing": framing.talk * chance(1, lean),
        }
        why_not = max(reasons, key=reasons.__getitem__)
        bearing = self.regard.bearing(voice, now) if voice and not utterance.cues.stop else NOT_SEEN
        if bearing.turned_away:
            odds = settings.unlike_them_odds if self._faces_it else settings.context_odds
            addressed, why_not = _doubted(addressed, odds), "the speaker was turned away"
        if bearing.kept_still:  # In a room, others may speak from out of view.
            surely = self._lips_known and self.company.policy == "wearer"
            served = _doubted(who.served, settings.unlike_them_odds if surely else settings.context_odds)
            who = replace(who, served=served, reason="the mouth in view was still")
        reason = who.reason if who.served < addressed else why_not
        verdict = Verdict(utterance, who, addressed, who.served * addressed >= settings.meant, reason, bearing)
        # No policy lets a stranger in, or keeps a "stop" out.
        if self.learned and voice and who.served >= settings.meant and not utterance.cues.stop:
            view = GateView(
                served=_sureness(who.served),
                addressed=_sureness(addressed),
                request=framing.request,
                talk=framing.talk,
                aside=framing.aside,
                musing=framing.musing,
                length=min(1, voice.seconds / LONG_UTTERANCE),
                unfinished=1 - utterance.cues.finished,
                among_others=among_others,
                hears_out=self.hears_out,
                starts_a_call=expecting in ("start", "order"),
                awaited=expecting in ("reply", "value", "mend", "halt"),
                advised_serve=verdict.passes,
            )
            passes = self.learned.serves(view)
            reason = "the policy took it as meant for someone else" if verdict.passes and not passes else reason
            return Verdict(utterance, who, addressed, passes, reason, bearing, view)
        return verdict

    def _is_worth_watching(self, cues: Cues) -> bool:
        """Speech is watched whatever the verdict, but typing only once it has been let through."""
        return bool(cues.signs and max(cues.signs.danger, cues.signs.claim) >= self._settings.sure_finding)

    def heard(self, verdict: Verdict, now: float) -> Iterator[Command]:
        """An utterance is over, and all that follows is weighed in its light."""
        if not self.on:
            return
        self.last_view = verdict.view
        who, utterance, framing = verdict.who, verdict.utterance, verdict.utterance.cues.framing
        if utterance.voice:
            self.company.spoke(
                who,
                now,
                served=verdict.passes,
                addressed=verdict.addressed >= self._settings.meant,
                asked=framing is not None and framing.request >= self._settings.surely_meant,
                leaves=utterance.cues.hands_over,
            )
            moved = who.moved and verdict.passes
            if not who.moved or moved:
                yield Recognised(
                    t=now, start=utterance.voice.start, speaker=who.speaker, served=verdict.passes, moved=moved
                )
        elif verdict.passes:
            self.company.typed(utterance.by)
        if verdict.passes:
            self._party, self._asides = who.party, []
            self._lips_known |= verdict.bearing.spoke
            self._faces_it |= verdict.bearing.faced
            self.overheard = self.overheard[len(self.overheard) - min(self._fresh, len(self.overheard)) :]
            self._fresh = 0
        elif who.near and not (utterance.cues.backchannel or utterance.cues.answer):
            self._asides = [*self._asides[-2:], now]
        if not verdict.passes and who.near and framing and framing.aside > 1 / 2:
            # A name that is called is too short to know its speaker by, and may pass for a murmur.
            self._aside_at = now
        if not verdict.passes or (framing and framing.meant):
            remark = Remark(by="user", text=utterance.text, speaker=who.speaker)
            self.overheard = [*self.overheard[1 - OVERHEARD_KEPT :], remark]
            self._fresh += 1
        if not verdict.passes:
            yield _record(verdict, now, "silence", verdict.reason)

    def is_a_guest(self, verdict: Verdict) -> bool:
        """They may suggest, but only the owner may ask."""
        return self.company.policy == "wearer" and verdict.who.party != OWNER

    def vet(
        self, plan: Plan, verdict: Verdict, now: float, writes: set[str], *, partly_sure: bool = False
    ) -> tuple[Plan, list[Command]]:
        """The plan as far as its speaker may have it. `writes` names the tools that change something.

        `partly_sure`: earlier words of the plan's were surely for the agent, and are owed an answer.
        """
        if not self.on:
            return plan, []
        doubt: Doubt = None
        party, reason = verdict.who.party, "it was addressed to the agent by someone whom it serves"
        if plan.consent:
            self._asked_at = None
        if verdict.who.served < self._settings.surely_meant:  # A read may tell a stranger what is the owner's.
            writes = {proposal.name for proposal in plan.proposals}
        if self.is_a_guest(verdict):
            plan = Plan(proposals=tuple(p for p in plan.proposals if p.after or not p.missing), keeps_draft=True)
            party, doubt, reason = OWNER, "guest", "it came from someone other than the owner"
        elif verdict.meant < self._settings.surely_meant and any(_acts(p, writes) for p in plan.proposals):
            doubt, reason = "unsure", f"it is in doubt: {verdict.reason}"
            if verdict.who.served < self._settings.surely_meant:  # Nor can their yes settle an earlier doubt.
                plan = plan.model_copy(update={"consent": False})
            owed = partly_sure or any(proposal.replaces for proposal in plan.proposals)
            if self._asked_at is not None and now - self._asked_at < self._settings.ask_again_after and not owed:
                plan, reason = Plan(retracts=plan.retracts, keeps_draft=True), f"{reason}, and it has asked already"
            else:
                self._asked_at = now
        marked = (_marked(p, party, doubt or self._vagueness(p, verdict, writes), writes) for p in plan.proposals)
        plan = plan.model_copy(update={"proposals": tuple(marked)})
        doubts = {proposal.doubt for proposal in plan.proposals}
        if "quoted" in doubts:
            reason = "the request is in quoted text"
        elif "vague" in doubts:
            reason = "the words only hint at a tool"
        decision: GateDecision
        if doubts - {None}:
            decision = "ask" if doubts & {"unsure", "vague"} else "on_hold"
        else:
            decision = "silence" if doubt else "tool" if plan.proposals or plan.retracts or plan.consent else "answer"
        return plan, [_record(verdict, now, decision, reason)]

    def _vagueness(self, proposal: Proposal, verdict: Verdict, writes: set[str]) -> Doubt:
        framing = verdict.utterance.cues.framing
        harmless = proposal.name not in writes and (framing is None or framing.request >= self._settings.surely_meant)
        return "vague" if proposal.fit < self._settings.sure_bare_tool and not (proposal.missing or harmless) else None


# Powers of `Settings.context_odds`: for words that could be said to anyone, and for any words at all.
_LEANS: dict[Expecting, float] = {"reply": 1, "value": 1.5, "start": -1.5, "order": -1.5, "mend": 2, "halt": 2}
_BOOSTS: dict[Expecting, float] = {"value": 0.5, "order": 1, "mend": 1.5, "halt": 1.5}


def _sureness(probability: float) -> float:
    """Its log odds, scaled so that -1 and 1 are about one in a thousand."""
    return max(-1.0, min(1.0, log(chance(probability, 1 - probability) / chance(1 - probability, probability)) / 7))


def _doubted(probability: float, odds_against: float) -> float:
    capped = min(probability, SUREST)
    return chance(capped, odds_against * (1 - capped))


def _acts(proposal: Proposal, writes: set[str]) -> bool:
    return proposal.name in writes and bool(proposal.after or not proposal.missing)


def _marked(proposal: Proposal, party: str, doubt: Doubt, writes: set[str]) -> Proposal:
    doubt = None if doubt == "unsure" and not _acts(proposal, writes) else doubt
    return proposal.model_copy(update={"by": party, "doubt": proposal.doubt or doubt})


def _record(verdict: Verdict, now: float, decision: GateDecision, reason: str) -> Gated:
    utterance = verdict.utterance
    chances = {"meant": verdict.meant, "speaker": verdict.who.served, "addressed": verdict.addressed}
    chances |= utterance.cues.framing.model_dump(exclude={"meant"}) if utterance.cues.framing else {}
    return Gated(
        t=now,
        start=utterance.voice.start if utterance.voice else now,
        text=utterance.text,
        speaker=verdict.who.speaker,
        decision=decision,
        probabilities={name: round(value, 3) for name, value in chances.items()},
        reason=reason,
    )
