"""Japanese through a real server, and in files of typed messages."""

import asyncio
import base64
import json

import pytest
from realtime_client import connected
from serving import BOOK, PATIENCE, served
from websockets.sync.client import connect

from uptake.errors import UptakeError
from uptake.media.audio import RATE, resample, to_pcm
from uptake.offline.demo import CallerVoice, render
from uptake.offline.inputs import caller_from
from uptake.server.history import is_an_opening


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with served("--language", "auto", cwd=tmp_path_factory.mktemp("auto")) as running:
        yield running


@pytest.fixture
def client(server):
    with connected(server) as client:
        yield client


def choose(client, language):
    reply = client.update(tools=[BOOK], audio={"input": {"transcription": {"language": language}}})
    return reply["session"]["audio"]["input"]["transcription"].get("language"), reply.get("uptake_ignored")


def deltas_of(client, told, kind):
    wanted = f"response.output_{kind}.delta", told["item_id"]
    return [event["delta"] for event in client.seen if (event["type"], event.get("item_id")) == wanted]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "", 3, ["ja"]])
def test_a_language_that_it_lacks_is_named_and_is_no_error(client, language):
    assert choose(client, language) == (None, ["audio.input.transcription.language"])


@pytest.mark.slow
def test_a_spoken_call_reaches_the_client_and_its_answer_is_told_without_spaces(client):
    assert choose(client, "ja-JP") == ("ja", None)
    sound = render((0.3, "四人、いや、六人で席を予約してください。", 0.3), CallerVoice("ja"))
    client.send("input_audio_buffer.append", audio=base64.b64encode(to_pcm(resample(sound, RATE, 24_000))).decode())
    call = client.until("response.function_call_arguments.done")
    assert (call["name"], json.loads(call["arguments"])) == ("book_table", {"people": 6})
    client.response()

    answer = "窓際のお席をご用意しました。"
    client.answer(call, answer)
    while "窓際" not in (told := client.until("response.output_audio_transcript.done"))["transcript"]:
        pass
    deltas = deltas_of(client, told, "audio_transcript")
    assert len(deltas) > 2 and "".join(deltas) == told["transcript"] and answer in told["transcript"]

    played = sum(len(base64.b64decode(delta)) for delta in deltas_of(client, told, "audio"))
    client.send("conversation.item.truncate", item_id=told["item_id"], audio_end_ms=played // 48 - 800)
    client.send("conversation.item.retrieve", item_id=told["item_id"])
    kept = client.until("conversation.item.retrieved")["item"]["content"][0]["transcript"]
    assert kept in ["".join(deltas[:count]) for count in range(2, len(deltas))]


@pytest.mark.slow
def test_the_pages_call_opens_in_its_language_and_then_follows_the_user(server):
    with connect(f"{server.ws}/page", proxy=None) as page:
        page.send(json.dumps({"type": "start", "rate": 48_000, "language": "ja"}))
        page.send(json.dumps({"type": "type", "text": "What can you do for me?"}))
        records = (json.loads(each) for each in iter(lambda: page.recv(PATIENCE), None) if isinstance(each, str))
        news = next(record for record in records if record["type"] in ("call.language", "agent.said", "error"))
    assert (news["type"], news.get("language")) == ("call.language", "en")


@pytest.mark.parametrize(
    ("text", "opens"),
    [
        ("まずユーザーに挨拶してください。", True),
        ("「いらっしゃいませ」と言ってください。", True),
        ("英語の挨拶を教えてください。", False),
    ],
)
def test_an_apps_opening_instruction_is_told_from_a_request(text, opens):
    assert is_an_opening(text) == opens


class Typist(list):
    async def listening(self):
        pass

    def type(self, text, by):
        self.append((by, text))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["田中：予約して。", "佐藤　花子： 2人で。"], [("田中", "予約して。"), ("佐藤　花子", "2人で。")]),
        (["田中:3時で", "ジョン・スミス:はい", "＞了解"], [("田中", "3時で"), ("ジョン・スミス", "はい\n＞了解")]),
        (["明日の10：30に予約", "やっぱり11：00で"], [(None, "明日の10：30に予約"), (None, "やっぱり11：00で")]),
    ],
)
def test_who_sent_each_line_of_a_file(tmp_path, lines, expected):
    (file := tmp_path / "chat.txt").write_text("\n".join(lines), encoding="utf-8")
    asyncio.run(caller_from(file)[0](typed := Typist()))
    assert typed == expected


def test_a_file_in_shift_jis_is_refused_with_the_remedy(tmp_path):
    (file := tmp_path / "chat.txt").write_text("予約してください。", encoding="cp932")
    with pytest.raises(UptakeError, match=r"not UTF-8 .* save it as UTF-8"):
        caller_from(file)
