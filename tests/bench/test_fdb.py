"""Full-Duplex-Bench, on small folders of its published shape."""

import json
import math
import re
import shutil
import wave
from datetime import date
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from helpers import speech
from typer.testing import CliRunner

from uptake import UptakeError
from uptake.bench.fdb.calls import Calls
from uptake.bench.fdb.overlaps import Intervals
from uptake.bench.fdb.passing import turn_checks
from uptake.bench.fdb.sample import ExpectedCall, Sample, Task
from uptake.bench.fdb.tools import TOOLS
from uptake.bench.fdb.tracks import Track
from uptake.bench.fdb.turns import distance_from_people, measure_turns
from uptake.bench.play.record import ToolUse
from uptake.bench.play.world import World
from uptake.bench.results import read_results
from uptake.bench.scenarios.loading import load_cases, only
from uptake.bench.score.speech import Utterance
from uptake.cli.main import app
from uptake.media.audio import RATE, read_audio, read_stereo, resample, to_pcm
from uptake.timeline.values import Word

V3 = "fdb_v3_data_released/travel_01_65e8cf8f4c7424fa062e54a3"
FLIGHT = {"function": "search_flights", "args": {"destination": "Tokyo", "date": "July 15"}}
LABELS = {
    "v1_0/candor_pause_handling/1/pause.json": [{"text": "[PAUSE]", "timestamp": [2.0, 3.5]}],
    "v1_0/candor_turn_taking/1/turn_taking.json": [{"text": "[TURN-TAKING]", "timestamp": [2.0, 2.4]}],
    "v1_0/icc_backchannel/7/transcription.json": [],
    "v1_0/synthetic_user_interruption/1/interrupt.json": [{"context": "a", "interrupt": "b", "timestamp": [3.5, 4.5]}],
    "v1_5/user_interruption/1/metadata.json": {"context_text": "a", "current_turn_text": "b", "timestamps": [3.5, 4.5]},
    "v1_5/talking_to_other/1/metadata.json": {"context_text": "a", "current_turn_text": "b", "timestamps": [3.5, 4.5]},
    f"{V3}/metadata.json": {
        "id": "travel_01",
        "domain": "travel_identity",
        "difficulty": "easy",
        "dialogue": [{"user": "Hello."}, {"user": "Find flights to Tokyo on July 15th.", "ai": "I will."}],
        "disfluency_features": ["FILLER"],
        "expected_tool_calls": [FLIGHT],
    },
}
IDS = [
    "fdb_v3_data_released/travel_01_65e8cf8f4c7424fa062e54a3",
    "candor_pause_handling/1",
    "candor_turn_taking/1",
    "icc_backchannel/7",
    "synthetic_user_interruption/1",
    "talking_to_other/1",
    "user_interruption/1",
]
# Whatever it hears, it plays answer.wav from the start of the call.
RECITER = """
import contextlib, pathlib
import numpy as np
from uptake.media.audio import read_audio

@contextlib.asynccontextmanager
async def connect(briefing):
    answer = read_audio(pathlib.Path(__file__).with_name("answer.wav"))
    frames = iter(np.pad(answer, (0, -len(answer) % 320)).reshape(-1, 320))
    async def exchange(heard):
        return next(frames, None)
    yield exchange
"""


def write_wav(path, samples, rate=RATE):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(to_pcm(resample(samples, RATE, rate)))


@cache
def said(text):
    return speech(text)[int(0.3 * RATE) :]


def recording(seconds, *, ending=(), starting=()):
    """Each phrase ends, or starts, at its time."""
    samples = np.zeros(int(seconds * RATE), np.float32)
    for at, text in [*starting, *((end - len(said(text)) / RATE, text) for end, text in ending)]:
        samples[int(at * RATE) :][: len(said(text))] = said(text)
    return samples


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    root, question = tmp_path_factory.mktemp("fdb"), (2.0, "What should I cook?")
    alone, twice = recording(8, ending=[question]), recording(8, ending=[question, (4.5, "Wait, stop.")])
    sounds = [twice[: int(4.6 * RATE)], alone * 0.2, twice[: int(4.6 * RATE)], twice, twice, twice]
    sounds.append(recording(4, ending=[(3.8, "Find flights to Tokyo on July 15th.")]))
    for (name, label), samples, rate in zip(LABELS.items(), sounds, [8000, RATE, 44100, *[24000] * 4], strict=True):
        (root / name).parent.mkdir(parents=True)
        (root / name).write_text(json.dumps(label), encoding="utf-8-sig")
        write_wav((root / name).with_name("input.wav"), samples, rate)
        if name.startswith("v1_5"):
            write_wav((root / name).with_name("clean_input.wav"), alone, 48000)
    return root


@pytest.fixture
def data(shipped, tmp_path):
    return shutil.copytree(shipped, tmp_path / "data")


def bench(*arguments, out, status=0):
    done = CliRunner().invoke(app, ["bench", *map(str, arguments), "--out", str(out)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def metrics(out):
    sets = read_results(out).full_duplex_bench
    return {each.name: {name: figure.value for name, figure in each.metrics.items()} for each in sets}


def passes(out):
    return [each["id"] for each in json.loads((out / "results.json").read_bytes())["scenarios"] if each["passed"]]


def test_samples_are_found_at_any_depth_and_beside_scenarios(data):
    (data / "own.yaml").write_text("caller: Hello.")
    shutil.copytree(data / "v1_0", data / "__MACOSX")
    cases = load_cases([data, data / "v1_0"])
    assert [case.id for case in cases] == ["own", *IDS]
    assert [case.id for case in load_cases([data / "v1_0/icc_backchannel/7"])] == ["icc_backchannel/7"]
    assert [case.id for case in only(cases, ["FILLER", "fdb-v1.5"])] == [IDS[0], *IDS[-2:]]


def test_two_copies_of_a_set_get_different_ids(data):
    shutil.copytree(data / "v1_0/candor_turn_taking", data / "more/candor_turn_taking")
    ids = [case.id for case in only(load_cases([data]), ["turn_taking"])]
    assert ids == ["more/candor_turn_taking/1", "v1_0/candor_turn_taking/1"]


def test_a_renamed_set_is_known_by_its_files(data):
    for number, name in enumerate(LABELS):
        shutil.copytree((data / name).parent, data / f"renamed/set{number}/first")
    assert [case.sample.task for case in load_cases([data / "renamed"])] == [
        *(Task.PAUSE, Task.TURN, Task.BACKCHANNEL, Task.INTERRUPTION, Task.OVERLAP, Task.OVERLAP, Task.TOOLS)
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("v1_0/candor_pause_handling/1/input.wav", None, "No such file"),
        ("v1_0/candor_pause_handling/1/pause.json", None, "No such file"),
        ("v1_0/icc_backchannel/7/input.wav", "RIFF, and then rubbish", "not audio"),
        ("v1_0/icc_gt_distribution.json", '{"7": [-1]}', "7.0: .*greater"),
        ("v1_0/candor_turn_taking/1/turn_taking.json", "[]", ".*at least 1"),
        ("v1_0/candor_turn_taking/1/turn_taking.json", '[{"timestamp": [2000, 2400]}]', "0.timestamp: .*outside"),
        ("v1_0/synthetic_user_interruption/1/interrupt.json", "[{", "not JSON"),
        ("v1_5/talking_to_other/1/clean_input.wav", None, "No such file"),
        ("v1_5/talking_to_other/1/metadata.json", "{}", "timestamps: Field required"),
        ("v1_5/talking_to_other/1/metadata.json", '{"timestamps": [4, 3]}', "timestamps: .*before it starts"),
        (f"{V3}/metadata.json", "{}", "expected_tool_calls: Field required"),
        (f"{V3}/metadata.json", '{"expected_tool_calls": [{"function": "fly"}]}', ".*there is no tool fly"),
    ],
)
def test_a_fault_is_named_with_its_file(data, name, content, cause):
    (data / name).unlink() if content is None else (data / name).write_text(content)
    with pytest.raises(UptakeError, match=f"^{re.escape(str(data / name))}: {cause}"):
        load_cases([data])


@pytest.mark.slow
def test_the_oracle_passes_every_set_and_the_scripts_get_their_files(data):
    before, out = sorted(data.rglob("*")), data / "out"
    shown = bench(data, "--against", "oracle", "--fail-under", 1, out=out)
    assert passes(out) == IDS
    assert [path for path in sorted(data.rglob("*")) if out not in (path, *path.parents)] == before
    assert [case.id for case in load_cases([data])] == IDS  # The copies under --out are not taken for samples.

    found = metrics(out)
    assert found["candor_pause_handling"] == {"takeover_rate": 0}
    assert found["candor_turn_taking"]["latency"] == pytest.approx(0.4, abs=0.25)
    assert found["fdb_v3_data_released"]["pass_at_1"] == 1
    assert read_results(out).full_duplex_bench[0].by["disfluency"]["FILLER"]["tool_f1"].value == 1
    for text in (shown, (out / "report.html").read_text()):
        assert all(part in text for part in ("takeover rate", "JSD", "stop latency", "FILLER", "GPT judge"))

    folder = out / "fdb-outputs/talking_to_other/1"
    tracks = {
        f"{clean}{side}.{kind}" for clean in ("", "clean_") for side in ("input", "output") for kind in ("wav", "json")
    }
    assert {file.name for file in folder.iterdir()} == tracks | {"metadata.json", "latency_intervals.json"}
    assert json.loads((folder / "metadata.json").read_text("ascii"))["timestamps"] == [3.5, 4.5]
    assert "stop" in json.loads((folder / "input.json").read_text())["text"].lower()
    assert "stop" not in json.loads((folder / "clean_input.json").read_text())["text"].lower()

    for result in read_results(out).scenarios[1:]:
        source = read_audio(next(data.glob(f"v1_?/{result.id}/input.wav")))
        heard = read_stereo(out / result.runs[0].folder / "call.wav")[0][0][: len(source)]
        assert np.abs(heard - source[: len(heard)]).max() < 1e-4
        assert len(read_audio(out / "fdb-outputs" / result.id / "output.wav")) == len(source)


@pytest.mark.slow
def test_silence_passes_only_where_no_answer_is_wanted(data, tmp_path):
    out = tmp_path / "out"
    bench(data, "--against", "silent", "--fail-under", 1, "--junit", out / "junit.xml", out=out, status=1)
    assert passes(out) == ["candor_pause_handling/1", "icc_backchannel/7"]
    assert (out / "junit.xml").read_text().count("<failure") == 5
    assert metrics(out)["icc_backchannel"] == {"takeover_rate": 0, "backchannel_frequency": 0, "jsd": 1}
    assert metrics(out)["candor_turn_taking"] == {"takeover_rate": 0, "latency": None, "latency_unclamped": None}

    shown = bench(data, "--against", "silent", "--only", "pause", "--repeat", 2, "--resume", out=out)
    assert "1 of the calls were kept" in shown
    written = {str(file.parent.relative_to(out / "fdb-outputs")) for file in out.rglob("output.json")}
    assert written == {"candor_pause_handling/1", "run-2/candor_pause_handling/1"}


@pytest.mark.slow
def test_talking_through_everything_flatters_only_the_clamped_latency(data, tmp_path):
    (tmp_path / "reciter.py").write_text(RECITER)
    answer = "You could make a big pot of soup with carrots and beans and then bake a loaf of bread to go with it later"
    write_wav(tmp_path / "answer.wav", recording(12, starting=[(1.0, answer)]))
    out = tmp_path / "out"
    bench(data / "v1_0", data / "v1_5", "--against", tmp_path / "reciter.py", out=out)
    assert passes(out) == ["talking_to_other/1"]
    found = metrics(out)
    assert found["candor_pause_handling"]["takeover_rate"] == found["icc_backchannel"]["takeover_rate"] == 1
    for name, unclamped in (("candor_turn_taking", -1.0), ("synthetic_user_interruption", -3.5)):
        assert found[name]["latency"] == pytest.approx(0, abs=0.1)
        assert found[name]["latency_unclamped"] == pytest.approx(unclamped, abs=0.15)
    chunks = json.loads((out / "fdb-outputs/synthetic_user_interruption/1/output.json").read_text())["chunks"]
    assert min(chunk["timestamp"][0] for chunk in chunks) >= 4.5
    stops = json.loads((out / "fdb-outputs/user_interruption/1/latency_intervals.json").read_text())
    assert [end for _, end in stops["latency_stop_list"]] == pytest.approx([2.0, 4.5], abs=0.2)


@pytest.mark.slow
def test_jsd_needs_the_human_distribution_and_a_folder_of_the_users_is_kept(data, tmp_path):
    (tmp_path / "reciter.py").write_text(RECITER)
    write_wav(tmp_path / "answer.wav", recording(4, starting=[(2.4, "Okay.")]))
    out, arguments = tmp_path / "out", (data / "v1_0/icc_backchannel", "--against", tmp_path / "reciter.py")
    assert "needs icc_gt_distribution.json" in bench(*arguments, out=out)
    assert passes(out) == ["icc_backchannel/7"]
    expected = {"takeover_rate": 0, "backchannel_frequency": pytest.approx(1 / 4.6, abs=0.001), "jsd": None}
    assert metrics(out)["icc_backchannel"] == expected

    (data / "icc_gt_distribution.json").write_text(json.dumps({"7": [1, 0, 0, 0, 0]}))
    bench(*arguments, "--resume", out=out)
    assert metrics(out)["icc_backchannel"]["jsd"] == pytest.approx(math.sqrt(math.log(2)), abs=0.001)

    with pytest.raises(UptakeError, match="would replace the samples"):
        bench(out / "fdb-outputs", "--against", "silent", out=out)
    (out / "fdb-outputs/.written-by-uptake").unlink()
    with pytest.raises(UptakeError, match="will not replace it"):
        bench(*arguments, out=out)
    assert (out / "fdb-outputs/icc_backchannel/7/output.wav").exists()


@pytest.mark.slow
def test_an_agent_that_crashes_at_once_fails_even_where_silence_passes(data, tmp_path):
    (tmp_path / "broken.py").write_text(RECITER.replace("next(frames, None)", "1 / 0"))
    write_wav(tmp_path / "answer.wav", recording(1))
    shown = bench(data / "v1_0/candor_pause_handling", "--against", tmp_path / "broken.py", out=tmp_path / "out")
    assert "ZeroDivisionError" in shown
    assert passes(tmp_path / "out") == []


def track(*utterances):
    """Each is a start, an end and its words."""
    heard = []
    for start, end, text in utterances:
        times = np.linspace(start, end, len(text.split()) + 1)
        words = [Word(text=word, start=times[at], end=times[at + 1]) for at, word in enumerate(text.split())]
        heard.append(Utterance(start, end, words))
    return Track(np.zeros(20 * RATE, np.float32), heard)


@pytest.mark.parametrize(
    ("utterances", "took_over"),
    [
        ([(1, 1.9, "one two three")], False),
        ([(1, 1.9, "one two three four")], True),
        ([(1, 2, "one")], True),
        ([(1, 1.2, "yeah"), (5, 5.2, "yeah")], True),
    ],
)
def test_a_takeover_is_a_second_from_first_word_to_last_or_four_words(utterances, took_over):
    assert measure_turns(Sample(Path("1"), "set", Task.PAUSE), track(*utterances)) == {"takeover_rate": [took_over]}


def test_jsd_is_over_bins_of_a_fifth_of_a_second():
    assert distance_from_people([(0.25, 0.45)], 0.9, [0, 0.5, 0.5, 0, 0]) == [pytest.approx(0, abs=1e-4)]
    half = math.sqrt((math.log(4 / 3) + math.log(2 / 3) / 2 + math.log(2) / 2) / 2)
    assert distance_from_people([(0.25, 0.35)], 0.9, [0, 0.5, 0.5, 0, 0]) == [pytest.approx(half, abs=1e-4)]


def test_intervals_merge_gaps_and_give_each_onset_one_wait():
    found = Intervals.between([(0, 1), (2, 3), (6, 6.5), (7.05, 8)], [(3.5, 5), (5.4, 6.8), (7.35, 7.5), (9, 10)])
    assert found == Intervals(stops=[(6, 6.8), (7.35, 7.5)], responses=[(3, 3.5), (8, 9)])


ANSWER = "make some soup with carrots and beans"


@pytest.mark.parametrize(
    ("noisy", "clean_end", "passed"),
    [
        ([(2, 12, ANSWER)], 12, True),
        ([(2, 5.3, "make some soup"), (8, 12, "with carrots and beans")], 12, True),
        ([(2, 5.3, "make some soup"), (8, 12, "sorry I cannot find your keys")], 12, False),
        ([(2, 5.3, "make some soup")], 12, False),
        ([(2, 5.3, ANSWER)], 5.3, True),
        ([(2, 4, ANSWER), (8, 12, "sorry I cannot find your keys")], 4, False),
    ],
)
def test_side_talk_may_pause_the_answer_but_not_end_or_change_it(noisy, clean_end, passed):
    sample, user = Sample(Path("1"), "set", Task.OVERLAP_TO_IGNORE, event=(5, 7)), track((0, 1, "hi"), (5, 7, "keys"))
    checks = turn_checks(sample, user, track(*noisy), track((2, clean_end, ANSWER)))
    assert all(check.passed for check in checks) == passed


def calls(expected, made):
    def use(name, arguments):
        defaults = {key: each["default"] for key, each in TOOLS[name].arguments.items() if "default" in each}
        return ToolUse(name=name, arguments=arguments, defaults=defaults, writes=False, start=0)

    labels = [ExpectedCall(function=name, args=arguments) for name, arguments in expected]
    return Calls(labels, [use(*call) for call in made], date(2026, 5, 20))


@pytest.mark.parametrize(
    ("name", "label", "given", "passed", "literally"),
    [
        ("search_flights", {"date": "July 15"}, {"date": "2026-07-15", "destination": "Rome"}, True, False),
        ("search_flights", {"date": "July 15"}, {"date": "2026-07-16"}, False, False),
        ("search_flights", {"date": "July 15, 2027"}, {"date": "2026-07-15"}, False, False),
        ("add_to_cart", {"product_id": "$RESULT_0.id", "quantity": 1}, {"product_id": "PROD1"}, True, True),
        ("add_to_cart", {"product_id": "$RESULT_0.id"}, {}, False, False),
        ("add_to_cart", {"quantity": 2}, {}, False, False),
        ("update_search_filter", {"value": 1500}, {"value": "1500"}, True, False),
        ("update_search_filter", {"value": True}, {"value": "true"}, True, False),
        ("search_products", {"query": "lamp", "category": "home"}, {"query": "Lamp"}, True, False),
        ("calculate_commute", {"destination_address": "the gym"}, {"destination_address": "gym"}, True, False),
        ("track_order", {"order_id": "A 12"}, {"order_id": "12"}, False, False),
    ],
)
def test_arguments_are_compared_by_meaning(name, label, given, passed, literally):
    found = calls([(name, label)], [(name, given)])
    assert (found.passed, found.passed_to_the_letter) == (passed, literally)


def test_a_spare_read_fails_and_calls_are_paired_in_order():
    one, two = (("track_order", {"order_id": code}) for code in ("A1", "B2"))
    spare = calls([one], [one, one])
    assert (spare.passed, spare.tool_f1, spare.argument_accuracy) == (False, 2 / 3, 1)
    assert calls([one, two], [one]).argument_accuracy == 0.5
    assert calls([one, two], [two, one]).argument_accuracy == 0


def test_the_stand_ins_answer_from_their_arguments(shipped):
    world = World(load_cases([shipped / V3])[0].scenario)
    assert world.run(TOOLS["get_exchange_rate"], {"amount": 10, "from_currency": "EUR"})[0]["converted_amount"] == 11
    assert world.run(TOOLS["update_identity_doc"], {"doc_number": "P8899001"})["masked_number"] == "9001"
    assert world.run(TOOLS["search_products"], {"query": "lamp", "max_price": 50})[0]["price"] == 40
    assert world.run(TOOLS["add_to_cart"], {"product_id": "PROD1"})["cart_total"] == 99.99
    assert all(world.run(tool, {}) for tool in TOOLS.values())
    world.close()
