"""What the guard's proxy adds to the time that a frame of audio takes, in each direction.

    python benchmarks/proxy_delay.py [--seconds 60] [--audio FILE]

Two calls run side by side between this process's client and its stand-in agent: one direct, and one through
`uptake serve --upstream`. Both ends send 20 ms of sound every 20 ms. The caller is a synthetic voice that asks for one
write after another, so the guard transcribes and checks throughout. `--audio` plays a recording, with no writes.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.sound.takes import render
from uptake.media.audio import RATE, read_audio, resample, to_pcm
from uptake.wire.messages import to_base64

WIRE_RATE, FRAME = 24_000, 0.02
AFTER_A_REQUEST, BEFORE_THE_CALL = 2.5, 0.5  # Seconds of silence, and of that before the agent calls its tool.
CITIES = "Milan Paris London Berlin Madrid Boston Chicago Dublin Vienna Sydney Toronto Lisbon".split()
PARAMETERS = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TOOL = {"type": "function", "name": "book_flight", "description": "Book a flight to a city.", "parameters": PARAMETERS}
DIRECTIONS = {"input_audio_buffer.append": "to the agent", "response.output_audio.delta": "to the caller"}

Script = list[tuple[str, str | None]]  # Each frame in base64, and the city of any call that the agent makes then.


def frames(samples: np.ndarray) -> list[str]:
    pcm, size = to_pcm(resample(samples, RATE, WIRE_RATE)), 2 * round(FRAME * WIRE_RATE)
    return [to_base64(pcm[at : at + size].ljust(size, b"\0")) for at in range(0, len(pcm), size)]


def requests() -> Script:
    script: Script = []
    for city in CITIES:
        line = f"I have a meeting there next week, so please book me a flight to {city}."
        script += [(frame, None) for frame in frames(render(Scenario(id="line", caller=[line]), None)[0].samples)]
        silence = frames(np.zeros(round(AFTER_A_REQUEST * RATE), np.float32))
        script += [(frame, city if at == round(BEFORE_THE_CALL / FRAME) else None) for at, frame in enumerate(silence)]
    return script


def call_events(city: str) -> list[dict]:
    item = {"type": "function_call", "id": f"item_{city}", "call_id": f"call_{city}", "name": TOOL["name"]}
    item |= {"arguments": json.dumps({"city": city})}
    return [
        {"type": "response.created", "response": {"id": city}},
        {"type": "response.output_item.done", "response_id": city, "item": item, "sent": time.perf_counter()},
        {"type": "response.done", "response": {"id": city, "status": "completed", "output": [item]}},
    ]


async def time_arrivals(socket, delays: dict[str, list[float]]) -> None:
    try:
        async for frame in socket:
            arrived, message = time.perf_counter(), json.loads(frame)
            if "sent" in message:
                delays[DIRECTIONS.get(message["type"], "write")].append(arrived - message["sent"])
    except ConnectionClosed:
        pass


async def hold_a_call(client, agent, script: Script, start: float) -> dict[str, list[float]]:
    delays: dict[str, list[float]] = defaultdict(list)
    readers = [asyncio.create_task(time_arrivals(socket, delays)) for socket in (client, agent)]
    await client.send(json.dumps({"type": "session.update", "session": {"type": "realtime", "tools": [TOOL]}}))
    for at, (sound, city) in enumerate(script):
        await asyncio.sleep(start + at * FRAME - time.perf_counter())
        for socket, kind, field in zip((client, agent), DIRECTIONS, ("audio", "delta"), strict=True):
            await socket.send(json.dumps({"type": kind, field: sound, "sent": time.perf_counter()}))
        for message in call_events(city) if city else []:
            await agent.send(json.dumps(message))
    await asyncio.sleep(AFTER_A_REQUEST)
    await client.close()
    await asyncio.wait(readers)
    return delays


async def measure(script: Script, out: Path) -> list[dict[str, list[float]]]:
    agents: asyncio.Queue = asyncio.Queue()

    async def answer(socket) -> None:
        agents.put_nowait(socket)
        await socket.wait_closed()

    async with serve(answer, "127.0.0.1", 0, compression=None) as server:
        direct = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        command = ["serve", "--port", "0", "--upstream", f"realtime:{direct}", "--out", out]
        proxy = await asyncio.create_subprocess_exec(Path(sys.executable).with_name("uptake"), *command, stdout=-1)
        try:
            proxied = (await proxy.stdout.readline()).decode().split()[-1].replace("http", "ws")
            lines = []
            for url in (direct, f"{proxied}/v1/realtime"):
                lines.append((await connect(url, proxy=None, compression=None), await agents.get()))
            start = time.perf_counter() + 1
            # Half a frame apart, so that neither waits for this process to serve the other.
            calls = [hold_a_call(*line, script, start + at * FRAME / 2) for at, line in enumerate(lines)]
            return await asyncio.gather(*calls)
        finally:
            proxy.terminate()
            await proxy.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--audio", type=Path)
    options = parser.parse_args()
    once = [(frame, None) for frame in frames(read_audio(options.audio))] if options.audio else requests()
    script = list(islice(cycle(once), round(options.seconds / FRAME)))
    with tempfile.TemporaryDirectory() as out:
        direct, proxied = asyncio.run(measure(script, Path(out)))
        (trace,) = Path(out).glob("*/trace.jsonl")
        records = [json.loads(line) for line in trace.read_text().splitlines()]
    words = sum(len(record["text"].split()) for record in records if record["type"] == "turn.ended")
    if not words or any(len(line[way]) != len(script) for line in (direct, proxied) for way in DIRECTIONS.values()):
        sys.exit("The guard heard no words, or frames were lost, so there is no figure.")

    print(f"{len(script)} frames each way; the guard transcribed {words} words meanwhile.")
    print(f"{'ms':24}{'median':>8}{'95th':>8}{'99th':>8}{'most':>8}")
    for way in DIRECTIONS.values():
        without, through = (1000 * np.percentile(line[way], [50, 95, 99, 100]) for line in (direct, proxied))
        for name, figures in (("direct", without), ("proxied", through), ("added", through - without)):
            print(f"{f'{way}, {name}':24}" + "".join(f"{figure:8.1f}" for figure in figures))
    if held := proxied["write"]:
        print(f"{len(held)} of {len(direct['write'])} writes arrived, after a median of {np.median(held):.2f} s.")


if __name__ == "__main__":
    main()
