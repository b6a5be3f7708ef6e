"""Words for a body and for a camera, through the real gist."""

import asyncio

import numpy as np
import pytest

from uptake.core.settings import Settings
from uptake.languages.japanese import JAPANESE, showing
from uptake.media.audio import RATE, resample
from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.meanings import MeaningEncoder
from uptake.planning.looking import Looker
from uptake.planning.moving import Mover
from uptake.planning.schema import Form
from uptake.senses.gists import GistReader, gist_for
from uptake.senses.halter import LEAD_IN, Halter
from uptake.senses.recogniser import Recogniser
from uptake.timeline.values import CallView, Plan, Proposal, Situation, ToolSpec

MOTION = {"call": "c1", "name": "go", "arguments": {"to": "棚"}, "request": "棚に行って", "moves": True}
MOTION |= {"writes": True, "wants_consent": False, "recent": True}
RUNNING, STOPPED = CallView(state="running", **MOTION), CallView(state="cancelled", halted=1, **MOTION)


@pytest.fixture(scope="module")
def gist():
    judge = gist_for(JAPANESE, shelf.load(CATALOG["multi_sentences"], MeaningEncoder))
    return lambda: judge


@pytest.fixture(scope="module")
def gists(gist):
    return GistReader(gist, Settings(), moves=True, language=JAPANESE)


@pytest.mark.parametrize(
    "words",
    [
        "止まって",
        "ストーップ",
        "あ、待って待って",
        "止めてください",
        "危ない！",
        "そっちじゃない止まって",
        "動くのをやめてください",
    ],
)
def test_these_stop_a_motion(gists, words):
    assert gists.halts(words)


@pytest.mark.parametrize(
    "words",
    [
        "止まらないで",
        "ストップしないで",
        "止めないでくだし",
        "そこでは止まらなくていいです",
        "棚まで行ったら、止まって",
        "雨が止んだね",
    ],
)
def test_these_do_not(gists, words):
    assert not gists.halts(words)


@pytest.mark.parametrize(("words", "halts"), [("ストップ", False), ("ストップし", False), ("ストップ、それ", True)])
def test_a_phrase_is_not_judged_while_a_negation_may_follow(gists, words, halts):
    assert gists.halts(words, goes_on=True) == halts


@pytest.mark.parametrize(("words", "halts"), [("止まって", True), ("危ない", True), ("止まらないで", False)])
def test_the_fast_path_hears_it(gists, words, halts):
    halter = Halter(shelf.load(CATALOG["multi_partials"], Recogniser), gists, None, Settings(), None)
    sound = resample(*JAPANESE.synthesiser.synthesise(words, "mei", 1.0), RATE)
    sound = np.pad(0.4 * sound / np.abs(sound).max(), (LEAD_IN, 0)).astype(np.float32)
    assert bool(halter._halting_words(sound, False)) == halts


def moved(gist, words, call, *proposals):
    mover = Mover(gist, {"go"}, Settings(), JAPANESE)
    return mover.read(lambda situation: Plan(proposals=proposals), Situation(words=words, calls=(call,)))


def test_a_motion_is_stopped_asked_about_and_taken_up_again(gist):
    assert moved(gist, "ちょっと止まって", RUNNING).retracts == ("c1",)
    assert moved(gist, "止まらないで", RUNNING).reply == JAPANESE.lines.CARRYING_ON
    assert moved(gist, "どう？", RUNNING).reply == JAPANESE.lines.STILL_WORKING
    assert [each.arguments for each in moved(gist, "はい、続けて", STOPPED).proposals] == [{"to": "棚"}]


@pytest.mark.parametrize(("words", "queues"), [("それから台所に行って", True), ("やっぱり台所に行って", False)])
def test_a_second_motion_waits_or_takes_over(gist, words, queues):
    (proposal,) = moved(gist, words, RUNNING, Proposal(name="go", arguments={"to": "台所"}, request=words)).proposals
    assert proposal.queues == queues


class Table:
    def __init__(self, *things):
        self.things = lambda: things

    async def catch_up(self):
        return ""

    async def shown(self):
        return self.things()[0]

    async def holds(self, thing):
        return thing in self.things()

    async def answer(self, question):
        return "Red."


def looked(gist, words, view, *proposals):
    parameters = {"type": "object", "properties": {"item": {"type": "string"}}, "required": ["item"]}
    forms = {"note": Form(ToolSpec(name="note", description="メモに追加する", parameters=parameters), JAPANESE)}

    async def look():
        looker = Looker(forms, None, gist, shelf.SCHEDULER, Settings(), JAPANESE)
        needed = await looker.needs(Situation(words=words), Plan(proposals=proposals), view)
        return needed and await needed()

    return asyncio.run(look())


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("これって何だろう", "本のようです。"),
        ("そこから何が見えるか教えて", "本とコップ2つが見えます。"),
        ("机の上にカップまだある？", "はい、コップが見えます。"),
        ("部屋に犬はいる？", "いいえ、犬は見当たりません。"),
        ("このシャツ何色？", "赤のようです。"),
        ("なくなったら教えて", "はい、本がなくなったらお知らせします。"),
        ("誰か入ってきたら知らせて", "はい、人が見えたらお知らせします。"),
        ("返品の期限はいつですか", None),
    ],
)
def test_it_answers_from_what_is_in_view(gist, words, reply):
    plan = looked(gist, words, Table("book", "cup", "cup"))
    assert (plan and plan.reply) == reply


def test_an_apps_own_japanese_names_are_understood(gist):
    assert looked(gist, "傘はまだありますか", Table("傘")).reply == "はい、傘が見えます。"


def test_what_is_pointed_at_is_filled_in_by_its_japanese_name(gist):
    asked = Proposal(name="note", arguments={"item": "これ"}, request="これをメモに追加して")
    assert looked(gist, asked.request, Table("banana"), asked).proposals[0].arguments == {"item": "バナナ"}


def test_news_tells_the_living_from_things():
    assert showing.news("gone", "cat", "red cup") == "猫がいなくなりました。今は赤いコップが見えます。"
