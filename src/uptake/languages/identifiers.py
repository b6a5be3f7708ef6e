"""Programmers' names as words."""

import re

# The words in the names of the fields by which results are compared.
PRICE = "price|cost|fare|rent|fee|total|amount|rate|premium|euros|dollars|pounds|usd|eur|gbp"
TIME = "time|date|day|start|depart|from|at|on|when|created|year"
SIZE = "size|seat|capacity|area|sq|space|guest|people|volume|amount|total"
LENGTH = "duration|minute|hour|length"
DISTANCE = "distance|km|mile|metre|meter"
QUALITY = "rating|score|stars"


def name_words(name: str) -> str:
    """`maxPrice`, `max_price` and `max-price` all become "max price"."""
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))
