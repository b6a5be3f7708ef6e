"""What a release has promised to programs, scripts and clients."""

import re
from pathlib import Path

import pytest
from surface import BESIDE_ALL, COMMAND, PARTS, breaks, current, listed

import uptake

API_PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
SLOW_TO_IMPORT = {"training": "gymnasium", "pipecat": "pipecat", "livekit": "livekit.agents"}


@pytest.mark.parametrize(
    "part", [pytest.param(part, marks=[pytest.mark.slow] * (part in SLOW_TO_IMPORT)) for part in PARTS]
)
def test_all_that_is_listed_still_works_and_all_that_is_public_is_listed(part):
    if part in SLOW_TO_IMPORT:
        pytest.importorskip(SLOW_TO_IMPORT[part])
    promised, found = listed()[part], current(part)
    assert not breaks(promised, found), "this would break code that was written for a release"
    assert found == promised, f"if this is meant to be public, list it: {COMMAND}"


@pytest.mark.parametrize(
    ("now", "fault"),
    [
        ("path, rate=1, *, by=None", None),
        ("path=None, rate=1, more=2, *, by=None, also=3", None),
        ("path, rate=1, by=None", None),
        ("path, rate=1", "by is gone"),
        ("file, rate=1, *, by=None", "path is gone"),
        ("path, rate, *, by=None", "rate=1 has become rate"),
        ("path, rate=2, *, by=None", "rate=1 has become rate=2"),
        ("path, rate=1, *, by=None, key", "key is new, and required"),
        ("path, more=2, rate=1, *, by=None", "the order of path, rate has changed"),
        ("path, *, rate=1, by=None", "the order of path, rate has changed"),
    ],
)
def test_which_changes_to_a_signature_break_it(now, fault):
    found = breaks({"f()": ["path", "rate=1", "*", "by=None"]}, {"f()": now.split(", ")})
    assert found[:1] == ([f"f(): {fault}"] if fault else [])


def test_a_name_or_an_item_that_is_gone_breaks_it():
    assert breaks({"a": ["x", "y"], "b": []}, {"a": ["y", "z"], "c": []}) == ["b is gone", "a: x is gone"]


def test_the_manual_names_exactly_what_is_public():
    rows = re.findall(r"^\| `(uptake[\w.]*)` \|([^|]+)\|", API_PAGE, re.MULTILINE)
    documented = {f"{module}.{name}" for module, names in rows for name in re.findall(r"`(\w+)`", names)}
    assert documented == {f"uptake.{name}" for name in uptake.__all__}.union(*BESIDE_ALL.values())


@pytest.mark.parametrize(("section", "classes"), [("Agent", "Agent"), ("Call", "Call"), ("Guard", "Guard GuardedCall")])
def test_the_manual_has_a_row_for_exactly_each_argument_and_member(section, classes):
    text = API_PAGE.partition(f"\n## {section}\n")[2].partition("\n## ")[0]
    cells = " ".join(re.findall(r"^\| (`.*?) \|", text, re.MULTILINE))
    public = set()
    for key, items in listed()["python"].items():
        name, member = re.match(r"(?:await )?uptake\.(\w+)\.?(\w*)", key).groups()
        if name in classes.split():
            public |= {member} if member else {item.partition("=")[0] for item in items}
    assert set(re.findall(r"`(?:await )?(\w+)", cells)) == public - {"*", "call", "load"}  # Those two are in prose.
