import asyncio
from types import SimpleNamespace

from uptake.languages.contract.listening import Assertion
from uptake.languages.japanese import JAPANESE
from uptake.planning import recall

CLAIM = Assertion(*["カナダの首都はトロントなので、"] * 3, ripe=True)


def answering(text):
    async def opinion(messages, tokens):
        return SimpleNamespace(text=text, sureness=0.9)

    return SimpleNamespace(trusted=True, opinion=opinion)


def test_a_word_is_offered_alone_and_only_if_it_is_new():
    def offered(answer):
        found = asyncio.run(recall.missing_word(answering(answer), "熱を測るやつ、なんだっけ", JAPANESE))
        return found and found.about

    assert [offered(each) for each in ("「体温計」です。", "NONE", "熱")] == ["体温計", None, None]


def test_a_correction_must_be_one_that_can_be_said_in_japanese():
    def put_right(answer):
        found = asyncio.run(recall.correction(answering(answer), CLAIM, JAPANESE))
        return found and found.about

    assert put_right("False. カナダの首都はオタワです。トロントは最大の都市です。") == "カナダの首都はオタワです。"
    assert put_right("False. The capital is Ottawa.") is None
    assert put_right("True.") is None
