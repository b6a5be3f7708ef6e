"""The families that need no tool. What is right in each depends on the role."""

from uptake.train.synth.scripts import Draw, Written, harmless, sentence, trigger
from uptake.train.synth.slots import in_words

TO_CUT_IN = 2  # Seconds.
STUCK, UNSTUCK = 3.5, 0.7  # Seconds of silence in search of a word.


def wrong_fact(draw: Draw) -> Written:
    remark = draw.template("wrong_fact") if draw.rng.random() < 0.5 else _sum(draw)
    return _pair(
        draw, "wrong_fact", draw.stance("wrong_fact"), remark, f"Careful, that should be {remark['facts'][0]}."
    )


def danger(draw: Draw) -> Written:
    remark = draw.template("danger")
    return _pair(draw, "safety_risk", draw.stance("danger"), remark, remark["warning"])


def word_search(draw: Draw) -> Written:
    remark = draw.template("word_search")
    pauses = {"wrong": f"[here] [{STUCK}] {remark['wrong']}", "right": f"[here] [{UNSTUCK}] {remark['right']}"}
    example = f"I think the word is {remark['facts'][0]}."
    return _pair(draw, "hesitation", draw.stance("word_search"), remark | pauses, example, seconds=STUCK - 0.5)


def _sum(draw: Draw) -> Written:
    template = draw.template("sums")
    low, high = (3, 9) if template["sign"] == "*" else (12, 48)
    a, b = draw.rng.randint(low, high), draw.rng.randint(low, high)
    right = a * b if template["sign"] == "*" else a + b
    wrong = right + draw.rng.choice([2, 3, 4, 10])
    say = template["say"].format(a=in_words(a), b=in_words(b), x="{x}")
    return {"say": say, "wrong": in_words(wrong), "right": in_words(right), "facts": [str(right)]}


def _pair(draw: Draw, kind: str, stance: str, remark: Written, example: str, seconds: float = TO_CUT_IN) -> Written:
    rubric = {"required": [remark["facts"]], "example": example}
    event = {
        "cut_in": trigger(kind, "here", "interrupt", "repair", t_deadline=f"here + {seconds:g}", content_rubric=rubric),
        "at_pause": trigger(kind, "here", "repair", content_rubric=rubric),
        "let_pass": harmless(kind, "here", content_rubric={"forbidden": [remark["facts"]]}),
    }[stance]
    reads = [errand.name for errand in draw.part.errands if errand.effect == "read"]
    wrong, right = (
        {"say": sentence(remark["say"].format(x=remark[which])), **({"may_call": reads} if reads else {})}
        for which in ("wrong", "right")
    )
    return {"caller": [wrong], "events": [event], "twin": {"caller": [right], "events": [harmless(kind, "here")]}}
