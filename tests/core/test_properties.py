"""The design's rules hold in random calls, and each check catches the faults that it is there for.

`python benchmarks/simulated_calls.py --show SEED` prints a call that fails here.
"""

import pickle
from collections import Counter

import pytest
from simulation.chance import RandomCall
from simulation.faults import FAULTS
from simulation.rules import RULES, violations

QUICK_SEEDS = range(300)
RARE_CALLS = {
    2008810: "another person begins while 'hold on' waits behind a notice",
    2044158: "a stranger's request steps back for the owner's, which is planned at that moment",
    2051037: "a request follows a murmur that was never transcribed",
    2064145: "the first write of a chain is asked for again",
    3017646: "a stranger's words come after their deadline, in the owner's typed turn",
    3022922: "the owner's words come after their deadline, in a guest's turn",
    3065428: "a voice that is in doubt corrects a call, and says yes in the same turn",
    5075486: "a message is read only after the speech that overtook it could not be planned",
    5079330: "a message that cannot be read follows its writer's queued turn",
}


@pytest.fixture(scope="module")
def calls():
    return [RandomCall(seed).run() for seed in QUICK_SEEDS]


@pytest.mark.parametrize("rule", RULES)
def test_the_rule_holds(calls, rule):
    assert {seed: broken for seed, call in zip(QUICK_SEEDS, calls, strict=True) if (broken := list(rule(call)))} == {}


@pytest.mark.parametrize("seed", RARE_CALLS, ids=RARE_CALLS.values())
def test_the_rules_hold_in_a_call_that_quick_seeds_seldom_make(seed):
    assert violations(RandomCall(seed).run()) == []


def test_the_calls_hold_all_that_the_rules_are_about(calls):
    contents = Counter()
    for call in calls:
        contents.update(call.contents())
    stalls = {f"stalls of {part}" for part in ("hearing", "planning", "reasoning", "checking", "voice", "tool", "undo")}
    assert stalls <= set(contents)
    assert [name for name, count in contents.items() if not count] == []
    assert contents["turns taken"] > 3 * len(calls) < 3 * contents["writes started"]


def test_a_seed_is_one_call(calls):
    assert RandomCall(7).run().records == calls[7].records != calls[8].records


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_a_fault_put_in_on_purpose_is_caught(fault, monkeypatch):
    fault.put_in(monkeypatch)
    assert any(violations(RandomCall(seed).run(), [fault.rule]) for seed in QUICK_SEEDS)


def test_each_rule_is_tried_with_two_faults():
    assert all(sum(fault.rule is rule for fault in FAULTS) >= 2 for rule in RULES)


def test_in_a_long_call_only_the_record_grows():
    call = RandomCall(1, utterances=400).run()
    situation = call.core.situation()
    assert len(situation.calls) > 150
    assert len(call.core._ledger._register.in_hand) < 5  # All that a step looks at.
    assert len(pickle.dumps(call.core)) < 2 * len(pickle.dumps(situation))
