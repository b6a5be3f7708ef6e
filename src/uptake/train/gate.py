"""Fits the gate's two models, on the public data and on any recordings of the user's own."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uptake.bench.sound.transcripts import transcribe
from uptake.media.audio import RATE, read_audio
from uptake.models.catalog import CATALOG
from uptake.train import addressee, voices
from uptake.train.framings import FOR_THE_AGENT, Utterance
from uptake.train.recordings import Recording
from uptake.train.voice_contrasts import Voices

log = logging.getLogger("uptake")

KINDS = {"agent": FOR_THE_AGENT, "other": ("aside",), "self": ("musing",)}
# A user has far fewer examples than the rest of a pass holds, and they matter more.
MOST_COPIES, OWN_IN_A_PASS = 8, 1500


def fit_speakers(data: Path, recordings: Sequence[Recording], out: Path, scenes: int, seed: int) -> None:
    own: Voices = {}
    for recording in (each for each in recordings if each.speaker):
        own.setdefault(f"own {recording.speaker}", []).append(voices.trimmed(read_audio(recording.file)))
    own = {name: takes for name, takes in own.items() if len(takes) > 1}
    if recordings and len(own) < 2:
        log.warning("Your voices are not used: it takes two speakers, with two recordings each, to make a contrast")
    rng = np.random.default_rng(seed)
    voices.fit(voices.heard_scenes(data, own, scenes, rng), out, rng)


def fit_addressee(data: Path, recordings: Sequence[Recording], out: Path, passes: int, seed: int) -> None:
    own = [
        Utterance(
            each.text or " ".join(word.text for word in transcribe(read_audio(each.file), RATE)), KINDS[each.meant_for]
        )
        for each in recordings
        if each.meant_for
    ]
    own = [each for each in own if each.text]
    if recordings:
        log.info("%d of your %d recordings have words and say whom they were meant for", len(own), len(recordings))
    copies = max(1, min(MOST_COPIES, OWN_IN_A_PASS // max(1, len(own))))
    addressee.fit(data, own * copies, out, CATALOG["addressee"].source, passes, seed)
