"""Any JSON value as sentences, made from its own keys and values and nothing else."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from uptake.languages.contract.speaking import NO_NAMES, Names
from uptake.languages.identifiers import name_words
from uptake.languages.japanese import lines
from uptake.languages.japanese.analyser import morphemes
from uptake.languages.japanese.naming import UNITS, called, label, unit
from uptake.languages.japanese.speakable import sentences
from uptake.languages.spacing import joined
from uptake.languages.telling import (
    MOST_FIELDS,
    MOST_ITEMS,
    exact,
    filled,
    first_fields,
    rounded,
    told,
    without_secrets,
)

MOST_CHARACTERS = 160
MOST_CHARACTERS_BACK = 70
LONGEST_VERBATIM = 40  # Nothing longer is taken for a label.

ITEM = "{number}件目は、"
WELL_INTO = 6  # Characters of an item.

_TITLE = re.compile(r"(^| )(name|title)$|名前|名称")
_VERBATIM = re.compile(r"(name|title|id|code|email|text|message|note|query|password)$")
_MONEY = re.compile(r"\b(price|cost|total|amount|fare|fee|balance)\b")
_A_CODE = re.compile("番号|コード|電話|ID|id$")
_SECRET = re.compile("パスワード|暗証|カード|セキュリティコード|マイナンバー|合言葉")


def things(tool: str) -> str:
    """件 counts anything, so a list's things go unnamed."""
    return ""


def listed(parts: Sequence[str]) -> str:
    return ("と" if len(parts) == 2 else "、").join(parts)


def sentence(text: str) -> str:
    return text and (text if text[-1] in "。？！?!" else f"{text.rstrip('、.')}。")


def describe(result: Any, things: str = "", *, brief: bool = False, names: Names = NO_NAMES) -> str:
    most = 1 if brief else MOST_ITEMS
    match result:
        case None | "" | "ok":
            return ""
        case bool():
            return "はい。" if result else "いいえ。"
        case str() if _is_a_sentence(result):
            return _message(result)
        case list():
            return _describe_list(result, most, names)
        case dict():
            return joined(
                told(
                    result,
                    fields=lambda fields: sentence(facts(fields, names=names)),
                    message=_message,
                    items=lambda items, _: _describe_list(items, most, names),
                )
            )
    return f"結果は、{_value(result)}です。"


def facts(record: Mapping[str, Any], *, whole: bool = False, names: Names = NO_NAMES) -> str:
    said = _facts(record, in_full if whole else _value, names)
    return said and _politely(said)


def said_back(arguments: Mapping[str, Any], *, names: Names = NO_NAMES) -> str:
    open_to_all = {k: v for k, v in without_secrets(arguments).items() if not _SECRET.search(k + names.get(k, ""))}
    said = sentence(facts(open_to_all, whole=True, names=names))
    return said if len(said) <= MOST_CHARACTERS_BACK else ""


def in_full(value: Any) -> str:
    match value:
        case list():
            return listed([in_full(item) for item in value]) or "なし"
        case dict():
            return _facts(value, in_full, NO_NAMES)
        case float():
            return exact(value)
    return _value(value) if isinstance(value, bool) else label(str(value).rstrip(".。"))


def items_told(said: str) -> int:
    openings = (ITEM.format(number=number + 1) for number in range(MOST_ITEMS))
    return sum(bool(re.search(rf"{opening}(.{{{WELL_INTO}}}|.*。)", said)) for opening in openings)


def _describe_list(items: list[Any], most: int, names: Names) -> str:
    if not items:
        return lines.NOTHING_FOUND
    if not all(isinstance(item, dict) for item in items):
        return f"{len(items)}件あります。{_value(items)}です。"
    each = [_item(first_fields(item), names) for item in items[:most]]
    if len(items) > 1:
        each = [said and ITEM.format(number=number) + said for number, said in enumerate(each, 1)]
    return joined([f"{len(items)}件見つかりました。", *map(sentence, each)])


def _item(fields: dict[str, Any], names: Names) -> str:
    """Its name needs no label, and comes first."""
    titles = [key for key, value in fields.items() if isinstance(value, str) and _TITLE.search(name_words(key))]
    title = _shortened(fields.pop(titles[0])) if titles else ""
    rest = facts(fields, names=names)
    return f"{title}で、{rest}" if title and rest else rest or (title and f"{title}です")


def _facts(record: Mapping[str, Any], say: Callable[[Any], str], names: Names) -> str:
    fields = filled(record)
    prices = [key for key, value in fields.items() if _MONEY.search(name_words(key)) and type(value) in (int, float)]
    if currency := UNITS.get(str(fields.get("currency")).lower(), "") if prices else "":
        del fields["currency"]
    return "、".join(
        _fact(key, value, say, names.get(key, ""), currency * (key in prices)) for key, value in fields.items()
    )


def _fact(key: str, value: Any, say: Callable[[Any], str], description: str, currency: str) -> str:
    name = called(key, description)
    if isinstance(value, bool):
        is_a_state = name.endswith(("済み", "中")) or any(each.is_a("形状詞") for each in morphemes(name)[-1:])
        return name + (("ではない", "") if is_a_state else ("なし", "あり"))[value]
    if isinstance(value, int | float):
        counter = unit(key, description) or currency
        # Without commas, a long row of digits is read one by one.
        is_an_amount = not (counter or _A_CODE.search(name)) and abs(value) >= 1e6 and value % 1 == 0
        figure = f"{int(value):,}" if is_an_amount else say(value)
        return f"{figure}{counter}" if name == counter else f"{name}は{figure}{counter}"
    is_a_name = isinstance(value, str) and len(value) <= LONGEST_VERBATIM and _VERBATIM.search(key.lower())
    return f"{name}は{value if is_a_name else say(value)}"


def _value(value: Any) -> str:
    match value:
        case bool():
            return "はい" if value else "いいえ"
        case None:
            return "なし"
        case float():
            return rounded(value)
        case list():
            extra = [f"ほか{len(value) - MOST_FIELDS}件"] if len(value) > MOST_FIELDS else []
            return listed([*map(_value, value[:MOST_FIELDS]), *extra]) or "なし"
        case dict():
            return _facts(first_fields(value), _value, NO_NAMES)
    return label(_shortened(str(value)).rstrip(".。"))


def _politely(clause: str) -> str:
    """A value may be a sentence of its own, and です cannot follow a verb."""
    if re.search("(です|ます|ません|ました|でした|ください)[かね]?[？！?!]?$", clause):
        return clause
    last = morphemes(clause)[-1]
    return f"{clause}、です" if last.is_a("動詞", "助詞") or last.lemma == "た" else f"{clause}です"


def _is_a_sentence(text: str) -> bool:
    return len(text.split()) > 2 or any(
        each.is_a("助動詞", "句点", "動詞") for each in morphemes(text[:MOST_CHARACTERS])
    )


def _message(text: str) -> str:
    return sentence(_shortened(text)) if _is_a_sentence(text) else f"{_value(text)}です。"


def _shortened(text: str) -> str:
    if len(text) <= MOST_CHARACTERS:
        return text.strip()
    *whole, cut = sentences(text[:MOST_CHARACTERS]) or [""]
    return f"{sentence(joined(whole) or cut.rpartition('、')[0] or cut)}続きは省略します。"
