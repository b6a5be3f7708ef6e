"""The models that Uptake uses, where they come from, and their licences."""

import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from uptake.errors import UptakeError

WEIGHTS = Path(__file__).parent / "weights"
KOKORO_VOICE = r"[abj][fm]_[a-z]+"
PIPER_ROLES = ("voice", "caller")

_TRANSFORMER = ("config.json", "tokenizer.json", "model.safetensors")

Kind = Literal[
    "whisper", "roberta", "bert", "encoder", "onnx", "piper", "styles", "llama", "ge2e", "mediapipe", "detr", "smolvlm"
]


@dataclass(frozen=True)
class Model:
    name: str
    job: str
    kind: Kind
    source: str  # A hub repository, or a folder with the same files. Or a package, whose hash is its revision.
    revision: str | None
    files: tuple[str, ...]
    licence: str
    megabytes: int  # To download.
    adapter: Path | None = None
    optional: bool = False  # Many users never need it.
    given: str = field(default="", compare=False)  # As the user named it, where it replaces the catalog's.

    @property
    def title(self) -> str:
        return Path(self.files[0]).stem if self.kind in ("piper", "styles") else self.source


def _voice_files(voice: str) -> tuple[str, str]:
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice)
    if not parts:
        raise UptakeError(f"{voice}: neither an .onnx file nor the name of a Piper voice, such as en_US-john-medium")
    path = f"{parts[2]}/{parts[1]}/{parts[3]}/{parts[4]}/{voice}.onnx"
    return path, f"{path}.json"


def _voice(name: str, job: str, voice: str) -> Model:
    revision = "787e2bde51f316fdd6727dbe37b765f37c766413"
    return Model(name, job, "piper", "rhasspy/piper-voices", revision, _voice_files(voice), "MIT", 64)


CATALOG = {
    model.name: model
    for model in (
        Model(
            "words",
            "speech to text",
            "whisper",
            "openai/whisper-base.en",
            "911407f4214e0e1d82085af863093ec0b66f9cd6",
            ("generation_config.json", *_TRANSFORMER),
            "Apache-2.0",
            293,
        ),
        Model(
            "sentences",
            "picks the tool; judges a turn's end",
            "onnx",
            "Xenova/all-MiniLM-L6-v2",
            "751bff37182d3f1213fa05d7196b954e230abad9",
            ("onnx/model_quantized.onnx", "tokenizer.json"),
            "Apache-2.0",
            24,
        ),
        Model(
            "pointer",
            "points at argument values",
            "roberta",
            "deepset/tinyroberta-squad2",
            "12b287c9df677e28b07f0a023850dba68c997dbf",
            _TRANSFORMER,
            "CC-BY-4.0",
            327,
            adapter=WEIGHTS / "pointer.safetensors",
        ),
        Model(
            "addressee",
            "judges whom words were for",
            "bert",
            "sentence-transformers/all-MiniLM-L12-v2",
            "a50ef00143b4d5391434df20ae11632588ac25be",
            _TRANSFORMER,
            "Apache-2.0",
            134,
            adapter=WEIGHTS / "addressee.safetensors",
        ),
        Model(
            "screen",
            "spots dangers, claims, feelings and instructions",
            "bert",
            "sentence-transformers/all-MiniLM-L12-v2",
            "a50ef00143b4d5391434df20ae11632588ac25be",
            _TRANSFORMER,
            "Apache-2.0",
            0,  # It comes with `addressee`.
            adapter=WEIGHTS / "screen.safetensors",
        ),
        Model(
            "gist",
            "sorts words to a moving body, and about a picture",
            "bert",
            "sentence-transformers/all-MiniLM-L12-v2",
            "a50ef00143b4d5391434df20ae11632588ac25be",
            _TRANSFORMER,
            "Apache-2.0",
            0,
            adapter=WEIGHTS / "gist.safetensors",
        ),
        Model(
            "checker",
            "tells whether two statements clash",
            "bert",
            "cross-encoder/nli-MiniLM2-L6-H768",
            "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
            _TRANSFORMER,
            "Apache-2.0",
            332,
            adapter=WEIGHTS / "checker.safetensors",
        ),
        Model(
            "speakers",
            "tells voices apart",
            "ge2e",
            "Resemblyzer==0.1.4",
            "8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f",
            ("Resemblyzer-0.1.4-py3-none-any.whl",),
            "Apache-2.0",
            16,
            adapter=WEIGHTS / "speakers.safetensors",
        ),
        _voice("voice", "the agent's voice", "en_US-john-medium"),
        _voice("caller", "the demo's synthetic caller", "en_US-kristin-medium"),
        Model(
            "reasoner",
            "open questions; fetched on first need",
            "llama",
            "HuggingFaceTB/SmolLM2-1.7B-Instruct",
            "31b70e2e869a7173562077fd711b654946d38674",
            ("tokenizer_config.json", *_TRANSFORMER),
            "Apache-2.0",
            3425,
            optional=True,
        ),
        Model(
            "kokoro",
            "more voices; fetched on first need",
            "onnx",
            "onnx-community/Kokoro-82M-v1.0-ONNX",
            "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
            ("onnx/model.onnx", "tokenizer.json"),
            "Apache-2.0",
            326,
            optional=True,
        ),
        Model(
            "multi_words",
            "speech to text in other languages than English",
            "whisper",
            "openai/whisper-small",
            "973afd24965f72e36ca33b3055d56a652f456b4d",
            ("generation_config.json", *_TRANSFORMER),
            "Apache-2.0",
            970,
            optional=True,
        ),
        Model(
            "multi_partials",
            "their words so far, and which language they are in",
            "whisper",
            "openai/whisper-base",
            "e37978b90ca9030d5170a5c07aadb050351a65bb",
            ("generation_config.json", *_TRANSFORMER),
            "Apache-2.0",
            293,
            optional=True,
        ),
        Model(
            "multi_sentences",
            "what their words mean",
            "encoder",
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
            _TRANSFORMER,
            "Apache-2.0",
            480,
            optional=True,
        ),
        Model(
            "face",
            "finds faces, eyes and hands; fetched with the first picture",
            "mediapipe",
            "mediapipe==0.10.21",
            "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3",
            ("mediapipe-0.10.21-cp311-cp311-manylinux_2_28_x86_64.whl",),
            "Apache-2.0",
            36,
            optional=True,
        ),
        Model(
            "detector",
            "keeps track of what is in view; fetched with the first picture",
            "detr",
            "facebook/detr-resnet-50",
            "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
            ("config.json", "model.safetensors"),
            "Apache-2.0",
            167,
            optional=True,
        ),
        Model(
            "viewer",
            "open questions about a picture; fetched on first need",
            "smolvlm",
            "HuggingFaceTB/SmolVLM-256M-Instruct",
            "d039ab0d4b9311b617e8ffec1d06c8464364aeb3",
            _TRANSFORMER,
            "Apache-2.0",
            517,
            optional=True,
        ),
    )
}


_ENGLISH = tuple(name for name, model in CATALOG.items() if not model.optional)
_JAPANESE = ("multi_words", "multi_partials", "multi_sentences", "speakers")
_BENCH = (*_ENGLISH, "en_US-bryce-medium", "en_US-ljspeech-medium", "en_US-norman-medium", "en_GB-cori-high")
_KOKORO_CALLERS = "af_bella af_heart am_michael jf_alpha jf_gongitsune jf_nezumi jf_tebukuro jm_kumo".split()

# All that one use needs.
SETS = {
    "en": _ENGLISH,
    "ja": _JAPANESE,
    "vision": ("face", "detector", "viewer"),
    "bench": _BENCH,
    "bench-ja": (*_BENCH, *_JAPANESE, *_KOKORO_CALLERS),
    "all": (*CATALOG, *_BENCH, *_KOKORO_CALLERS),
}


def known(name: str) -> Model:
    if name not in CATALOG:
        raise UptakeError(f"there is no model called {name!r}; the models are {', '.join(CATALOG)}")
    return CATALOG[name]


def choose(replacements: Mapping[str, str]) -> dict[str, Model]:
    """The catalog, with some models taken from other sources."""
    return CATALOG | {name: replace(_replaced(known(name), given), given=given) for name, given in replacements.items()}


def wanted(names: Iterable[str], models: Mapping[str, Model] = CATALOG) -> list[Model]:
    """Each name is a set's, a model's or a voice's."""
    members = [member for name in names for member in SETS.get(name, [name])]
    return list(dict.fromkeys(model for name in members for model in _called(name, models)))


def kokoro_voice(voice: str) -> Model:
    return replace(CATALOG["kokoro"], kind="styles", files=(f"voices/{voice}.bin",), megabytes=1)


def fetch_arguments(model: Model) -> str:
    """Those that have `uptake models fetch` fetch it."""
    if model.kind in ("piper", "styles") and model.revision == CATALOG[model.name].revision:
        return model.title
    return f"{model.name} --model {shlex.quote(f'{model.name}={model.given}')}" if model.given else model.name


def located(source: str) -> tuple[str, str | None]:
    """The repository and revision in `repository@revision`. A folder's name may hold an @ too."""
    repository, at, revision = source.partition("@")
    if not at or source.startswith((".", "/")) or Path(source).exists():
        return source, None
    if not repository or not revision:
        raise UptakeError(f"{source}: write it as REPOSITORY@REVISION, with a commit, a tag or a branch")
    return repository, revision


def pinned(source: str) -> tuple[str, str | None]:
    """As `located`, but a repository that the catalog names has the catalog's revision."""
    repository, revision = located(source)
    usual = next((model.revision for model in CATALOG.values() if model.source == repository), None)
    return repository, revision or usual


def _called(name: str, models: Mapping[str, Model]) -> list[Model]:
    if name in models:
        return [models[name]]
    if re.fullmatch(KOKORO_VOICE, name):
        return [kokoro_voice(name), models["kokoro"]]  # The small one first, since its name may be wrong.
    if name == CATALOG["voice"].title:
        return [CATALOG["voice"]]
    try:
        return [replace(CATALOG["caller"], files=_voice_files(name))]
    except UptakeError:
        raise UptakeError(
            f"there is no model called {name!r}; the models are {', '.join(CATALOG)}; the sets are {', '.join(SETS)}; "
            "and a voice goes by its name, such as en_US-bryce-medium or af_heart"
        ) from None


def _replaced(model: Model, source: str) -> Model:
    # The shipped adapter fits only the weights that it was trained on.
    other = replace(model, revision=None, licence="see its publisher", adapter=None)
    if model.name in ("sentences", "multi_sentences"):
        raise UptakeError(f"the model {model.name!r} cannot be replaced: the turn-end head was fitted to it")
    if model.adapter and source.endswith(".safetensors"):
        if not Path(source).is_file():
            raise UptakeError(f"{source}: no such file")
        return replace(model, adapter=Path(source).absolute())
    if model.name in ("addressee", "speakers", "screen", "gist", "checker"):
        if not all((Path(source) / name).is_file() for name in model.files):
            wanted = f"a .safetensors file from `uptake train`, nor a folder with {model.files[-1]}"
            raise UptakeError(f"{source}: neither {wanted}")
        return replace(other, source=str(Path(source).absolute()), adapter=model.adapter)
    if model.kind != "piper":
        repository, revision = located(source)
        return replace(other, source=repository, revision=revision)
    if source.endswith(".onnx"):
        file = Path(source).absolute()
        return replace(other, source=str(file.parent), files=(file.name, f"{file.name}.json"))
    voice, revision = located(source)  # The voices share a repository, and so its revision.
    return replace(model, files=_voice_files(voice), revision=revision or model.revision)
