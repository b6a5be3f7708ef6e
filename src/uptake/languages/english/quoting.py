"""The stretches of a typed message that are someone else's words."""

import re
from collections.abc import Iterable

SHORTEST = 3  # Words. Less than this between quotation marks is a name or a title.

TELLS = r"(?:wrote|writes|said|says|reads|texted|sent(?: me)?(?: this)?|posted|forwarded(?: this)?)"
PASTED = rf"\b(?:{TELLS}|this|from|message|e?mail|note|text|letter|post|paste[sd]?|below|got|received)\b"
OWN_LIST = r"(?:please )?(?:add|order|book|set|do (?:th|all|both)|i(?: need| want|'d like))"
_QUOTED = re.compile(
    "|".join(
        (
            r"```.*?(?:```|\Z)",
            r"(?:^[ \t]*>[^\n]*(?:\n|\Z))+",
            r"^[- \t]*(?:(?:begin )?forwarded message|original message|fwd?:).*",
            r"^from:[^\n]*(?:@|\n(?:sent|date|subject):).*",
            rf"^(?!{OWN_LIST})(?=[^\n]*?{PASTED})[^\n]*:[ \t]*\r?\n(?P<introduced>.*)",
            rf"\b{TELLS}:(?P<told>.*)",
            r'"[^"]*"|“[^“”]*”|«[^«»]*»|\u2018[^\u2018]*?\u2019(?!\w)',
            r"(?<![^\s:(])'\w(?:[^'\n]|(?<=\w)'(?=\w))*'(?!\w)",
        )
    ),
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


def quotes(text: str) -> tuple[str, ...]:
    stretches = ((match["introduced"] or match["told"] or match[0]).strip() for match in _QUOTED.finditer(text))
    return tuple(stretch for stretch in stretches if len(stretch.split()) >= SHORTEST)


def without_quotes(text: str, quoted: Iterable[str]) -> str:
    for stretch in quoted:
        text = text.replace(stretch, " ", 1)
    return " ".join(text.split())


def unmarked(stretch: str) -> str:
    """Its words, without the marks and the mail headers around them."""
    lines = [line.lstrip("> \t") for line in stretch.strip("`\"'“”«»\u2018\u2019").splitlines()]
    header = re.compile(r"(?i)[- ]*((begin )?forwarded message|original message)|(from|to|cc|date|sent|subject):")
    return " ".join(line for line in lines if line and not header.match(line))
