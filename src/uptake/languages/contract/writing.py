"""How a language is written, and the closed classes of its words."""

from typing import Protocol

from uptake.languages.contract.folder import Folder, Part
from uptake.languages.phrases import Phrases


class Writing(Protocol):
    def claim(self, text: str) -> float:
        """From 0 to 1, how plainly the text is in this language. A name or a loanword alone makes no claim."""

    def asks_for(self, text: str) -> str:
        """The English name, in lower case, of the language that the text does nothing but ask for. Or anything else."""

    def words(self, text: str) -> list[str]:
        """Each with its marks, so that `spacing.joined` gives the text again."""

    def terms(self, text: str) -> set[str]:
        """The words that tell what it is about, without their endings."""


class Words(Protocol):
    FILLER: Phrases
    POLITE: Phrases
    PADDING: Phrases
    LEAD_IN: Phrases
    ASKING: Phrases
    BACKCHANNEL: Phrases
    LAUGHTER: Phrases
    YES: Phrases
    AFTER_A_YES: Phrases  # What may go with a yes and the name of the deed, and add nothing to them.
    NO: Phrases
    YES_OR_NO: Phrases  # Either, by its tone.
    NO_THANKS: Phrases  # A refusal that has no word for "no", and that takes back nothing which is done.
    STOP: Phrases
    HOLD_ON: Phrases
    RESUME: Phrases
    CARRY_ON: Phrases
    NEVER_MIND: Phrases
    UNDO: Phrases
    LEAVE_IT: Phrases  # Words for undoing, denied by an ending that would itself take a request back.
    CHANGE: Phrases
    REPAIR: Phrases
    PROHIBITION: Phrases
    PRONOUN: Phrases
    HOW_IS_IT_GOING: Phrases
    APOLOGY: Phrases
    GREETING: Phrases
    THANKS: Phrases
    FAREWELL: Phrases
    REPEAT: Phrases
    ABILITIES: Phrases
    CLAIM_OF_SUCCESS: Phrases
    HALTING_HINT: str

    def only_sounds_like_yes(self, text: str) -> bool:
        """For words that are all `YES`: said so, they may as well ask, stall or decline."""


class Written(Folder):
    writing = Part[Writing]()
    words = Part[Words]()
