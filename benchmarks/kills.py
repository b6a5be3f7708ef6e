"""The server is killed at random moments while callers place orders, and started again.

A caller who did not hear that their order was made rings back and asks again, but never says yes to a second try.
The service behind the tool has no idempotency of its own, so it shows every repeat.
"""

import asyncio
import json
import random
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import typer
from own_server import Server, served
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from uptake import UptakeError, read_trace
from uptake.background.journal import Journal

CALLERS = 3
LATEST_KILL = 6.0  # Seconds, by which most orders have been made and told.

AGENT = '''
import os, random, time
from uptake import Agent

def ship_parcel(number: int, idempotency_key: str) -> str:
    """Ship the parcel with a number."""
    time.sleep(random.uniform(0, 0.6))
    with open("shipped", "a") as service:
        print(number, idempotency_key, file=service, flush=True)
        os.fsync(service.fileno())
    time.sleep(random.uniform(0, 0.6))
    return "The parcel has been shipped."

agent = Agent(tools=[ship_parcel])
'''


@dataclass
class Order:
    number: int
    stage: str = "not yet started"
    received: list[dict] = field(default_factory=list)

    @property
    def settled(self) -> bool:
        return self.stage in ("told", "asked for a yes")


async def ring(server: Server, order: Order, delay: float) -> None:
    order.stage, order.received = "not yet started", []
    await asyncio.sleep(delay)
    with suppress(ConnectionClosed, OSError):
        async with connect(f"{server.url}/page", proxy=None) as line:
            await line.send(json.dumps({"type": "start", "rate": 16_000}))
            await line.send(json.dumps({"type": "type", "text": f"Ship parcel number {order.number}."}))
            async for message in line:
                if isinstance(message, str) and "t" in (record := json.loads(message)) and record["type"] != "clock":
                    order.received.append(record)
                    order.stage = stage_after(record) or order.stage


def stage_after(record: dict) -> str | None:
    if record["type"] == "agent.speaking" and "may have gone through" in record["text"]:
        return "asked for a yes"
    if record["type"] == "agent.word" and record["word"]["text"].startswith("shipped"):
        return "told"
    return {"tool.started": "running", "tool.finished": "made, and not yet told"}.get(record["type"])


async def until_killed(server: Server, orders: list[Order], chance: random.Random, latest: float) -> None:
    async with asyncio.TaskGroup() as calls:
        for order in orders:
            calls.create_task(ring(server, order, chance.uniform(0, 1)))
        await asyncio.sleep(chance.uniform(1.2, latest))
        server.process.kill()


def faults_of_traces(traces: list[Path], orders: list[Order]) -> list[str]:
    """Whatever a caller had been sent must be in a trace."""
    try:
        kept = [[record.model_dump(mode="json") for record in read_trace(trace).records] for trace in traces]
    except UptakeError as error:
        return [f"unreadable trace: {error}"]
    short = [o for o in orders if o.received and not any(k[: len(o.received)] == o.received for k in kept)]
    return [f"trace cut short: parcel {order.number}" for order in short]


def faults_of_journal(folder: Path, shipped: list[list[str]], orders: list[Order]) -> list[str]:
    file = folder / "calls" / "journal.sqlite"
    writes = {write.key: write for write in Journal(file).writes()}
    faults = [f"journal entry lost: parcel {number}" for number, key in shipped if key not in writes]
    made = {write.arguments["number"] for write in writes.values() if write.state in ("finished", "untold")}
    ended = [order for order in orders if order.stage in ("told", "made, and not yet told")]
    faults += [f"journal entry lost: the end of parcel {order.number}" for order in ended if order.number not in made]
    if file.exists():
        with closing(sqlite3.connect(file)) as database:
            faults += [
                f"journal damaged: {row}" for (row,) in database.execute("PRAGMA integrity_check") if row != "ok"
            ]
    return faults


def main(kills: int = 50, seed: int = 0, latest: float = LATEST_KILL) -> None:
    chance, numbers = random.Random(seed), count(100)
    orders: list[Order] = []
    stages, faults, traces = Counter[str](), set[str](), set[Path]()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "agent.py").write_text(AGENT)
        (folder / "shipped").touch()
        for _ in range(kills):
            orders = [order for order in orders if not order.settled]
            orders += [Order(next(numbers)) for _ in range(CALLERS - len(orders))]
            with served(folder, "--agent", "agent.py", "--max-calls", CALLERS) as server:
                asyncio.run(until_killed(server, orders, chance, latest))
            stages.update(order.stage for order in orders)
            shipped = [line.split() for line in (folder / "shipped").read_text().splitlines()]
            times = Counter(number for number, _ in shipped)
            faults.update(f"write repeated: parcel {number}" for number, made in times.items() if made > 1)
            faults.update(faults_of_journal(folder, shipped, orders))
            new = set(folder.glob("calls/*/trace.jsonl")) - traces
            faults.update(faults_of_traces(list(new), orders))
            traces |= new
    print(f"{kills} kills, {len(traces)} traces, {len(shipped)} writes made. At the kill, orders were:")
    for stage, times_seen in stages.most_common():
        print(f"  {stage}: {times_seen}")
    print("\n".join(sorted(faults)) or "No write was repeated, no journal entry lost, and every trace is whole.")
    raise typer.Exit(bool(faults))


if __name__ == "__main__":
    typer.run(main)
