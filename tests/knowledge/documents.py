"""What the tests of retrieval share."""

import asyncio
from pathlib import Path

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from uptake.background.knowledge import index
from uptake.background.knowledge.look_up import look_up_tool
from uptake.background.runner import invoke
from uptake.background.tools import StandIn, Tool, tool

HANDBOOK = Path(__file__).parents[2] / "examples" / "handbook"
PARKING = "Parking costs 5 euros a day."
TOWELS = "Towels can be hired at reception."


def filled(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def write_pdf(path, *pages, password=None):
    writer = PdfWriter()
    names = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in names.items()})
    for text in pages:
        page, stream = writer.add_blank_page(595, 842), DecodedStreamObject()
        page[NameObject("/Resources")] = DictionaryObject(
            {NameObject("/Font"): DictionaryObject({NameObject("/F1"): font})}
        )
        lines = "".join(f"({line}) Tj 0 -14 Td " for line in text.splitlines())
        stream.set_data(f"BT /F1 11 Tf 50 790 Td {lines}ET".encode())
        page.replace_contents(stream)
    if password:
        writer.encrypt(password)
    writer.write(path)


def ask(looker, question):
    return asyncio.run(invoke(looker.body, {"question": question}))


def in_a_new_process(folder, encoder):
    index._index.cache_clear()
    return look_up_tool(folder, None, encoder)


def stand_in(result):
    @tool(effect="read")
    def search(query: str, count: int = 5):
        pass

    return Tool(search.spec, StandIn(result))
