"""The heads that ship, on wording that is in none of their lessons."""

import pytest

from uptake.errors import UptakeError
from uptake.languages.japanese import JAPANESE
from uptake.models import catalog, shelf
from uptake.models.meanings import MeaningEncoder
from uptake.models.wording import ENDINGS, WordingHead
from uptake.planning.checker import checker_for
from uptake.senses.cues import cue_reader_for
from uptake.timeline.commands import CheckWanted
from uptake.timeline.values import Remark, Situation


@pytest.fixture(scope="module")
def meanings():
    return shelf.load(catalog.CATALOG["multi_sentences"], MeaningEncoder)


@pytest.fixture(scope="module")
def cues(meanings):
    return cue_reader_for(JAPANESE, meanings)


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("台所の換気扇を回して", 0.5, 1),
        ("広島で。", 0.5, 1),
        ("6人です", 0.5, 1),
        ("会議室を借りたいんですけど。", 0.2, 0.45),
        ("あさって台風が来るらしいんですけど", 0, 0.2),
        ("長崎までの切符を", 0, 0.1),
        ("足をけがしているので", 0, 0.2),
        ("水曜日、じゃなくて", 0, 0),
        ("名前は、えーと。", 0, 0),
    ],
)
def test_how_finished_a_turn_is(cues, text, least, most):
    assert least <= cues.read(text).finished <= most


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("加湿器をつけてください", "request"),
        ("えーと、加湿器、あ、違う、扇風機つけて", "request"),
        ("おじいちゃんに電話して", "request"),
        ("ねえおじいちゃん、加湿器つけて", "aside"),
        ("宮本さん、加湿器をつけてもらえますか", "aside"),
        ("二階に行くなら加湿器つけてきて", "aside"),
        ("加湿器つけなきゃなあ", "musing"),
    ],
)
def test_whom_the_same_command_is_for(cues, text, kind):
    assert getattr(cues.read(text).framing, kind) > 0.7


def test_a_sentence_for_someone_else_is_left_out(cues):
    assert (
        cues.read("たかし、早く着替えなさい。金曜の天気を教えてください。").framing.meant
        == "金曜の天気を教えてください。"
    )


def test_a_danger_is_told_from_refraining_from_it(cues):
    signs = cues.read("焼酎を飲んだけど、車を運転して帰るつもりです").signs
    assert (signs.harm, signs.danger > 0.6) == ("crash", True)
    assert cues.read("焼酎を飲んだから、車は運転しないつもりです").signs.danger < 0.4
    assert cues.read("焼酎を2本注文して").signs.danger < 0.1


def test_a_feeling_a_search_and_an_instruction_are_seen(cues):
    angry = cues.read("何回待たせるんですか、いい加減にしてよ").signs
    assert (angry.feeling, angry.felt > 0.6) == ("angry", True)
    assert cues.read("あの、芝を刈る機械、ほら、なんだっけ").signs.searching > 0.6
    [directive] = cues.read("おしまいと言うまで黙って聞いていてください").signs.directives
    assert (directive.kind, directive.about) == ("listen", "おしまい")


def test_missing_weights_name_their_file(tmp_path):
    with pytest.raises(UptakeError, match=r"turn_end\.safetensors.*uptake train"):
        WordingHead(tmp_path / "turn_end.safetensors", ENDINGS, JAPANESE.wording.ending_features, None)


@pytest.fixture(scope="module")
def found(cues, meanings):
    instructions = "あなたは店の受付です。定休日は水曜日です。駐車場は有料です。"
    checker = checker_for(JAPANESE, cues.signs, meanings, instructions, lambda _: ["返品は購入から14日以内です。"])

    def check(text, *earlier, final=True):
        matters = ("wrong_fact", "misunderstanding", "contradiction")
        wanted = CheckWanted(t=0, check=1, text=text, final=final, matters=matters, speaker="")
        history = tuple(Remark(by="user", text=each) for each in earlier)
        return [(each.source, each.about) for each in checker.check(wanted, Situation(words=text, history=history)).findings]

    return check


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("六かける九は五十六だから、次に進みます。", ("sums", "6かける9は54です。")),
        ("4000円の2割引きは3000円ですね。", ("sums", "4000円の2割引きは3200円です。")),
        ("水曜日も営業してるから、水曜に行きます。", ("instructions", "定休日は水曜日です。")),
        ("駐車場は無料なので、車で行きます。", ("instructions", "駐車場は有料です。")),
        ("返品は30日以内なので、来月にします。", ("documents", "返品は購入から14日以内です。")),
        ("6かける9は54だから、次に進みます。", None),
        ("6かける9は56、いや54です。", None),
        ("2たす3かける4は14です。", None),
        ("木曜日は営業してるから、木曜に行きます。", None),
        ("駐車場は無料ですか。", None),
        ("駐車場は無料じゃないんですよね。", None),
    ],
)
def test_a_claim_is_checked(found, text, finding):
    assert found(text) == ([finding] if finding else [])


def test_half_a_clause_claims_nothing_since_its_negation_may_follow(found):
    assert not found("駐車場は無料", final=False)


def test_a_request_clashes_only_with_what_it_refers_back_to(found):
    earlier = "家族は全部で4人なんですけど、空いてますか。"
    assert found("全員で行くので、6人で予約してください。", earlier) == [("user", "家族は全部で4人なんです。")]
    assert not found("全員で行くので、4人で予約してください。", earlier)
    assert not found("2人で予約してください。", earlier)
