"""How the user feels, from their words and from their voice beside its own earlier turns, and the style to suit."""

from statistics import median

from uptake.timeline.signs import Finding, Signs, Style, Tone

STYLES = {
    "angry": Style(pace=0.92, brief=True, gentle=True),
    "anxious": Style(pace=0.85, gentle=True),
    "sad": Style(pace=0.85, volume=0.8, gentle=True),
    "glad": Style(pace=1.05),
}
STEADYING = Style(pace=0.92)  # For a raised voice whose words show no feeling.

# About how far one speaker's calm turns stray from each other: semitones, decibels, and a share of the rate.
USUAL_PITCH, USUAL_LEVEL, USUAL_RATE = 1.5, 3.0, 0.15
MOST_STRAY = 3.0  # So that one cue alone, such as a move towards the microphone, cannot decide.
STIRRED = 1.3
TONE_ODDS = 4.0  # What a voice that agrees with the words does to their odds.
LAUGHTER_ODDS = 0.15
TURNS_KEPT = 8


class Mood:
    def __init__(self) -> None:
        self.style = Style()
        self._calm: dict[str, list[Tone]] = {}  # By speaker.

    def arousal(self, speaker: str, tone: Tone | None) -> float:
        """0 as usual, or where nothing is known; above it when higher, louder and faster."""
        if tone is None or not (calm := self._calm.get(speaker)):
            return 0.0
        strays = (
            (tone.pitch - median(each.pitch for each in calm)) / USUAL_PITCH,
            (tone.level - median(each.level for each in calm)) / USUAL_LEVEL,
            (tone.rate / median(each.rate for each in calm) - 1) / USUAL_RATE,
        )
        return sum(max(-MOST_STRAY, min(MOST_STRAY, stray)) for stray in strays) / len(strays)

    def feeling(self, speaker: str, signs: Signs, tone: Tone | None, said: str) -> Finding:
        arousal = self.arousal(speaker, tone) * (-1 if signs.feeling == "sad" else 1)
        odds = TONE_ODDS if arousal >= STIRRED else 1.0
        if tone and tone.laughter:
            odds = TONE_ODDS if signs.feeling == "glad" else LAUGHTER_ODDS
        confidence = odds * signs.felt / (odds * signs.felt + 1 - signs.felt)
        return Finding(matter="feeling", confidence=round(confidence, 3), about=signs.feeling, said=said)

    def turn_over(self, speaker: str, tone: Tone | None, feeling: str) -> str:
        """Returns why the style has changed, if it has. It stays so until the user shows another feeling."""
        before, arousal = self.style, self.arousal(speaker, tone)
        if feeling:
            self.style, reason = STYLES[feeling], f"the user seems {feeling}"
        elif arousal >= STIRRED and before == Style() and not (tone and tone.laughter):
            self.style, reason = STEADYING, "the user's voice is higher, louder or faster than it was"
        elif tone and not tone.laughter:
            self._calm[speaker] = [*self._calm.get(speaker, []), tone][-TURNS_KEPT:]
        return reason if self.style != before else ""
