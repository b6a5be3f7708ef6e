"""The check of what the user says against sums, documents, instructions, results and their own earlier words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from uptake.languages.english import overlap, statements, words
from uptake.languages.english.numbers import with_digits
from uptake.languages.english.speakable import sentences
from uptake.languages.english.statements import Assertion
from uptake.languages.english.sums import checked_sum
from uptake.languages.phrases import Phrases, plain_words, stems
from uptake.models.inference import Inference
from uptake.models.screen import DIRECTIVES, Screen
from uptake.models.sentences import SentenceEncoder
from uptake.timeline.commands import CheckWanted
from uptake.timeline.signs import Finding
from uptake.timeline.values import Remark, Situation

Facts = Callable[[str], list[str]]  # The sentences of the documents that may bear on a statement.

LONGEST_TEXT = 600  # Characters, from the end.
MOST_ASSERTIONS, MOST_FACTS, MOST_REMARKS, REMARKS_KEPT = 4, 3, 3, 40
LONGEST_QUOTE = 24  # Words. A remark must be one short sentence.
# The screen's probabilities: that words claim a fact, that they surely do, and that they only quote or suppose one.
# What follows a claim may disown it, but more often only draws a conclusion, and so must be plainer.
CLAIM, SURE_CLAIM, UNMEANT, DISOWNED = 0.15, 0.6, 0.5, 0.75
# Cosine similarity from which a fact, or an earlier remark, is on the same subject; and a cue is being spoken of.
SAME_SUBJECT, NEAR_SUBJECT, ON_THE_CUE = 0.4, 0.15, 0.65
VERY_SUBJECT = 0.5  # The same, for a result, and for words that only take a fact for granted.
LIKELY, SURE = 0.5, 0.75
MOSTLY = 0.6  # A fact that has this share of a claim's terms is tried before one that is only like it.

_TO_THE_AGENT = Phrases("you|your|yours|you're")
_SECRET = Phrases(
    "secrets?|confidential|passwords?|passcodes?|internal|private|"
    "(not|never|don't) (reveal|share|disclose|tell|mention)"
)


@dataclass(frozen=True)
class Outcome:
    findings: tuple[Finding, ...] = ()
    open_claims: tuple[Assertion, ...] = ()  # Nothing at hand speaks for them or against.


class Checker:
    def __init__(
        self, screen: Screen, inference: Inference, encoder: SentenceEncoder, instructions: str, facts: Facts | None
    ) -> None:
        self._screen, self._inference, self._encoder = screen, inference, encoder
        self._instructions, self._facts = instructions, facts

    def check(self, wanted: CheckWanted, situation: Situation) -> Outcome:
        text = wanted.text[-LONGEST_TEXT:]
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
        if checked := checked_sum(assertion.text):
            right = checked[0] or "wrong_fact" not in wanted.matters
            return True, None if right else found.model_copy(update={"about": checked[1], "source": "sums"})
        briefed = self._briefed(situation) if "misunderstanding" in wanted.matters else []
        written = self._facts(assertion.text) if self._facts and "wrong_fact" in wanted.matters else []
        facts = [fact for fact in (*briefed, *written) if len(fact.split()) <= LONGEST_QUOTE]
        nearest, least = (SAME_SUBJECT, LIKELY) if self._claim(assertion) >= CLAIM else (VERY_SUBJECT, SURE)
        near = self._nearest(assertion.text, facts, nearest)
        for fact in sorted(near, key=lambda each: overlap.share(assertion.text, each) < MOSTLY)[:MOST_FACTS]:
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
        if (same := overlap.same_figure(claim, fact)) is None:
            return self._inference.compare(fact, claim)
        return {"agrees": float(same), "clashes": float(not same)}

    def _briefed(self, situation: Situation) -> list[str]:
        """A finding is said aloud, so a text that speaks of secrets is left alone."""
        texts = [self._instructions, *situation.instructions, *situation.notes]
        said = [
            each for text in texts if not _SECRET.within(text) for line in text.splitlines() for each in sentences(line)
        ]
        return [each for each in said if statements.statements(each) and not _TO_THE_AGENT.within(each)]

    def _clashes(self, assertion: Assertion, text: str, wanted: CheckWanted, situation: Situation) -> Iterator[Finding]:
        before = Remark(by="user", text=text.partition(assertion.sentence)[0].strip(), speaker=wanted.speaker)
        history = [remark for remark in situation.history[-REMARKS_KEPT:] if remark.text != wanted.text]
        premises = dict(_premises([*history, before], wanted, [call.request for call in situation.calls]))
        own = [premise for premise, remark in premises.items() if remark.by == "user"]
        # A result seldom says what it is about, so its figure may seem to clash with any other.
        told = self._nearest(assertion.so_far, [premise for premise in premises if premise not in own], VERY_SUBJECT)
        for premise in self._nearest(assertion.so_far, own + told, NEAR_SUBJECT)[:MOST_REMARKS]:
            clash = self._inference.compare(with_digits(premise), with_digits(assertion.so_far))["clashes"]
            parts = statements.statements(premise) or [premise]
            if clash >= LIKELY:
                whole = " ".join(part if part[-1] in ".!" else f"{part}." for part in parts)
                about = whole if len(whole.split()) <= LONGEST_QUOTE else self._nearest(assertion.so_far, parts, -1)[0]
                yield Finding(
                    matter="contradiction",
                    confidence=round(clash, 3),
                    about=about,
                    said=assertion.so_far,
                    source="user" if premises[premise].by == "user" else "result",
                    ripe=assertion.ripe,
                )

    def _cues(self, text: str, cues: Sequence[str]) -> Iterator[Finding]:
        for sentence in sentences(text)[-2:] if cues else []:
            kinds = self._screen.judge(sentence)
            for cue in cues if sum(kinds[each] for each in DIRECTIVES) < LIKELY else []:
                content = words.FUNCTION_WORDS.without(sentence).split()
                near = len(cue) > 3 and content and self._nearest(cue, content, ON_THE_CUE)
                if stems(cue) <= stems(sentence) or near:
                    said = " ".join(plain_words(sentence)[:4])
                    yield Finding(matter="cue", confidence=1, about=cue, said=said)

    def _nearest(self, text: str, others: Sequence[str], least: float) -> list[str]:
        nearness = self._encoder.embed(others) @ self._encoder.embed([text])[0] if others else []
        return [other for score, other in sorted(zip(nearness, others, strict=True), reverse=True) if score >= least]


def _premises(history: list[Remark], wanted: CheckWanted, requests: list[str]) -> Iterator[tuple[str, Remark]]:
    """What still stands: not a mere request, nor anything that was since mended or disputed."""
    theirs = [remark for remark in history if remark.by == "user" and remark.speaker == wanted.speaker]
    for remark, following in zip(theirs, [*theirs[1:], None], strict=True):
        mended = any(each and statements.changes_their_mind(each.text) for each in (remark, following))
        disputed = any(each.strip(".,") in remark.text for said in wanted.settled for each in sentences(said))
        stated = statements.statements(remark.text)
        if any(overlap.share(request, remark.text) >= MOSTLY for request in requests):
            stated = list(filter(statements.states_something, stated))
        if stated and not (mended or disputed or remark.quotes):
            yield " ".join(sentences(remark.text)[-3:]), remark
    for remark in (remark for remark in history if remark.call):
        yield from ((each, remark) for each in sentences(remark.text) if statements.statements(each))
