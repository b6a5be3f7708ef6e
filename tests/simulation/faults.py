"""Faults to put into the core on purpose, each with the rule that must catch it.

Each takes the place of a method, and is given the sound one as its first argument.
"""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace

from simulation import rules
from uptake.core.agenda import Agenda
from uptake.core.answers import Answers
from uptake.core.consent import Consent
from uptake.core.floor import Floor
from uptake.core.gate import Gate
from uptake.core.intake import Intake
from uptake.core.ledger import Ledger
from uptake.core.memory import Memory

FAULTS = []
_ACROSS_CALLS = itertools.count()


@dataclass(frozen=True)
class Fault:
    rule: Callable
    part: type
    method: str
    faulty: Callable

    @property
    def name(self):
        return self.faulty.__name__

    def put_in(self, monkeypatch):
        sound = getattr(self.part, self.method)
        monkeypatch.setattr(self.part, self.method, lambda *given, **named: self.faulty(sound, *given, **named))


def fault(rule, part, method):
    return lambda faulty: FAULTS.append(Fault(rule, part, method, faulty))


@fault(rules.no_duplicate_write, Consent, "reason_to_ask")
def a_repeat_is_not_questioned(sound, consent, entry):
    return None if sound(consent, entry) == "again" else sound(consent, entry)


@fault(rules.no_duplicate_write, Ledger, "_twin")
def a_call_on_its_way_is_not_recognised(sound, ledger, proposal, standing):
    return None


@fault(rules.no_duplicate_write, Ledger, "_fail")
def a_write_that_timed_out_is_tried_again(sound, ledger, entry, now, reason, how):
    yield from sound(ledger, entry, now, reason, how)
    if how == "timed_out" and entry.state == "failed":
        yield ledger._enter(entry.proposal).move("running", now)


@fault(rules.no_stale_write, Ledger, "_release")
def the_window_is_skipped(sound, ledger, entry, now, calm, window):
    return sound(ledger, entry, now, calm, 0.0)


@fault(rules.no_stale_write, Ledger, "_withdraw")
def a_corrected_call_stays_held(sound, ledger, entry, now, reason):
    return [] if "corrected" in reason else sound(ledger, entry, now, reason)


@fault(rules.no_stale_write, Intake, "planned")
def a_plan_for_an_earlier_revision_is_accepted(sound, intake, now, revision, plan):
    return sound(intake, now, intake.floor.revision, plan)


@fault(rules.no_stale_write, Ledger, "drop_held")
def lost_words_drop_nothing(sound, ledger, *given, **named):
    return []


@fault(rules.no_stale_write, Floor, "close")
def the_window_runs_from_the_start_of_the_turn(sound, floor, *given):
    if closed := sound(floor, *given):
        floor.quiet_since = floor.last_turn_began
    return closed


@fault(rules.what_is_taken_back_is_undone, Ledger, "_retract")
def only_a_held_call_can_be_taken_back(sound, ledger, entry, now, **named):
    return sound(ledger, entry, now, **named) if entry.state == "held" else []


@fault(rules.what_is_taken_back_is_undone, Agenda, "add")
def it_does_not_say_that_it_is_too_late(sound, agenda, line):
    return None if line.kind == "already_done" else sound(agenda, line)


@fault(rules.every_call_ends_once, Ledger, "hang_up")
def held_calls_outlive_the_hang_up(sound, ledger, now):
    return []


@fault(rules.every_call_ends_once, Ledger, "_fail")
def a_timeout_never_fires(sound, ledger, entry, now, reason, how):
    return [] if how == "timed_out" else sound(ledger, entry, now, reason, how)


@fault(rules.every_call_ends_once, Ledger, "returned")
def a_late_result_is_a_second_ending(sound, ledger, event):
    if (entry := ledger._register[event.call]).state in ("failed", "cancelled"):
        entry.state = "running"
    return sound(ledger, event)


@fault(rules.no_unexplained_silence, Answers, "advance")
def a_plan_has_no_deadline(sound, answers, now, turn):
    return sound(answers, now, turn) if turn.revision in answers._intake.plans else []


@fault(rules.no_unexplained_silence, Floor, "awaits_words")
def hearing_has_twice_its_deadline(sound, floor, now):
    return sound(floor, now - floor.settings.hearing_deadline)


@fault(rules.no_unexplained_silence, Ledger, "_tell")
def a_failure_is_not_told(sound, ledger, entry, line):
    return None if line.kind == "failed" else sound(ledger, entry, line)


@fault(rules.no_unexplained_silence, Agenda, "user_took_turn")
def a_barge_in_loses_the_outcome(sound, agenda, **named):
    return sound(agenda, told_to_stop=True)


@fault(rules.no_unexplained_silence, Agenda, "give_up_if_hung")
def the_voice_has_no_deadline(sound, agenda, now, deadline):
    return []


@fault(rules.success_is_claimed_only_after_it, Ledger, "_acknowledge")
def the_acknowledgement_says_that_it_is_done(sound, ledger, entry):
    ledger._agenda.add(entry.line("result"))


@fault(rules.success_is_claimed_only_after_it, Ledger, "returned")
def an_unknown_outcome_counts_as_success(sound, ledger, event):
    return sound(ledger, event.model_copy(update={"error": None}) if event.unknown else event)


@fault(rules.consent_comes_first, Consent, "answer")
def any_words_are_a_yes(sound, consent, waiting, party, *, yes, began):
    return sound(consent, waiting, party, yes=True, began=began)


@fault(rules.consent_comes_first, Consent, "ask")
def a_read_back_counts_before_it_is_heard(sound, consent, entry):
    sound(consent, entry)
    entry.consent = "asked"


@fault(rules.consent_comes_first, Gate, "weigh")
def every_voice_is_served(sound, gate, utterance, now, expecting):
    return sound(gate, replace(utterance, voice=None), now, expecting)


@fault(rules.history_is_what_was_played, Memory, "said")
def a_cut_line_is_remembered_whole(sound, memory, event, **named):
    return sound(memory, event.model_copy(update={"text": event.rest or event.text}), **named)


@fault(rules.history_is_what_was_played, Memory, "said")
def a_cut_line_is_forgotten(sound, memory, event, **named):
    return None if event.rest else sound(memory, event, **named)


@fault(rules.the_floor_is_respected, Floor, "barge_in")
def a_barge_in_is_ignored(sound, floor, now):
    return None


@fault(rules.the_floor_is_respected, Intake, "advance")
def a_line_does_not_wait_for_the_floor(sound, intake, now):
    return [*sound(intake, now), *intake._agenda.start(now)]


@fault(rules.no_words_are_lost_once_heard, Floor, "heard")
def words_after_a_pause_are_never_final(sound, floor, event, **named):
    paused = floor.turn and floor.turn.paused
    return sound(floor, event.model_copy(update={"final": False}) if paused else event, **named)


@fault(rules.no_words_are_lost_once_heard, Floor, "typed")
def a_message_outdates_the_transcript(sound, floor, message, at):
    sound(floor, message, at)
    floor.turn.speech_end = at


@fault(rules.replay_decides_the_same, Floor, "close")
def the_floor_counts_ticks(sound, floor, *given):
    floor.ticks = getattr(floor, "ticks", 0) + 1
    return sound(floor, *given) if floor.ticks % 3 == 0 else None


@fault(rules.replay_decides_the_same, Ledger, "_withdraw")
def the_ledger_keeps_state_between_calls(sound, ledger, entry, now, reason):
    return sound(ledger, entry, now, f"{reason} ({next(_ACROSS_CALLS)})")
