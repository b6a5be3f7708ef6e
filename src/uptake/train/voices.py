"""Fits the network that compares two stretches of speech: the same voice or another, as near or farther."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from scipy.special import softmax
from sklearn.neural_network import MLPClassifier

from uptake.bench.files import cached
from uptake.bench.sound.alignment import speech_bounds
from uptake.bench.sound.voices import synthesised
from uptake.media.audio import RATE, Samples, from_pcm, read_audio
from uptake.models import catalog, store
from uptake.models.speakers import SpeakerEncoder
from uptake.senses.marks import contrast
from uptake.train import corpora
from uptake.train.calibration import temperature
from uptake.train.onset import KOKORO, kokoro_pcm
from uptake.train.voice_contrasts import Pair, Rooms, Take, Voices, pairs, scene_takes

log = logging.getLogger("uptake")

PIPER = [f"en_US-{name}-medium" for name in ("kristin", "bryce", "john")]
# The other rooms, like the other speakers, are kept for measuring.
NEAR_ROOMS = ("booth_1_0_1", "corridor_hhp", "bathroom_hhp")
FAR_ROOMS = ("booth_1_0_3", "bathroom_hfrp")
FOLDS = 3
SHRINKAGE = 1.0  # Of the variance within a voice, towards its mean: a few dozen voices do not fix it well.


def trimmed(samples: Samples) -> Samples:
    start, end = speech_bounds(samples)
    return samples[int(start * RATE) : int((end + 0.1) * RATE)]


def real_voices(folder: Path, every: int) -> Voices:
    rows = corpora.read_lines(folder / "labels.jsonl")
    names = sorted({row["speaker"] for row in rows} - {None})[::every]
    return {name: [trimmed(read_audio(folder / r["file"])) for r in rows if r["speaker"] == name] for name in names}


def synthetic_voices(data: Path) -> Voices:
    """All say the same words."""
    commands = [row["sentence"] for row in corpora.read_lines(data / "text_commands" / "devel.jsonl")[::2]]
    texts = [*[text for text in commands if len(text.split()) == 9][::12][:5], "Yes, please.", "No, stop."]
    kokoro = {
        name: [from_pcm(cached("onsets", (name, text), partial(kokoro_pcm, text, name))) for text in texts]
        for name in KOKORO
    }
    return kokoro | {name: [synthesised(text.split(), name).samples for text in texts] for name in PIPER}


def heard_scenes(data: Path, own: Voices, count: int, rng: np.random.Generator) -> list[list[Take]]:
    encoder = SpeakerEncoder(store.fetch(replace(catalog.CATALOG["speakers"], adapter=None)))
    read = real_voices(data / "speakers", 2)
    sources = [read, read, real_voices(data / "coffee_orders", 3), synthetic_voices(data), *[own] * (len(own) > 1)]
    near, far = ([next((data / "rooms").glob(f"*{n}*.wav")) for n in names] for names in (NEAR_ROOMS, FAR_ROOMS))
    return [scene_takes(encoder, sources[n % len(sources)], Rooms(near, far), rng) for n in range(count)]


def steadying(takes: Sequence[Take]) -> tuple[Samples, Samples]:
    """A centre, and a projection that damps the ways in which one voice varies with its words and its room."""
    long = [take for take in takes if take.mark.seconds > 0.6]
    voices, speakers = np.stack([take.mark.voice for take in long]), np.array([take.speaker for take in long])
    means = {name: voices[speakers == name].mean(axis=0) for name in set(speakers)}
    spread, axes = np.linalg.eigh(np.cov((voices - np.stack([means[name] for name in speakers])).T))
    return voices.mean(axis=0), (axes / np.sqrt(spread + SHRINKAGE * spread.mean())).astype(np.float32)


def _shown(some: Sequence[Pair], takes: Sequence[Take]) -> tuple[Samples, np.ndarray]:
    """Each pair is seen through a projection that did not learn from its known voice, as it will be in use."""
    names = sorted({take.speaker for take in takes})
    fold = {name: n % FOLDS for n, name in enumerate(names)}
    views = [steadying([take for take in takes if fold[take.speaker] != n]) for n in range(FOLDS)]
    folds = np.array([fold[pair.known.speaker] for pair in some])
    return np.stack([contrast(p.new.mark, p.known.mark, *views[n]) for p, n in zip(some, folds, strict=True)]), folds


def fit(scenes: Sequence[list[Take]], out: Path, rng: np.random.Generator) -> None:
    some, takes = list(pairs(scenes, rng)), [take for scene in scenes for take in scene]
    (shown, folds), kinds = _shown(some, takes), np.array([pair.kind for pair in some])
    mean, spread = shown.mean(axis=0), shown.std(axis=0)
    shown = (shown - mean) / spread

    def network(rows: np.ndarray) -> MLPClassifier:
        return MLPClassifier((24,), alpha=0.15, tol=2e-3, n_iter_no_change=5, random_state=0).fit(
            shown[rows], kinds[rows]
        )

    odds = np.log(network(folds > 0).predict_proba(shown[folds == 0]) + 1e-9)
    heat = temperature(odds, np.eye(odds.shape[1])[kinds[folds == 0]])
    right = softmax(odds / heat, axis=1).argmax(axis=1) == kinds[folds == 0]
    log.info("Voice and distance both right, on held-out voices of 0.25 to 5 s: %.1f%%", 100 * right.mean())
    final, (centre, projection) = network(folds >= 0), steadying(takes)
    hidden = final.coefs_[0] / spread[:, None]
    weights = {
        "centre": centre,
        "projection": projection,
        "hidden.weight": hidden,
        "hidden.bias": final.intercepts_[0] - mean @ hidden,
        "weight": final.coefs_[1] / heat,
        "bias": final.intercepts_[1] / heat,
    }
    metadata = {"version": "1", "base": catalog.CATALOG["speakers"].source}
    save_file({name: np.ascontiguousarray(each, np.float32) for name, each in weights.items()}, out, metadata)
