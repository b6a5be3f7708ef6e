"""English is searched with its own encoder, and any other language with the multilingual one."""

from uptake.models.catalog import CATALOG, Model
from uptake.models.meanings import MeaningEncoder
from uptake.models.sentences import SentenceEncoder

Encoder = SentenceEncoder | MeaningEncoder


def model_of(encoder: Encoder) -> Model:
    return CATALOG["multi_sentences" if isinstance(encoder, MeaningEncoder) else "sentences"]
