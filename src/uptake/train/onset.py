"""Fits the network that tells a barge-in from a backchannel: `python -m uptake.train.onset DATA OUT.safetensors`.

No public set here has real backchannels, so both classes are synthetic. If one were real, it would learn that.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import typer
from safetensors.numpy import save_file
from sklearn.neural_network import MLPClassifier

from uptake.bench.files import cached
from uptake.bench.scenarios.caller import Noise, Room
from uptake.bench.sound.effects import disturbance, noise_loop
from uptake.bench.sound.levels import levelled, sounding
from uptake.bench.sound.rooms import in_room
from uptake.bench.sound.transcripts import recogniser
from uptake.bench.sound.voices import synthesised
from uptake.core.settings import Settings
from uptake.languages.english import words
from uptake.media.audio import RATE, Samples, from_pcm, read_audio, resample, to_pcm
from uptake.media.g711 import PHONE_RATE
from uptake.models import catalog, shelf
from uptake.senses.onset import LEAD_IN, onset_features
from uptake.train import corpora
from uptake.voice.kokoro import Kokoro, voice_styles

PIPER = [f"en_US-{name}-medium" for name in ("kristin", "bryce", "ljspeech", "john")]
KOKORO = (
    "af_alloy af_aoede af_heart af_jessica af_nova af_sarah af_sky am_adam am_echo am_fenrir am_michael am_onyx "
    "bf_alice bf_emma bm_daniel bm_lewis"
).split()
COMMON = "Uh-huh.|Yeah.|Okay.|Right.|Mm-hmm.|Yes.|Sure.|I see.|Hmm.|Got it.".split("|")
RARER = "Mhm.|Yep.|Oh.|Wow.|Great.|Good.|Cool.|Nice.|All right.|Thanks.|Aha!|Um.|Yeah, yeah.|Oh, okay.".split("|")
OBJECTIONS = (
    "Wait.|Stop.|No.|Sorry, I|Hold on.|Hang on.|Actually, I|Excuse me.|No, no.|Wait, what|Stop, please|Hey, wait|"
    "But I|Can you|What about|That's not|Never mind.|One second.|Let me|I meant|Please stop|Sorry to|Cancel that.|"
    "Hello?"
).split("|")
COPIES = 10


def speech(rng: Random, openings: list[str]) -> Iterator[tuple[Samples, bool]]:
    for voice in PIPER:
        for text in COMMON + RARER:
            yield from ((synthesised(text.split(), voice, speed).samples, False) for speed in (0.8, 1.0, 1.25))
        yield from ((synthesised(text.split(), voice).samples, True) for text in OBJECTIONS + rng.sample(openings, 100))
    for voice in KOKORO:
        texts = [(text, False) for text in COMMON + rng.sample(RARER, 7)]
        texts += [(text, True) for text in rng.sample(OBJECTIONS, 12) + rng.sample(openings, 9)]
        for text, breaks_in in texts:
            yield from_pcm(cached("onsets", (voice, text), partial(kokoro_pcm, text, voice))), breaks_in


def kokoro_pcm(text: str, voice: str) -> bytes:
    samples = shelf.load(catalog.CATALOG["kokoro"], Kokoro).speak(text, voice_styles(voice), voice[0] == "b", 1.0)
    return to_pcm(levelled(samples[sounding(samples)]))


def noises(data: Path, rng: Random) -> Iterator[tuple[Samples, bool]]:
    for file in sorted((data / "noise" / "audio").iterdir()):
        samples = read_audio(file)
        yield levelled(samples[sounding(samples)][:RATE]), False
    yield from ((disturbance(kind, rng.randrange(99)), False) for kind in ("knock", "beep", "rustle") * 3)


def as_heard(samples: Samples, rng: Random, rooms: list[Path], hisses: list[Samples]) -> Samples:
    """Another throat, another room and another line, cut where one of the looks would cut it."""
    samples = resample(samples[:RATE], RATE, rng.randrange(13_800, 18_600, 100))
    samples = in_room(samples, Room(impulse=rng.choice(rooms))) if rng.random() < 0.25 else samples
    settings = Settings()
    length = round((LEAD_IN + settings.first_look + rng.choice([0, 0, 1, 2, 3, 4]) * settings.look_every) * RATE)
    samples = np.pad(samples, (round(rng.uniform(0.02, LEAD_IN + 0.02) * RATE), RATE))[:length]
    if rng.random() < 0.6:
        samples = samples + np.roll(rng.choice(hisses), rng.randrange(RATE))[:length] * rng.uniform(0.05, 1.5)
    return resample(resample(samples, RATE, PHONE_RATE), PHONE_RATE, RATE) if rng.random() < 0.2 else samples


def main(data: Path, out: Path) -> None:
    """DATA holds text_commands (SLURP), noise (ESC-10) and rooms (AIR)."""
    rng = Random(0)
    sentences = [row["sentence"] for row in corpora.read_lines(data / "text_commands" / "devel.jsonl")]
    openings = sorted({" ".join(s.split()[:3]) for s in sentences if not words.BACKCHANNEL.opens(s) and s[0].isalpha()})
    rooms = sorted((data / "rooms").glob("air_phone_*.wav"))
    hisses = [noise_loop(Noise(kind=kind), RATE, 0)[: 2 * RATE] for kind in ("white", "pink", "hum")]
    sounds = [*speech(rng, openings), *noises(data, rng)] * COPIES
    features = np.array([onset_features(recogniser(), as_heard(samples, rng, rooms, hisses)) for samples, _ in sounds])
    mean, spread = features.mean(axis=0), features.std(axis=0)
    network = MLPClassifier((64,), alpha=1.0, max_iter=25, random_state=0)
    network.fit((features - mean) / spread, [breaks_in for _, breaks_in in sounds])
    hidden = network.coefs_[0] / spread[:, None]
    weights = {
        "hidden.weight": hidden,
        "hidden.bias": network.intercepts_[0] - mean @ hidden,
        "weight": network.coefs_[1][:, 0],
        "bias": network.intercepts_[1],
    }
    metadata = {"version": "1", "base": catalog.CATALOG["words"].source}
    save_file({name: np.ascontiguousarray(each, np.float32) for name, each in weights.items()}, out, metadata)


if __name__ == "__main__":
    typer.run(main)
