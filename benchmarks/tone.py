"""The sound of feeling: false alarms on real calm speech, and detection of a synthetic change."""

from collections import defaultdict
from pathlib import Path

import typer
from harness import read_lines, share

from uptake import read_audio
from uptake.core.mood import STIRRED, Mood
from uptake.media.audio import RATE, Samples, resample
from uptake.senses.tone import tone_of
from uptake.timeline.signs import Tone
from uptake.timeline.values import Word

CALM_TURNS = 2
FASTER, LOUDER = 1.15, 10 ** (5 / 20)


def tone(audio: Samples, text: str) -> Tone | None:
    return tone_of(audio, [Word(text=word, start=0, end=0) for word in text.split()])


def main(data: Path) -> None:
    """DATA holds speakers (speechocean762)."""
    by_speaker, laughs, calm, raised = defaultdict(list), [], [], []
    for row in read_lines(data / "speakers" / "labels.jsonl"):
        by_speaker[row["speaker"]].append((read_audio(data / "speakers" / row["file"]), row["text"]))
    for speaker, clips in by_speaker.items():
        mood = Mood()
        for number, (audio, text) in enumerate(clips):
            usual = tone(audio, text)
            laughs.append(bool(usual and usual.laughter))
            if number < CALM_TURNS:
                mood.turn_over(speaker, usual, "")
                continue
            calm.append(mood.arousal(speaker, usual) >= STIRRED)
            stirred = resample(audio, round(RATE * FASTER), RATE) * LOUDER
            raised.append(mood.arousal(speaker, tone(stirred, text)) >= STIRRED)
    print(f"laughter found in read sentences: {share(laughs)}")
    print(f"taken as stirred, as read: {share(calm)}")
    print(f"taken as stirred, played 15% faster and so higher, and 5 dB louder: {share(raised)}")


if __name__ == "__main__":
    typer.run(main)
