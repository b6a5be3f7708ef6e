"""One response: all that the agent says and calls until the next move is the user's or the app's."""

import json

from uptake.clock import FRAME
from uptake.languages.spacing import gap
from uptake.server.realtime.items import Emit, Items, Playback
from uptake.timeline.commands import ToolStarted
from uptake.wire.messages import Json, new_id, to_base64
from uptake.wire.realtime import ResponseOptions

# Uptake counts no tokens, but clients read these fields without looking.
_NO_TOKENS = {"text_tokens": 0, "audio_tokens": 0}
NO_USAGE = {
    **dict.fromkeys(("total_tokens", "input_tokens", "output_tokens"), 0),
    "input_token_details": _NO_TOKENS | {"cached_tokens": 0, "cached_tokens_details": _NO_TOKENS},
    "output_token_details": _NO_TOKENS,
}


class Response:
    def __init__(self, emit: Emit, items: Items, options: ResponseOptions, voiced: bool, now: float) -> None:
        self.id, self.options, self.began = new_id("resp"), options, now
        self._emit, self._items, self._kind = emit, items, "audio" if voiced else "text"
        self._output: list[Json] = []
        self._message: Json | None = None
        self._text = ""
        self._playback = Playback()
        emit("response.created", response=self._described("in_progress"))

    @property
    def voiced(self) -> bool:
        return self._kind == "audio"

    def holds(self, item_id: str) -> bool:
        return bool(self._message and self._message["id"] == item_id)

    def sound(self, data: bytes) -> None:
        place = self._in_message()
        self._playback.seconds += FRAME
        if data:
            self._emit("response.output_audio.delta", **place, delta=to_base64(data))

    def words(self, speech: int, text: str) -> None:
        place, delta = self._in_message(), gap(self._text, text) + text
        self._text += delta
        self._playback.words.append((speech, self._playback.seconds, text))
        self._emit(f"response.output_{'audio_transcript' if self.voiced else 'text'}.delta", **place, delta=delta)

    def call(self, started: ToolStarted, call_id: str) -> None:
        arguments = json.dumps(started.arguments, ensure_ascii=False)
        item = self._add({"type": "function_call", "call_id": call_id, "name": started.name, "arguments": ""})
        place = self._place(item) | {"call_id": call_id}
        self._emit("response.function_call_arguments.delta", **place, delta=arguments)
        self._emit("response.function_call_arguments.done", **place, name=started.name, arguments=arguments)
        self._close(item, status="completed", arguments=arguments)

    def finish(self, cancelled_by: str | None = None) -> None:
        if message := self._message:
            place = self._in_message()
            if self.voiced:
                self._emit("response.output_audio.done", **place)
                self._emit("response.output_audio_transcript.done", **place, transcript=self._text)
            else:
                self._emit("response.output_text.done", **place, text=self._text)
            self._emit("response.content_part.done", **place, part=self._part())
            content = [self._part() | {"type": f"output_{self._kind}"}]
            self._close(message, status="incomplete" if cancelled_by else "completed", content=content)
        # The ledger has started that call, and a client would not run one from a cancelled response.
        if not cancelled_by or any(item["type"] == "function_call" for item in self._output):
            described = self._described("completed")
        else:
            described = self._described("cancelled") | {"status_details": {"type": "cancelled", "reason": cancelled_by}}
        self._emit("response.done", response=described | {"usage": NO_USAGE})

    def _described(self, status: str) -> Json:
        return {
            "id": self.id,
            "object": "realtime.response",
            "status": status,
            "status_details": None,
            "output": self._output,
            "output_modalities": [self._kind],
            "metadata": self.options.metadata,
            "usage": None,
        }

    def _part(self) -> Json:
        return {"type": self._kind, "transcript" if self.voiced else "text": self._text}

    def _place(self, item: Json) -> Json:
        return {"response_id": self.id, "item_id": item["id"], "output_index": self._output.index(item)}

    def _in_message(self) -> Json:
        if self._message is None:
            self._message = self._add({"type": "message", "role": "assistant", "content": []})
            self._items.playbacks[self._message["id"]] = self._playback
            self._emit("response.content_part.added", **self._place(self._message), content_index=0, part=self._part())
        return self._place(self._message) | {"content_index": 0}

    def _add(self, fields: Json) -> Json:
        item = {"id": new_id("item"), "object": "realtime.item", "status": "in_progress", **fields}
        self._output.append(item)
        self._emit("response.output_item.added", response_id=self.id, output_index=len(self._output) - 1, item=item)
        self._items.add(item)
        return item

    def _close(self, item: Json, **fields: object) -> None:
        item.update(fields)
        self._emit("response.output_item.done", response_id=self.id, output_index=self._output.index(item), item=item)
        self._items.done(item)
