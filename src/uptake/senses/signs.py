"""What the quick screen sees in the words: a danger, a claim, a feeling, a search for a word, an instruction."""

from collections.abc import Iterable, Iterator

from uptake.languages.english import directing, statements, words
from uptake.languages.english.speakable import sentences
from uptake.languages.phrases import stems
from uptake.models.screen import DIRECTIVES, FEELINGS, HARMS, Screen
from uptake.timeline.signs import Directive, Signs

LAST_WORDS, LAST_SENTENCES = 36, 3
MOST_INSTRUCTIONS = 60  # Sentences.
SURE_DIRECTIVE, SURE_AMONG_MANY = 0.6, 0.8  # Most sentences of a long prompt are about something else.
APPROVING = 0.8  # From which words over the agent's are a mere backchannel.
ONLY_CHOICES = 0.8  # The share of its telling words from which a request only picks among the tools' choices.


class SignReader:
    def __init__(self, screen: Screen, choices: Iterable[str] = ()) -> None:
        self._screen, self._choices = screen, stems(" ".join(choices))

    def read(self, text: str) -> Signs:
        latest = _latest(text)
        kinds, closings = self._screen.judge(latest), directing.closings(text)
        directives = tuple(self._directives(sentences(text)[-LAST_SENTENCES:], SURE_DIRECTIVE))
        others = [each for each in sentences(text) if all(each != directive.said for directive in directives)]
        chances = {name: kinds[name] for name in ("stakes", "claim", "searching", "narrowing")}
        chances |= {"danger": sum(kinds[harm] for harm in HARMS), "felt": sum(kinds[each] for each in FEELINGS)}
        if self._only_picks(latest):
            chances["danger"] = 0.0
        return Signs(
            harm=max(HARMS, key=kinds.__getitem__),
            feeling=max(FEELINGS, key=kinds.__getitem__),
            directives=directives,
            asks_too=bool(directives) and not all(map(statements.asks_for_nothing, others)),
            closings=closings,
            done=any(map(directing.FINISHED.closes, closings)),
            lost_place=directing.LOST_PLACE.within(text),
            **{name: round(chance, 3) for name, chance in chances.items()},
        )

    def approves(self, text: str) -> bool:
        return self._screen.judge(_latest(text))["approving"] >= APPROVING

    def instructions(self, text: str) -> tuple[Directive, ...]:
        said = [sentence for line in text.splitlines() for sentence in sentences(line.strip(" -*\t"))]
        if not said[1:]:
            return tuple(self._directives(said, SURE_DIRECTIVE))
        # "Only when they ask" is as often said of a tool as of speaking, and a wrong silence costs most.
        found = self._directives(said[:MOST_INSTRUCTIONS], SURE_AMONG_MANY)
        return tuple(each for each in found if each.kind != "listen" or directing.OF_TALK.within(each.said))

    def _only_picks(self, text: str) -> bool:
        """The screen does not know the app's trade, whose everyday words may sound alarming outside it."""
        telling = stems(words.FUNCTION_WORDS.without(text))
        return bool(telling) and len(telling & self._choices) >= ONLY_CHOICES * len(telling)

    def _directives(self, said: list[str], sure: float) -> Iterator[Directive]:
        for number, sentence in enumerate(said):
            kinds = self._screen.judge(sentence)
            kind = max(DIRECTIVES, key=kinds.__getitem__)
            if sum(kinds[each] for each in DIRECTIVES) >= sure:
                about = directing.subject(sentence) if kind == "stop_on" else ""
                about = directing.end_word(" ".join(said[number : number + 2])) if kind == "listen" else about
                yield Directive(kind="correct" if kind == "stop_on" and not about else kind, said=sentence, about=about)


def _latest(text: str) -> str:
    return " ".join(" ".join(sentences(text)[-LAST_SENTENCES:]).split()[-LAST_WORDS:])
