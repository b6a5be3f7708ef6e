"""A virtual environment for each file in requirements/. So each peer is measured with only what it needs."""

import hashlib
import os
import subprocess
import venv
from pathlib import Path

from uptake.errors import UptakeError

REQUIREMENTS = Path(__file__).parent / "requirements"


def python_for(name: str, cache: Path) -> Path:
    """Made on first need, and again whenever its pins change."""
    pins = REQUIREMENTS / f"{name}.txt"
    folder = cache.absolute() / f"{name}-{hashlib.sha256(pins.read_bytes()).hexdigest()[:8]}"
    python, whole = folder / "bin" / "python", folder / ".installed"
    if not whole.exists():
        print(f"Installing {pins.name} in {folder}", flush=True)
        venv.create(folder, clear=True, symlinks=True, with_pip=True)
        install = [python, "-m", "pip", "install", "--quiet", "--no-deps", "--requirement", pins]
        pip = subprocess.run(install, env=os.environ | {"PYTHONPATH": ""}, capture_output=True, text=True)
        if pip.returncode:
            raise UptakeError(f"{pins}: could not be installed: {pip.stderr.strip()[-500:]}")
        whole.touch()
    return python
