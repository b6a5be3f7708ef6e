import pytest

from uptake.languages.japanese.dictation import find_codes, find_emails

CODES = {
    "090の1234の5678です": "09012345678",
    "090-1234-5678": "09012345678",
    "０３ー１２３４ー５６７８": "0312345678",
    "090、えーと、1234、5678": "09012345678",
    "090ハイフン1234ハイフン5678": "09012345678",
    "ゼロキューゼロの、イチニーサンヨンの、ゴーロクナナハチです": "09012345678",
    "番号はぜろさんのいちにさんよんです": "031234",
    "いちまるに": "102",
    "〇九〇の一二三四の五六七八": "09012345678",
    "090の1234の5678、2名です": "09012345678",
    "09012345678、0312345678": "09012345678 0312345678",
    "〒150-0001": "1500001",
    "エービー1234": "AB1234",
    "ＡＢ１２３４": "AB1234",
    "ab1234": "AB1234",
    "Aの12": "A12",
    "Aの十二": "A12",
    "ビー・ケー、417": "BK417",
    "エックスワイゼット789": "XYZ789",
    "12Bで": "12B",
    "7G42": "7G42",
    "NH123便": "NH123",
    "AB12、CD34": "AB12 CD34",
    "注文番号4721の荷物": "4721",
    "4721、いや4712": "4721 4712",
    "44120、えっと、44210": "44120 44210",
    "L1つ": "",
    "6218、6281番": "6218 6281",
    "DB1のCPU": "DB1 CPU",
    "305号室": "305",
    "1234に送って": "1234",
    "1234ご確認ください": "1234",
    "コードエービー12": "AB12",
    "3000円を2回、10:30に": "",
    "1万2千": "",
    "ケーキとシーツとビール": "",
    "えー、佐藤さんに、ごはん": "",
    "佐藤さんにです": "",
    "Mサイズのlatte": "",
    "それに、まるで": "",
}


@pytest.mark.parametrize(("text", "expected"), CODES.items())
def test_codes(text, expected):
    assert " ".join(each.value for each in find_codes(text)) == expected


@pytest.mark.parametrize(
    ("text", "said", "address"),
    [
        ("宛先はtanaka@example.comです", "tanaka@example.com", "tanaka@example.com"),
        ("ｋｅｎ＠ｅｘａｍｐｌｅ．ｊｐに", "ｋｅｎ＠ｅｘａｍｐｌｅ．ｊｐ", "ken@example.jp"),
        (
            "アドレス、sato、アットマーク、example、ドット、com",
            "sato、アットマーク、example、ドット、com",
            "sato@example.com",
        ),
        ("タナカアットマークジーメールドットコムに", "タナカアットマークジーメールドットコム", "tanaka@gmail.com"),
        ("山田123アットGメール.comへ", "山田123アットGメール.com", "yamada123@gmail.com"),
        ("k、アンダーバー、ito@ヤフードットシーオードットジェーピー", None, "k_ito@yahoo.co.jp"),
        ("エー、ビー、シー、アットマーク、example.org", None, "abc@example.org"),
    ],
)
def test_emails(text, said, address):
    assert [(text[each.start : each.end], each.value) for each in find_emails(text)] == [(said or text, address)]


def test_the_names_of_signs_alone_make_no_address():
    assert find_emails("アットホームなドット柄の店") == []
