"""A line of a scenario as sound, with the times of its words and marks."""

import re
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from uptake.bench.scenarios import notation
from uptake.bench.scenarios.caller import Line
from uptake.bench.scenarios.notation import Mark, Part
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.sound.effects import disturbance
from uptake.bench.sound.levels import gain
from uptake.bench.sound.rooms import in_room
from uptake.bench.sound.transcripts import shifted
from uptake.bench.sound.voices import recorded, synthesised
from uptake.clock import FRAME
from uptake.languages.contract.speaking import PAUSE
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.media.audio import RATE, Samples
from uptake.media.video import video_in
from uptake.timeline.values import Word
from uptake.voice.synthesis import Sound

GESTURE = 1.0  # Seconds for which a face shows a cue, where neither `for` nor words say.


@dataclass(frozen=True)
class Take:
    """Times are seconds from the first sample, at 16 kHz."""

    samples: Samples
    words: list[Word]
    marks: dict[str, float]


def render(scenario: Scenario, swept: float | None) -> list[Take]:
    return [_take(scenario, line, line.parts(swept or 0.0)) for line in scenario.caller]


def retake(scenario: Scenario, line: Line, script: str) -> Take:
    """The line in other words."""
    return _take(scenario, line, notation.script(script))


def _take(scenario: Scenario, line: Line, parts: list[Part]) -> Take:
    if text := line.type or line.instruct:
        # A silent frame, so that it has a start and an end like any line.
        how = "the app instructs" if line.instruct else f"{line.by} types" if line.by else "typed"
        shown = f"({how}) {text}"
        return Take(np.zeros(round(FRAME * RATE), np.float32), [Word(text=shown, start=0, end=FRAME)], {})
    if line.only_seen:
        length = _time_shown(line)
        return Take(
            np.zeros(round(length * RATE), np.float32), [Word(text=f"({line.caption})", start=0, end=length)], {}
        )
    language = scenario.language_of(line)
    if line.sound:
        samples = disturbance(line.sound, scenario.seed)
        sound = Sound(samples, [Word(text=f"({line.sound})", start=0, end=len(samples) / RATE)])
    elif line.clip:
        sound = recorded(line.clip, _words(parts, language), language)
    else:
        sound = _spoken(parts, line.voice or scenario.voice, line.speed, language)
    room = line.room or scenario.room
    samples = in_room(sound.samples, room) if room else sound.samples
    return Take(samples * np.float32(gain(line.gain_db)), sound.words, _marks(parts, sound.words, language))


def _time_shown(line: Line) -> float:
    if line.seconds:
        return line.seconds
    video = video_in(line.video) if line.video else None
    return video.seconds if video else GESTURE if line.face else FRAME


def _words(parts: list[Part], language: Language) -> list[str]:
    """Punctuation that stands alone, as after a mark, goes with the word before it."""
    words: list[str] = []
    # English is cut into words at its marks. Elsewhere a mark may stand inside a word, as before a particle.
    texts = [part for part in parts if isinstance(part, str)] if language is ENGLISH else [notation.text_of(parts)]
    for token in (token for text in texts for token in language.writing.words(text)):
        if re.search(r"\w", token):
            words.append(token)
        elif words:
            words[-1] += token
    return words


def _spoken(parts: list[Part], voice: str, speed: float, language: Language) -> Sound:
    pieces: list[Samples] = []
    words: list[Word] = []
    for _, group in groupby(parts, key=lambda part: isinstance(part, float)):
        run = list(group)
        if phrase := _words(run, language):
            sound = synthesised(phrase, voice, speed)
            words += shifted(sound.words, sum(map(len, pieces)) / RATE)
            pieces.append(sound.samples)
        pieces += [np.zeros(round(pause * RATE), np.float32) for pause in run if isinstance(pause, float)]
    return Sound(np.concatenate(pieces), words)


def _marks(parts: list[Part], words: list[Word], language: Language) -> dict[str, float]:
    marks, letters, after_a_word = {}, 0, False
    for part in parts:
        if isinstance(part, Mark):
            marks[part.name] = _time_after(letters, words, language, at_once=after_a_word)
        elif isinstance(part, float):
            after_a_word = False
        elif more := len(_letters(part)):
            letters, after_a_word = letters + more, True
    return marks


def _time_after(count: int, words: list[Word], language: Language, *, at_once: bool) -> float:
    """When so many letters have been said; or, unless `at_once`, when the next begins."""
    for word in words:
        letters = _letters(word.text)
        if count == 0:
            return word.start
        if count == len(letters) and at_once:
            return word.end
        if count < len(letters):
            halves = word.text[: letters[count]], word.text[letters[count] :]
            sounds = language.synthesiser.phonemes([language.speakable.pronounced(half) for half in halves])
            before, after = (sum(sign != PAUSE for sign in half) for half in sounds)
            return word.start + (word.end - word.start) * before / max(1, before + after)
        count -= len(letters)
    return words[-1].end


def _letters(text: str) -> list[int]:
    """Where they are."""
    return [found.start() for found in re.finditer(r"\w", text)]
