"""Every threshold that a decision turns on, with its unit and its reason."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Settings:
    # Probabilities from the activity detector at which speech starts and stops. The gap between them stops flutter.
    speech_on: float = 0.5
    speech_off: float = 0.3
    # The loudest that the agent's voice is taken to come back, from 0 to 1, until its first 1.5 s have shown the truth.
    # This suits a phone or a browser; an open loudspeaker needs 1. With 0, echo is not cancelled.
    expected_echo: float = 0.18
    # Seconds of speech before it counts. Clicks are shorter, and a clipped "no" is longer.
    shortest_speech: float = 0.06
    # Seconds of silence that make a pause, at which the words are transcribed. Gaps inside words are shorter.
    shortest_pause: float = 0.19
    # Seconds of speech before the first partial transcript, which decides a barge-in, and between later ones.
    # Over the agent, they all come at the quicker pace.
    first_partial: float = 0.45
    partial_every: float = 1.2
    # The recogniser's probability of "no speech" above which, or mean log probability below which, it heard noise.
    no_speech: float = 0.6
    unlikely_words: float = -1.0

    # Seconds of silence that end a turn whose words sound finished. People leave about 0.2 s; breaths are longer.
    finished_pause: float = 0.35
    # Seconds of silence that end a turn whose words do not. Long enough to look for a word.
    unfinished_pause: float = 1.8
    # Seconds of silence before asking for a required argument, since the user is often about to give it.
    incomplete_pause: float = 0.9
    # Seconds of silence that end a turn inside a code or a number that may go on, and one that surely does.
    # People pause for up to a second between groups of digits, and longer to find their place.
    dictation_pause: float = 1.4
    unfinished_value_pause: float = 3.0
    # Probability below which the wait starts to grow from `finished_pause` towards `unfinished_pause`.
    surely_finished: float = 0.5
    # Seconds. A pause this long inside a turn is hesitation, which the recogniser would have tidied away.
    hesitant_gap: float = 0.5

    # Seconds of speech over the agent that stop it before any words are known. Backchannels are shorter.
    barge_in: float = 0.8
    # The same where it sounds or reads like a backchannel so far. A slow "oh, okay" takes over a second.
    longest_backchannel: float = 1.6
    # Seconds of speech over the agent before its sound is first judged, and between the later looks: about a syllable.
    first_look: float = 0.16
    look_every: float = 0.1
    # The probability, from sound alone, that the user is breaking in, from which the agent stops. A wrong stop is rude.
    sure_barge_in: float = 0.9
    # The same, below which a short sound is a backchannel, whatever the recogniser makes of it.
    sure_backchannel: float = 0.1
    # The same, below which the agent talks on until it has the words.
    likely_backchannel: float = 0.5
    # Words in such a short sound. A recogniser makes three of "mm-hm": "and my mom".
    backchannel_words: float = 3
    # The agent's loudness, from 0 to 1, from the user's first sound until it has decided.
    ducked: float = 0.4
    # With this off, it talks on whatever the user says.
    interruptible: bool = True
    # Seconds of a turn after which the agent murmurs at the next pause, so that the user knows it is there. 0 is never.
    murmur_after: float = 8.0

    # Seconds of silence before a write starts. Corrections mostly begin within 0.8 s, and take 0.1 s to detect.
    correction_window: float = 1.0
    # The same after hesitation, which makes a correction likelier.
    hesitant_window: float = 1.5
    # The recogniser's probability for a word below which a name or a code is spelt back.
    sure_word: float = 0.85
    # Seconds of silence after that before the write starts. An objection needs thought, so it is slower than a repair.
    check_window: float = 2.0
    # Seconds without an answer after which a read-back lapses.
    consent_wait: float = 12.0

    # Seconds that the agent keeps still after "hold on", unless the user speaks first.
    hold_on: float = 30.0
    # Seconds of silence before it asks whether the caller is there, and again before it hangs up. 0 is never, as suits
    # a recording; `uptake serve` and `uptake talk` set it.
    check_in_after: float = 0.0

    # Seconds after a turn before it is acknowledged. An answer that comes sooner needs no acknowledgement.
    acknowledge_after: float = 0.0
    # Seconds after a turn has closed without a plan before the agent says that it is thinking.
    thinking_after: float = 0.3
    # Seconds of dead air, during work, before the agent says that it is still working. Doubled for repeats.
    waiting_after: float = 4.0
    # The same before it tells a tool's own news of its progress, which is worth more.
    progress_after: float = 1.0

    # Seconds that the recogniser and the reader may take. Past this they have hung, and the agent says so.
    hearing_deadline: float = 10.0
    reading_deadline: float = 10.0
    # Seconds that the reasoner may take. A long prompt on two slow cores needs most of it.
    reasoning_deadline: float = 45.0

    # The probability that the words ask for a tool, from which the reader acts. Below it, the reasoner takes over.
    sure_tool: float = 0.4
    # Resemblance to a tool, about 0 to 1, below which it is not considered, and from which a question may be for it.
    possible_tool: float = 0.15
    separate_request: float = 0.35
    # The same, below which one clause among several is taken to be a reason or a value, and no request.
    possible_clause: float = 0.25
    # Tools this close to the best are filled in too, since the one whose arguments were said should win.
    rival_tool: float = 0.12
    # The pointer's probability from which a value counts as said. Asking again costs less than a wrong optional value.
    optional_value: float = 0.5
    required_value: float = 0.2
    # Cosine similarity from which other words mean an enum value: "big" is "large", but "tea" is not "cocoa".
    same_meaning: float = 0.7
    # The same for a word that only implies a required one, and its lead over the next: "strawberry" is about as close
    # to every flavour, and "toilet" to "plumbing" alone.
    implied_meaning: float = 0.42
    implied_lead: float = 0.17
    # The same, from which words can state a yes-or-no argument at all. Unrelated phrases score about 0.1.
    related_meaning: float = 0.22

    # The probability that an utterance was meant for the agent, below which it keeps silent, and below which it asks
    # before a write.
    meant: float = 0.4
    surely_meant: float = 0.7
    # The reader's probability below which a tool that was given no value is asked about. Under this it is right about
    # half of the time, and a mere opening, such as "I need you to arrange something", would start a call.
    sure_bare_tool: float = 0.8
    # Seconds after "was that for me?" got no yes, in which a doubtful write is let go and not asked about.
    ask_again_after: float = 30.0
    # The odds, before it is heard, that a voice is that of whoever spoke to the agent last.
    owner_odds: float = 2.0
    # The odds that a remark which could be made to anyone is for the agent, in a call with nobody else in it.
    # Powers of this are also what a question, a pending call or people's talk does to the odds.
    context_odds: float = 6.0
    # Seconds for which what others said near by bears on the next utterance.
    company_memory: float = 20.0
    # Seconds of speech below which a voice cannot be called a stranger's. The encoder errs on a sixth of such clips.
    brief_speech: float = 0.7
    # The same, below which it takes stronger evidence. Short of that, the agent asks.
    short_speech: float = 1.6
    # The probability from which a far voice is taken for a known one that has moved away.
    same_voice_afar: float = 0.8
    # Decibels by which one of two voices is taken to be the nearer: half the distance.
    nearer_by: float = 6.0
    # The probability that another voice has taken over, from which it is left out of the turn: at once, or at a pause.
    # The first is higher since it is tried every third of a second, and a mistake cuts the user off.
    sure_change: float = 0.95
    likely_change: float = 0.7
    # Seconds for which a request that was quoted, or came from a guest, waits for the owner's yes.
    on_hold_wait: float = 60.0

    # The probability from which something that was noticed is weighed at all, and from which the agent is sure of it.
    # Between the two it does not cut in, and asks where it would have told.
    worth_weighing: float = 0.5
    sure_finding: float = 0.6
    # Seconds between partial transcripts while the words may call for cutting in.
    attentive_every: float = 0.5
    # Seconds that a cut-in waits for a break between phrases. A warning does not wait.
    boundary_wait: float = 0.25
    # Seconds of silence after a slip, from which the user is taken not to be about to mend it.
    mending_pause: float = 0.6
    # Seconds for which the agent talks over a user who goes on, before it gives way. People take a second to stop.
    yield_after: float = 1.8
    # Seconds of silence before a missing word is offered, and for which the turn of someone who is stuck stays open.
    offer_after: float = 1.3
    search_pause: float = 4.0
    # Seconds of silence that end a turn which asks for nothing. A story has pauses between its sentences.
    remark_pause: float = 1.0
    # Seconds that a write waits for the check of its words. Nothing else ever waits for one.
    check_deadline: float = 2.0
    # Seconds after its turn from which a finding is no longer worth raising.
    stale_after: float = 10.0
    # Seconds over which a role's budget is counted, and in which nothing is raised twice.
    budget_window: float = 120.0
    # Seconds of silence after which "just listen" lapses.
    hush_wait: float = 60.0
    # Cosine similarity from which words that add a condition to a search are about one of its optional arguments.
    about_a_condition: float = 0.33

    # Seconds of silence that end the turn of someone who is looking away, and for which it waits once they look back.
    averted_pause: float = 3.0
    gaze_return: float = 0.5
    # Seconds of looking away before a pause, from which that is only where they sit.
    habitual_gaze: float = 6.0
    # The odds against speech from a still mouth, or from someone turned away, once the user has been seen to speak
    # otherwise. Until then a beard or the camera's place may be to blame, and only `context_odds` apply.
    unlike_them_odds: float = 100.0
    # Seconds after a read-back's question before a nod is a yes. Sooner, it may be the tail of a listener's nod.
    nod_after: float = 0.4
    # Seconds after a line in which a gesture or a look is a response to it.
    gesture_wait: float = 5.0
    # Seconds that the agent keeps still after a raised hand or a shake is over, and in all, unless the user speaks.
    yield_wait: float = 2.5
    longest_yield: float = 8.0
    # Seconds between looks at speech for a word that stops a motion.
    halt_every: float = 0.2
    # As `unlikely_words`, for such a look in the middle of a word.
    unlikely_half_words: float = -0.65
    # The probability from which words are for a body or about the picture, and from which they are though a tool fits.
    likely_gist: float = 0.5
    sure_gist: float = 0.85

    # Seconds of a turn after which a clause that leads on to more gets a murmur, as its speaker expects. 0 is never.
    prompt_after: float = 0.0
    # Seconds into the agent's question before which "yes" only shows that the user is listening, as it does until the
    # question is over. With 0, it is an answer at any time.
    yes_after: float = 0.0
    # The recogniser's probability for another language, and the seconds of sound, from which words are heard in it.
    # Less than that is a name, a loanword or a murmur.
    sure_language: float = 0.8
    shortest_switch: float = 1.3

    # Seconds into what may be a pause at which its words are heard and planned, so that both are ready if it lasts.
    # Sooner, a word's soft ending would be missed. From `shortest_pause` up, it is never.
    early_pause: float = 0.06
    # Seconds that urgent work queues, on average, from which the scene is shed; at twice that the watcher, and at three
    # times partial transcripts. One call alone stays well under it. 0 is never.
    overload: float = 0.15
    # Seconds that a look-up is given to return before it is acknowledged, which would hold its answer up for a second.
    quick_answer: float = 0.08
    # Seconds of speech over an answer, below which it is a backchannel if the recogniser could only guess at its words,
    # with less than that probability for each. For languages whose onsets are not judged; 0 is never.
    longest_mumble: float = 0.0
    guessed_word: float = 0.5
    # Seconds after words to someone else in which more are taken to go on to them, unless plainly for the agent. Where
    # the verb comes last, the clause that says whom it is for is often a breath before the one that asks. 0 is never.
    aside_lingers: float = 0.0
    # The probability, from sound and words, from which a fluent turn is surely over, and below which it may well not
    # be; and what each does to `finished_pause`. Four real ends in five are above the first, and few pauses.
    surely_over: float = 0.8
    hardly_over: float = 0.5
    over_factor: float = 0.6
    hanging_factor: float = 2.0

    # For the guard, in seconds. How long a write is held while the user talks on, before it is refused as out of date.
    longest_hold: float = 20.0
    # How long a read waits to learn who asked for it, and any call for the words of another voice.
    read_hold: float = 1.0
    overhearing_wait: float = 1.5
    # How long after the user has stopped its checks may take. Past this they have hung or fallen behind.
    checking_deadline: float = 10.0

    # Seconds for which a learned policy may leave a turn unanswered, or talk over the user, before the rules step in.
    policy_patience: float = 4.0
    # Seconds into a turn, and after its own last remark, before such a policy may murmur or prompt: a short clause.
    between_remarks: float = 1.5
    # Seconds by which a write is held longer while a live stream's sound is late, since a correction may be on its way.
    # It covers two or three of TCP's retransmissions.
    dropout_patience: float = 1.5

    # Seconds that the voice may take over a line's next word. Past this it has hung, and the line is given up so that
    # the next can be tried. Even a slow voice on a busy machine needs far less. 0 is never.
    voice_deadline: float = 30.0

    def leaning(self, habits: Mapping[str, Any]) -> "Settings":
        """With other defaults. What the user has set stays."""
        return replace(self, **{n: value for n, value in habits.items() if getattr(self, n) == getattr(Settings, n)})

    @classmethod
    def of(cls, written: Mapping[str, Any]) -> "Settings":
        """As a trace holds them. One from before a setting was added must replay as it ran."""
        return cls(**{"quick_answer": 0.0, "voice_deadline": 0.0, **written})
