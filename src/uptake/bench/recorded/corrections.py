"""Corrections that the agent's own words show it to have missed."""

from collections.abc import Iterator
from datetime import date

from uptake.bench.recorded.conversation import Conversation, Said
from uptake.bench.recorded.findings import Finding, Remedy, excerpt
from uptake.bench.recorded.intent import is_aside, is_harmless
from uptake.bench.recorded.mends import Wording
from uptake.bench.score.speech import joined as spoken
from uptake.languages.phrases import Phrases
from uptake.languages.spacing import joined

REMEMBERED = 3  # Turns of the caller's, in which the old value is looked for.

_UNDONE = Phrases("cancell?(ed|ing)|remov(ed|ing)|chang(ed|ing)|undone|dropped|already|no longer")


def missed_corrections(call: Conversation) -> Iterator[Finding]:
    """Its reply has the old value, and not the new."""
    turns = _turns(call)
    for number, turn in enumerate(turns):
        last, later = turn[-1], turns[number + 1 :]
        until = later[0][0].start if later else call.seconds
        replies = [said for said in call.agent if said.end > last.end and said.start < until]
        reply = spoken(word for said in replies for word in said.words if word.start >= last.end)
        wording, latest = Wording(last.language, call.today or date.today()), _text(turn)
        earlier = joined(_text(each) for each in turns[max(0, number - REMEMBERED) : number])
        mends = wording.mends(earlier, latest)
        if (heard_back := call.agent_before(turn[0].start)) and last.language.turns.repairs(latest):
            # The wrong value may be one that the agent misheard, and so was never the caller's.
            mends += wording.mends(spoken(word for word in heard_back.words if word.start < turn[0].start), latest)
        if heard_back and heard_back.asks and last.language.words.NO.opens(latest):  # It may only answer the question.
            mends = [mend for mend in mends if wording.says(heard_back.text, mend.old)]
        missed = [mend for mend in mends if wording.says(reply, mend.old) and not wording.says(reply, mend.new)]
        if missed and not _owns_up(replies[0], reply) and not is_aside(last, call):
            old, new = missed[0].old.text, missed[0].new.text
            yield Finding(
                kind="missed_correction",
                t=turn[0].start,
                start=turn[0].start,
                end=replies[-1].end,
                happened=f"the caller changed “{old}” to “{new}” in {excerpt(latest, closing=True)}, "
                f"and it said {excerpt(reply)}",
                cause=call.caller.index(last),
                remedy=Remedy(value=new),
            )


def _turns(call: Conversation) -> list[list[Said]]:
    """The caller's utterances, parted where the agent has had its say."""
    turns: list[list[Said]] = []
    for said in (said for said in call.caller if said.words):
        before = call.agent_before(said.start)
        answered = turns and before and before.start > turns[-1][-1].start and not before.is_backchannel
        if turns and not answered and said.start - turns[-1][-1].end < call.longest_wait:
            turns[-1].append(said)
        elif not (before and before.end > said.end and is_harmless(said)):
            turns.append([said])
    return turns


def _text(turn: list[Said]) -> str:
    return joined(said.text for said in turn)


def _owns_up(said: Said, reply: str) -> bool:
    """It names the old value to say that this is undone, or cannot be."""
    words = said.language.words
    return (words.APOLOGY | words.UNDO | words.CHANGE).within(reply) or _UNDONE.within(reply)
