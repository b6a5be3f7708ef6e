"""`@tool`: a Python function as a tool."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, cast, get_args, overload

import docstring_parser
from pydantic import PydanticUserError, TypeAdapter

from uptake.background.secret_marks import secret_arguments
from uptake.errors import UptakeError, one_line
from uptake.timeline.values import Effect, ToolPolicy, ToolSpec

Function = Callable[..., Any]

KEY = "idempotency_key"  # A parameter of this name is filled by the journal, and hidden from the models.


@dataclass(frozen=True)
class StandIn:
    """Answers in place of a real tool, after `delay` seconds on the call's clock."""

    result: Any = None
    delay: float = 0.0


@dataclass(frozen=True)
class Tool:
    spec: ToolSpec
    body: Function | StandIn
    undo: Function | None = None

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        """A decorated function can still be called as itself."""
        return self.body.result if isinstance(self.body, StandIn) else self.body(*arguments, **named)


@overload
def tool(function: Function, /) -> Tool: ...
@overload
def tool(
    *,
    effect: Effect = ...,
    undo: Function | None = ...,
    timeout: float = ...,
    prefetch: bool = ...,
    after_speech: bool = ...,
    secret: Iterable[str] = ...,
) -> Callable[[Function], Tool]: ...
def tool(
    function: Function | None = None,
    /,
    *,
    effect: Effect = "write",
    undo: Function | None = None,
    timeout: float = ToolPolicy().timeout,
    prefetch: bool = False,
    after_speech: bool = False,
    secret: Iterable[str] = (),
) -> Tool | Callable[[Function], Tool]:
    """Make a tool of a sync or async function. Its annotations give the schema, and its docstring the descriptions.

    A generator may yield `Progress`, and partial results, which are told as they come.

    Args:
        effect: "read" starts when the turn ends; "write" after the correction window; "confirm" after a read-back
            and a yes; "motion" as a write, but it stops on the word.
        undo: Reverses a write. Each parameter is given the call's argument of that name, or else the result's
            field of that name, or else the whole result.
        timeout: Seconds before the agent gives up on it, and says so.
        prefetch: A read may start while the user is still speaking.
        after_speech: It starts only once the agent has stopped speaking, as hanging up must.
        secret: Arguments to keep out of traces, logs and the journal, as is any that is annotated `SecretStr`. No words
            are then stored of a call that has this tool.
    """

    def decorate(function: Function) -> Tool:
        name = function.__name__
        if effect not in get_args(Effect):
            raise UptakeError(f"{name}: the effect is {effect!r}, and must be one of {', '.join(get_args(Effect))}")
        if effect == "motion" and not (inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)):
            raise UptakeError(f"{name}: a motion must be an async function, since a thread cannot be stopped")
        if undo and effect not in ("write", "confirm"):
            raise UptakeError(f"{name}: only a write can have an undo")
        docstring = docstring_parser.parse(inspect.getdoc(function) or "")
        schema = _schema(function, docstring)
        policy = ToolPolicy(
            effect=effect,
            timeout=timeout,
            undoable=bool(undo),
            prefetch=prefetch,
            after_speech=after_speech,
            secret=secret_arguments(name, schema, secret),
        )
        check_policy(name, policy)
        description = " ".join((docstring.description or "").split())
        spec = ToolSpec(name=name, description=description, parameters=schema, policy=policy)
        return Tool(spec, function, undo.body if isinstance(undo, Tool) and callable(undo.body) else undo)

    return decorate(function) if function else decorate


def check_policy(name: str, policy: ToolPolicy) -> None:
    if policy.prefetch and policy.effect != "read":
        raise UptakeError(f"{name}: only a read can be prefetched")
    if not policy.timeout > 0:
        raise UptakeError(f"{name}: the timeout must be above zero")


def _schema(function: Function, docstring: docstring_parser.Docstring) -> dict[str, Any]:
    try:
        schema = TypeAdapter[Any](cast(Any, function)).json_schema()
    except (PydanticUserError, NameError) as error:
        raise UptakeError(f"{function.__name__}: its annotations give no JSON Schema: {one_line(error)}") from error
    if schema.get("type") != "object":
        raise UptakeError(f"{function.__name__}: every parameter of a tool must be one that can be passed by name")
    if schema["properties"].pop(KEY, None) is not None and KEY in schema.get("required", []):
        schema["required"].remove(KEY)
    for parameter in docstring.params:
        if parameter.arg_name in schema["properties"] and parameter.description:
            schema["properties"][parameter.arg_name].setdefault("description", parameter.description)
    return schema
