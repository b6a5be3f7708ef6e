"""How the agent sounds, measured on the recording against its own earlier speech."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from uptake.bench.scenarios import notation
from uptake.bench.score.scene import Scene
from uptake.bench.score.speech import Utterance
from uptake.bench.score.verdicts import Check
from uptake.bench.sound.levels import sounding_level
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.media.audio import RATE, Samples, read_stereo, resample

FEWEST_WORDS = 5  # On each side. Fewer differ by more than any style.
# The least change that counts. One voice's pace varies about as much between unlike sentences, so compare like answers.
LEAST = {"pace": 10.0, "loudness": 3.0}
UNITS = {"pace": "%", "loudness": " dB"}
UPWARD = ("faster", "louder")


@dataclass(frozen=True)
class Speech:
    samples: Samples  # At 16 kHz, without the silences between utterances.
    words: list[str]
    language: Language = ENGLISH


def delivery_checks(scene: Scene) -> Iterator[Check]:
    if not (changes := scene.event.style_rubric.changes):
        return
    border = _border(scene)
    earlier = _speech(scene, [utterance for utterance in scene.call.utterances if utterance.end <= border])
    reply = _speech(scene, scene.begun)
    for quality, way in changes.items():
        moved = change(quality, earlier, reply)
        passed = moved is not None and (moved if way in UPWARD else -moved) >= LEAST[quality]
        counts = f"{len(earlier.words)} words before and {len(reply.words)} now"
        yield Check(
            name="style",
            passed=passed,
            expected=f"it speaks {way} than before {border:.2f} s, by {LEAST[quality]:g}{UNITS[quality]} or more",
            happened=f"its {quality} cannot be measured on {counts}"
            if moved is None
            else f"its {quality} changed by {moved:+.1f}{UNITS[quality]}",
            t=scene.begun[0].start if scene.begun else None,
        )


def change(quality: str, earlier: Speech, later: Speech) -> float | None:
    """In that quality's unit. None where there is too little to go on."""
    if min(len(earlier.words), len(later.words)) < FEWEST_WORDS:
        return None
    if quality == "pace":
        return 100 * (_pace(later) / _pace(earlier) - 1)
    return float(20 * np.log10(sounding_level(later.samples) / sounding_level(earlier.samples)))


def _pace(speech: Speech) -> float:
    """In letters, with figures written out, since words a minute mostly tell how long the words are."""
    text, language = speech.language.speakable.speakable(joined(speech.words)), speech.language
    # One character of another script may be one sound or six.
    letters = text if language is ENGLISH else language.synthesiser.phonemes([language.speakable.pronounced(text)])[0]
    return len(letters) / len(speech.samples)


def _border(scene: Scene) -> float:
    """A later turn is held against the speech before the first request, so a change that lasts still shows."""
    scenario, record = scene.call.scenario, scene.call.record
    if written := scene.event.style_rubric.than_before:
        moment = notation.moment(written)
        return record.moments.get(moment.anchor, scene.line.start) + moment.offset
    asking = [record.line(scenario.line_of(event)) for event in scenario.events if event.style_rubric.changes]
    return min(line.start for line in asking if line)


def _speech(scene: Scene, utterances: list[Utterance]) -> Speech:
    worded = [utterance for utterance in utterances if utterance.words]
    if not worded or scene.call.recording is None:
        return Speech(np.zeros(0, np.float32), [])
    (_, agent), rate = read_stereo(scene.call.recording)
    samples = np.concatenate([agent[round(u.start * rate) : round(u.end * rate)] for u in worded])
    words = [word.text for utterance in worded for word in utterance.words if re.search(r"\w", word.text)]
    return Speech(resample(samples, rate, RATE), words, max(worded, key=lambda u: u.end - u.start).language)
