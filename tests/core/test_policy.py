"""The core with a policy at the helm: each action takes effect, and no policy can break the ledger's guarantees."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from simulation import Simulation
from simulation.chance import RandomCall
from simulation.rules import RULES, replay_decides_the_same, the_floor_is_respected, violations

from uptake import Agent, UptakeError
from uptake.agent import assembly_of
from uptake.core.conversation import replay
from uptake.core.policy import ACTIONS, GATE_ACTIONS, FloorView, GateView, Learned
from uptake.core.settings import Settings
from uptake.timeline import events
from uptake.timeline.commands import Command
from uptake.timeline.policy import Layer, Network, PolicyWeights
from uptake.timeline.signs import Directive, Signs
from uptake.timeline.trace import Header
from uptake.timeline.values import Framing, Likeness

OWNER = {"voice 1": Likeness(same=0.99, moved=0, other=0.01, distant=0)}
STRANGER = {"voice 1": Likeness(same=0, moved=0, other=0.01, distant=0.99, louder=-10)}
DANGER = Signs(danger=0.9, harm="fire")


class Prefers:
    """The first of these that is allowed."""

    def __init__(self, *actions, serving=None):
        self._actions, self._serving = actions, serving

    def act(self, look):
        allowed = look().allowed
        return next((action for action in self._actions if allowed[ACTIONS.index(action)]), "listen")

    def serves(self, view):
        return bool(view.advised_serve) if self._serving is None else self._serving


class Advised(Prefers):
    def act(self, look):
        return look().advice


class Dice:
    """It does not even look at what is allowed."""

    def __init__(self, seed):
        self._random = Random(seed)

    def act(self, look):
        return self._random.choice(ACTIONS)

    def serves(self, view):
        return self._random.random() < 0.5


def network(inputs, outputs, seed):
    random, widths = np.random.default_rng(seed), (len(inputs), 8, len(outputs))
    layers = [
        Layer(weights=random.normal(size=(after, before)).tolist(), bias=random.normal(size=after).tolist())
        for before, after in (widths[:2], widths[1:])
    ]
    return Network(inputs=inputs, outputs=outputs, layers=layers)


def weights_of(seed):
    floor, gate = network(FloorView._fields, ACTIONS, seed), network(GateView._fields, GATE_ACTIONS, seed)
    return PolicyWeights(floor=floor, gate=gate)


HOSTILE = [*([action] for action in ACTIONS), ["repair", "interrupt", "yield"], ["interrupt", "backchannel", "repair"]]
# A policy has the floor to itself, so it may talk over the caller. Dice do not fall the same way twice.
GUARANTEES = [rule for rule in RULES if rule not in (the_floor_is_respected, replay_decides_the_same)]


@pytest.mark.parametrize(
    "policy_for",
    [lambda seed: Prefers(*HOSTILE[seed % len(HOSTILE)]), Dice, lambda seed: Learned(weights_of(seed))],
    ids=["stubborn", "dice", "learned"],
)
def test_the_ledgers_guarantees_hold_under_any_policy(policy_for):
    for seed in range(32):
        assert violations(RandomCall(seed, policy=policy_for(seed), gate="off").run(), GUARANTEES) == [], seed


@pytest.mark.parametrize("seed", range(15))
def test_a_trace_replays_with_the_policy_in_its_header(seed):
    call = RandomCall(seed, policy=Learned(weights_of(seed))).run()
    written = call.trace().header.model_copy(update={"policy": weights_of(seed)}).model_dump_json()
    trace = replace(call.trace(), header=Header.model_validate_json(written))
    assert list(replay(trace)) == [record for record in call.records if isinstance(record, Command)]


def test_following_the_advice_is_the_hand_set_policy():
    def decided(policy):
        call = Simulation(policy=policy).says(0, "look a", finished=0.1).says(3.6, "mm", 0.3).says(4.6, "send b", 1.2)
        call.says(12, "story", 4).so_far(13, "story", signs=DANGER).says(25, "story", 9).so_far(26, "story").run()
        return [(each.t, each.type) for each in call.records if isinstance(each, Command)], call.lines()

    assert decided(Advised()) == decided(None)
    assert {"warn", "murmur"} <= set(decided(None)[1])


def test_a_policy_may_take_the_turn_sooner_but_a_write_still_waits():
    calls = [Simulation(policy=each).says(0, "send a", finished=0.1).run() for each in (Prefers("repair"), None)]
    assert [call.of("turn.ended")[0].t for call in calls] == pytest.approx([1.0, 2.11], abs=0.02)
    assert calls[0].of("tool.started")[0].t >= 0.6 + Settings().correction_window


def test_a_policy_that_only_listens_still_answers_and_still_warns():
    call = Simulation(policy=Prefers()).says(0, "story", 3, signs=DANGER).so_far(1, "story", signs=DANGER).run()
    (ended,) = call.of("turn.ended")
    assert ended.t == pytest.approx(3 + Settings().policy_patience)
    assert (call.lines()[0], call.of("agent.say")[0].t) == ("warn", ended.t)


def test_a_policy_may_cut_in_on_what_the_rules_are_unsure_of():
    def first_line(policy):
        call = Simulation(policy=policy).says(0, "story", 3).so_far(1, "story", signs=Signs(danger=0.4, harm="fire"))
        return call.run().of("agent.say")[0]

    assert (first_line(Prefers("interrupt")).line.kind, first_line(Prefers("interrupt")).t) == ("wary", 1)
    assert first_line(None).t > 3


def test_a_policy_may_murmur():
    assert "murmur" in Simulation(policy=Prefers("backchannel")).says(0, "story", 3).run().lines()


@pytest.mark.parametrize(
    ("actions", "words", "stops"), [(["yield"], "mm", True), ([], "look b", False), ([], "stop", True)]
)
def test_a_policy_decides_on_giving_way_unless_the_user_says_stop(actions, words, stops):
    call = Simulation(policy=Prefers("repair", *actions))
    call.tells(0, events.Pushed, channel="commentary", text="word " * 12).says(0.5, words).run()
    assert bool(call.of("agent.cut")) == stops


def test_a_policy_may_hold_a_write_for_longer():
    call = Simulation(policy=Prefers("repair", "delay_commit")).says(0, "send a").run()
    assert call.of("tool.started")[0].t == pytest.approx(0.6 + Settings().hesitant_window, abs=0.02)


def test_the_role_and_the_users_instructions_outrank_a_policy():
    def cuts_in(call):
        return any(say.line.cuts_in for say in call.says(0.1, "story", 4).run().of("agent.say"))

    told = Simulation(policy=Prefers("interrupt"))
    assert not cuts_in(told.tells(0, events.Instructed, directives=(Directive(kind="never_cut_in"),)))
    assert not cuts_in(Simulation(policy=Prefers("interrupt"), role="counsellor"))
    assert cuts_in(Simulation(policy=Prefers("interrupt")))


@pytest.mark.parametrize(
    ("serving", "like", "framing", "served"),
    [
        (None, OWNER, Framing(request=0.01, aside=0.99), False),
        (True, OWNER, Framing(request=0.01, aside=0.99), True),
        (False, OWNER, Framing(request=1), False),
        (True, STRANGER, Framing(request=1), False),
    ],
)
def test_a_policy_rules_on_what_was_meant_but_lets_no_stranger_in(serving, like, framing, served):
    call = Simulation(gate="wearer", owner="voice 1", policy=Prefers("repair", serving=serving))
    assert bool(call.says(0, "look a", 2, like=like, framing=framing).run().of("turn.ended")) == served


def written(**changes):
    return json.dumps(weights_of(0).model_dump() | changes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_policy_loads_from_its_file_or_folder(tmp_path, encoding):
    (tmp_path / "policy.json").write_text(written(), encoding)
    for path in (tmp_path, str(tmp_path / "policy.json")):
        assert assembly_of(Agent(policy=path)).policy == weights_of(0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (written(version=2), "policy version 2 is not 1"),
        (written(gate=network(("gone", "served"), GATE_ACTIONS, 0).model_dump()), "another version's features"),
        (written(gate=weights_of(0).gate.model_dump() | {"inputs": ["served"]}), "do not fit together"),
        (written().replace('"bias": [', '"bias": [NaN, ', 1), "finite"),
        (written()[:500], "not a policy"),
        ("", "not a policy"),
        (" " * 1_000_001, "larger than the limit"),
    ],
    ids=["version", "features", "shape", "nan", "cut short", "empty", "huge"],
)
def test_a_faulty_policy_is_named(tmp_path, content, message):
    (file := tmp_path / "policy.json").write_text(content)
    with pytest.raises(UptakeError, match=f"policy.json: .*{message}"):
        Agent(policy=file)
