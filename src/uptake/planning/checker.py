"""The check of what the user says against sums, documents, instructions, results and their own earlier words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from uptake.languages.contract.listening import Assertion
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.models.meanings import MeaningEncoder
from uptake.models.screen import DIRECTIVES
from uptake.models.sentences import SentenceEncoder
from uptake.models.wording import Judge
from uptake.timeline.commands import CheckWanted
from uptake.timeline.signs import Finding
from uptake.timeline.values import Remark, Situation

Facts = Callable[[str], list[str]]  # The sentences of the documents that may bear on a statement.

STOPS = ".,\u3001\u3002"
LONGEST_TEXT = 600  # Characters, from the end.
MOST_ASSERTIONS, MOST_FACTS, MOST_REMARKS, REMARKS_KEPT = 4, 3, 3, 40
# The screen's probabilities: that words claim a fact, that they surely do, and that they only quote or suppose one.
# What follows a claim may disown it, but more often only draws a conclusion, and so must be plainer.
CLAIM, SURE_CLAIM, UNMEANT, DISOWNED = 0.15, 0.6, 0.5, 0.75
# Cosine similarity from which a fact, or an earlier remark, is on the same subject; and a cue is being spoken of.
SAME_SUBJECT, NEAR_SUBJECT, ON_THE_CUE = 0.4, 0.15, 0.65
VERY_SUBJECT = 0.5  # The same, for a result, and for words that only take a fact for granted.
LIKELY, SURE = 0.5, 0.75
MOSTLY = 0.6  # A fact that has this share of a claim's terms is tried before one that is only like it.
BY_STRUCTURE = 0.85  # How sure a finding is that rests on a language's contrasts, and on no model.


class Comparer(Protocol):
    def compare(self, known: str, said: str) -> dict[str, float]:
        """The probabilities of "agrees" and "clashes"."""


class Screening(Protocol):
    screen: Judge


@dataclass(frozen=True)
class Outcome:
    findings: tuple[Finding, ...] = ()
    open_claims: tuple[Assertion, ...] = ()  # Nothing at hand speaks for them or against.


class Checker:
    def __init__(
        self,
        screen: Judge,
        inference: Comparer,
        encoder: SentenceEncoder | MeaningEncoder,
        instructions: str,
        facts: Facts | None,
        language: Language = ENGLISH,
    ) -> None:
        self._screen, self._inference, self._encoder = screen, inference, encoder
        self._instructions, self._facts, self.language = instructions, facts, language

    def check(self, wanted: CheckWanted, situation: Situation) -> Outcome:
        text, statements = wanted.text[-LONGEST_TEXT:], self.language.statements
        for quote in situation.quoted:
            text = text.replace(quote, "")
        asserted = statements.assertions(text, final=wanted.final)[-MOST_ASSERTIONS:]
        asserted = [each for each in asserted if self._doubt(each.sentence) < DISOWNED]
        findings, open_claims = [*self._cues(text, wanted.cues)], []
        for assertion in (each for each in asserted if self._doubt(each.so_far) < UNMEANT):
            settled, finding = self._fact(assertion, wanted, situation)
            if finding and all(each.about != finding.about for each in findings):
                findings.append(finding)
            elif not settled and self._claim(assertion) >= SURE_CLAIM:
                open_claims.append(assertion)
        if findings:
            return Outcome(tuple(findings[:1]))
        if "contradiction" in wanted.matters and not statements.changes_their_mind(text):
            whole = {each.sentence: each for each in asserted}.values()
            clashes = [each for assertion in whole for each in self._clashes(assertion, text, wanted, situation)]
            findings += sorted(clashes, key=lambda each: each.confidence)[-1:]
        return Outcome(tuple(findings), tuple(open_claims) if "wrong_fact" in wanted.matters else ())

    def _doubt(self, text: str) -> float:
        """That the words are meant as they stand."""
        kinds = self._screen.judge(text)
        return kinds["unmeant"] + sum(kinds[each] for each in DIRECTIVES)

    def _claim(self, assertion: Assertion) -> float:
        return self._screen.judge(assertion.text)["claim"]

    def _fact(self, assertion: Assertion, wanted: CheckWanted, situation: Situation) -> tuple[bool, Finding | None]:
        """Whether anything at hand settles it, and what, if that is against it."""
        found = Finding(matter="wrong_fact", confidence=1, about="", said=assertion.text, ripe=assertion.ripe)
        if checked := self.language.sums.checked_sum(assertion.text):
            right = checked[0] or "wrong_fact" not in wanted.matters
            return True, None if right else found.model_copy(update={"about": checked[1], "source": "sums"})
        briefed = self._briefed(situation) if "misunderstanding" in wanted.matters else []
        written = self._facts(assertion.text) if self._facts and "wrong_fact" in wanted.matters else []
        facts = [fact for fact in (*briefed, *written) if self._is_quotable(fact)]
        nearest, least = (SAME_SUBJECT, LIKELY) if self._claim(assertion) >= CLAIM else (VERY_SUBJECT, SURE)
        near, share = self._nearest(assertion.text, facts, nearest), self.language.overlap.share
        for fact in sorted(near, key=lambda each: share(assertion.text, each) < MOSTLY)[:MOST_FACTS]:
            kinds = self._compared(fact, assertion.text)
            if kinds["agrees"] >= LIKELY:
                return True, None
            if kinds["clashes"] >= least:
                source = (
                    {"matter": "misunderstanding", "source": "instructions"}
                    if fact in briefed
                    else {"source": "documents"}
                )
                return True, found.model_copy(
                    update={"about": fact, "confidence": round(kinds["clashes"], 3), **source}
                )
        return False, None

    def _compared(self, fact: str, claim: str) -> dict[str, float]:
        if (same := self.language.overlap.same_figure(claim, fact)) is None:
            return self._inference.compare(fact, claim)
        return {"agrees": float(same), "clashes": float(not same)}

    def _briefed(self, situation: Situation) -> list[str]:
        """A finding is said aloud, so a text that speaks of secrets is left alone."""
        statements, sentences = self.language.statements, self.language.speakable.sentences
        texts = [self._instructions, *situation.instructions, *situation.notes]
        lines = [line for text in texts if not statements.SECRET.within(text) for line in text.splitlines()]
        said = [each for line in lines for each in sentences(line)]
        return [each for each in said if statements.statements(each) and not statements.TO_THE_AGENT.within(each)]

    def _clashes(self, assertion: Assertion, text: str, wanted: CheckWanted, situation: Situation) -> Iterator[Finding]:
        statements, comparable = self.language.statements, self.language.overlap.comparable
        before = Remark(by="user", text=text.partition(assertion.sentence)[0].strip(), speaker=wanted.speaker)
        history = [remark for remark in situation.history[-REMARKS_KEPT:] if remark.text != wanted.text]
        states = any(map(statements.states_something, statements.statements(assertion.sentence)))
        if not states and self._claim(assertion) < CLAIM:  # A new order does not deny what was done about another.
            reads = {call.call for call in situation.calls if not call.writes}
            history = [remark for remark in history if remark.call is None or remark.call in reads]
        requests = [call.request for call in situation.calls]
        premises = dict(_premises([*history, before], wanted, requests, self.language))
        own = [premise for premise, remark in premises.items() if remark.by == "user"]
        # A result seldom says what it is about, so its figure may seem to clash with any other.
        told = self._nearest(assertion.so_far, [premise for premise in premises if premise not in own], VERY_SUBJECT)
        for premise in self._nearest(assertion.so_far, own + told, NEAR_SUBJECT)[:MOST_REMARKS]:
            clash = self._inference.compare(comparable(premise), comparable(assertion.so_far))["clashes"]
            parts = statements.statements(premise) or [premise]
            if clash >= LIKELY:
                whole = joined(map(statements.closed, parts))
                about = whole if self._is_quotable(whole) else self._nearest(assertion.so_far, parts, -1)[0]
                yield Finding(
                    matter="contradiction",
                    confidence=round(clash, 3),
                    about=about,
                    said=assertion.so_far,
                    source="user" if premises[premise].by == "user" else "result",
                    ripe=assertion.ripe,
                )

    def _cues(self, text: str, cues: Sequence[str]) -> Iterator[Finding]:
        overlap = self.language.overlap
        for sentence in self.language.speakable.sentences(text)[-2:] if cues else []:
            kinds = self._screen.judge(sentence)
            for cue in cues if sum(kinds[each] for each in DIRECTIVES) < LIKELY else []:
                content = overlap.telling_words(sentence)
                near = len(cue) > 3 and content and self._nearest(cue, content, ON_THE_CUE)
                if overlap.stems(cue) <= overlap.stems(sentence) or near:
                    said = self.language.directing.opening(sentence)
                    yield Finding(matter="cue", confidence=1, about=cue, said=said)

    def _is_quotable(self, text: str) -> bool:
        return len(self.language.writing.words(text)) <= self.language.statements.LONGEST_QUOTE

    def _nearest(self, text: str, others: Sequence[str], least: float) -> list[str]:
        nearness = self._encoder.embed(others) @ self._encoder.embed([text])[0] if others else []
        return [other for score, other in sorted(zip(nearness, others, strict=True), reverse=True) if score >= least]


@dataclass(frozen=True)
class _ByStructure:
    language: Language

    def compare(self, known: str, said: str) -> dict[str, float]:
        same = self.language.contrasts.agree(known, said)
        return {"agrees": BY_STRUCTURE * (same is True), "clashes": BY_STRUCTURE * (same is False)}


def checker_for(
    language: Language, signs: Screening, meanings: MeaningEncoder, instructions: str, facts: Facts | None
) -> Checker:
    """For any language but English."""
    return Checker(signs.screen, _ByStructure(language), meanings, instructions, facts, language)


def _premises(
    history: list[Remark], wanted: CheckWanted, requests: list[str], language: Language
) -> Iterator[tuple[str, Remark]]:
    """What still stands: not a mere request, nor anything that was since mended or disputed."""
    statements, overlap, sentences = language.statements, language.overlap, language.speakable.sentences
    theirs = [remark for remark in history if remark.by == "user" and remark.speaker == wanted.speaker]
    for remark, following in zip(theirs, [*theirs[1:], None], strict=True):
        mended = any(each and statements.changes_their_mind(each.text) for each in (remark, following))
        disputed = any(each.strip(STOPS) in remark.text for said in wanted.settled for each in sentences(said))
        stated = statements.statements(remark.text)
        if any(overlap.share(request, remark.text) >= MOSTLY for request in requests):
            stated = list(filter(statements.states_something, stated))
        if stated and not (mended or disputed or remark.quotes):
            yield joined(sentences(remark.text)[-3:]), remark
    for remark in (remark for remark in history if remark.call):
        yield from ((each, remark) for each in sentences(remark.text) if statements.statements(each))
