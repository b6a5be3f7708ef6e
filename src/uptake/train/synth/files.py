"""Drafts as scenario files."""

import io
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from uptake.train.synth.drafts import NEED_LONG_ANSWERS, Draft
from uptake.train.synth.parts import Part
from uptake.train.synth.requesting import LONG_RESULTS
from uptake.train.synth.scripts import Written

IN_A_FILE = 50  # Drafts. It keeps a file well under the bench's limit.
HEADING = "# Made by `uptake synth`. The words and the labels are synthetic.\n"


class _Representer(SafeRepresenter):
    def without_exponent(self, number: float) -> Any:
        """A scenario's reader takes 1e-06 for text."""
        return self.represent_scalar("tag:yaml.org,2002:float", np.format_float_positional(number, trim="0"))


_Representer.add_representer(float, _Representer.without_exponent)


def write_scenarios(folder: Path, parts: Sequence[Part], drafts: Sequence[Draft], setting: Written) -> list[Path]:
    """The files that hold scenarios. `setting` is what they all share."""
    for part in parts:
        tools = [errand.listing for errand in part.errands]
        talkative = [tool | {"result": LONG_RESULTS["read" if tool["effect"] == "read" else "write"]} for tool in tools]
        _write(folder / part.name / "_agent.yaml", setting | {"tools": tools})
        _write(folder / part.name / "_agent_with_long_answers.yaml", setting | {"tools": talkative})
    files = []
    for file, batch in _batches(drafts):
        use = "_agent_with_long_answers.yaml" if batch[0].family in NEED_LONG_ANSWERS else "_agent.yaml"
        head = {"version": 1, "use": use, "family": batch[0].family, "tags": [batch[0].part]}
        _write(folder / file, head | {"scenarios": [draft.written for draft in batch]})
        files.append(folder / file)
    return files


def _batches(drafts: Sequence[Draft]) -> Iterator[tuple[Path, list[Draft]]]:
    grouped = defaultdict(list)
    for draft in drafts:
        grouped[draft.part, draft.family.replace(" ", "_")].append(draft)
    for (part, family), group in grouped.items():
        for number, at in enumerate(range(0, len(group), IN_A_FILE), start=1):
            yield Path(part, f"{family}{f'_{number}' * (number > 1)}.yaml"), group[at : at + IN_A_FILE]


def _write(file: Path, content: Written) -> None:
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output, yaml.width = False, 4096  # type: ignore[assignment]
    yaml.Representer = _Representer
    yaml.dump(json.loads(json.dumps(content, default=str)), text)  # A copy, in which nothing is an alias.
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(HEADING + text.getvalue(), encoding="utf-8", newline="\n")
