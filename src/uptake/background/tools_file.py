"""Tools files: a JSON list of OpenAI function tools or MCP tool descriptors, answered by stand-ins."""

from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.validators import validator_for
from pydantic import AliasChoices, AliasPath, BaseModel, Field, ValidationError

from uptake.background.secret_marks import secret_arguments
from uptake.background.tools import StandIn, Tool, check_policy
from uptake.errors import UptakeError, one_line
from uptake.inputs.prose import tidied
from uptake.inputs.schemas import check_count, check_extent
from uptake.inputs.shape import DEEPEST, extent_of, writable
from uptake.inputs.text import read_json
from uptake.timeline.values import Effect, ToolPolicy, ToolSpec

LARGEST_FILE = 5_000_000  # Bytes: thousands of tools.
MOST_OBJECTS = 100_000  # In all of a file's schemas and results.
LONGEST_NAME = 200  # Characters.


class _Described(BaseModel):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    description: str | None = None
    parameters: dict[str, Any] | None = Field(None, validation_alias=AliasChoices("parameters", "inputSchema"))
    read_only: bool | None = Field(None, validation_alias=AliasPath("annotations", "readOnlyHint"))
    # MCP's default for this one is true, which would have every write read back.
    destructive: bool | None = Field(None, validation_alias=AliasPath("annotations", "destructiveHint"))
    idempotent: bool | None = Field(None, validation_alias=AliasPath("annotations", "idempotentHint"))
    effect: Effect | None = None
    result: Any = None
    delay_ms: float = Field(0, ge=0, allow_inf_nan=False)
    timeout_ms: float = Field(ToolPolicy().timeout * 1000, allow_inf_nan=False)
    prefetch: bool = False
    secret: str | list[str] | None = None


def load_tools(path: str | Path) -> list[Tool]:
    """The tools of a tools file. Each answers with its `result` after its `delay_ms`."""
    entries = read_json(Path(path), LARGEST_FILE)
    try:
        if not isinstance(entries, list):
            raise UptakeError("a tools file must be a JSON list of tools")
        check_count(len(entries))
        extent = extent_of(entries, LARGEST_FILE)
        if extent.too_deep:
            raise UptakeError(f"nested deeper than the limit of {DEEPEST} levels")
        if extent.objects > MOST_OBJECTS:
            raise UptakeError(f"it has more than the limit of {MOST_OBJECTS} JSON objects")
        return [described_tool(entry, number) for number, entry in enumerate(writable(entries), start=1)]
    except UptakeError as error:
        raise UptakeError(f"{path}: {error}") from error


def described_tool(entry: Any, number: int) -> Tool:
    if not isinstance(entry, dict):
        raise UptakeError(f"tool {number} is not a JSON object")
    nested = entry.get("function")
    try:
        described = _Described.model_validate(entry | nested if isinstance(nested, dict) else entry)
    except ValidationError as error:
        fault = error.errors()[0]
        raise UptakeError(f"tool {number}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    name, parameters = described.name, described.parameters or {}
    check_extent(name, parameters)
    try:
        validator_for(parameters, default=Draft202012Validator).check_schema(parameters)
    except SchemaError as error:
        raise UptakeError(f"{name}: not a JSON Schema at {error.json_path}: {error.message[:300]}") from error
    except (TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:  # $schema, or a pattern.
        raise UptakeError(f"{name}: not a JSON Schema: {one_line(error)}") from error
    if parameters.get("type", "object") != "object":
        raise UptakeError(f'{name}: the parameters must have the type "object"')
    effect = described.effect or ("read" if described.read_only else "confirm" if described.destructive else "write")
    secret = secret_arguments(name, parameters, described.secret or ())
    policy = ToolPolicy(
        effect=effect,
        timeout=described.timeout_ms / 1000,
        prefetch=described.prefetch,
        repeatable=bool(described.idempotent),
        secret=secret,
    )
    check_policy(name, policy)
    spec = ToolSpec(name=name, description=tidied(described.description or ""), parameters=parameters, policy=policy)
    return Tool(spec, StandIn(described.result, described.delay_ms / 1000))
