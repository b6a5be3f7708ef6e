"""From names on a command line to checked scenarios. No model is needed, and every faulty scenario is named."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from uptake.bench.fdb.folders import find_samples
from uptake.bench.fdb.reading import read_samples
from uptake.bench.fdb.sample import Sample, Task
from uptake.bench.fdb.scenario import scenario_of
from uptake.bench.play.world import check_world
from uptake.bench.scenarios.fields import Misplaced, Where
from uptake.bench.scenarios.footage import check_footage
from uptake.bench.scenarios.languages import checked_choice
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.scenarios.schema import field_names
from uptake.bench.scenarios.shots import CAMERA_OFF
from uptake.bench.sound.checks import check_sounds
from uptake.errors import UptakeError
from uptake.inputs.prose import file_named
from uptake.inputs.yaml_source import Source, read_source

SUITES = Path(__file__).parents[1] / "suites"
MOST_CASES = 100_000  # In one run, with each point of a sweep.
MOST_FAULTS_SHOWN = 20
NOT_INHERITED = ("id", "events", "expect", "needs")  # By a twin.
FILE_KEYS = ("clip", "impulse", "picture", "video")

Keys = dict[str | int, Source]


@dataclass(frozen=True)
class Case:
    """A scenario with all its choices made. The results have one entry for each."""

    scenario: Scenario
    twin_of: str | None = None
    swept: float | None = None
    hinted: bool = False
    sample: Sample | None = None  # Of Full-Duplex-Bench, whose rules then score it.
    camera_off: bool = False  # It is then a control.
    agent_language: str | None = None  # In place of the scenario's.

    @property
    def id(self) -> str:
        return self._with_choices(self.scenario.id)

    @property
    def trigger_id(self) -> str | None:
        return self.twin_of and self._with_choices(self.twin_of)

    @property
    def language(self) -> str:
        """The agent's."""
        return self.agent_language or self.scenario.language

    @property
    def family(self) -> str:
        return self.scenario.family or next((event.type for event in self.scenario.events), "other")

    def _with_choices(self, name: str) -> str:
        swept = "" if self.swept is None else f"@{self.swept:g}"
        return name + "+hint" * self.hinted + swept + CAMERA_OFF * self.camera_off


def suite_names() -> list[str]:
    return sorted(path.stem for path in SUITES.iterdir() if not path.name.startswith("_"))


def locate(name: str | Path) -> Path:
    """A file, a folder, a suite or a part of one, such as events/test."""
    for path in (Path(name), SUITES / name, SUITES / f"{name}.yaml"):
        # An output folder that is called `smoke` must not hide the suite.
        if path.is_file() or (path.is_dir() and (str(name) not in suite_names() or _yaml_files(path))):
            return path
    raise UptakeError(f"{name}: no such file, folder or suite; the suites are {', '.join(suite_names())}")


def locate_knowledge(name: Path) -> Path:
    """A folder of documents, or a suite's own, such as events/test/_knowledge."""
    for path in (name, SUITES / name):
        if path.is_dir():
            return path
    shipped = ", ".join(sorted(path.relative_to(SUITES).as_posix() for path in SUITES.rglob("_knowledge")))
    raise UptakeError(f"--knowledge {name}: no such folder; the suites' own are {shipped}")


def load_cases(paths: Iterable[Path], language: str | None = None) -> list[Case]:
    """`language` is the agent's in all of them, and that of those that name none."""
    language = language and checked_choice(language)
    defaults = {"language": language} if language else {}
    faults: list[UptakeError] = []
    cases: dict[str, Case] = {}
    families: dict[str | None, str] = {}
    needs: list[tuple[Scenario, Source]] = []
    files, samples = _contents(paths, faults)
    for source in _sources(files, faults):
        for keys, twin_of, origin in _scenarios(source, faults):
            try:
                name = f"{twin_of}/twin" if twin_of else _stem(origin.file)
                scenario = _validated(keys, origin, defaults | {"id": name})
                if twin_of in families:
                    scenario = scenario.model_copy(update={"family": scenario.family or families[twin_of]})
            except UptakeError as fault:
                faults.append(fault)
                continue
            families.setdefault(scenario.id, Case(scenario).family)
            needs += [(scenario, keys["needs"])] if scenario.needs else []
            for swept in scenario.sweep.values if scenario.sweep else [None]:
                case = Case(scenario, twin_of, swept)
                if cases.setdefault(case.id, case) is not case:
                    faults.append(origin.fault(("id",), f"{scenario.id!r} is the id of another scenario too"))
            if len(cases) + len(faults) > MOST_CASES:
                raise origin.fault((), f"there are more scenarios than the limit of {MOST_CASES}")
    for case in _sample_cases(samples, faults):
        if cases.setdefault(case.id, case) is not case:
            faults.append(UptakeError(f"{case.id}: a scenario has the id of this sample"))
    # A twin with a fault of its own is missing too, and would be told of twice.
    if faults := faults or list(_unknown_needs(needs, {case.scenario.id for case in cases.values()})):
        raise UptakeError(*list(dict.fromkeys(map(str, faults)))[:MOST_FAULTS_SHOWN])
    return [replace(case, agent_language=language) for case in cases.values()]


def with_hints(cases: list[Case], hints: str) -> list[Case]:
    if not (choices := {"off": [False], "on": [True], "both": [False, True]}.get(hints)):
        raise UptakeError(f"hints: {hints!r} is not off, on or both")
    return [replace(case, hinted=hinted) for case in cases for hinted in (choices if case.scenario.hint else [False])]


def with_camera(cases: list[Case], camera: Literal["on", "off", "both"]) -> list[Case]:
    """Each control follows its scenario, so that both meet the same load on the machine."""
    choices = {"on": [False], "off": [True], "both": [False, True]}[camera]
    return [replace(case, camera_off=off) for case in cases for off in (choices if case.scenario.footage else [False])]


def only(cases: list[Case], words: list[str]) -> list[Case]:
    """Those whose id holds one of the words, or whose family, role or tag is one, and the twins that they need."""

    def fits(case: Case, word: str) -> bool:
        return word in case.id or word in (case.family, case.scenario.role, *case.scenario.tags)

    for word in words:
        if not any(fits(case, word) for case in cases):
            raise UptakeError(f"--only {word}: no scenario has this in its id, or as its family, role or tag")
    chosen = {case.id for case in cases if not words or any(fits(case, word) for word in words)}
    while True:
        needed = {name for case in cases if case.id in chosen for name in case.scenario.needs}
        if not (more := {case.id for case in cases if case.scenario.id in needed} - chosen):
            return [case for case in cases if case.id in chosen]
        chosen |= more


def _unknown_needs(needs: list[tuple[Scenario, Source]], ids: set[str]) -> Iterator[UptakeError]:
    unknown = [(name, source) for scenario, source in needs for name in scenario.needs if name not in ids]
    for name, source in unknown[:MOST_FAULTS_SHOWN]:
        close = difflib.get_close_matches(name, ids, 1)
        advice = f"did you mean {close[0]}?" if close else "if it is in another file, name that file too"
        yield source.fault((), f"no scenario has the id {name!r}; {advice}", name="needs")


def _yaml_files(folder: Path) -> list[Path]:
    files = [file for file in sorted(folder.rglob("*")) if file.suffix.lower() in (".yaml", ".yml") and file.is_file()]
    return [file for file in files if not any(part[0] in "._" for part in file.relative_to(folder).parts)]


def _contents(paths: Iterable[Path], faults: list[UptakeError]) -> tuple[list[Path], dict[Path, Task]]:
    """The scenario files, and Full-Duplex-Bench's samples."""
    files: dict[Path, Path] = {}
    samples: dict[Path, Task] = {}
    for path in paths:
        found, folders = (_yaml_files(path), find_samples(path)) if path.is_dir() else ([path], {})
        if not found and not folders:
            faults.append(UptakeError(f"{path}: no .yaml file is in this folder, and no Full-Duplex-Bench sample"))
        files |= {file.resolve(): file for file in found}
        samples |= folders
    return list(files.values()), samples


def _sample_cases(folders: dict[Path, Task], faults: list[UptakeError]) -> Iterator[Case]:
    for sample in read_samples(folders, faults):
        try:
            yield Case(scenario_of(sample), sample=sample)
        except UptakeError as fault:
            faults.append(fault)


def _sources(files: list[Path], faults: list[UptakeError]) -> Iterator[Source]:
    for file in files:
        try:
            yield read_source(file)
        except UptakeError as fault:
            faults.append(fault)


def _scenarios(source: Source, faults: list[UptakeError]) -> Iterator[tuple[Keys, str | None, Source]]:
    """Each scenario's keys, with those that it inherits; the id of its trigger; and where it stands."""
    listed = source.children.get("scenarios")
    if listed and not (listed.children and isinstance(listed.value(), list)):
        faults.append(source.fault(("scenarios",), "it must be a list of scenarios"))
        return
    used: dict[Path, Keys] = {}
    for item in listed.children.values() if listed else [source]:
        try:
            shared = {key: value for key, value in _keys(source, used).items() if key != "scenarios"}
            keys = shared | _keys(item, used) if listed else shared
            twin = keys.pop("twin", None)
            yield keys, None, item
            if twin:
                trigger = str(keys["id"].value()) if "id" in keys else _stem(source.file)
                inherited = {key: value for key, value in keys.items() if key not in NOT_INHERITED}
                yield inherited | _keys(twin, used), trigger, twin
        except UptakeError as fault:
            faults.append(fault)


def _keys(source: Source, used: dict[Path, Keys]) -> Keys:
    if not source.is_mapping:
        raise source.fault((), "a scenario must be a mapping, with a key such as `caller:`")
    keys = source.children
    if not (use := keys.pop("use", None)):
        return keys
    if not (found := file_named(source.file.parent, str(use.value()))):
        raise source.fault(("use",), f"there is no file {source.file.parent.resolve() / str(use.value())}")
    path = found.resolve()
    if path not in used:
        used[path] = read_source(path).children
    if "use" in used[path]:
        raise used[path]["use"].fault((), "use: a file that is used cannot use another")
    return used[path] | keys


def _validated(keys: Keys, origin: Source, defaults: dict[str, str]) -> Scenario:
    def fault(where: Where, problem: str) -> UptakeError:
        holder = keys.get(where[0]) if where else None
        return holder.fault(where[1:], problem, name=where[0]) if holder else origin.fault(where, problem)

    values = {key: source.value() for key, source in keys.items()}
    if isinstance(version := values.get("version"), int) and version > Scenario.model_fields["version"].default:
        raise fault(("version",), f"scenario version {version} needs a newer Uptake")
    folders = {path: source.file.parent for key, source in keys.items() for path in _paths(values[key])}
    try:
        scenario = Scenario.model_validate(defaults | values, context=folders)
        check_world(scenario)
        check_sounds(scenario)
        check_footage(scenario)
    except ValidationError as error:
        raise fault(*_explained(error)) from error
    except Misplaced as error:
        raise fault(error.where, str(error)) from error
    return scenario


def _stem(file: Path) -> str:
    return file.stem.removesuffix(".uptake")


def _paths(value: Any) -> Iterator[str]:
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []:
        yield from [str(Path(inner))] if key in FILE_KEYS and isinstance(inner, str) else _paths(inner)


def _explained(error: ValidationError) -> tuple[Where, str]:
    # A misspelt key also makes the right one missing, and is the better thing to tell.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    cause = fault.get("ctx", {}).get("error")
    where = (*fault["loc"], *(cause.where if isinstance(cause, Misplaced) else ()))
    if fault["type"] == "extra_forbidden":
        close = difflib.get_close_matches(str(where[-1]), field_names(), 1)
        if fault["input"] is None and not close:
            return where, "no such field; inside { }, text with a comma needs quotes"
        return where, "no such field here" + (f"; did you mean {close[0]}?" if close and close[0] != where[-1] else "")
    if fault["type"].startswith("date_"):
        return where, f"{str(fault['input'])[:40]!r} is not a day; write it as YYYY-MM-DD"
    if fault["type"] == "string_type" and isinstance(fault["input"], list | dict):
        return where, "it must be text; put quotes round text that starts with [ or holds a colon and a space"
    return where, str(cause or fault["msg"])
