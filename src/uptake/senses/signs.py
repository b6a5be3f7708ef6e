"""What the quick screen sees in the words: a danger, a claim, a feeling, a search for a word, an instruction."""

from collections.abc import Iterable, Iterator

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.models.screen import DIRECTIVES, FEELINGS, HARMS
from uptake.models.wording import Judge
from uptake.timeline.signs import Directive, Signs

LAST_SENTENCES = 3
MOST_INSTRUCTIONS = 60  # Sentences.
SURE_DIRECTIVE, SURE_AMONG_MANY = 0.6, 0.8  # Most sentences of a long prompt are about something else.
APPROVING = 0.8  # From which words over the agent's are a mere backchannel.
ONLY_CHOICES = 0.8  # The share of its telling words from which a request only picks among the tools' choices.


class SignReader:
    def __init__(self, screen: Judge, choices: Iterable[str] = (), language: Language = ENGLISH) -> None:
        self.screen, self._language = screen, language
        self._choices = language.overlap.stems(" ".join(choices))

    def read(self, text: str) -> Signs:
        directing, sentences, latest = self._language.directing, self._language.speakable.sentences, self._latest(text)
        kinds, closings = self.screen.judge(latest), directing.closings(text)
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
            asks_too=bool(directives) and not all(map(self._language.statements.asks_for_nothing, others)),
            closings=closings,
            done=any(map(directing.FINISHED.closes, closings)),
            lost_place=directing.LOST_PLACE.within(text),
            **{name: round(chance, 3) for name, chance in chances.items()},
        )

    def approves(self, text: str) -> bool:
        may = self._language.turns.may_only_approve(text)
        return may and self.screen.judge(self._latest(text))["approving"] >= APPROVING

    def instructions(self, text: str) -> tuple[Directive, ...]:
        directing, sentences = self._language.directing, self._language.speakable.sentences
        said = [sentence for line in text.splitlines() for sentence in sentences(line.strip(" -*\t"))]
        if not said[1:]:
            return tuple(self._directives(said, SURE_DIRECTIVE))
        # "Only when they ask" is as often said of a tool as of speaking, and a wrong silence costs most.
        found = self._directives(said[:MOST_INSTRUCTIONS], SURE_AMONG_MANY)
        return tuple(each for each in found if each.kind != "listen" or directing.OF_TALK.within(each.said))

    def _only_picks(self, text: str) -> bool:
        """The screen does not know the app's trade, whose everyday words may sound alarming outside it."""
        telling = self._language.writing.terms(text)
        return bool(telling) and len(telling & self._choices) >= ONLY_CHOICES * len(telling)

    def _directives(self, said: list[str], sure: float) -> Iterator[Directive]:
        directing = self._language.directing
        for number, sentence in enumerate(said):
            kinds = self.screen.judge(sentence)
            kind = max(DIRECTIVES, key=kinds.__getitem__)
            if sum(kinds[each] for each in DIRECTIVES) >= sure:
                about = directing.subject(sentence) if kind == "stop_on" else ""
                about = directing.end_word(joined(said[number : number + 2])) if kind == "listen" else about
                yield Directive(kind="correct" if kind == "stop_on" and not about else kind, said=sentence, about=about)

    def _latest(self, text: str) -> str:
        words = self._language.writing.words(joined(self._language.speakable.sentences(text)[-LAST_SENTENCES:]))
        return joined(words[-self._language.turns.SCREENED_WORDS :])
