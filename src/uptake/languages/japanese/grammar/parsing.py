"""One text, and what stands round any stretch of it."""

import re
from functools import cache, cached_property, lru_cache
from itertools import dropwhile, pairwise, takewhile
from unicodedata import name

from uptake.languages.contract.reading import Span
from uptake.languages.japanese import writing
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.grammar import names
from uptake.languages.japanese.grammar.clauses import clauses
from uptake.languages.japanese.grammar.repairs import repairs
from uptake.languages.japanese.numbers import find_counts
from uptake.languages.japanese.phrases import Readings
from uptake.languages.mention import Mention

_WITHOUT = Readings(
    "(つき)?(は|も|を|が|の|に)?(やっぱり?|もう|とくに)?(なし|ぬき|ぬいて|いらない|いりません|ふよう|ない|なくて|いがい|のぞいて|"
    "(いれ|つけ|し|つかわ)(ない|なくて|ず)|ひつよう(は)?(ない|ありません)|[^ ]+(ないで|なくて|ません))|"
    "(は|も)(いい|だいじょうぶ|けっこう)"
)
_OFF = Readings("おふ|けし|けす|きっ|きる|とめ|かいじょ|むこう|ていし|はずし|やめ|なし|ふよう|いらない|いりません")
_BY_SO_MUCH = re.compile("(だけ|ほど|くらい|ぐらい)?(上げ|下げ|あげて|さげて|増や|減ら|早め|遅らせ)")
_PLAIN_PARTICLES = {"で", "です", "だ", "を", "は", "が", "の", "ね", "よ"}  # They tell nothing of a value's part.


class Parse:
    def __init__(self, text: str, repair_at: int) -> None:
        self._text, self._parts, self._repairs = text, morphemes(text), repairs(text)
        self.clauses = clauses(text, self._repairs)
        if repair_at and not any(repair_at <= each.start <= repair_at + 1 for each in self._repairs):
            self._repairs = sorted([*self._repairs, Mention(repair_at, repair_at, False)], key=lambda each: each.start)
        self._counts = find_counts(text)
        self._phrases, at = list[names.Extent](), 0
        for phrase in writing.words(text):
            self._phrases.append((at := text.index(phrase, at), at := at + len(phrase)))
        self.span = cache(self._span)

    @cached_property
    def names(self) -> list[Span]:
        barriers = [repair.start for repair in self._repairs if repair.start < repair.end]
        barriers += [repair.start - 1 for repair in self._repairs if repair.start == repair.end]
        return self._spans(list(names.names(self._text, self._parts, self._phrases, barriers)))

    @cached_property
    def words(self) -> list[Span]:
        nouns = [(run[0].start, run[-1].end) for run in names.compounds(self._parts)]
        return self._spans(nouns + [(each.start, each.end) for each in self._parts if writing.tells(each)])

    @cached_property
    def joints(self) -> list[int]:
        listing = [
            after.end
            for before, after in pairwise(self._parts)
            if after.text == "、" or (after.text in ("と", "や") and names.is_nominal(before)) or after.text == "あと"
        ]
        return sorted({*listing, *(clause.start for clause in self.clauses[1:])})

    def _spans(self, extents: list[tuple[int, int]]) -> list[Span]:
        free = (Mention(*extent, None) for extent in dict.fromkeys(extents) if not self._text.endswith("以外", *extent))
        return [
            self.span(each.start, each.end)
            for each in free
            if not any(repair.start <= each.start and each.end <= repair.end for repair in self._repairs)
            if not any(repair.value and each.start < repair.start < each.end <= repair.end for repair in self._repairs)
        ]

    def _span(self, start: int, end: int) -> Span:
        text = self._text
        count = next((each for each in self._counts if each.start <= start and end <= each.end), None)
        unit, stop = (count.value.counter, count.end) if count else ("", end)
        inside = [each for each in self._parts if each.start < end and start < each.end]
        before = [each for each in self._parts if each.end <= start][-2:]
        after = [each for each in self._parts if each.start >= stop]
        repair = next((each for each in self._repairs if each.start >= stop), None)
        between = [each for each in after if repair and each.end <= repair.start]
        broken_off = repair is not None and len(between) < 4 and all(each.leans for each in between)
        particles = _particles(after)
        if repair and broken_off and not _particles(between):  # In 赤、いや青に, the に is for both.
            resumed = [each for each in self._parts if each.start >= repair.end and not each.is_a_mark]
            particles = _particles(resumed[len(list(takewhile(names.is_nominal, resumed))) :])
        clause = next(clause for clause in self.clauses if start < clause.end)
        verb = next((each.lemma for each in after if each.is_a("動詞", "サ変可能") and writing.tells(each)), "")
        shape = [*(f"first {tag}" for tag in inside[0].tags[:4]), *(f"last {tag}" for tag in inside[-1].tags[:4])]
        shape += [f"script {_script(text[start])} {_script(text[end - 1])}", f"length {min(len(inside), 7)}"]
        shape += [f"inner {each.lemma}" for each in inside[:-1] if each.is_a("助詞") or each.is_a_mark]
        around = [f"before {each.lemma}" for each in before[-1:]] + [f"before {e.tags[:2]}" for e in before[-1:]]
        around += [f"after {each.lemma}" for each in after[:1]] + [f"after {each.tags[:3]}" for each in after[:1]]
        around += [f"then {each.lemma}" for each in after[1:3]] + [f"earlier {each.lemma}" for each in before[:-1]]
        around += [f"particle {particle}" for particle in particles] + [f"particles {'+'.join(particles)}"]
        around += [f"unit {unit}", f"verb {verb}", f"in {clause.mood}", f"in {clause.tags[1:3]}"]
        proper = [each.tags[2] for each in inside if each.is_a("固有名詞")][:1]
        rest = text[stop:]
        return Span(
            start,
            end,
            text[start:end],
            tags=(*shape, f"ends {inside[-1].lemma}", *around),
            kin=(*filter(None, [unit]), *proper, *(each for each in particles[:2] if each not in _PLAIN_PARTICLES)),
            lemma=inside[0].lemma if len(inside) == 1 and inside[0].is_a("動詞", "形容詞") else text[start:end],
            unit=unit,
            inflected=_is_inflected(inside[-1], text[end:]),
            resumes=self._resumes(start),
            label=self._label(start),
            head=self._head(stop),
            attempt=sum(each.start < start or each.end == start for each in self._repairs),
            broken_off=broken_off and repair is not None and repair.start < repair.end,
            left_open=all(each.is_a_mark or each.text == "の" for each in after),
            replaced=(repair is not None and broken_off and repair.value) or rest.startswith("以外"),
            relative=bool(_BY_SO_MUCH.match(rest)),
            unwanted=_WITHOUT.opens(rest) or _OFF.opens(re.sub("^[はをも]", "", rest)),
            switches_off=_OFF.make_up(text[start:end]),
        )

    def _resumes(self, start: int) -> bool:
        """At most its own label comes between."""
        since = max((each.end for each in self._repairs if each.end <= start), default=None)
        between = [each for each in self._parts if since is not None and since <= each.start < start]
        return since is not None and all(names.is_nominal(e) or e.is_a_mark or e.text in "のは" for e in between)

    def _label(self, start: int) -> str:
        """In 幅は3、いや4, the second has the first one's."""
        repair = next((r for r in self._repairs if r.start and 0 <= start - r.end <= 1 and r.start < r.end), None)
        earlier = [each for each in self._parts if each.end <= (repair.start if repair else start)]
        earlier = list(dropwhile(_is_grammar, reversed(earlier)))[::-1]
        if repair:
            counted = next((c.start for c in self._counts if earlier and c.end == earlier[-1].end), None)
            last = names.compounds(earlier)[-1:]
            return self._label(counted if counted is not None else last[0][0].start) if last else ""
        run = list(takewhile(names.is_nominal, reversed(earlier)))[:3][::-1] or earlier[-1:]
        return "".join(each.text for each in run)

    def _head(self, end: int) -> str:
        later = list(dropwhile(_is_grammar, (each for each in self._parts if each.start >= end)))[:3]
        return "".join(each.text for each in takewhile(names.is_nominal, later)) or "".join(e.lemma for e in later[:1])


@lru_cache(32)
def parse(text: str, repair_at: int = 0) -> Parse:
    return Parse(text, repair_at)


def _particles(after: list[Morpheme]) -> list[str]:
    return [each.lemma for each in takewhile(lambda each: each.leans and not each.is_a_mark, after[:3])]


def _is_inflected(last: Morpheme, rest: str) -> bool:
    """A name in kana may be analysed as a verb, but no verb's ending takes these particles."""
    return not rest.startswith(("に", "を", "へ")) and (last.is_a("助動詞") or (last.is_a("動詞") and rest[:1] == "ま"))


def _is_grammar(morpheme: Morpheme) -> bool:
    return morpheme.is_a_mark or morpheme.is_a("助詞", "助動詞")


def _script(character: str) -> str:
    return name(character, "").partition(" ")[0]
