"""Fits the head that judges whether words ask for this tool, and so when the reader hands over to the reasoner.

It learns on desks of related tools that the pointer has never seen, since on those that it has, it is too sure.
"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from uptake.core.settings import Settings
from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.pointer import Pointer
from uptake.models.sentences import SentenceEncoder
from uptake.planning.arguments import ArgumentReader
from uptake.planning.requests import RequestFinder
from uptake.planning.schema import Form
from uptake.planning.toolbox import Toolbox
from uptake.timeline.values import ToolPolicy, ToolSpec
from uptake.train import corpora
from uptake.train.disfluency import Disfluency
from uptake.train.heads import save_head
from uptake.train.values import value_pools

log = logging.getLogger("uptake")

BANDS = [0, 0.2, 0.4, 0.6, 0.8, 1]
TOOL_WITHHELD = 0.12  # Of the requests: they are for a tool that is not on offer.
SMALL_DESK = 0.25  # Of the requests: one to three tools are on offer.


class Case(NamedTuple):
    evidence: list[float]
    right: bool
    desk: int


def form_of(tool: Any, rng: Random) -> Form:
    """As programmers vary: some arguments are enums, some optional, and some tools describe none."""
    described, properties = rng.random() < 0.7, {}
    for name, argument in tool["arguments"].items():
        values = argument["values"]
        schema = {"type": argument["type"], "description": argument["description"] * described}
        if isinstance(values, list) and argument["type"] == "string" and rng.random() < 0.4:
            schema["enum"] = values
        properties[name] = schema | ({"format": values} if values in ("date", "time") else {})
    parameters = {"properties": properties, "required": list(properties)[: rng.randint(1, 2)]}
    policy = ToolPolicy(effect=tool["effect"])
    return Form(ToolSpec(name=tool["name"], description=tool["description"], parameters=parameters, policy=policy))


def cases(adapter: Path, rng: Random) -> Iterator[Case]:
    encoder, settings = shelf.load(CATALOG["sentences"], SentenceEncoder), Settings()
    pointer = shelf.load(replace(CATALOG["pointer"], adapter=adapter), Pointer)
    arguments, speak = ArgumentReader(pointer, encoder, settings), Disfluency(rng)
    requests = list(corpora.written(value_pools(rng), rng, folder="desks"))
    for desk, tools in enumerate(corpora.written_files("desks")):
        forms = [form_of(tool, rng) for tool in tools]
        for form, tool in zip(forms, tools, strict=True):
            wordings = [speak(request, answers=False)[0] for request in requests if request.tool == form.name]
            said = [("".join(part.text for part in parts), True) for parts in wordings]
            for text, asks in said + [(remark, False) for remark in tool["remarks"]]:
                others = [other for other in forms if other is not form]
                offered = rng.sample(others, rng.randint(0, 2)) if rng.random() < SMALL_DESK else others
                offered += [form] * (not offered or rng.random() >= TOOL_WITHHELD)
                toolbox = Toolbox(offered, encoder)
                finder = RequestFinder(toolbox, arguments, pointer, encoder, settings, date(2026, 1, 1))
                for reading, evidence in finder.rivals(text, settings.possible_tool):
                    yield Case(evidence, asks and reading.form is form, desk)


def calibrate(adapter: Path, out: Path, seed: int) -> None:
    evidence, right, desks = map(np.array, zip(*cases(adapter, Random(seed)), strict=True))
    head = LogisticRegression(C=3, max_iter=1000)
    chances = cross_val_predict(head, evidence, right, groups=desks, cv=LeaveOneGroupOut(), method="predict_proba")
    for low, high in pairwise(BANDS):
        band = right[(low <= chances[:, 1]) & (chances[:, 1] < high)]
        log.info("Given %.1f to %.1f on a held-out desk, %d of %d were right", low, high, band.sum(), len(band))
    save_head(head.fit(evidence, right), out)
