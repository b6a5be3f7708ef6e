"""Installs Uptake as a user would, each time in a fresh venv outside the checkout, and uses it in an empty folder.

python benchmarks/installs.py                      # the wheel, the git URL, and each extra alone
python benchmarks/installs.py wheel ja --runs help,serve

It needs uv (pip install uv) and git. The git URL has what is committed. Models come from the usual folder.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
EXTRAS = sorted(set(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]) - {"dev"})
PATIENCE = 1800  # Seconds, for a step that may have to fetch the models.

# For each extra, a pattern for those of Uptake's modules that need it, and what they import only when they run.
# The base install must import every other module.
USES = {
    "ja": (r"languages\.japanese\.", []),
    "livekit": (r"livekit", []),
    "mcp": (r"mcp_|_mcp", []),
    "otel": (None, ["opentelemetry.sdk.trace", "opentelemetry.exporter.otlp.proto.http.trace_exporter"]),
    "pipecat": (r"pipecat", []),
    "rooms": (None, ["pyroomacoustics"]),
    "talk": (None, ["sounddevice"]),
    "train": (r"^train\.", ["ray", "trl"]),
    "vision": (r"media\.pictures|senses\.(face|scene)\.|models\.(detector|smolvlm)$", ["mujoco"]),
}
FOR_PYTEST = r"pytest_plugin"
IMPORT = """
import importlib, pathlib, re, sys, uptake
pattern, wanted, *others = sys.argv[1:]
root = pathlib.Path(uptake.__file__).parent
names = [".".join(file.relative_to(root).with_suffix("").parts) for file in sorted(root.glob("**/[!_]*.py"))]
names = [f"uptake.{name}" for name in names if bool(re.search(pattern, name)) == (wanted == "True")] + others
failures = []
for name in names:
    try:
        importlib.import_module(name)
    except Exception as error:
        if "PortAudio" not in str(error):  # The system has that, and no package.
            failures.append(f"{name}: {error}")
print(f"{len(names)} modules")
sys.exit("\\n".join(failures) or 0)
"""


class Failed(Exception):
    pass


class Install:
    def __init__(self, folder: Path, requirement: str, *, pinned: bool) -> None:
        self.venv, self.empty = folder / "venv", folder / "empty"
        self.python, self.uptake = self.venv / "bin" / "python", self.venv / "bin" / "uptake"
        self._requirement, self._pins = requirement, ["--constraint", ROOT / "constraints.txt"] * pinned
        self.empty.mkdir(parents=True)

    def install(self) -> str:
        run(uv(), "venv", "--python", sys.executable, self.venv, cwd=self.empty)
        run(uv(), "pip", "install", "--python", self.python, *self._pins, self._requirement, cwd=self.empty)
        size = sum(file.stat().st_size for file in self.venv.glob("lib/**/*") if file.is_file())
        return f"{len(list(self.venv.glob('lib/*/*/*.dist-info')))} packages, {size / 1e6:.0f} MB without bytecode"

    def help(self) -> str:
        return run(self.uptake, "--help", cwd=self.empty).splitlines()[0]

    def imports(self, extra: str | None = None) -> str:
        of_extras = "|".join([FOR_PYTEST, *(pattern for pattern, _ in USES.values() if pattern)])
        pattern, others = USES[extra] if extra else (of_extras, [])
        return run(self.python, "-c", IMPORT, pattern or "^$", bool(extra), *others, cwd=self.empty).splitlines()[-1]

    def demo(self) -> str:
        run(self.uptake, "demo", cwd=self.empty)
        if not (calls := list(self.empty.glob("out/demo/*/report.html"))):
            raise Failed("it wrote no report")
        return f"{len(calls)} calls"

    def serve(self) -> str:
        command = [self.uptake, "serve", "--demo", "--port", "0"]
        with subprocess.Popen(command, cwd=self.empty, env=environment(), stdout=subprocess.PIPE, text=True) as server:
            try:
                if not (address := server.stdout.readline().strip().partition("http://")[2]):
                    raise Failed("it did not start")
                paths = ["/health", "/", "/static/line.js"]
                statuses = {path: status_of(address, path) for path in paths}
                server.terminate()
                server.wait(60)
            finally:
                server.kill()
        if set(statuses.values()) != {200}:
            raise Failed(statuses)
        return f"{', '.join(paths)} answer, and SIGTERM ends it"

    def bench(self) -> str:
        run(self.uptake, "bench", "smoke", "--llm", "off", "--out", "bench", cwd=self.empty)
        scenarios = json.loads((self.empty / "bench" / "results.json").read_bytes())["scenarios"]
        failed = [each["id"] for each in scenarios if not each["passed"]]  # A busy machine alone can fail one.
        return "; not ".join([f"{len(scenarios) - len(failed)} of {len(scenarios)} scenarios passed", *failed])


def status_of(address: str, path: str) -> int:
    connection = HTTPConnection(address, timeout=60)
    connection.request("GET", path)
    status = connection.getresponse().status
    connection.close()
    return status


def uv() -> str:
    return shutil.which("uv") or sys.exit("This needs uv: pip install uv")


def environment() -> dict[str, str]:
    """Nothing of the checkout, and pip's own folder of wheels for uv too."""
    wheels = {"UV_FIND_LINKS": links} if (links := os.environ.get("PIP_FIND_LINKS")) else {}
    return wheels | {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}


def run(*command: object, cwd: Path) -> str:
    words = list(map(str, command))
    done = subprocess.run(words, cwd=cwd, env=environment(), capture_output=True, text=True, timeout=PATIENCE)
    if done.returncode:
        raise Failed(f"status {done.returncode}\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout


def passes(name: str, step: Callable[[], str]) -> bool:
    began = time.perf_counter()
    try:
        told, passed = step(), True
    except (Failed, OSError, subprocess.TimeoutExpired) as error:
        told, passed = str(error), False
    print(f"{'ok' if passed else 'FAILED':6} {name:16} {time.perf_counter() - began:4.0f} s  {told}", flush=True)
    return passed


def main() -> None:
    parts, runs = ["wheel", "git", *EXTRAS], ["help", "imports", "demo", "serve", "bench"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=parts, help=f"Of {', '.join(parts)}, or the word extras.")
    parser.add_argument("--runs", default=",".join(runs), help="For the wheel and the git URL. Default: %(default)s.")
    parser.add_argument("--latest", action="store_true", help="Take the latest versions, and not constraints.txt's.")
    given = parser.parse_args()
    chosen = [each for part in given.parts for each in (EXTRAS if part == "extras" else [part])]
    if unknown := (set(chosen) - set(parts)) | (set(given.runs.split(",")) - set(runs)):
        parser.error(f"unknown: {', '.join(unknown)}")

    failures = 0
    with tempfile.TemporaryDirectory(prefix="uptake-installs-") as scratch:
        run(uv(), "build", "--wheel", "--out-dir", scratch, ROOT, cwd=Path(scratch))
        (wheel,) = Path(scratch).glob("*.whl")
        print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB")
        commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip() if "git" in chosen else ""
        for part in chosen:
            requirement = {"wheel": str(wheel), "git": f"git+{ROOT.as_uri()}@{commit}"}.get(part, f"{wheel}[{part}]")
            install = Install(Path(scratch, part), requirement, pinned=not given.latest)
            steps = {name: getattr(install, name) for name in given.runs.split(",")}
            if part in EXTRAS:
                steps = {"imports": partial(install.imports, part)}
            if passes(f"{part} install", install.install):
                failures += sum(not passes(f"{part} {name}", step) for name, step in steps.items())
            else:
                failures += 1
            shutil.rmtree(Path(scratch, part))
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
