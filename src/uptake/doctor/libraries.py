"""Whether the native libraries load. A child process tries them, since one built for another processor kills it."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module

from uptake.doctor.finding import Finding
from uptake.errors import one_line

# Each module, and the package that has it.
NEEDED = {
    "numpy": "numpy",
    "scipy.special": "scipy",
    "av": "av",
    "soxr": "soxr",
    "onnxruntime": "onnxruntime",
    "ctranslate2": "ctranslate2",
    "tokenizers": "tokenizers",
    "piper.espeakbridge": "piper-tts",
    "pywebrtc_audio": "pywebrtc-audio",
}
REASONER = "xllamacpp"
PATIENCE = 120  # Seconds, for them all.
MARK = "tried:"  # A library may print too.


def libraries() -> Iterator[Finding]:
    failures = dict(_failures([*NEEDED, REASONER]))
    reasoner = failures.pop(REASONER, None)
    for module, why in failures.items():
        yield Finding("libraries", "problem", f"{module}: {why}", _cure(NEEDED[module], why))
    if not failures:
        yield Finding("libraries", "ok", f"{', '.join(NEEDED.values())} load")
    if reasoner:
        cure = f"{_cure(REASONER, reasoner)}; or use --llm URL|off"
        yield Finding("libraries", "note", f"{REASONER}, for the embedded reasoner: {reasoner}", cure)


def _failures(modules: Sequence[str]) -> Iterator[tuple[str, str]]:
    while modules:
        command = [sys.executable, "-P", "-m", __name__, *modules]
        try:
            child = subprocess.run(command, capture_output=True, timeout=PATIENCE)
            printed, ending = child.stdout, f"it ended the process, with status {child.returncode}"
        except subprocess.TimeoutExpired as stuck:
            printed, ending = stuck.stdout or b"", f"it had not loaded after {PATIENCE} s"
        lines = printed.decode(errors="replace").splitlines()
        told = [line.removeprefix(MARK) for line in lines if line.startswith(MARK)]
        if len(told) < len(modules):
            told.append(ending)
        yield from ((module, why) for module, why in zip(modules, told, strict=False) if why)
        modules = modules[len(told) :]


def _cure(package: str, why: str) -> str:
    if "cannot open shared object" in why:
        return "install the system's package that has that file" + ", such as Debian's libgomp1" * ("libgomp" in why)
    return f"run `pip install --force-reinstall --no-deps {package}`"


def _try(module: str) -> str:
    try:
        import_module(module)
    except Exception as error:
        return one_line(error)
    return ""


if __name__ == "__main__":
    for each in sys.argv[1:]:
        print(f"\n{MARK}{_try(each)}", flush=True)
