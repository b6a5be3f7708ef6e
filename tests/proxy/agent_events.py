"""What an upstream sends, in each dialect. `test_relay.py` checks these against the SDK's types."""

import json
from itertools import count

_ids = count()


def event(kind, **fields):
    return {"type": kind, "event_id": f"event_{next(_ids)}", **fields}


def call_item(key, name="book", status="completed", **arguments):
    names = {"id": f"item_{key}", "call_id": f"call_{key}", "name": name}
    return {"type": "function_call", **names, "status": status, "arguments": json.dumps(arguments)}


def output_item(key, output="done"):
    return {"type": "function_call_output", "call_id": f"call_{key}", "output": output}


def message_item(key, role="assistant"):
    return {"type": "message", "id": f"item_{key}", "role": role, "content": []}


class Realtime:
    protocol, create_item, end_kind = "realtime", "conversation.item.create", "response.done"

    def begin(self, response):
        return [event("response.created", response={"id": response, "status": "in_progress", "output": []})]

    def end(self, response, *output, status="completed"):
        return [event("response.done", response={"id": response, "status": status, "output": list(output)})]

    def added(self, item, after=None):
        return [event(f"conversation.item.{stage}", item=item, previous_item_id=after) for stage in ("added", "done")]

    def call(self, response, item, index=0, after=None):
        place, empty = (
            {"response_id": response, "output_index": index},
            item | {"arguments": "", "status": "in_progress"},
        )
        ids = place | {"item_id": item["id"], "call_id": item["call_id"]}
        return [
            event("response.output_item.added", **place, item=empty),
            *self.added(empty, after)[:1],
            event("response.function_call_arguments.delta", **ids, delta=item["arguments"]),
            event("response.function_call_arguments.done", **ids, **self.named(item), arguments=item["arguments"]),
            *self.added(item, after)[1:],
            event("response.output_item.done", **place, item=item),
        ]

    def named(self, item):
        return {"name": item["name"]}

    def audio(self, response, delta="AAAA"):
        place = {"response_id": response, "item_id": "item_voice", "output_index": 1, "content_index": 0}
        return [event("response.output_audio.delta", **place, delta=delta)]

    def error(self, code, cause):
        return [
            event("error", error={"type": "invalid_request_error", "code": code, "message": "No.", "event_id": cause})
        ]

    def turn(self, response, *items):
        calls = [each for index, item in enumerate(items) for each in self.call(response, item, index)]
        return [*self.begin(response), *calls, *self.end(response, *items)]


class Beta(Realtime):
    def added(self, item, after=None):
        return [event("conversation.item.created", item=item, previous_item_id=after)]

    def named(self, item):
        return {}

    def audio(self, response, delta="AAAA"):
        return [each | {"type": "response.audio.delta"} for each in super().audio(response, delta)]


class Live(Realtime):
    protocol, create_item, end_kind = "live", "response.item.create", "response.completed"

    def __init__(self, delegation="dlg_1"):
        self.delegation = delegation

    def nested(self, kind, **fields):
        return event(
            "response.event", delegation_id=self.delegation, event={"type": kind, "sequence_number": 0, **fields}
        )

    def begin(self, response):
        return [self.nested("response.created", response={"id": response, "status": "in_progress", "output": []})]

    def end(self, response, *output, status="completed"):
        return [self.nested("response.completed", response={"id": response, "status": status, "output": []})]

    def added(self, item, after=None):
        return []

    def call(self, response, item, index=0, after=None):
        ids = {"item_id": item["id"], "output_index": index}
        return [
            self.nested("response.output_item.added", output_index=index, item=item | {"arguments": ""}),
            self.nested("response.function_call_arguments.delta", **ids, delta=item["arguments"]),
            self.nested("response.function_call_arguments.done", **ids, arguments=item["arguments"]),
            self.nested("response.output_item.done", output_index=index, item=item),
        ]

    def audio(self, response, delta="AAAA"):
        return [{"type": "session.output_audio.delta", "delta": delta}]

    def error(self, code, cause):
        error = {"type": "invalid_request_error", "code": code, "message": "No.", "client_event_id": cause}
        return [event("error", error=error)]


def inner(message):
    return message["event"] if message.get("type") == "response.event" else message


def kinds(messages):
    return [inner(each).get("type") for each in messages]


def calls_in(messages):
    done = [inner(each)["item"] for each in messages if inner(each).get("type") == "response.output_item.done"]
    return [item["call_id"] for item in done if item["type"] == "function_call"]
