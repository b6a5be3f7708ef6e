"""A condition that is added to a search just made, or lifted from it: "only direct ones", "forget the price".

Such words seldom name the tool, and come with reasons that the pointer takes for values.
"""

import re
from dataclasses import replace
from datetime import date

from uptake.core.settings import Settings
from uptake.languages.english import conditions, words
from uptake.languages.phrases import stems
from uptake.models.sentences import SentenceEncoder
from uptake.planning.amending import Amendment
from uptake.planning.requests import Request
from uptake.planning.schema import Flat, Parameter
from uptake.planning.typed_values import typed_mentions


class Narrower:
    def __init__(self, encoder: SentenceEncoder, settings: Settings, today: date) -> None:
        self._encoder, self._settings, self._today = encoder, settings, today

    def narrowed(self, amendment: Amendment, text: str) -> Request | None:
        earlier, found = amendment.earlier, amendment.request.values
        unset = [p for p in earlier.form.parameters.values() if not p.required and p.key not in earlier.values]
        switches = [p for p in unset if p.kind == "boolean"]
        added = {p.key: found[p.key] for p in unset if p.key in found and p not in switches}
        added = added or self._bound([p for p in unset if p.kind in ("number", "time")], text)
        named = [p for p in switches if p.key in found and stems(p.label) & stems(text) - earlier.form.own_words]
        # A filter's switch narrows by being the opposite of its default, however the words put it: "no milk".
        for switch in named or ([] if added or amendment.contradicts else self._nearest(switches, text)):
            added[switch.key] = found[switch.key] if switch in named else not switch.schema.get("default", False)
        if not added:
            return None
        kept = {key: value for key, value in found.items() if key in earlier.values}
        for key in (key for key in amendment.request.mended if earlier.form.parameters[key].kind == "text"):
            if str(found[key]).islower() or stems(str(found[key])) <= earlier.form.labels:
                kept[key] = earlier.values[key]  # Only a name may take its place.
        mended = tuple(key for key in amendment.request.mended if kept.get(key) != earlier.values[key])
        return replace(amendment.request, values=kept | added, mended=mended)

    def widened(self, amendment: Amendment, text: str) -> Request | None:
        earlier = amendment.earlier
        parameters = [p for key in earlier.values if not (p := earlier.form.parameters[key]).required]
        numbers = [p.key for p in parameters if p.kind != "boolean"]
        if not conditions.LIFTED.within(text) or any(key in numbers for key in amendment.request.mended):
            return None
        lifted = [p.key for p in self._nearest(parameters, conditions.LIFTED.without(text))]
        values = {key: value for key, value in earlier.values.items() if key not in lifted}
        return replace(amendment.request, values=values, mended=(), invalid={}) if lifted else None

    def _bound(self, parameters: list[Parameter], text: str) -> Flat:
        said = {
            p: [m.value for m in typed_mentions(p, text, self._today) if text[m.start : m.end] != "one"]
            for p in parameters
        }
        apt = [p for p, values in said.items() if len(values) == 1 and p.accepts(values[0])]
        if _direction(text):
            apt = [p for p in apt if _direction(f"{p.label} {p.description}") in (0, _direction(text))]
        return {p.key: said[p][0] for p in (apt if len(apt) == 1 and _direction(text) else self._nearest(apt, text))}

    def _nearest(self, parameters: list[Parameter], text: str) -> list[Parameter]:
        """The one that a word or a clause of the text is about, if any."""
        parts = [*filter(None, re.split(r"[,.;?!] *", text)), *words.FUNCTION_WORDS.without(text).split()]
        if not (parameters and parts):
            return []
        said = self._encoder.embed(parts)
        nearness = [(self._encoder.embed([p.label, p.description or p.label]) @ said.T).max() for p in parameters]
        best = max(range(len(parameters)), key=nearness.__getitem__)
        return [parameters[best]] if nearness[best] >= self._settings.about_a_condition else []


def _direction(text: str) -> int:
    return -1 if conditions.AT_MOST.within(text) else int(conditions.AT_LEAST.within(text))
