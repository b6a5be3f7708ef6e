"""Fetching models: pinned, wholly or not at all, and never when offline."""

import ast
import errno
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import constants
from stand_in_hub import COMMIT, FILES, TINY, Hub
from typer.testing import CliRunner

from uptake import UptakeError, folders
from uptake.bench.files import cached
from uptake.cli.main import app
from uptake.languages.language import supported
from uptake.models import catalog, contents, shelf, store
from uptake.models.catalog import CATALOG
from uptake.voice.kokoro import STYLE_WIDTH, voice_styles

ROOT = Path(__file__).parents[1]
FETCH = "from stand_in_hub import TINY; from uptake.models import store; store.fetch(TINY)"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with Hub() as hub:
        places = {"UPTAKE_MODELS": tmp_path / "models", "HF_HOME": tmp_path / "hub", "HF_ENDPOINT": hub.url}
        for variable, place in places.items():
            monkeypatch.setenv(variable, str(place))
        for variable in ("HF_HUB_OFFLINE", "HF_TOKEN", "UPTAKE_KOKORO_VOICES", "UPTAKE_DEVICE"):
            monkeypatch.delenv(variable, raising=False)
        # The client read its variables when it was imported.
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, hub.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", hub.url)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 10_000)
        monkeypatch.setattr("huggingface_hub.file_download.time.sleep", lambda seconds: None)
        monkeypatch.setitem(CATALOG, "tiny", TINY)
        yield hub


def is_whole(folder):
    others = sorted(each.name for each in folder.parent.iterdir() if each.suffix != ".lock")
    files = {file.name: file.read_bytes() for file in folder.iterdir() if file.name != contents.FILE}
    return others == [folder.name] and files == {
        "model.onnx": FILES["weights.onnx"],
        "tokenizer.json": FILES["tokenizer.json"],
    }


def follow(message):
    """Runs the command that a message gives."""
    done = CliRunner().invoke(app, shlex.split(re.search(r"`uptake (.+?)`", str(message))[1]))
    assert done.exit_code == 0, done.exception


def in_a_process(code):
    path = os.pathsep.join([str(ROOT / "tests"), *sys.path])
    return subprocess.Popen([sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": path})


def test_a_dropped_download_goes_on_where_it_was(hub):
    hub.drops["weights.onnx"] = 2
    assert is_whole(store.fetch(TINY))
    assert hub.sent == [("weights.onnx", 0), *[("weights.onnx", 100_000)] * 2, ("tokenizer.json", 0)]


def test_a_download_that_keeps_dropping_is_an_error_and_the_next_keeps_what_came_whole(hub):
    hub.drops["tokenizer.json"] = 100
    with pytest.raises(UptakeError, match=r"somebody/tiny: the model 'tiny' .* could not be downloaded") as error:
        store.fetch(TINY)
    assert not store.is_here(TINY)
    hub.drops.clear(), hub.sent.clear()
    follow(error.value)
    assert is_whole(store.folder(TINY)) and hub.sent == [("tokenizer.json", 0)]


def test_after_a_kill_during_a_download_the_next_run_finishes_it(hub):
    hub.stalls.add("tokenizer.json")
    with in_a_process(FETCH) as process:
        assert hub.stalled.wait(120)
        process.kill()
    assert not store.is_here(TINY) and list(store.home().glob("**/*.incomplete"))
    hub.stalls.clear(), hub.sent.clear()
    assert is_whole(store.fetch(TINY)) and hub.sent == [("tokenizer.json", 0)]


def test_after_a_kill_during_a_conversion_nothing_of_it_is_kept_and_nothing_is_downloaded_again(hub):
    dies = "lambda model, source, target: ((target / 'half').touch(), os.kill(os.getpid(), 9))"
    assert in_a_process(f"import os; from uptake.models import store; store.convert = {dies}; {FETCH}").wait() == -9
    assert not store.is_here(TINY)
    hub.sent.clear()
    assert is_whole(store.fetch(TINY)) and not hub.sent


@pytest.mark.parametrize("step", ["download", "convert"])
@pytest.mark.parametrize(
    "error", [OSError(errno.ENOSPC, "Full"), RuntimeError("I/O error: No space left on device (os error 28)")]
)
def test_a_full_disk_is_named(hub, monkeypatch, step, error):
    def fail(*arguments):
        (arguments[-1] / "half").touch()
        raise error

    with monkeypatch.context() as patch, pytest.raises(UptakeError, match=r"too full for the model 'tiny'") as told:
        patch.setattr(store, step, fail)
        store.fetch(TINY)
    assert not store.is_here(TINY)
    follow(told.value)
    assert is_whole(store.folder(TINY)) and len(hub.sent) == len(FILES)


def test_a_download_that_cannot_be_converted_is_not_kept(hub):
    with pytest.raises(UptakeError, match="could not prepare the model 'tiny'"):
        store.fetch(replace(TINY, kind="mediapipe"))
    assert not any(each.is_dir() for each in store.home().iterdir())


@pytest.mark.parametrize(
    ("name", "harm", "told"),
    [
        ("model.onnx", lambda file: os.truncate(file, 1000), "model.onnx has 1,000 bytes and should have 200,000"),
        ("tokenizer.json", Path.unlink, "tokenizer.json is missing"),
        (contents.FILE, lambda file: os.truncate(file, 20), "contents.json is garbled"),
        (contents.FILE, lambda file: file.write_text("[]"), "contents.json is garbled"),
        (contents.FILE, lambda file: file.write_text(file.read_text().replace("200000", "null")), "contents.json is"),
    ],
)
def test_a_damaged_model_is_never_given_to_its_runtime_and_the_cure_works(hub, name, harm, told):
    harm(store.fetch(TINY) / name)
    with pytest.raises(UptakeError, match=f"the model 'tiny' is damaged: {told}") as error:
        shelf.load(TINY, pytest.fail)
    follow(error.value)
    assert is_whole(store.folder(TINY))


def test_a_file_of_the_right_size_is_still_checked_by_the_command(hub, monkeypatch):
    (store.fetch(TINY) / "model.onnx").write_bytes(bytes(200_000))
    with monkeypatch.context() as patch, pytest.raises(UptakeError, match=r"model\.onnx has changed"):
        patch.setenv("HF_HUB_OFFLINE", "1")
        store.mend(TINY)
    assert is_whole(store.mend(TINY))


def test_a_folder_from_an_earlier_release_is_used_and_its_damage_named(hub):
    import onnxruntime

    (store.fetch(TINY) / contents.FILE).unlink()
    with pytest.raises(UptakeError, match="the model 'tiny' could not be loaded") as error:
        shelf.load(TINY, lambda folder: onnxruntime.InferenceSession(folder / "model.onnx"))
    follow(error.value)
    assert not any(each.is_dir() for each in store.home().iterdir())


def test_another_user_can_read_what_a_converter_wrote_for_its_owner_alone(tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "head.safetensors").touch(0o600)
    contents.seal(tmp_path)
    assert (tmp_path / "head.safetensors").stat().st_mode & 0o777 == 0o644


def test_the_list_of_contents_keeps_its_form(tmp_path):
    (tmp_path / "a").write_bytes(b"")
    contents.seal(tmp_path)
    sha256 = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    kept = {"version": 1, "files": {"a": {"bytes": 0, "sha256": sha256}}}
    assert json.loads((tmp_path / contents.FILE).read_text()) == kept


def test_a_copied_folder_serves_offline_and_is_only_read(hub, tmp_path, monkeypatch):
    styles = np.arange(2 * STYLE_WIDTH, dtype=np.float32)
    hub.files["voices/af_test.bin"] = styles.tobytes()
    store.fetch(TINY), voice_styles("af_test")
    copy = shutil.copytree(store.home(), tmp_path / "copy", ignore=shutil.ignore_patterns("*.lock"))
    shutil.rmtree(store.home()), hub.asked.clear()
    monkeypatch.setenv("UPTAKE_MODELS", str(copy)), monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    before = {file: file.stat().st_mtime_ns for file in copy.glob("**/*")}
    assert store.fetch(TINY).parent == copy and voice_styles("af_test").ravel().tolist() == styles.tolist()
    assert {file: file.stat().st_mtime_ns for file in copy.glob("**/*")} == before and not hub.asked


def test_a_kokoro_voice_from_the_users_folder_is_fetched_into_the_models(hub, tmp_path, monkeypatch):
    np.ones(STYLE_WIDTH, np.float32).tofile(tmp_path / "af_test.bin")
    with monkeypatch.context() as patch:
        patch.setenv("UPTAKE_KOKORO_VOICES", str(tmp_path))
        store.fetch(catalog.wanted(["af_test"])[0])
    assert voice_styles("af_test").sum() == STYLE_WIDTH and not hub.asked


REPLACEMENTS = {"words": "some/whisper@v2", "voice": "en_US-amy-low@v2", "caller": "en_US-amy-low"}


@pytest.mark.parametrize(
    "model",
    [*catalog.wanted(["all"]), *(catalog.choose(REPLACEMENTS)[name] for name in REPLACEMENTS)],
    ids=catalog.fetch_arguments,
)
def test_offline_a_missing_model_is_refused_with_a_command_that_fetches_it(tmp_path, monkeypatch, model):
    monkeypatch.setenv("UPTAKE_MODELS", str(tmp_path / "models")), monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.delenv("UPTAKE_KOKORO_VOICES", raising=False)
    monkeypatch.setattr(store, "download", lambda *_: pytest.fail("it tried the network"))
    with pytest.raises(UptakeError, match=rf"{re.escape(model.title)}: .*HF_HUB_OFFLINE is set") as error:
        store.fetch(model)
    fetched = []
    monkeypatch.setattr(store, "mend", fetched.append)
    follow(error.value)
    assert model in fetched and not any(tmp_path.iterdir())


def test_a_folder_that_cannot_be_written_is_named_before_any_download(hub):
    store.home().touch()
    with pytest.raises(UptakeError, match=r"that folder cannot be written \(Not a directory\); run `uptake models"):
        store.fetch(TINY)
    assert not hub.asked


def test_without_a_home_the_cache_is_a_temporary_one(tmp_path, monkeypatch):
    (tmp_path / "home").touch()
    monkeypatch.setattr(folders, "usual_cache", lambda: tmp_path / "home" / "uptake")
    monkeypatch.setenv("UPTAKE_CACHE", "")
    assert [cached("things", ("a",), lambda made=made: made) for made in (b"first", b"second")] == [b"first"] * 2


def test_one_copy_of_a_voice_serves_the_agent_and_the_bench(hub):
    (fetched,) = catalog.wanted(["en_US-bryce-medium"])
    store.folder(fetched).mkdir(parents=True)
    assert store.fetch(catalog.choose({"voice": "en_US-bryce-medium"})["voice"]) == store.folder(fetched)


def test_the_sets_hold_each_language_and_every_voice_of_the_suites():
    assert set(supported()) <= set(catalog.SETS)
    suites, named = ROOT / "src/uptake/bench/suites", {"bench": set(), "bench-ja": set()}
    for file in suites.glob("**/*.yaml"):
        voices = re.findall(rf"\b(?:en_[A-Z]+-\w+-[a-z]+|{catalog.KOKORO_VOICE})\b", file.read_text(encoding="utf-8"))
        named["bench-ja" if file.is_relative_to(suites / "ja") else "bench"].update(voices)
    for name, voices in named.items():
        assert set() < voices <= {model.title for model in catalog.wanted([name])}
    assert set(catalog.wanted(catalog.SETS)) == set(catalog.wanted(["all"])) > set(CATALOG.values())


def test_every_default_is_pinned():
    for model in catalog.wanted(["all", "en_US-amy-low", "bm_george"]):
        assert re.fullmatch("[0-9a-f]{64}" if "==" in model.source else "[0-9a-f]{40}", model.revision), model.title
        assert catalog.pinned(model.source) == (model.source, model.revision)
    example = (ROOT / "examples/train_language_model.py").read_text()
    assert re.search(r'^MODEL = "\S+@[0-9a-f]{40}"', example, re.MULTILINE)


def test_nothing_asks_the_hub_without_a_revision():
    asking = {"from_pretrained", "hf_hub_download", "snapshot_download"}
    found = {}
    for file in (ROOT / "src").glob("**/*.py"):
        if any(map((text := file.read_text(encoding="utf-8")).__contains__, asking)):
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in asking:
                    found.setdefault(file.name, []).append("revision" in {each.arg for each in node.keywords})
    assert found == {"download.py": [True], "adapters.py": [True]}


def test_folders_keep_the_names_that_earlier_releases_gave_them(hub):
    names = ["words-a73d818042e5", "sentences-cdc40a2a702d", "voice-ddf1f18cda34", "reasoner-3023bbe0ddeb"]
    assert [store.folder(CATALOG[name.partition("-")[0]]).name for name in names] == names


def test_a_replacement_is_fetched_at_the_revision_given(hub):
    pinned = catalog.choose({"tiny": f"other/tiny@{COMMIT}"})["tiny"]
    assert is_whole(store.fetch(pinned))
    assert {path.rpartition("/")[0] for path in hub.asked if "/resolve/" in path} == {f"/other/tiny/resolve/{COMMIT}"}
    assert not store.is_here(catalog.choose({"tiny": "other/tiny"})["tiny"])


def test_a_folder_may_have_an_at_sign_and_a_revision_may_not_be_empty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine@2").mkdir()
    assert catalog.located("mine@2") == ("mine@2", None)
    with pytest.raises(UptakeError, match="REPOSITORY@REVISION"):
        catalog.choose({"words": "some/whisper@"})
