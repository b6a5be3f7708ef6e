"""Work on a real cluster: the same results as one process gives, each once, whatever dies."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import wave
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from ray_cluster import two_nodes

from uptake import UptakeError
from uptake.bench.parcels import Parcel
from uptake.bench.score.judge import Judge
from uptake.bench.sound.voices import synthesised
from uptake.media.audio import RATE, to_pcm
from uptake.models import store
from uptake.models.catalog import CATALOG
from uptake.timeline.policy import Layer, Network
from uptake.train.policy.recording import SHIPPED, read_recordings
from uptake.train.policy.rehearsal import episodes_of
from uptake.train.policy.rollouts import INPUTS, OUTPUTS, roll_out
from uptake.workers import Workers

UPTAKE = Path(sys.executable).with_name("uptake")

SCENARIOS = """
patience: 1
tools: [{name: ring, description: Ring the bell.}]
expect: {answer: false}
scenarios:
  - {id: spoken, instructions: spoken, caller: {say: Ring it., calls: ring}}
  - {id: recorded, instructions: recorded, caller: {clip: sets/candor_pause_handling/1/input.wav, calls: ring}}
  - {id: fatal, instructions: fatal, caller: {say: Ring it., calls: ring}}
  - {id: unwanted, instructions: unwanted, caller: Ring it.}
"""
# It rings once it has heard something. The first time that it meets `fatal` on a node, it kills that node's worker.
AGENT = """
import asyncio, os, signal
from contextlib import asynccontextmanager
from pathlib import Path
from neighbour import LOG

@asynccontextmanager
async def connect(briefing):
    node, loud, tasks = os.environ.get("NODE", "driver"), [], []
    first_time = "fatal" not in LOG.read_text()
    with LOG.open("a") as log:
        print(briefing.instructions[:8].strip() or "sample", node, __file__, briefing.folder, sep="|", file=log)
    if briefing.instructions == "fatal" and node != "driver" and first_time:
        os.kill(os.getppid(), signal.SIGKILL)
        os._exit(1)

    async def exchange(heard):
        loud.append(abs(heard).max() > 0.05)
        if not tasks and briefing.tools and sum(loud) > 5:
            tasks.append(asyncio.create_task(briefing.call_tool("ring", {})))

    yield exchange
"""


@pytest.fixture(scope="module")
def cluster():
    with two_nodes() as nodes:
        yield nodes


def test_one_process_is_the_default_and_is_lazy():
    begun = []
    with Workers() as workers:
        results = workers.map(lambda item: begun.append(item) or (item, os.getpid()), range(3))
        assert (next(results), begun) == ((0, os.getpid()), [0])


@pytest.mark.slow
def test_an_address_without_a_cluster_is_refused_at_once(cluster):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(UptakeError, match=f"--ray {address}: no cluster answers"), Workers(address):
            pass
    for address in ("local", "", "127.0.0.1:99999"):
        with pytest.raises(UptakeError, match="give the HOST:PORT"), Workers(address):
            pass


def test_a_parcel_needs_none_of_its_senders_files(tmp_path):
    home = tmp_path / "home"
    for name in ("agent.py", "helper.py", "kit/__init__.py", "notes/a.md", "notes/.hidden", "role.yaml", "private.txt"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(name)
    role, agent = str(home / "role.yaml"), f"scheme:{home / 'agent.py'}"
    parcel = Parcel.of([home / "notes", role, agent], {role: Path(role), agent: home / "agent.py"})
    shutil.rmtree(home)
    notes, role, agent = parcel.opened(tmp_path / "away")
    assert ((notes / "a.md").read_text(), Path(role).read_text()) == ("notes/a.md", "role.yaml")
    assert Path(agent.removeprefix("scheme:")).with_name("helper.py").read_text() == "helper.py"
    assert sorted(parcel.files.values()) == [b"agent.py", b"helper.py", b"kit/__init__.py", b"notes/a.md", b"role.yaml"]


def test_a_judges_key_is_not_sent(monkeypatch):
    monkeypatch.setenv("UPTAKE_JUDGE_KEY", "very-secret")
    assert b"very-secret" not in Parcel.of(Judge("http://127.0.0.1/v1")).pickled


@pytest.mark.slow
def test_the_bench_scores_the_same_on_ray_though_a_worker_is_killed(cluster, tmp_path):
    log, sample = cluster.folder / "calls.log", tmp_path / "sets/candor_pause_handling/1"
    sample.mkdir(parents=True)
    (sample / "pause.json").write_text('[{"timestamp": [0.2, 0.4]}]')
    with wave.open(str(sample / "input.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(synthesised(["Ring", "the", "bell."], "en_US-kristin-medium").samples))
    (tmp_path / "s.yaml").write_text(SCENARIOS)
    (tmp_path / "mine.py").write_text(AGENT)
    (tmp_path / "neighbour.py").write_text(f"from pathlib import Path\nLOG = Path({str(log)!r})")

    def bench(out, *flags):
        log.write_text("")
        command = [UPTAKE, "bench", "s.yaml", "sets", "--against", "mine.py", "--out", out, *flags]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        files = {file.relative_to(tmp_path / out): file.read_bytes() for file in (tmp_path / out).rglob("*.wav")}
        calls = [line.split("|") for line in log.read_text().splitlines()]
        return json.loads((tmp_path / out / "results.json").read_bytes()), files, calls

    here, sound_here, _ = bench("here")
    there, sound_there, calls = bench("there", "--ray", cluster.address)
    assert [each["passed"] for each in here["scenarios"]] == [True, True, True, False, True]
    assert there == here and here["full_duplex_bench"]
    assert sound_there == sound_here and len(sound_here) == 7
    played = [name for name, *_ in calls]
    assert played.count("fatal") == 2 and len(played) == 6
    assert {node for _, node, *_ in calls} <= {"first", "second"} and str(tmp_path) not in log.read_text()

    # As if the driver had been stopped with one call to go.
    (tmp_path / "there" / there["scenarios"][3]["runs"][0]["folder"] / "record.json").unlink()
    (tmp_path / "there/runs/.unfinished").touch()
    resumed, _, calls = bench("there", "--ray", cluster.address)
    assert resumed == here and [name for name, *_ in calls] == ["unwanted"]


@pytest.mark.slow
def test_rollouts_are_the_same_on_ray(cluster):
    weights = np.random.default_rng(0).normal(size=(len(OUTPUTS["floor"]), len(INPUTS["floor"]))) / 10
    layer = Layer(weights=weights.tolist(), bias=[3, *[0] * (len(weights) - 1)])
    group = partial(roll_out, "floor", Network(inputs=INPUTS["floor"], outputs=OUTPUTS["floor"], layers=[layer]), 3)
    jobs = [(episode, (seed,)) for seed, episode in enumerate(episodes_of(read_recordings(SHIPPED))[:4])]

    def drawn(address):
        with Workers(address) as workers:
            return [(each.reward, list(each.decisions.actions)) for own in workers.map(group, jobs) for each in own]

    here = drawn(None)
    assert drawn(cluster.address) == here and len({reward for reward, _ in here}) > 1


@pytest.mark.slow
def test_recording_and_training_through_the_commands_on_ray(cluster, tmp_path):
    for node in ("first", "second"):  # Or each would fetch the models anew.
        (cluster.folder / node / "models").symlink_to(store.folder(CATALOG["words"]).parent)

    def train(*arguments):
        done = subprocess.run([UPTAKE, "train", *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    train("record", "events/dev", "--only", "other-city", "--llm", "off", "--out", "made", "--ray", cluster.address)
    assert "dev/self_correction/other-city" in {each.id for each in read_recordings(tmp_path / "made")}
    small = ("policy", "made", "--only", "floor", "--steps", "2", "--group-size", "3")
    train(*small, "--out", "here")
    train(*small, "--out", "there", "--ray", cluster.address)
    assert (tmp_path / "here/policy.json").read_bytes() == (tmp_path / "there/policy.json").read_bytes()


@pytest.mark.slow
def test_a_fault_in_a_worker_is_told_as_it_would_be_here(cluster):
    def refuse(item):
        raise UptakeError(f"{item}: no good")

    with Workers(cluster.address) as workers, pytest.raises(UptakeError) as raised:
        list(workers.map(refuse, ["it"]))
    assert raised.value.args == ("it: no good",)


@pytest.mark.slow
def test_a_killed_worker_and_a_killed_node_lose_nothing_and_repeat_nothing(cluster):
    """It comes last, since it leaves one node."""
    folder = cluster.folder

    def work(item):
        node = os.environ["NODE"]
        first_time = not (folder / f"begun-{item}").exists()
        with (folder / f"begun-{item}").open("a") as log:
            print(node, file=log)
        if item == 1 and first_time:
            os.kill(os.getpid(), signal.SIGKILL)
        if node == "second" and (folder / "delivered").exists():
            (folder / "stuck").write_text(str(item))
            time.sleep(120)
        time.sleep(0.1)
        return node, bytes([item % 256]) * 200_000  # Large enough to be kept on its node.

    def items():
        for item in range(10_000):
            yield item
            if item > 3 and (folder / "stuck").exists():
                return

    results, killed = [], False
    with Workers(cluster.address) as workers:
        for index, (node, content) in workers.as_finished(work, items()):
            assert content == bytes([index % 256]) * 200_000
            results.append((index, node))
            if node == "second":
                (folder / "delivered").touch()
            if not killed and (folder / "stuck").exists():
                delivered, killed = [index for index, _ in results], True
                cluster.kill_second_node()
    tries = {int(file.name[6:]): file.read_text().split() for file in folder.glob("begun-*")}
    assert sorted(index for index, _ in results) == sorted(tries) == list(range(len(results)))
    assert tries[int((folder / "stuck").read_text())][-2:] == ["second", "first"] and len(tries[1]) >= 2
    assert all(len(tries[index]) == 1 for index in delivered if index != 1)
