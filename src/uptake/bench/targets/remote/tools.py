"""A call's tools, under names that every protocol takes, and with failures as results that a model can read."""

import json
from typing import Any

from uptake.background.results import as_json
from uptake.bench.play.briefing import Briefing
from uptake.errors import one_line
from uptake.models.remote import function_names
from uptake.timeline.values import Arguments
from uptake.wire.messages import Json


def arguments_in(written: object) -> Arguments | None:
    """None unless it is an object, or the JSON of one."""
    try:
        value = json.loads(written or "{}") if isinstance(written, str) else {} if written is None else written
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


class Tools:
    def __init__(self, briefing: Briefing) -> None:
        self._briefing = briefing
        self._names = function_names([tool.name for tool in briefing.tools])
        self.declared: list[Json] = []
        self.effects: list[str] = []
        for name, tool in zip(self._names, briefing.tools, strict=True):
            parameters = as_json({"type": "object", "properties": {}} | tool.parameters)
            self.declared.append({"name": name, "description": tool.description, "parameters": parameters})
            self.effects.append(tool.policy.effect)

    def as_functions(self, *, with_effects: bool = False) -> list[Json]:
        """In OpenAI's flat form."""
        return [
            {"type": "function", **tool, **({"effect": effect} if with_effects else {})}
            for tool, effect in zip(self.declared, self.effects, strict=True)
        ]

    async def run(self, name: str, written: object) -> tuple[Any, str | None]:
        """The result, or else the error."""
        if (arguments := arguments_in(written)) is None:
            return None, "the arguments are not a JSON object"
        try:
            return as_json(await self._briefing.call_tool(self._names.get(name, name), arguments)), None
        except Exception as error:
            return None, one_line(error)

    async def output_item(self, call: Json) -> Json:
        """Runs one of OpenAI's `function_call` items."""
        result, error = await self.run(call["name"], call.get("arguments"))
        output = json.dumps({"error": error} if error else result, ensure_ascii=False)
        return {"type": "function_call_output", "call_id": call["call_id"], "output": output}
