"""Run as a program: tries each limit just past and far past, under caps on memory and time, and prints the outcomes."""

import io
import json
import resource
import struct
import time
import zlib
from datetime import date
from pathlib import Path

from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import NameObject, StreamObject

from uptake import Agent, UptakeError, load_tools, read_trace
from uptake.background import results, tools_file
from uptake.background.knowledge import documents, marks, markup
from uptake.background.tools import StandIn, Tool
from uptake.bench.recorded import tool_log
from uptake.bench.scenarios import loading
from uptake.call import LONGEST_TEXT
from uptake.inputs import schemas, yaml_source
from uptake.inputs.shape import DEEPEST
from uptake.languages.language import supported
from uptake.media import audio, opus, pictures
from uptake.offline import inputs
from uptake.planning import schema
from uptake.timeline import policy, roles, trace
from uptake.timeline.values import ToolSpec
from uptake.wire import items, messages, realtime

MEMORY = 1_000_000_000  # Bytes, beyond what the imports took.
SECONDS = 150  # Of the processor, for everything together: several times what a slow one needs.


def file(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def hollow(name, size):
    with Path(name).open("wb") as opened:
        opened.truncate(size)
    return Path(name)


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


def tools(*entries):
    return load_tools(file("tools.json", json.dumps(entries)))


def agent(count=1, **parameters):
    return Agent(tools=[Tool(ToolSpec(name=f"t{n}", parameters=parameters), StandIn()) for n in range(count)])


def holding(count, inner):
    return {"properties": {f"p{n}": inner for n in range(count)}}


def doubling(levels, uses=1):
    unions = {f"u{n}": {"anyOf": [{"$ref": f"#/$defs/u{n - 1}"}] * 2} for n in range(1, levels + 1)}
    return {"$defs": unions | {"u0": {}}} | holding(uses, {"$ref": f"#/$defs/u{levels}"})


def scenario(text):
    return loading.load_cases([file("mine.yaml", text)])


def aliases(levels, form, first="[x]"):
    return f"k0: &a0 {first}\n" + "".join(f"k{n + 1}: &a{n + 1} {form % (n, n)}\n" for n in range(levels))


def swept(count):
    shared = "caller: Hi [$sweep] there\nsweep: {from: 0, to: 99.5, step: 0.5}\n"
    return shared + "scenarios:\n" + "".join(f"- id: s{n}\n" for n in range(count))


def log(path):
    return tool_log.read_log(path, Path("call.wav"), 10)


def update(declared):
    return realtime.updated(realtime.Session(), {"tools": declared}, beta=False)


def wav(rate, samples):
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, rate, rate, 1, 8)
    header = struct.pack("<4sI4s", b"RIFF", 36 + samples, b"WAVE") + form + struct.pack("<4sI", b"data", samples)
    with file("call.wav", header).open("ab") as opened:
        opened.truncate(len(header) + samples)
    return audio.read_audio("call.wav")


def png(side):
    Image.new("1", (16, 16)).save(small := io.BytesIO(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + small.getvalue()[24:29]
    return small.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + small.getvalue()[33:]


def pdf(pages, bytes_a_page=1):
    writer, stream = PdfWriter(), StreamObject()
    stream.set_data(b" " * bytes_a_page)
    content = writer._add_object(stream.flate_encode())
    for _ in range(pages):
        writer.add_blank_page(9, 9)[NameObject("/Contents")] = content
    writer.write("a.pdf")
    return documents.read_document(Path("a.pdf"))


def endless_packet(size):
    page = b"OggS" + bytes(22) + b"\xff" * (1 + 255 + 255 * 255)
    return opus.OpusReader().decode(page * (size // 255**2 + 1))


def sized(read, name, limit):
    return f"limit of {limit / 1e6:g} MB", lambda n: read(hollow(name, n)), limit + 1, 10**10


def past(limit, attempt, far, words="limit of {}"):
    return words.format(limit), attempt, limit + 1, far


# The words that the refusal must have, the attempt, and a size just past the limit and one far past it.
LIMITS = {
    "tools file": sized(load_tools, "tools.json", tools_file.LARGEST_FILE),
    "scenario file": sized(lambda path: loading.load_cases([path]), "mine.yaml", yaml_source.LARGEST_FILE),
    "typed messages": sized(inputs.caller_from, "chat.txt", inputs.LARGEST_SCRIPT),
    "log": sized(log, "log.csv", tool_log.LARGEST_LOG),
    "trace": sized(read_trace, "trace.jsonl", trace.LARGEST_TRACE),
    "policy": sized(policy.read_policy, "policy.json", policy.LARGEST_FILE),
    "document": sized(documents.read_document, "a.md", documents.LARGEST_TEXT),
    "pdf": sized(documents.read_document, "a.pdf", documents.LARGEST_PDF),
    "role": ("limit of 64 kB", lambda n: roles.role_of(hollow("role.yaml", n)), roles.LARGEST_FILE + 1, 10**10),
    "typed line": past(LONGEST_TEXT, lambda n: inputs.caller_from(file("chat.txt", "a" * n)), 999_999),
    "tools in a file": past(schemas.MOST_TOOLS, lambda n: tools(*[{"name": "a"}] * n), 300_000),
    "objects in a file": past(tools_file.MOST_OBJECTS, lambda n: tools({"result": [{}] * (n - 1)}), 1_000_000),
    "nesting in a file": ("nested", lambda n: load_tools(file("tools.json", f"[{nested(n)}]")), DEEPEST, 500_000),
    "tools of an agent": past(schemas.MOST_TOOLS, agent, 20_000),
    "schema's size": past(schemas.LARGEST_SCHEMA, lambda n: agent(title="a" * n), 10**8),
    "schema's objects": past(schemas.MOST_PARTS, lambda n: agent(**holding(n - 2, {})), 50_000),
    "schema's nesting": past(DEEPEST, lambda n: agent(**json.loads(nested(n))), 800),
    "union": (f"limit of {schemas.MOST_BRANCHES} branches", lambda n: agent(**doubling(n)), 10, 45),
    "union of itself": ("union of itself", lambda n: agent(**holding(n, {}), anyOf=[{"$ref": "#"}]), 1, 100),
    "schemas read": ("limit of 50000 schemas", lambda n: agent(**doubling(9, n)), 49, 2000),
    "tree": ("limit of 10000 arguments", lambda n: agent(**holding(n, {"$ref": "#"})), 11, 2000),
    "arguments": past(schema.MOST_ARGUMENTS, lambda n: agent(**holding(n, True)), 50_000),
    "enum values": past(schema.MOST_CHOICES, lambda n: agent(**holding(1, {"enum": list(range(n))})), 100_000),
    "all arguments": ("limit of 50000 arguments", lambda n: agent(n, **holding(2000, True)), 26, 5000),
    "all enum values": ("limit of 100000 enum", lambda n: agent(n, **holding(1, {"enum": [1] * 20_000})), 6, 5000),
    "client's tools": past(items.MOST_TOOLS, lambda n: update([{"name": "a"}] * n), 60_000, "at most {}"),
    "client's schemas": past(
        items.MOST_OBJECTS, lambda n: update([{"name": "a", "parameters": {"anyOf": [{}] * (n - 1)}}]), 300_000
    ),
    "message": past(messages.LARGEST_MESSAGE, lambda n: messages.read_json("a" * n), 42_000_000, "up to {}"),
    "message beside its audio": past(
        messages.LARGEST_WITHOUT_AUDIO,
        lambda n: messages.read_json('{"audio":"","a":[' + "[]," * (n // 3) + "0]}"),
        20_000_000,
        "up to {}",
    ),
    "message's nesting": ("50 levels|recursion limit", lambda n: messages.read_json(nested(n)), DEEPEST + 1, 100_000),
    "result": ("limit of 5 MB", lambda n: results.whole_result("a" * n), results.LARGEST_RESULT - 1, 10**8),
    "result's rows": ("limit of 5 MB", lambda n: results.whole_result([{"id": 123456}] * n), 360_000, 10**7),
    "aliases": ("limit of 200000 values", lambda n: scenario(aliases(n, "[*a%d, *a%d]")), 16, 45),
    "merges": ("limit of 200000 values", lambda n: scenario(aliases(n, "{<<: [*a%d, *a%d]}", "{x: 1}")), 15, 22),
    "aliased text": ("20000000 characters", lambda n: scenario(aliases(n, "[*a%d, *a%d]", "a" * 20_000)), 9, 15),
    "yaml's nesting": past(DEEPEST, lambda n: scenario(f"caller: {'[' * n}{']' * n}"), 100_000),
    "merge of itself": ("limit of 50", lambda n: scenario(f"a: &a {{<<: [{'*a, ' * n}]}}"), 1, 1000),
    "role's aliases": ("200000 values", lambda n: roles.role_of(file("r.yaml", aliases(n, "[*a%d, *a%d]"))), 16, 45),
    "scenarios": ("limit of 100000", lambda n: scenario(swept(n)), 501, 2000),
    "log's nesting": ("nested", lambda n: log(file("log.json", nested(n))), DEEPEST + 1, 1_000_000),
    "log's columns": past(tool_log.MOST_COLUMNS, lambda n: log(file("log.csv", "name" + ",a" * (n - 1))), 100_000),
    "recording": ("limit of 2 hours", lambda n: wav(8000, n * 8000), audio.LONGEST_FILE + 1, 100 * 3600),
    "sample rate": ("limit of 1000", lambda rate: wav(rate, 7000), audio.LOWEST_RATE - 1, 1),
    "opus packet": past(opus.LARGEST_PACKET, endless_packet, 40_000_000),
    "picture's bytes": ("limit of 20 MB", lambda n: pictures.as_picture(bytes(n)), pictures.LARGEST_FILE + 1, 10**8),
    "picture's pixels": (
        "at most 50 million|exceeds limit",
        lambda side: pictures.as_picture(png(side)),
        7072,
        1_000_000,
    ),
    "pdf's pages": past(documents.MOST_PAGES, pdf, 2000),
    "pdf unpacked": ("limit of 50 MB", lambda n: pdf(n, 1_000_000), 51, 500),
    "html's nesting": past(markup.DEEPEST_TAGS, lambda n: markup.html_blocks("<table>" * n), 3000),
    "repeated header": (
        f"limit of {marks.MOST_REPEATED}",
        lambda n: markup.html_blocks(f"<table><tr><th>{'a' * 500_000}</th></tr>{'<tr><td>b</td></tr>' * n}"),
        21,
        5000,
    ),
}


def long_runs():
    """Each once took the square of its length, or far more. One that still did would meet the cap on time."""
    for language in (each for each in supported().values() if each.installed):
        parsers = [
            lambda text, language=language: language.dates.find_dates(text, date(2026, 3, 4)),
            language.dates.find_times,
            language.dictation.find_codes,
            language.sums.checked_sum,
            language.speakable.speakable,
        ]
        if language.code == "ja":
            parsers.append(lambda text, language=language: language.dictation.find_emails(f"{text}、a@b"))
        for unit in ("1", "11-", "["):
            yield from (parse(unit * (LONGEST_TEXT // len(unit))) for parse in parsers)
    yield markup.html_blocks("<a " * 50_000)
    try:
        scenario(f"caller: [{{say: Hi, at: a{' +1 ' * 1000}+}}]")
    except UptakeError as error:
        yield error


def outcome(attempt, size):
    began = time.process_time()
    try:
        attempt(size)
        said = "accepted"
    except (UptakeError, messages.WireError) as error:
        said = str(error)[:300]
    return said, round(time.process_time() - began, 2)


if __name__ == "__main__":
    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (held + MEMORY, held + MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    for name, (words, attempt, *sizes) in LIMITS.items():
        print(json.dumps([name, words, [outcome(attempt, size) for size in sizes]]), flush=True)
    print(json.dumps(["long runs", "accepted", [outcome(lambda _: list(long_runs()), 0)]]))
