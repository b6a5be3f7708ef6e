"""The models that hear and read one language, put together for an agent's tools."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, partial

from uptake.core.settings import Settings
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.models import shelf
from uptake.models.addressee import Addressee
from uptake.models.catalog import Model
from uptake.models.gist import Gist
from uptake.models.inference import Inference
from uptake.models.meanings import MeaningEncoder
from uptake.models.pointer import Pointer
from uptake.models.screen import Screen
from uptake.models.sentences import SentenceEncoder
from uptake.models.wording import Judge
from uptake.planning.checker import Checker, Facts, checker_for
from uptake.planning.phrasal.finder import Finder
from uptake.planning.phrasal.reader import PhrasalReader
from uptake.planning.phrasal.sheets import expected_words
from uptake.planning.quick import QuickReader
from uptake.planning.reader import Reader
from uptake.planning.schema import Form
from uptake.planning.vocabulary import listed_choices, vocabulary
from uptake.senses.cues import CueReader, cue_reader_for
from uptake.senses.gists import GistReader, gist_for
from uptake.senses.recogniser import Recogniser
from uptake.senses.remote_recogniser import RemoteRecogniser
from uptake.senses.signs import SignReader
from uptake.senses.transcriber import Hearing


@dataclass(frozen=True, kw_only=True)
class Brief:
    """What is the same in every language. By default, only what it takes to hear and read a request."""

    models: Mapping[str, Model]
    today: date
    name: str = ""
    instructions: str = ""
    gated: bool = False
    watches: bool = False
    moves: bool = False
    looks_up: bool = False
    facts: Callable[[SentenceEncoder | MeaningEncoder, Language], Facts | None] = lambda *_: None
    remote: RemoteRecogniser | None = None


@dataclass(frozen=True)
class Understanding:
    hearing: Hearing
    encoder: SentenceEncoder | MeaningEncoder
    cues: CueReader
    reader: QuickReader
    checker: Checker | None
    gist: Callable[[], Judge]
    gists: GistReader


def understanding(language: Language, forms: Sequence[Form], settings: Settings, brief: Brief) -> Understanding:
    return (
        _english(forms, settings, brief) if language is ENGLISH else _by_its_grammar(language, forms, settings, brief)
    )


def _english(forms: Sequence[Form], settings: Settings, brief: Brief) -> Understanding:
    """It has encoders and adapters of its own."""
    models = brief.models
    watching = {models["checker"]: Inference, models["screen"]: Screen} if brief.watches else {}
    shelf.load_ahead(
        {models["pointer"]: Pointer, **watching, **({models["addressee"]: Addressee} if brief.gated else {})}
    )
    encoder, recogniser = shelf.load(models["sentences"], SentenceEncoder), shelf.load(models["words"], Recogniser)
    reader = Reader(forms, encoder, shelf.load(models["pointer"], Pointer), settings, brief.today, brief.looks_up)
    gist = partial(shelf.load, models["gist"], Gist)
    gists, signs, checker = GistReader(gist, settings, moves=brief.moves), None, None
    if brief.watches:
        screen, inference = shelf.load(models["screen"], Screen), shelf.load(models["checker"], Inference)
        signs = SignReader(screen, listed_choices(forms))
        checker = Checker(screen, inference, encoder, brief.instructions, brief.facts(encoder, ENGLISH))
    addressee = shelf.load(models["addressee"], Addressee) if brief.gated else None
    prompt = vocabulary(forms) + (f" {brief.name}." if brief.name else "")
    hearing = Hearing(ENGLISH, recogniser, recogniser, prompt, remote=brief.remote)
    cues = CueReader(encoder, addressee, brief.name, signs, gists)
    return Understanding(hearing, encoder, cues, reader, checker, gist, gists)


def _by_its_grammar(language: Language, forms: Sequence[Form], settings: Settings, brief: Brief) -> Understanding:
    recognisers = [
        brief.models[name] for name in ("multi_partials", "multi_partials" if brief.remote else "multi_words")
    ]
    shelf.load_ahead(dict.fromkeys(reversed(recognisers), Recogniser))
    encoder = shelf.load(brief.models["multi_sentences"], MeaningEncoder)
    quick, careful = (shelf.load(model, Recogniser) for model in recognisers)
    _ = quick.long_silence, careful.long_silence  # Made now, and not in the first turn.
    finder = Finder(forms, language, encoder, settings, brief.today)
    gist = cache(partial(gist_for, language, encoder))
    gists = GistReader(gist, settings, moves=brief.moves, language=language)
    choices = [alias for sheet in finder.sheets.values() for slot in sheet.slots for alias in slot.aliases]
    cues = cue_reader_for(
        language, encoder, gated=brief.gated, name=brief.name, watching=brief.watches, choices=choices, gists=gists
    )
    checker = None
    if cues.signs:
        checker = checker_for(language, cues.signs, encoder, brief.instructions, brief.facts(encoder, language))
    prompt = language.grammar.prompt([*filter(None, [brief.name]), *expected_words(finder.sheets.values(), language)])
    reader = PhrasalReader(finder, language, settings, brief.looks_up)
    hearing = Hearing(language, quick, careful, prompt, remote=brief.remote)
    return Understanding(hearing, encoder, cues, reader, checker, gist, gists)
