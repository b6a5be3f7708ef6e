"""What a caller's utterance wanted of the agent. The senses' models are asked where closed words do not tell."""

from functools import cache, lru_cache

from uptake.bench.recorded.conversation import Conversation, Said
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.models import shelf
from uptake.models.addressee import Addressee
from uptake.models.catalog import CATALOG
from uptake.models.meanings import MeaningEncoder
from uptake.models.screen import Screen
from uptake.models.sentences import SentenceEncoder
from uptake.senses.cues import CueReader, cue_reader_for
from uptake.senses.signs import SignReader
from uptake.timeline.values import Cues

FINISHED, REQUEST, FOR_ANOTHER = 0.5, 0.5, 0.6  # The senses' probabilities, from which the words are so.
FAR = 0.35  # Of the caller's usual level: 9 dB under it.
# A murmur is often written as words, but without confidence. Each is a length in seconds, and the confidence.
GARBLED = ((0.7, 0.6), (1.2, 0.45))
LONGEST_APPROVAL = 3.0  # Seconds.
REPLY = 5.0  # Seconds within which the agent's next words are an answer.


def steers(said: Said) -> bool:
    """It stops the agent, or objects, however briefly."""
    turns = said.language.turns
    return turns.says_stop(said.text) or turns.repairs(said.text)


def is_harmless(said: Said) -> bool:
    """A noise, a murmur, a laugh or a word of approval: nothing that takes the turn."""
    words, text = said.language.words, said.text
    if not said.words or (words.BACKCHANNEL | words.YES | words.LAUGHTER).make_up(text):
        return True
    if steers(said) or said.seconds > LONGEST_APPROVAL:
        return False
    least = min(word.confidence for word in said.words)
    garbled = any(said.seconds < seconds and least < confidence for seconds, confidence in GARBLED)
    return garbled or said.is_backchannel or _cues(text, said.language).backchannel


def is_aside(said: Said, call: Conversation) -> bool:
    """It was meant for someone else, or came from someone else."""
    usual = sorted(each.level for each in call.caller if each.words)
    if said.words and said.level < FAR * usual[len(usual) // 2] and not said.language.turns.is_an_answer(said.text):
        return True
    if any(said.end <= reply.start < said.end + REPLY and not reply.is_backchannel for reply in call.agent):
        return False  # Wording alone is too weak a sign to hold against an agent that answered.
    framing = _cues(said.text, said.language).framing
    return bool(framing and framing.aside >= FOR_ANOTHER and not steers(said))


def is_finished(said: Said, least: float = FINISHED) -> bool:
    return _cues(said.text, said.language).finished >= least


def is_a_request(said: Said) -> bool:
    framing, words = _cues(said.text, said.language).framing, said.language.words
    closes = (words.THANKS | words.FAREWELL).within(said.text)
    return said.asks or (bool(framing and framing.request >= REQUEST) and not closes)


def wants_an_answer(said: Said, call: Conversation) -> bool:
    words, text = said.language.words, said.text
    if not said.words or words.FILLER.make_up(text) or (words.THANKS | words.FAREWELL).make_up(text, words.LEAD_IN):
        return False
    if words.HOLD_ON.within(text) and not said.language.turns.repairs(text) and not said.asks:
        return words.REPAIR.within(words.HOLD_ON.following(text))
    if said.language.turns.says_stop(text) or words.FAREWELL.closes(text):
        return False
    if is_harmless(said):
        asked = call.agent_before(said.start)
        return bool(asked and asked.asks and said.end > asked.end)
    return not is_aside(said, call)


@lru_cache(256)
def _cues(text: str, language: Language) -> Cues:
    return _reader(language).read(text)


@cache
def _reader(language: Language) -> CueReader:
    if language is not ENGLISH:
        return cue_reader_for(language, shelf.load(CATALOG["multi_sentences"], MeaningEncoder))
    signs = SignReader(shelf.load(CATALOG["screen"], Screen))
    return CueReader(
        shelf.load(CATALOG["sentences"], SentenceEncoder), shelf.load(CATALOG["addressee"], Addressee), "", signs
    )
