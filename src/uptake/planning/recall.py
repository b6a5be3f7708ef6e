"""What only the reasoner knows: whether a claim is false, and which word someone is stuck for."""

from collections.abc import Mapping

from uptake.languages.contract.listening import Assertion
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.phrases import plain_words
from uptake.languages.spacing import joined
from uptake.planning.chat import ChatModel, Messages
from uptake.planning.checker import STOPS
from uptake.timeline.signs import Finding

LAST_WORDS, LONGEST_WORD = 40, 3  # Words.
# A small model's probability for its first token, from which it is heeded. It is never taken to be sure of a fact.
LIKELY_WORD, LIKELY_FALSE, UNSURE = 0.3, 0.65, 0.55

_WORD_BRIEF = "The speaker is stuck for a word. Reply with that word alone, or with NONE if nothing describes it."
_FACT_BRIEF = (
    "Is this true? If it is, or it is personal, reply True. If not, reply False, and give the fact in a few words."
)


async def warm_up(chat: ChatModel, language: Language = ENGLISH) -> None:
    """The embedded model keeps the prompts that it has read, and reading one takes seconds."""
    if not chat.trusted:
        await chat.opinion(_messages(_FACT_BRIEF, language.recalling.FACT_EXAMPLES, "So"), tokens=1)
        await chat.opinion(_messages(_WORD_BRIEF, language.recalling.WORD_EXAMPLES, "So"), tokens=1)


async def missing_word(chat: ChatModel, text: str, language: Language = ENGLISH) -> Finding | None:
    recalling, words, stems = language.recalling, language.writing.words, language.overlap.stems
    said = joined(words(text)[-LAST_WORDS:]).rstrip(f"{STOPS}…")
    answer = await chat.opinion(_messages(_WORD_BRIEF, recalling.WORD_EXAMPLES, said), tokens=recalling.WORD_TOKENS)
    word = recalling.offered(answer.text)
    if (
        answer.sureness < LIKELY_WORD
        or word in ("", "none")
        or len(words(word)) > LONGEST_WORD
        or stems(word) <= stems(said)
    ):
        return None
    return Finding(matter="word_search", confidence=0.9, about=word, said=said, source="reasoner")


async def correction(chat: ChatModel, claim: Assertion, language: Language = ENGLISH) -> Finding | None:
    recalling, stems = language.recalling, language.overlap.stems
    messages = _messages(_FACT_BRIEF, recalling.FACT_EXAMPLES, claim.text.rstrip(STOPS))
    # A small model's verdict comes long before its correction would, and most claims are true.
    answer = await chat.opinion(messages, tokens=recalling.FACT_TOKENS if chat.trusted else 1)
    if plain_words(answer.text)[:1] != ["false"] or answer.sureness < LIKELY_FALSE:
        return None
    whole = answer if chat.trusted else await chat.opinion(messages, tokens=recalling.FACT_TOKENS)
    fact = recalling.put_right(whole.text)
    if not fact or stems(fact) <= stems(claim.text):
        return None
    confidence = 0.9 if chat.trusted else UNSURE
    return Finding(
        matter="wrong_fact", confidence=confidence, about=fact, said=claim.text, source="reasoner", ripe=claim.ripe
    )


def _messages(brief: str, examples: Mapping[str, str], said: str) -> Messages:
    messages = [{"role": "system", "content": brief}]
    for asked, answer in examples.items():
        messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": answer}]
    return [*messages, {"role": "user", "content": said}]
