"""What words mean to an agent that has a body or eyes. Any other agent never loads the model."""

from collections.abc import Callable

from uptake.core.settings import Settings
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.models.gist import FOR_A_BODY, FOR_THE_EYES, Gist
from uptake.models.meanings import MeaningEncoder
from uptake.models.wording import Judge, WordingHead
from uptake.timeline.values import Cues, Framing

LAST_PHRASES = 3
WHOLE = ("go_on", "progress", "naming", "earlier", "survey")  # Nothing need follow them.


class _PlainFirst:
    def __init__(self, head: Judge, language: Language) -> None:
        self._head, self._language = head, language

    def judge(self, text: str) -> dict[str, float]:
        plain = self._language.guiding.plain_gist(text)
        return {kind: float(kind == plain) for kind in Gist.kinds} if plain else self._head.judge(text)


def gist_for(language: Language, meanings: MeaningEncoder) -> Judge:
    """For any language but English, from the head in its folder."""
    head = WordingHead(language.path / "weights" / "gist.safetensors", Gist.kinds, language.wording.features, meanings)
    return _PlainFirst(head, language)


class GistReader:
    def __init__(
        self, load: Callable[[], Judge], settings: Settings, *, moves: bool, language: Language = ENGLISH
    ) -> None:
        self._load, self._settings, self._moves, self.language = load, settings, moves, language
        self._heeded: tuple[str, ...] = FOR_A_BODY * moves
        if moves:
            load()

    def open_eyes(self) -> None:
        """It may have to fetch the model."""
        self._load()
        self._heeded += FOR_THE_EYES

    def applied(self, cues: Cues, text: str) -> Cues:
        """People speak to a robot, or of a picture, as they do to each other, which the gate would take amiss."""
        if not (self._heeded and text):
            return cues
        kinds, framing = self._load().judge(text), cues.framing
        if framing and (for_it := sum(kinds[kind] for kind in self._heeded)) >= self._settings.likely_gist:
            rest = {kind: round(getattr(framing, kind) * (1 - for_it), 4) for kind in ("talk", "aside", "musing")}
            framing = Framing(request=round(1 - sum(rest.values()), 4), meant=framing.meant, **rest)
        whole = sum(kinds[kind] for kind in WHOLE if kind in self._heeded) >= self._settings.sure_gist
        finished = 1.0 if whole and cues.finished and self.language.guiding.is_closed(text) else cues.finished
        halts = self.halts(text) if self._moves else None
        return cues.model_copy(update={"framing": framing, "finished": finished, "halts": halts})

    def halts(self, text: str, *, goes_on: bool = False) -> bool:
        """`goes_on`: the speaker is still at it, and may yet turn the last phrase into something else."""
        guiding = self.language.guiding
        *closed, last = guiding.phrases(text)[-LAST_PHRASES:] or [""]
        if goes_on:
            return any(map(self._halts, closed)) or (self._halts(last) and self._halts(guiding.settled(last)))
        return any(map(self._halts, dict.fromkeys([last, *closed, text])))

    def _halts(self, text: str) -> bool:
        """The plainest ways to say it do not depend on a model."""
        words = self.language.words
        if words.STOP.make_up(text, words.PADDING):
            return True
        return bool(text) and self._load().judge(text)["halt"] >= self._settings.likely_gist
