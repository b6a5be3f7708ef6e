"""Examples for supervised fitting: what the rules would do, put right by the scenario's labels."""

import numpy as np

from uptake.core.helm import LONG, LONGEST
from uptake.core.policy import ACTIONS, GATE_ACTIONS, FloorView
from uptake.core.settings import Settings
from uptake.timeline.signs import Action
from uptake.train.policy.rehearsal import Episode
from uptake.train.policy.rollouts import Decisions, Moves, Part, gate_paths, path_after


def examples(part: Part, episode: Episode) -> Decisions:
    if part == "gate":
        meant = episode.recording.scenario.caller[episode.line].addressed
        views = np.array([gate_paths(episode)[0]], np.float32)
        return Decisions(views, np.ones((1, len(GATE_ACTIONS)), bool), np.array([int(meant)]))
    # Each path is labelled to its end, past the teacher's own move, so that a learner who is late still knows to act.
    moves: Moves = ()
    stretches = []
    while True:
        path = path_after(episode, moves)
        moments = zip(path.times, path.views, path.allowed, strict=True)
        wanted = [(_wanted(episode, t, FloorView(*view)), allowed) for t, view, allowed in moments]
        actions = np.array([at if allowed[at := ACTIONS.index(action)] else 0 for action, allowed in wanted], np.int64)
        stretches.append(Decisions(path.views, path.allowed, actions))
        if not actions.any():
            return Decisions.joined(stretches)
        first = int(actions.nonzero()[0][0])
        moves = (*moves, (path.times[first], int(actions[first])))


def _wanted(episode: Episode, now: float, view: FloorView) -> Action:
    advised = [action for action in ACTIONS if getattr(view, f"advised_{action}", 0)]
    advice: Action = advised[0] if advised else "listen"
    (start, end), event = episode.span, episode.recording.scenario.events[episode.event or 0]
    if now >= end:
        return "listen" if advice in event.ruled_out and advice == "yield" else advice
    evidence, deadline = event.window(episode.recording.moments, start, end)
    if "interrupt" in event.valid_actions and evidence <= now <= deadline and not view.spoke_up:
        silence, since_it_spoke = view.long_silence * LONG, view.unacknowledged * LONGEST
        stuck = Settings.offer_after <= silence <= since_it_spoke
        if view.danger or view.other_cause or stuck:
            return "interrupt"
    if advice in ("backchannel", "yield") and advice not in event.ruled_out:
        return advice
    return "listen"
