"""Who made a sound when, and what the words were."""

import numpy as np
import numpy.typing as npt
from scipy import ndimage

from uptake.bench.play.sounds import GAP
from uptake.bench.recorded.conversation import Said
from uptake.bench.recorded.sound import HOP, PIECE
from uptake.bench.score.speech import MARGIN, SYLLABLE
from uptake.bench.sound.transcripts import shifted, spoken_in, transcribe
from uptake.clock import FRAME
from uptake.core.settings import Settings
from uptake.languages.language import Language
from uptake.media.audio import RATE, Samples, StereoFile
from uptake.senses.activity import Activity
from uptake.timeline.values import Word

Flags = npt.NDArray[np.bool_]  # One for each frame.

FAINTEST = 0.0005  # RMS of a frame: -66 dBFS. Anything fainter is silence, however quiet the recording.
OVER_THE_FLOOR = 2.5  # Times the background, from which a frame sounds.
UNDER_THE_VOICE = 0.03  # Of the channel's loud frames, under which it does not.
NOISE = 0.25  # Of the same, from which a sound that is no speech could stop an agent.

# In frames.
FLOOR_SPAN = 400  # The background is the quietest that it has been in so long.
SMOOTHING = 5
LAST_FRAMES = 2
REACH = 10  # How far a word's soft edges lie outside what the detector calls speech.
LONGEST_NOISE = 150  # A longer one is music, or the place that they call from.
LONGEST_PIECE = 3000  # That is transcribed at a time.


def utterances(sound: StereoFile, channel: int, levels: Samples, among: list[Language]) -> list[Said]:
    """Parted at silences of 0.5 s, as the bench parts them. One without words is a noise."""
    sounding = _sounding(levels)
    if not sounding.any():
        return []
    speech = sounding & ndimage.binary_dilation(_voiced(sound, channel, levels > 0), iterations=REACH)
    loud = levels >= NOISE * np.percentile(levels[speech if speech.any() else sounding], 90)
    found: list[Said] = []
    for first, last in _stretches(sounding):
        spoken = [(first + start, first + end) for start, end in _stretches(speech[first:last])]
        noises = [(first, last)] * bool(loud[first:last].any() and last - first <= LONGEST_NOISE)
        for start, end in spoken or noises:
            language = found[-1].language if found else among[0]
            if spoken and (end - start) * FRAME >= SYLLABLE:
                language = spoken_in(
                    sound.read(start * HOP, min(end - start, LONGEST_PIECE) * HOP)[channel], RATE, among
                )
            words = _words(sound, channel, start, end, language) if spoken else []
            level = float(np.percentile(levels[start:end], 90)) or FAINTEST
            ending = round(float(levels[start:end][-LAST_FRAMES:].max()) / level, 2)
            found.append(Said(_seconds(start), _seconds(end), words, language, round(level, 4), ending))
    return found


def _sounding(levels: Samples) -> Flags:
    smooth = ndimage.maximum_filter1d(levels, SMOOTHING)
    floor = ndimage.grey_opening(smooth, (FLOOR_SPAN,), mode="mirror")
    above: Flags = levels > np.maximum(FAINTEST, OVER_THE_FLOOR * floor)
    return above & (levels > UNDER_THE_VOICE * np.percentile(levels[above], 90)) if above.any() else above


def _voiced(sound: StereoFile, channel: int, own: Flags) -> Flags:
    activity, edges = Activity(Settings()), []
    for number, piece in enumerate(sound.pieces(PIECE)):
        kept = np.repeat(own[number * PIECE // HOP :][: PIECE // HOP], HOP)[: piece.shape[1]]
        edges += list(activity.hear(piece[channel] * kept))
    return (np.searchsorted(edges, np.arange(len(own)) * FRAME, "right") % 2).astype(np.bool_)


def _stretches(frames: Flags) -> list[tuple[int, int]]:
    (at,) = np.nonzero(frames)
    runs = np.split(at, np.nonzero(np.diff(at) > round(GAP / FRAME))[0] + 1)
    return [(int(run[0]), int(run[-1]) + 1) for run in runs if len(run)]


def _words(sound: StereoFile, channel: int, first: int, last: int, language: Language) -> list[Word]:
    words = []
    for at in range(first, last, LONGEST_PIECE):
        start = max(0.0, _seconds(at) - MARGIN * (at == first))
        samples = sound.between(start, min(_seconds(last) + MARGIN, _seconds(at + LONGEST_PIECE)))[channel]
        words += shifted(transcribe(samples, RATE, [language], closely=True), start)
    return words


def _seconds(frames: int) -> float:
    return round(frames * FRAME, 2)
