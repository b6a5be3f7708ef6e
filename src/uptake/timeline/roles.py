"""Roles: what an agent speaks up about, and when."""

from pathlib import Path
from typing import Literal

from pydantic import ConfigDict, Field, ValidationError

from uptake.errors import UptakeError
from uptake.inputs.yaml_source import read_source
from uptake.timeline.record import Value

VERSION = 1
LARGEST_FILE = 64_000  # Bytes.

Stance = Literal["cut_in", "at_pause", "let_pass"]


class Role(Value):
    """For each thing that it may notice, whether the agent cuts in, raises it at the next pause, or lets it pass.

    Attributes:
        wrong_fact: At odds with its documents, with arithmetic, or with what the reasoner knows.
        misunderstanding: At odds with its instructions, or with a note from the app.
        contradiction: At odds with what the user said earlier, or with a tool's result.
        word_search: The user is stuck for a word.
        hears_out: Stories and thinking aloud are meant for it, though they ask for nothing.
        murmur_after: Seconds of a turn after which it murmurs; 0 is never. By default, as in `Settings`.
        budget: Remarks in two minutes after which it no longer cuts in. After twice as many, it lets things pass.
        pace: Of its speech.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = "assistant"
    danger: Stance = "cut_in"
    wrong_fact: Stance = "at_pause"
    misunderstanding: Stance = "at_pause"
    contradiction: Stance = "at_pause"
    word_search: Stance = "cut_in"
    feeling: Stance = "at_pause"
    hears_out: bool = False
    murmur_after: float | None = Field(default=None, ge=0)
    budget: int = Field(default=3, ge=0)
    pace: float = Field(default=1.0, ge=0.6, le=1.5)


ROLES = {
    role.name: role
    for role in (
        Role(),
        Role(name="tutor", wrong_fact="cut_in", misunderstanding="cut_in", hears_out=True, budget=5),
        Role(name="counsellor", wrong_fact="let_pass", word_search="let_pass", hears_out=True, budget=2, pace=0.93),
        Role(name="interviewer", wrong_fact="let_pass", word_search="let_pass", hears_out=True, budget=2),
    )
}


def role_of(given: Role | str | Path) -> Role | None:
    """A role's name or its file. None for "off"."""
    if isinstance(given, Role):
        return given
    if given == "off":
        return None
    if isinstance(given, str) and given in ROLES:
        return ROLES[given]
    if Path(given).suffix.lower() not in (".yaml", ".yml"):
        raise UptakeError(f"role: {str(given)!r} is not one of {', '.join(ROLES)} and off, nor a .yaml file")
    return _read(Path(given))


def _read(path: Path) -> Role:
    fields = read_source(path, LARGEST_FILE, example="version").value()
    if "version" not in fields:
        raise UptakeError(f"{path}: a role's file must have the line `version: {VERSION}`")
    if (version := fields.pop("version")) not in (VERSION, str(VERSION)):
        raise UptakeError(f"{path}: role version {version!r} is not one that this Uptake reads")
    if (like := str(fields.pop("like", "assistant"))) not in ROLES:
        raise UptakeError(f"{path}: like: {like!r} is not one of {', '.join(ROLES)}")
    try:
        return Role.model_validate(ROLES[like].model_dump() | {"name": path.stem} | fields)
    except ValidationError as error:
        first = error.errors()[0]
        known = f"a role has only like, {', '.join(Role.model_fields)}"
        cause = known if first["type"] == "extra_forbidden" else first["msg"]
        raise UptakeError(f"{path}: {first['loc'][0]}: {cause}") from error
