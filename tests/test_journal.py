"""No write twice, through timeouts and crashes."""

import asyncio
import sqlite3
from contextlib import closing

import psutil
import pytest
from helpers import agent_with, converse
from test_cli import uptake

from uptake import OutcomeUnknown, UptakeError, tool
from uptake.background.journal import Journal

DESK = '''
import os
from pathlib import Path
from uptake import Agent

def ship_parcel(city: str, idempotency_key: str):
    """Ship a parcel to a city."""
    with Path("keys").open("a") as keys:
        keys.write(idempotency_key + "\\n")
    if os.environ.get("CRASH"):
        os._exit(9)

agent = Agent(tools=[ship_parcel], llm="off")
'''


@pytest.mark.slow
def test_a_write_that_a_crash_cut_short_is_unknown_and_is_tried_again_only_on_a_yes(tmp_path):
    def call(*messages, **environment):
        (tmp_path / "call.txt").write_text("\n".join(messages))
        return uptake("run", "call.txt", "--agent", "desk.py", "--out", "out", cwd=tmp_path, **environment)

    (tmp_path / "desk.py").write_text(DESK)
    assert call("Ship a parcel to Lyon.", CRASH="1").returncode == 9
    (key,) = (tmp_path / "keys").read_text().split()
    listed = uptake("journal", "out/call/journal.sqlite", cwd=tmp_path)
    assert listed.returncode == 1
    assert f'unknown  {key} ship_parcel {{"city": "Lyon"}}' in listed.stdout

    again = call("Ship a parcel to Lyon.", "Yes.")
    assert "is unknown" in again.stderr
    assert "may have gone through" in " ".join(again.stdout.split())
    assert (tmp_path / "keys").read_text().split() == [key, key]
    assert uptake("journal", "out/call/journal.sqlite", cwd=tmp_path).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "state"), [(None, "finished"), (ValueError, "failed"), (OutcomeUnknown, "unknown")])
def test_a_write_is_on_disk_before_it_starts_and_its_ending_after(tmp_path, fault, state):
    seen = []

    def ship_parcel(city: str, idempotency_key: str):
        """Ship a parcel to a city."""
        seen.extend((write.key == idempotency_key, write.state) for write in Journal(tmp_path / "j").writes())
        if fault:
            raise fault("lost")

    call = converse(agent_with(ship_parcel, journal=tmp_path / "j"), "Ship a parcel to Lyon.")
    assert call.calls == [("ship_parcel", {"city": "Lyon"})]
    assert (seen, [write.state for write in Journal(tmp_path / "j").writes()]) == ([(True, "started")], [state])
    assert ("can't tell whether it went through" in call.said) == (state == "unknown")


@pytest.mark.slow
def test_a_write_that_timed_out_needs_a_yes_in_a_later_call_until_it_is_settled(tmp_path):
    @tool(timeout=0.3)
    async def ship_parcel(city: str):
        """Ship a parcel to a city."""
        await asyncio.sleep(60)

    agent, journal = agent_with(ship_parcel, journal=tmp_path / "j"), Journal(tmp_path / "j")
    converse(agent, "Ship a parcel to Lyon.")
    assert not converse(agent, "Ship a parcel to Lyon.").calls
    journal.settle(journal.unknown()[0].key, "failed")
    assert converse(agent, "Ship a parcel to Lyon.").calls


def test_a_second_try_that_fails_leaves_the_first_unknown(tmp_path):
    faults = [ValueError, OutcomeUnknown]

    def ship_parcel(city: str):
        """Ship a parcel to a city."""
        raise faults.pop()

    converse(
        agent_with(ship_parcel, journal=tmp_path / "j"), "Ship a parcel to Lyon.", "Ship a parcel to Lyon.", "Yes."
    )
    assert (faults, [write.state for write in Journal(tmp_path / "j").writes()]) == ([], ["unknown"])


def test_a_write_that_cannot_be_noted_is_not_made(tmp_path):
    made = []

    def ship_parcel(city: str):
        """Ship a parcel to a city."""
        made.append(city)

    (tmp_path / "file").touch()
    call = converse(agent_with(ship_parcel, journal=tmp_path / "file" / "j"), "Ship a parcel to Lyon.")
    assert not made
    assert "the journal cannot be used" in call.of("tool.failed")[0].reason


def test_another_file_is_refused_and_left_as_it_was(tmp_path):
    (tmp_path / "notes").write_text("Not a database, and long enough to be told from one." * 9)
    with closing(sqlite3.connect(tmp_path / "shop")) as database:
        database.execute("CREATE TABLE orders (id)")
    Journal(tmp_path / "newer").begin("a", {})
    with closing(sqlite3.connect(tmp_path / "newer")) as database:
        database.execute("PRAGMA user_version = 2")
    for name, cause in (("notes", "not a database"), ("shop", "not a journal"), ("newer", "needs a newer")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(UptakeError, match=cause):
            Journal(tmp_path / name).begin("a", {})
        assert (tmp_path / name).read_bytes() == before


def test_a_call_that_has_ended_leaves_the_file_closed(tmp_path):
    @tool(effect="write")
    def ship_parcel(city: str) -> str:
        """Ship a parcel to a city."""
        return "Shipped."

    file = tmp_path / "journal.sqlite"
    agent = agent_with(ship_parcel, journal=file)
    for city in ("Lyon", "Oslo"):
        converse(agent, f"Ship a parcel to {city}.")
        assert str(file) not in [each.path for each in psutil.Process().open_files()]
    assert [write.state for write in Journal(file).writes()] == ["finished", "finished"]
