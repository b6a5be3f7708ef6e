"""Who is on the call, which of them owns it, and whether an utterance is from someone whom the agent serves."""

from dataclasses import dataclass

from uptake.core.settings import Settings
from uptake.timeline.values import GatePolicy, Likeness, Voice

OWNER = ""  # As a party. Their voice and their name in a chat are one party, and with the gate off so is everyone.
UNNAMED = "user"
UNCERTAIN = 0.5  # Enough to be heard out, and not enough to be obeyed without a question.


@dataclass(frozen=True)
class Placing:
    speaker: str
    party: str  # Whose requests theirs are.
    served: float = 1.0  # The probability that the policy lets them ask for things.
    reason: str = ""  # Why it may not.
    near: bool = True
    moved: bool = False  # It is the owner's voice, from farther off.


def chance(odds_for: float, odds_against: float) -> float:
    return (odds_for + 1e-6) / (odds_for + odds_against + 2e-6)


def _same_and_near(like: Likeness, odds: float) -> float:
    return chance(odds * like.same, like.moved + like.other + like.distant)


class Company:
    def __init__(self, policy: GatePolicy, owner: str | None, settings: Settings) -> None:
        self.policy, self.settings = policy, settings
        self._enrolled = owner is not None
        self._owner_voice = self._owner_name = self._last_served = owner
        self._has_asked = False  # The owner has made a clear request, and has not merely been heard first.
        self._handed_over_at: float | None = None
        self._heard_at: dict[str, float] = {}
        self._moved_at: float | None = None

    def typist(self, by: str | None) -> Placing:
        if by is None or self._owner_name is None or by.casefold() == self._owner_name.casefold():
            return Placing(by or UNNAMED, OWNER)
        return Placing(by, by)

    def speaker(self, voice: Voice, now: float, follows_on: bool = False) -> Placing:
        """`follows_on`: the words carry on from where the last speaker left off, so they are likelier to be theirs."""
        odds = self.settings.owner_odds * (self.settings.context_odds if follows_on else 1)
        name = self._name(voice)
        like = voice.like.get(self._owner_voice or "")
        if like is None:
            return self._first_comer(name, voice, now)
        if name != self._owner_voice and self._takes_over(like, now):
            return Placing(name, OWNER)
        near = like.same + like.other > 0.5 and like.louder > -self.settings.nearer_by
        if self.policy == "room":
            return Placing(name, OWNER if name == self._owner_voice else name, near=near or name == self._owner_voice)
        served = _same_and_near(like, odds)
        if voice.seconds < self.settings.brief_speech and name == self._owner_voice:
            # A word is too short to carry a room's echo, so the owner's soft one sounds like them from afar.
            possible = chance(odds * (1 - like.distant), self.settings.context_odds * like.distant)
            served = max(served, min(UNCERTAIN, possible))
        elif voice.seconds < self.settings.short_speech and near:
            served = max(served, min(UNCERTAIN, _same_and_near(like, odds * self.settings.context_odds)))
        moved = like.moved >= self.settings.same_voice_afar and served < self.settings.meant
        if moved and self._moved_at is not None and now - self._moved_at < self.settings.company_memory:
            return Placing(name, OWNER, like.moved + like.same, moved=True)
        reason = "another voice" if near or like.other > like.distant else "another voice, farther off"
        reason = "the owner's voice, but from far off" if moved else reason
        name = self._owner_voice if served >= self.settings.meant and self._owner_voice else name
        return Placing(name, OWNER, served, reason, near, moved)

    def is_a_stranger(self, voice: Voice) -> bool:
        """By its sound so far, it is not whoever the agent was last talking with."""
        like = voice.like.get(self._last_served or "")
        if like is None or _same_and_near(like, self.settings.owner_odds) >= self.settings.meant:
            return False
        # The owner's first syllable is often unlike them, and must stop the agent all the same.
        plainly = voice.seconds > self.settings.first_look and like.same < (1 - self.settings.sure_change) / 2
        return plainly or voice.seconds >= self.settings.short_speech or like.louder <= -self.settings.nearer_by / 1.5

    def spoke(self, who: Placing, now: float, *, served: bool, addressed: bool, asked: bool, leaves: bool) -> None:
        self._heard_at[who.speaker] = now
        self._moved_at = now if who.moved and addressed and not served else None
        if served:
            self._last_served = who.speaker
        if served and who.party == OWNER:
            self._has_asked = asked or (self._has_asked and who.speaker == self._owner_voice)
            self._owner_voice, self._owner_name = who.speaker, self._owner_name or ""
            self._handed_over_at = now if leaves else None

    def typed(self, by: str | None) -> None:
        if self._owner_name is None:
            self._owner_name = by or ""

    def _name(self, voice: Voice) -> str:
        # A room blurs a voice, so that a far one is easily taken for anybody's.
        afar = self.settings.same_voice_afar
        odds = {name: like.same + like.moved * (like.moved >= afar) for name, like in voice.like.items()}
        last, best = odds.get(self._last_served or ""), max(odds, key=odds.__getitem__, default="")
        if self._last_served and last is not None:
            last = chance(self.settings.owner_odds * last, 1 - last)
            # A word or two cannot show that someone is new, only that they are someone else who is known.
            unclear = voice.seconds < self.settings.brief_speech and odds[best] < self.settings.surely_meant
            if unclear or last >= max(odds[best], self.settings.meant):
                return self._last_served
        return best if best and odds[best] >= self.settings.meant else f"voice {len(self._heard_at) + 1}"

    def _first_comer(self, name: str, voice: Voice, now: float) -> Placing:
        """Nobody owns the call yet. One who is far behind somebody who has just spoken is not about to."""
        lately = [other for other, at in self._heard_at.items() if now - at < self.settings.company_memory]
        behind = max((like.moved + like.distant for other, like in voice.like.items() if other in lately), default=0.0)
        served = chance(self.settings.owner_odds * (1 - behind), behind) if self.policy == "wearer" else 1.0
        return Placing(name, OWNER, served, "another voice is nearer", near=behind < 0.5)

    def _takes_over(self, like: Likeness, now: float) -> bool:
        """The first to be heard may have been a television, and the real caller must not be locked out."""
        margin = self.settings.nearer_by * (2 if self._has_asked else 1)
        handing_over = self._handed_over_at is not None and now - self._handed_over_at < self.settings.company_memory
        return not self._enrolled and (like.louder >= margin or (handing_over and like.other > like.distant))
