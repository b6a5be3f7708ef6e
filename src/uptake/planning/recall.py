"""What only the reasoner knows: whether a claim is false, and which word someone is stuck for."""

from uptake.languages.english import words
from uptake.languages.english.speakable import sentences
from uptake.languages.english.statements import Assertion
from uptake.languages.phrases import plain_words, stems
from uptake.planning.chat import ChatModel, Messages
from uptake.timeline.signs import Finding

LAST_WORDS = 40
LONGEST_WORD, LONGEST_CORRECTION = 3, 20  # Words.
# A small model's probability for its first token, from which it is heeded. It is never taken to be sure of a fact.
LIKELY_WORD, LIKELY_FALSE, UNSURE = 0.3, 0.65, 0.55

_WORD_BRIEF = "The speaker is stuck for a word. Reply with that word alone, or with NONE if nothing describes it."
_WORD_EXAMPLES = {
    "I need the thing you open wine bottles with, the, um": "corkscrew",
    "Could you move my appointment to, uh": "NONE",
    "She looks after people's teeth, she's a": "dentist",
}
_FACT_BRIEF = (
    "Is this true? If it is, or it is personal, reply True. If not, reply False, and give the fact in a few words."
)
_FACT_EXAMPLES = {
    "Since spiders have six legs": "False. Spiders have eight legs.",
    "Mars is smaller than the Earth": "True.",
    "My train leaves at nine": "True.",
}


async def warm_up(chat: ChatModel) -> None:
    """The embedded model keeps the prompts that it has read, and reading one takes seconds."""
    if not chat.trusted:
        await chat.opinion(_messages(_FACT_BRIEF, _FACT_EXAMPLES, "So"), tokens=1)
        await chat.opinion(_messages(_WORD_BRIEF, _WORD_EXAMPLES, "So"), tokens=1)


async def missing_word(chat: ChatModel, text: str) -> Finding | None:
    said = " ".join(text.split()[-LAST_WORDS:]).rstrip(".,…")
    answer = await chat.opinion(_messages(_WORD_BRIEF, _WORD_EXAMPLES, said), tokens=6)
    word = words.ARTICLES.after(answer.text)
    if (
        answer.sureness < LIKELY_WORD
        or word in ("", "none")
        or len(word.split()) > LONGEST_WORD
        or stems(word) <= stems(said)
    ):
        return None
    return Finding(matter="word_search", confidence=0.9, about=word, said=said, source="reasoner")


async def correction(chat: ChatModel, claim: Assertion) -> Finding | None:
    messages = _messages(_FACT_BRIEF, _FACT_EXAMPLES, claim.text.rstrip(".,"))
    # A small model's verdict comes long before its correction would, and most claims are true.
    answer = await chat.opinion(messages, tokens=30 if chat.trusted else 1)
    if plain_words(answer.text)[:1] != ["false"] or answer.sureness < LIKELY_FALSE:
        return None
    said = sentences(answer.text if chat.trusted else (await chat.opinion(messages, tokens=30)).text)
    fact = "".join(said[1:2]) or said[0].partition(" ")[2]
    if not 2 < len(fact.split()) <= LONGEST_CORRECTION or stems(fact) <= stems(claim.text):
        return None
    confidence = 0.9 if chat.trusted else UNSURE
    return Finding(
        matter="wrong_fact", confidence=confidence, about=fact, said=claim.text, source="reasoner", ripe=claim.ripe
    )


def _messages(brief: str, examples: dict[str, str], said: str) -> Messages:
    messages = [{"role": "system", "content": brief}]
    for asked, answer in examples.items():
        messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": answer}]
    return [*messages, {"role": "user", "content": said}]
