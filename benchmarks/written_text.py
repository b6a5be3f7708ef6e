"""The pointer alone, on text that people wrote and labelled, with every intent unseen in training."""

import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from random import Random
from typing import NamedTuple

import typer
from harness import read_lines, share

from uptake.models import catalog, shelf
from uptake.models.pointer import Pointer
from uptake.planning.question import question_for

HELD_OUT = ("BookRestaurant", "GetWeather", "SearchScreeningEvent")  # As in uptake.train.corpora.
RESTAURANT_SLOTS = ("people", "date", "time", "first_name", "last_name")


class Row(NamedTuple):
    tool: str
    text: str
    values: dict[str, str]  # Empty for a slot that the text does not fill.


def snips(data: Path) -> Iterator[Row]:
    for intent in HELD_OUT:
        rows = [row["data"] for row in json.loads((data / "text_slots" / f"{intent}.json").read_bytes())[intent]]
        slots = dict.fromkeys(sorted({part["entity"] for row in rows for part in row if "entity" in part}), "")
        for row in rows:
            values = {part["entity"]: part["text"] for part in row if "entity" in part}
            yield Row(intent, "".join(part["text"] for part in row), slots | values)


def restaurants(data: Path) -> Iterator[Row]:
    """Answers to a question are left out, since a bare "4" means nothing without it."""
    for row in json.loads((data / "text_bookings" / "restaurants.json").read_bytes()):
        if row.get("labels") and not row.get("context", {}).get("requestedSlots"):
            text = row["userInput"]["text"]
            spans = {label["slot"]: label["valueSpan"] for label in row["labels"]}
            values = {slot: text[span.get("startIndex", 0) : span["endIndex"]] for slot, span in spans.items()}
            yield Row("book_table", text, dict.fromkeys(RESTAURANT_SLOTS, "") | values)


def hotels(data: Path) -> Iterator[Row]:
    rows = [row for row in read_lines(data / "text_bookings" / "hotels.jsonl") if row.get("slots")]
    slots = dict.fromkeys(sorted({slot for row in rows for slot in row["slots"]}), "")
    for row in rows:
        yield Row("hotel_request", row["text"], slots | {slot: said["text"] for slot, said in row["slots"].items()})


def repairs(data: Path) -> Iterator[tuple[str, str, tuple[int, int], tuple[int, int]]]:
    """Where a speaker went back over one stretch: the fluent question with a blank, and where each version is."""
    for row in json.loads((data / "text_repairs" / "dev.json").read_bytes()).values():
        fluent, said = (list(re.finditer(r"\w+", row[key])) for key in ("original", "disfluent"))
        steps = SequenceMatcher(None, *([word[0].lower() for word in words] for words in (fluent, said))).get_opcodes()
        if [step[0] for step in steps] == ["equal", "insert", "equal"]:
            _, at, _, first, after = steps[1]
            width = min(2, len(fluent) - at)
            blanked = f"{row['original'][: fluent[at].start()]}what{row['original'][fluent[at + width - 1].end() :]}"
            stale = (said[first].start(), said[after - 1].end())
            yield blanked, row["disfluent"], stale, (said[after].start(), said[after + width - 1].end())


def plain(value: str) -> list[str]:
    return [word for word in re.findall(r"\w+", value.lower()) if word not in ("a", "an", "the")]


def main(data: Path, pointer: str = "", sample: int = 100) -> None:
    """DATA holds text_slots, text_bookings and text_repairs. --pointer: another model, as published."""
    model = shelf.load(catalog.choose({"pointer": pointer} if pointer else {})["pointer"], Pointer)
    rng = Random(0)
    for name, rows in (("Snips", snips), ("Restaurants-8k", restaurants), ("NLU++ hotels", hotels)):
        found, left = [], []
        for tool, text, values in rng.sample(list(rows(data)), sample):
            empty = [slot for slot, value in values.items() if not value]
            asked = [slot for slot, value in values.items() if value] + rng.sample(empty, min(1, len(empty)))
            for slot, pointing in zip(
                asked, model.point([question_for(tool, s, "") for s in asked], text), strict=True
            ):
                if values[slot]:
                    found.append(plain(text[slice(*pointing.best(1)[0])]) == plain(values[slot]))
                else:
                    left.append(pointing.said < 0.5)
        print(f"{name}: the best span is the value, {share(found)}; an empty slot is left so, {share(left)}")
    meant = []
    for question, text, stale, repair in rng.sample(list(repairs(data)), 2 * sample):
        (pointing,) = model.point([question], text)
        start, end = pointing.best(1)[0]
        meant.append(start < repair[1] and end > repair[0] and not (start < stale[1] and end > stale[0]))
    print(f"Disfl-QA: the best span has the repair and nothing of what it replaced, {share(meant)}")


if __name__ == "__main__":
    typer.run(main)
