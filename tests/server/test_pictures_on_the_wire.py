"""Pictures through the Realtime protocol and the page's socket."""

import base64
import io
import json
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import Image
from realtime_client import connected
from serving import PATIENCE, until
from websockets.sync.client import connect

pytestmark = pytest.mark.slow

RED, GREEN = (220, 30, 30), (30, 200, 30)


def data_uri(colour, kind="png", size=(64, 48), grain=20):
    noise = np.random.default_rng(0).integers(0, grain, (*size[::-1], 3), np.uint8)
    Image.fromarray(noise + np.uint8(colour)).save(file := io.BytesIO(), kind)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"


def show(client, *urls, text=None, role="user"):
    content = [{"type": "input_text", "text": text}] if text else []
    content += [{"type": "input_image", "image_url": url, "detail": "auto"} for url in urls]
    client.connection.conversation.item.create(item={"type": "message", "role": role, "content": content})


def answer(client):
    return " ".join(part["text"] for item in client.response()["output"] for part in item["content"])


def test_an_image_is_seen_before_the_words_that_come_with_it_or_after_it(seer):
    with connected(seer) as client:
        client.update(output_modalities=["text"])
        large = data_uri(RED, size=(1280, 960))
        assert len(large) > 1_000_000
        show(client, large, text="What is this?")
        item = client.until("conversation.item.done")["item"]
        client.send("response.create")
        assert "tomato" in answer(client)

        show(client, data_uri(GREEN, "jpeg"))
        client.write("What is this?")
        assert "cucumber" in answer(client)

        client.send("conversation.item.retrieve", item_id=item["id"])
        kept = client.until("conversation.item.retrieved")["item"]["content"]
        assert kept == [{"type": "input_text", "text": "What is this?"}, {"type": "input_image"}]
        assert max(len(json.dumps(event)) for event in client.seen) < 5000
    assert until(lambda: len(list(seer.folder().glob("pictures/*"))) == 2)


@pytest.mark.parametrize(
    ("url", "code", "cause"),
    [
        ("https://example.invalid/cup.png", "invalid_value", "no URL is fetched"),
        ("data:image/svg+xml;base64,AAAA", "invalid_value", "PNG or JPEG"),
        ("data:image/png;base64,not base64", "invalid_value", "base64"),
        ("data:image/png;base64,", "invalid_image", "must be one of"),
        (data_uri(RED)[:422], "invalid_image", "cannot be read"),
        (data_uri(RED, size=(1, 1)), "invalid_image", "1 x 1 pixels"),
        ("data:image/png;base64," + "A" * 22_000_000, "message_too_large", "bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_image_is_refused_with_its_whole_message_and_the_call_goes_on(seer, url, code, cause):
    with connected(seer) as client:
        show(client, data_uri(RED), url, text="What is this?")
        error = client.until("error")["error"]
        assert (error["code"], cause in error["message"]) == (code, True), error
        client.update(instructions="Be brief.")
        assert not client.count("conversation.item.added")


def test_only_the_user_shows_images(seer):
    with connected(seer) as client:
        show(client, data_uri(RED), role="system")
        assert "only a user's message" in client.until("error")["error"]["message"]


def test_without_the_extra_an_image_is_refused_with_the_way_to_get_it(base_install):
    with connected(base_install) as client:
        show(client, data_uri(RED))
        assert "uptake[vision]" in client.until("error")["error"]["message"]
        client.write("Hello.")
        assert client.response()["status"] == "completed"


class Page:
    def __init__(self, socket):
        self.socket, self.seen = socket, []

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, kind):
        while True:
            if isinstance(message := self.socket.recv(PATIENCE), str):
                self.seen.append(record := json.loads(message))
                if record["type"] == kind:
                    return record


@contextmanager
def on_the_page(server):
    with connect(f"{server.ws}/page", proxy=None, max_queue=None) as socket:
        page = Page(socket)
        page.send("start", rate=48_000)
        page.until("started")
        yield page


def test_pictures_that_come_while_one_is_decoded_are_dropped_and_a_bad_one_is_answered_too(seer):
    with on_the_page(seer) as page:
        for url in [data_uri(RED, size=(4000, 3000), grain=1), *[data_uri(RED)] * 10]:
            page.send("picture", image_url=url)
        assert {page.until("picture.done")["dropped"] for _ in range(11)} == {True, False}

        page.send("picture", image_url="data:image/jpeg;base64,AAAA")
        assert page.until("picture.done")["dropped"]
        assert page.until("error")["code"] == "invalid_image"
        page.send("picture", image_url=data_uri(GREEN))
        while page.until("scene.changed")["sighting"]["things"] != ["cucumber"]:
            pass


def test_the_agents_view_waits_for_the_client_and_is_not_stored_unasked(rover):
    with on_the_page(rover) as page:
        first = page.until("view")
        for _ in range(15):  # Time for several new pictures.
            page.until("clock")
        assert [record for record in page.seen if record["type"] == "view"] == [first]
        page.send("view.shown")
        picture = Image.open(io.BytesIO(base64.b64decode(page.until("view")["image_url"].partition(",")[2])))
        assert (picture.format, picture.size) == ("JPEG", (320, 240))
        rover.traced("scene.changed")
    assert [file.name for file in rover.folder().iterdir()] == ["trace.jsonl"]
