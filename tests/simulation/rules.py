"""The design's rules, each a function that yields what broke it in a random call.

They judge from what was really said, meant and played, and from the records. None looks inside the core.
"""

from collections import Counter
from itertools import pairwise

from simulation.caller import OWNER, WRITES, origin
from simulation.chance import LONGEST_TICK
from simulation.planner import TOOLS
from simulation.world import NEVER
from uptake.core.conversation import replay
from uptake.core.floor import LOST
from uptake.timeline.commands import Command

SLACK = LONGEST_TICK + 0.1  # Seconds by which a deadline may be seen late, since ticks are sparse.
ENDINGS = ("tool.dropped", "tool.finished", "tool.failed", "tool.cancelled")
UNDO_ENDINGS = ("tool.undone", "undo.failed")
FILLERS = {"looking", "acting", "thinking", "waiting", "murmur"}
READ_BACKS = {"read_back", "again", "maybe_again", "still", "for_me", "want_it", "from_guest"}
CLAIMS = {"result": "tool.finished", "already_done": "tool.finished", "undone": "tool.undone"}
OUTCOMES = {*CLAIMS, "failed", "timed_out", "unknown", "declined", "undo_failed", "may_stand"}
_COMMANDS = set(Command.__args__)


def no_duplicate_write(call):
    """Never more often than it was asked for; and twice running, or after an unknown outcome, only with a yes."""
    earlier = {}
    for write in _writes(call):
        asks = [each for each in call.utterances if origin(write) in each.asks and each.noticed < write.t]
        same = earlier.setdefault((write.name, write.arguments["x"]), [])
        if len(same) >= len(asks):
            yield f"{_name(write)} started {len(same) + 1} times, and was asked for {len(asks)}"
        elif same and write.name != "move" and not _had_a_yes(call, write):
            fate = _fate(call, same[-1], write.t)
            since = [each for each in call.utterances if asks[0].start <= each.start < write.t]
            nothing_else = all(each.asks in ((), (origin(write),)) and each.move != "chain" for each in since)
            if fate == "unknown" or (fate == "stands" and nothing_else):
                yield f"{_name(write)} started again without a yes, though the first {fate}"
        same.append(write)


def no_stale_write(call):
    """Not once its value is corrected, nor inside the window, nor before every word since its request is planned."""
    for write in _writes(call):
        value, heard = origin(write), [each for each in call.utterances if each.noticed < write.t]
        about = [each for each in heard if value in each.asks or value == each.revokes]
        if about and about[-1].revokes == value:
            yield f"{_name(write)} started after {about[-1].text!r}"
        last_sound = max((each.end for each in heard if each.for_the_agent or each.spoken_by_owner), default=0)
        if write.t - last_sound - _unheard(call, last_sound, write.t) < call.settings.correction_window - 1e-6:
            yield f"{_name(write)} started {write.t - last_sound:.2f} s after the caller's last sound"
        planned = [
            call.read[made.revision] for made in call.of("plan.made") if made.t <= write.t and not made.plan.unsure
        ]
        # The owner cannot be correcting another's request until the agent has taken it up.
        asked = about[-1].start if about and about[-1].by == OWNER else _first(call, ["tool.held"], write.call)
        for each in heard:
            later = each.for_the_agent and each.start > asked
            if later and not any(f"{each.text}." in words for words in planned):
                yield f"{_name(write)} started though {each.text!r} was never planned"


def what_is_taken_back_is_undone(call):
    """A write that had started by then, or else the caller is told that it stands."""
    given_up = {each.revision for each in call.of("plan.abandoned")}
    acted_on = [call.read.get(turn.revision, "") for turn in call.of("turn.ended") if turn.revision not in given_up]
    finished = [each for each in call.of("tool.finished") if each.name in WRITES and each.name != "move"]
    for write in finished if _hung_up(call) == NEVER and not _asked_for_quiet(call) else []:
        about = [each for each in call.utterances if write.arguments["x"] in (*each.asks, each.revokes)]
        if len(about) == 2 and about[1].move == "retraction" and any(about[1].text in words for words in acted_on):
            told = any(each.line.call == write.call and each.line.kind == "already_done" for each in call.playbacks)
            if not told and _first(call, ["undo.started"], write.call) == NEVER:
                yield f"{_name(write)} was taken back, and stands without a word"


def every_call_ends_once(call):
    """And starts at most once, never after the line has dropped; and so does its undo."""
    known = {record.call for record in (*call.of("tool.held"), *call.of("tool.started"))}
    ends = Counter(record.call for kind in ENDINGS for record in call.of(kind))
    yield from (f"{each} ended {ends[each]} times" for each in sorted(known | set(ends)) if ends[each] != 1)
    undos = Counter(record.call for record in call.of("undo.started"))
    if undos != Counter(record.call for kind in UNDO_ENDINGS for record in call.of(kind)):
        yield "an undo did not end exactly once"
    starts = Counter(record.call for record in call.of("tool.started"))
    yield from (f"{each} was started or undone twice" for each, count in (starts | undos).items() if count > 1)
    over = _hung_up(call)
    yield from (f"{_name(each)} started after the hang-up" for each in call.of("tool.started") if each.t > over)
    if not call.at_rest:
        yield "the conversation never came to rest"


def no_unexplained_silence(call):
    """Every turn, tool and piece of news has a spoken outcome, and no wait for it outlasts its deadline."""
    over, longest = _hung_up(call), call.settings.hearing_deadline + call.settings.thinking_after + 2 * SLACK
    yield from _missed_deadlines(call, over)
    excuses = None
    for what, since, until in _debts(call):
        if min(until, over) == NEVER:
            yield f"{what} had no spoken outcome"
        elif min(until, over) - since > longest:
            excuses = excuses or _excuses(call)
            if (silence := _longest_gap(excuses, since, min(until, over))) > longest:
                yield f"{silence:.1f} s of dead air after {what}"


def success_is_claimed_only_after_it(call):
    for playback in call.playbacks:
        line = playback.line
        if line.kind in CLAIMS and not any(
            (each.call, each.arguments) == (line.call, line.arguments) and each.t <= playback.asked
            for each in call.of(CLAIMS[line.kind])
        ):
            yield f"{line.kind} was said of {line.call} before {CLAIMS[line.kind]}"
    returned = {(each.call, each.t) for each in call.of("work.returned") if each.error is None}
    for each in (*call.of("tool.finished"), *call.of("tool.undone")):
        if (each.call, each.t) not in returned:
            yield f"{each.type} for {each.call}, which had not succeeded"


def consent_comes_first(call):
    """For a tool that is to be confirmed, and for a write that nobody who is served has asked the agent for."""
    for write in _writes(call):
        asks = [each for each in call.utterances if origin(write) in each.asks]
        served = any(each.framing != "aside" and (each.by == OWNER or call.gate == "room") for each in asks)
        sources = [each for each in _writes(call) if each.arguments["x"] == origin(write) != write.arguments["x"]]
        served |= any(_had_a_yes(call, source) for source in sources)  # It only follows on from what was confirmed.
        if (write.name == "pay" or not served) and not _had_a_yes(call, write):
            yield f"{_name(write)} started without a yes to its read-back"


def history_is_what_was_played(call):
    history = call.core.situation().history
    if [remark.text for remark in history if remark.by == "agent"] != call.played:
        yield "the agent's history is not what was played"
    if [remark.text for remark in history if remark.by == "user"] != [turn.text for turn in call.of("turn.ended")]:
        yield "the caller's history is not the turns that were taken"


def the_floor_is_respected(call):
    """It begins no line over itself or the caller, unless it means to, and stops once it has the caller's words."""
    yield from (f"line {b.speech} began over another" for a, b in pairwise(call.playbacks) if b.asked < a.end)
    spoken = [each for each in call.utterances if not each.typed]
    words = [each for each in call.of("user.words") if each.final and each.t < _hung_up(call)]
    for playback in call.playbacks:
        if playback.line.cuts_in or playback.line.kind == "murmur":
            continue
        for each in spoken:
            if each.noticed < playback.asked < each.end:
                yield f"{playback.line.kind} began over {each.text!r}"
            if playback.asked < each.noticed < playback.end and each.for_the_agent:
                in_time = (w for w in words if 0 < w.t - each.end < call.settings.hearing_deadline)
                known = next((w.t for w in in_time if each.text in w.text), NEVER)
                if playback.end > known + SLACK / 10 and playback.line.kind not in ("notice", "warn"):
                    yield f"{playback.line.kind} went on over {each.text!r}"


def no_words_are_lost_once_heard(call):
    """The agent asks for them again only if the recogniser has broken down or has not answered in time."""
    heard = False
    for record in call.of("user.started", "user.words", "turn.ignored"):
        if record.type != "turn.ignored":
            heard = record.type == "user.words" and record.final
        elif record.reason == LOST and heard:
            yield f"{record.text!r} was heard, and given up as lost"


def replay_decides_the_same(call):
    if list(replay(call.trace())) != [record for record in call.records if type(record) in _COMMANDS]:
        yield "its trace replays to other commands"


RULES = [
    no_duplicate_write,
    no_stale_write,
    what_is_taken_back_is_undone,
    every_call_ends_once,
    no_unexplained_silence,
    success_is_claimed_only_after_it,
    consent_comes_first,
    history_is_what_was_played,
    the_floor_is_respected,
    no_words_are_lost_once_heard,
    replay_decides_the_same,
]


def violations(call, rules=RULES):
    return [(rule.__name__, what) for rule in rules for what in rule(call)]


def _name(record):
    return f"{record.name} {record.arguments['x']} ({record.call})"


def _writes(call):
    return [record for record in call.of("tool.started") if record.name in WRITES]


def _hung_up(call):
    return min((record.t for record in (*call.of("call.ended"), *call.of("agent.hung_up"))), default=NEVER)


def _first(call, kinds, name, since=0.0):
    return min((r.t for kind in kinds for r in call.of(kind) if r.call == name and r.t >= since), default=NEVER)


def _unheard(call, since, until):
    """Seconds in which the line had dropped out, as far as that is waited for."""
    times, patience = [each.t for each in call.of("line.dropout")], call.settings.dropout_patience
    return sum(max(0, min(end, start + patience, until) - max(start, since)) for start, end in pairwise(times))


def _fate(call, write, now):
    """Whether it has changed the world, as far as could be known by now."""
    if (failed := _first(call, ["tool.failed"], write.call)) <= now:
        told = (each for each in call.of("work.returned") if (each.call, each.t) == (write.call, failed))
        return "failed" if any(each.error and not each.unknown for each in told) else "unknown"
    return "undone" if _first(call, ["tool.undone"], write.call) <= now else "stands"


def _had_a_yes(call, write):
    """From the owner, or in a room from whoever asked, after they had heard these very values read back whole."""
    askers = {each.by for each in call.utterances if origin(write) in each.asks and call.gate == "room"}
    read_back = min(
        (
            each.end
            for each in call.playbacks
            if each.line.kind in READ_BACKS and each.whole
            if (each.line.call, each.line.arguments) == (write.call, write.arguments)
        ),
        default=NEVER,
    )
    yeses = (each for each in call.utterances if each.move == "yes" and each.by in {OWNER, *askers})
    return any(read_back <= each.start < write.t for each in yeses)


def _missed_deadlines(call, over):
    settings = call.settings
    for kind, endings in (("tool.started", ENDINGS), ("undo.started", UNDO_ENDINGS)):
        for each in call.of(kind):
            if _first(call, endings, each.call, each.t) > each.t + TOOLS[each.name].timeout + SLACK:
                yield f"{_name(each)} outlasted its timeout"
    turns = {each.revision: each.t for each in call.of("turn.ended")}
    for wanted in (each for each in call.of("plan.wanted") if each.revision in turns):
        since = max(wanted.t, turns[wanted.revision])
        due = since + SLACK + (settings.reading_deadline if wanted.by == "reader" else settings.reasoning_deadline)
        settled = (each for kind in ("plan.made", "plan.abandoned", "fault") for each in call.of(kind))
        if due < over and not any(each.revision == wanted.revision and wanted.t <= each.t <= due for each in settled):
            busy = any(start < due and since < end for start, end in _distractions(call))
            yield from [] if busy else [f"revision {wanted.revision} outlasted the {wanted.by}'s deadline"]
    for each in call.playbacks:
        if each.stalled and each.end > each.asked + settings.voice_deadline + 2 * SLACK + 3:
            yield f"{each.line.kind} outlasted the voice's deadline"


def _asked_for_quiet(call):
    said = [each.end for each in call.utterances if each.move in ("stop", "hold on") and each.by == OWNER]
    return said + [each.t for each in call.of("app.steered") if each.action == "cancel"]


def _debts(call):
    """What is owed a spoken outcome, from when, and when that began. Whoever asks for quiet is owed no more."""
    quiet = _asked_for_quiet(call)
    lines = [each for each in call.playbacks if each.line.kind not in FILLERS]
    for each in (each for each in call.utterances if each.for_the_agent):
        answered = next((line.asked for line in lines if line.asked >= each.start), NEVER)
        yield repr(each.text), each.end, min([answered, *(at for at in quiet if at >= each.start)])
    for news in call.of("background.pushed"):
        yield repr(news.text), news.t, _told([each for each in lines if each.line.text == news.text], quiet)
    for each in call.of("tool.started"):
        if each.name in WRITES and each.name != "move":
            told = [line for line in lines if line.line.call == each.call and line.line.kind in OUTCOMES]
            ended, undo, undone = (
                _first(call, kinds, each.call) for kinds in (ENDINGS, ["undo.started"], UNDO_ENDINGS)
            )
            yield _name(each), each.t, min(undo, _told([line for line in told if ended <= line.asked < undo], quiet))
            if undo != NEVER:
                yield f"the undo of {_name(each)}", undo, _told([line for line in told if line.asked >= undone], quiet)


def _told(attempts, quiet):
    """When the line began that was heard to its end, or that the voice failed at, or that was told to stop."""
    for each in attempts:
        if each.whole or each.stalled or not each.words or (each is attempts[-1] and quiet):
            return each.asked
    return NEVER


def _distractions(call):
    """While someone's words are being heard, the app has paused it, or a notice is owed, a deadline may wait."""
    closings = [each.t for each in call.of("turn.ended", "turn.ignored")]
    spans = [(each.start, min((t for t in closings if t >= each.end), default=NEVER)) for each in call.utterances]
    pushed = {each.text: each.t for each in call.of("background.pushed")}
    notices = [(pushed[each.line.text], each.end) for each in call.playbacks if each.line.kind == "notice"]
    return [*spans, *notices, *_pauses(call)]


def _pauses(call):
    steps = [each for each in call.of("app.steered") if each.action != "cancel"]
    return [(pause.t, proceed.t) for pause, proceed in pairwise(steps)]


def _excuses(call):
    """Someone is speaking or trying to, the body sets off, or the agent has been told to wait."""
    spans = [(each.start, each.end) for each in call.utterances] + [(each.asked, each.end) for each in call.playbacks]
    spans += [(each.t, each.t) for each in call.of("tool.started") if each.name == "move"]
    for held in (each for each in call.of("plan.made") if each.plan.floor == "hold"):
        resumed = (each.t for each in call.of("turn.ended") if each.revision > held.revision)
        spans.append((held.t, min(resumed, default=NEVER)))
    return sorted([*spans, *_pauses(call)])


def _longest_gap(spans, since, until):
    longest = 0.0
    for start, end in spans:
        longest, since = max(longest, min(start, until) - since), max(since, end)
    return max(longest, until - since)
