"""Looking things up, with the real sentence encoder. The documents and the questions are model-written."""

import asyncio
import json
import logging
import os
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from uptake.background.knowledge import documents, index, index_file, web
from uptake.background.knowledge.documents import read_document
from uptake.background.knowledge.look_up import look_up_tool
from uptake.background.outcomes import Final, Progress
from uptake.background.runner import invoke
from uptake.background.tools import StandIn, Tool, tool
from uptake.errors import UptakeError
from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.sentences import SentenceEncoder
from uptake.timeline.values import LOOK_UP

HANDBOOK = Path(__file__).parents[1] / "examples" / "handbook"
PARKING = "Parking costs 5 euros a day."
TOWELS = "Towels can be hired at reception."


@pytest.fixture(scope="module")
def encoder():
    return shelf.load(CATALOG["sentences"], SentenceEncoder)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("UPTAKE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def folder(tmp_path):
    return filled(tmp_path / "documents", {"parking.txt": PARKING})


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


# Reading documents.


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.md", "\ufeff## Bags\r\n\r\nOne **bag** goes\r\nwith [you](x.html).\r\n", ["Bags: One bag goes with you."]),
        ("a.md", "---\ntitle: Bags\ntags: [a]\n---\nOne bag.\n\n```\ncode()\n```\n<!-- Draft. -->", ["One bag."]),
        ("a.md", "## Can I smoke?\n\nNo.\n\n**Can I vape?** Outside.", ["Can I smoke? No.", "Can I vape? Outside."]),
        ("a.md", "Ask us. Do not pack:\n\n- knives\n- flares", ["Ask us.", "Do not pack: knives, flares."]),
        ("a.md", "- Cats\n  - in the cabin\n- Dogs\n  - in the hold", ["Cats: in the cabin, Dogs: in the hold."]),
        ("a.md", "| Fare | Bags |\n|-|-|\n| Flex | *two* |", ["Fare: Flex, Bags: two."]),
        ("a.md", "It costs ~~9~~ 5 euros.[^1]\n\n[^1]: Tax is extra.", ["It costs 5 euros.", "Tax is extra."]),
        ("a.md", "##\xa0Bags\n\nOne\xa0bag.", ["Bags: One bag."]),
        ("a.md", "One. Ask Mrs. Oak. Three. Four.", ["One. Ask Mrs. Oak. Three.", "Four."]),
        ("a.txt", "Q: Can I smoke?\nA: No.\nQ: Can I vape?\nA: Yes.", ["Can I smoke? No.", "Can I vape? Yes."]),
        ("a.txt", "Hours\nMonday: 9 to 5\nSunday: closed", ["Hours: Monday: 9 to 5.", "Hours: Sunday: closed."]),
        ("a.txt", "Hours\n=====\n\n    Write <name> on it.", ["Hours: Write <name> on it."]),
        ("a.txt", "Banned\n\u2022 knives\n\u2022 \ufb02ares", ["Banned: Banned: knives, flares."]),
        (
            "a.txt",
            "The night train leaves every weekday evening from\nMilan and gets in at dawn.",
            ["The night train leaves every weekday evening from Milan and gets in at dawn."],
        ),
        (
            "a.html",
            "<nav>Home</nav><script>x()</script><h2>Bags</h2><p>One <b>b</b>ag &amp;\n a hat.<p hidden>Old.",
            ["Bags: One bag & a hat."],
        ),
        ("a.htm", "<dl><dt>Can I smoke?<dd>No.<dt>Pets<dd>Cats only.</dl>", ["Can I smoke? No.", "Pets: Cats only."]),
        ("a.html", "<table><tr><th>Fare<th>Bags<tr><td>Flex<td>two</table>", ["Fare: Flex, Bags: two."]),
        ("a.html", "<table><tr><th>Monday</th><td>9 to 5</td></tr></table>", ["Monday: 9 to 5."]),
        pytest.param("a.html", "<p>Left open." * 1500, ["Left open."] * 1500, id="deep"),
    ],
)
def test_passages(tmp_path, name, content, expected):
    assert [each.in_context for each in read_document(filled(tmp_path, {name: content}) / name)] == expected


@pytest.mark.parametrize(
    ("name", "content", "source"),
    [
        ("a.md", "# The *Bag* Guide\n\nOne bag.", "The Bag Guide"),
        ("a.md", '---\ntitle: "Bags"\n---\nOne bag.', "Bags"),
        ("a.html", "<title>Bags | Example Air</title><p>One bag.", "Bags"),
        ("a.txt", "BAG GUIDE\n\nOne bag.", "Bag guide"),
        ("lost_and-found.txt", "One bag.", "lost and found"),
    ],
)
def test_the_source_is_speakable(tmp_path, name, content, source):
    assert read_document(filled(tmp_path, {name: content}) / name)[0].source == source


def test_a_sentence_runs_on_over_a_page_break(tmp_path):
    write_pdf(tmp_path / "a.pdf", "Parking\nThe car park behind the station is open all night and\n1", "is free.\n2")
    (passage,) = read_document(tmp_path / "a.pdf")
    assert passage.in_context == "Parking: The car park behind the station is open all night and is free."


def test_long_lists_and_sentences_stay_within_the_limit(tmp_path, caplog):
    items = "\n".join(f"- forbidden thing number {number}" for number in range(40))
    passages = read_document(filled(tmp_path, {"a.md": f"Never pack:\n\n{items}\n\nOn {'and on ' * 60}."}) / "a.md")
    assert len(passages) > 1
    assert all(each.text.startswith("Never pack: ") and len(each.text) < 350 for each in passages)
    assert "a.md: left out the sentences of over 349 characters" in caplog.text


def test_what_cannot_be_read_is_named_and_skipped(folder, encoder, caplog):
    causes = {
        "latin.txt": ("Café.".encode("latin-1"), "not UTF-8"),
        "wide.txt": ("Wide.".encode("utf-16-le"), "not UTF-8"),
        "sheet.xlsx": (b"PK", "not one of the types"),
        "empty.md": (b"", "it holds no text"),
        "broken.pdf": (b"%PDF-1.4", "could not be read"),
        "huge.txt": (b"a" * (documents.LARGEST_TEXT + 1), "larger than the limit of 2 MB"),
    }
    filled(folder, {name: content for name, (content, _) in causes.items()})
    filled(folder, {".secret.txt": TOWELS, ".git/notes.txt": TOWELS, "deep/er/RULES.MD": "Smoking is forbidden."})
    write_pdf(folder / "scan.pdf", "")
    write_pdf(folder / "locked.pdf", TOWELS, password="secret")
    (folder / "gone.txt").symlink_to("nowhere")
    (folder / "loop").symlink_to(folder)
    looker = look_up_tool(folder, None, encoder)
    expected = {name: cause for name, (_, cause) in causes.items()} | {
        "scan.pdf": "it holds no text; a scan needs OCR",
        "locked.pdf": "it needs a password",
        "gone.txt": "No such file",
        "loop": "a link to a folder",
    }
    assert [name for name, cause in expected.items() if f"{name}: {cause}" not in caplog.text] == []
    assert ask(looker, "Can I smoke?") == {"answer": "Smoking is forbidden.", "source": "rules"}
    assert ask(looker, "Can I hire a towel?") == []


def test_folders_that_are_refused(tmp_path, folder, encoder, monkeypatch):
    def refusal(path):
        with pytest.raises(UptakeError) as raised:
            look_up_tool(path, None, encoder)
        return str(raised.value)

    assert "nothing to look in" in refusal(None)
    assert "missing: No such file" in refusal(tmp_path / "missing")
    assert "parking.txt: Not a directory" in refusal(folder / "parking.txt")
    assert "a.txt: not UTF-8" in refusal(filled(tmp_path / "bad", {"a.txt": b"\xff"}))
    filled(folder, {"towels.txt": TOWELS})
    monkeypatch.setattr(index_file, "MOST_PASSAGES", 1)
    assert "limit of 1 passages" in refusal(folder)
    monkeypatch.setattr(documents, "MOST_FILES", 1)
    assert "limit of 1 files" in refusal(folder)


# The index.


def test_only_changed_files_are_read_again(folder, encoder, monkeypatch):
    read = []
    monkeypatch.setattr(index_file, "read_document", lambda path: read.append(path.name) or read_document(path))
    filled(folder, {"towels.txt": TOWELS, "smoking.txt": "Smoking is forbidden."})
    before = look_up_tool(folder, None, encoder)
    assert index.index_of(folder, encoder) is index.index_of(folder, encoder)
    in_a_new_process(folder, encoder)
    assert sorted(read) == sorted(path.name for path in folder.iterdir())

    read.clear()
    filled(folder, {"parking.txt": "Parking costs 17 euros a day."})
    (folder / "towels.txt").unlink()
    after = look_up_tool(folder, None, encoder)
    assert read == ["parking.txt"]
    assert "17 euros" in ask(after, "How much is parking?")["answer"]
    assert ask(after, "Can I hire a towel?") == []
    assert ask(before, "Can I hire a towel?")["answer"] == TOWELS


@pytest.mark.parametrize("damage", ["garbage", "cut short", "PRAGMA user_version = 0", "DELETE FROM vectors"])
def test_a_damaged_index_is_rebuilt(folder, encoder, damage):
    look_up_tool(folder, None, encoder)
    path = index_file.index_path(folder)
    if damage in ("garbage", "cut short"):
        path.write_bytes(b"garbage" * 999 if damage == "garbage" else path.read_bytes()[:9000])
    else:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(damage)
    assert ask(in_a_new_process(folder, encoder), "How much is parking?")["answer"] == PARKING


def test_a_cache_that_cannot_be_written_is_named(folder, encoder, monkeypatch):
    monkeypatch.setenv("UPTAKE_CACHE", str(folder / "parking.txt"))
    with pytest.raises(UptakeError, match=r"could not be written: Not a directory; UPTAKE_CACHE"):
        look_up_tool(folder, None, encoder)


def test_two_processes_index_at_once(encoder):
    script = """
import asyncio, pathlib, sys
from uptake.background.knowledge.look_up import SentenceEncoder, look_up_tool
from uptake.models import catalog, shelf
looker = look_up_tool(pathlib.Path(sys.argv[1]), None, shelf.load(catalog.CATALOG["sentences"], SentenceEncoder))
print(asyncio.run(looker("Are guide dogs free?")))
"""
    command = [sys.executable, "-c", script, os.fspath(HANDBOOK)]
    for process in [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]:
        assert "free of charge" in process.communicate(timeout=120)[0]


# Answers.


def test_the_handbook(encoder):
    looker = look_up_tool(HANDBOOK, None, encoder)
    assert (looker.spec.name, looker.spec.policy.effect, looker.spec.policy.prefetch) == (LOOK_UP, "read", True)
    assert ask(looker, "Um, when does, uh, the bag drop close?") == {
        "answer": "The bag drop closes 45 minutes before departure.",
        "source": "Baggage guide",
    }
    assert ask(looker, "Can I bring my guitar?")["answer"].startswith("A guitar")
    assert ask(looker, "Can I change my flight?")["answer"].startswith("Can I change the date of my flight? Yes,")
    assert ask(looker, "Is there wifi on the plane?") == []


@pytest.mark.parametrize("question", ["", "Um, what is the", '" OR * NEAR( text: ^-', "\0\ud800", "zebra " * 9999])
def test_odd_questions_find_nothing(folder, encoder, question):
    assert asyncio.run(look_up_tool(folder, None, encoder)(question)) == []


def test_the_encoder_never_runs_on_the_event_loop(folder, encoder, monkeypatch):
    looker, threads, embed = look_up_tool(folder, stand_in([TOWELS]), encoder), set(), encoder.embed
    monkeypatch.setattr(encoder, "embed", lambda texts: threads.add(threading.current_thread()) or embed(texts))
    assert ask(looker, "Can I hire a towel?")["answer"] == TOWELS
    assert threads and threading.current_thread() not in threads


# The web.

HEIGHT = "The Eiffel Tower is 330 metres tall."
HOW_TALL = "How tall is the Eiffel Tower?"
PAGE = {"url": "https://www.towers.example/eiffel?a=1", "title": "How tall is the Eiffel Tower? - Towers"}
OTHER = {"url": "https://food.example/", "title": "Lunch in Paris", "content": "Many cafes serve lunch until three."}


@pytest.fixture
def searxng():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append((urlsplit(self.path), self.headers["Authorization"]))
            time.sleep(server.delay)
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(server.body if isinstance(server.body, bytes) else json.dumps(server.body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.body, server.delay = [], 200, {"results": []}, 0
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None  # The client hangs up on a late or a long answer.
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def stand_in(result):
    @tool(effect="read")
    def search(query: str, count: int = 5):
        pass

    return Tool(search.spec, StandIn(result))


def test_the_web_is_asked_only_where_the_documents_have_nothing(folder, encoder, searxng):
    looker = look_up_tool(folder, f"{searxng.url}/searx/", encoder)
    assert ask(looker, "How much is parking?")["answer"] == PARKING
    assert ask(looker, "So, um, what is the") == []
    assert searxng.asked == []
    assert ask(looker, "Um, how tall is, uh, the !!Eiffel Tower?") == []
    ((url, _),) = searxng.asked
    assert url.path == "/searx/search"
    assert parse_qs(url.query) == {"q": ["how tall is, the Eiffel Tower?"], "format": ["json"]}


@pytest.mark.parametrize(
    ("body", "source"),
    [
        ({"results": [OTHER, PAGE | {"content": f"Jan 5, 2024 \u2014 {HEIGHT}[2] Its top is ..."}]}, "towers.example"),
        ({"results": [PAGE | {"content": f"... of iron. <b>{HEIGHT}</b>"}]}, "towers.example"),
        ({"answers": [{"answer": HEIGHT, "url": PAGE["url"]}]}, "towers.example"),
        ({"answers": [HEIGHT], "results": [PAGE | {"content": "Learn how tall the Eiffel Tower is."}]}, "the web"),
        ({"infoboxes": [{"infobox": "Eiffel Tower", "id": PAGE["url"], "content": HEIGHT}]}, "towers.example"),
        ({"results": [OTHER, PAGE | {"content": None}], "suggestions": [HOW_TALL]}, None),
        ({"results": [PAGE | {"content": "Sign up to our newsletter for offers."}]}, None),
    ],
)
def test_searxng_answers(encoder, searxng, body, source):
    searxng.body = {"query": HOW_TALL, "results": []} | body
    found = ask(look_up_tool(None, searxng.url, encoder), HOW_TALL)
    assert found == ({"answer": HEIGHT, "source": source} if source else [])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"status": 403}, "JSON is not enabled"),
        ({"status": 429}, "429 Too Many Requests"),
        ({"status": 301}, "redirects"),
        ({"body": b"<html>"}, "not JSON"),
        ({"body": []}, "not SearXNG's"),
        ({"body": {"results": [], "unresponsive_engines": [["brave", "timeout"]]}}, "engines failed"),
        ({"body": b" " * (web.LARGEST_RESPONSE + 1)}, "larger than the limit"),
        ({"delay": 1}, "no answer in"),
    ],
)
def test_a_failed_search_raises_without_credentials(encoder, searxng, caplog, monkeypatch, fault, cause):
    caplog.set_level(logging.INFO)
    vars(searxng).update(fault)
    monkeypatch.setattr(web, "PATIENCE", searxng.delay / 5 or web.PATIENCE)
    with pytest.raises(UptakeError, match=cause) as raised:
        ask(look_up_tool(None, searxng.url.replace("//", "//me:hunter2@") + "?key=k3y", encoder), HOW_TALL)
    assert "hunter2" not in f"{raised.value} {caplog.text}" and "k3y" not in str(raised.value)
    ((url, authorization),) = searxng.asked
    assert (parse_qs(url.query)["key"], authorization) == (["k3y"], "Basic bWU6aHVudGVyMg==")


@pytest.mark.parametrize(
    ("result", "source"),
    [
        (f"Lunch is served until three. {HEIGHT}", "the web"),
        ({"query": HOW_TALL[:-1], "hits": [OTHER, {"link": PAGE["url"], "snippet": HEIGHT}]}, "towers.example"),
        (json.dumps([PAGE | {"body": HEIGHT}]), "towers.example"),
        (
            f"Title: Lunch\nDescription: It ends at three.\nURL: {OTHER['url']}\n\n"
            f"Title: Towers\nDescription: {HEIGHT}\nURL: {PAGE['url']}",
            "towers.example",
        ),
        pytest.param("Lunch is served until three.\n\n" * 999 + f"{HEIGHT}\n\n" + "Go. " * 10**6, "the web", id="long"),
        (f"No results found for '{HOW_TALL[:-1]}'.", None),
        (None, None),
    ],
)
def test_a_search_tool_may_give_anything(encoder, result, source):
    found = ask(look_up_tool(None, stand_in(result), encoder), HOW_TALL)
    assert found == ({"answer": HEIGHT, "source": source} if source else [])


def test_a_search_tool_is_called_and_may_fail(encoder):
    def plain(words: str):
        return HEIGHT if words == HOW_TALL else 1 / 0

    async def as_mcp_does(words: str):
        yield Progress("Searching.")
        yield Final(plain(words))

    for function in (plain, as_mcp_does):
        looker = look_up_tool(None, tool(effect="read")(function), encoder)
        assert ask(looker, HOW_TALL)["answer"] == HEIGHT
        with pytest.raises(ZeroDivisionError):
            ask(looker, "Who wrote Emma?")
    with pytest.raises(UptakeError, match="the search failed: over quota"):
        ask(look_up_tool(None, stand_in({"error": "over quota"}), encoder), HOW_TALL)


def test_searches_that_are_refused(encoder):
    def write(query: str): ...
    def two(query: str, site: str): ...
    def number(page: int): ...

    read = tool(effect="read")
    urls = ["", "me:hunter2@host", "ftp://me:hunter2@host", "http://me:hunter2/@host", "http://"]
    for search in [*urls, 5, write, tool(write), read(two), read(number)]:
        with pytest.raises(UptakeError, match="search") as raised:
            look_up_tool(None, search, encoder)
        assert "hunter2" not in str(raised.value)


# Accuracy, on documents and questions that had no part in choosing the score or its threshold.

STAY = """# Harbour Hotel guest guide

## Arriving and leaving

Rooms are ready from 3 pm, and must be vacated by 11 am. A late check-out
until 2 pm costs 30 euros.

Reception is staffed around the clock, and will keep your luggage free of
charge on the day you leave.

## Rooms

| Room   | Sleeps | Price per night |
|--------|--------|-----------------|
| Single | 1      | 80 euros        |
| Double | 2      | 120 euros       |
| Suite  | 4      | 210 euros       |

Every room has:

- air conditioning
- a safe
- a kettle
- a hair dryer

Smoking is not permitted anywhere indoors. We charge 150 euros to clean a room
that has been smoked in.

## Food and drink

Breakfast is served in the conservatory from 7 to 10:30. It costs 16 euros, and
is free for children under six.

The kitchen can prepare gluten-free and vegan dishes with a day's notice.

The rooftop bar is open from 5 pm until midnight, May to September.
"""
FAQ = """<title>Common questions | Harbour Hotel</title>
<h2>How do I connect to the internet?</h2><p>Join the network Harbour Guest and enter your room number.</p>
<h2>Are dogs welcome?</h2><p>Yes, in ground-floor rooms, for 15 euros a night.</p>
<h2>How do I get to you from the airport?</h2><p>Our shuttle leaves the terminal every hour and costs 10 euros.
A taxi takes about 25 minutes.</p>
<h2>Where can I leave my car?</h2><p>Our underground garage costs 18 euros a day. It has two chargers for
electric vehicles.</p>
<h2>Do you have cots?</h2><p>Cots for babies are free, but must be reserved.</p>
"""
TERMS = """Cancelling
A reservation may be cancelled without charge until 48 hours before arrival. After
that, the first night is payable.
Payment
We take a deposit of 20 percent when you book. The city levies a tourist tax of
3 euros per adult per night.
Laundry
Clothes handed in before 9 am are washed and returned the same evening.
Lost property
Items left in rooms are kept for three months and can be posted at your expense."""
ANSWERABLE = {
    "What time is check-in?": "3 pm",
    "Um, when do I have to check out?": "11 am",
    "Can I get a late checkout?": "30 euros",
    "Our train isn't until the evening, can we leave our bags with you?": "luggage",
    "Is the front desk open at night?": "around the clock",
    "How much is a double room?": "120 euros",
    "How many people can sleep in the, uh, the suite?": "Sleeps: 4",
    "Do the rooms have air conditioning?": "air conditioning",
    "Is there a hair dryer?": "hair dryer",
    "Can I smoke in my room?": "not permitted",
    "What time's breakfast?": "7 to 10:30",
    "So, do kids pay for breakfast?": "under six",
    "My wife can't eat gluten, is that a problem?": "gluten-free",
    "When does the bar close?": "midnight",
    "How do I get on the wifi?": "Harbour Guest",
    "Can I bring my dog?": "15 euros",
    "Is there an airport shuttle?": "every hour",
    "How much is parking?": "18 euros",
    "Can I, like, charge my electric car?": "chargers",
    "Could we get a crib for the baby?": "Cots",
    "What's the cancellation policy?": "48 hours",
    "Do I have to pay a deposit?": "20 percent",
    "how much is the tourist tax": "3 euros",
    "Can I get my clothes washed?": "same evening",
    "I think I left my phone charger in the room.": "three months",
}
UNANSWERABLE = [
    "Do you have a swimming pool?",
    "Is there a gym?",
    "Um, do you do room service?",
    "What time is dinner?",
    "Do the rooms have a sea view?",
    "Is the hotel wheelchair accessible?",
    "Can I rent a bike?",
    "Do you have a meeting room?",
    "Can I pay with American Express?",
    "How far is the beach?",
    "Do you host weddings?",
    "Is there a discount for, uh, long stays?",
    "Can I get a babysitter?",
    "Do you sell gift vouchers?",
    "Is there a minibar in the room?",
]


def test_accuracy_on_held_out_questions(tmp_path, encoder):
    folder = filled(tmp_path / "hotel", {"stay.md": STAY, "faq.html": FAQ})
    write_pdf(folder / "terms.pdf", TERMS)
    looker, tally = look_up_tool(folder, None, encoder), Counter()
    for question, fact in ANSWERABLE.items():
        found = ask(looker, question)
        tally["missed" if not found else "right" if fact in found["answer"] else "wrong"] += 1
    tally["rightly nothing"] = sum(ask(looker, question) == [] for question in UNANSWERABLE)
    print(tally)
    # Measured: 17 right, 2 wrong and 6 missed of 25, and 13 rightly nothing of 15. Processors round int8 differently.
    assert tally["right"] >= 16 and tally["wrong"] <= 3 and tally["rightly nothing"] >= 12
