"""What words mean to an agent that has a body or eyes. Any other agent never loads the model."""

from collections.abc import Callable

from uptake.core.settings import Settings
from uptake.languages.english import words
from uptake.languages.english.clauses import phrases
from uptake.models.gist import FOR_A_BODY, FOR_THE_EYES, Gist
from uptake.timeline.values import Cues, Framing

LAST_PHRASES = 3
WHOLE = ("go_on", "progress", "naming", "earlier", "survey")  # Nothing need follow them.


class GistReader:
    def __init__(self, load: Callable[[], Gist], settings: Settings, *, moves: bool) -> None:
        self._load, self._settings, self._moves = load, settings, moves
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
        finished = 1.0 if whole and cues.finished and text.endswith(("?", "!", ".")) else cues.finished
        halts = self.halts(text) if self._moves else None
        return cues.model_copy(update={"framing": framing, "finished": finished, "halts": halts})

    def halts(self, text: str, *, goes_on: bool = False) -> bool:
        """`goes_on`: the speaker is still at it, and the next word may make "stop" into "stop by"."""
        *closed, last = [phrase.value for phrase in phrases(text)][-LAST_PHRASES:] or [""]
        if goes_on:
            return any(map(self._halts, closed)) or (self._halts(last) and self._halts(last.rpartition(" ")[0]))
        return any(map(self._halts, dict.fromkeys([last, *closed, text])))

    def _halts(self, text: str) -> bool:
        """The plainest ways to say it do not depend on a model."""
        if words.STOP.make_up(text, words.PADDING):
            return True
        return bool(text) and self._load().judge(text)["halt"] >= self._settings.likely_gist
