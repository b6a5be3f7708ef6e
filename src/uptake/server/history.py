"""Items that a client adds to the conversation. A user's message is answered only if a response is then asked for."""

import ast
import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from uptake.call import LONGEST_TEXT
from uptake.inputs.prose import tidied
from uptake.languages.language import supported
from uptake.languages.spacing import joined
from uptake.server.served import ServedCall
from uptake.wire.items import CallItem, MessageItem, OutputItem
from uptake.wire.messages import WireError, new_id

# Pipecat sends its app's opening instruction, and any history that it has, as one message from the user.
SAVED = re.compile(r"\s*This is a previously saved conversation\.[^\[]*(\[.*\])", re.DOTALL)
LONGEST_LITERAL = 100_000  # Characters. Python's parser is slow, and runs on the event loop.


def is_an_opening(text: str) -> bool:
    """Such as "Greet the user". An app may write it in a language other than the call's."""
    return any(pattern.match(text.lstrip()) for pattern in _openings())


@cache
def _openings() -> list[re.Pattern[str]]:
    files = filter(Path.exists, (language.path / "opening.txt" for language in supported().values()))
    return [re.compile(file.read_text(encoding="utf-8").strip(), re.IGNORECASE) for file in files]


class History:
    def __init__(self, call: ServedCall) -> None:
        self._call = call
        self._unanswered: dict[str, str] = {}  # By item.
        self._started: dict[str, str] = {}  # The ledger's name for each call that the client was given.
        self._recalled: dict[str, CallItem] = {}
        self._forgotten: set[str] = set()
        self.has_results = False

    @property
    def has_news(self) -> bool:
        return bool(self._unanswered) or self.has_results

    def hand_over(self, call: str) -> str:
        """The call's name on the wire, which must not meet one in a history that the client brought along."""
        self._started[call_id := new_id("call")] = call
        return call_id

    def add(self, item_id: str, item: MessageItem | CallItem | OutputItem) -> None:
        match item:
            case CallItem():
                self._recalled[item.call_id] = item
            case OutputItem() if item.call_id in self._started:
                self._call.steer("pause")  # It is told only when the client asks for a response.
                self._call.returned(self._started.pop(item.call_id), _result(item.output))
                self.has_results = True
            case OutputItem() if earlier := self._recalled.get(item.call_id):
                self._call.thinking(f"{earlier.name}({earlier.arguments}) returned {item.output}"[:LONGEST_TEXT])
            case OutputItem():
                raise WireError(
                    "invalid_value", f"No call with the id {item.call_id!r} awaits an output.", "item.call_id"
                )
            case MessageItem() if item.images and not item.text:
                pass  # It is looked at, and asks for nothing.
            case MessageItem(role="user") if item_id in self._forgotten:
                # LiveKit edits a message by deleting it and making it again. It has had its answer.
                self._call.recall("user", item.text[:LONGEST_TEXT])
            case MessageItem(role="user") if saved := _saved(item.text):
                for role, text in saved:
                    self.leave_unanswered()
                    if role == "user":
                        self._unanswered[item_id] = text[:LONGEST_TEXT]
                    elif role == "tool":
                        self._call.thinking(f"A tool returned {text}"[:LONGEST_TEXT])
                    elif text:
                        self._call.recall("agent", text[:LONGEST_TEXT])
            case MessageItem(role="user"):
                if len(item.text) > LONGEST_TEXT:
                    raise WireError("invalid_value", f"A message may have {LONGEST_TEXT} characters.", "item.content")
                self._unanswered[item_id] = item.text
            case MessageItem(role="assistant"):
                self.leave_unanswered()
                self._call.recall("agent", item.text)
            case MessageItem():
                for start in range(0, len(item.text), LONGEST_TEXT):
                    self._call.instructions(item.text[start : start + LONGEST_TEXT])

    def forget(self, item_id: str, role: str | None, text: str) -> None:
        if self._unanswered.pop(item_id, None) is None and role in ("user", "assistant"):
            self._forgotten.add(item_id)
            self._call.recall("user" if role == "user" else "agent", tidied(text), forget=True)

    def leave_unanswered(self) -> None:
        for text in self._unanswered.values():
            self._call.recall("user", text)
        self._unanswered = {}

    def take_opening(self) -> str:
        """A lone message such as "Greet the user", which is the app's instruction and not the caller's words."""
        if len(self._unanswered) == 1 and is_an_opening("".join(self._unanswered.values())):
            return self._unanswered.popitem()[1]
        return ""

    def answer(self) -> bool:
        """Lets the agent speak. True if that gave it something to speak of."""
        text, had_results = joined(self._unanswered.values()).strip(), self.has_results
        self._unanswered, self.has_results = {}, False
        self._call.steer("proceed")
        self._call.type(text[-LONGEST_TEXT:])
        return bool(text) or had_results


def _result(output: str) -> Any:
    if output == "COMPLETED":  # Pipecat's word for no result.
        return None
    with suppress(ValueError):
        return from_json(output, allow_inf_nan=False)
    # LiveKit sends `str(result)`.
    if output.startswith(("{", "[")) and len(output) <= LONGEST_LITERAL:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return from_json(json.dumps(ast.literal_eval(output)), allow_inf_nan=False)
    return output


def _saved(text: str) -> list[tuple[str, str]]:
    """The role and words of each message in a history that Pipecat has packed. Empty for any other text."""
    if packed := SAVED.match(text):
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            return [(message["role"], _words(message.get("content") or "")) for message in from_json(packed[1])]
    return []


def _words(content: Any) -> str:
    return content if isinstance(content, str) else joined(part.get("text", "") for part in content)
