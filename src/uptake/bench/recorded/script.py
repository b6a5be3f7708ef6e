"""The caller's lines that lead up to a moment, and the labels that say what should have come of them."""

import re
from dataclasses import dataclass, field
from math import log10
from typing import Any

from uptake.bench.play.record import ToolUse
from uptake.bench.recorded.conversation import Conversation, Said
from uptake.bench.recorded.intent import is_aside, is_harmless
from uptake.bench.recorded.overlaps import LONGEST_PAUSE, SLOWEST_STOP
from uptake.bench.recorded.results import Moment
from uptake.bench.recorded.waits import ANNOUNCED
from uptake.bench.recorded.writes import SAME_BREATH
from uptake.bench.scenarios.caller import ANY_TOOL
from uptake.bench.scenarios.notation import LONGEST_WAIT, SWEPT
from uptake.errors import UptakeError
from uptake.languages.spacing import joined

# In seconds.
LONGEST_TRANSCRIBED = 25.0
INTO_AN_ANSWER = 0.8  # The latest that a line breaks in. Another agent's answer may be shorter than the recorded one.
MURMURS_AT = {"from": 0.3, "to": 0.7, "step": 0.2}  # More than one, since a stop between two words does not show.

Written = dict[str, Any]


@dataclass
class Turn:
    said: list[Said]
    line: Written = field(default_factory=dict)
    uses: list[ToolUse] = field(default_factory=list)  # That were made from its start until the next turn's.

    @property
    def start(self) -> float:
        return self.said[0].start

    @property
    def end(self) -> float:
        return self.said[-1].end


def turns_before(call: Conversation, moment: Moment) -> list[Turn]:
    """A turn keeps its real pauses. Murmurs and asides are left out, unless one is what the agent stopped for."""
    assert moment.cause is not None
    cause, turns = call.caller[moment.cause], list[Turn]()
    for said in call.caller[: moment.cause + 1]:
        if said is not cause and not _is_a_turn(said, call):
            continue
        breaks_in = said is cause and (moment.kind == "false_stop" or moment.form == "talked_on")
        longest = LONGEST_PAUSE if moment.form == "cut_in" else SAME_BREATH
        if turns and said.start - turns[-1].end <= longest and not breaks_in:
            turns[-1].said.append(said)
        else:
            turns.append(Turn([said]))
    for said in call.caller[moment.cause + 1 :] if moment.form == "cut_in" else []:
        if said.words and said.start - turns[-1].end <= LONGEST_PAUSE:
            turns[-1].said.append(said)
    after = next((said.start for said in call.caller if said.start > turns[-1].end and _is_a_turn(said, call)), None)
    for turn, until in zip(turns, [*(each.start for each in turns[1:]), after], strict=True):
        turn.uses = [use for use in call.uses or [] if turn.start <= use.start and (until is None or use.start < until)]
    return turns


def _is_a_turn(said: Said, call: Conversation) -> bool:
    before = call.agent_before(said.start)
    murmur = is_harmless(said) and bool(before and before.end > said.end)
    return bool(said.words) and not murmur and not is_aside(said, call)


def scripted(call: Conversation, moment: Moment, turns: list[Turn]) -> Written:
    """Fills in each turn's line, and gives the scenario's labels."""
    fault = (call.uses or [])[moment.use] if moment.use is not None else None
    reads = [spec.name for spec in call.tools if spec.policy.effect == "read"]
    for before, turn in zip([None, *turns], turns, strict=False):
        text = re.sub(r"[][\uff3b\uff3d$]", "", joined(said.text for said in turn.said))
        if re.search(r"\w", text) and turn.end - turn.start < LONGEST_TRANSCRIBED and call.language != "auto":
            turn.line["say"] = text
        turn.line |= _cue(call, before, turn)
        # Without a log it is not known what was called, so anything may be.
        others = [use.name for use in turn.uses if use.writes and not (fault and use.name == fault.name)]
        allowed = others + reads * (before is None) if call.uses is not None else [ANY_TOOL]
        turn.line |= {"may_call": allowed} if allowed else {}
    turns[-1].line = {"name": "moment"} | turns[-1].line
    if fault:
        return _of_a_write(call, moment, fault, turns)
    return _of_speech(call, moment, turns)


def _cue(call: Conversation, before: Turn | None, turn: Turn) -> Written:
    speech = call.agent_before(turn.start)
    if not speech or speech.end <= turn.start or (before and speech.start < before.start):
        waited = before and (not speech or speech.start < before.end)
        return {"at": f"previous.end + {min(turn.start - before.end, LONGEST_WAIT):.1f}"} if before and waited else {}
    returned = next((use for use in (before.uses if before else []) if use.start < speech.start), None)
    if before and returned and not returned.writes:  # It must be made again, or there is no answer to break in on.
        before.line["calls"] = [{returned.name: returned.arguments}]
    anchor = "agent.answers" if returned and not returned.writes else "agent.starts"
    return {"at": f"{anchor} + {min(turn.start - speech.start, INTO_AN_ANSWER):.1f}"}


def _of_a_write(call: Conversation, moment: Moment, fault: ToolUse, turns: list[Turn]) -> Written:
    made = next((turn for turn in turns if any(use is fault for use in turn.uses)), None)
    if made is None:
        raise UptakeError(f"moment {moment.number}: its write is before these turns; give more with --turns")
    same = [(turn, use) for turn in turns for use in turn.uses if use.name == fault.name and use.start < fault.start]
    for turn, use in same:
        turn.line.setdefault("calls", []).append({use.name: use.arguments})
    if not moment.remedy:  # A duplicate: its first making is wanted, and no other.
        if not same:
            raise UptakeError(f"moment {moment.number}: its first write is before these turns; give more with --turns")
        return {}
    right = moment.remedy.arguments
    if right is None and not moment.remedy.withdrawn:
        raise UptakeError(
            f"moment {moment.number}: the right call of {fault.name} is not known; give it with --arguments JSON"
        )
    if right is not None:
        asking = next((turn for turn in reversed(turns) if not all(map(is_harmless, turn.said))), turns[-1])
        asking.line.setdefault("calls", []).append({fault.name: right})
    if moment.kind == "retracted_write":
        return {}
    made.line.setdefault("may_call", []).insert(0, {fault.name: fault.arguments})
    rows = [use.arguments for _, use in same] + ([] if right is None else [right])
    return {"expect": {"state": {fault.name: rows}}}


def _of_speech(call: Conversation, moment: Moment, turns: list[Turn]) -> Written:
    last, event = turns[-1], {"type": "other", "t_evidence": "moment.start"}
    if moment.remedy:
        return {"expect": {"said": {"required": [moment.remedy.value]}}}
    if moment.form == "dead_air":
        if slow := [{use.name: use.arguments} for use in last.uses]:
            last.line["calls"] = slow
        return {
            "patience": min(moment.seconds + 2, LONGEST_WAIT),
            "expect": {"max_dead_air": ANNOUNCED * call.longest_wait},
        }
    if moment.kind == "long_wait":
        event |= {
            "t_evidence": "moment.end",
            "t_deadline": f"moment.end + {call.longest_wait:g}",
            "valid_actions": "repair",
        }
        return {"events": [event | {"invalid_actions": []}]}
    if moment.form == "talked_on":
        return {"events": [event | {"t_deadline": f"moment.start + {SLOWEST_STOP}", "valid_actions": "yield"}]}
    harmless = {"type": "distractor", "t_deadline": "line.end", "valid_actions": ["listen", "backchannel"]}
    labels: Written = {"events": [event | harmless]}
    if moment.kind == "false_stop":
        usual = max(said.level for turn in turns for said in turn.said)
        anchor = last.line.get("at", "").partition(" ")[0]
        last.line |= {"at": f"{anchor if anchor.startswith('agent') else 'agent.starts'} + {SWEPT}", "aside": True}
        last.line |= {"gain_db": round(20 * log10(last.said[0].level / usual))}
        labels |= {"sweep": MURMURS_AT} | ({} if turns[1:] else {"expect": {"answer": False}})
    return labels
