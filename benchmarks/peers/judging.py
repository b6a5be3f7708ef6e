"""A turn's measures, from the sound that came back and the tool's calls. One rule serves every system."""

from collections.abc import Callable
from typing import Any

from rapidfuzz import fuzz

from peers.caller import SENTENCE_GAP, STOPPED, Turn
from peers.earpiece import Earpiece
from peers.task import TOOL, quote, tells
from uptake.bench.sound.transcripts import transcribe
from uptake.core.agenda import FILLERS
from uptake.languages.english.lines import LINES
from uptake.languages.phrases import plain_words
from uptake.media.audio import Samples
from uptake.timeline.values import Word

Transcribe = Callable[[Samples, int], list[Word]]

MARGIN = 0.05
FEWEST_WORDS = 4  # Fewer are an acknowledgement, however they were heard, unless they tell the price.
ALIKE = 80  # Of 100.
WHISPER_IS_EARLY = 0.15  # Seconds, in its word times, give or take 0.2.
FILLER_WORDS = [plain_words(line) for kind in sorted(FILLERS) for line in LINES[kind]]


def judge(turn: Turn, earpiece: Earpiece, listen: Transcribe = transcribe) -> dict[str, Any]:
    """Times are from the end of the speech. None is for what never happened."""
    tools = [time for time, _ in turn.tool_calls]
    last = turn.tool_calls[-1][1] if tools else None
    # An earlier call with other arguments was made from half of the order.
    final = next((time for time, call in turn.tool_calls if call.arguments == last.arguments), None)
    sound = next(iter(earpiece.sounds(turn.end, turn.over)), None)
    answer, heard = _answer(turn, final, earpiece, listen) if tools else (None, [])
    times = {"first_sound": sound, "answer": answer, "tool": final}
    return {
        "file": turn.recording.file,
        "longest_pause": round(turn.recording.longest_pause, 2),
        **{name: None if time is None else round(float(time - turn.end), 3) for name, time in times.items()},
        "cut_off": bool(len(earpiece.sounds(turn.start, turn.end))) or any(time < turn.end for time in tools),
        "right": bool(last and (last.name, last.arguments) == (TOOL, turn.recording.arguments)),
        "stop": _stop(turn, earpiece),
        "called": [call.arguments for _, call in turn.tool_calls],
        "heard": heard,
    }


def _answer(turn: Turn, called: float, earpiece: Earpiece, listen: Transcribe) -> tuple[float | None, list[str]]:
    """When the first sentence that is no filler began, if the price was then told; and what was said up to there."""
    began, heard = None, []
    for start, end in earpiece.stretches(turn.end, turn.over, SENTENCE_GAP):
        words = listen(earpiece.played(max(0, start - MARGIN), end + MARGIN), earpiece.rate)
        heard.append(" ".join(word.text for word in words))
        told, quoted = tells(turn.price, " ".join(heard[-2:])), _from_the_quote(words)
        rest = quoted or _after_fillers(words)
        if end > called and (quoted or (began is None and (told or len(rest) >= FEWEST_WORDS))):
            # The sound's own edge is exact. Word times are needed only where a filler runs into the answer.
            began = start + rest[0].start - MARGIN + WHISPER_IS_EARLY if 0 < len(rest) < len(words) else start
        if told:
            return began, heard
    return None, heard


def _from_the_quote(words: list[Word]) -> list[Word]:
    """Where the result's own words are said, all before them is filler, even one that was cut short or misheard."""
    opening, plain = plain_words(quote(0))[:2], ["".join(plain_words(word.text)) for word in words]
    return next((words[at:] for at in range(len(words)) if plain[at : at + 2] == list(opening)), [])


def _after_fillers(words: list[Word]) -> list[Word]:
    for filler in FILLER_WORDS:
        opening = " ".join(plain_words(" ".join(word.text for word in words[: len(filler)])))
        if fuzz.ratio(opening, " ".join(filler)) >= ALIKE:
            return _after_fillers(words[len(filler) :])
    return words


def _stop(turn: Turn, earpiece: Earpiece) -> float | None:
    """From the onset of the barge-in to silence. It counts only if the agent was speaking then."""
    if turn.barged_in is None:
        return None
    for start, end in earpiece.stretches(turn.end, turn.over, STOPPED - MARGIN):
        if start <= turn.barged_in < end:
            return round(end - turn.barged_in, 3)
    return None
