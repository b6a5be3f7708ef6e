"""Whether two statements agree: they must have one subject, and then its figures, days, names and negation decide."""

import re
from collections.abc import Set

from uptake.languages.japanese import sounds, statements
from uptake.languages.japanese.analyser import morphemes
from uptake.languages.japanese.points import Point, point_of

_LISTED = re.compile("(?<=[でり])、")
_EVERYONE = re.compile("全部で|全員|みんな|合わせて|合計|家族")


def agree(known: str, said: str) -> bool | None:
    facts = [part for clause in statements.clauses(known) if not statements.asks(clause) for part in _parts(clause)]
    last = "".join(statements.clauses(said)[-1:])
    if statements.asks(last):
        verdicts = {_follows_from(fact, said, last) for fact in facts}
    else:
        claims = [point_of(part) for clause in statements.clauses(said) for part in _parts(clause)]
        verdicts = {_best({_agree(point_of(fact), claim) for fact in facts}) for claim in claims}
        verdicts -= {True} if False in verdicts else set()
    return _best(verdicts)


def _best(verdicts: Set[bool | None]) -> bool | None:
    """A fact may have a clause for each case, and a claim need agree with only one."""
    return True if True in verdicts else False if False in verdicts else None


def _parts(clause: str) -> list[str]:
    return _LISTED.split(clause) if clause.count("は") > 1 else [clause]


def _follows_from(known: str, sentence: str, request: str) -> bool | None:
    """A request may ask for anything, unless it says that it is for the party or the occasion that was spoken of."""
    fact, asked = point_of(known), point_of(request)
    heads = [{each.value for each in point.figures if each.unit == "人"} for point in (fact, asked)]
    if _EVERYONE.search(known) and _EVERYONE.search(sentence) and len(heads[0]) == 1 and heads[1]:
        return heads[0] <= heads[1] or heads[0] == {sum(heads[1])}
    if not any(f"{pointer}{term}" in sentence for term in fact.terms for pointer in ("その", "例の")) or fact.denies:
        return None
    where, whither = _places(known, ("で",)), _places(request, ("まで", "へ", "行き"))
    verdicts = [bool(ours & theirs) for ours, theirs in ((where, whither), (fact.days, asked.days)) if ours and theirs]
    return all(verdicts) if verdicts else None


def _places(text: str, particles: tuple[str, ...]) -> frozenset[str]:
    named = (each for each in morphemes(text) if each.is_a("地名") and text.startswith(particles, each.end))
    return frozenset(sounds.key(each.text) for each in named)


def _agree(fact: Point, claim: Point) -> bool | None:
    if not _same_subject(fact, claim):
        return None
    comparable = fact.concept == claim.concept and bool(fact.concept or fact.verb == claim.verb)
    alike = fact.denies == claim.denies
    if fact.days and claim.days and not claim.days & fact.days:
        return False if alike and comparable and not fact.about_a_day else None
    if (figures := _same_figures(fact, claim)) is not None:
        return figures if alike else False if figures and comparable else None
    if fact.names - claim.names and claim.names - fact.names:
        return False if alike and len(claim.names - fact.names) == 1 and _within(claim.terms, fact.terms) else None
    if not alike and ((fact.days and not claim.days) or any(each.bound for each in fact.figures)):
        return None  # It is so only on those days, or within those limits.
    if comparable and (fact.concept or _within(claim.terms, fact.terms)):
        return None if alike and claim.figures else alike
    return None


def _same_subject(fact: Point, claim: Point) -> bool:
    """大人 and 子供 may well have different figures."""
    if fact.labels and claim.labels and fact.labels != claim.labels:
        return False
    theirs, ours = fact.terms | fact.names, claim.terms | claim.names
    if fact.topics and claim.topics and (_within(fact.topics, ours) or _within(claim.topics, theirs)):
        # A person who is named on one side only is someone else.
        return not any(_is_a_person(topic) for topic in claim.topics - theirs)
    if fact.concept == claim.concept == "open":
        return not (fact.topics and claim.topics and (fact.names or claim.names))
    shared = any(_within({term}, fact.terms) for term in claim.terms)
    covered = _within(claim.terms, fact.terms) or _within(fact.topics or fact.terms, claim.terms)
    return shared and covered and _within(claim.topics, theirs)


def _is_a_person(topic: str) -> bool:
    return bool(re.fullmatch("妻|夫|主人|[祖叔伯義]?[父母]|[兄姉弟妹娘]|息子|子供|友達|彼女?|上司|同僚", topic))


def _within(terms: Set[str], others: Set[str]) -> bool:
    """A compound has its parts."""
    return all(any(a == b or (min(len(a), len(b)) > 1 and (a in b or b in a)) for b in others) for a in terms)


def _same_figures(fact: Point, claim: Point) -> bool | None:
    verdicts = set()
    for unit, bound, value in claim.figures:
        known = [(limit, figure) for other, limit, figure in fact.figures if other == unit]
        if like := [figure for limit, figure in known if limit == bound or not limit]:
            verdicts.add(any(value == figure or (unit == "時" and value % 12 == figure % 12) for figure in like))
        elif not bound and unit != "時" and any(value > it if limit == "most" else value < it for limit, it in known):
            verdicts.add(False)
    return all(verdicts) if verdicts else None
