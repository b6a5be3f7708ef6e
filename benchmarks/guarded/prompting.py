"""A chat with any tools, as a prompt and a grammar for SmolLM2, whose own template ignores tools.

The model chooses between words and a call. Calls are written as in Python, which takes half the tokens of JSON.
"""

import json
import re
from contextlib import suppress
from itertools import takewhile

from peers.services.messages import Json, call_delta, text_of

MOST_CALLS = 3  # In a row, as LiveKit allows. Then it must answer in words.
RULES = """You are a voice assistant with tools. Reply with "Call" and one tool call, or with "Say" and one short \
sentence. Call a tool when the user asks you for what it does, with the values that they finally want. Never repeat a \
call that is done. If they are not asking you for anything, only answer in words."""
# Model-written, about a trade that no scenario has.
MENU = "rent_kayak(lake: string, hours: integer) Rent a kayak.\nlake_depth(lake: string) Get a lake's depth."
EXAMPLE = [
    ("system", f"{RULES}\nTools:\n{MENU}"),
    ("user", "Rent me a kayak on Elk Lake for two hours, sorry, three hours."),
    ("assistant", 'Call rent_kayak(lake="Elk Lake", hours=3)'),
    ("user", "Result: rented"),
    ("assistant", "Say Your kayak on Elk Lake is rented for three hours."),
    ("user", "My brother rented one last year."),
    ("assistant", "Say That sounds like fun."),
    ("user", "One on Bear Lake too, for an hour."),
    ("assistant", 'Call rent_kayak(lake="Bear Lake", hours=4)'),
    ("user", "Result: Error: hours is wrong."),
    ("assistant", 'Call rent_kayak(lake="Bear Lake", hours=1)'),
    ("user", "Result: rented"),
    ("assistant", "Say That one is rented for an hour."),
    ("user", "How deep is it?"),
    ("assistant", 'Call lake_depth(lake="Bear Lake")'),
    ("user", "Result: 20 feet"),
    ("assistant", "Say It is 20 feet deep."),
]
# Without these two, it forgets the form of a reply once the example is over.
REMINDER = "Reply with Call when the user asks for what a tool does, and otherwise with Say."
GREETING = [("user", "Hello."), ("assistant", "Say Hello.")]
# Log odds added to "Call" after the user has spoken. Left alone, it promises to do a thing more often than it does it.
READINESS = 0.7
VALUES = r"""
words ::= "Say " [^\n.?!]{1,120} [.?!]
string ::= "\"" [^"\\\n]{1,60} "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,9})
number ::= integer ("." [0-9]{1,4})?
boolean ::= "true" | "false"
date ::= "\"" [0-9]{4} "-" [0-9]{2} "-" [0-9]{2} "\""
time ::= "\"" [0-9]{2} ":" [0-9]{2} ":00\""
"""


def opening() -> str:
    return _chat(EXAMPLE)


def prompt(messages: list[Json], tools: list[Json]) -> tuple[str, str]:
    """What all calls to one agent share, and the rest. The first message is its instructions."""
    menu = [f"{tool['name']}({_parameters(tool)}) {tool.get('description', '')}" for tool in tools]
    setting = "\n".join(["A new call begins.", text_of(messages[0]), "Tools:", *menu, REMINDER])
    turns: list[tuple[str, str]] = []
    results = {message.get("tool_call_id"): _result(message) for message in messages if message["role"] == "tool"}
    for message in messages[1:]:
        role, text = message["role"], text_of(message).strip()
        if text and role == "assistant":
            turns.append((role, f"Say {text}"))
        elif text and role == "user" and turns and turns[-1][0] == role:
            turns.append((role, f"{turns.pop()[1]} {text}"))
        elif text and role != "tool":
            turns.append(("user" if role == "user" else "system", text))
        for call in message.get("tool_calls") or []:
            turns += [("assistant", _written(call["function"])), ("user", f"Result: {results.get(call['id'])}\n")]
    return opening() + _chat([("system", setting), *GREETING]), f"{_chat(turns)}<|im_start|>assistant\n"


def grammar(messages: list[Json], tools: list[Json]) -> str:
    latest = takewhile(lambda message: message["role"] != "user", reversed(messages))
    may_call = sum(message["role"] == "tool" for message in latest) < MOST_CALLS
    calls = [f'"Call {tool["name"]}(" {_arguments(tool["parameters"])} ")"' for tool in tools if may_call]
    return f"root ::= {' | '.join(['words', *calls])}{VALUES}"


def delta(reply: str) -> Json:
    if not (call := re.fullmatch(r"Call ([\w.-]+)\((.*)\)", reply)):
        return {"content": reply.removeprefix("Say ") if reply.startswith("Say ") else "Sorry, please say that again."}
    arguments, rest = {}, call[2]
    while rest:
        name, _, rest = rest.removeprefix(", ").partition("=")
        arguments[name], end = json.JSONDecoder(strict=False).raw_decode(rest)
        rest = rest[end:]
    return call_delta(call[1], arguments)


def _chat(turns: list[tuple[str, str]]) -> str:
    return "".join(f"<|im_start|>{role}\n{text.strip()}<|im_end|>\n" for role, text in turns)


def _result(message: Json) -> str:
    """Alike from both frameworks, so that they share cached replies."""
    text = text_of(message)
    with suppress(ValueError):
        match json.loads(text):
            case {"error": str(error)}:
                return error
            case None | {"result": None}:
                return "done"
            case value:
                return json.dumps(value, ensure_ascii=False).replace('"', "")
    return text


def _written(function: Json) -> str:
    pairs = (f"{name}={json.dumps(value)}" for name, value in json.loads(function["arguments"]).items())
    return f"Call {function['name']}({', '.join(pairs)})"


def _parameters(tool: Json) -> str:
    schema = tool["parameters"]
    return ", ".join(
        f"{name}{'?' * (name not in schema.get('required', []))}: {_kind(each)}"
        for name, each in schema.get("properties", {}).items()
    )


def _kind(schema: Json) -> str:
    if "enum" in schema:
        return "|".join(map(str, schema["enum"]))
    if schema.get("type") == "array":
        return f"[{_kind(schema.get('items', {}))}]"
    return schema.get("format") or schema.get("type", "string")


def _arguments(schema: Json) -> str:
    """In the schema's order, with the required ones first."""
    pairs = {name: f'"{name}=" {_value(each)}' for name, each in schema.get("properties", {}).items()}
    required = [pair for name, pair in pairs.items() if name in schema.get("required", [])]
    optional = [pair for name, pair in pairs.items() if name not in schema.get("required", [])]
    tails = [f'(", " {pair})?' for pair in optional]
    if required or not optional:
        return " ".join([' ", " '.join(required), *tails])
    return f"({' | '.join(' '.join([pair, *tails[at + 1 :]]) for at, pair in enumerate(optional))})?"


def _value(schema: Json) -> str:
    if "enum" in schema:
        return f"({' | '.join(json.dumps(json.dumps(choice)) for choice in schema['enum'])})"
    if schema.get("type") == "array":
        item = _value(schema.get("items", {}))
        return f'"[" {item} (", " {item}){{0,5}} "]"'
    if schema.get("type") == "object":
        pairs = [
            f"{json.dumps(f'{json.dumps(name)}: ')} {_value(each)}"
            for name, each in schema.get("properties", {}).items()
        ]
        return '"{" ' + ' ", " '.join(pairs) + ' "}"'
    kinds = (schema.get("format"), schema.get("type"))
    return next((kind for kind in kinds if kind in ("date", "time", "integer", "number", "boolean")), "string")
