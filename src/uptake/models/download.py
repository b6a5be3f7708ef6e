"""A publisher's files, from the hub or in a wheel. Nothing else in Uptake downloads."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from uptake.models.catalog import Model

OFFLINE_VARIABLE = "HF_HUB_OFFLINE"
VOICES_VARIABLE = "UPTAKE_KOKORO_VOICES"


def offline() -> bool:
    """As huggingface_hub reads it. Here it holds pip back too."""
    return os.environ.get(OFFLINE_VARIABLE, "").upper() in ("1", "ON", "YES", "TRUE")


def given_voice(model: Model) -> Path | None:
    """A Kokoro voice's file, where the user has a folder of them, or the hub's own cache has it."""
    if model.kind != "styles":
        return None
    if folder := os.environ.get(VOICES_VARIABLE):
        return Path(folder, Path(model.files[0]).name)
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(model.source, model.files[0], revision=model.revision)
    return Path(cached) if isinstance(cached, str) else None


def download(model: Model, into: Path) -> None:
    """Files that an earlier try finished are kept."""
    for cut_short in into.glob("**/*.incomplete"):  # By a kill. The hub's client never takes them up again.
        cut_short.unlink()
    for name in model.files:
        if given := given_voice(model):
            (into / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(given, into / name)
        elif name.endswith(".whl"):
            _download_wheel(model, into)
        else:
            from huggingface_hub import hf_hub_download

            hf_hub_download(model.source, name, revision=model.revision, local_dir=into)


def _download_wheel(model: Model, into: Path) -> None:
    """Its makers publish it only in their package. That is not installed, since it would bring much else."""
    into.mkdir(exist_ok=True)
    (wanted := into / "requirements.txt").write_text(f"{model.source} --hash=sha256:{model.revision}")
    options = ["--quiet", "--no-deps", "--no-cache-dir", "--only-binary=:all:", "--retries=1"]
    python, _, platform = Path(model.files[0]).stem.split("-")[-3:]
    if platform != "any":  # Only its data is used, so the same file serves every machine.
        options += [f"--platform={platform}", f"--python-version={python.removeprefix('cp')}"]
    command = [sys.executable, "-m", "pip", "download", *options, f"--dest={into}", f"-r{wanted}"]
    pip = subprocess.run(command, capture_output=True, text=True)
    if pip.returncode:
        errors = [line for line in pip.stderr.splitlines() if line.startswith("ERROR")]
        raise OSError(errors[-1] if errors else pip.stderr.strip().rpartition("\n")[2])
