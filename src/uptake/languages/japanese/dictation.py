"""Codes, phone numbers and addresses, which are said a character at a time."""

import re
from collections.abc import Iterable, Iterator

from uptake.languages.japanese import kana
from uptake.languages.japanese.analyser import hiragana, morphemes
from uptake.languages.japanese.counters import LABELS
from uptake.languages.japanese.numbers import figures
from uptake.languages.japanese.readings import pieces
from uptake.languages.japanese.respelling import Respelt, narrow
from uptake.languages.mention import Mention

_DIGIT_NAMES = (
    "ぜろ れい れー まる|いち|に にー にい|さん|よん|ご ごー ごう ごお|ろく|なな しち|はち|きゅう きゅー".split("|")
)
_DIGITS = {name: str(digit) for digit, names in enumerate(_DIGIT_NAMES) for name in names.split()}
_LETTERS = {name: letter for letter, name in kana.LETTER_NAMES.items()}
_LETTERS |= {"えい": "A", "でー": "D", "えっち": "H", "じぇい": "J", "けい": "K", "てー": "T", "ゔぃー": "V"}
_LETTERS |= {"だぶる": "W", "ずぃー": "Z"}
_CHARACTERS = _LETTERS | _DIGITS
_NAME = re.compile("|".join(sorted(_CHARACTERS, key=len, reverse=True)))
_NAMES = re.compile(f"(?:{_NAME.pattern})+")

_FILLER = "え[ーえっ]*と|えー|あのー?"
_GAP = re.compile(rf"(?:[-ーの、, ・()]|ハイフン|ダッシュ|{_FILLER}|\.{{2,}}|…){{0,6}}")
_NO_CODE = re.compile(r"(?<!\d)\d+(?:[:/]\d+)+|(?<![\d万億])[\d万億]*[万億]\d*")
_WHOLE_PHONE_NUMBER = re.compile(r"0[5789]0\d{8}|0(?![5789]0)[1-9]\d{8}")


def find_codes(text: str) -> list[Mention[str]]:
    """Every run that could be one code, without what parts its groups."""
    text = narrow(text)
    runs: list[Mention[str]] = []
    for group in sorted([*_written(text), *_named(text)], key=lambda group: (group.start, -group.end)):
        if runs and group.start < runs[-1].end:
            continue
        if runs and _goes_on(runs[-1].value, text[runs[-1].end : group.start], group.value):
            run = runs.pop()
            group = Mention(run.start, group.end, run.value + group.value)
        runs.append(group)
    return [
        Mention(run.start, run.end, re.sub(r"(?<=\d)o(?=\d)", "0", run.value).upper())
        for run in runs
        if len(run.value) > 1 or text[run.start].isdecimal()
    ]


def _goes_on(code: str, gap: str, group: str) -> bool:
    if not gap:
        return True
    reordered = len(code) == len(group) > 2 and code != group and sorted(code) == sorted(group)
    said_again = len(code) == len(group) > 4 or reordered
    another = group[0].isalpha() and code[-1].isdecimal() and re.fullmatch(r"[A-Za-z]++\d{2,}+|\d{4,}+", code)
    if ("、" in gap and (said_again or another)) or ("の" in gap and re.fullmatch("[A-Z]{3,}", group)):
        return False
    return bool(_GAP.fullmatch(gap)) and not _WHOLE_PHONE_NUMBER.fullmatch(code)


def _written(text: str) -> Iterator[Mention[str]]:
    amounts = []
    for figure in figures(text):
        numeral = text[figure.start : figure.numeral_end]
        spelt = text[max(figure.start - 1, 0)] in "ー-" or re.fullmatch(r"0\d+", figure.digits)
        if (figure.counter not in LABELS and not (spelt and figure.counter.isascii())) or "." in figure.digits:
            amounts.append(Mention(figure.start, figure.end, None))
        elif re.fullmatch(r"[\d〇零一二三四五六七八九十百千]+", numeral) and not numeral.isascii():
            yield Mention(figure.start, figure.numeral_end, figure.digits)
    amounts += [Mention(*each.span(), None) for each in _NO_CODE.finditer(text)]
    taken = _places(amounts)
    for found in re.finditer(r"(?:\+(?=\d))?[A-Za-z\d]+", text):
        group = Mention(*found.span(), found[0].upper())
        is_a_word = found[0].isalpha() and len(found[0]) > 1 and not found[0].isupper()
        if not is_a_word and (re.match("[A-Z]{2}", group.value) or taken.isdisjoint(_places([group]))):
            yield group


def _named(text: str) -> Iterator[Mention[str]]:
    """Letters and digits by their names, where those are not the syllables of some other word."""
    edges = {0, *(each.end for each in morphemes(text))}
    counted = _places(Mention(each.start, each.end, None) for each in figures(text) if each.counter not in LABELS)
    for found in _NAMES.finditer(hiragana(text)):
        names = [
            Mention(*name.span(), _CHARACTERS[name[0]].replace("O", "o"))
            for name in _NAME.finditer(found.string, *found.span())
        ]
        while names and not _may_open(names[0], text, edges):
            names.pop(0)
        while names and not _may_close(names[-1], text, edges):
            names.pop()
        if not names or any(name.value.isalpha() and text[name.start] < "ァ" for name in names):
            continue  # In hiragana, えー and いー are no letters.
        group = Mention(names[0].start, names[-1].end, re.sub("9(?=[A-Z])", "Q", "".join(name.value for name in names)))
        if counted.isdisjoint(_places([group])):
            yield group


def _places(mentions: Iterable[Mention[object]]) -> set[int]:
    return {at for each in mentions for at in range(each.start, each.end)}


def _may_open(name: Mention[str], text: str, edges: set[int]) -> bool:
    before = text[max(name.start - 1, 0) : name.start]
    if text[name.start] >= "ァ":
        return (
            not re.match("[ァ-ヶー]", before)
            or name.start in edges
            or text[: name.start].endswith(("コード", "ナンバー"))
        )
    after_a_word = before.isalnum() and before not in "はがをので"
    return not (after_a_word and (name.start not in edges or text[name.start : name.end] in ("に", "さん", "ご")))


def _may_close(name: Mention[str], text: str, edges: set[int]) -> bool:
    after = text[name.end : name.end + 1]
    if text[name.start] >= "ァ":
        return not re.match("[ァ-ヶー]", after) or text.startswith(("ハイフン", "ダッシュ"), name.end)
    if not after.isalpha() or after in "のでを番":
        return True
    return name.end in edges and text[name.start : name.end] not in ("に", "ご")


_SIGNS = {"アットマーク": "@", "アット": "@", "ドット": ".", "ピリオド": ".", "ハイフン": "-", "プラス": "+"}
_SIGNS |= {"アンダーバー": "_", "アンダースコア": "_", "あっとまーく": "@", "どっと": "."}
_SIGN = re.compile(rf"[、。, ・]{{0,8}}({'|'.join(_SIGNS)}|@)[、。, ・]*")
# Their spelling cannot be told from their sound.
_HOSTS = {"じーめーる": "gmail", "gめーる": "gmail", "やふー": "yahoo", "あいくらうど": "icloud", "どこも": "docomo"}
_HOSTS |= {"あうとるっく": "outlook", "ほっとめーる": "hotmail", "そふとばんく": "softbank", "めーる": "mail"}
_HOSTS |= {"えぐざんぷる": "example", "いぐざんぷる": "example", "こむ": "com", "ねっと": "net", "おるぐ": "org"}
_HOSTS |= {"いんふぉ": "info", "こ": "co", "てすと": "test", "さんぷる": "sample", "さぽーと": "support"}
_KATAKANA_NAME = "|".join("".join(chr(ord(k) + 0x60 * (k != "ー")) for k in name) for name in _NAME.pattern.split("|"))
# Atomic, since a word can be read in several ways, which would multiply with each word of a long run.
_WORD = (
    rf"(?>(?:(?:(?:{_KATAKANA_NAME}|[A-Za-z\d])[、 ・]{{1,2}}){{0,30}}(?:Gメール|[A-Za-z\d]+|[ァ-ヶー]{{1,64}})"
    r"|[一-鿿々]{1,4})(?:[、 ]?\d+)?)"
)
_ADDRESS = re.compile(
    rf"(?<![A-Za-z\d])(?=[^@]{{1,200}}@){_WORD}(?:[-._+]{_WORD})*@{_WORD}(?:-{_WORD})*(?:\.{_WORD}(?:-{_WORD})*)+"
)


def find_emails(text: str) -> list[Mention[str]]:
    signs = [Mention(*found.span(), _SIGNS.get(found[1], "@")) for found in _SIGN.finditer(narrow(text))]
    if not any(sign.value == "@" for sign in signs):
        return []
    plain = Respelt(text, signs)
    return [
        Mention(
            *plain.source(*found.span()),
            re.sub("[Gg]メール|[ァ-ヶー]+|[一-鿿々]+|[、 ・]", _lettered, found[0]).lower(),
        )
        for found in _ADDRESS.finditer(plain.text)
    ]


def _lettered(word: re.Match[str]) -> str:
    reading = hiragana(word[0].lower())
    if reading in _HOSTS:
        return _HOSTS[reading]
    if _NAMES.fullmatch(reading):
        return _NAME.sub(lambda name: _CHARACTERS[name[0]], reading)
    return kana.hepburn("".join(piece.readings[0] for piece in pieces(word[0])))
