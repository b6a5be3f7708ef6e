"""Reading, indexing and answering from documents."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from documents import HANDBOOK, PARKING, TOWELS, ask, filled, in_a_new_process, stand_in, write_pdf

from uptake.background.knowledge import documents, index, index_file
from uptake.background.knowledge.documents import read_document
from uptake.background.knowledge.look_up import look_up_tool
from uptake.errors import UptakeError
from uptake.timeline.values import LOOK_UP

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
        "binary.txt": (b"PK\3\4\0\0", "not UTF-8"),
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


@pytest.mark.slow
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
