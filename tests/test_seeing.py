"""Requests that need the picture, through the real reader. Things are told apart by colour, except where it says so."""

import asyncio
import base64
import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from helpers import agent_with, converse, speech
from pictures import by_colour, card, encoded, table, write_video

from uptake import UptakeError, read_trace, replay, tool
from uptake.languages.english import showing
from uptake.media.audio import RATE
from uptake.media.pictures import as_picture
from uptake.timeline.commands import Command


@tool
def add_to_wishlist(item: str) -> None:
    """Add an item to the wish list."""


@tool(effect="read")
def track_parcel(tracking_number: str) -> str:
    """Track a parcel."""
    return "It is in the van."


def seeing(*tools, **options):
    return agent_with(*tools, **{"scene": by_colour} | options)


def shows(picture, still=False):
    async def turn(call):
        call.see(picture, still=still)
        call.hear(np.zeros(RATE * 3 // 2, np.float32))

    return turn


def films(path, *shots, then=b""):
    async def turn(call):
        call.watch(write_video(path, shots))
        call.hear(then)

    return turn


@pytest.mark.slow
@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("Any clue what I've got here?", "That looks like a red cup."),
        ("Tell me everything that you can see.", "I can see a red cup and a blue pen."),
        ("Is my pen still lying there?", "Yes, I can see a pen."),
        ("Can you see a hammer?", "No, I can't see a hammer."),
    ],
)
def test_it_answers_from_what_is_in_view(asked, answer):
    assert converse(seeing(add_to_wishlist), shows(table("red cup", "blue pen")), asked).said.endswith(answer)


def test_it_remembers_what_was_shown():
    pictures = [shows(encoded(table(*things)), still=True) for things in (["red cup"], ["green book"])]
    said = converse(seeing(), *pictures, "What did I just show you?").said
    assert said.endswith("You showed me a green book. Before that, a red cup.")


def test_an_argument_that_is_shown_is_filled_in_and_said_back():
    heard = converse(seeing(add_to_wishlist), shows(table("green book")), "Put this on my wish list.")
    assert heard.calls == [("add_to_wishlist", {"item": "green book"})]
    assert "From the picture, I have the item as green book." in heard.said


@pytest.mark.parametrize(
    ("things", "said", "calls"),
    [
        (["green book"], "Put a kite on my wish list this evening.", ["kite"]),
        (["green book"], "I got this from my aunt.", []),
        ([], "Put this on my wish list.", []),
    ],
)
def test_nothing_is_taken_from_the_picture_unless_it_is_pointed_at_and_there(things, said, calls):
    heard = converse(seeing(add_to_wishlist), shows(table(*things)), said)
    assert [arguments["item"].removeprefix("a ") for _, arguments in heard.calls] == calls


@pytest.mark.slow
def test_a_standing_request_in_a_video_is_met_even_at_its_very_end(tmp_path):
    shots = [(table("red cup"), 9), (np.zeros_like(table()), 1), (table("red cup"), 1), (table(), 0.3)]
    film = films(tmp_path / "v.mp4", *shots, then=speech("Let me know when the cup disappears.", 9.2))
    heard = converse(seeing(), film, trace=tmp_path / "trace.jsonl")
    (gone,) = [say for say in heard.of("agent.say") if say.line.kind == "gone"]
    assert gone.t > heard.of("scene.changed")[0].t + 10.5  # Not when the light went out.
    assert heard.said.endswith("The cup is gone.")
    trace = read_trace(tmp_path / "trace.jsonl")
    assert list(replay(trace)) == [record for record in trace.records if isinstance(record, Command)]


def test_it_cuts_and_revises_a_sentence_that_the_scene_makes_false():
    async def run():
        said = []
        async with seeing().call(clock="fast") as call:
            call.scene(["red cup", "green book", "blue pen", "stapler"])
            call.type("What do you see?")
            call.finish()
            async for item in call:
                if item.type == "agent.word" and item.word.text.startswith("cup") and not said:
                    call.scene(["green book", "blue pen", "stapler", "apple"])
                said += [item.text] if item.type == "agent.said" else []
        return said

    *_, cut, revised = asyncio.run(run())
    assert "stapler" not in cut
    assert revised == "Wait, the red cup is gone. Now I see an apple."


def test_in_the_dark_or_with_the_camera_lost_it_says_so(tmp_path):
    assert "too dark" in converse(seeing(), shows(np.zeros_like(table())), "What is this?").said
    film = films(tmp_path / "v.mp4", (table("red cup"), 1), then=np.zeros(8 * RATE, np.float32))
    heard = converse(seeing(), film, "What is this?")
    assert heard.said.endswith("can't see anything right now.")
    assert [each.trouble for each in heard.of("user.face")] == ["no_face", "lost"]


def test_a_spotter_that_fails_is_a_fault_and_the_call_goes_on_by_sound():
    heard = converse(seeing(add_to_wishlist, scene=lambda _: 1 / 0), shows(table()), "Add a kite to my wish list.")
    assert [fault.stage for fault in heard.of("fault")] == ["seeing"]
    assert len(heard.calls) == 1


def test_pictures_that_come_too_fast_are_dropped_and_none_is_stored_unless_asked(tmp_path, monkeypatch):
    looked_at = []

    async def flood(call):
        for _ in range(200):
            call.see(table("red cup"))
        await shows(table("blue pen"))(call)

    monkeypatch.chdir(tmp_path)
    converse(seeing(scene=lambda picture: looked_at.append(by_colour(picture)) or []), flood)
    assert looked_at == [["blue pen"]]
    assert not list(tmp_path.iterdir())
    converse(seeing(), flood, pictures=tmp_path / "kept")
    assert [by_colour(as_picture(file.read_bytes())) for file in (tmp_path / "kept").iterdir()] == [["blue pen"]]


def test_its_own_camera_is_what_it_answers_from():
    heard = converse(seeing(camera=lambda: table("blue pen")), shows(table("red cup")), "What do you see?")
    assert heard.said.endswith("I can see a blue pen.")


def test_a_vision_model_at_a_url_lists_names_and_reads(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            image, text = request["messages"][0]["content"]
            things = by_colour(as_picture(base64.b64decode(image["image_url"]["url"].partition(",")[2])))
            asked.append((request["model"], self.headers["Authorization"]))
            said = "AB4721" if "written" in text["text"] else ", ".join(f"A {thing}" for thing in things) + "."
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": said}}]}).encode())

        def log_message(self, *arguments):
            pass

    asked = []
    monkeypatch.setenv("UPTAKE_SCENE_KEY", "key")
    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        agent = seeing(track_parcel, scene=f"http://127.0.0.1:{http.server_port}/v1", scene_model="eyes")
        heard = converse(agent, shows(table("green book")), "What is this?", "Track this parcel.")
        http.shutdown()
    assert heard.of("scene.changed")[0].sighting.things == ("green book",)
    assert "That looks like a green book." in heard.said
    assert heard.calls == [("track_parcel", {"tracking_number": "AB4721"})]
    assert set(asked) == {("eyes", "Bearer key")}


@pytest.mark.slow
def test_the_embedded_models_read_an_argument_off_a_card():
    heard = converse(agent_with(track_parcel), shows(card("58213")), "Can you track this parcel?")
    assert heard.calls == [("track_parcel", {"tracking_number": "58213"})]


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda call: call.face("wink"), "'wink' is not a cue"),
        (lambda call: call.scene([3]), "up to 100 names"),
        (lambda call: call.watch("missing.mp4"), "No such file"),
        (lambda call: agent_with(scene="detr"), "not 'embedded', 'off'"),
        (lambda call: agent_with(camera=0), "not a function"),
    ],
)
def test_misuse_names_its_cause(misuse, cause):
    with pytest.raises(UptakeError, match=cause):
        misuse(agent_with().call())


@pytest.mark.slow
def test_the_base_install_needs_nothing_of_the_extra():
    script = """
import sys
sys.modules.update(PIL=None, ai_edge_litert=None, mujoco=None)
import uptake.bench.session, uptake.cli.main, uptake.offline.record, uptake.server.app
uptake.Agent().call().see(b"")
"""
    error = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert "pictures need an extra: pip install" in error.splitlines()[-1]


@pytest.mark.parametrize(
    ("text", "thing"),
    [
        ("Tell me when the delivery van pulls up.", "delivery van"),
        ("Give me a shout the moment my car keys are gone.", "car keys"),
        ("Keep an eye on the cat and say if it leaves.", "cat"),
        ("Is the pyramid still there?", "pyramid"),
        ("Let me know if you see a red ball.", "red ball"),
    ],
)
def test_the_thing_to_look_for_is_found_in_the_words(text, thing):
    assert showing.things_named(text)[0] == thing


def test_things_are_named_and_counted_in_good_english():
    things = ["apple", "person", "person", "scissors", "box", "box", "broccoli", "usb stick"]
    assert showing.counted(things) == "an apple, two people, some scissors, two boxes, some broccoli and a usb stick"
    assert showing.news("gone", "keys", "") == "The keys are gone."
    assert showing.is_called("cell phone", "phone") and showing.is_called("cup", "red cups")
    assert not showing.is_called("blue cup", "red cup") and not showing.is_called("cup holder", "cup")
